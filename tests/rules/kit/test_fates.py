"""A foe's words and a fight's objective are an author's text like any other."""

import pytest

from lantern.analysis.simulation.text_index import TextIndex
from tests.kit import adventure, codes

pytestmark = pytest.mark.once


def story(says="{}", objective="Win."):
    return f"""
        pregens: [echo]
        foes: {{guard: {{name: Guard, says: {says}}}}}
        scenes:
          dock: {{fight: {{foes: [guard], objective: {objective}, won: {{end: out}}, lost: {{end: out}}}}}}
        endings: {{out: {{title: Out}}}}
    """


@pytest.mark.parametrize("key", ["says", "objective"])
def test_a_name_in_them_is_checked(key):
    text = "[{if: ghost, text: Boo.}]"
    assert codes(story(**{key: f"{{hurt: {text}}}" if key == "says" else text})) == ["unknown-name"]


def test_an_objective_cannot_vary_with_each_telling():
    assert codes(story(objective="[{cycle: [One., Two.]}]")) == ["wrong-type"]


def test_a_simulation_counts_a_foes_words():
    index = TextIndex(adventure(story("{down: [{if: echo.hurt, text: At least I hit you.}]}")))
    assert index.words == 5
    assert [part.name for part in index.conditional_parts] == ["foe guard > says.down if echo.hurt"]
