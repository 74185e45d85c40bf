from fractions import Fraction

import pytest

from lantern.machine.inspecting import previews
from lantern.machine.prompts import RefusedError
from tests.kit import Play, adventure, codes
from tests.rules.wanderstar.scenes import (
    HIT,
    MISS,
    TRIO,
    check,
    hazard,
    member,
    outcome,
    said,
    sheet,
    story,
    suffer,
)

EVERY_OUTCOME = said("boxcars", "snake_eyes", "bare_success", "near_miss")
PAIR = {"kit": sheet(), "jo": sheet("Jo", skills={})}


def trying(step=None, **keys):
    return Play(story(step or check(), crew={"kit": sheet(**keys)}))


def test_the_screen_of_the_design():
    play = Play(story(check(situation=["tunnels", "glare"]), pregens=["edda", "echo", "bram", "ace"]))
    assert (play.prompt.about, play.prompt.title, play.prompt.detail) == ("attempt", "Who tries?", "Recon, 8 or more")
    assert [(each.id, each.label, each.detail, round(each.odds * 100)) for each in play.prompt.options] == [
        ("echo", "Echo", "Trained, Light-Blind (Disadvantage, +1 Momentum)", 19),
        ("echo+advantage", "Echo", "Reads the Tunnels cancels it, for 1 Momentum", 42),
        ("ace", "Ace", "Trained", 42),
        ("edda", "Edda", "Untrained −3", 8),
        ("bram", "Bram", "Untrained −3, Intellect (Disadvantage, +1 Momentum)", 2),
    ]
    assert (
        play.choose("echo+advantage").text == "Echo spends 1 Momentum (2 left): Reads the Tunnels cancels Light-Blind."
    )
    assert play.roll(6, 4).text == "Recon:  [6] [4]  +0 Trained  =  10 against 8.  Success.\nsuccess"


@pytest.mark.parametrize(
    ("rank", "faces", "expected"),
    [
        ("trained", (4, 5), "success"),
        ("trained", (4, 4), "bare_success"),
        ("trained", (3, 4), "near_miss"),
        ("trained", (3, 3), "failure"),
        ("untrained", (6, 6), "boxcars"),
        ("untrained", (6, 5), "bare_success"),
        ("untrained", (5, 5), "near_miss"),
        ("experienced", (3, 4), "bare_success"),
        ("professional", (3, 3), "bare_success"),
        ("expert", (2, 3), "bare_success"),
        ("expert", (1, 1), "snake_eyes"),
    ],
)
def test_ranks_naturals_and_margins(rank, faces, expected):
    assert outcome(trying(check(**EVERY_OUTCOME), skills={"recon": rank}).roll(*faces)) == expected


@pytest.mark.parametrize(
    ("faces", "expected"), [((6, 6), "success"), ((4, 4), "success"), ((3, 4), "failure"), ((1, 1), "failure")]
)
def test_an_outcome_with_no_block_is_a_plain_success_or_failure(faces, expected):
    assert outcome(trying().roll(*faces)) == expected


def test_a_characteristic_costs_two_and_naturals_are_the_dice_kept():
    play = trying(check(**EVERY_OUTCOME), characteristics={"intellect": "advantage", "strength": "disadvantage"})
    assert {id_: option.odds for id_, option in play.options.items()} == {
        "kit": Fraction(5, 12),
        "kit+advantage": Fraction(49, 72),
    }
    assert outcome(play.choose("kit+advantage").roll(6, 1, 6)) == "boxcars"
    assert "[6] (1) [6]" in play.text
    assert member(play)["momentum"] == 1


def test_advantage_may_be_declined():
    play = trying(characteristics={"intellect": "advantage", "strength": "disadvantage"}).choose("kit")
    assert (play.prompt.count, member(play)["momentum"]) == (2, 3)


def test_advantage_is_disabled_for_someone_who_cannot_pay():
    crew = PAIR | {"kit": sheet(characteristics={"intellect": "advantage", "strength": "disadvantage"})}
    play = Play(story(check(), crew=crew)).choose("kit+advantage").roll(6, 6, 6).choose("again")
    assert play.options["kit+advantage"].why == "Kit has 1 Momentum."
    assert "jo+advantage" not in play.options
    with pytest.raises(RefusedError):
        play.choose("kit+advantage")


