"""A transcript's emphasis, as a Markdown reader sees it."""

import re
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


def test_each_kind_of_emphasis_takes_stars_where_it_can():
    spans = [Span("a", True), Span(" "), Span("b", strong=True), Span(", "), Span("c", True, True), Span("d", True)]
    assert paragraph(spans) == "*a* **b**, <strong><em>c</em></strong><em>d</em>"


def test_an_address_is_not_left_to_become_a_link():
    assert paragraph([Span("http://a.example www.b.example")]) == r"http\://a.example www\.b.example"


@given(st.lists(st.builds(Span, st.text("a灯 *_.“\\<£😀", max_size=3), st.booleans(), st.booleans()), max_size=6))
def test_each_character_is_read_back_with_its_own_emphasis(spans):
    spans, read, inside = [Span("x"), *spans, Span("x")], [], set()
    for at, piece in enumerate(re.split("</?(em|strong)>", MarkdownIt().renderInline(paragraph(spans)))):
        if at % 2:
            inside ^= {piece}
        else:
            read += [(letter, "em" in inside, "strong" in inside) for letter in piece if letter != " "]
    assert read == [(letter, it.emphasis, it.strong) for it in spans for letter in escape(it.text) if letter != " "]
