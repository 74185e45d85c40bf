"""A transcript as Markdown. An author's text stays text."""

import re
from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter
from string import punctuation

from lantern.i18n import _
from lantern.story.text import Span
from lantern.ui.words.paragraphs import Paragraph, needs_gap, one_line

_MARKUP = re.compile(r"[\\`*_\[\]<>&#|~$]")
_OPENS_A_BLOCK = re.compile(r"^(\d*)([-+=]|(?<=\d)[.)])")
_NEUTRAL = frozenset(f" {punctuation}“”‘’«»–—…。、「」")
_FORMS = {
    "heading": "## {}",
    "ending": "## {}",
    "chosen": "**› {}**",
    "rule": "- {}",
    "change": "- {}",
    "lesson": "> - {}",
    "notice": "> {}",
}


def markdown(title: str, paragraphs: Iterable[Paragraph]) -> str:
    rows = [f"# {_escaped(title)}", ""]
    before = None
    for para in paragraphs:
        if needs_gap(before, para.kind):
            rows.append("")
        text = _OPENS_A_BLOCK.sub(r"\1\\\2", _prose(para.prose).strip())
        if para.kind == "ending":
            text = _("Ending: {title}", title=text)
        rows.append(_FORMS.get(para.kind, "{}").format(f"**{_escaped(para.label)}:** {text}" if para.label else text))
        before = para.kind
    return "\n".join(rows) + "\n"


def _prose(spans: Iterable[Span]) -> str:
    """An inserted name is a span of its own, so neighbours are joined first."""
    groups = groupby((span for span in spans if span.text), attrgetter("emphasis"))
    runs = [(is_emphatic, "".join(span.text for span in run)) for is_emphatic, run in groups]
    texts = [" ", *(_escaped(text) for _, text in runs), " "]
    return "".join(
        _emphasised(texts[at - 1][-1:], texts[at], texts[at + 1][:1]) if is_emphatic else texts[at]
        for at, (is_emphatic, _) in enumerate(runs, 1)
    )


def _emphasised(before: str, text: str, after: str) -> str:
    """Markdown takes no asterisk that stands between punctuation and a letter, as in `*"Go"*s`."""
    words = text.strip()
    if not words:
        return text
    lead, _, trail = text.partition(words)
    ends = (((before + lead)[-1:], words[0]), ((trail + after)[:1], words[-1]))
    takes_asterisks = all(inside.isalnum() or outside in _NEUTRAL for outside, inside in ends)
    return f"{lead}*{words}*{trail}" if takes_asterisks else f"{lead}<em>{words}</em>{trail}"


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", one_line(text))
