"""Reads a PO file. polib takes a line with a quotation mark missing for a shorter one, so each is checked first."""

import re
from bisect import bisect
from collections.abc import Iterator
from gettext import c2py
from pathlib import Path
from typing import NamedTuple

import polib

from lantern.loader.diagnostics import Reporter
from lantern.loader.filesystem import FileSystem
from lantern.loader.limits import MOST_BYTES
from lantern.loader.sources import decoded
from lantern.story.source import Position
from lantern.story.spelling import normal
from lantern.story.text import tidy

BAD = "bad-translation"

_KEYWORD = re.compile(r"\s*(msgctxt|msgid_plural|msgid|msgstr(?:\[[0-9]\])?)(?=[\s\"]|$)\s*|\s*(?=\")")
_STRING = re.compile(r'"(?:[^"\\]|\\["\\nrtfvb])*+')
_FOLLOWS = {
    "msgctxt": ("", "msgstr", "msgstr[]"),
    "msgid": ("", "msgstr", "msgstr[]", "msgctxt"),
    "msgid_plural": ("msgid",),
    "msgstr": ("msgid",),
    "msgstr[]": ("msgid_plural", "msgstr[]"),
}
_ENTRY = 'an entry is `msgctxt "place"`, `msgid "original"` and `msgstr "translation"`, in that order'
_FORMULA = re.compile(r"nplurals\s*=\s*([1-9])\s*;\s*plural\s*=([^;]+)")
_MOST_FAULTS = 20


class Entry(NamedTuple):
    parsed: polib.POEntry
    places: list[Position]
    """Of each `msgstr`."""

    @property
    def context(self) -> str:
        return tidy(self.parsed.msgctxt or "")

    @property
    def source(self) -> str:
        return tidy(self.parsed.msgid)

    @property
    def texts(self) -> list[str]:
        forms = [text for _index, text in sorted(self.parsed.msgstr_plural.items())] or [self.parsed.msgstr]
        return [tidy(text) if text.strip() else "" for text in forms]

    @property
    def is_usable(self) -> bool:
        return all(self.texts) and not self.parsed.fuzzy


class PoFile(NamedTuple):
    parsed: polib.POFile
    entries: list[Entry]
    """Without the header, and those that are obsolete."""
    plural_forms: int
    plural: str
    """gettext's formula for which of them a number takes."""


def read_po(files: FileSystem, path: Path, reporter: Reporter) -> PoFile | None:
    """None if it has a fault, which is reported."""
    top, faults = Position(str(path), 1, 1), reporter.count
    try:
        data = files.read(path, MOST_BYTES + 1)
    except OSError as error:
        reporter.report(BAD, top, f"this file cannot be read: {error.strerror}", "check its permissions")
        return None
    if len(data) > MOST_BYTES:
        reporter.report("limit", top, f"this file is larger than {MOST_BYTES // 10**6} MB", "take out its `#~` lines")
        return None
    if (lines := _lines(top, data, reporter)) is None:
        return None
    keywords = [*_keywords(top.file, lines, reporter)]
    places = _places(keywords, reporter) if reporter.count == faults else []
    if reporter.count > faults or (parsed := _parsed(top, lines, reporter)) is None:
        return None
    starts = [each[0].line for each in places]
    entries = [Entry(it, places[bisect(starts, it.linenum or 0)]) for it in parsed if not it.obsolete]
    _check_repeats(entries, reporter)
    forms = _plural_forms(top, lines, parsed, reporter)
    return PoFile(parsed, entries, *forms) if reporter.count == faults else None


def _lines(top: Position, data: bytes, reporter: Reporter) -> list[str] | None:
    try:
        text = normal(decoded(data, "strict"))
    except UnicodeDecodeError as error:
        reporter.sources.show(top.file, decoded(data))
        at = reporter.sources.after(top.file, error.object[: error.start].decode(error.encoding))
        reporter.report(BAD, at, "this file is not UTF-8", "save it as UTF-8")
        return None
    if "\0" in text:
        reporter.report(BAD, top, "this file is not UTF-8 text", "save it as a PO file, in UTF-8")
        return None
    # polib would end a line at each of these, and an editor does not.
    text = re.sub("[\v\f\x1c-\x1e\x85\u2028\u2029]", " ", text)
    # Without the marks between its lines, a long string reads as one value of YAML's does.
    reporter.sources.show(top.file, text, re.sub(r'"(\s*[\r\n]\s*)"', r" \1 ", text))
    return reporter.sources.lines(top.file)


