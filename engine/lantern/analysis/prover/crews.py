"""Every way in which a game can begin."""

from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, combinations, islice
from typing import Any

from lantern.analysis.prover.fields import ACTOR, LOST_STRANGER, STRANGER, UNLISTED
from lantern.analysis.prover.graph import START
from lantern.analysis.prover.model import Model
from lantern.analysis.prover.numbers import States
from lantern.analysis.prover.questions import Came
from lantern.machine.adventure import Adventure, Party, initial_state
from lantern.machine.game import Game
from lantern.machine.state import Absentee
from lantern.story.expressions import Credits, Stored
from lantern.story.source import rule_word
from lantern.story.values import Value

_MOST_CREWS = 255
_BROUGHT = (Stored, Credits, Came)


def _crews(roster: Iterable[str]) -> Iterator[tuple[str, ...]]:
    """Smallest first."""
    members = tuple(roster)
    return chain.from_iterable(combinations(members, size + 1) for size in range(len(members)))


def every_party(adventure: Adventure) -> list[Party] | None:
    """None if there are too many to list."""
    if adventure.open_crew or 2 ** len(adventure.rules.roster) - 1 > _MOST_CREWS:
        return None
    return [adventure.party(crew) for crew in _crews(adventure.rules.roster)]


def _snapshot(model: Model, party: Party, mask: int) -> States:
    return model.encoding.snapshot(Game(model.adventure, initial_state(model.adventure, party)), mask)


def starting_states(model: Model) -> States:
    encoding, meanings, fields, held = model.encoding, model.meanings, model.fields, model.held(START)
    if not held:
        return encoding.always
    if parties := every_party(model.adventure):
        return encoding.any_of(_snapshot(model, party, held) for party in parties)
    # Anyone may come, with any sheet and any purse, and be first.
    actor = meanings.stored(ACTOR) if ACTOR in fields.by_key else dict.fromkeys(meanings.members, encoding.always)
    states = encoding.any_of(meanings.here(member) & actor[member] for member in meanings.members)
    for member in fields.roster:
        if Came(member) in fields.by_key:
            came, here = meanings.stored(Came(member)), meanings.here(member)
            states &= here.imp(came) if fields.open else here.equiv(came)
    return states.exists(encoding.variables_of(sum(field.mask for field in fields.listed) & ~held))


def parties_to_try(model: Model, promising: States) -> Iterator[Party]:
    """Real crews for a witness, plainest first. `promising` is the starting states that may lead to the fault."""
    adventure, roster = model.adventure, model.adventure.rules.roster
    example = model.encoding.example(promising, model.fields.presence)
    suggested = [who for who in roster if example[model.fields.here(who)]]
    alone = [(who,) for who in roster]
    crews = list(dict.fromkeys([*alone, tuple(roster), tuple(suggested), *islice(_crews(roster), _MOST_CREWS)]))
    for party in map(adventure.party, filter(None, crews)):
        if (promising & _snapshot(model, party, model.held(START))).satisfiable():
            yield party
    if adventure.open_crew:
        for sheets in _travelled(adventure, crews):
            yield from _carrying(model, sheets, promising)
    if adventure.welcomes_newcomers:
        yield Party(sheets={}, newcomers=1)


def _id_for(adventure: Adventure, stranger: str) -> str:
    who = rule_word(stranger)
    while who in adventure.rules.roster:
        who += "_"
    return who


def _travelled(adventure: Adventure, crews: list[tuple[str, ...]]) -> Iterator[Mapping[str, Any]]:
    """Crews as earlier games may have left them, with and without a stranger."""
    rules, stranger = adventure.rules, _id_for(adventure, STRANGER)
    versions = {who: (sheet, *rules.extremes(sheet)) for who, sheet in rules.roster.items()}
    for version in range(max(map(len, versions.values()), default=0)):
        sheets = {who: known[min(version, len(known) - 1)] for who, known in versions.items()}
        yield from ({stranger: sheet} for sheet in sheets.values())
        for crew in filter(None, crews):
            yield {who: sheets[who] for who in crew}
            yield {who: sheets[who] for who in crew} | {stranger: sheets[crew[0]]}


def _carrying(model: Model, sheets: Mapping[str, Any], promising: States) -> Iterator[Party]:
    """The crew with a purse, facts and dead that may lead to the fault, if there are any."""
    brought = [field for field in model.fields.within(model.held(START)) if isinstance(field.key, _BROUGHT)]
    mask = sum(field.mask for field in brought)
    fitting = promising & _snapshot(model, Party(sheets=sheets), model.held(START) & ~mask)
    if fitting.satisfiable():
        purse, passed_on, dead = 0, dict[str, Value](), dict[str, str]()
        rules = model.adventure.rules
        for field, code in model.encoding.example(fitting, mask).items():
            if isinstance(field.key, Stored):
                value = field.value(code)
                passed_on[field.key.name] = _id_for(model.adventure, str(value)) if value in UNLISTED else value
                if value == LOST_STRANGER:
                    dead[_id_for(model.adventure, value)] = value
            elif isinstance(field.key, Came):
                if code and field.key.who not in sheets:
                    dead[field.key.who] = rules.roster[field.key.who].person.name
            else:
                purse = min(code, field.span)
        absentees = tuple(Absentee(who, name, lost=True) for who, name in dead.items())
        yield Party(sheets=sheets, credits=purse, vars=passed_on, absentees=absentees)
