"""Stars and braces in an author's text."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lantern.loader.index import Symbol
from lantern.machine.events import Narration
from tests.kit import Play, load_text, playable

STORY = """
rules: none
currency: [crown, crowns]
vars:
  n: {start: 1, min: -9, max: 9}
  bold: {start: 60, max: 100}
  tired: false
  mood: {start: coy, options: [coy, open]}
  you: {type: pronouns, start: she}
  name: {type: text, start: Ada}
scenes:
  a:
    text: %s
    end: done
endings: {done: }
"""


def loaded(text):
    return load_text(STORY % json.dumps(text))


def shown(text):
    return Play(STORY % json.dumps(text)).narration


def marked(text):
    """With [ ] round what is emphasised, and < > round what is strong."""
    (narration,) = (event for event in Play(STORY % json.dumps(text)).events if isinstance(event, Narration))
    return "".join(
        "<" * span.strong + "[" * span.emphasis + span.text + "]" * span.emphasis + ">" * span.strong
        for span in narration.prose
    )


def fault(text):
    """The one diagnostic, and what it points at."""
    result = loaded(text)
    (found,) = result.diagnostics
    return found, result.sources.line(found.at)[found.at.column - 1 :][: found.at.width]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{n} now, {n + 1} next. {n > 1: coins|coin}", "1 now, 2 next. coin"),
        ("{100 - bold} {bold * 2 / 7} {min(n, 3)} {6 * 7}", "40 17 1 42"),
        ("{n: arrow|arrows} {n + 1: arrow|arrows} {n - 1: arrow|arrows} {-n: step|steps}", "arrow arrows arrows step"),
        ("arrow{n: |s} arrow{bold: |s}", "arrow arrows"),
        ("{money(n)}, {money(bold * 50)}, {money(credits)}", "1 crown, 3,000 crowns, 0 crowns"),
        ("{you.They} {you.is} {name}, and run{you.s}", "She is Ada, and runs"),
        ("{ mood == 'coy' : shy | frank }!", "shy!"),
        ("{bold > 50: {tired: spent|{n: one {name}|many}}|meek}", "one Ada"),
        ("{tired: a|time: 12:30}", "time: 12:30"),
        (r"{not tired: a\|b|c} d|e \| {not tired: {{x}} {{}}}", r"a|b d|e \| {x} {}"),
        ("{{{n}}} {{n + 1}} {} } {", "{1} {n + 1} {} } {"),
        ("{tired: a|b\nc}", "b c"),
    ],
)
def test_braces_insert_and_choose(text, expected):
    assert (shown(text), loaded(text).diagnostics) == (expected, ())


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("You are {tired: very} late.", "You are late."),
        ("You are late {tired: and tired}.", "You are late."),
        ("{tired: Yawn.} {tired: Stretch.} Go. {tired: Slowly.} {tired: Now.}", "Go."),
        ('He says "{tired: well,} go {tired: to bed}" {tired: softly} twice', 'He says "go" twice'),
        ('"Go"{tired: , yawning} he says', '"Go" he says'),
        ("*Go* {not tired: {tired: slowly}} {name} {tired: now} *on*", "Go Ada on"),
        ("One.\n\n{tired: Two.}\n\nThree.", "One.\nThree."),
    ],
)
def test_an_empty_alternative_leaves_nothing_spare(text, expected):
    assert shown(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (r"The sign says \*closed\*.", "The sign says *closed*."),
        ("It is **very** cold, *so* ***cold***.", "It is <very> cold, [so] <[cold]>."),
        ("**Do *not*** *go **in** there* ***now** then*", "<Do ><[not]> [go ]<[in]>[ there] <[now]>[ then]"),
        (r"*5 \* 3* and *{n * 2}* {n * 3} {n * 4}", "[5 * 3] and [2] 3 4"),
        ("**{tired: a|*b* {name}}** c", "<[b]>< ><Ada> c"),
        ("{not tired: *a} b*", "*a b*"),
    ],
)
def test_stars_give_emphasis(text, expected):
    assert marked(text) == expected


@pytest.mark.parametrize(
    "text", ["2*3*4 2**3**4 un*believ*able", "* * *", "*** END ***", "f*** it, s***", "**a* ****b****", r"C:\new\\ \n"]
)
def test_other_stars_and_backslashes_are_shown_as_typed(text):
    assert marked(text) == text


@pytest.mark.parametrize(
    ("text", "code", "words", "place"),
    [
        ("a {bolt + 1} b", "unknown-name", 'did you mean "bold"?', "bolt"),
        ("*a* {tired: x|**{nmae}**}", "unknown-name", 'did you mean "name"?', "{nmae}"),
        ("{tird: yawn}", "unknown-name", 'did you mean "tired"?', "tird"),
        ("{zzz: a|b}", "unknown-name", 'no variable or other name "zzz"', "zzz"),
        ("a\n\nb {n +}", "bad-condition", "stops too soon", "n +"),
        ("{n = 1: a|b}", "bad-condition", "write `==`", "="),
        ("{if tired: a}", "bad-condition", "remove `if`", "if tired"),
        ("{n > 1 a|b}", "bad-condition", "no colon", "n > 1 a|b"),
        ("{n: a|b|c}", "bad-condition", "at most two", "|"),
        ("{n: arrows}", "type-mismatch", "`n > 0`", "{n: arrows}"),
        ("{mood: a|b}", "type-mismatch", "`mood == 'coy'`", "mood"),
        ("{name: a|b}", "type-mismatch", "true or false, or a number", "name"),
        ("{money(tired)}", "type-mismatch", "needs a number", "tired"),
        ("{bold / n}", "division-by-zero", "can be 0", "n"),
        ("{you.thy}", "unknown-name", 'did you mean "they"?', "{you.thy}"),
        ("{you.Thy}", "unknown-name", 'did you mean "They"?', "{you.Thy}"),
        ("{tired: " * 21 + "x" + "}" * 21, "limit", "20 deep", "{"),
    ],
)
def test_a_mistake_is_named_and_pointed_at(text, code, words, place):
    found, pointed_at = fault(text)
    assert (found.code, found.severity, pointed_at) == (code, "error", place)
    assert words in f"{found.message} {found.help}"


@pytest.mark.parametrize(
    "text",
    [
        "{sic, see note}",
        "{the bold one}",
        "{Note: cold}",
        "{Bold: 5}",
        "{price: 5}",
        "{3}",
        "{No: entry}",
        "{1, 2, 3}",
        "{red|green|blue}",
        "{Choose one: red|blue}",
        "{x + y}",
        "{tired: never closed",
    ],
)
def test_words_between_braces_are_shown_with_a_warning(text):
    found, pointed_at = fault(text)
    assert (found.code, found.severity, shown(text)) == ("braces-in-text", "warning", text)
    assert pointed_at == (text if text.endswith("}") else "{tired")


def test_values_are_inserted_inside_braces_that_are_words():
    assert shown("{Bold: {bold}} {it is *{name}*}") == "{Bold: 60} {it is Ada}"


def test_a_mistake_that_a_value_repeats_is_reported_once():
    assert [found.code for found in loaded("{bolt + 1} {a b}\n\n" * 50).diagnostics] == [
        "unknown-name",
        "braces-in-text",
    ]


def test_every_name_is_indexed_where_it_stands():
    result = loaded("\\* **{bold > n: {you.they}|{money(n)}}**\n\n{tired: {name}} {the mood}")
    text = "\n".join(result.sources.lines("story.yaml"))
    for name, count in {"bold": 1, "n": 2, "you": 1, "tired": 1, "name": 1, "mood": 0}.items():
        spans = [result.index.span(use) for use in result.index.uses(Symbol("variable", name))]
        assert [text[span.start : span.end] for span in spans] == [name] * count


def test_labels_notes_reasons_and_text_variables_take_the_same():
    game = Play("""
        rules: none
        vars: {n: {start: 2, max: 9}, title: {type: text}}
        scenes:
          a:
            steps:
              - set: {title: "**{n > 1: Twice|Once}** Crowned {n > 5: Again}"}
              - note: "{title}: {n: a crown|{n} crowns} {{}}"
              - note: "{n > 5: Never noted.}"
            goto: b
          b:
            choices:
              go: {label: 'Pay {n * 2} \\* {n > 5: gladly}', needs: n > 5, why: "{6 - n} {6 - n: is|are} missing."}
              stay: {label: Stay, end: done}
        endings: {done: }
        """)
    assert game.journal == ("Twice Crowned: 2 crowns {}",)
    assert (game.options["go"].label, game.options["go"].why) == ("Pay 4 *", "4 are missing.")


@given(st.lists(st.sampled_from([*"{}|:*\\ \nx", "{{", "}}", "**", "{n}", "{tired:", "{n:", "\n\n"]), max_size=14))
def test_any_text_is_refused_or_played(parts):
    result = loaded("".join(parts))
    if result.adventure:
        assert Play(playable(result)).narration.count("x") <= parts.count("x")
    else:
        assert {found.code for found in result.diagnostics} & {"unknown-name", "bad-condition", "type-mismatch"}
