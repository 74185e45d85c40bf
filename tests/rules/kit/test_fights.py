"""What a fight has in common under every rule system that has one."""

import pytest

from lantern.machine.inspecting import board
from tests.kit import Play

STORY = """
rules: {rules}
pregens: [{crew}]
foes: {{guard: {{name: Guard{guard}}}, cook: {{name: Cook{guard}}}}}
scenes:
  dock:
    choices:
      go: {{label: Go, fight: {{foes: [guard, guard], actions: {{{action}}}, won: {{}}, lost: {{}}}}}}
      cook: {{label: Cook, foes_arrive: cook}}
      stop: {{label: Stop, end: crew_lost}}
"""
CREWS = {"wanderstar": ("echo", "ace"), "space": ("tam", "bunty"), "star_heist": ("magpie", "deacon")}

pytestmark = pytest.mark.parametrize("rules", CREWS)


def at_a_turn(play):
    while play.prompt.about != "turn":
        if play.prompt.about == "order":
            play.choose("keep_order")
        else:
            play.roll(*[2] * play.prompt.count)
    return play


def fighting(rules, action):
    guard = ", damage: 1D" if rules == "wanderstar" else ""
    text = STORY.format(rules=rules, crew=", ".join(CREWS[rules]), guard=guard, action=action)
    return at_a_turn(Play(text, CREWS[rules]).choose("go"))


def test_an_action_is_offered_to_whoever_has_the_turn(rules):
    play = fighting(rules, 'wave: {label: "{actor} waves", text: Hello.}')
    for who in CREWS[rules]:
        assert at_a_turn(play).options["wave"].label == f"{play.game.person(who).name} waves"
        play.choose("wave")


def test_a_fight_inside_a_fight_hands_back_to_it(rules):
    play = fighting(rules, "brawl: {label: Brawl, fight: {foes: [cook], won: {}, lost: {}}}")
    assert at_a_turn(play.choose("brawl")).holds("fight.standing == 1 and foe.cook.standing")
    assert play.choose("fight:surrender").holds("fight.standing == 2 and foe.guard.standing")


def test_a_fight_that_the_story_leaves_takes_no_more_foes(rules):
    play = fighting(rules, "run: {label: Run, goto: dock}").choose("run", "cook")
    assert not play.holds("foe.cook.standing")


TALKATIVE = """
rules: {rules}
pregens: [{crew}]
vars: {{dropped: false}}
foes:
  guard:
    name: Guard
    {toughness}
    says: {{attack: Have at you., hurt: "Ow, {{actor}}.", down: Thud., fled: Bye., captured: Mercy.}}
  cook: {{name: Cook}}
scenes:
  dock:
    fight:
      foes: [guard, cook]
      objective: [{{if: not dropped, text: The guard has the key.}}, "It is round {{fight.round}}."]
      actions:
        trip: {{label: Trip, set: {{dropped: true}}}}
        nick: {{label: Nick, foes_hit: {{guard: 1}}}}
        fell: {{label: Fell, foes_hit: {{guard: 9}}}}
        scare: {{label: Scare, foes_flee: guard}}
        talk: {{label: Talk, foes_yield: guard}}
        shoo: {{label: Shoo, foes_flee: cook}}
        leave: {{label: Leave, end: crew_lost}}
      won: {{end: crew_lost}}
      lost: {{end: crew_lost}}
"""
TOUGHNESS = {"wanderstar": "hits: 3\n    damage: 1D", "space": "hits: 3", "star_heist": "health: 3"}


def talkative(rules):
    text = TALKATIVE.format(rules=rules, crew=", ".join(CREWS[rules]), toughness=TOUGHNESS[rules])
    return at_a_turn(Play(text, CREWS[rules]))


def test_the_objective_follows_the_fight(rules):
    play = talkative(rules)
    assert board(play.game).objective == "The guard has the key. It is round 1."
    assert board(play.choose("trip").game).objective == "It is round 1."


@pytest.mark.parametrize(
    ("action", "words", "summary"),
    [
        ("fell", "Thud.", "Down: Guard. Fled: Cook."),
        ("scare", "Bye.", "Fled: Guard and Cook."),
        ("talk", "Mercy.", "Taken alive: Guard. Fled: Cook."),
    ],
)
def test_a_foe_has_last_words_and_its_fate_is_told(rules, action, words, summary):
    play = talkative(rules)
    assert words in play.choose(action).text.splitlines()
    assert f"The fight is over. {summary}" in at_a_turn(play).choose("shoo").text.splitlines()


@pytest.mark.parametrize("way_out", ["fight:surrender", "leave"])
def test_foes_who_are_left_standing_are_named(rules, way_out):
    assert "The fight is over. Still standing: Guard and Cook." in talkative(rules).choose(way_out).text


def test_a_foe_speaks_when_hurt_and_when_it_attacks(rules):
    play = talkative(rules)
    told = play.choose("nick").text
    assert f"Ow, {play.game.person(CREWS[rules][0]).name}." in told
    if play.prompt.about == "turn":
        told += play.choose("trip").text
    assert "Have at you." in told


def test_an_action_that_cannot_be_taken_goes_below_those_that_can(rules):
    play = fighting(rules, "locked: {label: Locked, needs: 'false', why: No.}, wave: {label: Wave}")
    order = list(play.options)
    assert order[0] == play.game.advice()
    assert order.index("wave") < order.index("locked") == len(order) - 2


def test_an_attacks_odds_are_named(rules):
    attacks = [it for it in fighting(rules, "").prompt.options if it.id.startswith("attack:") and it.enabled]
    assert {option.odds_of for option in attacks} == {"hit"}
