"""What is wrong with a file, and where."""

import re
from collections.abc import Iterable, Mapping
from itertools import islice
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from lantern.loader.catalogue import Severity, catalogue
from lantern.loader.sources import Sources
from lantern.story.quoting import quoted
from lantern.story.source import Position

REST_UNCHECKED = "Until this is mended, the rest is not checked."

_RENAME = "rename or remove one"
_BETWEEN_NAMES = re.compile(r"""[\s.,{}'"]+""")


class Correction(Struct, frozen=True):
    """`typed` is somewhere in the text that a diagnostic points at."""

    typed: str
    meant: str


class Suggestion(str):
    """Help that an editor can act on. It goes wherever other help does, and keeps its correction if more is added."""

    correction: Correction

    @classmethod
    def of(cls, words: str, correction: Correction) -> "Suggestion":
        made = cls(words)
        made.correction = correction
        return made

    def __add__(self, more: str, /) -> "Suggestion":
        return self.of(f"{self}{more}", self.correction)


def did_you_mean(typed: str, meant: str) -> Suggestion:
    return Suggestion.of(f"did you mean {quoted(meant, 200)}?", Correction(typed, meant))


class Diagnostic(Struct, frozen=True):
    code: str
    at: Position
    message: str
    help: str = ""
    crew: tuple[str, ...] | None = None
    witness: tuple[Mapping[str, Any], ...] | None = None
    """Protocol answers that lead that crew to the fault."""
    kept_crew: Any = None
    """The content of the crew file that the witness starts from, if a new one will not do."""
    correction: Correction | None = None

    @property
    def severity(self) -> Severity:
        return catalogue()[self.code].severity


class Reporter:
    """Collects diagnostics. An alias repeats its anchor's mistakes, so each is kept once."""

    def __init__(self, sources: Sources | None = None) -> None:
        self.sources = sources or Sources()
        self.skipped_keys: set[str] = set()
        """The keys on lines that error recovery skipped. Any of them may declare a name."""
        self._found: dict[Diagnostic, None] = {}

    def report(self, code: str, at: Position, message: str, help: str = "") -> None:
        if not (
            self.skipped_keys and code.startswith("unknown-") and code != "unknown-key" and self._may_be_skipped(at)
        ):
            correction = help.correction if isinstance(help, Suggestion) else None
            self._found[Diagnostic(code, at, message, str(help), correction=correction)] = None

    def _may_be_skipped(self, at: Position) -> bool:
        typed = self.sources.line(at)[at.column - 1 : at.column - 1 + at.width if at.width else None]
        return not self.skipped_keys.isdisjoint(_BETWEEN_NAMES.split(typed))

    def extend(self, diagnostics: Iterable[Diagnostic]) -> None:
        self._found |= dict.fromkeys(diagnostics)

    def add_help(self, sentence: str) -> None:
        """To the latest."""
        latest = self._found.popitem()[0]
        self.extend([replace(latest, help=f"{latest.help}\n{sentence}")])

    def report_twice(self, name: str, first: Position, second: Position) -> None:
        self.extend([_repeat(name, first, second, _RENAME)])

    def advise_on_repeat(self, name: str, first: Position, second: Position, help: str) -> None:
        """For a key that was reported before it was known what it is a key of."""
        self._found.pop(_repeat(name, first, second, _RENAME), None)
        self.extend([_repeat(name, first, second, help)])

    @property
    def count(self) -> int:
        return len(self._found)

    def since(self, count: int) -> list[Diagnostic]:
        """Those reported after there were that many."""
        return [*islice(reversed(self._found), self.count - count)][::-1]

    @property
    def diagnostics(self) -> tuple[Diagnostic, ...]:
        return in_reading_order(self._found)

    @property
    def has_errors(self) -> bool:
        return any(diagnostic.severity == "error" for diagnostic in self._found)


def _repeat(name: str, first: Position, second: Position, help: str) -> Diagnostic:
    places = f"{other_place(first, second)} and at {other_place(second, first)}"
    return Diagnostic("duplicate-key", second, f"{quoted(name)} is defined twice: at {places}", help)


def in_reading_order(diagnostics: Iterable[Diagnostic]) -> tuple[Diagnostic, ...]:
    return tuple(sorted(diagnostics, key=lambda diagnostic: diagnostic.at.in_reading_order()))


def other_place(first: Position, second: Position) -> str:
    """Names `first` for a reader who is looking at `second`."""
    return f"line {first.line}" if first.file == second.file else f"{first.file}:{first.line}"
