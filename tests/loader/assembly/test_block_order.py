"""A block that runs in another order than it is written is reported, where that changes what happens."""

import re

import pytest

from lantern.loader.portable import from_json
from tests.kit import Play, codes, load_text

HEAD = """rules: none
vars: {n: {max: 20}, m: {max: 20}, k: {max: 20}, flag: false, name: {type: text}, title: {type: text}}
conditions: {high: n > 3, double: n * 2}
clocks: {tide: {size: 3}}
items: {key: {}}
routines:
  throw: {roll: {dice: D6 + m, into: n}}
  outer: {call: throw}
"""
ROLL = "roll: {dice: D6, into: n}"


def story(keys):
    return f"{HEAD}scenes:\n  a: {{{keys}, end: crew_lost}}"


@pytest.mark.parametrize(
    "keys",
    [
        f"{ROLL}, add: {{m: -n}}",
        f"{ROLL}, add: {{n: 1}}",
        f"{ROLL}, credits: n * 10",
        f"{ROLL}, credits: double",
        f"{ROLL}, set: {{flag: high}}",
        f"{ROLL}, tick: {{tide: n}}",
        f"{ROLL}, note: 'It was {{n}}.'",
        f"{ROLL}, text: 'It is {{flag: {{n}}}}.'",
        f"{ROLL}, text: [{{if: high, text: High.}}]",
        "ask: {label: Name, into: name}, text: 'Hello, {name}.'",
        "ask: {label: Name, into: name}, set: {title: 'Sir {name}'}",
    ],
)
def test_using_what_a_step_above_keeps_is_an_error(keys):
    loaded = load_text(story(keys))
    (diagnostic,) = loaded.diagnostics
    assert (diagnostic.code, loaded.adventure) == ("used-too-soon", None)
    assert f"steps:\n  - {keys.partition(':')[0]}: ..." in diagnostic.help


@pytest.mark.parametrize(
    ("upper", "lower"),
    [
        ("table: {dice: 2D6 + n, rows: {6-: , 7+: }}", "set: {n: 0}"),
        ("roll: {dice: (n)D6, into: m}", "add: {n: -1}"),
        ("roll: {dice: 2D6, at_most: n}", "add: {n: -1}"),
        ("roll: {dice: 2D6, at_least: tide}", "tick: {tide: 1}"),
        ("roll: {dice: 2D6, against: D6 + credits}", "credits: -1"),
        (ROLL, "set: {n: 0}"),
        ("roll: {dice: D6, at_least: 4, success: {set: {n: 2}}}", "credits: n"),
        ("branch: [{if: has.key, text: Click.}]", "take: key"),
        ("choices: {x: {label: X, if: not flag}}", "set: {flag: true}"),
        ("call: outer", "credits: n"),
        ("call: outer", "set: {m: 0}"),
        ("call: outer", "add: {m: -1}"),
        (f"steps: [{{{ROLL}}}]", "text: 'It is {n}.'"),
        ("add: {n: 1}", "text: 'You have {n}.'"),
        ("add: {n: 1}", "set: {m: n}"),
        ("add: {n: -m}", "set: {m: 0}"),
    ],
)
def test_a_clash_is_a_warning_that_either_remedy_ends(upper, lower):
    assert codes(story(f"{upper}, {lower}")) == ["out-of-order"]
    assert codes(story(f"{lower}, {upper}")) == []
    assert codes(story(f"steps: [{{{upper}}}, {{{lower}}}]")) == []


@pytest.mark.parametrize(
    "keys",
    [
        f"credits: n, {ROLL}",
        f"{ROLL}, add: {{m: 1}}, text: '{{k}}'",
        "call: throw, set: {m: 3}",
        "roll: {dice: D6, at_least: 4, success: {add: {n: 2}}}, add: {n: 1}",
    ],
)
def test_an_order_that_does_no_harm_is_left_alone(keys):
    assert codes(story(keys)) == []


def test_a_hub_is_not_told_to_use_steps():
    (diagnostic,) = load_text(HEAD + "scenes: {a: {choices: {x: {label: X, if: high}}, add: {n: 1}}}").diagnostics
    assert diagnostic.help.startswith("move it above `choices`")


def test_a_story_with_the_warning_still_travels_as_json():
    loaded = load_text(story("add: {n: 1}, set: {m: n}"))
    assert Play(from_json(loaded.to_json())).values["m"] == 0


@pytest.mark.parametrize(
    ("keys", "warns"),
    [
        ("set: {n: 16 + k, m: n}", True),
        ("set: {n: 16, m: double}", True),
        ("set: {name: Ada, title: 'Dame {name}'}", True),
        ("add: {n: 1, m: n}", True),
        ("set: {n: m, m: n, k: n}", True),
        ("set: {m: n, n: 16}", False),
        ("set: {n: m, m: n}", False),
        ("set: {n: m, m: k, k: n}", False),
        ("set: {n: m, m: n + m}", False),
        ("add: {n: 20%, m: m}", False),
    ],
)
def test_one_effect_that_reads_what_it_has_just_written(keys, warns):
    assert codes(story(keys)) == ["old-value"] * warns


def test_the_steps_that_dice_in_an_amount_are_shown_work():
    (diagnostic,) = load_text(story("credits: 2D6")).diagnostics
    steps = re.findall(r"^  - (.*)", diagnostic.help.replace("rolled", "n"), re.MULTILINE)
    assert Play(story(f"steps: [{{{steps[0]}}}, {{{steps[1]}}}]")).roll(3, 4).holds("credits == 7")
