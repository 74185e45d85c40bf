import pytest

from lantern.analysis.lint import lint
from tests.kit import load_text


@pytest.mark.parametrize(
    ("declared", "block", "codes"),
    [
        ("vars: {n: {max: 3, show: bar}}", "text: Hello", []),
        ("vars: {n: {max: 3, show: bar, out_of: m}, m: {max: 3}}", "set: {m: 2}", []),
        ("vars: {n: {max: 6}}", "text: '{n}', roll: {dice: D6, into: n}", []),
        ("vars: {n: {max: 6}}", "roll: {dice: D6, into: n}", ["unused-variable"]),
        ("vars: {n: {max: 6}}", "set: {n: 1}, roll: {dice: (n)D6, at_least: 3}", []),
        ("vars: {n: {max: 6}}", "set: {n: 1}, roll: {dice: D6, against: D6 + n}", []),
        ("vars: {n: {max: 6}}", "roll: {dice: D6, at_most: n}", ["unset-variable"]),
        ("vars: {n: {max: 6}}", "repeat: {while: n < 6, add: {n: 50%}, roll: {dice: D6, into: n}}", []),
        ("vars: {hero: {type: text}}", "ask: {label: 'Not {hero}?', into: hero}", []),
        ("vars: {you: {type: pronouns}}", "text: '{you.They} waits.', set: {you: she}", []),
        ("decks: {d: {cards: {a: {once: true}}}}", "draw: d", []),
        ("decks: {d: {cards: {a: {once: true}}}}", "reset: [d]", ["unused-deck"]),
        ("achievements: {a: {name: A, description: B}}", "achieve: [a]", []),
        ("achievements: {a: {name: A, description: B}}", "text: Hello", ["unearned-achievement"]),
    ],
)
def test_every_way_of_using_a_name_counts(declared, block, codes):
    loaded = load_text(f"rules: none\n{declared}\nscenes:\n  here: {{{block}, end: crew_lost}}")
    assert loaded.diagnostics == ()
    assert [found.code for found in lint(loaded.index)] == codes
