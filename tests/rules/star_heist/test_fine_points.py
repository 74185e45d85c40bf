"""What bears on a roll, what the prover is told, and how a careful crew plays."""

import pytest

from lantern.machine.events import RuleEvent
from lantern.machine.prompts import Choose, TextPrompt, Typed
from lantern.rules.kit.ways_out import GaveUp
from lantern.rules.star_heist.events import HealthChanged
from lantern.rules.star_heist.facts import BOONS, GEAR, HEALTH
from tests.kit import Play, adventure, codes
from tests.rules.star_heist.tables import bandit, fight_with, play, roll_of, story

MISS = (1, 2)


def outline(step):
    return adventure(story(go=step)).procedure_at("scenes.hub:go").outline()


def test_boons_consequences_and_items_bear_only_on_their_own_rolls():
    game = play("deacon", kit="give: skeleton_key, gain: keen, suffer: lame", go=roll_of("shootin"))
    assert game.choose("kit", "go").prompt.count == 2
    assert game.roll(4, 5).narration == "It works."


def test_an_item_with_no_edge_is_no_gear():
    text = story(kit="give: pebble", go=roll_of("shootin")).replace("items:", "items:\n  pebble: {name: Pebble}")
    assert Play(text, ["deacon"]).choose("kit", "go").prompt.count == 2


def test_being_on_a_roll_is_one_more_die():
    assert play("deacon", go=roll_of("shootin")).choose("go").roll(6, 6).choose("go").prompt.count == 3


def test_each_consequence_is_a_fact_of_its_own_and_only_those_that_end_are_told_of():
    game = play("deacon", kit="suffer: [shaky, lame]").choose("kit")
    assert game.holds("deacon.consequence.shaky and deacon.consequence.lame")
    assert not game.holds("deacon.consequence.wanted")
    assert "Shaky" in game.choose("onward").text and "Lame" not in game.text


@pytest.mark.parametrize("effect", ["gain: hoard", "suffer: lame"])
def test_what_lasts_for_a_game_is_not_carried_to_the_next(effect):
    game = play("deacon", kit=effect).choose("kit")
    rules = game.adventure.rules
    assert game.state.crew.member("deacon").kept_sheet == rules.roster["deacon"]


def test_recover_false_does_nothing():
    assert bandit(play("deacon", hurt="health: -2", no="recover: false").choose("hurt", "no"), "deacon")["health"] == 8


def test_an_event_waits_for_its_condition():
    events = "events: {help: {if: fight.round == 2, foes_arrive: cook}}"
    game = play("deacon", go=fight_with("guard", events)).choose("go")
    assert not game.holds("foe.cook.standing")
    assert game.choose("attack:guard").roll(3, 3).roll(*MISS).holds("foe.cook.standing and not foe.cook.hurt")
    assert "Cook" in game.text


def test_a_fact_about_foes_alike_holds_if_it_holds_for_one():
    game = play("deacon", go=fight_with("guard, guard, boss")).choose("go", "keep_order", "attack:guard").roll(6, 6)
    assert game.holds("foe.guard.down and foe.guard.standing and not foe.boss.down")


def test_the_chance_to_finish_a_foe_counts_the_hits_that_are_enough():
    options = play("deacon", go=fight_with("cook, guard, boss")).choose("go", "keep_order").options
    assert [options[f"attack:{foe}"].detail.partition("; ")[2] for foe in ("cook", "guard", "boss")] == [
        "72% to finish",
        "3% to finish",
        "needs more than one hit",
    ]


def test_only_an_action_that_its_taker_rolls_for_shows_odds():
    blocks = {"wave": "text: Hi", "ask": roll_of("tootin"), "bluff": roll_of("tootin", "who: actor")}
    actions = ", ".join(f"{id_}: {{label: Do, {block}}}" for id_, block in blocks.items())
    options = play("deacon", go=fight_with("guard", f"actions: {{{actions}}}")).choose("go").options
    assert [options[id_].odds is not None for id_ in blocks] == [False, False, True]


@pytest.mark.parametrize(
    ("health", "way_out", "advice", "routine"),
    [
        (4, "fled: {}", "fight:retreat", True),
        (3, "", "attack:boss", False),
        (6, "fled: {}", "attack:boss", True),
    ],
)
def test_a_careful_bandit_runs_from_what_could_take_their_last_health(health, way_out, advice, routine):
    game = play("deacon", hurt=f"health: {health - 10}", go=fight_with("boss", way_out)).choose("hurt", "go")
    assert (game.game.advice(), game.prompt.routine) == (advice, routine)


def test_a_careful_crew_sends_the_best_and_pays_the_price():
    game = play("magpie deacon", go=roll_of("tootin")).choose("go")
    assert game.game.advice() == "deacon"
    assert game.choose("deacon").roll(1, 1, 3, 4).game.advice() == "success"


