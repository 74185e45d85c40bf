"""Lines that a player could take the wrong way."""

import pytest

from tests.kit import Play
from tests.rules.wanderstar.scenes import THUG, check, fight, hazard, story


@pytest.mark.parametrize(
    ("own", "theirs", "verdict"),
    [
        ((6, 6), (3, 3), "Your boxcars! An exceptional success."),
        ((4, 4), (3, 3), "Success for you."),
        ((3, 3), (3, 3), "A tie goes against you.  Failure for you."),
        ((1, 1), (3, 3), "Your snake eyes! A disastrous failure."),
    ],
)
def test_an_opposed_test_says_whose_result_it_is(own, theirs, verdict):
    play = Play(story(check(opposed={"name": "Sool", "bonus": 0}))).roll(*own).roll(*theirs)
    assert f"against your {sum(own)}.  {verdict}" in play.text


@pytest.mark.parametrize(("faces", "result"), [((6, 6), "1 trauma, the most that this can do."), ((3, 3), "1 trauma.")])
def test_a_hazard_says_when_its_limit_has_spared_someone(faces, result):
    assert result in Play(story(hazard(max=1))).roll(*faces).text


def test_a_machine_is_not_taken_alive():
    stop = {"stop": {"label": "Stop it", "foes_yield": ["thug"]}}
    assert "Thug is stopped, in one piece." in fight(THUG | {"nature": "machine"}, actions=stop).choose("stop").text
