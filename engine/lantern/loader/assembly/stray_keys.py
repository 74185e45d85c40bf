"""Keys that were indented too far under a `|`, and so have become part of the text."""

import re

from lantern.loader.assembly.declarations import Declarations
from lantern.story.patterns import deferred
from lantern.story.quoting import quoted
from lantern.story.source import Node

# A sentence can wrap so that a line starts "end: ", but then a phrase follows, not an id.
_KEY_LINE = deferred(r"^ *([a-z_]+):(?: +(?:[-\w]+|[\[{].*[\]}]))? *$", re.MULTILINE)


def report_stray_key(node: Node, declared: Declarations) -> None:
    keys = declared.checked.keywords
    of_a_choice = (keys.choice, keys.story_effects, keys.story_steps, keys.rule_effects, keys.rule_steps)
    lines = (line for line in _KEY_LINE.finditer(node.text()) if any(line[1] in some for some in of_a_choice))
    if stray := next(lines, None):
        message = f"the line {quoted(stray[0].strip())} is part of this text, so players will read it"
        declared.report("key-in-text", node.heading, message, f"move `{stray[1]}` left, to line up with `text`")
