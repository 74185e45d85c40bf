"""A manuscript as someone sees it in a Markdown viewer."""

import re
from typing import NamedTuple

from markdown_it import MarkdownIt

from lantern.analysis.manuscript.contents import entries_of
from lantern.analysis.manuscript.markdown import markdown
from tests.kit import load_text, playable

VIEWER = MarkdownIt("commonmark").enable(["table", "strikethrough"])
_PLACE = re.compile(r"(?:^| · )([^·]+):(\d+)$")


class Read(NamedTuple):
    text: str
    file: str
    line: int


def manuscript(story):
    loaded = load_text(story) if isinstance(story, str) else story
    playable(loaded)
    return markdown(entries_of(loaded))


def lines_in(text):
    """Each line that has a place, without its cues."""
    found, tokens = [], VIEWER.parse(text)
    for index, token in enumerate(tokens):
        parts = [it for it in token.children or () if it.content or it.type == "hardbreak"]
        last = parts[-1].content if parts and parts[-1].type == "code_inline" else ""
        if (place := _PLACE.search(last)) and "same as " not in last:
            has_cue = parts[0].type == "code_inline" and not parts[0].content.startswith("{")
            words = "".join(it.content or "\n" for it in parts[has_cue:-1]).replace("\N{WORD JOINER}", "")
            words = words.strip(" \n").removeprefix("› ") or tokens[index + 2].content.removesuffix("\n")
            found.append(Read(words, place[1], int(place[2])))
    return found


def texts_of(story):
    return [line.text for line in lines_in(manuscript(story))][1:]
