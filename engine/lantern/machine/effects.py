"""Carries out a block's effects."""

from collections.abc import Iterator
from typing import Any, assert_never

from lantern.machine import party
from lantern.machine.events import Achieved, ClockMoved, ItemGained, ItemLost, VariableChanged
from lantern.machine.world import World
from lantern.story.effects import (
    Achieve,
    Add,
    Assign,
    Charge,
    Effect,
    Give,
    Join,
    Leave,
    Note,
    Pay,
    Reset,
    RuleEffect,
    Take,
    Tick,
)
from lantern.story.expressions import Expression, VariableRef
from lantern.story.model import Story
from lantern.story.text import Template
from lantern.story.values import LONGEST_VALUE, Value


def apply_effects(world: World[Any], effects: tuple[Effect, ...]) -> tuple[str, ...]:
    """Returns the clocks whose `when_full` must now run, in the order declared."""
    story, first_event = world.story, len(world.events)
    filled: list[str] = []
    shown: dict[str, tuple[Value, bool]] = {}
    for effect in effects:
        # Every block comes this way, and `isinstance` is quicker than `match`.
        if isinstance(effect, Add):
            for name, value in _sums(world, effect.amounts):
                _store(world, name, value, shown)
        elif isinstance(effect, Assign):
            for name, value in _values(world, effect):
                if name in story.clocks:
                    _move_clock(world, name, value)
                else:
                    _store(world, name, value, shown, is_set=True)
        elif isinstance(effect, Tick):
            filled += _tick(world, effect)
        elif isinstance(effect, Give):
            if effect.item not in world.items:
                world.items += (effect.item,)
                world.emit(ItemGained(effect.item, story.items[effect.item].name))
        elif isinstance(effect, Take):
            _take(world, effect.item)
        elif isinstance(effect, Pay):
            world.pay(effect.amount.evaluate(world))
        elif isinstance(effect, Charge):
            _charge(world, effect, shown)
        elif isinstance(effect, Note):
            world.note(effect.text)
        elif isinstance(effect, RuleEffect):
            effect.apply(world)
        elif isinstance(effect, Join):
            party.join(world, effect.who.evaluate(world))
        elif isinstance(effect, Leave):
            party.leave(world, effect.who.evaluate(world))
        elif isinstance(effect, Reset):
            world.spent = world.spent.difference(effect.places)
        elif isinstance(effect, Achieve):
            _achieve(world, effect.achievement)
        else:
            assert_never(effect)
    if shown:
        world.events[first_event:first_event] = _announcements(world, shown)
    return _to_run(story, filled) if filled else ()


def _to_run(story: Story, filled: list[str]) -> tuple[str, ...]:
    return tuple(name for name, clock in story.clocks.items() if name in filled and clock.when_full)


def _tick(world: World[Any], tick: Tick) -> list[str]:
    """Returns the clocks that it filled."""
    return [name for name, value in _sums(world, tick.amounts) if _move_clock(world, name, value)]


def _take(world: World[Any], taken: str) -> None:
    if taken in world.items:
        world.items = tuple(item for item in world.items if item != taken)
        world.emit(ItemLost(taken, world.story.items[taken].name))


def _values(world: World[Any], assign: Assign) -> list[tuple[str, Any]]:
    return [(name, _value(world, given)) for name, given in assign.values]


def _value(world: World[Any], given: Expression | Template) -> Any:
    return given.line(world)[:LONGEST_VALUE] if isinstance(given, Template) else given.evaluate(world)


def _sums(world: World[Any], amounts: tuple[tuple[str, Expression], ...]) -> list[tuple[str, Any]]:
    sums = []
    for name, amount in amounts:
        sums.append((name, amount.evaluate(world) + world.values[name]))
    return sums


def _store(
    world: World[Any], name: str, value: Value, shown: dict[str, tuple[Value, bool]], is_set: bool = False
) -> None:
    """`shown` keeps the value that each variable the player sees had before the block, and whether it was `set`."""
    if name in world.story.displays:
        shown.setdefault(name, (world.values[name], is_set))
    world.values[name] = world.story.variables[name].kind.clamp(value) if type(value) is int else value


def _charge(world: World[Any], charge: Charge, shown: dict[str, tuple[Value, bool]]) -> None:
    for purse, due in [(purse, amount.evaluate(world)) for purse, amount in charge.amounts]:
        if isinstance(purse, VariableRef):
            _store(world, purse.name, purse.evaluate(world) - due, shown)
        else:
            world.pay(-due)


def _announcements(world: World[Any], shown: dict[str, tuple[Value, bool]]) -> Iterator[VariableChanged]:
    for name, (before, is_set) in shown.items():
        display = world.story.displays[name]
        if (value := world.values[name]) != before:
            out_of = display.out_of and display.out_of.evaluate(world)
            initial = is_set and before == world.story.variables[name].start
            if world.story.variables[name].kind.name == "text":
                before, value = world.retold(str(before), name), world.retold(str(value), name)
            yield VariableChanged(name, display.name, before, value, out_of, initial)


def _move_clock(world: World[Any], name: str, segments: int) -> bool:
    """Returns whether that took the clock from below full to full."""
    clock, before = world.story.clocks[name], world.values[name]
    assert isinstance(before, int)
    after = max(0, min(clock.size, segments))
    if after == before:
        return False
    world.values[name] = after
    if not clock.hidden:
        world.emit(ClockMoved(name, clock.name, after - before, after, clock.size))
    return after == clock.size


def _achieve(world: World[Any], name: str) -> None:
    if name not in world.achieved:
        achievement = world.story.achievements[name]
        world.achieved += (name,)
        world.emit(Achieved(name, achievement.name, achievement.description))
