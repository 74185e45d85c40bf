"""Corners of tests, harm and sheets."""

import pytest

from lantern.machine.inspecting import previews
from lantern.machine.prompts import RefusedError, Roll
from lantern.rules.wanderstar import events
from lantern.rules.wanderstar.catalogue import OUTFITS
from tests.kit import Play, adventure
from tests.rules.wanderstar.scenes import HIT, MISS, armed, check, fight, hazard, member, outcome, sheet, story, suffer

MEDIC = sheet("Doc", skills={"survival": "trained"}, gear=["First-aid kit"])
TRIO = {"kit": sheet(), "doc": MEDIC, "jo": sheet("Jo", skills={"survival": "expert"})}


def test_a_roll_is_told_with_its_bonus_added():
    crew = {"kit": sheet(skills={"recon": "professional"})}
    play = Play(story(check(opposed={"name": "Guard", "bonus": 1}), crew=crew)).roll(3, 3)
    assert [(event.total, event.verdict) for event in play.events if isinstance(event, events.Tested)] == [(8, None)]
    assert events.Opposed("Guard", (3, 3), 1, 8, "success") in play.roll(3, 3).events


@pytest.mark.parametrize(("second", "expected"), [(HIT, "success"), (MISS, "failure")])
def test_half_of_two_is_one(second, expected):
    play = Play(story(check(who="all", must_pass="half"), crew={"kit": sheet(), "jo": sheet("Jo")}))
    assert outcome(play.roll(*MISS).roll(*second)) == expected


@pytest.mark.parametrize("keys", [{}, {"must_pass": "one"}])
def test_a_test_for_the_absent_has_no_preview(keys):
    step = {"choices": {"go": {"label": "Go", **check(who="jo", **keys)}}}
    play = Play(story(step, crew=TRIO), ["kit"])
    assert previews(play.game).get("go") is None


def test_trained_is_enough_for_a_skill_fact():
    assert Play(story({}, crew=TRIO)).holds("doc.skill.survival and not kit.skill.survival")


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


def test_armour_never_corrodes_below_three():
    play = Play(story(hazard("1D", corrosive=True), crew={"kit": sheet(armor=4)})).roll(1)
    assert "corrodes to 3" in play.text
    assert "armour 3.  No harm" in play.choose("again").roll(1).choose("again").roll(2).text


@pytest.mark.once
def test_the_outfits():
    outfits = {
        name: (kit.armor, kit.rad, [(each.damage, each.uses) for each in kit.weapons]) for name, kit in OUTFITS.items()
    }
    assert outfits == {
        "trooper": (10, 3, [(3, 0), (4, 2)]),
        "scout": (8, 1, [(3, 0), (2, 0)]),
        "mechanic": (6, 5, [(3, 0)]),
        "medic": (6, 1, [(3, 0)]),
    }


@pytest.mark.parametrize(("xp", "buys"), [(3, False), (4, True)])
def test_five_xp_is_enough_to_spend(xp, buys):
    play = Play(story({}, crew={"kit": sheet(xp=xp)})).choose("finish")
    assert any(option.id.startswith("boon:") for option in getattr(play.prompt, "options", ())) == buys
    assert f"+1 XP ({xp + 1} now)" in play.text


def test_the_xp_of_a_game_is_told_in_a_line_for_each_wanderer():
    kit = sheet(skills={"recon": "trained", "charm": "expert", "driving": "trained"}, banes={"Shy": ["charm"]})
    tests = [check(skill, who="kit") for skill in ("recon", "charm", "driving")]
    play = Play(story(*tests, crew={"kit": kit, "jo": sheet("Jo")}))
    while play.prompt.about != "story":
        play.roll(*[1] * play.prompt.count) if isinstance(play.prompt, Roll) else play.choose("kit")
    assert play.choose("finish").roll(2, 3).roll(6, 6).text == ""
    assert play.roll(6, 6).text.splitlines() == [
        "Kit, Driving mark [6] [6]:  Boxcars! It rises to Experienced.",
        "Kit +5 XP (5 now):  the adventure, Bane Shy, Recon mark [2] [3], Charm mark [6] [6] (+2).",
        "Jo +1 XP (1 now):  the adventure.",
    ]


def test_first_aid_says_whom_it_is_for():
    crew = {"kit": sheet(), "jo": sheet("Jo", skills={"survival": "trained"}, gear=["First-aid kit"])}
    play = Play(story(hazard(who="kit"), crew=crew)).roll(3, 3).choose("physical")
    assert play.aside("first_aid").text == "First aid for Kit, who is Wounded."


def test_a_boon_is_a_fact_only_of_whoever_has_it():
    crew = {"kit": sheet(boons={"Sharp": ["recon"]}), "jo": sheet("Jo", boons={"Kind": ["charm"]})}
    assert Play(story({}, crew=crew)).holds("kit.boon.sharp and not jo.boon.sharp")


def test_a_new_wanderer_must_take_a_first_strength_and_brings_2000_credits():
    play = Play(story({}, open_crew=True), ["new"]).type("Pat").choose("she", "seeder")
    assert "none" not in play.options
    assert "none" not in play.choose("strength").options
    while play.prompt.about == "creation":
        play.choose(play.game.advice())
    assert play.state.crew.member("wanderer_1").sheet.credits == 2000


def test_three_trauma_is_marked_a_point_at_a_time():
    play = Play(story(hazard(scale="heavy", max=3))).choose("physical", "mental", "mental")
    assert member(play)["trauma"] == ["wounded", "shaken", "broken"]


@pytest.mark.once
def test_a_weapon_is_written_out_with_its_scale():
    rules = adventure(story({}, crew={"kit": armed(scale="heavy")})).rules
    assert rules.export(rules.roster["kit"])["weapons"]["gun"]["scale"] == "heavy"
