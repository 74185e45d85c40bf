"""What the ending says that the player's choices led to."""

import pytest

from lantern.machine.prompts import Choose, Typed
from lantern.session.saves.root import Saves
from lantern.session.session import Session
from lantern.session.setup import Setup
from lantern.ui.consequences import consequences
from tests.kit import adventure

HEAD = """
rules: none
vars:
  bold: {start: 50, max: 100, opposite: Meek, show: bar}
  day: {max: 9, show: bar}
  hp: {start: 5, max: 30, name: HP, show: bar}
  forward: {max: 1, show: bar}
  hero: {type: text, show: sheet}
items: {sword: {name: Sword}}
achievements: {brave: {name: Brave, description: Dare.}}
endings: {out: {title: Out}}
"""
GO = "go: {label: Go, end: out}"


def recalled(story, *answers):
    """Without the last entry, which is the ending's. An answer in capitals is typed."""
    session = Session.new(adventure(HEAD + story), Setup(seed=1))
    for answer in answers:
        session.answer(Typed(answer) if answer.isupper() else Choose(answer))
    *entries, last = (f"{label}: {' '.join(results)}" for label, results in consequences(session, "out"))
    assert last.endswith("Ending: Out.")
    return entries


def test_a_choice_made_twice_is_listed_once_with_its_total():
    story = f"scenes: {{a: {{choices: {{sell: {{label: Sell, credits: 5}}, {GO}}}}}}}"
    assert recalled(story, "sell", "sell", "go") == ["Sell (2 times): Received 10 coins."]


def test_achievements_and_pairs_come_before_money():
    sales = {f"s{n}": f"{{label: Sale {n}, credits: 1}}" for n in range(9)}
    choices = {"shy": "{label: Shy, add: {bold: -10}}", "dare": "{label: Dare, achieve: brave}", **sales}
    story = f"scenes: {{a: {{choices: {{{', '.join(map(': '.join, choices.items()))}, {GO}}}}}}}"
    assert recalled(story, *choices, "go") == [
        "Shy: Meek up 10.",
        "Dare: Achievement: Brave.",
        *(f"Sale {n}: Received 1 coin." for n in range(4, 9)),
    ]


@pytest.mark.parametrize(
    "scenes",
    [
        "a: {choices: {drink: {label: Drink, add: {hp: 10}}}, goto: b}, b: {add: {hp: -3}, credits: 5, goto: z}",
        "a: {steps: [choices: {drink: {label: Drink, add: {hp: 10}}}, {add: {hp: -3}, credits: 5}], goto: z}",
        "a: {steps: [call: turn, add: {hp: -3}], goto: z}",
        "a: {steps: [draw: {deck: bag, hand: 2}, add: {day: 1}], goto: z}",
        "a: {choices: {drink: {label: Drink, add: {hp: 10}, goto: b}, wait: {label: Wait, goto: b}}}, "
        "b: {add: {day: 1}, give: sword, goto: z}",
    ],
)
def test_what_would_have_followed_any_choice_is_not_credited(scenes):
    story = f"""
routines: {{turn: {{choices: {{drink: {{label: Drink, steps: [{{add: {{hp: 10}}, return: true}}]}}}}}}}}
decks: {{bag: {{cards: {{drink: {{label: Drink, add: {{hp: 10}}}}}}}}}}
scenes: {{{scenes}, z: {{choices: {{{GO}}}}}}}
"""
    assert recalled(story, "drink", "go") == ["Drink: HP up 10."]


def test_a_choice_is_credited_with_the_scenes_that_only_it_leads_to():
    story = f"""
scenes:
  fork: {{choices: {{west: {{label: West, goto: pit}}, {GO}}}}}
  pit: {{branch: [{{if: day == 0, goto: fall}}], goto: slab}}
  fall: {{add: {{hp: -4}}, goto: slab}}
  slab: {{give: sword, goto: fork}}
"""
    assert recalled(story, "west", "go") == ["West: HP down 4. Gained: Sword."]


def test_a_choice_within_a_choice_keeps_its_own_share():
    story = f"""
scenes:
  a:
    choices:
      fight:
        label: Fight
        steps: [add: {{hp: -1}}, choices: {{drink: {{label: Drink, add: {{hp: 10}}}}}}, add: {{hp: -2}}]
      {GO}
"""
    assert recalled(story, "fight", "drink", "go") == ["Fight: HP down 3.", "Drink: HP up 10."]


def test_a_stat_that_only_went_back_and_forth_is_left_out():
    choices = "aim: {label: Aim, set: {forward: 1}}, fire: {label: Fire, set: {forward: 0}, credits: 2}"
    story = f"scenes: {{a: {{choices: {{{choices}, {GO}}}}}}}"
    assert recalled(story, "aim", "fire", "go") == ["Fire: Received 2 coins."]


def test_a_typed_answer_is_a_choice_too():
    story = f"""
scenes:
  a:
    steps:
      - ask: {{label: Name?, into: hero}}
      - ask: {{label: Word?, answers: {{fish: {{accepts: [cod], give: sword}}}}}}
      - credits: 3
      - choices: {{{GO}}}
"""
    assert recalled(story, "AL", "COD", "go") == ['Word? "COD": Gained: Sword.']


def test_no_amount_is_given_that_an_edit_has_put_in_doubt(tmp_path):
    story = HEAD + f"scenes: {{a: {{choices: {{loot: {{label: Loot, credits: 5, give: sword}}, {GO}}}}}}}"
    before, after = adventure(story), adventure(story.replace("credits: 5", "credits: 7"))
    slot = Saves.at(str(tmp_path)).folder_for(before, None).slot("auto")
    session = Session.new(before, Setup(seed=1))
    session.keep_in(slot)
    session.answer(Choose("loot"))
    session = Session.resume(after, slot)
    session.answer(Choose("go"))
    assert consequences(session, "out") == [("Loot", ["Gained: Sword."]), ("Go", ["Ending: Out."])]


def test_a_long_game_keeps_to_its_turning_points():
    notes = {f"n{n}": f"{{label: Vow {n}, note: Vowed {n}.}}" for n in range(10)}
    choices = {"first": "{label: First, note: Began., credits: 9}", "buy": "{label: Buy, give: sword}", **notes}
    story = f"scenes: {{a: {{choices: {{{', '.join(map(': '.join, choices.items()))}, wait: {{label: Wait}}, {GO}}}}}}}"
    vows, waits = [f"Vow {n}: Vowed {n}." for n in range(10)], ["wait"] * 50
    assert recalled(story, "first", "buy", "n0", "go") == ["First: Began.", "Buy: Gained: Sword.", vows[0]]
    assert recalled(story, "first", "buy", "n0", *waits, "go") == ["First: Began.", vows[0]]
    assert recalled(story, *choices, *waits, "go") == ["First: Began.", *vows[2:]]
