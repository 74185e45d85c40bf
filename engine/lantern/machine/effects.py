"""Carries out a block's effects."""

from typing import Any

from lantern.machine.events import ClockMoved, ItemGained, ItemLost, Noted
from lantern.machine.procedure import RuleEffect
from lantern.machine.table import Table
from lantern.story.blocks import Add, Assign, Effect, Give, Note, Pay, Take, Tick


def apply_effects(table: Table[Any], effects: tuple[Effect, ...]) -> tuple[str, ...]:
    """Returns the clocks whose `when_full` must now run, in the order declared."""
    adventure = table.adventure
    filled = []
    for effect in effects:
        if isinstance(effect, Add):
            kind = adventure.variables[effect.variable].kind
            table.values[effect.variable] = kind.clamp(_number(table, effect.variable) + effect.amount)
        elif isinstance(effect, Assign):
            if effect.name in adventure.clocks:
                _move_clock(table, effect.name, effect.value.evaluate(table))
            else:
                table.values[effect.name] = effect.value.evaluate(table)
        elif isinstance(effect, Tick):
            if _move_clock(table, effect.clock, _number(table, effect.clock) + effect.amount):
                filled.append(effect.clock)
        elif isinstance(effect, Give):
            if effect.item not in table.items:
                table.items += (effect.item,)
                table.emit(ItemGained(effect.item, adventure.items[effect.item].name))
        elif isinstance(effect, Take):
            if effect.item in table.items:
                table.items = tuple(item for item in table.items if item != effect.item)
                table.emit(ItemLost(effect.item, adventure.items[effect.item].name))
        elif isinstance(effect, Pay):
            table.pay(effect.amount)
        elif isinstance(effect, Note):
            _note(table, effect.text.line(table))
        else:
            assert isinstance(effect, RuleEffect)
            effect.apply(table)
    if not filled:
        return ()
    return tuple(name for name, clock in adventure.clocks.items() if name in filled and clock.when_full)


def _number(table: Table[Any], name: str) -> int:
    value = table.values[name]
    assert isinstance(value, int)
    return value


def _move_clock(table: Table[Any], name: str, segments: int) -> bool:
    """Returns whether that took the clock from below full to full."""
    clock = table.adventure.clocks[name]
    before, after = _number(table, name), max(0, min(clock.size, segments))
    if after == before:
        return False
    table.values[name] = after
    table.emit(ClockMoved(name, clock.name, after - before, after, clock.size))
    return after == clock.size


def _note(table: Table[Any], note: str) -> None:
    if note not in table.journal:
        table.journal += (note,)
        table.emit(Noted(note))
