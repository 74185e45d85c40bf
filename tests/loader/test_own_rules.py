"""A mistake in an author's own rules is reported once, at the `»`, in words that name its cause."""

import pytest

from tests.kit import load_text, whole

HEAD = """rules: none
vars: {n: {max: 5}, big: {max: 500}, flag: false, name: {type: text}, mood: {options: [coy, open]}%s}
clocks: {tide: {size: 3}}
"""


def block(keys, more=""):
    return f"{HEAD % ''}{more}\nscenes:\n  a: {{{keys}, end: crew_lost}}"


def dice(written):
    return block(f'roll: {{dice: "{written}"}}').replace('"»', '»"')


def roll(keys):
    return block(f"roll: {{dice: D20, {keys}}}")


def variable(declaration):
    return HEAD % f", v: {declaration}" + "scenes: {a: {end: crew_lost}}"


MISTAKES = [
    ("wrong-type", "no dice in it", dice("»12")),
    ("wrong-type", "2 to 1,000 sides", dice("»D1")),
    ("limit", "2 to 1,000 sides", dice("»D1001")),
    ("limit", "2 to 1,000 sides", dice("»D" + "9" * 900)),
    ("limit", "more than 99 dice", dice("»50D6 + 50D6")),
    ("limit", "min(n, 99)", dice("»(big)D6")),
    ("limit", "2,000 sides", dice("»50D100kh30")),
    ("wrong-type", "throws no dice", dice("»0D6")),
    ("wrong-type", "more dice than it throws", dice("»2D20kh3")),
    ("wrong-type", "no D10 can", dice("»5D10>=11")),
    ("wrong-type", "at_least", dice("»2D6 + n >= 7")),
    ("wrong-type", "keep it with `into`", dice("»2D6 * 10")),
    ("wrong-type", "not dice that Lantern knows", dice("»3D6!")),
    ("wrong-type", "tens", dice("»2D66")),
    ("wrong-type", "nothing after it", dice("»2D6 +")),
    ("unknown-name", '"big"', dice("2D6 + »bgi")),
    ("type-mismatch", "needs a number", dice("2D6 + »flag")),
    ("conflicting-keys", "both", roll("at_least: 3, »at_most: 9")),
    ("conflicting-keys", "can tie", roll("at_least: 3, »tie: {}")),
    ("missing-key", "whether it succeeds", roll("»success: {}")),
    ("type-mismatch", "cannot hold a number", roll("into: »name")),
    ("wrong-type", "from 1 to 20", roll("at_least: 3, critical: »21")),
    ("duplicate-key", "also a `critical`", roll("at_least: 3, critical: 10+, fumble: »1-10")),
    ("missing-key", "total of 1", block("table: {dice: D6 + n, »rows: {2-6: , 7+: }}")),
    ("missing-key", "open at one end", block("table: {dice: D6 + n, »rows: {1-6: }}")),
    ("duplicate-key", "also on the row", block("table: {dice: D6, rows: {3-: , »3+: }}")),
    ("wrong-type", "cannot roll", block("table: {dice: D66, rows: {11-66: , »17: }}")),
    ("division-by-zero", "max(n, 1)", block("set: {big: 10 / »n}")),
    ("division-by-zero", "can be 0", block("set: {big: 10 % »(n - 2)}")),
    ("type-mismatch", "needs a number", block("add: {n: »flag}")),
    ("type-mismatch", "needs true or false", block("set: {flag: »n + 1}")),
    ("type-mismatch", "only `add` takes a percentage", block("set: {n: »20%}")),
    ("wrong-type", "-100% to 100%", block("add: {n: »120%}")),
    ("unknown-name", "`roll` step", block("add: {n: »D6}")),
    ("type-mismatch", "not compared", block("branch: [{if: name == »'Wren'}]")),
    ("limit", "1,000 characters", block(f"set: {{name: »{'x' * 1001}}}")),
    ("missing-key", "nothing is done", block("»ask: {label: Well?}")),
    ("type-mismatch", "cannot hold text", block("ask: {label: Well?, into: »n}")),
    ("wrong-type", "not a total or a range", block("table: {rows: {1-2: , »3..6: }}")),
    ("wrong-type", "one answer or several", block('ask: {label: Well?, answers: {x: {accepts: »"tide, the tide"}}}')),
    ("wrong-type", 'cuts "1,000"', block("ask: {label: Well?, answers: {x: {accepts: [7, 100, »1,000,000]}}}")),
    ("wrong-type", "nothing is left", block('ask: {label: Well?, answers: {x: {accepts: »"?!"}}}')),
    (
        "duplicate-key",
        "also accepted",
        block("ask: {label: Well?, answers: {x: {accepts: Café}, y: {accepts: »cafe}}}"),
    ),
    ("limit", "at most 200", block(f"ask: {{label: Well?, answers: {{x: {{accepts: »{'x' * 201}}}}}}}")),
    ("unknown-name", "night", block("draw: »nihgt", "decks: {night: {cards: {x: {}}}}")),
    ("idle-reset", "once", block("reset: [»x]", "shared_choices: {x: {label: X}}")),
    ("unknown-name", "no choice, card or deck", block("reset: [»x]")),
    ("unknown-name", "no achievement", block("achieve: [»x]")),
    ("unknown-name", "no character", block("join: [»x]")),
    ("unknown-name", "bar", variable("{max: 3, show: »baar}")),
    ("missing-key", "not shown", variable("{max: 3, »out_of: 3}")),
    ("conflicting-keys", "only a number", variable("{start: false, show: bar, »opposite: Coy}")),
    ("wrong-type", "`dice:`", block("roll: »2D6")),
    ("wrong-type", '"min(n + 1, 4)"', block("set: {n: »min(n + 1, 4)}")),
    ("bad-condition", "no function", block("set: {n: »random(6)}")),
    ("bad-condition", "percentage", block("set: {n: »n + 20%}")),
    ("conflicting-keys", "not written in one", block("steps: [{»return: true}]")),
    ("missing-key", "has no `label`", block("draw: {deck: d, hand: 2}", "decks: {d: {cards: {»x: {}}}}")),
    ("unknown-key", "wanderstar", block("»test: {skill: recon}")),
]


@pytest.mark.parametrize(("code", "cause", "text"), MISTAKES, ids=[f"{code}-{cause}" for code, cause, _ in MISTAKES])
def test_a_mistake_is_reported_with_its_cause(code, cause, text):
    before = whole(text).partition("»")[0].split("\n")
    (diagnostic,) = load_text(text.replace("»", "")).diagnostics
    assert (diagnostic.code, diagnostic.at.line, diagnostic.at.column) == (code, len(before), len(before[-1]) + 1)
    assert cause in f"{diagnostic.message} {diagnostic.help}"
