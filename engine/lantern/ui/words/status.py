"""The crew, the clocks and the purse at a glance."""

from collections.abc import Iterator

from msgspec import Struct

from lantern.machine.game import Game
from lantern.machine.views import Status
from lantern.ui.words.lines import Line, line


class ClockFace(Struct, frozen=True):
    name: str
    filled: int
    size: int
    description: str
    moved: bool = False
    """It is not where it started."""


class Bar(Struct, frozen=True):
    clocks: tuple[ClockFace, ...]
    money: str
    members: tuple[tuple[str, Status], ...]


def bar(game: Game) -> Bar:
    values = game.values
    clocks = tuple(
        ClockFace(clock.name, int(values[name] or 0), clock.size, clock.description, values[name] != clock.start)
        for name, clock in game.adventure.clocks.items()
    )
    members = tuple((game.person(who).name, game.rules.status(game.crew, who)) for who in game.members)
    return Bar(clocks, game.adventure.money.format(game.credits) if game.credits else "", members)


def status_words(status: Status) -> str:
    return ", ".join([*(f"{gauge.name} {gauge.value}" for gauge in status.gauges), *status.conditions])


def bar_lines(shown: Bar) -> Iterator[Line]:
    for name, status in shown.members:
        yield line("fact", status_words(status) or "Well", label=name)
    for clock in shown.clocks:
        yield line("fact", f"{clock.filled} of {clock.size}", label=clock.name)
    if shown.money:
        yield line("fact", shown.money, label="Money")
