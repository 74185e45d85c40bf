"""A first-time writer's natural mistakes are each told what to type."""

from textwrap import indent

import pytest

from lantern.loader.suggestions import Vocabulary, nearest, suggestion
from tests.kit import Play, codes, load_text

ENDS = "scenes: {a: {end: crew_lost}}\n"


def scene(keys):
    return f"scenes: {{a: {{{keys}, end: crew_lost}}}}\n"


def skill_test(keys):
    return scene(f"test: {{{keys}, success: , failure: }}")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        (ENDS + "variables: {}", 'did you mean "vars"?'),
        (ENDS + "money: gold", 'did you mean "currency"?'),
        (ENDS + "clocks: {c: {segments: 4}}", 'did you mean "size"?'),
        (ENDS + "items: {lamp: A storm lamp}", "with `name:` before it"),
        (ENDS + "items: {silver key: {}}", 'Write "silver_key".'),
        (ENDS + "conditions: {c: has key}", "write `has.key`"),
        (ENDS + "conditions: {c: gold > 1}", 'did you mean "credits"?'),
        (ENDS + "routines: {r: {next: a}}", 'did you mean "goto"?'),
        (ENDS + "routines: {r: {goto: crew_lost}}", "that is an ending: use `end`"),
        (ENDS + "routines: {r: {end: a}}", "that is a scene: use `goto`"),
        (ENDS + "routines: {r: It rains.}", "with `text:` before it"),
        (scene("choices: {x: Go home}"), "with `label:` before it"),
        (scene("choices: [{label: Go}]"), "not with `-`"),
        (scene("gold: 5"), 'did you mean "credits"?'),
        (scene("text: [{if: true, text: A, else: B}]"), "`if: not ...`"),
        (scene("hazard: {damage: 1d8}"), "six sides"),
        (scene("test: {skill: recon, success: a, failure: }"), "`{goto: a}`"),
        (ENDS + "crew: {kit: {name: Kit, gear: 'Rope, First-aid kit'}}", "between [ ]"),
        (ENDS + "crew: {kit: {name: Kit, boons: {Night Eyes: 'dark, caves'}}}", "between [ ]"),
        (ENDS + "currency: crown, crowns", "between [ ]"),
        (scene("steps: -a -b"), "a dash and a space"),
        (scene("hazard: 2D"), "{damage: 2D}"),
        (ENDS + "skills: [swimming]", "{swimming: strength}"),
        (scene("crowns: 5") + "currency: [crown, crowns]", "write `credits`"),
        (scene("text: '{Crowns}'") + "currency: crowns", 'write "credits"'),
        (scene("give: Bog lantern") + "items: {lamp: {name: Bog lantern}}", 'write "lamp"'),
        (scene("give: 'a, b'") + "items: {a: , b: }", "they go between [ ]"),
        (scene("title: The Inn") + "routines: {r: {goto: the inn}}", 'write "a"'),
        (ENDS + "routines: {r: {call: a}}", "that is a scene: use `goto`"),
        (ENDS + "vars: {mood: {start: -2, max: 5}}", "add `min: -2`"),
        (ENDS + "conditions: {c: visited.a >= 2}", "Count with a variable"),
        (scene("credits: 1.000"), "no full stop, space or other comma"),
        (scene("credits: 1 000"), "write it as 1000"),
        (scene("credits=5"), "write `credits: 5`"),
        (skill_test("skill: recon, difficulty: 10"), "The nearest thing there is `hindrance`"),
        (skill_test("skill: Stealth"), 'did you mean "sneaking"?'),
        (skill_test("skill: juggling"), "negotiate or network\nOr add your own"),
        (skill_test("skill: recon, who: everyone"), 'did you mean "all"?'),
    ],
)
def test_a_guess_is_shown_the_way(text, advice):
    (diagnostic,) = load_text(text).diagnostics
    assert advice in diagnostic.help


@pytest.mark.parametrize("effect", ["add", "set"])
@pytest.mark.parametrize("typed", ["favours:1", "favours = 1"])
def test_a_key_run_into_its_value_is_shown_apart(effect, typed):
    loaded = load_text(scene(f"{effect}: {{{typed}}}") + "vars: {favours: {max: 3}}")
    assert [found.help for found in loaded.diagnostics] == ["write `favours: 1`, with a colon and then a space"]


@pytest.mark.parametrize("typed", ["salt wedding", "salt-wedding"])
def test_an_adventures_id_is_respelt(typed):
    (diagnostic,) = load_text(f"format: 1\nid: {typed}\ntitle: Salt\nstart: a\n{ENDS}").diagnostics
    assert diagnostic.help.endswith('Write "salt_wedding".')


@pytest.mark.parametrize("typed", ["2 hounds", "hound x2"])
def test_a_counted_foe_is_told_to_be_listed_twice(typed):
    loaded = load_text(scene(f"fight: {{foes: [hound, {typed}], won: , lost: }}") + "foes: {hound: }")
    assert [found.help for found in loaded.diagnostics] == [
        'did you mean "hound"?\nFor two of a kind, list its id twice.'
    ]


def test_a_slip_in_the_authors_own_name_comes_before_our_word_for_it():
    assert (nearest("gold", ["credits", "golds"]), nearest("gold", ["credits", "bolt"])) == ("golds", "credits")
    assert nearest("gold", ["north"]) is None


def test_a_very_long_list_is_cut_short():
    assert suggestion("x", [f"room{n}" for n in range(50)]).endswith("room39 or 10 more")
    assert len(suggestion("x", [f"{n:090}" for n in range(50)])) < 500


@pytest.mark.parametrize("key", ["text:", "text:\n      -"])
@pytest.mark.parametrize("words", ['"Go," he says: "now."', "'Tis cold", "{crew.size} of you", "| Go"])
def test_the_mended_line_that_is_shown_works(key, words):
    story = "crew: {kit: {name: Kit}}\nscenes:\n  a:\n    end: done\n    %s\nendings: {done: }"
    (diagnostic,) = load_text(story % f"{key} {words}").diagnostics
    first, second = diagnostic.help.split("\n")[1:]
    mended = f"{key.removesuffix(first.split()[0])}{first.strip()}\n{indent(second, '    ')}"
    assert Play(story % mended).narration == words.removeprefix("| ").replace("{crew.size}", "1")


@pytest.mark.parametrize(
    ("texts", "found"),
    [
        ("[A heron watches., Ice ticks, and cracks.]", ["lost-text"]),
        ('[A heron watches., "Ice ticks, and cracks."]', []),
        ('["Ice ticks", "and cracks."]', []),
        ("[red, green, Blue.]", []),
    ],
)
def test_a_comma_that_cuts_a_sentence_in_a_list_is_noticed(texts, found):
    assert codes(scene(f"text: [random: {texts}]")) == found


def test_a_comma_in_a_list_of_paragraphs_is_noticed():
    assert codes(scene("text: [Static, then silence]")) == codes(scene("text: [Static]")) == ["lost-text"]


def test_a_name_that_would_be_an_error_is_not_suggested():
    (diagnostic,) = load_text(ENDS + "crew: {echo: {name: Echo}}\nconditions: {c: chose.hire}").diagnostics
    assert "did you mean" not in diagnostic.help


@pytest.mark.parametrize("slip", ["hall{}x", "halll{}_x", "hlal{}_x", "all{}_x", "hall{}_y", "Hall{}_x"])
def test_a_slip_is_placed_among_very_many_names(slip):
    names = Vocabulary([f"hall{n}_x" for n in range(2000)])
    assert [nearest(slip.format(n), names) for n in (7, 1234)] == ["hall7_x", "hall1234_x"]
