"""What a fight has in common under every rule system that has one."""

import pytest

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
