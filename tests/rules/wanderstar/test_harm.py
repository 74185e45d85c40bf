import pytest

from lantern.machine.prompts import Ended, RefusedError
from tests.kit import Play
from tests.rules.wanderstar.scenes import HIT, MISS, hazard, member, sheet, story, suffer

MEDIC = sheet("Doc", skills={"survival": "trained"}, gear=["First-aid kit"])
WITH_MEDIC = {"kit": sheet(), "doc": MEDIC}


@pytest.mark.parametrize(
    ("faces", "points"), [((1, 2, 2), 0), ((2, 2, 2), 1), ((4, 4, 3), 1), ((4, 4, 4), 2), ((6, 6, 6), 2)]
)
def test_damage_against_armour(faces, points):
    play = Play(story(hazard("3D"))).roll(*faces)
    for _ in range(points):
        assert list(play.options) == ["physical", "mental"]
        assert play.choose("mental").text.count("Momentum") == 1
    assert play.prompt.about == "story"
    assert member(play) == {"momentum": 3 + points, "trauma": ["shaken", "broken"][:points], "marks": [], "xp": 0}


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


def refusal(play):
    with pytest.raises(RefusedError) as refused:
        play.aside("first_aid")
    return refused.value.message


def test_first_aid_clears_wounded_under_maimed_and_leaves_the_actor():
    play = Play(story(hazard(), crew=WITH_MEDIC)).roll(6, 6).choose("physical", "physical")
    assert "Kit is no longer Wounded." in play.aside("first_aid").roll(*HIT).text
    assert member(play)["trauma"] == ["maimed"]
    assert play.holds("actor == 'kit'")


@pytest.mark.parametrize("faces", [HIT, MISS])
def test_one_try_for_each_fresh_harm(faces):
    play = Play(story(hazard(), crew=WITH_MEDIC)).roll(6, 6).choose("physical", "mental")
    assert list(play.aside("first_aid").options) == ["first_aid:kit:wounded", "first_aid:kit:shaken"]
    assert "one try" in refusal(play.choose("first_aid:kit:shaken").roll(*faces))
    assert play.holds("kit.shaken") == (faces == MISS)
    assert suffer(play.choose("again"), "physical").aside("first_aid").prompt.about == "first_aid"


@pytest.mark.parametrize(
    ("crew", "reason"),
    [
        ({"doc": MEDIC}, "themself"),
        (WITH_MEDIC | {"doc": MEDIC | {"gear": []}}, "kit"),
        (WITH_MEDIC | {"doc": MEDIC | {"skills": {}}}, "Trained"),
    ],
)
def test_first_aid_needs_another_who_is_trained_and_has_a_kit(crew, reason):
    assert reason in refusal(suffer(Play(story(hazard(), crew=crew)), "physical"))


def test_an_item_can_be_the_kit():
    crew = WITH_MEDIC | {"doc": MEDIC | {"gear": []}}
    play = Play(story({"give": ["first_aid_kit"]}, hazard(), crew=crew, items={"first_aid_kit": {"name": "Kit"}}))
    assert suffer(play, "physical").aside("first_aid").prompt.roller == "Doc"


def test_first_aid_clears_nothing_that_radiation_marked():
    play = Play(story(hazard(radiation=True), crew=WITH_MEDIC)).roll(1, 1)
    assert refusal(play) == "Nobody is Wounded or Shaken."
    assert "radiation" in refusal(play.choose("again").roll(1, 1))


def test_steady_hands_helps_with_first_aid():
    play = suffer(Play(story(hazard(who="echo"), pregens=["edda", "echo"])), "physical").aside("first_aid")
    assert play.options["edda+advantage"].detail == "Advantage from Steady Hands, for 1 Momentum"


def test_a_careful_player_marks_light_trauma_first():
    play = Play(story(hazard())).roll(6, 6).choose("physical")
    assert (play.game.advice(), play.prompt.routine) == ("mental", True)
    assert not play.choose("mental", "again").roll(3, 3).prompt.routine
