"""Whatever the text and the width, every word is shown and no row is too wide."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lantern.machine.views import Board, BoardRow
from lantern.story.wording import percent
from lantern.ui.front_end import Menu
from lantern.ui.terminal.board import board_rows
from lantern.ui.terminal.options import Layout
from lantern.ui.terminal.rows import row_width, wrapped
from lantern.ui.terminal.story import page_rows
from lantern.ui.terminal.widgets import MenuWidget
from lantern.ui.words.events import notice_paragraphs
from lantern.ui.words.prompts import Entry, worth_showing

texts = st.lists(st.text("ab灯é−", min_size=1, max_size=70), max_size=6).map(" ".join)
widths = st.integers(59, 100)


def text_of(rows):
    return "\n".join("".join(text for _, text in row) for row in rows)


def ink(text):
    return "".join(text.split())


@settings(max_examples=60)
@given(texts, texts, widths)
def test_wrapping_loses_nothing(first, second, width):
    rows = wrapped([("", first), ("italic", second)], width)
    assert ink(text_of(rows)) == ink(first + second)
    assert all(row_width(row) <= width for row in rows)


@settings(max_examples=60)
@given(st.lists(st.tuples(texts, texts), min_size=1, max_size=3), widths)
def test_an_option_keeps_its_label_detail_and_odds(pairs, width):
    layout = Layout([Entry("id", label, detail, Fraction(5, 12)) for label, detail in pairs], width)
    for index, (label, detail) in enumerate(pairs):
        rows = layout.rows(index)
        assert text_of(rows[:1]).endswith("42%")
        assert ink(text_of(rows).replace("42%", "")) == ink(f"{index + 1}{label}{detail}")
        assert all(row_width(row) <= width for row in rows)


@pytest.mark.parametrize("name", ["", "Attack", "A swing of the great axe"])
def test_the_odds_of_a_tie_stand_beside_those_of_success(name):
    rows = Layout([Entry("id", "Strike", odds=Fraction(2, 3), leads_to=name, tie=Fraction(1, 10))], 60).rows(0)
    assert text_of(rows[:1]).rstrip().endswith("67% · tie 10%")
    assert name in text_of(rows)
    assert all(row_width(row) <= 60 for row in rows)


@settings(max_examples=30)
@given(texts, texts, st.lists(texts, max_size=3), widths)
def test_an_option_keeps_the_name_of_its_roll_and_each_row_of_its_table(label, name, outcomes, width):
    entry = Entry("id", label, leads_to=name, outcomes=tuple((row, Fraction(1, 4)) for row in outcomes))
    rows = Layout([entry], width).rows(0)
    assert sorted(ink(text_of(rows)).replace("·", "")) == sorted(ink(f"1{label}{name}{''.join(entry.chances)}"))
    assert all(row_width(row) <= width for row in rows)


@pytest.mark.parametrize("room", [5, 10, 30])
def test_a_crowded_board_keeps_whoever_is_acting_in_view(room):
    rows = tuple(BoardRow((f"Foe {n}", "very " * 20), True, acting=n == 17, out=n < 3) for n in range(20))
    drawn = board_rows(Board("Round 1", ("Who", "State"), rows), 59, room)
    assert "▸ ▲ Foe 17" in text_of(drawn)
    assert len(drawn) <= room
    assert all(row_width(row) <= 59 for row in drawn)


@pytest.mark.parametrize(("room", "lines"), [(3, 0), (4, 1), (10, 3)])
def test_a_long_objective_keeps_within_the_boards_room(room, lines):
    rows = tuple(BoardRow((f"Foe {n}", "here"), True, acting=n == 7) for n in range(9))
    drawn = board_rows(Board("Round 1", ("Who", "State"), rows, "Hold the door. " * 30), 59, room)
    assert sum("door" in text_of([row]) for row in drawn) == lines
    assert (text_of(drawn).count("…"), "▸ ▲ Foe 7" in text_of(drawn)) == (bool(lines), True)
    assert len(drawn) <= room
    assert all(row_width(row) <= 59 for row in drawn)


def test_a_percentage_follows_the_word_for_what_it_is_the_chance_of():
    layout = Layout([Entry("shoot", "Shoot", odds=Fraction(5, 12), odds_of="hit")], 79)
    assert text_of(layout.rows(0)).endswith("hit 42%")


@pytest.mark.parametrize(
    ("odds", "shown"), [("0", "0%"), ("1/1296", "<1%"), ("5/12", "42%"), ("1295/1296", ">99%"), ("1", "100%")]
)
def test_only_a_certainty_reads_as_one(odds, shown):
    assert percent(Fraction(odds)) == shown


@pytest.mark.parametrize(("length", "indent"), [(20, 5), (58, 1)])
def test_a_path_stands_under_its_notice_if_it_stays_whole_there(length, indent):
    _, row = page_rows(notice_paragraphs("It is in\n" + "x" * length), 59)
    assert "".join(text for _, text in row) == " " * indent + "x" * length


def test_an_option_that_cannot_be_picked_is_hidden_only_beside_one_of_its_own_group():
    offered = (
        Entry("pat_1", "Pat", odds=Fraction(1, 2), group="pat_1"),
        Entry("pat_1+advantage", "Pat", odds=Fraction(3, 4), why="Too dear.", group="pat_1"),
        Entry("pat_2", "Pat", odds=Fraction(0), why="Too weak.", group="pat_2"),
    )
    menu = MenuWidget(Menu("", tuple(worth_showing(offered))))
    shown = text_of(menu.rows(menu.fit(79)[1]))
    assert "Too dear." not in shown
    assert "Too weak." in shown


@pytest.mark.parametrize("length", range(30, 52, 3))
def test_a_price_is_not_broken_across_rows(length):
    assert "(1 fuel, 3 days)" in text_of(Layout([Entry("id", "x" * length, price="1 fuel, 3 days")], 59).rows(0))
