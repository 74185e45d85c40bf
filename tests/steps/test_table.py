import pytest

from lantern.machine.events import Resolved, TableRolled
from lantern.machine.prompts import Roll
from tests.kit import Play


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
