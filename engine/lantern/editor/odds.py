"""The odds of a test, a roll or a table, as a player would be shown them at the start of a game."""

from collections.abc import Iterator, Mapping
from typing import Any

from lantern.loader.assembly.footprints import footprints
from lantern.machine.adventure import Adventure, Party, initial_state
from lantern.machine.gambles import Gamble
from lantern.machine.game import Game
from lantern.machine.procedure import Procedure
from lantern.machine.throwing import DiceStep
from lantern.story.blocks import Block
from lantern.story.values import Value, as_typed
from lantern.story.wording import percent

_MOST_ROWS = 7
_MOST_CHARACTERS = 12


def odds_of(adventure: Adventure, block: Block) -> list[str]:
    """A line for each case. None for a step that has no odds."""
    if isinstance(block.step, DiceStep):
        rows = dict(_by_variable(adventure, block, block.step))
    else:
        rows = dict(_by_character(adventure, block.step)) if isinstance(block.step, Gamble) else {}
    width = max(map(len, rows), default=0)
    return [f"{case:<{width}}  {odds}".strip() for case, odds in rows.items() if odds]


def _by_character(adventure: Adventure, step: Procedure) -> Iterator[tuple[str, str]]:
    holders = [name for name, variable in adventure.variables.items() if variable.kind.name == "character"]
    for who, sheet in [*adventure.rules.roster.items()][:_MOST_CHARACTERS]:
        yield f"{sheet.person.name}, alone", _odds(adventure, step, {who: sheet}, dict.fromkeys(holders, who))
    if len(adventure.starters) > 1:
        yield "The whole crew", _odds(adventure, step, adventure.starters, {})


def _by_variable(adventure: Adventure, block: Block, step: Procedure) -> Iterator[tuple[str, str]]:
    """The first number that it reads runs through its range, since a stat is often set after the start."""
    kinds, starts = adventure.kinds(), adventure.starting_values()
    reads = footprints(block)[block.step_key].reads
    values = {name: value for name, value in starts.items() if name in reads}
    cases = [values]
    if varied := next((name for name in values if kinds[name].name == "number"), None):
        low, high = kinds[varied].low, kinds[varied].high
        spread = {low + (high - low) * row // (_MOST_ROWS - 1) for row in range(_MOST_ROWS)}
        cases = [values | {varied: it} for it in sorted({*spread, kinds[varied].clamp(int(values[varied] or 0))})]
    for case in cases:
        words = ", ".join(f"{name} {as_typed(value)}" for name, value in case.items())
        yield words + " (start)" * bool(case and case == values), _odds(adventure, step, adventure.starters, case)


def _odds(adventure: Adventure, step: Procedure, sheets: Mapping[str, Any], values: Mapping[str, Value]) -> str:
    game = Game(adventure, initial_state(adventure, Party(sheets=sheets)))
    game.values.update(values)
    if (preview := step.preview(game)) is None:
        return ""
    if preview.odds is None:
        return ", ".join(f"{label} {percent(odds)}" for label, odds in preview.rows)
    more = (f"tie {percent(preview.tie)}" if preview.tie else "", preview.boost)
    return ", ".join([f"{preview.label} {percent(preview.odds)}".strip(), *filter(None, more)])
