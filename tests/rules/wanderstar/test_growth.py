import pytest

from tests.kit import Play, load_text
from tests.rules.wanderstar.scenes import HIT, MISS, carried, check, member, sheet, story

ADVANCE = {"advance": True}
BANES = {"Shy": ["recon"], "Won't Run": ["athletics"]}


def test_advance_pays_once_for_what_came_before_and_resets_momentum():
    play = Play(story(check(), ADVANCE, crew={"kit": sheet(banes=BANES)})).roll(1, 2, 3)
    assert play.text.endswith("Momentum returns to 3.")
    causes = "1 for the story so far; 1 for living with Shy; 1 for learning from failure in Recon (rolled 11)"
    assert play.roll(*HIT).text == f"Kit +3 XP (3 now):  {causes}."
    assert (member(play)["momentum"], member(play)["marks"]) == (3, [])
    assert play.choose("finish").text.endswith("Kit +1 XP (4 now):  1 for the adventure.")


def test_the_best_buys_come_first_and_the_advice_is_the_skill_that_failed():
    kit = sheet(xp=8, skills={"charm": "professional", "recon": "trained"}, banes={"Odd": ["charm"]})
    play = Play(story(check(situation="ambush"), ADVANCE, crew={"kit": kit}, open_crew=True), ["kit"])
    play.roll(*MISS).roll(*HIT)
    short = list(play.options)
    assert short[:3] + short[4:6] == ["done", "skill:recon", "skill:charm", "bane:odd", "boon:sleeps_lightly"]
    assert (len(short), play.game.advice()) == (8, "skill:recon")
    assert "next adventure" not in repr(play.prompt)
    assert list(play.choose("more", "back").options) == short
    assert carried(play.choose("more", "skill:tactics")).rank("tactics") == 0


def test_someone_who_is_saving_is_not_asked_until_they_can_buy_a_rank():
    play = Play(story(ADVANCE, crew={"kit": sheet(xp=7)}))
    assert play.game.advice() == "done"
    assert play.choose("done", "again").prompt.about == "story"
    assert play.choose("again").prompt.title == "Kit has 10 XP to spend."


def party(*xp):
    pilot, medic = sheet("Jo", skills={"piloting": "expert"}), sheet("Mo", skills={"biology": "expert"})
    return {
        who: it | {"xp": held}
        for (who, it), held in zip({"kit": sheet(), "jo": pilot, "mo": medic}.items(), xp, strict=True)
    }


@pytest.mark.parametrize(("step", "then"), [(ADVANCE, "Decision"), ({"end": "over"}, "Ended")])
def test_one_answer_keeps_the_xp_of_everyone_left(step, then):
    play = Play(story(step, crew=party(12, 12, 6)))
    assert list(play.choose("done").options)[:2] == ["done", "all_done"]
    play.choose("all_done")
    assert (type(play.prompt).__name__, getattr(play.prompt, "about", "story")) == (then, "story")
    assert [member(play, who)["xp"] for who in ("kit", "jo", "mo")] == [13, 13, 7]


def test_the_last_to_be_asked_answers_only_for_themself():
    assert "all_done" not in Play(story(ADVANCE, crew=party(12, 12, 0))).choose("done").options


def test_those_who_can_afford_only_a_boon_share_one_question_and_are_offered_what_suits_them():
    play = Play(story(ADVANCE, crew=party(0, 5, 5)))
    assert (play.prompt.title, list(play.options)[1:]) == (
        "Jo and Mo could buy a Boon.",
        ["boon_for:jo", "boon_for:mo"],
    )
    assert list(play.choose("boon_for:jo").options)[2] == "boon:born_navigator"
    assert list(play.choose("boon:born_navigator", "boon_for:mo").options)[1] == "boon:ward_trained"
    assert play.choose("done", "again").prompt.about == "story"


def test_marked_skills_do_not_crowd_out_the_best():
    marked = ("recon", "driving", "athletics")
    kit = sheet(xp=10, skills=dict.fromkeys(marked, "trained") | {"tactics": "professional"})
    play = Play(story(*map(check, marked), ADVANCE, crew={"kit": kit}))
    for _roll in marked * 2:
        play.roll(*MISS)
    assert list(play.options)[1:4] == ["skill:athletics", "skill:driving", "skill:tactics"]


@pytest.mark.parametrize(
    ("keys", "left"),
    [
        ({}, ["Won't Run"]),
        ({"bane": ["homesick", "Won't Run", "shy"]}, ["Shy"]),
        ({"bane": "homesick"}, list(BANES)),
        ({"who": "jo"}, list(BANES)),
    ],
)
def test_a_bane_is_lost_for_good(keys, left):
    crew = {"kit": sheet(banes=BANES), "jo": sheet("Jo", banes=BANES)}
    play = Play(story({"lose_bane": keys}, crew=crew), ["kit"])
    assert [bane.name for bane in carried(play).banes] == left
    assert play.text == "".join(f"Kit is rid of a Bane: {name}." for name in BANES if name not in left)


def test_a_lost_bane_still_earns_for_having_come_into_play():
    play = Play(story(check(), {"lose_bane": {}}, crew={"kit": sheet(banes=BANES)})).roll(6, 6, 6)
    assert play.choose("finish").text.endswith("1 for the adventure; 1 for living with Shy.")


@pytest.mark.once
def test_mistakes_are_explained():
    found = load_text(story({"lose_bane": {"bane": "old_greif"}}, {"advance": False})).diagnostics
    assert [each.code for each in found] == ["unknown-name", "wrong-type"]
    assert "old_grief" in found[0].help
