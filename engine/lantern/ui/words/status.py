"""The crew, the shown variables, the clocks and the purse at a glance."""

from collections.abc import Iterator

from msgspec import Struct

from lantern.i18n import _, pgettext
from lantern.machine.game import Game
from lantern.machine.views import Meter, Status
from lantern.story.wording import listed
from lantern.ui.features import features
from lantern.ui.words.paragraphs import Paragraph, paragraph
from lantern.ui.words.variables import Stat, stats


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

    @property
    def meter(self) -> Meter:
        return Meter("clock", self.filled, self.size)


class StatusBar(Struct, frozen=True):
    clocks: tuple[ClockFace, ...]
    money: str
    members: tuple[tuple[str, Status], ...]
    stats: tuple[Stat, ...] = ()
    has_health: bool = True
    """Under no rules, a member is only a name."""

    @property
    def money_name(self) -> str:
        """Beside the story's own numbers, a bare sum could be taken for one of them."""
        return _("Money") if self.stats and self.money else ""


def status_bar(game: Game) -> StatusBar:
    values = game.values
    clocks = tuple(
        ClockFace(clock.name, int(values[name] or 0), clock.size, clock.description, values[name] != clock.start)
        for name, clock in game.adventure.clocks.items()
        if not clock.hidden
    )
    members = tuple((game.person(who).name, game.rules.status(game.crew, who)) for who in game.members)
    money = game.adventure.money.format(game.credits) if game.credits or features(game.adventure).money else ""
    in_bar = tuple(stat for stat in stats(game) if stat.in_bar and stat.reading)
    return StatusBar(clocks, money, members, in_bar, game.rules.has_characters)


def describe_status(status: Status) -> str:
    return ", ".join([*(measurement(gauge.name, gauge.value) for gauge in status.gauges), *status.conditions])


def measurement(name: str, value: object) -> str:
    """`Health 3`, or the value alone if it has no name."""
    return _("{name} {value}", name=name, value=value) if name else str(value)


def bar_paragraphs(shown: StatusBar) -> Iterator[Paragraph]:
    if shown.has_health:
        for name, status in shown.members:
            yield paragraph("fact", describe_status(status) or pgettext("unhurt", "Well"), label=name)
    elif shown.members:
        yield paragraph("fact", listed([name for name, _status in shown.members]), label=_("Characters"))
    for stat in shown.stats:
        yield paragraph("fact", stat.full_reading, label=stat.name)
    if shown.money:
        yield paragraph("fact", shown.money, label=_("Money"))
    for clock in shown.clocks:
        yield paragraph("fact", clock.reading, label=clock.name)
