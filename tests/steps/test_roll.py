from fractions import Fraction

import pytest

from lantern.machine.events import Rolled
from lantern.machine.inspecting import previews
from lantern.machine.prompts import Ended, RefusedError, Roll
from lantern.machine.views import Preview, Stakes
from tests.kit import Play, codes

OUTCOMES = "success: {text: won}, failure: {text: lost}"


def menu(keys):
    return Play(f"""
        rules: none
        vars: {{total: {{max: 10}}, cool: {{start: 2, max: 3, name: Cool}}, none: {{max: 2}}}}
        scenes: {{a: {{choices: {{go: {{label: Go, roll: {{{keys}}}}}}}, end: done}}}}
        endings: {{done: {{}}}}
        """)


def rolling(keys):
    return menu(keys).choose("go")


def rolled(game):
    return next(event for event in game.events if isinstance(event, Rolled))


def test_each_pool_is_one_prompt_in_the_order_written():
    game = rolling("name: Shot, dice: D20 + cool - 2D4, into: total")
    assert game.prompt == Roll(1, "roll", "Shot", sides=20)
    assert game.roll(11).prompt == Roll(2, "roll", "Shot", sides=4)
    assert rolled(game.roll(1, 3)) == Rolled("Shot", (11, 1, 3), "[11] + 2 Cool − [1] [3]", 9)
    assert game.values["total"] == 9


@pytest.mark.parametrize(
    ("dice", "faces", "total"),
    [("3D6kh2", (2, 5, 4), 9), ("3D6kl2", (2, 5, 4), 6), ("4D10>=8", (8, 7, 10, 1), 2), ("D66", (5, 2), 52)],
)
def test_a_pool_is_read_as_it_is_written(dice, faces, total):
    assert rolled(rolling(f"dice: {dice}").roll(*faces)).total == total


def test_a_count_is_read_from_the_game_and_no_dice_are_not_asked_for():
    assert rolling("dice: (cool)D8").prompt.count == 2
    assert rolling("dice: (none)D8 + cool, into: total").values["total"] == 2


def test_a_face_that_the_die_lacks_is_refused():
    with pytest.raises(RefusedError):
        rolling("dice: D4").roll(5)


def test_the_total_is_clamped_into_its_variable_before_the_outcome_and_tested_whole():
    game = rolling('dice: D20, into: total, at_least: 15, success: {text: "{total}"}').roll(17)
    assert game.narration == "10"


def test_the_number_to_meet_is_the_one_from_before_the_roll():
    assert rolling(f"dice: D6, into: total, at_most: total, {OUTCOMES}").roll(4).narration == "lost"


@pytest.mark.parametrize(
    ("test", "face", "text"),
    [("at_least", 3, "lost"), ("at_least", 4, "won"), ("at_most", 4, "won"), ("at_most", 5, "lost")],
)
def test_meeting_the_number_succeeds(test, face, text):
    assert rolling(f"dice: D6, {test}: cool * 2, {OUTCOMES}").roll(face).narration == text


@pytest.mark.parametrize(
    ("tie", "theirs", "text"), [("", 4, "won"), ("", 5, "lost"), ("", 6, "lost"), (", tie: {text: level}", 5, "level")]
)
def test_the_higher_total_wins_and_a_tie_with_no_block_fails(tie, theirs, text):
    game = rolling(f"dice: D6 + cool, against: D8, {OUTCOMES}{tie}").roll(3)
    assert (game.prompt.about, game.prompt.sides) == ("against", 8)
    assert game.roll(theirs).narration == text


def test_an_outcome_needs_no_block():
    assert rolling("dice: D6, at_least: 4, success: {text: won}").roll(1).prompt == Ended("done")


@pytest.mark.parametrize(
    ("keys", "faces", "text"),
    [
        ("at_least: 30, critical: 20", (3, 20), "won"),
        ("at_least: 30, critical: 20", (3, 19), "lost"),
        ("at_least: 2, fumble: 1", (1, 1), "lost"),
        ("at_least: 2, fumble: 1", (1, 2), "won"),
        ("at_least: 30, critical: {natural: 19+, text: crit}", (19, 2), "crit"),
        ("against: D4, fumble: {natural: 1-2, text: slip}", (2, 1), "slip"),
    ],
)
def test_a_natural_on_the_kept_die_settles_the_roll(keys, faces, text):
    assert rolling(f"dice: 2D20kh1 + cool, {keys}, {OUTCOMES}").roll(*faces).narration == text


@pytest.mark.parametrize(
    ("keys", "odds"),
    [
        ("dice: 2D6 + cool, at_least: 9", Fraction(21, 36)),
        ("dice: D6, against: D6, tie: {}", Fraction(15, 36)),
        ("dice: D20, at_least: 30, critical: {natural: 20, text: crit}", Fraction(1, 20)),
        ("dice: D20, at_least: 0, fumble: 1", Fraction(19, 20)),
    ],
)
def test_a_choice_shows_the_odds_of_its_roll(keys, odds):
    tie = Fraction(1, 6) if "tie" in keys else None
    assert previews(menu(f"name: Leap, {keys}").game) == {
        "go": Preview("Leap", odds, tie=tie, stakes=Stakes(cost="nothing is lost"))
    }


def test_a_roll_that_tests_nothing_has_no_odds():
    assert previews(menu("dice: D6, into: total").game) == {}


def test_the_other_side_is_named_in_its_prompt_and_in_the_event():
    game = rolling('name: Shove, dice: D6, against: D6, opponent: "{cool} guards"').roll(3)
    assert game.prompt.label == rolled(game.roll(2)).opponent == "2 guards"


def test_an_opponent_needs_dice():
    assert codes("scenes: {a: {roll: {dice: D6, at_least: 3, opponent: Rat}, end: crew_lost}}") == ["missing-key"]


def test_its_name_may_insert_values():
    game = menu('name: "Leap {cool} yards", dice: D6, at_least: 7 - cool')
    assert previews(game.game)["go"].label == game.choose("go").prompt.label == "Leap 2 yards"
    assert rolled(game.roll(1)).name == "Leap 2 yards"
