import pytest

from lantern.machine.adventure import Party
from lantern.machine.prompts import Ended, Roll
from tests.kit import Play
from tests.rules.wanderstar.scenes import HIT, MISS, OPEN, carried, check, hazard, member, sheet, story, suffer


def test_the_routine_at_the_end_rolls_marks_in_the_order_gained():
    crew = {"kit": sheet(skills={"recon": "expert", "tactics": "trained"}), "jo": sheet("Jo")}
    play = Play(story(check("tactics", who="kit"), check(who="jo"), check(who="kit"), crew=crew))
    play.roll(*MISS).roll(*MISS).roll(*MISS).choose("finish")
    for roller, label, faces in (
        ("Kit", "Tactics mark", (6, 6)),
        ("Jo", "Recon mark", HIT),
        ("Kit", "Recon mark", (6, 6)),
    ):
        assert (play.prompt.roller, play.prompt.label) == (roller, label)
        play.roll(*faces)
    assert play.prompt == Ended("over")
    assert [(member(play, who)["xp"], member(play, who)["marks"]) for who in crew] == [(3, []), (2, [])]
    assert dict(carried(play).skills) == {"recon": 3, "tactics": 1}


def test_each_bane_earns_once():
    kit = sheet(banes={"One": ["recon"], "Two": ["recon"], "Unused": ["charm"]})
    play = Play(story(check(), crew={"kit": kit})).roll(6, 6, 6).choose("again").roll(6, 6, 6)
    assert member(play.choose("finish"))["xp"] == 3


def test_the_dead_earn_nothing():
    first = {"branch": [{"if": "not kit.hurt", **check(who="kit")}, {}]}
    play = Play(story(first, hazard(who="kit"), crew={"kit": sheet(), "jo": sheet("Jo")})).roll(*MISS)
    suffer(play, "physical", "physical", "mental", "mental", "mental")
    assert play.choose("finish").prompt == Ended("over")
    assert (member(play)["xp"], member(play, "jo")["xp"]) == (0, 1)


def test_xp_buys_ranks_boons_and_freedom_from_banes():
    kit = sheet(xp=35, skills={"recon": "expert", "tactics": "trained"}, banes={"Shy": ["charm"]})
    play = Play(story({}, crew={"kit": kit})).choose("finish")
    assert play.prompt.about == "advance"
    assert "skill:recon" not in play.options
    play.choose("skill:tactics", "skill:charm", "bane:shy")
    assert {option.partition(":")[0] for option in play.options} == {"done", "boon"}
    assert play.choose("boon:makes_do").prompt == Ended("over")
    after = carried(play)
    assert (dict(after.skills), after.banes, after.xp) == ({"recon": 3, "tactics": 1, "charm": 0}, (), 1)
    assert [boon.name for boon in after.boons] == ["Makes Do"]


def test_the_menu_says_what_a_boon_is_for_and_which_options_spend():
    options = Play(story({}, pregens=["ace"])).choose("finish").options
    assert options["boon:makes_do"].detail == "A Boon that helps with makeshift repairs, 5 XP"
    assert [id_ for id_, option in options.items() if not option.spends] == ["done"]


def test_xp_can_be_kept():
    play = Play(OPEN).choose("finish")
    assert (play.prompt.title, play.game.advice()) == ("Ace has 6 XP to spend.", "done")
    assert member(play.choose("done"), "ace")["xp"] == 6


def test_a_crew_carries_lasting_trauma_and_spends_before_the_next_adventure():
    play = Play(story(hazard(), crew={"kit": sheet(xp=9, banes={"Shy": ["charm"]})}))
    play.roll(6, 6).choose("physical", "physical", "finish", "done")
    sequel = Play(OPEN, Party(sheets={"kit": carried(play)}, credits=0))
    assert sequel.choose("bane:shy").prompt.about == "story"
    assert member(sequel) == {"momentum": 3, "trauma": ["maimed"], "marks": [], "xp": 0, "items": []}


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
        "Kit +5 XP (5 now):  1 for the adventure; 1 for living with Shy; "
        "3 for learning from failure in Recon (rolled 5) and Charm (rolled 12).",
        "Jo +1 XP (1 now):  1 for the adventure.",
    ]


@pytest.mark.parametrize(("amount", "gained"), [("crew.size * 3", 6), ("crew.size - 5", 0)])
def test_an_amount_of_xp_may_be_worked_out(amount, gained):
    play = Play(story({"xp": amount}, crew={"kit": sheet(), "jo": sheet("Jo")}))
    assert member(play)["xp"] == gained
    assert ("XP" in play.text) == bool(gained)


@pytest.mark.parametrize(("xp", "gained"), [(2, [2, 2]), ({"amount": 3, "who": "jo"}, [0, 3]), ({"amount": 1}, [1, 1])])
def test_the_story_can_give_xp(xp, gained):
    play = Play(story({"xp": xp}, crew={"kit": sheet(), "jo": sheet("Jo")}))
    assert [member(play, who)["xp"] for who in ("kit", "jo")] == gained
    assert play.text.endswith(f"Jo gains {gained[1]} XP ({gained[1]} now).")
