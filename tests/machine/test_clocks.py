from lantern.machine.prompts import Ended
from tests.kit import Play

STORY = """
crew: {kit: {name: Kit}}
clocks:
  first: {size: 1, when_full: %s}
  second: {size: 1, when_full: %s}
  full: {size: 1, start: 1, when_full: {text: never}}
scenes:
  a:
    choices:
      both: {label: Both, tick: {second: 1, first: 1, full: 1}, note: Noted, steps: [{text: step}]}
      reset: {label: Reset, tick: {first: -1}}
      put: {label: Put, set: {first: 1}}
  b: {text: b, end: done}
  c: {text: c, end: done}
endings: {done: }
"""


def play(first="{text: first}", second="{text: second}"):
    return Play(STORY.replace("scenes:", "start: a\nscenes:") % (first, second))


def test_when_full_runs_between_effects_and_step_in_the_order_declared():
    assert play().choose("both").narration == "first\nsecond\nstep"


def test_when_full_runs_each_time_the_clock_fills_and_only_then():
    game = play()
    assert game.choose("both", "both").narration == "step"
    assert game.choose("reset", "both").narration == "first\nstep"


def test_setting_a_clock_never_runs_when_full():
    game = play().choose("put")
    assert (game.narration, game.values["first"]) == ("", 1)


def test_the_first_exit_is_taken_after_the_last_clock():
    game = play("{text: first, goto: b}", "{choices: {x: {label: X, text: second, goto: c}}}").choose("both")
    assert (game.narration, game.state.scene, game.journal) == ("first", "a", ("Noted",))
    assert (game.choose("x").narration, game.prompt) == ("second\nb", Ended("done"))


def test_a_later_exit_is_taken_when_it_is_the_only_one():
    assert play(second="{goto: c}").choose("both").narration == "first\nc"
