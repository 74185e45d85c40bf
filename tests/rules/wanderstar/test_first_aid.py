import pytest

from lantern.machine.prompts import RefusedError
from tests.kit import Play
from tests.rules.wanderstar.scenes import (
    HIT,
    MEDIC,
    MISS,
    TRIO,
    WITH_MEDIC,
    fight,
    hazard,
    member,
    sheet,
    story,
    suffer,
)


def refusal(play):
    with pytest.raises(RefusedError) as refused:
        play.aside("first_aid")
    return refused.value.message


def test_first_aid_clears_wounded_under_maimed_and_leaves_the_actor():
    play = Play(story(hazard(), crew=WITH_MEDIC)).roll(6, 6).choose("physical", "physical")
    assert "Kit is no longer Wounded." in play.aside("first_aid").roll(*HIT).text
    assert member(play)["trauma"] == ["maimed"]
    assert play.holds("actor == 'kit'")


def test_a_patient_is_offered_at_the_odds_of_the_free_roll():
    crew = {"kit": sheet(), "doc": MEDIC | {"boons": {"Steady": ["first_aid"]}}}
    play = Play(story(hazard(), crew=crew)).roll(6, 6).choose("physical", "mental").aside("first_aid")
    option = play.options["first_aid:kit:wounded"]
    assert option.detail == "Clear Wounded, 68% for 1 Momentum"
    assert option.odds == play.choose(option.id).prompt.best_free.odds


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


def test_only_someone_with_a_kit_gives_first_aid():
    assert suffer(Play(story(hazard(who="kit"), crew=TRIO)), "physical").aside("first_aid").prompt.roller == "Doc"


def test_one_patient_past_help_does_not_stop_first_aid_for_another():
    play = Play(story(hazard(who=["kit", "jo"]), crew=TRIO)).roll(3, 3).choose("physical").roll(3, 3).choose("mental")
    play.aside("first_aid").choose("first_aid:kit:wounded").roll(*MISS)
    assert not play.aside("first_aid").roll(*HIT).holds("jo.shaken")


def test_first_aid_is_not_free_at_a_story_menu_inside_a_fight():
    actions = {"talk": {"label": "Talk", "choices": {"stop": {"label": "Stop"}}}}
    play = fight(crew=TRIO, first=False, actions=actions).choose("avoid").roll(1, 1).roll(3, 3).choose("physical")
    with pytest.raises(RefusedError, match="takes a turn"):
        play.choose("talk").aside("first_aid")


def test_a_node_that_radiation_once_marked_can_be_treated_when_a_wound_marks_it_again():
    steps = [hazard(radiation=True, who="kit")] * 2 + [{"recover": True}, hazard(who="kit")]
    play = Play(story(*steps, crew=TRIO)).roll(1, 1).roll(1, 1).roll(3, 3).choose("physical")
    assert member(play.aside("first_aid").roll(*HIT))["trauma"] == []


def test_first_aid_says_whom_it_is_for():
    crew = {"kit": sheet(), "jo": sheet("Jo", skills={"survival": "trained"}, gear=["First-aid kit"])}
    play = Play(story(hazard(who="kit"), crew=crew)).roll(3, 3).choose("physical")
    assert play.aside("first_aid").text == "First aid for Kit, who is Wounded."
