"""Diagnostics with the text that they were found in, so that they can follow it through later edits."""

from collections.abc import Iterable

from msgspec import Struct

from lantern.editor.buffers import Buffers
from lantern.editor.text import Shift
from lantern.loader.diagnostics import Diagnostic
from lantern.loader.sources import Sources, SourceSpan

_MOST_IN_A_FILE = 500


class Finding(Struct, frozen=True):
    diagnostic: Diagnostic
    span: SourceSpan


class Findings(Struct, frozen=True):
    """Those of one file."""

    file: str
    text: str
    found: list[Finding]

    def moved(self, buffers: Buffers) -> "Findings":
        """To the text as it now is, without those whose own words have been edited."""
        text = buffers.text(self.file)
        shift = Shift(self.text, text)
        return Findings(
            self.file, text, [Finding(it.diagnostic, span) for it in self.found if (span := shift.span(it.span))]
        )


def findings_of(diagnostics: Iterable[Diagnostic], sources: Sources) -> list[Findings]:
    by_file: dict[str, list[Diagnostic]] = {}
    for diagnostic in sorted(diagnostics, key=lambda it: it.severity != "error"):
        by_file.setdefault(diagnostic.at.file, []).append(diagnostic)
    return [
        Findings(file, sources.typed(file), [Finding(it, sources.extent(it.at)) for it in own[:_MOST_IN_A_FILE]])
        for file, own in by_file.items()
    ]
