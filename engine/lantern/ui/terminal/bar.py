"""The status bar, and the hints that say which keys work."""

from collections.abc import Iterable

from lantern.machine.views import Status
from lantern.ui.frontend import ESCAPE, Command
from lantern.ui.terminal import theme
from lantern.ui.terminal.rows import Row, apart, clipped, gap, joined, row_width
from lantern.ui.words.status import Bar, ClockFace

_ALWAYS_HINTED = ("crew", "journal", "undo", "help")
_LONGEST_DRAWN_CLOCK = 12
_MOST_ROWS = 2


def key_name(command: Command) -> str:
    return "Esc" if command.key == ESCAPE else command.key


def hints(pairs: Iterable[tuple[str, str]]) -> Row:
    return joined(([(theme.ACCENT, key), (theme.QUIET, f" {purpose}")] for key, purpose in pairs), gap(2))


def bar_rows(bar: Bar, commands: Iterable[Command], width: int) -> list[Row]:
    keys = [(key_name(command), command.word) for command in commands if command.word in _ALWAYS_HINTED]
    money: Row = [("", bar.money)] if bar.money else []
    crew = [_member(name, status) for name, status in bar.members]
    rows = _flowed([_clock(clock) for clock in bar.clocks], 3, [money], width) if bar.clocks else []
    if money and not rows:
        crew.append(money)
    return rows + _flowed(crew, 2, [hints(keys[start:]) for start in range(len(keys))] or [[]], width)


def _clock(clock: ClockFace) -> Row:
    if clock.size > _LONGEST_DRAWN_CLOCK:
        return [("", f"{clock.name} "), (theme.ACCENT, f"{clock.filled}/{clock.size}")]
    return [
        ("", f"{clock.name} "),
        (theme.ACCENT, "■" * clock.filled),
        (theme.QUIET, "□" * (clock.size - clock.filled)),
    ]


def _member(name: str, status: Status) -> Row:
    gauges = ((theme.COOL, f" {gauge.symbol}{gauge.value}") for gauge in status.gauges)
    return [(theme.STRONG, name), *gauges, *((theme.BAD, f" {condition}") for condition in status.conditions)]


def _flowed(parts: list[Row], spacing: int, endings: list[Row], width: int) -> list[Row]:
    """The parts on as few rows as they need, and at the right the first of `endings` that fits."""
    rows: list[Row] = [[gap(1)]]
    for index, part in enumerate(parts):
        if index and row_width(rows[-1]) + spacing + row_width(part) > width and len(rows) < _MOST_ROWS:
            rows.append([gap(1), *part])
        else:
            rows[-1] += [gap(spacing if index else 0), *part]
    for ending in endings:
        if not ending or row_width(rows[-1]) + 2 + row_width(ending) <= width:
            rows[-1] = apart(rows[-1], ending, width)
            break
    else:
        rows.append(apart([], endings[0], width))
    return [clipped(row, width) for row in rows]
