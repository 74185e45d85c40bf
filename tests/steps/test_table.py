from fractions import Fraction

import pytest

from lantern.machine.events import Resolved, TableRolled
from lantern.machine.inspecting import previews
from lantern.machine.prompts import Roll
from tests.kit import Play

BANDS = "6-: {label: Miss, text: miss}, 7-9: {label: Cost, text: cost}, 10+: {label: Hit, text: hit}"


def menu(dice, rows):
    return Play(f"""
        vars: {{cool: {{start: 1, min: -1, max: 3}}}}
        scenes: {{a: {{choices: {{go: {{label: Go, table: {{dice: {dice}, rows: {{{rows}}}}}}}}}}}}}
        """)


@pytest.mark.parametrize(("faces", "text"), [((1, 1), "low"), ((3, 3), "low"), ((3, 4), "seven"), ((2, 6), "high")])
def test_a_random_table_runs_the_row_for_the_total(faces, text):
    rows = "{2-6: {text: low}, 7: {text: seven}, 8-12: {text: high}}"
    game = Play(
        f"scenes: {{a: {{table: {{name: Weather, dice: 2D, rows: {rows}}}, end: done}}}}\nendings: {{done: {{}}}}"
    )
    assert game.prompt == Roll(2, "table", "Weather")
    assert game.roll(*faces).narration == text


def test_a_table_with_no_name_is_chance_and_reports_its_row():
    game = Play("scenes: {a: {table: {rows: {1-4: , 5-6: }}, end: crew_lost}}").roll(2)
    assert game.events[:2] == (TableRolled("Chance", (2,), 2, "[2]"), Resolved("scenes.a", "1-4"))


@pytest.mark.parametrize(("faces", "text"), [((1, 1), "miss"), ((2, 3), "miss"), ((3, 3), "cost"), ((6, 6), "hit")])
def test_a_row_may_be_open_at_one_end(faces, text):
    assert menu("2D6 + cool", BANDS).choose("go").roll(*faces).narration == text


@pytest.mark.parametrize(
    ("dice", "rows", "faces"),
    [
        ("D66", "11-36: , 41-66: {text: found}", (4, 1)),
        ("D100", "01-95: , 96-00: {text: found}", (100,)),
        ("D6 - 4", "-3--1: {text: found}, 0+: ", (3,)),
    ],
)
def test_rows_are_written_as_a_book_prints_them(dice, rows, faces):
    assert menu(dice, rows).choose("go").roll(*faces).narration == "found"


def test_a_choice_shows_the_odds_of_each_label():
    rows = previews(menu("2D6 + cool", BANDS).game)["go"].rows
    assert rows == (("Miss", Fraction(10, 36)), ("Cost", Fraction(16, 36)), ("Hit", Fraction(10, 36)))


def test_rows_with_one_label_count_together_and_those_with_none_are_not_shown():
    rows = previews(menu("D6", "1: {label: Odd}, 2-5: , 6: {label: Odd}").game)["go"].rows
    assert rows == (("Odd", Fraction(1, 3)),)
    assert previews(menu("D6", "1-6: ").game) == {}
