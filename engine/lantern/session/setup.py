"""How a game begins: who comes, how the dice fall and, for an author, where and with what."""

from collections.abc import Collection, Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from lantern.i18n import N_, translated
from lantern.loader.suggestions import suggestion
from lantern.machine.adventure import Adventure, initial_state
from lantern.machine.prompts import RefusedError
from lantern.machine.state import Absentee, State
from lantern.session.crews import KeptCrew, absentees_of, party_from
from lantern.story.source import flag_in, number_in
from lantern.story.values import CREDITS, FLAG, NOBODY, Kind, Value, as_typed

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


def first_state(adventure: Adventure, setup: Setup) -> State:
    """The state before anything has run. Raises `RefusedError` if the setup names something that is not there."""
    party = party_from(adventure, setup.carried, setup.crew) if setup.carried else adventure.party(setup.crew)
    state = initial_state(adventure, party)
    if setup.at is not None:
        if setup.at in adventure.endings and setup.at not in adventure.scenes:
            raise RefusedError("bad-setup", f'"{setup.at}" is an ending. Start at a scene that leads to it.')
        _require(setup.at, adventure.scenes, "scene")
        state = replace(state, scene=setup.at)
    for name, typed in setup.values.items():
        state = _with_value(adventure, state, name, typed)
    return state


def absentees(setup: Setup) -> tuple[Absentee, ...]:
    return absentees_of(setup.carried, setup.crew) if setup.carried else ()


def value_warnings(adventure: Adventure, values: Mapping[str, Value], sentence: str = _CANNOT_BE) -> Iterator[str]:
    """The sentence, for each of these values that its variable or clock cannot hold."""
    kinds, starting = adventure.kinds(), adventure.starting_values()
    for name, value in values.items():
        if name in kinds and not kinds[name].admits(value):
            now = kinds[name].fitted(value, starting[name])
            yield translated(sentence, name=name, old=as_typed(value), new=as_typed(now))


def inheritance_warnings(adventure: Adventure, setup: Setup, sentence: str = _CANNOT_BE) -> list[str]:
    """What a kept crew brings that the adventure asks for and cannot take as it is."""
    brought = setup.carried.vars if setup.carried else {}
    wanted = (name for name in adventure.inherits if name in brought and name not in setup.values)
    return list(value_warnings(adventure, {name: brought[name] for name in wanted}, sentence))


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
    if kind.name == "character":
        crew = [*state.crew.ids, *(absentee.id for absentee in state.absentees)]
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
