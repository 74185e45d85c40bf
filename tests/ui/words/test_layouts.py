"""Verse, verbatim text, pictures and typed text, in each front end and through a save."""

from html import escape
from pathlib import PurePath

import pytest
from markdown_it import MarkdownIt

from lantern.machine.events import Narration
from lantern.machine.prompts import Choose, Typed
from lantern.session.saves.folders import SaveFolder
from lantern.session.session import Session
from lantern.session.setup import Setup
from lantern.session.storage.memory import MemoryStorage
from lantern.ui.protocol_shapes import event_shape
from lantern.ui.terminal.story import page_rows
from lantern.ui.words.events import event_paragraphs
from lantern.ui.words.markdown import markdown
from lantern.ui.words.plain_text import as_wrapped_text, plain_text
from tests.kit import Play, codes, load_files, playable, whole
from tests.pictures import png

STORY = r"""
rules: none
vars: {n: {start: 2, max: 9}}
scenes:
  shore:
    text:
      - verse: |
          The *tide   comes in,
            the tide* goes **out**,
          {n > 5: a line that is left out}
          - {n} times a day, and never once has anybody asked it why.

          1. Bring rope
      - verbatim: |2
            /\   *{n}*

          ``` \*|
      - {if: n > 5, verse: Never.}
      - {if: n > 5, verbatim: Never.}
      - {if: n > 5, image: map.png, alt: Never.}
      - {image: map.png, alt: "A map of {n} bays."}
    choices:
      wait: {label: Wait, text: Time passes.}
      go: {label: Go, end: done}
endings: {done: }
"""
STANZA = "The tide comes in,\n  the tide goes out,\n- 2 times a day, and never once has anybody asked it why."
DRAWING = "  /\\   *{n}*\n\n``` \\*|"
PLAIN = f"{STANZA}\n\n1. Bring rope\n\n{DRAWING}\n\nPicture: A map of 2 bays."


def illustrated(text=STORY):
    return playable(load_files({"story.yaml": whole(text), "map.png": png()}))


def narrations(events):
    return [event for event in events if isinstance(event, Narration)]


@pytest.fixture(scope="module")
def game():
    return Play(illustrated())


@pytest.fixture
def paragraphs(game):
    return event_paragraphs(game.adventure, game.events)


def screen(paragraphs, width):
    return ["".join(text for _, text in row).rstrip() for row in page_rows(paragraphs, width)]


def test_plain_text_keeps_the_lines(paragraphs):
    assert plain_text(paragraphs) == PLAIN
    assert as_wrapped_text(paragraphs[0], 40).endswith("- 2 times a day, and never once has\n    anybody asked it why.")
    assert as_wrapped_text(paragraphs[2], 5) == DRAWING


def test_the_terminal_sets_in_the_rest_of_a_long_line(paragraphs):
    assert screen(paragraphs, 46) == [
        "   The tide comes in,",
        "     the tide goes out,",
        "   - 2 times a day, and never once has",
        "       anybody asked it why.",
        "",
        "   1. Bring rope",
        "",
        "     /\\   *{n}*",
        "",
        "   ``` \\*|",
        "",
        "   ┆ Picture: A map of 2 bays.",
    ]
    second = page_rows(paragraphs, 46)[1]
    assert [part for part in second if part[0] and part[1] != " "] == [
        ("italic", "the tide"),
        ("bold", "out"),
    ]


def test_a_drawing_gives_up_its_margin_before_it_is_cut(paragraphs):
    assert screen(paragraphs[2:3], 12) == DRAWING.split("\n")
    assert screen(paragraphs[2:3], 9) == ["  /\\   *{", "n}*", "", "``` \\*|"]


def test_a_transcript_is_read_back_with_the_same_lines(paragraphs):
    assert MarkdownIt().render(markdown("T", paragraphs)) == (
        "<h1>T</h1>\n<p>The <em>tide comes in,</em><br />\n\xa0\xa0<em>the tide</em> goes <strong>out</strong>,<br />\n"
        "- 2 times a day, and never once has anybody asked it why.</p>\n<p>1. Bring rope</p>\n"
        f"<pre><code>{DRAWING}\n</code></pre>\n<p>Picture: A map of 2 bays.</p>\n"
    )


