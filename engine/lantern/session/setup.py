"""How a game begins: who comes, how the dice fall and, for an author, where and with what."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from lantern.i18n import N_, _, translated
from lantern.loader.suggestions import suggestion
from lantern.machine.adventure import Adventure, Party, initial_state
from lantern.machine.prompts import RefusedError
from lantern.machine.state import Absentee, State
from lantern.session.crews import KeptCrew, absentees_of, known_to, party_from
from lantern.story.quoting import quoted
from lantern.story.source import flag_in, number_in
from lantern.story.text import tidy
from lantern.story.values import CREDITS, FLAG, LONGEST_VALUE, NOBODY, Kind, Value, as_typed

_CANNOT_BE = N_('"{name}" cannot be {old} here, so it is {new}.')


class Setup(Struct, frozen=True, kw_only=True):
    crew: tuple[str, ...] | None = None
    """None takes everyone."""
    seed: int | None = None
    """None until a session draws one."""
    physical: bool = False
    iron: bool = False
    at: str | None = None
    values: dict[str, str] = {}
    """As typed, by the name that a condition would use."""
    carried: KeptCrew | None = None
    notes: tuple[str, ...] = ()
    """The player's own. Like the kind of dice they can change in play, and undo leaves them be."""


def first_state(adventure: Adventure, setup: Setup) -> State:
    """The state before anything has run. Raises `RefusedError` if the setup names something that is not there."""
    party = _party(adventure, setup)
    state = initial_state(adventure, party)
    if setup.carried:
        state = replace(state, crew=_with_those_away(adventure, party, setup.carried))
    if setup.at is not None:
        if setup.at in adventure.endings and setup.at not in adventure.scenes:
            raise RefusedError("bad-setup", f'"{setup.at}" is an ending. Start at a scene that leads to it.')
        _require(setup.at, adventure.scenes, "scene")
        state = replace(state, scene=setup.at)
    for name, typed in setup.values.items():
        state = _with_value(adventure, state, name, typed)
    return state


def _party(adventure: Adventure, setup: Setup) -> Party:
    """An author who starts at a later scene may bring those who join later."""
    kept = setup.carried
    if setup.at is not None and setup.crew:
        adventure = replace(adventure, joins_later=frozenset())
    for who in setup.crew or ():
        if who in adventure.joins_later and not (kept and who in kept.sheets | kept.dead):
            name = adventure.rules.roster[who].person.name
            raise RefusedError("unknown-character", _("{name} is not there at the start of this story.", name=name))
    return party_from(adventure, kept, setup.crew) if kept else adventure.party(setup.crew)


def _with_those_away(adventure: Adventure, party: Party, kept: KeptCrew) -> Any:
    """Anyone whom the story could bring in comes with the sheet that was kept."""
    waiting = {who: sheet for who, sheet in known_to(adventure, kept).items() if who not in party.sheets}
    crew, coming = adventure.rules.muster({**party.sheets, **waiting}), len(party.sheets)
    return replace(crew, members=crew.members[:coming], away=crew.members[coming:])


def absentees(setup: Setup) -> tuple[Absentee, ...]:
    return absentees_of(setup.carried, setup.crew) if setup.carried else ()


def value_warnings(adventure: Adventure, values: Mapping[str, Value], sentence: str = _CANNOT_BE) -> Iterator[str]:
    """The sentence, for each of these values that its variable or clock cannot hold."""
    kinds, starting = adventure.kinds(), adventure.starting_values()
    for name, value in values.items():
        if name in kinds and not kinds[name].admits(value):
            now = kinds[name].fitted(value, starting[name])
            yield translated(sentence, name=name, old=_shown(value), new=_shown(now))


def _shown(value: Value) -> str:
    """An option or a character is one word. Text may be many, or none."""
    return quoted(value) if isinstance(value, str) and not value.isidentifier() else as_typed(value)


def inheritance_warnings(adventure: Adventure, setup: Setup, sentence: str = _CANNOT_BE) -> list[str]:
    """What a kept crew brings that the adventure asks for and cannot take as it is."""
    brought = adventure.inherited(setup.carried.vars if setup.carried else {})
    wanted = {name: value for name, value in brought.items() if name not in setup.values}
    return list(value_warnings(adventure, wanted, sentence))


def _with_value(adventure: Adventure, state: State, name: str, typed: str) -> State:
    stored = adventure.kinds()
    flags = [*(f"has.{item}" for item in adventure.items), *(f"visited.{scene}" for scene in adventure.scenes)]
    settable = {"credits": CREDITS} | dict.fromkeys(flags, FLAG) | stored
    if name not in settable:
        if meant := next((flag for flag in flags if flag.partition(".")[2] == name), None):
            raise RefusedError("bad-setup", f'There is no variable "{name}": did you mean "{meant}"?')
        related = [known for known in settable if known.rpartition(".")[0] == name.rpartition(".")[0]]
        _require(name, related or settable, "variable")
    value = _value(adventure, state, name, settable[name], typed)
    group, _, member = name.partition(".")
    if name in stored:
        return replace(state, values=tuple((dict(state.values) | {name: value}).items()))
    if group == "has":
        return replace(state, items=(*state.items, member)) if value else state
    if group == "visited":
        return replace(state, visited=state.visited | {member}) if value else state
    return replace(state, credits=value)


def _value(adventure: Adventure, state: State, name: str, kind: Kind, typed: str) -> Value:
    if kind.name == "text":
        if len(typed) > LONGEST_VALUE:
            raise RefusedError("bad-setup", f"{name} holds at most {LONGEST_VALUE:,} characters.")
        return " ".join(tidy(typed).split())
    if "=" in typed:
        raise RefusedError("bad-setup", "Give each NAME=VALUE a --set of its own, and one = sign.")
    if kind.name == "character":
        crew = [*state.crew.ids, *(absentee.id for absentee in state.absentees), *sorted(adventure.joins_later)]
        _require(typed, [*crew, NOBODY], "crew member")
        return None if typed == NOBODY else typed
    if kind.name == "option":
        _require(typed, kind.options, f"{name} called")
        return typed
    value = flag_in(typed) if kind.name == "flag" else number_in(typed)
    if not kind.admits(value):
        raise RefusedError("bad-setup", f'{name} is {kind.wanted}, not "{typed}".')
    return value


def _require(word: str, known: Collection[str], what: str) -> None:
    if word not in known:
        raise RefusedError("bad-setup", f'There is no {what} "{word}": {suggestion(word, known)}')