@pytest.mark.parametrize(
    ("keys", "step", "source"),
    [
        ({"boons": {"Night Eyes": ["dark"]}}, check(situation="Dark"), "Night Eyes"),
        ({"boons": {"Scout": ["recon"]}}, check(), "Scout"),
        ({}, check(edge="true", edge_label="the map"), "the map"),
        ({}, {"give": ["lamp"], **check(situation="dark")}, "Lamp"),
    ],
)
def test_a_boon_an_edge_or_an_item_undercuts_the_characteristic(keys, step, source):
    kit = sheet(characteristics={"intellect": "advantage", "strength": "disadvantage"}, **keys)
    play = Play(story(step, crew={"kit": kit}, items={"lamp": {"name": "Lamp", "edge": ["dark"]}}))
    assert play.choose("kit+advantage").text == f"Kit spends 1 Momentum (2 left): Advantage from {source}."


def test_no_advantage_from_an_item_not_held_or_an_edge_that_does_not_hold():
    play = Play(story(check(situation="dark", edge="false"), items={"lamp": {"name": "Lamp", "edge": ["dark"]}}))
    assert play.prompt.count == 2


def test_disadvantage_is_automatic_and_gains_one_momentum_after_the_roll():
    step = check(hindrance="true", situation="heights", **EVERY_OUTCOME)
    play = trying(
        step, characteristics={"intellect": "disadvantage", "strength": "advantage"}, banes={"Vertigo": ["heights"]}
    )
    assert member(play)["momentum"] == 3
    assert outcome(play.roll(1, 6, 1)) == "snake_eyes"
    assert "Disadvantage (Vertigo, Intellect and Hard going)" in play.text
    assert member(play)["momentum"] == 4


def test_momentum_stops_at_six():
    play = trying(check(hindrance="true"))
    for _ in range(3):
        play.roll(6, 6, 6).choose("again")
    assert "Momentum" not in play.roll(6, 6, 6).text
    assert member(play)["momentum"] == 6


def test_cancelling_is_paid_for_gains_nothing_and_still_invokes_the_bane():
    play = trying(check(edge="true", hindrance="true"), banes={"Daydreamer": ["recon"]})
    play.choose("kit+advantage").roll(*HIT)
    assert member(play)["momentum"] == 2
    assert member(play.choose("finish"))["xp"] == 2


def test_the_author_can_call_another_characteristic():
    play = trying(
        check(characteristic="Social Standing"),
        characteristics={"social_standing": "disadvantage", "strength": "advantage"},
    )
    assert play.prompt.count == 3


def test_each_option_uses_its_own_best_skill_and_the_first_on_a_tie():
    kit = sheet(skills={"deceive": "trained", "charm": "trained"}, boons={"Winning": ["charm"]})
    play = Play(story(check(["recon", "deceive", "charm"]), crew={"kit": kit}))
    assert [option.detail.partition(":")[0] for option in play.prompt.options] == ["Deceive", "Charm"]


def test_a_source_that_can_be_paid_for_beats_a_better_one_that_cannot():
    kit = sheet(characteristics={"intellect": "advantage", "strength": "disadvantage"}, boons={"Winning": ["charm"]})
    play = Play(story(check(["recon", "charm"]), crew={"kit": kit})).choose("kit+advantage").roll(6, 6, 6)
    assert play.choose("again").options["kit+advantage"].detail.startswith("Charm: Advantage from Winning")


@pytest.mark.parametrize(
    ("track", "spoilt", "spared"), [("physical", "athletics", "recon"), ("mental", "recon", "driving")]
)
def test_maimed_and_broken_give_disadvantage(track, spoilt, spared):
    menu = {"choices": {skill: {"label": skill, **check(skill)} for skill in (spoilt, spared)}}
    play = Play(story(hazard(), menu)).roll(6, 6).choose(track, track)
    assert play.choose(spoilt).prompt.count == 3
    assert play.roll(6, 6, 6).choose("again").roll(1, 1).choose(spared).prompt.count == 2


