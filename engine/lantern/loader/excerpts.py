"""Diagnostics as text, each with the line that it points at."""

from collections.abc import Iterable
from textwrap import fill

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
    advice = _one_line(diagnostic.help)
    if len(_GUTTER + pointer + advice) < _WIDEST_LINE:
        below = f"{_GUTTER}{pointer} {advice}".rstrip()
    else:
        below = f"{_GUTTER}{pointer}\n" + fill(advice, _WIDEST_LINE, initial_indent=_GUTTER, subsequent_indent=_GUTTER)
    return f"{head}\n{at.line:>5} | {line}\n{below.rstrip()}"


def _one_line(text: str) -> str:
    """Each character that cannot be shown becomes one that can, so columns stay true."""
    return printable(text, "?").replace("\t", " ").replace("\n", " ")