def _keywords(file: str, lines: list[str], reporter: Reporter) -> Iterator[tuple[str, Position]]:
    """Each with the place of its string. `msgstr[]` stands for any of a plural's."""
    faults = reporter.count
    for number, line in enumerate(lines, 1):
        if line.strip()[:1] in ("", "#") or reporter.count >= faults + _MOST_FAULTS:
            continue
        start = _KEYWORD.match(line)
        at = Position(file, number, start.end() + 1 if start else 1)
        if fault := _string_fault(line, start.end()) if start else ("this line is no part of an entry", _ENTRY):
            reporter.report(BAD, at, *fault)
        elif start and start[1]:
            yield re.sub("[0-9]", "", start[1]), at


def _places(keywords: list[tuple[str, Position]], reporter: Reporter) -> list[list[Position]]:
    """Those of each entry's translations. The first keyword that is out of order is reported."""
    places: list[list[Position]] = []
    last = ""
    for keyword, at in keywords:
        if last not in _FOLLOWS[keyword]:
            fault = f"`{keyword}` cannot follow `{last}`" if last else f"`{keyword}` has no `msgid`"
            reporter.report(BAD, at, fault, _ENTRY)
            return []
        if keyword == "msgid":
            places.append([])
        elif keyword.startswith("msgstr"):
            places[-1].append(at)
        last = keyword
    if last not in _FOLLOWS["msgctxt"]:
        reporter.report(BAD, keywords[-1][1], "the file ends before this entry's `msgstr`", _ENTRY)
    return places


def _string_fault(line: str, start: int) -> tuple[str, str] | None:
    string = _STRING.match(line, start)
    rest = line[string.end() :].rstrip() if string else ""
    if string is None:
        return "this does not start with a straight quotation mark", 'put the words between " and "'
    if rest.startswith("\\"):
        return "a backslash here starts no escape", "write \\\\ for a backslash"
    if not rest:
        return (
            "this has no closing quotation mark",
            'end it with ", and put each further line between quotation marks too',
        )
    return (
        None if rest == '"' else ("this goes on after its closing quotation mark", 'write \\" for one inside the text')
    )


def _parsed(top: Position, lines: list[str], reporter: Reporter) -> polib.POFile | None:
    def spaced(line: str) -> str:
        """gettext needs no space after a keyword or a comment's mark, and polib does."""
        return re.sub(r"^\s*(#(?:~\||[~|:,.])?+|msg\w++(?:\[\d\])?+)(?=[^\s#])", r"\1 ", line)

    try:
        # It would drop the last entry if a comment came after, and take one line alone for a file's name.
        parsed = polib.pofile(
            "\n".join([*map(spaced, lines), 'msgid "\x04"', 'msgstr ""']), encoding="utf-8", wrapwidth=0
        )
    except OSError as error:
        number = int(found[1]) if (found := re.search(r"line ([0-9]+)", str(error))) else 1
        reporter.report(BAD, Position(top.file, min(number, len(lines)), 1), "this line is out of place", _ENTRY)
        return None
    parsed.pop()
    return parsed


def _check_repeats(entries: list[Entry], reporter: Reporter) -> None:
    first: dict[tuple[str, str], Entry] = {}
    for entry in entries:
        if (earlier := first.setdefault((entry.context, entry.source), entry)) is not entry:
            message = f"this line is translated at line {earlier.places[0].line} too"
            reporter.report(BAD, entry.places[0], message, "keep one of the two entries")


def _plural_forms(top: Position, lines: list[str], parsed: polib.POFile, reporter: Reporter) -> tuple[int, str]:
    if "Plural-Forms" not in parsed.metadata:
        return 2, "n != 1"
    found = _FORMULA.search(parsed.metadata["Plural-Forms"])
    try:
        c2py(found[2] if found else "")
    except (ValueError, SyntaxError):
        number = next((number for number, line in enumerate(lines, 1) if "Plural-Forms" in line), 1)
        advice = "it reads like `nplurals=2; plural=(n != 1);`. Take it out, and `lantern translate` writes it again"
        reporter.report(BAD, Position(top.file, number, 1), "this `Plural-Forms` cannot be read", advice)
    return (int(found[1]), found[2].strip()) if found else (2, "n != 1")
