"""Lines that a player could take the wrong way."""

import pytest

from tests.kit import Play
from tests.rules.wanderstar.scenes import THUG, check, do, fight, hazard, story


@pytest.mark.parametrize(
    ("own", "theirs", "verdict"),
    [
        ((6, 6), (3, 3), "Your boxcars! An exceptional success."),
        ((4, 4), (3, 3), "You win."),
        ((3, 3), (3, 3), "A tie goes against you.  You lose."),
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


def test_closing_in_names_the_target_and_not_whoever_stands_beside_them():
    play = fight(foes={"thug": THUG, "lad": {"name": "The lad", "damage": "3D"}}, range="close")
    assert "Kit closes on the lad, to Engaged range." in do(play, "attack:lad:bare-hands").text


def test_the_longer_menu_starts_with_the_way_back_so_that_its_top_is_in_view():
    assert next(iter(fight().choose("fight:more").options)) == "fight:back"


def test_an_authors_phrase_is_not_made_the_subject_of_a_sentence():
    play = Play(story(check(edge="true", edge_label="a kind word", hindrance="true", hindrance_label="the noise")))
    assert "(2 left): Advantage (a kind word) cancels the noise." in play.choose("kit+advantage").text
