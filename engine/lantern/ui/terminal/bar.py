"""The status bar, and the hints that say which keys work."""

from collections.abc import Iterable

from lantern.i18n import _, ngettext, pgettext
from lantern.machine.views import Status
from lantern.story.wording import listed, numeral
from lantern.ui.front_end import ESCAPE, Command
from lantern.ui.terminal import theme
from lantern.ui.terminal.rows import Row, clipped, gap, joined, justified, row_width
from lantern.ui.words.paragraphs import Paragraph, paragraph
from lantern.ui.words.status import ClockFace, StatusBar
from lantern.ui.words.variables import Stat

_LONGEST_DRAWN_CLOCK = 12
_MOST_ROWS = 2
_PAIR_CELLS = 6
_WIDEST_READING = 24


def key_name(command: Command) -> str:
    return pgettext("key", "Esc") if command.key == ESCAPE else command.key


def hints(pairs: Iterable[tuple[str, str]]) -> Row:
    return joined(([(theme.ACCENT, key), (theme.QUIET, f" {purpose}")] for key, purpose in pairs), gap(2))


def foot_rows(bar: StatusBar | None, hinted: Row, commands: Iterable[Command], width: int) -> list[Row]:
    """A row of hints, and the bar beneath it. The pinned keys stand in the bar if they fit, or else above it."""
    if bar is None:
        return [hinted]
    # The purse follows the stats, or else the clocks, or else the crew: the story decides where, and not the room.
    money: Row = [("", bar.money)] if bar.money and not bar.stats else []
    gauges = _gauge_rows(bar, money if bar.clocks else [], width)
    rows = [hinted, *([*gauges, *_crew_rows(bar, [] if bar.clocks else money, width)] or [[]])]
    keys = [(key_name(command), command.word) for command in commands if command.pinned]
    for index, start in ((-1, 0), *((0, start) for start in range(len(keys)))):
        if _fits(rows[index], hints(keys[start:]), width):
            rows[index] = justified(rows[index], hints(keys[start:]), width)
            break
    return [clipped(row, width) for row in rows]


def legend(bar: StatusBar) -> Paragraph | None:
    """What the bar shows, for a player who has yet to see a clock move and be told about it."""
    if (bar.has_health and not bar.members) or not bar.clocks or any(clock.moved for clock in bar.clocks):
        return None
    names = listed([clock.name for clock in bar.clocks])
    clocks = ngettext(
        "{names} is a clock: press j to read more.",
        "{names} are clocks: press j to read more.",
        len(bar.clocks),
        names=names,
    )
    gauges = {gauge.symbol: gauge.name for _name, status in bar.members for gauge in status.gauges}
    symbols = (_("{symbol} is {gauge}.", symbol=symbol, gauge=name) for symbol, name in gauges.items())
    return paragraph("lesson", " ".join([clocks, *symbols]), label=_("Status bar"))


def _gauge_rows(bar: StatusBar, money: Row, width: int) -> list[Row]:
    """The clocks keep together if that takes no more rows, and are numbers if there is no room to draw them."""
    stats, most = [_stat(stat) for stat in bar.stats if stat.value is not False], _MOST_ROWS + bool(bar.stats or money)
    if bar.money_name:
        stats.append([("", f"{bar.money_name} "), (theme.COOL, bar.money)])
    for longest in (_LONGEST_DRAWN_CLOCK, 0):
        clocks = [*(_clock(clock, longest) for clock in bar.clocks), *filter(None, [money])]
        rows = _flowed(stats + clocks, 3, width, most)
        apart = _flowed(stats, 3, width, most) + _flowed(clocks, 3, width, most)
        if bar.clocks and len(apart) == len(rows):
            rows = apart
        if _whole(rows, width):
            break
    return rows


def _crew_rows(bar: StatusBar, money: Row, width: int) -> list[Row]:
    """Conditions are counted, and not named, if that is what it takes to show everyone."""
    for named in (None, 1, 0):
        crew = [_member(name, status, named) for name, status in bar.members]
        rows = _flowed([*crew, *filter(None, [money])], 2, width, _MOST_ROWS)
        if _whole(rows, width):
            break
    return rows


def _whole(rows: list[Row], width: int) -> bool:
    return all(row_width(row) <= width for row in rows)


def _fits(left: Row, right: Row, width: int) -> bool:
    return row_width(left) + 2 + row_width(right) <= width


def _stat(stat: Stat) -> Row:
    """A flag is there while it is true, as a member's condition is."""
    if stat.value is True:
        return [(theme.COOL, stat.name)]
    row = [("", f"{stat.name} "), *clipped([(theme.COOL, stat.reading)], _WIDEST_READING)]
    if other := stat.opposite:
        own = round(other.share * _PAIR_CELLS)
        meter = [(theme.COOL, " " + "━" * own), (theme.QUIET, "─" * (_PAIR_CELLS - own))]
        row += [*meter, (theme.COOL, f" {numeral(other.value)}"), ("", f" {other.name}")]
    return row


def _clock(clock: ClockFace, longest_drawn: int) -> Row:
    if clock.size > longest_drawn:
        return [("", f"{clock.name} "), (theme.ACCENT, f"{clock.filled}/{clock.size}")]
    return [
        ("", f"{clock.name} "),
        (theme.ACCENT, "■" * clock.filled),
        (theme.QUIET, "□" * (clock.size - clock.filled)),
    ]


def _member(name: str, status: Status, named: int | None) -> Row:
    gauges = ((theme.COOL, f" {gauge.symbol}{gauge.value}") for gauge in status.gauges)
    shown = status.conditions[:named]
    unnamed = len(status.conditions) - len(shown)
    conditions = f" {', '.join(shown)}".rstrip() + f" +{unnamed}" * bool(unnamed)
    return [(theme.STRONG, name), *gauges, (theme.BAD if status.hurt else "", conditions)]


def _flowed(parts: list[Row], spacing: int, width: int, most: int) -> list[Row]:
    rows: list[Row] = []
    for part in parts:
        if rows and (row_width(rows[-1]) + spacing + row_width(part) <= width or len(rows) == most):
            rows[-1] += [gap(spacing), *part]
        else:
            rows.append([gap(1), *part])
    return rows
