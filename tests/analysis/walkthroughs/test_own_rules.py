"""Walkthroughs of stories with an author's own dice, decks, questions and achievements."""

from pathlib import Path
from random import Random

import pytest
import yaml

from lantern.analysis.walkthroughs.aiming import aimed
from lantern.analysis.walkthroughs.replaying import replayed
from lantern.analysis.walkthroughs.writing import exact_walkthrough, short_walkthrough, walkthrough_of
from lantern.machine.adventure import initial_state
from lantern.machine.events import Resolved
from lantern.machine.game import Game
from lantern.machine.prompts import Choose, Dealt, Dice, Roll, Typed
from lantern.session.session import Session
from lantern.session.setup import Setup
from tests.kit import adventure

FAIR = """
rules: none
crew: {ash: {name: Ash}, kit: {name: Kit, joins_later: true}}
vars: {hero: {type: text, start: Wren}, luck: {max: 30}, day: {max: 9}}
achievements: {bell: {name: Ring the Bell, description: Ring it.}}
decks:
  stalls:
    cards:
      pies: {label: Pies, text: Hot pies.}
      rings: {label: Rings, once: true, text: Brass rings.}
      geese: {label: Geese, weight: 99, text: Geese hiss.}
      ghost: {label: Ghost, if: day == 9}
  lone: {cards: {only: {text: The only one.}}}
scenes:
  fair:
    choices:
      sign: {label: Sign, ask: {label: Name?, into: hero}}
      stroll: {label: Stroll, draw: stalls}
      browse: {label: Browse, draw: {deck: stalls, hand: 2}}
      peek: {label: Peek, draw: lone}
      palm: {label: Palm, roll: {dice: D20 + D10, into: luck}}
      hammer: {label: Hammer, roll: {dice: 20D20, at_least: 399, success: {achieve: [bell]}, failure: {}}}
      lift: {label: Lift, roll: {dice: D6 + luck, at_least: 20, success: {}, failure: {}}}
      wheel: {label: Wheel, table: {dice: D100 + day, rows: {99-: {}, 100+: {join: [kit]}}}}
      riddle:
        label: Riddle
        ask: {label: What?, answers: {tide: {accepts: [the tide], text: Right.}}, otherwise: {text: Wrong.}}
      home: {label: Home, end: home}
endings: {home: {title: Home}}
"""


@pytest.mark.parametrize(
    "steps",
    [
        "{choose: sign, text: '*{Pat}*', vars: {hero: '*{Pat}*'}}",
        "{choose: sign, text: '', vars: {hero: Wren}}",
        "sign",
        "{choose: stroll, draw: rings, see: Brass rings}, {choose: stroll, draw: pies, not_see: Brass}",
        "{choose: stroll, draw: any}",
        "{choose: browse, draw: [rings, pies], offered: [pies, rings], not_offered: geese}, pies",
        "browse, {choose: rings, see: Brass rings}",
        "{choose: peek, draw: only}",
        "peek",
        "{choose: palm, dice: [20, 10], vars: {luck: 30}}",
        "{choose: palm, dice: 17}, {dice: 9, expect: luck == 26}",
        "{choose: palm, expect: luck == 2}",
        "{choose: hammer, outcome: success, achieved: bell}",
        "{choose: hammer, outcome: failure, not_achieved: bell}",
        "{choose: wheel, outcome: 100+, crew: [kit, ash]}",
        "{choose: wheel, outcome: 40, crew: ash}",
        "{choose: riddle, text: THE TIDE!, outcome: tide, see: Right}",
        "{choose: riddle, outcome: tide, see: Right}, {choose: riddle, outcome: otherwise, see: Wrong}",
    ],
)
def test_steps_that_fit(lantern, story, steps):
    status, out, _ = lantern("test", story(FAIR, way=f"steps: [{steps}, home]\nending: home"))
    assert status == 0, out


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        ("stroll, home", 'first give the `draw` from "stalls": pies, rings or geese'),
        ("{choose: stroll, draw: ghost}", "it is hidden by `if: day == 9`"),
        ("{choose: stroll, draw: rings}, {choose: stroll, draw: rings}", "it can be taken only once"),
        ("{choose: stroll, draw: pise}", 'did you mean "pies"?'),
        ("{choose: stroll, draw: only}", 'the deck "stalls" has no card "only"'),
        ("{choose: stroll, draw: [pies, geese]}", "this draw deals 1 card, not 2"),
        ("{choose: browse, draw: [pies, pies]}", "a hand cannot hold a card twice"),
        ("{choose: browse, draw: [pies, rings]}, geese", "it is not in the hand that was dealt"),
        ("browse, {draw: pies, choose: pies}", "`choose` takes effect before `draw`"),
        ("{choose: peek, draw: pies}", 'the deck "lone" could deal only only'),
        ("{draw: pies}", "nothing is being drawn"),
        ("{choose: palm, dice: [21, 1]}", "this roll needs one die, from 1 to 20"),
        ("{choose: palm, dice: [1, 11]}", "this roll needs one die, from 1 to 10"),
        ("{choose: lift, outcome: success}", "`D6 + luck` is from 1 to 6 here, and a success is at least 20"),
        ("riddle, home", "first give the `text` or the `outcome` of the ask at fair.riddle: tide or otherwise"),
        ("{choose: riddle, text: moon, outcome: tide}", 'the outcome was "otherwise", not "tide"'),
        ("{vars: {hero: Pat}}", 'hero is "Wren", not "Pat"'),
        ("{vars: {luck: lots}}", 'luck cannot be "lots"'),
        ("{expect: hero == 'Wren'}", "check it with `vars: {hero: ...}`"),
        ("{achieved: bell}", '"bell" has not been earned'),
        ("{not_achieved: Ring the Bell}", 'did you mean "bell"?'),
        ("{crew: [ash, kit]}", "the crew is ash, not ash and kit"),
    ],
)
def test_a_step_that_does_not_fit_says_why(lantern, story, steps, said):
    status, out, _ = lantern("test", story(FAIR, way=f"steps: [{steps}]"))
    assert status == 1
    assert said in " ".join(out.split())