def test_a_careful_newcomer_brings_what_the_crew_lacks():
    game = play("magpie new", go=roll_of("rootin", "situation: [locks, sneaking]"))
    while not game.game.at_story_menu:
        game.answer(Typed("") if isinstance(game.prompt, TextPrompt) else Choose(game.game.advice()))
    assert not any(game.holds(f"everyone.{fact}") for fact in ("skill.rootin", "gear.locks", "gear.sneaking"))


@pytest.mark.once
@pytest.mark.parametrize(
    ("blocks", "changes"),
    [
        ("", {GEAR, HEALTH, BOONS}),
        ("minor: {label: Ow}, boon: {text: Ha.}", {GEAR, HEALTH}),
        ("major: {text: Ow.}", {GEAR, HEALTH, BOONS}),
        ("minor: {label: Ow}, major: {text: Ow.}", {GEAR, BOONS}),
    ],
)
def test_a_test_changes_what_its_missing_blocks_leave_to_the_house(blocks, changes):
    found = outline(roll_of("rootin", blocks))
    assert (found.changes, found.sets_actor) == (changes, True)


@pytest.mark.once
def test_a_fight_can_capture_and_can_be_fled_only_if_the_author_says_so():
    fought, fled = outline(fight_with("guard")), outline(fight_with("guard", "fled: {}"))
    assert (fought.possible, fled.possible) == (("won", "lost"), ("won", "lost", "fled"))
    assert fought.lethal and fought.moves_actor


@pytest.mark.once
def test_an_unprepared_foe_has_no_health_of_its_own():
    text = story(go=fight_with("cook")).replace("unprepared: true", "unprepared: true, health: 3")
    assert "conflicting-keys" in codes(text)


def told(game):
    return [type(event).__name__ for event in game.events if isinstance(event, RuleEvent)]


def test_every_step_of_a_fight_is_told():
    game = play("tuesday", hurt="health: -9", go=fight_with("guard")).choose("hurt")
    assert game.events[-1] == HealthChanged("tuesday", "Tuesday", -9, 1)
    assert told(game.choose("go")) == ["OrderSet", "RoundBegan"]
    assert told(game.choose("attack:guard").roll(1, 1, 3, 3)) == ["Attacked", "FoeHurt"]
    assert told(game.roll(*MISS)) == ["FoeAttacked", "RoundBegan"]
    assert told(game.choose("attack:guard").roll(1, 1, 1, 1)) == ["Attacked", "GearBroke"]
    assert told(game.roll(6, 6, 6)) == ["FoeAttacked", "HealthChanged", "Captured"]


def test_whoever_tries_or_attacks_is_the_actor():
    game = play("magpie deacon", ask=roll_of("tootin"), go=fight_with("cook"))
    assert list(game.choose("ask").options) == ["deacon", "magpie"]
    assert game.choose("deacon").roll(1, 1, 4, 5).holds("actor == 'deacon'")
    assert game.choose("go", "keep_order", "attack:cook").roll(3, 3).holds("actor == 'magpie'")


def test_a_bandit_on_their_last_health_keeps_it_and_still_has_a_turn():
    game = play("deacon", hurt="health: -9", ask=roll_of("shootin"), go=fight_with("guard"))
    assert bandit(game.choose("hurt", "ask").roll(*MISS), "deacon")["health"] == 1
    assert game.choose("go").prompt.about == "turn"


def test_a_boon_is_a_fact_of_its_own():
    assert play("deacon", kit="gain: keen").choose("kit").holds("deacon.boon.keen and not deacon.boon.hoard")


def test_a_careful_bandit_keeps_the_order_and_goes_for_the_most_damage_for_the_least_health():
    game = play("deacon", go=fight_with("guard, boss")).choose("go")
    assert (game.game.advice(), game.choose("keep_order").game.advice()) == ("keep_order", "attack:boss")


def test_a_fight_that_the_story_leaves_is_over():
    actions = "actions: {run: {label: Run, goto: hub}}"
    game = play("deacon", go=fight_with("guard", actions), call="foes_arrive: cook").choose("go", "run", "call")
    assert not game.holds("foe.cook.standing")


@pytest.mark.parametrize(("way_out", "fled"), [("fight:retreat", True), ("fight:surrender", False)])
def test_giving_up_is_told(way_out, fled):
    assert GaveUp(fled) in play("deacon", go=fight_with("guard", "fled: {}")).choose("go", way_out).events


@pytest.mark.once
def test_a_hazard_can_capture_and_a_test_is_interrupted_only_by_the_blocks_that_it_has():
    assert outline("hazard: {damage: 3}").lethal
    assert len(outline(roll_of("rootin", "boon: {text: Ha.}")).interruptions) == 1
