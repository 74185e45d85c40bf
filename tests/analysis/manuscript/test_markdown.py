"""An author's text stays text, and looks as it does to a player."""

import json
from random import Random

import pytest

from lantern.analysis.manuscript.escaping import inline, starting_a_row
from lantern.analysis.manuscript.model import Run
from tests.analysis.manuscript.reading import VIEWER, lines_in, manuscript, texts_of
from tests.kit import load_files, whole

END = "rules: none\nendings: {e: }\n"
WILD = [
    *["<b>x</b>", "<!-- x", "<http://a.b>", "[a](b)", "![a](b)", "[a]: b", "# x", "x #", "- x", "+ x", "1. x", "2) x"],
    *["> x", "```", "~~~", "~~x~~", "`x`", "_x_", "a|b", "-|-", ":-|-", "|-|", "===", "---", "&amp;", "&#35;", "x\\"],
]


def tokens(text):
    return [(it.type, [inner.type for inner in it.children or ()]) for it in VIEWER.parse(text)]


def story_of(lines):
    def each(form):
        return ", ".join(form.format(n=n, it=json.dumps(it)) for n, it in enumerate(lines))

    kept = json.dumps("\n".join(lines))
    text = f"[{each('{it}')}, {{verse: {kept}}}, {{verbatim: {kept}}}]"
    choices = each("c{n}: {{label: {it}, text: {it}, goto: s{n}}}")
    return f"scenes: {{a: {{text: {text}, choices: {{{choices}}}}}, {each('s{n}: {{title: {it}, end: e}}')}}}\n{END}"


def test_no_words_make_markup():
    wild, tame = manuscript(story_of(WILD)), manuscript(story_of(["x"] * len(WILD)))
    assert tokens(wild) == tokens(tame)
    twice = [it for line in WILD for it in (line, line)]
    assert [it.text for it in lines_in(wild)[1:]] == [*WILD, *["\n".join(WILD)] * 2, *twice, *WILD]


@pytest.mark.parametrize("name", ["a`b``.yaml", "`a|b.yaml", "a\\|b.yaml", "<b>[a](b)*c*.yaml", "a\n# b.yaml"])
def test_no_file_name_makes_markup(name):
    def with_file(name):
        text = whole(f"scenes: {{a: {{text: [x, {{verbatim: x}}], end: e}}}}\n{END}")
        return manuscript(load_files({name: text.encode()}))

    assert tokens(with_file(name)) == tokens(with_file("a.yaml"))
    assert {it.file for it in lines_in(with_file(name))} == {name.replace("\n", " ")}


def test_bare_addresses_are_broken_up_and_ordinary_prose_is_left_alone():
    assert inline([Run("http://x www.y a@b z.com")]) == r"http:/\/x www\.y a\@b z\.com"
    prose = "3.5 miles - a_b & c < d, e.g. #1... (yes!) | 2 > 1"
    assert starting_a_row(inline([Run(prose)])) == prose


def test_any_runs_are_shown_with_their_own_letters_and_styles():
    chance = Random(1)
    for _ in range(1000):
        texts = ("".join(chance.choices('aa と"*_\\&<`.1-€', k=chance.randint(1, 3))) for _ in range(4))
        runs = [Run(text, chance.random() < 0.4, chance.random() < 0.4) for text in texts]
        runs.insert(chance.randrange(4), Run("{x}", chance.random() < 0.4, role="expression"))
        _, line, _ = VIEWER.parse(starting_a_row(inline(runs)))
        shown, style = [], {"em": 0, "strong": 0}
        for token in line.children:
            if token.nesting:
                style[token.tag] += token.nesting
            shown += [(it, style["em"], style["strong"]) for it in token.content if it not in " \N{WORD JOINER}"]
        assert shown == [(it, run.emphasis, run.strong) for run in runs for it in run.text if it != " "]


def test_emphasis_is_shown_only_where_a_player_sees_it():
    story = """
        vars: {x: true}
        scenes:
          a:
            title: "*Title*"
            text: '*Soft {x: **loud**|low}* 2*3*4 \\*star\\* {{x}}'
            note: "*Note*"
            end: e
        rules: none
        endings: {e: }
    """
    assert texts_of(story) == ["*Title*", "Soft {x: loud|low} 2*3*4 *star* {x}", "Note"]
    page = VIEWER.render(manuscript(story))
    assert ("<em><strong>loud</strong></em>|<em>low</em>" in page, page.count("<em>")) == (True, 3)


def test_choices_that_are_nested_deeper_than_a_viewer_goes_are_still_shown():
    block = "{end: e}"
    for number in range(30):
        block = f"{{choices: {{c{number}: {{label: L{number}, steps: [{block}]}}}}}}"
    assert texts_of(f"scenes: {{a: {block}}}\n{END}") == [f"L{number}" for number in reversed(range(30))]