def test_wounded_and_shaken_give_none():
    assert Play(story(hazard(), check())).roll(6, 6).choose("physical", "mental").prompt.count == 2


@pytest.mark.parametrize(
    ("ours", "theirs", "expected"),
    [
        ((3, 2), (1, 2), "success"),
        ((5, 4), (4, 4), "failure"),
        ((6, 6), (5, 5), "boxcars"),
        ((6, 6), (6, 5), "failure"),
        ((1, 1), (1, 1), "snake_eyes"),
    ],
)
def test_opposed_totals_decide_and_ties_go_to_the_foe(ours, theirs, expected):
    play = trying(check(opposed={"name": "Guard", "bonus": 1}, **said("boxcars", "snake_eyes")))
    assert (play.prompt.roller, play.roll(*ours).prompt.roller) == ("Kit", "Guard")
    assert outcome(play.roll(*theirs)) == expected
    assert member(play)["marks"] == ([] if expected in ("success", "boxcars") else ["recon"])


def test_snake_eyes_can_win_an_opposed_test():
    play = trying(check(opposed={"name": "Guard"}, **said("snake_eyes")), skills={"recon": "expert"})
    assert outcome(play.roll(1, 1).roll(1, 2)) == "success"


def test_a_skill_is_marked_once_and_only_if_trained():
    play = Play(story(check(**EVERY_OUTCOME), crew=PAIR)).choose("kit").roll(3, 4)
    assert "Kit marks Recon." in play.text
    assert "marks" not in play.choose("again", "kit").roll(*MISS).text
    play.choose("again", "jo").roll(*MISS)
    assert (member(play)["marks"], member(play, "jo")["marks"]) == (["recon"], [])


def test_whoever_tries_is_the_actor():
    assert Play(story(check(), crew=PAIR)).choose("jo").roll(*HIT).holds("actor == 'jo'")


def test_who_narrows_the_list_and_fails_when_nobody_is_here():
    text = story(check(who="jo"), crew=PAIR)
    assert Play(text).prompt.roller == "Jo"
    assert outcome(Play(text, ["kit"])) == "failure"


def test_advice_is_the_best_odds_and_a_preview_the_best_that_are_free():
    play = Play(story(check(edge="true"), crew=PAIR))
    assert play.game.advice() == "kit+advantage"
    found = previews(play.choose("jo").roll(*HIT).game).get("again")
    assert (found.label, found.odds, found.boost) == ("Recon", Fraction(5, 12), "68% for 1 Momentum")


def test_an_adventure_can_declare_a_skill():
    kit = sheet(skills={"Sailing": "expert"}, characteristics={"endurance": "disadvantage", "strength": "advantage"})
    play = Play(story(check("sailing"), crew={"kit": kit}, skills={"sailing": "endurance"}))
    assert "Sailing, Disadvantage (Endurance):  [2] [3] (6)  +3 Expert" in play.roll(2, 3, 6).text
    assert play.holds("kit.skill.sailing")


def test_the_dead_do_not_try():
    play = Play(story(hazard(who="kit"), {"branch": [{"if": "kit.lost", **check()}, {}]}, crew=PAIR))
    assert suffer(play, "physical", "physical", "mental", "mental", "mental").prompt.roller == "Jo"


@pytest.mark.once
@pytest.mark.parametrize(
    ("step", "sections", "code"),
    [
        (check("rekon"), {}, "unknown-skill"),
        (check(characteristic="luck"), {}, "unknown-name"),
        (check(must_pass="most"), {}, "unknown-name"),
        (check(opposed={"name": "Guard"}, near_miss={}), {}, "conflicting-keys"),
        (check(who="all", boxcars={}), {}, "conflicting-keys"),
        (check(situation="dark"), {}, "unused-situation"),
        (check(situation=["dark", "underwater"]), {"open_crew": True}, "unused-situation"),
        (check(), {"skills": {"recon": "strength"}}, "duplicate-key"),
        (check(), {"skills": {"Sailing": "strength", "sailing": "strength"}}, "duplicate-key"),
        (check(), {"crew": {"kit": sheet(skills={"Recon": "expert", "recon": "trained"})}}, "duplicate-key"),
        (
            check(),
            {"crew": {"kit": sheet(characteristics={"Strength": "neutral", "strength": "neutral"})}},
            "duplicate-key",
        ),
        (check(), {"crew": {"kit": sheet(skills={"recon": "great"})}}, "unknown-name"),
        (check(), {"crew": {"kit": sheet(skills={"rekon": "trained"})}}, "unknown-skill"),
        (check(), {"crew": {"kit": sheet(weapons={"sword": {"damage": "3D"}})}}, "missing-key"),
        (check(), {"foes": {"thug": {"damage": "2D"}}}, "unused-foe"),
    ],
)
def test_mistakes_are_reported(step, sections, code):
    assert codes(story(step, **sections)) == [code]


