"""The rules files of the starters do what their comments say, in a story other than their own."""

import shutil
from fractions import Fraction

import pytest

from lantern.analysis.validation import validate
from lantern.cli.new import STARTERS
from lantern.machine.inspecting import previews
from tests.kit import Play, load_files, playable, whole


def _story(steps):
    return whole(f"""
        rules: none
        include: rules.yaml
        scenes:
          here:
            steps: [{steps}]
            end: out
        endings: {{out: {{}}}}
    """)


def play(starter, steps):
    rules = (STARTERS[starter].folder / "rules.yaml").read_bytes()
    return Play(playable(load_files({"story.yaml": _story(steps).encode(), "rules.yaml": rules})))


@pytest.mark.parametrize("starter", [name for name, starter in STARTERS.items() if starter.rules == "none"])
def test_a_story_that_uses_none_of_the_rules_gets_no_warning(tmp_path, starter):
    shutil.copy(STARTERS[starter].folder / "rules.yaml", tmp_path)
    (tmp_path / "adventure.yaml").write_text(_story("{text: Hello.}"), encoding="utf-8")
    validation = validate(tmp_path)
    assert (validation.diagnostics, validation.proof) == ((), "proved")


def test_introductions_give_a_name_and_pronouns():
    game = play("choice", "{call: introductions}, {text: '{name}: {you.they} {you.is} here.'}")
    assert game.type("Ada").choose("she").narration == "Ada: she is here."


def test_a_gamebook_meal_stops_at_the_rolled_stamina():
    game = play("gamebook", "{call: roll_stats}, {set: {damage: 3}, call: hurt}, {offer: [eat]}")
    assert game.roll(1).roll(2, 3).roll(6).holds("skill == 7 and stamina == 14 and luck == 12")
    assert game.choose("eat").holds("stamina == 17 and provisions == 1")


def test_gamebook_luck_runs_down_and_combat_can_kill():
    game = play("gamebook", "{set: {luck: 7, stamina: 5, foe_skill: 12, foe_stamina: 6}, call: combat}")
    assert game.choose("lunge").roll(3, 4).holds("foe_stamina == 2 and luck == 6")
    assert game.choose("lunge").roll(3, 4).holds("stamina == 2 and luck == 5")
    assert game.choose("strike").roll(6, 5).roll(1, 1).prompt.ending == "dead"


def test_a_gamebook_weapon_counts_and_each_blow_is_told():
    game = play("gamebook", "{set: {stamina: 9, weapon: 1, foe: King Orm, foe_stamina: 4}, call: combat}")
    assert list(game.options) == ["strike", "lunge"]
    assert game.choose("strike").roll(3, 3).roll(3, 3).narration.startswith("King Orm is wounded.\nKing Orm has")
    assert game.choose("strike").roll(1, 1).roll(3, 3).narration.startswith("King Orm wounds you.")
    assert game.choose("strike").roll(3, 3).roll(3, 3).narration == "King Orm is slain."


def test_a_gamebook_escape_costs_stamina_and_is_allowed_for_one_fight():
    fight = "{set: {stamina: 9, foe_stamina: 4, can_escape: true}, call: combat}"
    game = play("gamebook", f"{fight}, {{text: '{{escaped: Away.}}'}}, {{call: combat}}").choose("escape")
    assert game.narration.startswith("Away.")
    assert game.holds("stamina == 7 and not escaped")
    assert "escape" not in game.options


@pytest.mark.parametrize("stat", ["nerve", "wits", "charm"])
def test_2d6_has_three_bands_and_a_miss_helps_the_next_roll(stat):
    game = play("2d6", f"{{set: {{{stat}: 1}}, repeat: {{call: roll_{stat}}}}}")
    assert game.roll(2, 3).holds("missed and grit == 1")
    assert game.roll(2, 3).holds("at_a_cost and grit == 0")
    assert game.roll(4, 4).holds("at_a_cost")
    assert game.roll(4, 5).holds("succeeded")


@pytest.mark.parametrize(
    ("edge", "bonus", "difficulty", "odds"),
    [
        ("none", 2, 13, Fraction(1, 2)),
        ("advantage", 2, 13, Fraction(3, 4)),
        ("disadvantage", 2, 13, Fraction(1, 4)),
        ("none", 0, 30, Fraction(1, 20)),
        ("none", 10, 2, Fraction(19, 20)),
    ],
)
def test_a_d20_check_has_its_odds(edge, bonus, difficulty, odds):
    setting = f"{{edge: {edge}, bonus: {bonus}, difficulty: {difficulty}}}"
    game = play("d20", f"{{choices: {{go: {{label: Go, set: {setting}, call: check}}}}}}")
    assert previews(game.game)["go"].odds == odds


def test_a_d20_fight_doubles_the_dice_on_a_20_and_shares_a_wild_advantage():
    game = play("d20", "{set: {strength: 14, foe_armour: 11, foe_attack: 3, foe_hp: 30}, call: fight}")
    assert game.choose("all_out").roll(2, 20).roll(8, 7).holds("foe_hp == 13")
    assert game.roll(1, 10).roll(5).holds("hp == 7 and edge == 'none'")
    assert game.choose("attack").roll(8).roll(9).holds("foe_hp == 13 and hp == 7")
    assert game.choose("attack").roll(9).roll(1).holds("foe_hp == 10")
    assert game.roll(20).roll(3, 4).prompt.ending == "fallen"


@pytest.mark.parametrize("choice", ["attack", "all_out"])
def test_a_d20_miss_is_not_blamed_for_the_blow_that_comes_back_either_way(choice):
    game = play("d20", "{set: {foe_armour: 11, foe_attack: 3, foe_hp: 9}, call: fight}")
    assert previews(game.game)[choice].stakes.text == "If it fails: You miss."


def test_d20_scores_drop_the_lowest_die_and_give_modifiers():
    game = play("d20", "{call: roll_scores}").roll(6, 1, 5, 4).roll(3, 3, 4, 3).roll(1, 2, 2, 3)
    assert game.holds("strength == 15 and dexterity == 10 and charisma == 7")
    assert game.narration == "Your modifiers are Strength +2, Dexterity +0 and Charisma −2."


@pytest.mark.parametrize(("before", "after"), [(2, 9), (11, 12)])
def test_d20_healing_stops_at_full(before, after):
    game = play("d20", f"{{set: {{hp: {before}}}, offer: [drink]}}")
    assert game.choose("drink").roll(2, 3).holds(f"hp == {after} and potions == 0")


def test_a_d20_foe_deals_its_own_dice():
    game = play("d20", "{set: {foe_armour: 11, foe_hp: 9, foe_dice: 3}, call: fight}")
    assert game.choose("attack").roll(2).roll(15).roll(1, 2, 4).holds("hp == 5")
