"""The crew, the clocks and the purse at a glance."""

from collections.abc import Iterator

from msgspec import Struct

from lantern.i18n import _, pgettext
from lantern.machine.game import Game
from lantern.machine.views import Status
from lantern.ui.words.paragraphs import Paragraph, paragraph


class ClockFace(Struct, frozen=True):
    name: str
    filled: int
    size: int
    description: str
    moved: bool = False
    """It is not where it started."""

    @property
    def reading(self) -> str:
        return _("{filled} of {size}", filled=self.filled, size=self.size)


class StatusBar(Struct, frozen=True):
    clocks: tuple[ClockFace, ...]
    money: str
    members: tuple[tuple[str, Status], ...]


def status_bar(game: Game) -> StatusBar:
    values = game.values
    clocks = tuple(
        ClockFace(clock.name, int(values[name] or 0), clock.size, clock.description, values[name] != clock.start)
        for name, clock in game.adventure.clocks.items()
    )
    members = tuple((game.person(who).name, game.rules.status(game.crew, who)) for who in game.members)
    return StatusBar(clocks, game.adventure.money.format(game.credits) if game.credits else "", members)


def describe_status(status: Status) -> str:
    return ", ".join([*(measurement(gauge.name, gauge.value) for gauge in status.gauges), *status.conditions])


def measurement(name: str, value: object) -> str:
    """`Health 3`, or the value alone if it has no name."""
    return _("{name} {value}", name=name, value=value) if name else str(value)


def bar_paragraphs(shown: StatusBar) -> Iterator[Paragraph]:
    for name, status in shown.members:
        yield paragraph("fact", describe_status(status) or pgettext("unhurt", "Well"), label=name)
    for clock in shown.clocks:
        yield paragraph("fact", clock.reading, label=clock.name)
    if shown.money:
        yield paragraph("fact", shown.money, label=_("Money"))
