import pytest

from lantern.machine.inspecting import board
from lantern.machine.prompts import Roll
from tests.kit import Play, codes
from tests.rules.star_heist.tables import bandit, fight_with, play, roll_of, story

MISS = (1, 2)


def duel(foes="guard", more="", who="deacon", **choices):
    return play(who, go=fight_with(foes, more), **choices)


def rows(game):
    return {row.cells[0]: row.cells[1:] for row in board(game.game).rows}


def told(game):
    """Each line as far as its dice."""
    return [line.partition(":  ")[0] for line in game.text.splitlines()]


def test_the_player_sets_the_order_and_the_sides_take_turns():
    game = duel("guard, boss", who="magpie deacon biscuit").choose("go")
    assert list(game.options) == ["keep_order", "next:magpie", "next:deacon", "next:biscuit"]
    assert list(game.choose("next:biscuit").options) == ["keep_order", "next:guard", "next:boss"]
    game.choose("next:boss", "next:deacon")
    assert list(rows(game)) == ["Biscuit", "Boss", "Deacon", "Guard", "Magpie"]
    assert game.prompt.title.startswith("Biscuit's turn")


def test_in_an_ambush_a_foe_goes_first():
    assert duel(more="ambush: true").choose("go").prompt.roller == "Guard"


def test_enemies_have_four_health_or_one_if_unprepared_and_twins_are_numbered():
    health = {name: cells[0] for name, cells in rows(duel("guard, cook, guard").choose("go")).items()}
    assert health == {"Deacon": "10", "Guard": "4", "Cook": "1", "Guard 2": "4"}


@pytest.mark.parametrize(
    ("faces", "damage"), [((2, 3), 0), ((3, 3), 1), ((4, 4), 1), ((4, 5), 3), ((5, 6), 3), ((6, 6), 4)]
)
def test_a_basic_weapon(faces, damage):
    game = duel("boss").choose("go", "attack:boss").roll(*faces)
    assert rows(game)["Boss"][0] == str(9 - damage)


@pytest.mark.parametrize(("faces", "damage"), [((3, 3), 4), ((4, 5), 7), ((6, 6), 8), ((2, 3), 0)])
def test_a_better_weapon_and_a_boon_add_damage(faces, damage):
    game = duel("boss", kit="arm: {name: cannon, damage: 5, minor_damage: 2}, gain: deadly")
    assert rows(game.choose("kit", "go", "attack:boss").roll(*faces))["Boss"][0] == str(9 - damage)


def test_the_weapon_adds_no_die_and_the_fight_can_forbid_a_skill():
    assert duel(who="biscuit").choose("go", "attack:guard").prompt.count == 4
    assert duel(more="skill: shootin", who="biscuit").choose("go", "attack:guard").prompt.count == 2


@pytest.mark.parametrize(("faces", "health"), [((1, 1), 10), ((2, 3), 10), ((3, 3), 9), ((6, 6), 9)])
def test_enemies_hit_on_six_for_one_and_suffer_nothing_on_a_miss(faces, health):
    game = duel(more="ambush: true").choose("go").roll(*faces)
    assert (bandit(game, "deacon")["health"], rows(game)["Guard"]) == (health, ("4", "1", ""))


def test_a_miss_draws_fire_with_an_extra_die_until_the_next_turn():
    game = duel("guard, guard", who="magpie deacon").choose("go", "keep_order", "attack:guard.2").roll(*MISS)
    assert (game.prompt.count, game.prompt.label) == (3, "Shootin' against Magpie")
    game.roll(1, 1, 1).choose("attack:guard.2").roll(3, 3)
    assert game.prompt.label == "Shootin' against Magpie"
    game.roll(1, 1, 1).choose("attack:guard.2").roll(3, 3)
    assert game.prompt.count == 2


def test_an_enemy_goes_for_its_last_attacker_or_else_the_healthiest():
    game = duel("guard, guard", who="magpie deacon", ouch="health: -1").choose("ouch", "go", "keep_order")
    assert game.choose("attack:guard.2").roll(3, 3).prompt.label.endswith("Deacon")
    assert game.roll(*MISS).choose("attack:guard").roll(3, 3).prompt.label.endswith("Magpie")


def test_a_major_consequence_breaks_gear_and_costs_the_next_turn():
    game = duel(who="tuesday").choose("go", "attack:guard").roll(1, 1, 1, 1)
    assert bandit(game, "tuesday")["broken_gear"] == ["Sighting monocle"]
    assert "Tuesday is Jammed" in game.roll(1, 1, 1).text
    assert (game.prompt.roller, game.prompt.count) == ("Guard", 2)
    assert game.roll(*MISS).choose("attack:guard").prompt.count == 3


def test_a_bandit_at_no_health_is_captured_and_takes_no_more_turns():
    game = duel("boss", who="magpie deacon", ouch="health: -5").choose("ouch", "go", "keep_order", "attack:boss")
    assert not game.roll(3, 3).roll(1, 1, 3, 3).holds("magpie.here")
    assert game.choose("attack:boss").roll(3, 3).prompt.label == "Bootin' against Deacon"


def test_the_heist_is_over_when_the_last_bandit_is_captured():
    game = duel("boss", "ambush: true", ouch="health: -5").choose("ouch", "go").roll(6, 6, 6, 6)
    assert game.prompt.ending == "crew_lost"


def test_winning_surrendering_and_running():
    assert duel().choose("go", "attack:guard").roll(6, 6).text.endswith("You won.")
    game = duel().choose("go")
    assert "fight:retreat" not in game.options
    assert game.choose("fight:surrender").text.endswith("You lost.")
    game = duel(more="fled: {label: Drop the loot, text: You ran.}").choose("go")
    assert game.options["fight:retreat"].detail == "Drop the loot"
    assert game.choose("fight:retreat").text.endswith("You ran.")


