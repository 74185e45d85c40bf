"""The YAML parser's complaints, reworded for someone who was only writing a story."""

import unicodedata

from yaml import MarkedYAMLError

from lantern.loader.diagnostics import Diagnostic
from lantern.loader.limits import DEEPEST_NESTING
from lantern.loader.sources import Sources
from lantern.story.patterns import deferred
from lantern.story.source import Position

QUOTE_IT = "if this is text, quote it or use `|`"
ODD_SPACES = "\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u200b\u202f\u205f\u3000"

_ODD_INDENT = deferred(f"(?:^[ -]*|^ *\\w+:)([\t{ODD_SPACES}])")
PROSE_LINE = deferred(
    r"[ -]*(?P<key>(?:text|label|title|why|note|name|description|summary|author):|-(?! +\w+:))"
    r" +(?:[|>] +)?(?P<words>\S.*)"
)
_LONGEST_SHOWN = 80
_VALUE_START = deferred(r"[ -]*(?:\w+: +)?")


class ParseError(Exception):
    """The parser can go no further in this text."""

    def __init__(self, code: str, at: Position, message: str, advice: str, may_be_prose: bool = False) -> None:
        self.diagnostic = Diagnostic(code, at, message, advice)
        self.may_be_prose = may_be_prose
        """The likeliest cause is text that wants quoting."""


def too_deep(at: Position) -> ParseError:
    message = f"this is nested more than {DEEPEST_NESTING} levels deep"
    return ParseError("limit", at, message, "move the inner part to a scene or routine of its own")


def odd_space(at: Position, space: str) -> ParseError:
    name = {"\t": "tab", "\u00a0": "non-breaking space"}.get(space) or unicodedata.name(space).lower()
    message = f"this line is laid out with a {name} (U+{ord(space):04X})"
    return ParseError("yaml-syntax", Position(at.file, at.line, at.column, 1), message, "use ordinary spaces")


def malformed(
    sources: Sources, file: str, error: MarkedYAMLError, last: Position | None, ended: int, first_line: int = 1
) -> ParseError:
    """`last` is where the last complete value starts, and `ended` the line where it ends."""
    assert error.problem_mark is not None
    problem, context, mark = error.problem or "", error.context or "", error.context_mark
    at = Position(file, error.problem_mark.line + first_line, error.problem_mark.column + 1, 1)
    opened = Position(file, mark.line + first_line, mark.column + 1) if mark else at
    lines = sources.lines(file)
    if "nesting depth" in problem:
        return too_deep(at)
    for number in range(max(1, min(ended, at.line)), min(at.line, len(lines)) + 1):
        if odd := _ODD_INDENT.match(lines[number - 1]):
            return odd_space(Position(file, number, odd.start(1) + 1), odd[1])
    line = sources.line(at)
    opener = sources.line(last)[last.column - 1 : last.column] if last else ""
    advice = None
    if lines[0].startswith("{\\rtf"):
        at, message = Position(file, 1, 1, 5), "this file was saved as rich text"
        advice = "save it as plain text; in TextEdit, choose Format, Make Plain Text"
    elif line.startswith("```"):
        at, message, advice = Position(file, at.line, 1), "this is a Markdown code fence", "remove the lines of ```"
    elif "unexpected ':'" in problem:
        message, advice = "between brackets, a colon needs a space after it", f"add one; {QUOTE_IT}"
    elif "escape" in problem or "hexdecimal" in problem:
        message, advice = "a backslash in double quotes starts an escape", "double it, or use `|`"
    elif "quoted scalar" in context:
        at, message = opened, "this quotation mark is never closed"
    elif last and ended == at.line and opener and opener in "\"'[{*" and "flow" not in context:
        at, message = Position(file, last.line, last.column), _starts_with(opener)
    elif "mapping values" in problem:
        start = _VALUE_START.match(line)
        if start and start.end() < at.column and ":" in start[0]:
            message = "a colon in text makes YAML look for a key"
        else:
            above = f"line {last.line} has its value already, so nothing can go under it: " if last else ""
            message, advice = "a key cannot start here", f"{above}line up the keys that belong together; {QUOTE_IT}"
    elif "flow" in context:
        at, message, advice = opened, "this bracket is not closed as YAML expects", f"check its commas; {QUOTE_IT}"
    elif "simple key" in context:
        at, message = opened, "this line is neither a `key: value` nor part of the text above"
        advice = "put a colon and a space after a key, or indent text further than its key"
    elif "block mapping" in context or "block collection" in context:
        message, advice = "this line is not lined up with those above it", f"check its indentation; {QUOTE_IT}"
    elif "scanning" in context or "not allowed" in problem:
        first = sources.line(opened)[opened.column - 1 : opened.column]
        at, message = opened, _starts_with(first)
    else:
        message = f"YAML {problem}"
    if advice is None:
        return ParseError("yaml-syntax", at, message, QUOTE_IT + _as_block_scalar(sources.line(at)), may_be_prose=True)
    return ParseError("yaml-syntax", at, message, advice)


def _as_block_scalar(line: str) -> str:
    """The line in the one form that takes any text. Quoting what already holds quotation marks only fails again."""
    prose = PROSE_LINE.fullmatch(line)
    if not prose:
        return ""
    words = prose["words"] if len(prose["words"]) <= _LONGEST_SHOWN else prose["words"][:_LONGEST_SHOWN] + "..."
    return f", like this:\n  {prose['key']} |\n    {words}"


def _starts_with(character: str) -> str:
    return f"a value that starts with {character} means something else in YAML"
