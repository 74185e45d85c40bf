"""What `--at` says of the stats that it leaves unset."""

import pytest

STORY = """
rules: none
vars:
  skill: {max: 12, show: bar}
  stamina: {max: 24, show: bar, out_of: full}
  full: {max: 24}
  meals: {start: 2, max: 9, show: bar}
  forward: {max: 1, show: bar}
  scars: {max: 3, show: bar}
  purse: {max: 6}
routines:
  roll_up: {steps: [roll: {dice: 2D6, into: stamina}, set: {full: stamina}, roll: {dice: D6, into: purse}]}
scenes:
  cover: {call: roll_up, set: {meals: meals + 1}, goto: school}
  school:
    choices:
      fence: {label: Fence, set: {skill: 9}, goto: pit}
      read: {label: Read, roll: {dice: D6, at_least: 4, success: {set: {forward: 1}}}, goto: road}
  pit: {set: {scars: 1}, goto: road}
  road: {end: home}
endings: {home: }
"""


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ("--at road", "skill, stamina and full"),
        ("--at school", "stamina and full"),
        ("--at road --set stamina=9 --set full=9", "skill"),
        ("--at school --set stamina=9 --set full=9", ""),
        ("--at cover", ""),
        ("--set skill=3", ""),
    ],
)
@pytest.mark.parametrize("command", ["play --json", "simulate --runs 1"])
def test_it_names_the_stats_that_the_opening_would_have_set(lantern, story, command, options, named):
    status, _, err = lantern(*command.split(), story(STORY), *options.split())
    assert (status, err.partition("which sets ")[2].partition(".")[0]) == (0, named)
    assert ("--set" in err) == bool(named)


@pytest.mark.parametrize(("meals", "example"), [("meals + 1", "stamina=VALUE"), ("if(scars > 0, 1, 4)", "meals=4")])
def test_it_suggests_only_a_value_that_the_opening_plainly_gives(lantern, story, meals, example):
    written = STORY.replace(
        "call: roll_up, set: {meals: meals + 1}", f"steps: [set: {{meals: '{meals}'}}, call: roll_up]"
    )
    assert lantern("simulate", "--runs", 1, story(written), "--at", "school").err.endswith(f"say, --set {example}\n")
