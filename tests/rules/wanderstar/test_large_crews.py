"""A crew of six on a small screen."""

import pytest

from lantern.machine.views import Board, BoardRow, Gauge, Status
from lantern.ui.terminal.bar import foot_rows
from lantern.ui.terminal.board import board_rows
from lantern.ui.words.status import ClockFace, StatusBar

NAMES = ("Edda", "Echo", "Bram", "Ace", "Juniper", "Talisker")


def text_of(rows):
    return "\n".join("".join(text for _, text in row) for row in rows)


@pytest.mark.once
@pytest.mark.parametrize("width", [59, 79])
def test_the_bar_cuts_off_nobody_and_no_clock(width):
    hurt = Status((Gauge("Momentum", "◆", 3),), ("Wounded", "Maimed", "Shaken"), hurt=True)
    clocks = tuple(ClockFace(f"The faction of {name}", 2, 12, "", True) for name in NAMES[:3])
    text = text_of(foot_rows(StatusBar(clocks, "Cr11,200", tuple((name, hurt) for name in NAMES)), [], (), width))
    assert "…" not in text
    assert all(part in text for part in ("Cr11,200", "faction of Bram", *(f"{name} ◆3" for name in NAMES)))


@pytest.mark.once
def test_a_crowded_board_hides_friends_before_foes():
    rows = (*(BoardRow((name, ""), acting=name == "Edda") for name in NAMES), BoardRow(("Thug", "2 hits"), True))
    text = text_of(board_rows(Board("Round 1", ("Name", "State"), rows), 79, 5))
    assert all(part in text for part in ("Edda", "Thug", "and 4 more"))
