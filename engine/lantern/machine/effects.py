"""Carries out a block's effects."""

from typing import Any, assert_never

from lantern.machine.events import ClockMoved, ItemGained, ItemLost
from lantern.machine.world import World
from lantern.story.effects import Add, Assign, Effect, Give, Note, Pay, RuleEffect, Take, Tick


def apply_effects(world: World[Any], effects: tuple[Effect, ...]) -> tuple[str, ...]:
    """Returns the clocks whose `when_full` must now run, in the order declared."""
    story = world.story
    filled = []
    for effect in effects:
        # Every block comes this way, and `isinstance` is quicker than `match`.
        if isinstance(effect, Add):
            kind = story.variables[effect.variable].kind
            world.values[effect.variable] = kind.clamp(_number(world, effect.variable) + effect.amount)
        elif isinstance(effect, Assign) and effect.name in story.clocks:
            _move_clock(world, effect.name, effect.value.evaluate(world))
        elif isinstance(effect, Assign):
            world.values[effect.name] = effect.value.evaluate(world)
        elif isinstance(effect, Tick):
            if _move_clock(world, effect.clock, _number(world, effect.clock) + effect.amount):
                filled.append(effect.clock)
        elif isinstance(effect, Give):
            if effect.item not in world.items:
                world.items += (effect.item,)
                world.emit(ItemGained(effect.item, story.items[effect.item].name))
        elif isinstance(effect, Take):
            if effect.item in world.items:
                world.items = tuple(item for item in world.items if item != effect.item)
                world.emit(ItemLost(effect.item, story.items[effect.item].name))
        elif isinstance(effect, Pay):
            world.pay(effect.amount)
        elif isinstance(effect, Note):
            world.note(effect.text)
        elif isinstance(effect, RuleEffect):
            effect.apply(world)
        else:
            assert_never(effect)
    if not filled:
        return ()
    return tuple(name for name, clock in story.clocks.items() if name in filled and clock.when_full)


def _number(world: World[Any], name: str) -> int:
    value = world.values[name]
    assert isinstance(value, int)
    return value


def _move_clock(world: World[Any], name: str, segments: int) -> bool:
    """Returns whether that took the clock from below full to full."""
    clock = world.story.clocks[name]
    before, after = _number(world, name), max(0, min(clock.size, segments))
    if after == before:
        return False
    world.values[name] = after
    world.emit(ClockMoved(name, clock.name, after - before, after, clock.size))
    return after == clock.size
