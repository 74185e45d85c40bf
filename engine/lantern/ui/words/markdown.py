"""A transcript as Markdown. An author's text stays text."""

import re
from collections.abc import Iterable

from lantern.story.text import Span
from lantern.ui.words.lines import Line, needs_gap, one_line

_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$]")
_OPENS_A_BLOCK = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)])")
_FORMS = {
    "heading": "## {}",
    "ending": "## Ending: {}",
    "chosen": "**› {}**",
    "rule": "- {}",
    "change": "- {}",
    "lesson": "> - {}",
    "notice": "> {}",
}


def markdown(title: str, lines: Iterable[Line]) -> str:
    rows = [f"# {_escaped(title)}", ""]
    before = None
    for said in lines:
        if needs_gap(before, said.kind):
            rows.append("")
        text = _OPENS_A_BLOCK.sub(r"\1\\\2", "".join(map(_span, said.prose)).strip())
        rows.append(_FORMS.get(said.kind, "{}").format(f"**{_escaped(said.label)}:** {text}" if said.label else text))
        before = said.kind
    return "\n".join(rows) + "\n"


def _span(span: Span) -> str:
    text = _escaped(span.text)
    return text.replace(text.strip(), f"*{text.strip()}*", 1) if span.emphasis and text.strip() else text


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", one_line(text))
