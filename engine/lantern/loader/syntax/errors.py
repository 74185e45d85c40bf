"""The YAML parser's complaints, reworded for someone who was only writing a story."""

import re
import unicodedata

from yaml import MarkedYAMLError

from lantern.loader.diagnostics import Reporter
from lantern.loader.limits import DEEPEST_NESTING
from lantern.story.source import Position

QUOTE_IT = "if this is text, quote it or use `|`"
ODD_SPACES = "\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u200b\u202f\u205f\u3000"

_ODD_INDENT = re.compile(f"(?:^[ -]*|^ *\\w+:)([\t{ODD_SPACES}])")
PROSE_LINE = re.compile(
    r"[ -]*(?P<key>(?:text|label|title|why|note|name|description|summary|author):|-(?! +\w+:))"
    r" +(?:[|>] +)?(?P<words>\S.*)"
)
_LONGEST_SHOWN = 80
_VALUE_START = re.compile(r"[ -]*(?:\w+: +)?")


def report_nesting(reporter: Reporter, at: Position) -> None:
    message = f"this is nested more than {DEEPEST_NESTING} levels deep"
    reporter.report("limit", at, message, "move the inner part to a scene or routine of its own")


def report_odd_space(reporter: Reporter, at: Position, space: str) -> None:
    name = {"\t": "tab", "\u00a0": "non-breaking space"}.get(space) or unicodedata.name(space).lower()
    message = f"this line is laid out with a {name} (U+{ord(space):04X})"
    reporter.report("yaml-syntax", Position(at.file, at.line, at.column, 1), message, "use ordinary spaces")


def report_malformed(
    reporter: Reporter, file: str, error: MarkedYAMLError, last: Position | None, ended: int, first_line: int = 1
) -> None:
    """`last` is where the last complete value starts, and `ended` the line where it ends."""
    assert error.problem_mark is not None
    problem, context, mark = error.problem or "", error.context or "", error.context_mark
    at = Position(file, error.problem_mark.line + first_line, error.problem_mark.column + 1, 1)
    opened = Position(file, mark.line + first_line, mark.column + 1) if mark else at
    lines = reporter.sources.lines(file)
    if "nesting depth" in problem:
        return report_nesting(reporter, at)
    for number in range(max(1, min(ended, at.line)), min(at.line, len(lines)) + 1):
        if odd := _ODD_INDENT.match(lines[number - 1]):
            return report_odd_space(reporter, Position(file, number, odd.start(1) + 1), odd[1])
    line = reporter.sources.line(at)
    opener = reporter.sources.line(last)[last.column - 1 : last.column] if last else ""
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
        at, message, advice = opened, "this quotation mark is never closed", QUOTE_IT
    elif last and ended == at.line and opener and opener in "\"'[{*" and "flow" not in context:
        at, message, advice = Position(file, last.line, last.column), _starts_with(opener), QUOTE_IT
    elif "mapping values" in problem:
        start = _VALUE_START.match(line)
        if start and start.end() < at.column and ":" in start[0]:
            message, advice = "a colon in text makes YAML look for a key", QUOTE_IT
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
        first = reporter.sources.line(opened)[opened.column - 1 : opened.column]
        at, message, advice = opened, _starts_with(first), QUOTE_IT
    else:
        message, advice = f"YAML {problem}", QUOTE_IT
    if advice == QUOTE_IT:
        advice += _mended(reporter.sources.line(at))
    return reporter.report("yaml-syntax", at, message, advice)


def _mended(line: str) -> str:
    """The line in the one form that takes any text. Quoting what already holds quotation marks only fails again."""
    prose = PROSE_LINE.fullmatch(line)
    if not prose:
        return ""
    words = prose["words"] if len(prose["words"]) <= _LONGEST_SHOWN else prose["words"][:_LONGEST_SHOWN] + "..."
    return f", like this:\n  {prose['key']} |\n    {words}"


def _starts_with(character: str) -> str:
    return f"a value that starts with {character} means something else in YAML"
