"""A transcript as Markdown. An author's text stays text."""

import re
from collections.abc import Iterable
from itertools import groupby
from operator import attrgetter
from string import punctuation

from lantern.i18n import _
from lantern.story.patterns import deferred
from lantern.story.text import Span
from lantern.ui.words.paragraphs import Paragraph, needs_gap, one_line
from lantern.ui.words.plain_text import as_plain_text

_MARKUP = deferred(r"[\\`*_\[\]<>&#|~$]|:(?=//)|(?<=[Ww]{3})\.")
"""With the marks by which some readers take bare words for a link."""
_OPENS_A_BLOCK = deferred(r"^(\d*)([-+=]|(?<=\d)[.)])")
_NEUTRAL = frozenset(f" {punctuation}“”‘’«»–—…。、「」")
_EDGE = Span(" ")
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
        text = _body(para)
        rows.append(_FORMS.get(para.kind, "{}").format(f"**{_escaped(para.label)}:** {text}" if para.label else text))
        before = para.kind
    return "\n".join(rows) + "\n"


def _body(para: Paragraph) -> str:
    match para.kind:
        case "verse":
            return "  \n".join("&nbsp;" * indent + _line(prose) for indent, prose in para.lines)
        case "preformatted":
            fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", para.text))])
            return f"{fence}\n{as_plain_text(para)}\n{fence}"
        case "picture":
            return _("Picture: {description}", description=_line(para.prose))
        case "ending":
            return _("Ending: {title}", title=_line(para.prose))
    return _line(para.prose)


def _line(spans: Iterable[Span]) -> str:
    """An inserted name is a span of its own, so neighbours are joined first."""
    groups = groupby((span for span in spans if one_line(span.text)), attrgetter("emphasis", "strong"))
    runs = [_EDGE, *(Span(_escaped("".join(span.text for span in run)), *style) for style, run in groups), _EDGE]
    text = "".join(map(_styled, runs, runs[1:], runs[2:]))
    return _OPENS_A_BLOCK.sub(r"\1\\\2", text.strip())


def _styled(before: Span, run: Span, after: Span) -> str:
    words, tags = run.text.strip(), ["em"] * run.emphasis + ["strong"] * run.strong
    if not words or not tags:
        return run.text
    lead, _, trail = run.text.partition(words)
    if _takes_stars(before, (before.text + lead)[-1], words[0]) and _takes_stars(
        after, (trail + after.text)[0], words[-1]
    ):
        stars = "*" * (run.emphasis + 2 * run.strong)
        return f"{lead}{stars}{words}{stars}{trail}"
    for tag in tags:
        words = f"<{tag}>{words}</{tag}>"
    return f"{lead}{words}{trail}"


def _takes_stars(neighbour: Span, outside: str, inside: str) -> bool:
    """Markdown takes none between punctuation and a letter, as in `*"Go"*s`, and runs two sets of them together."""
    if neighbour.emphasis or neighbour.strong:
        return outside == " "
    return inside.isalnum() or outside in _NEUTRAL


def _escaped(text: str) -> str:
    return _MARKUP.sub(r"\\\g<0>", one_line(text))