ORACLES = """
rules: none
vars: {n: {max: 200}}
scenes:
  hut:
    choices:
      move:
        label: Move
        table: {dice: 2D6, rows: {6-: {label: Miss}, 7-9: {label: "Hit {n}"}, 10+: {label: Strong hit, text: Yes!}}}
      loot: {label: Loot, table: {dice: D100, rows: {01-90: {}, 91-99: {}, 00: {label: Crown, text: A crown.}}}}
      omen: {label: Omen, table: {dice: D66, rows: {11-33: {}, 34: {text: A heron.}, 35-66: {}}}}
      sum: {label: Sum, roll: {dice: D4 + D66 + D10, into: n}}
      swing: {label: Swing, roll: {dice: D1000, into: n, at_least: 5, success: {}, critical: 77, fumble: 1}}
      home: {label: Home, end: home}
endings: {home: {title: Home}}
"""


@pytest.mark.parametrize(
    "step",
    [
        "{choose: move, outcome: Strong hit, see: Yes!}",
        "{choose: move, outcome: hit 0}",
        "{choose: move, dice: [1, 2], outcome: miss}",
        "{choose: loot, outcome: 00, see: A crown}",
        "{choose: loot, outcome: Crown, see: A crown}",
        "{choose: loot, outcome: 01-90}",
        "{choose: loot, dice: 00, see: A crown}",
        "{choose: omen, dice: 34, see: A heron}",
        "{choose: omen, dice: [3, 4], see: A heron}",
        "{choose: sum, dice: [2, 34, 0], expect: n == 46}",
        "{choose: swing, outcome: critical, expect: n == 77}",
        "{choose: swing, dice: 1, outcome: fumble}",
        "{choose: swing, dice: 77, outcome: success}",
    ],
)
def test_dice_and_outcomes_may_be_given_as_the_story_writes_them(lantern, story, step):
    status, out, _ = lantern("test", story(ORACLES, way=f"steps: [{step}, home]\nending: home"))
    assert status == 0, out


@pytest.mark.parametrize(
    ("steps", "said"),
    [
        ("{choose: move, outcome: Strong hti}", 'did you mean "Strong hit"?'),
        ("{choose: move, dice: [1, 2], outcome: Strong hit}", 'the outcome was "6-" (Miss), not "Strong hit"'),
        ("{choose: omen, dice: 37}", "the game wants D66"),
        ("{choose: move, dice: [0, 4]}", "the game wants 2D6"),
        ("{choose: swing, dice: 78, outcome: critical}", 'the outcome was "success", not "critical"'),
        ("{repeat: [{choose: move, outcome: miss}]}", '"move" is still on offer after 1,000 rounds'),
        ("{repeat: [{choose: move, outcome: miss}, {see: Yes!}]}", "step 1, round 1: the text does not say"),
        ("{repeat: [dance]}", 'step 1, round 1: "dance" is not on offer'),
        ("{repeat: [{outcome: miss}]}", "a `repeat` must begin with a choice"),
        ("{repeat: [move, {repeat: [loot]}]}", "a `repeat` cannot hold another"),
    ],
)
def test_such_a_step_that_does_not_fit_says_why(lantern, story, steps, said):
    status, out, _ = lantern("test", story(ORACLES, way=f"steps: [{steps}]"))
    assert status == 1
    assert said in " ".join(out.split())


