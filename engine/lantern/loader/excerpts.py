"""Diagnostics as text, each with the line that it points at."""

from collections.abc import Iterable
from textwrap import wrap

from lantern.loader.diagnostics import Diagnostic
from lantern.loader.sources import Sources
from lantern.story.text import printable

_WIDEST_EXCERPT = 100
_WIDEST_LINE = 110
_GUTTER = "      | "


def render(diagnostics: Iterable[Diagnostic], sources: Sources) -> str:
    return "\n\n".join(_rendered(diagnostic, sources) for diagnostic in diagnostics)


def _rendered(diagnostic: Diagnostic, sources: Sources) -> str:
    from wcwidth import wcswidth  # A clean adventure need not wait for this import.

    at = diagnostic.at
    head = _one_line(f"{at.file}:{at.line}:{at.column}: {diagnostic.severity}[{diagnostic.code}] {diagnostic.message}")
    line, column = sources.line(at), at.column - 1
    if column > _WIDEST_EXCERPT // 2 and len(line) > _WIDEST_EXCERPT:
        cut = column - _WIDEST_EXCERPT // 4
        line, column = "..." + line[cut:], column - cut + 3
    line = _one_line(line[:_WIDEST_EXCERPT] + "..." * (len(line) > _WIDEST_EXCERPT)).rstrip(" ")
    marked = line[column : column + at.width] if at.width else line[column:]
    pointer = " " * max(0, wcswidth(line[:column].ljust(column))) + "^" * max(1, wcswidth(marked))
    advice = [_one_line(part) for part in diagnostic.help.split("\n")]
    if len(_GUTTER + pointer + advice[0]) < _WIDEST_LINE:
        pointer += " " + advice.pop(0)
    below = [pointer, *(row for part in advice for row in wrap(part, _WIDEST_LINE - len(_GUTTER)))]
    return "\n".join([head, f"{at.line:>5} | {line}", *((_GUTTER + row).rstrip() for row in below)])


def _one_line(text: str) -> str:
    """Each character that cannot be shown becomes one that can, so columns stay true."""
    return printable(text, "?").replace("\t", " ").replace("\n", " ")