def test_the_protocol_tells_each_as_a_narration(game):
    stanza, *rest = map(event_shape, narrations(game.events))
    assert (stanza["text"], "".join(span["text"] for span in stanza["spans"])) == (STANZA, STANZA)
    assert {"text": "out", "strong": True} in stanza["spans"]
    assert rest == [
        {"type": "narration", "text": "1. Bring rope", "layout": "verse"},
        {"type": "narration", "text": DRAWING, "layout": "verbatim"},
        {"type": "narration", "text": "A map of 2 bays.", "image": "map.png"},
    ]


def test_they_come_back_from_a_save_and_follow_an_edit(game):
    folder = SaveFolder(MemoryStorage(), PurePath())
    session = Session.new(game.adventure, Setup(seed=1))
    session.keep_in(folder.slot("auto"))
    session.answer(Choose("wait"))
    resumed = Session.resume(game.adventure, folder.slot("auto"))
    assert narrations(resumed.events)[:-1] == narrations(resumed.transcript())[:-1] == narrations(game.events)
    edited = illustrated(STORY.replace("rope", "a lamp").replace("bays", "coves"))
    recap = narrations(Session.resume(edited, folder.slot("auto")).events)[:-1]
    assert plain_text(event_paragraphs(edited, recap)) == PLAIN.replace("rope", "a lamp").replace("bays", "coves")


@pytest.mark.parametrize(
    ("value", "found"),
    [
        (">\n          one\n          two", ["lost-text"]),
        ("\n          one\n          two", ["lost-text"]),
        ("|-\n          one\n          two", []),
        ('"one\\ntwo"', []),
        ("one", []),
    ],
)
def test_lines_that_yaml_joins_are_reported(value, found):
    assert codes(f"scenes:\n  a:\n    end: crew_lost\n    text:\n      - verse: {value}\n") == found


def test_an_inserted_value_cannot_break_a_line_of_verse():
    text = 'vars: {t: {type: text, start: "a\\nb"}}\nscenes: {a: {text: [{verse: "{t}\\nc"}], end: crew_lost}}'
    assert Play(text).narration.startswith("a b\nc")


ECHO = """
rules: none
vars: {name: {type: text}, copy: {type: text}, n: {start: 1, max: 9}}
scenes:
  a:
    steps:
      - ask: {label: Name, into: name}
      - set: {copy: "{n == 1: {name}}"}
      - text: ["{copy}", {verse: "{copy}\\n{copy}"}]
        note: "{copy}"
      - choices: {go: {label: "{copy}", end: done}}
endings: {done: }
"""


@pytest.mark.parametrize(
    "typed",
    [
        r"*a* **b** \* \\ {n} {{ }} {n: x|y} {0} {} %s",
        "# [a](b) ![c](d) <b>e</b> `f` ~~g~~ &amp; _h_ \\",
        "1. a",
        "===",
        "---",
        "> a | b",
        "a\x1b[2J\u202e\x07\x9bb",
    ],
)
def test_typed_text_stays_text(typed):
    session = Session.new(illustrated(ECHO), Setup(seed=1))
    session.answer(Typed(typed))
    kept = typed.translate(dict.fromkeys(map(ord, "\x1b\u202e\x07\x9b")))
    told = event_paragraphs(session.adventure, narrations(session.events))
    assert plain_text(told) == f"{kept}\n\n{kept}\n{kept}"
    assert [row.strip() for row in screen(told, 90)] == [kept, "", kept, kept]
    assert not any(style for row in page_rows(told, 90) for style, _ in row)
    assert event_shape(narrations(session.events)[0]) == {"type": "narration", "text": kept}
    assert (session.prompt.options[0].label, session.game.journal[0].text) == (kept, kept)
    session.answer(Choose("go"))
    page = (
        MarkdownIt()
        .enable(["table", "strikethrough"])
        .render(markdown("T", event_paragraphs(session.adventure, session.transcript())))
    )
    assert page.count(escape(kept)) == 6