DUEL = """
rules: none
vars: {foe: {max: 99}, cut: {max: 9}, gold: {max: 9}}
routines:
  fight:
    repeat:
      while: foe > 0
      steps:
        - choices:
            attack:
              label: Attack
              roll: {dice: D20, at_least: 11, success: {steps: [roll: {dice: D4, into: cut}, add: {foe: -cut}]}}
        - branch: [{if: foe > 0, roll: {dice: D20, at_least: 11, success: {end: dead}}}]
scenes:
  pit:
    steps:
      - {set: {foe: HEALTH}, call: fight}
      - roll: {dice: D8, into: gold}
      - roll: {dice: D6, at_least: 4, success: {end: rich}}
    end: poor
endings: {dead: , rich: , poor: }
"""


@pytest.mark.parametrize("health", [1, 7, 60])
@pytest.mark.parametrize("damage", ["", "{dice: 3}, "])
def test_a_repeat_wins_a_fight_of_any_length_and_leaves_the_rolls_after_it(lantern, story, health, damage):
    rounds = f"{{repeat: [{{choose: attack, outcome: success}}, {damage}{{outcome: failure}}], expect: foe == 0}}"
    way = f"steps: [{rounds}, {{dice: 8, expect: gold == 8}}, {{outcome: success}}]\nending: rich"
    status, out, _ = lantern("test", story(DUEL.replace("HEALTH", str(health)), way=way))
    assert status == 0, out


def test_text_can_be_set_and_the_new_parts_are_counted(lantern, story):
    way = "set: {hero: a = b}\nsteps: [{vars: {hero: a = b}}, {choose: stroll, draw: pies}]"
    out = lantern("test", story(FAIR, way=way)).out
    assert "1 of 5 cards, 0 of 6 outcomes, 0 of 2 answers, 0 of 1 achievements." in out
    assert "achievement bell" in out


@pytest.mark.parametrize(
    "step",
    [
        "roll: {dice: 20D20kh5 - 3D6kl2, at_least: 98, success: {}, failure: {}}",
        "roll: {dice: D66 + D66, at_most: 22, success: {}, failure: {}}",
        "roll: {dice: 9D10>=8, against: 30D6>=2, success: {}, failure: {}, tie: {}}",
        "roll: {dice: D1000 + 3, against: D1000, success: {}, critical: {natural: 7, text: Oh.}, fumble: 1}",
        "table: {dice: 9D100 - D66, rows: {-57: {}, -56-888: {}, 889: {}}}",
    ],
)
def test_aimed_dice_give_any_outcome_at_the_first_throw(step):
    story = adventure(f"rules: none\nscenes:\n  here:\n    {step}\n    end: crew_lost")
    dice = story.blocks["scenes.here"].step
    for seed, wanted in enumerate(dice.outline().possible * 10):
        game, random = Game.opening(story, initial_state(story, story.party())), Random(seed).random
        while isinstance(game.prompt, Roll):
            game.answer(Dice(aimed(game, dice, game.stack[-1].progress.faces, wanted.__eq__, random)))
        assert [event.outcome for event in game.events if isinstance(event, Resolved)] == [wanted]


GAME = [
    *(Choose("sign"), Typed("no: #1 'Pat' \x1b[2J")),
    *(Choose("stroll"), Dealt(("rings",))),
    *(Choose("palm"), Dice((20,)), Dice((9,))),
    *(Choose("lift"), Dice((1,))),
    *(Choose("riddle"), Typed("The Tide")),
    Choose("home"),
]


@pytest.mark.parametrize("write", [exact_walkthrough, short_walkthrough])
def test_a_game_written_down_plays_again(lantern, story, write):
    text = write(adventure(FAIR), Setup(), GAME)
    steps = yaml.safe_load(text)["steps"]
    assert {"draw": "rings"} in steps
    assert {"choose": "palm", "dice": [20]} in steps
    assert ({"choose": "lift", "outcome": "success"} in steps) == (write is short_walkthrough)
    assert "\x1b" not in text
    assert lantern("test", story(FAIR, way=text)).status == 0


def test_a_recorded_game_holds_the_draws_that_the_player_never_saw(lantern, story):
    session = Session.new(adventure(FAIR), Setup(seed=1))
    for answer in (Choose("browse"), Choose("geese"), Choose("stroll"), Choose("sign"), Typed("1e3"), Choose("home")):
        session.answer(answer)
    text = walkthrough_of(session)
    assert text.count("draw:") == 2
    assert lantern("test", story(FAIR, way=text)).status == 0
    assert "Geese hiss." in lantern("play", "story", "--plain", "--replay", Path("story/walkthroughs/way.yaml")).out


def test_a_run_of_draws_is_replayed_in_one_pass(monkeypatch):
    story = adventure("""
        rules: none
        vars: {n: {max: 200}}
        decks: {d: {cards: {up: {add: {n: 1}}, stay: {}}}}
        scenes:
          here: {repeat: {while: n < 200, draw: d}, end: crew_lost}
    """)
    given, answer = [], Game.answer
    monkeypatch.setattr(Game, "answer", lambda game, it: given.append(it) or answer(game, it))
    draws = [Dealt(("up",))] * 200
    assert replayed(story, Setup(seed=1), draws).answers() == draws
    assert len(given) < 1000
