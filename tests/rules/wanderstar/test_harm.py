import pytest

from lantern.machine.prompts import Ended
from tests.kit import Play
from tests.rules.wanderstar.scenes import (
    WITH_MEDIC,
    hazard,
    member,
    sheet,
    story,
)


@pytest.mark.parametrize(
    ("faces", "points"), [((1, 2, 2), 0), ((2, 2, 2), 1), ((4, 4, 3), 1), ((4, 4, 4), 2), ((6, 6, 6), 2)]
)
def test_damage_against_armour(faces, points):
    play = Play(story(hazard("3D"))).roll(*faces)
    for _ in range(points):
        assert list(play.options) == ["physical", "mental"]
        assert play.choose("mental").text.count("Momentum") == 1
    assert play.prompt.about == "story"
    assert member(play) == {
        "momentum": 3 + points,
        "trauma": ["shaken", "broken"][:points],
        "marks": [],
        "xp": 0,
        "items": [],
    }


def test_a_full_track_overflows_unasked_and_the_fifth_point_kills():
    play = Play(story(hazard())).roll(6, 6).choose("physical", "physical", "again").roll(6, 6)
    assert member(play)["trauma"] == ["wounded", "maimed", "shaken", "broken"]
    assert "One more trauma will kill." in play.text
    assert member(play)["momentum"] == 6
    assert play.choose("again").roll(3, 3).prompt == Ended("crew_lost")
    assert "Kit dies." in play.text


def test_all_rolls_for_each_and_harmed_is_the_last_hurt():
    play = Play(story(hazard(who="all"), crew=WITH_MEDIC))
    assert play.roll(3, 3).choose("physical").prompt.label == "Damage to Doc"
    assert play.roll(1, 1).holds("harmed == 'kit' and kit.wounded and kit.hurt and not doc.hurt and kit.momentum == 4")


def test_a_hazard_strikes_the_actor_and_never_the_absent():
    assert Play(story({"pick": "doc"}, hazard(), crew=WITH_MEDIC)).prompt.label == "Damage to Doc"
    assert Play(story(hazard(who="doc"), crew=WITH_MEDIC), ["kit"]).prompt.about == "story"


def test_radiation_ignores_armour_and_marks_in_its_own_order():
    play, marked = Play(story(hazard(radiation=True, max=1), crew={"kit": sheet(armor=30)})), set()
    for node in ("maimed", "broken", "wounded", "shaken"):
        marked.add(node)
        assert set(member(play.roll(1, 1))["trauma"]) == marked
        play.choose("again")
    assert play.roll(1, 1).prompt == Ended("crew_lost")


@pytest.mark.parametrize(
    ("rad", "faces", "trauma"),
    [(0, (1, 1), ["maimed", "broken"]), (5, (2, 2), []), (5, (4, 5), ["maimed"]), (5, (5, 5), ["maimed", "broken"])],
)
def test_radiation_against_the_rad_rating(rad, faces, trauma):
    assert member(Play(story(hazard(radiation=True), crew={"kit": sheet(rad=rad)})).roll(*faces))["trauma"] == trauma


@pytest.mark.parametrize(
    ("effect", "left"),
    [({"rest": True}, ["maimed"]), ({"recover": True}, []), ({"rest": False}, ["wounded", "maimed"])],
)
def test_rest_and_recovery(effect, left):
    assert member(Play(story(hazard(), effect)).roll(6, 6).choose("physical", "physical"))["trauma"] == left


def test_a_careful_player_marks_light_trauma_first():
    play = Play(story(hazard())).roll(6, 6).choose("physical")
    assert (play.game.advice(), play.prompt.routine) == ("mental", True)
    assert not play.choose("mental", "again").roll(3, 3).prompt.routine


def test_armour_never_corrodes_below_three():
    play = Play(story(hazard("1D", corrosive=True), crew={"kit": sheet(armor=4)})).roll(1)
    assert "corrodes to 3" in play.text
    assert "armour 3.  No harm" in play.choose("again").roll(1).choose("again").roll(2).text


def test_three_trauma_is_marked_a_point_at_a_time():
    play = Play(story(hazard(scale="heavy", max=3))).choose("physical", "mental", "mental")
    assert member(play)["trauma"] == ["wounded", "shaken", "broken"]


@pytest.mark.parametrize(("faces", "result"), [((6, 6), "1 trauma, the most that this can do."), ((3, 3), "1 trauma.")])
def test_a_hazard_says_when_its_limit_has_spared_someone(faces, result):
    assert result in Play(story(hazard(max=1))).roll(*faces).text
