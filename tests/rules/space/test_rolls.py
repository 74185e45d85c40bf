import json
from fractions import Fraction

import pytest

from lantern.machine.inspecting import previews
from lantern.rules.space.rolls import check_odds, contest_odds, outscores
from tests.kit import DATA
from tests.rules.space.stories import trying

ODDS = json.loads((DATA / "odds.json").read_text())["space"]


@pytest.mark.once
def test_odds_equal_the_reference():
    assert (len(ODDS["solo"]), len(ODDS["contested"])) == (6, 48)
    for dice, row in ODDS["solo"].items():
        assert {needed: check_odds(int(dice), int(needed)) for needed in row} == {
            n: Fraction(p) for n, p in row.items()
        }
    for pools, row in ODDS["contested"].items():
        ours, theirs = map(int, pools.split(" v "))
        assert outscores(ours, theirs) == Fraction(row["first_roll_win"])
        assert 1 - outscores(ours, theirs) - outscores(theirs, ours) == Fraction(row["first_roll_tie"])
        assert contest_odds(ours, theirs) == Fraction(row["a_wins_after_rerolls"])


@pytest.mark.parametrize(
    ("difficulty", "faces", "shown"),
    [
        ("easy", (4, 2, 3), "[4] (2) (3)  =  1 against 1.  Success."),
        ("easy", (2, 3, 3), "=  0 against 1.  Failure."),
        ("easy", (6, 1, 2), "1 − 1  =  0 against 1.  Failure."),
        ("easy", (1, 1, 5), "1 − 2  =  0 against 1.  Failure."),
        ("moderate", (5, 6, 2), "=  2 against 2.  Success."),
        ("2", (5, 6, 1), "=  1 against 2.  Failure."),
        ("Hard", (4, 5, 6), "=  3 against 3.  Success."),
        ("hard", (4, 5, 3), "=  2 against 3.  Failure."),
    ],
)
def test_high_faces_succeed_and_ones_cancel(difficulty, faces, shown):
    play = trying(f"stat: stem, difficulty: {difficulty}").choose("go").roll(*faces)
    assert shown in play.text
    assert play.text.endswith("Passed." if "Success" in shown else "Failed.")


def test_the_player_chooses_among_the_stats_that_fit():
    play = trying("stat: {culture: quotes, STEM: counts, extra: hopes}, difficulty: moderate").choose("go")
    assert [(it.label, it.odds) for it in play.prompt.options] == [
        ("Ada counts", Fraction(3, 8)),
        ("Ada quotes", Fraction(1, 4)),
        ("Ada hopes", 0),
    ]
    assert play.options["ada:extra"].why == "Impossible: 1 die cannot make 2 successes."
    assert play.choose("ada:culture").prompt.count == 2
    assert play.holds("used.culture and not used.stem")


def test_a_crew_is_offered_each_members_best_stat_and_each_stats_best_member():
    play = trying("stat: [stem, culture, extra]", ["tam", "ilse"]).choose("go")
    assert list(play.options) == ["tam:stem", "ilse:culture", "tam:extra"]


def test_a_check_that_nobody_can_meet_fails_without_a_roll():
    play = trying("stat: culture, difficulty: hard")
    assert previews(play.game).get("go").label == "Culture, impossible"
    assert play.choose("go").text.endswith("2 dice cannot make 3 successes.  Failure.\nFailed.")


@pytest.mark.parametrize(
    ("keys", "sure"),
    [
        ("stat: stem", True),
        ("stat: stem, hindrance: anyone.hurt", False),
        ("stat: [stem, extra], difficulty: moderate", True),
        ("stat: [stem, extra, culture, presence], difficulty: hard", False),
        ("stat: stem, opposed: {dice: 9}", True),
    ],
)
def test_success_is_certain_only_if_every_legal_sheet_can_manage_it(keys, sure):
    assert ("success" in trying(keys).adventure.procedure_at("scenes.here:go").outline().certain) == sure


@pytest.mark.parametrize(("situation", "dice"), [("engines", 3), ("law", 4), ("[Law, trade]", 5)])
def test_each_relevant_specialization_adds_a_die(situation, dice):
    assert trying(f"stat: stem, situation: {situation}").choose("go").prompt.count == dice


@pytest.mark.parametrize(("keys", "needed"), [("edge: true", 1), ("hindrance: true", 3), ("edge: false", 2)])
def test_circumstances_move_the_difficulty(keys, needed):
    assert f"against {needed}." in trying(f"stat: stem, difficulty: 2, {keys}").choose("go").roll(2, 2, 2).text


def test_study_up_is_one_stacking_die_on_one_roll_once_a_game():
    play = trying("stat: stem, situation: law").aside("study_up").choose("law", "go")
    assert (play.prompt.count, play.prompt.label) == (5, "STEM 3, law +1, Study Up +1")
    assert play.roll(2, 2, 2, 2, 2).choose("go").prompt.count == 4
    play.roll(2, 2, 2, 2).choose("on")
    assert "only once" in play.adventure.rules.asides["study_up"].why_not(play.game)


def test_study_up_waits_for_its_own_subject():
    play = trying("stat: stem, situation: law").aside("study_up").choose("medicine", "go")
    assert play.prompt.count == 4
    assert play.roll(2, 2, 2, 2).choose("hurt").aside("heal").prompt.count == 4


@pytest.mark.parametrize(("last", "outcome"), [((6, 2), "Passed."), ((6, 6), "Failed.")])
def test_a_contest_is_rolled_again_until_one_side_has_more(last, outcome):
    play = trying("stat: stem, opposed: {name: Rex}").choose("go")
    assert "A tie" in play.roll(1, 1, 2).roll(2, 3).text
    play.roll(6, 6, 2) if outcome == "Passed." else play.roll(6, 2, 2)
    assert play.roll(*last).text.endswith(outcome)


@pytest.mark.parametrize(("dice", "rolled"), [(3, 2), (1, 1)])
def test_an_edge_takes_a_die_from_an_opponent_but_not_the_last(dice, rolled):
    assert (
        trying(f"stat: stem, edge: true, opposed: {{dice: {dice}}}").choose("go").roll(2, 2, 2).prompt.count == rolled
    )


@pytest.mark.parametrize(
    ("difficulty", "odds"), [("easy", Fraction(2, 3)), ("moderate", Fraction(3, 8)), ("hard", Fraction(1, 8))]
)
def test_a_preview_names_the_difficulty_and_gives_its_odds(difficulty, odds):
    play = trying(f"stat: stem, difficulty: {difficulty}")
    found = previews(play.game).get("go")
    assert (found.label, found.odds) == (f"STEM, {difficulty}", odds)


def test_a_test_for_the_absent_has_no_preview():
    play = trying("stat: stem, who: tam")
    assert previews(play.game).get("go") is None


@pytest.mark.parametrize("difficulty", ["easy", "hard"])
def test_whoever_tries_is_the_actor_even_if_it_is_impossible(difficulty):
    play = trying(f"stat: presence, who: ada, difficulty: {difficulty}", ["tam", "ada"])
    assert play.choose("go").holds("actor == 'ada' and used.presence")


def test_an_edge_can_leave_an_opponent_one_die():
    play = trying("stat: stem, edge: true, opposed: {name: Rex, stat: stem, dice: 2}").choose("go")
    assert play.roll(6, 6, 6).prompt.count == 1
