"""Effects with expressions, and what the player is told of them."""

import pytest

from lantern.machine.events import Achieved, ClockMoved, VariableChanged
from tests.kit import Play

HEAD = """
rules: none
vars:
  a: {start: 7, min: -20, max: 20}
  b: {start: 2, min: 1, max: 20}
  bold: {start: 45, min: 10, max: 100}
  seen: false
  coy: {start: open, options: [coy, open]}
  stance: {start: open, options: [coy, open]}
  name: {type: text, start: Wren}
  you: {type: pronouns}
  stamina: {start: 5, max: 24, name: Stamina, show: bar, out_of: a * 2}
clocks: {alarm: {size: 4}, doom: {size: 2, hidden: true, when_full: {text: doom}}}
achievements: {first: {name: First, description: Be first.}}
endings: {done: {}}
"""


def after(effects):
    return Play(f"{HEAD}scenes: {{s: {{{effects}, end: done}}}}")


def told(game, kind):
    return [event for event in game.events if isinstance(event, kind)]


@pytest.mark.parametrize(
    ("expression", "value"),
    [
        ("a / b", 3),
        ("-a / b", -4),
        ("-a % b", 1),
        ("1 + a * b", 15),
        ("(1 + a) * b", 16),
        ("a - b - 1", 4),
        ("a * 10 / 4", 17),
        ("a × b ÷ 3", 4),
        ("min(a + 4, 9)", 9),
        ("max(-a, b)", 2),
        ("a * a", 20),
        ("-a * a", -20),
    ],
)
def test_arithmetic_rounds_down_and_its_result_clamps(expression, value):
    assert after(f'set: {{a: "{expression}"}}').values["a"] == value


@pytest.mark.parametrize(("effect", "values"), [("set: {a: b, b: a}", (2, 7)), ("add: {a: b, b: a}", (9, 9))])
def test_all_of_one_effect_reads_the_values_from_before_it(effect, values):
    game = after(effect)
    assert (game.values["a"], game.values["b"]) == values


def test_add_comes_after_set_and_tick_after_add():
    game = after("tick: {alarm: b}, add: {b: a}, set: {a: 1}")
    assert (game.values["b"], game.values["alarm"]) == (3, 3)


@pytest.mark.parametrize(("share", "value"), [("25%", 58), ("-25%", 37), ("100%", 100), ("-100%", 10), ("1%", 45)])
def test_a_percentage_goes_that_share_of_the_way_rounded_towards_zero(share, value):
    assert after(f"add: {{bold: {share}}}").values["bold"] == value


@pytest.mark.parametrize(
    ("name", "written", "value"),
    [
        ("seen", "a > b", True),
        ("stance", "coy", "coy"),
        ("you", "she", "she"),
        ("name", '"{name} the {a}th"', "Wren the 7th"),
        ("name", "a", "a"),
        ("alarm", "a", 4),
    ],
)
def test_set_takes_what_suits_the_variable(name, written, value):
    assert after(f"set: {{{name}: {written}}}").values[name] == value


def test_text_that_grows_is_cut_at_its_limit():
    game = after('repeat: {while: a < 20, add: {a: 1}, set: {name: "{name}{name}"}}')
    assert game.values["name"] == "Wren" * 250


def test_credits_take_an_expression():
    assert after("credits: a * 100").state.credits == 700


def test_a_shown_variable_is_announced_once_for_a_block():
    game = after("set: {stamina: 20, a: 10}, add: {stamina: -3}")
    assert told(game, VariableChanged) == [VariableChanged("stamina", "Stamina", 5, 17, 20, initial=True)]
    assert told(after("set: {stamina: 6}, add: {stamina: -1}"), VariableChanged) == []


def test_a_hidden_clock_runs_without_a_word():
    game = after("tick: {doom: b}")
    assert (told(game, ClockMoved), game.narration) == ([], "doom")


def test_an_achievement_is_earned_once():
    game = after("achieve: [first], steps: [{achieve: first}]")
    assert (told(game, Achieved), game.state.achieved) == ([Achieved("first", "First", "Be first.")], ("first",))