def test_a_latecomer_goes_last():
    game = duel(more="events: {help: {round: 2, foes_arrive: boss}}", who="magpie deacon").choose("go", "keep_order")
    game.choose("attack:guard").roll(3, 3).roll(*MISS).choose("attack:guard").roll(3, 3)
    assert list(rows(game)) == ["Magpie", "Guard", "Deacon", "Boss"]


def test_advice_runs_when_one_round_could_capture():
    game = duel("boss", "fled: {}", ouch="health: -5")
    assert game.choose("go").game.advice() == "attack:boss"
    assert game.choose("fight:retreat", "ouch", "go").game.advice() == "fight:retreat"


def test_an_action_takes_the_turn_and_shows_the_odds_of_its_test():
    action = f"actions: {{talk: {{label: Talk, once: true, {roll_of('tootin', 'who: actor')}}}}}"
    game = duel(more=action, who="magpie deacon").choose("go", "next:deacon")
    assert game.options["talk"].detail == "Tootin', 69% with no price"
    assert game.choose("talk").roll(5, 5, 1, 1).prompt.roller == "Guard"
    assert "talk" not in game.roll(*MISS).options


def test_events_bring_foes_in_and_take_them_out_and_the_facts_outlast_the_fight():
    events = (
        "events: {help: {foes_arrive: [boss, cook]}, "
        "panic: {round: 2, if: foe.cook.down, foes_flee: guard, foes_hit: {boss: 2}, foes_yield: boss}}"
    )
    game = duel(more=events).choose("go")
    assert "next:boss" in game.options
    game.choose("keep_order")
    assert list(rows(game)) == ["Deacon", "Guard", "Boss", "Cook"]
    game.choose("attack:cook").roll(3, 3).roll(*MISS).roll(1, 1, 1, 1)
    assert game.text.endswith("You won.")
    assert game.holds(
        "foe.guard.fled and foe.boss.hurt and foe.boss.captured and fight.round == 2 and fight.standing == 0"
    )


def test_fight_effects_do_nothing_outside_a_fight():
    game = duel(late="foes_arrive: boss, foes_flee: guard").choose("go", "fight:surrender", "late")
    assert game.holds("foe.guard.standing and not foe.boss.standing")


def test_a_fight_within_a_fight_hands_back_to_it():
    game = duel(more=f"actions: {{side: {{label: Side, {fight_with('cook')}}}}}").choose("go", "side", "attack:cook")
    assert game.roll(3, 3).prompt.roller == "Guard"


def test_an_action_may_be_called_what_a_standing_option_is():
    game = Play(story(go=fight_with("guard", "actions: {surrender: {label: Pretend to}}")), ["magpie"]).choose("go")
    assert list(game.options)[-2:] == ["surrender", "fight:surrender"]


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


@pytest.mark.once
def test_an_unprepared_foe_has_no_health_of_its_own():
    text = story(go=fight_with("cook")).replace("unprepared: true", "unprepared: true, health: 3")
    assert "conflicting-keys" in codes(text)


def test_every_step_of_a_fight_is_told():
    game = play("tuesday", hurt="health: -9", go=fight_with("guard")).choose("hurt")
    assert game.events[-1].message().text == "Tuesday loses 9 Health (1 left)."
    assert told(game.choose("go")) == ["Turn order: Tuesday, Guard.", "Round 1."]
    assert told(game.choose("attack:guard").roll(1, 1, 3, 3)) == ["Tuesday attacks Guard", "Guard has 3 Health left."]
    assert told(game.roll(*MISS)) == ["Guard attacks Tuesday", "Round 2."]
    assert told(game.choose("attack:guard").roll(1, 1, 1, 1))[1:] == ["Tuesday's gear breaks: Sighting monocle."]
    assert told(game.roll(6, 6, 6))[1:3] == ["Tuesday loses 1 Health (0 left).", "Tuesday is captured."]


def test_a_bandit_on_their_last_health_keeps_it_and_still_has_a_turn():
    game = play("deacon", hurt="health: -9", ask=roll_of("shootin"), go=fight_with("guard"))
    assert bandit(game.choose("hurt", "ask").roll(*MISS), "deacon")["health"] == 1
    assert game.choose("go").prompt.about == "turn"


def test_a_fight_that_the_story_leaves_is_over():
    actions = "actions: {run: {label: Run, goto: hub}}"
    game = play("deacon", go=fight_with("guard", actions), call="foes_arrive: cook").choose("go", "run", "call")
    assert not game.holds("foe.cook.standing")


@pytest.mark.parametrize(
    ("way_out", "line"), [("fight:retreat", "You break off and get away."), ("fight:surrender", "You surrender.")]
)
def test_giving_up_is_told(way_out, line):
    assert line in play("deacon", go=fight_with("guard", "fled: {}")).choose("go", way_out).text


@pytest.mark.parametrize(("edge", "dice"), [("shootin", [1, 0, 1]), ("crowds", [1, 1, 1])])
def test_an_item_for_a_skill_serves_one_bandit_a_round_and_one_for_a_situation_serves_all(edge, dice):
    def attacks(give):
        text = story(go=give + fight_with("boss", "skill: shootin, situation: crowds"))
        game = Play(text.replace("edge: [locks]", f"edge: [{edge}]"), ["magpie", "deacon"]).choose("go", "keep_order")
        for _ in range(3):
            if isinstance(game.prompt, Roll):
                game.roll(*[1] * game.prompt.count)
            yield game.choose("attack:boss").prompt.count
            game.roll(*[3] * game.prompt.count)

    assert [armed - bare for armed, bare in zip(attacks("give: skeleton_key, "), attacks(""), strict=True)] == dice
