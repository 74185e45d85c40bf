"""`repeat`, `return` and `reset`."""

import pytest

from lantern.machine.prompts import Ended, Stuck
from tests.kit import Play

HEAD = "rules: none\nvars: {n: {max: 3}}\nendings: {done: {}}\n"


def play(block, more=""):
    return Play(f"{HEAD}{more}\nscenes: {{a: {block}}}")


@pytest.mark.parametrize(("start", "text"), [(0, "0\n1\n2"), (3, "")])
def test_repeat_tests_before_each_round(start, text):
    game = play(f'{{set: {{n: {start}}}, repeat: {{while: n < 3, text: "{{n}}", add: {{n: 1}}}}, end: done}}')
    assert (game.narration, game.prompt) == (text, Ended("done"))


def test_with_no_while_only_an_exit_ends_it():
    game = play("{repeat: {text: again, choices: {stay: {label: Stay}, go: {label: Go, end: done}}}}")
    assert game.choose("stay", "stay").narration == "again"
    assert game.choose("go").prompt == Ended("done")


def test_a_loop_that_never_ends_or_asks_is_stopped():
    assert play("{repeat: {while: n < 3, text: again}, end: done}").prompt == Stuck("loop")


def test_return_leaves_only_its_own_routine():
    routines = """routines:
      inner: {repeat: {steps: [{text: in}, {return: true}, {text: never}]}}
      outer: {steps: [{call: inner}, {text: out}]}"""
    assert play("{steps: [{call: outer}, {text: back}], end: done}", routines).narration == "in\nout\nback"


def test_return_leaves_a_table_and_a_roll_that_it_is_written_in():
    inner = "{roll: {dice: D6, at_least: 1, success: {return: true}}}"
    routines = f"routines: {{r: {{steps: [{{table: {{rows: {{1-6: {inner}}}}}}}, {{text: never}}]}}}}"
    game = play("{steps: [{call: r}, {text: back}], end: done}", routines).roll(1).roll(1)
    assert (game.narration, game.state.stack) == ("back", ())


def test_set_beside_call_passes_an_argument():
    assert play("{set: {n: 2}, call: r, end: done}", 'routines: {r: {text: "{n}"}}').narration == "2"


@pytest.mark.parametrize(
    ("name", "back"), [("x", ["x"]), ("b.x", []), ("wave", ["wave"]), ("a.x, wave", ["x", "wave"])]
)
def test_reset_brings_back_the_nearest_choice_of_that_name(name, back):
    game = Play(f"""
        shared_choices: {{wave: {{label: Wave, once: true}}}}
        scenes:
          a: {{choices: {{rest: {{label: Rest, reset: [{name}]}}, x: {{label: X, once: true}}}}, offer: [wave]}}
          b: {{choices: {{x: {{label: X, once: true}}}}, end: crew_lost}}
        """)
    assert list(game.choose("x", "wave", "rest").options) == ["rest", *back]


def test_reset_reaches_a_choice_elsewhere():
    game = Play("""
        scenes:
          a: {choices: {x: {label: X, once: true, goto: b}, quit: {label: Quit, end: crew_lost}}}
          b: {reset: [a.x], goto: a}
        """)
    assert "x" in game.choose("x").options
