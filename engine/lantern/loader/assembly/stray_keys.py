"""Keys that were indented too far under a `|`, and so have become part of the text."""

import re
from functools import cache

from lantern.loader.assembly.declarations import Declarations
from lantern.loader.schema.parts import definitions
from lantern.story.quoting import quoted
from lantern.story.source import Node

# A sentence can wrap so that a line starts "end: ", but then a phrase follows, not an id.
_KEY_LINE = re.compile(r"^ *([a-z_]+):(?: +(?:[-\w]+|[\[{].*[\]}]))? *$", re.MULTILINE)


def report_stray_key(node: Node, declared: Declarations) -> None:
    if stray := next(
        (line for line in _KEY_LINE.finditer(node.text()) if line[1] in _keys(declared.files.rules)), None
    ):
        message = f"the line {quoted(stray[0].strip())} is part of this text, so players will read it"
        declared.report("key-in-text", node.heading, message, f"move `{stray[1]}` left, to line up with `text`")


@cache
def _keys(rules: str) -> frozenset[str]:
    return frozenset(definitions(rules)["choice"]["properties"])
