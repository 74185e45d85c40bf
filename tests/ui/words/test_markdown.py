"""A transcript's emphasis, as a Markdown reader sees it."""

from html import escape

from hypothesis import given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from lantern.story.text import Span
from lantern.ui.words.markdown import markdown
from lantern.ui.words.paragraphs import Paragraph


def paragraph(spans):
    return markdown("T", [Paragraph("story", tuple(spans))]).removeprefix("# T").strip()


def test_emphasis_runs_through_an_inserted_name():
    assert paragraph(Span(text, True) for text in ("Run, ", "Echo", ", run!")) == "*Run, Echo, run!*"


@given(st.lists(st.builds(Span, st.text("a灯 *_.“\\<£😀", max_size=3), st.booleans()), max_size=6))
def test_each_character_is_read_back_with_its_own_emphasis(spans):
    read = MarkdownIt().renderInline(paragraph([Span("x"), *spans, Span("x")]))
    pieces = read.replace("</em>", "<em>").split("<em>")
    assert [(letter, bool(at % 2)) for at, piece in enumerate(pieces) for letter in piece if letter != " "] == [
        (letter, span.emphasis)
        for span in [Span("x"), *spans, Span("x")]
        for letter in escape(span.text)
        if letter != " "
    ]