@pytest.mark.once
@pytest.mark.parametrize(
    ("keys", "sections", "possible", "certain"),
    [
        ({}, {}, "success failure", "success failure"),
        (
            said("boxcars", "bare_success"),
            {"open_crew": True},
            "success boxcars bare_success failure",
            "boxcars bare_success failure",
        ),
        ({"opposed": {"bonus": 9}}, {}, "success failure", "success failure"),
        ({"opposed": {"bonus": 9}}, {"open_crew": True}, "success failure", "failure"),
        ({"opposed": {"bonus": 10}}, {}, "failure", "failure"),
    ],
)
def test_the_outline_holds_just_what_dice_can_reach(keys, sections, possible, certain):
    outline = adventure(story(check(**keys), **sections)).procedure_at("scenes.work/steps.0").outline()
    assert (outline.possible, outline.certain) == (tuple(possible.split()), tuple(certain.split()))


def test_an_edge_label_inserts_values_and_needs_its_edge():
    play = Play(story(check(edge="true", edge_label="{kit.their} map")))
    assert play.choose("kit+advantage").text == "Kit spends 1 Momentum (2 left): Advantage from their map."
    assert codes(story(check(hindrance_label="Fog"))) == ["missing-key"]


def test_a_roll_is_told_with_its_bonus_added():
    crew = {"kit": sheet(skills={"recon": "professional"})}
    play = Play(story(check(opposed={"name": "Guard", "bonus": 1}), crew=crew)).roll(3, 3)
    assert play.text == "Recon:  [3] [3]  +2 Professional  =  8."
    assert "Guard:  [3] [3]  +1  =  7 against your 8.  You win." in play.roll(3, 3).text


@pytest.mark.parametrize("keys", [{}, {"must_pass": "one"}])
def test_a_test_for_the_absent_has_no_preview(keys):
    step = {"choices": {"go": {"label": "Go", **check(who="jo", **keys)}}}
    play = Play(story(step, crew=TRIO), ["kit"])
    assert previews(play.game).get("go") is None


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


def test_an_authors_phrase_is_not_made_the_subject_of_a_sentence():
    play = Play(story(check(edge="true", edge_label="a kind word", hindrance="true", hindrance_label="the noise")))
    assert "(2 left): Advantage (a kind word) cancels the noise." in play.choose("kit+advantage").text


@pytest.mark.parametrize(("defending", "outcome", "odds"), [(False, "failure", 435), (True, "success", 575)])
def test_a_tie_goes_to_the_defender(defending, outcome, odds):
    play = Play(story(check(opposed={"name": "Dab", "bonus": 1, "defending": defending}), crew=PAIR))
    assert play.options["kit"].odds == Fraction(odds, 1296)
    assert "(2D6+1)" in play.prompt.detail
    play.choose("kit").roll(4, 4).roll(3, 4)
    assert "+1  =  8 against your 8." in play.text
    assert play.narration == outcome


def test_a_free_edge_is_advantage_for_no_momentum():
    play = Play(story(check(free_edge="true", free_edge_label="the map", edge="true"), crew=PAIR))
    assert (list(play.options), play.options["kit"].odds) == (["kit", "jo"], Fraction(49, 72))
    play.choose("kit").roll(1, 4, 4)
    assert ("Advantage (the map)" in play.text, play.narration, member(play)["momentum"]) == (True, "success", 3)
