import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.kit import Play, codes, load_text

STORY = """
scenes:
  12:
    branch: [{if: %s}]
    choices_here: 0
vars: {n: {start: 2, min: -5, max: 5}, seen: true, mood: {start: coy, options: [coy, open]}, who: {type: character}}
crew: {kit: {name: Kit, skills: {recon: trained}}, jo: {name: Jo}}
items: {pass: {}}
clocks: {alarm: {size: 4, start: 1}}
conditions: {calm: alarm < 2 and ready, ready: seen}
endings: {done: }
""".replace("choices_here: 0", "end: done")


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("true", True),
        ("  not not seen", True),
        ("False", False),
        ("seen or seen and false", True),
        ("(seen or seen) and false", False),
        ("not seen or seen", True),
        ("not n == 3", True),
        ("n - 1 - 1 == 0", True),
        ("n - (1 - 1) == 2", True),
        ("-n + alarm == -1", True),
        ("n >= 2 and n <= 2 and n > 1 and n < 3 and n != 1", True),
        ("mood == 'coy' and 'open' != mood and mood == ‘coy’", True),
        ("has.pass", False),
        ("visited.12", True),
        ("crew.kit and not crew.jo and kit.here and not who.here", True),
        ("actor == 'kit' and actor == kit and who == nobody and who != actor", True),
        ("kit.skill.recon and anyone.skill.Recon and everyone.skill.recon and not jo.skill.recon", True),
        ("jo.momentum == 0 and kit.momentum == 3", True),
        ("calm", True),
        ("seen == true", True),
        (" or ".join(["false"] * 200) + " or seen", True),
        ("(" * 200 + "seen" + ")" * 200, True),
    ],
)
def test_value(source, value):
    assert Play(STORY % "true", ["kit"]).holds(source) is value


@pytest.mark.parametrize(
    ("source", "code", "advice"),
    [
        ("n = 2", "bad-condition", "`==`"),
        ("seen && seen", "bad-condition", "`and`"),
        ("1 < n < 3", "bad-condition", "`and`"),
        ("seen # and more", "bad-condition", ""),
        ("(seen", "bad-condition", "bracket"),
        ("n >", "bad-condition", "a name or a number"),
        ("", "bad-condition", ""),
        ("n ^ 2 > 1", "bad-condition", ""),
        ("n > 1.5", "bad-condition", ""),
        ("__import__('os')", "bad-condition", ""),
        ("sean", "unknown-name", '"seen"'),
        ("pass", "unknown-name", "has.pass"),
        ("has.pas", "unknown-name", '"pass"'),
        ("crew.kat", "unknown-name", '"kit"'),
        ("acter.hurt", "unknown-name", "actor.hurt"),
        ("mood == coy", "unknown-name", "'coy'"),
        ("mood == 'opne'", "unknown-name", '"open"'),
        ("actor == 'kat'", "unknown-name", '"kit"'),
        ("visited.13", "unknown-scene", "12"),
        ("kit.skill.rekon", "unknown-skill", "recon"),
        ("n", "type-mismatch", "n > 0"),
        ("mood", "type-mismatch", "mood == 'coy'"),
        ("seen > 1", "type-mismatch", ""),
        ("seen + 1 == 2", "type-mismatch", ""),
        ("n == 'coy'", "type-mismatch", ""),
        ("mood == 1", "type-mismatch", ""),
        ("not n", "type-mismatch", ""),
        ("actor.name == 'Kit'", "type-mismatch", ""),
        ("seen or " * 250 + "seen", "limit", ""),
        ("(" * 900 + "seen" + ")" * 900, "limit", ""),
    ],
)
def test_mistake(source, code, advice):
    (diagnostic,) = load_text(STORY % json.dumps(source)).diagnostics
    assert (diagnostic.code, diagnostic.at.line) == (code, 3)
    assert advice in diagnostic.help


def test_each_misspelt_name_is_pointed_at():
    found = load_text(STORY % "sean and n > 1 and alrm > 1").diagnostics
    assert [(diagnostic.at.column, diagnostic.at.width) for diagnostic in found] == [(19, 4), (38, 4)]


def test_named_conditions_cannot_depend_on_themselves():
    assert codes((STORY % "calm").replace("ready: seen", "ready: calm")) == ["recursion"]


def test_named_conditions_cannot_double_without_bound():
    doubling = ", ".join(f"c{i}: c{i + 1} or c{i + 1}" for i in range(60))
    assert set(codes((STORY % "c0").replace("ready: seen", f"ready: seen, {doubling}, c60: seen"))) == {"limit"}


WORDS = ["n", "seen", "mood", "'coy'", "1", "(", ")", "and", "or", "not", "==", "<", "+", "-", "actor", ".", "has", "'"]


@given(st.lists(st.sampled_from(WORDS), max_size=8).map(" ".join))
def test_a_condition_that_loads_gives_true_or_false(source):
    loaded = load_text(STORY % json.dumps(source))
    if loaded.adventure:
        assert type(Play(STORY % "true").holds(source)) is bool
    else:
        assert loaded.diagnostics


@pytest.mark.parametrize("option", ["'calm'", '"calm"', "‘calm’"])
def test_an_option_is_not_taken_for_the_condition_of_the_same_name(option):
    declared = f"vars: {{mood: {{options: [calm]}}}}\nconditions:\n  calm: mood == {option}\n"
    assert codes(declared + "scenes: {a: {end: crew_lost}}") == []
