from fractions import Fraction
from itertools import product

import pytest

from lantern.machine.inspecting import previews
from tests.kit import Play, adventure
from tests.rules.wanderer.lives import scene

CREW = """
  ada: {careers: [{career: soldier}], skills: {blade: 2, bow: 0}, gear: sword, characteristics: {strength: 9}}
  bo: {name: Bo, careers: [{career: rogue}], skills: {bow: 1, magic: 0}, characteristics: {strength: 5}}
"""


def story(keys):
    return f"""rules: wanderer
crew: {CREW}
scenes:
  here:
    choices:
      go: {{label: Go, test: {{{keys}, success: {{end: won}}, failure: {{end: lost}}}}}}
endings: {{won: {{title: Won, text: Won.}}, lost: {{title: Lost, text: Lost.}}}}
"""


@pytest.mark.parametrize(
    ("keys", "who", "bonus", "detail"),
    [
        ("skill: bow", "ada", 0, "Bow +0"),
        ("skill: bow", "bo", 1, "Bow +1"),
        ("skill: lore", "ada", -2, "Unskilled −2"),
        ("skill: [bow, blade]", "ada", 3, "Blade +2, A good sword +1"),
        ("skill: bow, characteristic: strength", "ada", 1, "Bow +0, Strength +1"),
        ("skill: bow, characteristic: strength", "bo", 0, "Bow +1, Strength −1"),
        ("skill: bow, characteristic: education", "bo", 1, "Bow +1"),
        ("skill: bow, modifiers: {Wind: {add: -2}, Luck: {add: 3, if: credits > 0}}", "bo", -1, "Bow +1, Wind −2"),
    ],
)
def test_two_dice_plus_level_against_8(keys, who, bonus, detail):
    play = Play(story(keys)).choose("go")
    option, rolling, wins = play.options[who], play.choose(who).state, 0
    for faces in product(range(1, 7), repeat=2):
        play.state = rolling
        won = play.roll(*faces).prompt.ending == "won"
        assert won == (sum(faces) + bonus >= 8)
        wins += won
    assert (option.odds, option.detail, play.state.actor) == (Fraction(wins, 36), detail, who)


def test_the_preview_is_the_best_attempt():
    play = Play(story("skill: [bow, blade]"))
    shown = previews(play.game).get("go")
    assert (shown.label, shown.odds) == ("Blade", Fraction(5, 6))


def test_magic_cannot_be_tried_unskilled():
    assert Play(story("skill: magic")).choose("go").prompt.roller == "Bo"
    alone = Play(story("skill: magic"), ["ada"]).choose("go")
    assert alone.prompt.ending == "lost"
    assert "Nobody here can attempt Magic." in alone.text


def test_it_fails_when_nobody_named_is_here():
    assert Play(story("skill: bow, who: bo"), ["ada"]).choose("go").prompt.ending == "lost"


@pytest.mark.parametrize(
    ("keys", "possible", "certain"),
    [
        ("skill: lore", ("success", "failure"), ("success", "failure")),
        ("skill: blade", ("success", "failure"), ("success",)),
        ("skill: magic", ("success", "failure"), ("failure",)),
        ("skill: lore, modifiers: {A: {add: -3, if: credits > 0}}", ("success", "failure"), ("failure",)),
        ("skill: lore, modifiers: {A: {add: 4}, B: {add: 4}}", ("success",), ("success",)),
        ("skill: lore, modifiers: {A: {add: -4}, B: {add: -4}, C: {add: -2}}", ("failure",), ("failure",)),
    ],
)
def test_the_outline_promises_only_what_every_sheet_can_reach(keys, possible, certain):
    outline = adventure(story(keys)).procedure_at("scenes.here:go").outline()
    assert (outline.possible, outline.certain) == (possible, certain)


def test_a_throw_that_nobody_can_try_has_no_chance():
    play = Play(scene("{choices: {go: {label: Go, test: {skill: magic, success: {}, failure: {}}}}}"))
    assert previews(play.game).get("go").odds == 0
