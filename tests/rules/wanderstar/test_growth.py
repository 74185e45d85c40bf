import pytest

from tests.kit import Play, load_text
from tests.rules.wanderstar.scenes import HIT, MISS, carried, check, member, sheet, story

ADVANCE = {"advance": True}
BANES = {"Shy": ["recon"], "Won't Run": ["athletics"]}


def test_advance_pays_once_for_what_came_before_and_resets_momentum():
    play = Play(story(check(), ADVANCE, crew={"kit": sheet(banes=BANES)})).roll(1, 2, 3)
    assert play.text.endswith("Momentum returns to 3.")
    assert play.roll(*HIT).text == "Kit +3 XP (3 now):  the story so far, Bane Shy, Recon mark [6] [5]."
    assert (member(play)["momentum"], member(play)["marks"]) == (3, [])
    assert play.choose("finish").text.endswith("Kit +1 XP (4 now):  the adventure.")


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
    assert play.choose("finish").text.endswith("the adventure, Bane Shy.")


@pytest.mark.once
def test_mistakes_are_explained():
    found = load_text(story({"lose_bane": {"bane": "old_greif"}}, {"advance": False})).diagnostics
    assert [each.code for each in found] == ["unknown-name", "wrong-type"]
    assert "old_grief" in found[0].help
