"""`conditions` can name a number."""

import pytest

from lantern.analysis.validation import validate
from tests.kit import Play, codes, load_text, whole

HEAD = """rules: none
vars: {str: {start: 15, min: 3, max: 18}, n: {max: 30}}
conditions: {strong: str_mod >= 2, str_mod: (str - 10) / 2, dc: 12}
"""


def story(keys, head=HEAD):
    return f"{head}scenes: {{a: {{{keys}, end: out}}}}\nendings: {{out: {{}}}}"


def test_it_follows_its_variables_wherever_an_expression_goes():
    steps = "{text: '{str_mod} {strong: strong}'}, {set: {str: 7}}, {text: '{str_mod}', set: {n: dc - str_mod * 2}}"
    play = Play(story(f"steps: [{steps}]"))
    assert (play.narration, play.values["n"]) == ("2 strong\n−2", 16)


def test_a_roll_shows_it_by_name():
    play = Play(story("roll: {dice: D20 + str_mod, at_least: dc, success: {set: {n: 1}}}")).roll(10)
    assert "+ 2 Str mod" in repr(play.events)
    assert play.values["n"] == 1


@pytest.mark.parametrize(
    ("keys", "code"), [("branch: [{if: str_mod}]", "type-mismatch"), ("credits: 10 / str_mod", "division-by-zero")]
)
def test_it_has_a_type_and_a_range(keys, code):
    assert codes(story(keys)) == [code]


def test_a_mistake_in_one_is_reported_once():
    (diagnostic,) = load_text(story("credits: str_mod", HEAD.replace("(str -", "(strr -"))).diagnostics
    assert diagnostic.help == 'did you mean "str"?'


def test_a_long_chain_is_refused():
    chain = ", ".join(f"n{index + 1}: n{index} + 1" for index in range(300))
    assert codes(story("credits: n300", f"vars: {{n0: {{max: 1}}}}\nconditions: {{{chain}}}\n")) == ["limit"]


def test_the_prover_sees_through_it(tmp_path):
    choices = "train: {label: T, add: {str: 1}}, lift: {label: L, if: strong and str_mod == dc - %d, end: out}"
    for gap, proof in ((8, "proved"), (7, "refuted")):
        text = f"{HEAD}scenes: {{a: {{choices: {{{choices % gap}}}}}}}\nendings: {{out: {{}}}}"
        (tmp_path / "story.yaml").write_text(whole(text))
        assert validate(tmp_path / "story.yaml").proof == proof
