"""The crews with which to look for a witness."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from lantern.analysis.prover.cfg.graph import START
from lantern.analysis.prover.fixpoints.initial_states import MOST_CREWS, initial_snapshot, subsets
from lantern.analysis.prover.model import Model
from lantern.analysis.prover.state.fields import LOST_STRANGER, STRANGER, UNLISTED
from lantern.analysis.prover.state.terms import Joined
from lantern.analysis.prover.symbolic.bit_vectors import States
from lantern.machine.adventure import Adventure, Party
from lantern.machine.state import Absentee
from lantern.story.expressions import Credits, VariableRef
from lantern.story.source import rule_word
from lantern.story.values import Value

_BROUGHT = (VariableRef, Credits, Joined)


def parties_to_try(model: Model, promising: States) -> Iterator[Party]:
    """Real crews for a witness, plainest first. `promising` is the starting states that may lead to the fault."""
    adventure, roster = model.adventure, model.adventure.rules.roster
    example = model.encoding.example(promising, model.fields.presence)
    suggested = [who for who in roster if example[model.fields.here(who)]]
    alone = [(who,) for who in roster]
    starters = tuple(adventure.starters)
    crews = [*alone, starters, tuple(roster), tuple(suggested), *islice(subsets(roster), MOST_CREWS)]
    if adventure.rules.has_characters:
        crews = list(dict.fromkeys(filter(None, crews)))
    else:
        crews = list(dict.fromkeys(tuple(who for who in roster if who in starters + crew) for crew in [(), *crews]))
    for party in (adventure.party(crew) for crew in crews if adventure.joins_later.isdisjoint(crew)):
        if (promising & initial_snapshot(model, party, model.tracked_at(START))).satisfiable():
            yield party
    if adventure.open_crew:
        for sheets in _veteran_crews(adventure, crews):
            yield from _with_belongings(model, sheets, promising)
    if adventure.welcomes_newcomers:
        for sheets in _crews_with_newcomers(model):
            yield from _with_belongings(model, sheets, promising)
        yield Party(sheets={}, newcomers=1)


def _crews_with_newcomers(model: Model) -> Iterator[Mapping[str, Any]]:
    """With characters made for an earlier game, but only as many crews as the story can tell apart."""
    adventure, tracked = model.adventure, model.tracked_at(START)
    sheet = next(iter(adventure.rules.roster.values()))
    for company in ({}, adventure.starters):
        tried = company | {_id_for(adventure, STRANGER): sheet}
        seen = {initial_snapshot(model, Party(sheets=tried), tracked)}
        for made in adventure.rules.newcomers(sheet):
            if (snapshot := initial_snapshot(model, Party(sheets=company | dict(made)), tracked)) not in seen:
                seen.add(snapshot)
                yield company | dict(made)


def _id_for(adventure: Adventure, stranger: str) -> str:
    who = rule_word(stranger)
    while who in adventure.rules.roster:
        who += "_"
    return who


def _veteran_crews(adventure: Adventure, crews: list[tuple[str, ...]]) -> Iterator[Mapping[str, Any]]:
    """Crews as earlier games may have left them, with and without a stranger."""
    rules, stranger = adventure.rules, _id_for(adventure, STRANGER)
    versions = {who: (sheet, *rules.extremes(sheet)) for who, sheet in rules.roster.items()}
    for version in range(max(map(len, versions.values()), default=1)):
        sheets = {who: known[min(version, len(known) - 1)] for who, known in versions.items()}
        yield from ({stranger: sheet} for sheet in sheets.values() if rules.has_characters)
        for crew in crews:
            veterans = {who: sheets[who] for who in crew}
            yield veterans
            yield veterans | {stranger: sheets[crew[0]] if rules.has_characters else rules.sheet_type(name="Pat")}


def _with_belongings(model: Model, sheets: Mapping[str, Any], promising: States) -> Iterator[Party]:
    """The crew with a purse, facts and dead that may lead to the fault, if there are any."""
    brought = [field for field in model.fields.within(model.tracked_at(START)) if isinstance(field.key, _BROUGHT)]
    mask = sum(field.mask for field in brought)
    fitting = promising & initial_snapshot(model, Party(sheets=sheets), model.tracked_at(START) & ~mask)
    if fitting.satisfiable():
        purse, passed_on, dead = 0, dict[str, Value](), dict[str, str]()
        rules = model.adventure.rules
        for field, code in model.encoding.example(fitting, mask).items():
            if isinstance(field.key, VariableRef):
                value = field.value(code)
                passed_on[field.key.name] = _id_for(model.adventure, str(value)) if value in UNLISTED else value
                if value == LOST_STRANGER:
                    dead[_id_for(model.adventure, value)] = value
            elif isinstance(field.key, Joined):
                if code and field.key.who not in sheets:
                    dead[field.key.who] = rules.roster[field.key.who].person.name
            else:
                purse = min(code, field.span)
        absentees = tuple(Absentee(who, name, lost=True) for who, name in dead.items())
        yield Party(sheets=sheets, credits=purse, vars=passed_on, absentees=absentees)
