"""Quick fixes: the name that was meant, or a declaration for the one that was typed."""

import re
from collections.abc import Iterator
from pathlib import Path

from msgspec import Struct

from lantern.editor.cursor import Cursor, cursor_at
from lantern.editor.entries import Entry, with_entry
from lantern.editor.expected import expected_at
from lantern.editor.findings import Finding
from lantern.editor.homes import has_key
from lantern.editor.text import Edit
from lantern.editor.workspace import Document
from lantern.loader.assembly.declarations import RESERVED
from lantern.loader.index import KINDS
from lantern.loader.sources import SourceSpan
from lantern.story.model import CREW_LOST
from lantern.story.quoting import quoted
from lantern.story.source import flag_in, number_in
from lantern.story.spelling import normal

_UNKNOWN = ("unknown-scene", "unknown-ending", "unknown-name")
_NAME = re.compile(r"""["'{]? *(?:(has|visited)\.)?(\w+)(?=["' }]*\Z)""")
_UNWRITTEN = {"text": "To be written."}
_BLANKS: dict[str, str | Entry] = {
    "scenes": _UNWRITTEN | {"end": CREW_LOST},
    "endings": _UNWRITTEN,
    "routines": _UNWRITTEN,
    "items": "{}",
    "achievements": "{}",
    "clocks": "{size: 4}",
}
_FLAG, _TEXT = ("true or false", "false"), ("text", "{type: text}")
_COMPARED = re.compile(r"""["']? *(?:[=!]= *['"]+(?P<option>\w+)|(?:[<>=!]=?|[-+*/%≤≥]) *(?P<number>-?[0-9]{1,9})?)""")
_GIVEN = re.compile(r"""["']? *: *["']?([^,}"'\r\n#]*)""")


class Fix(Struct, frozen=True):
    title: str
    edit: Edit
    is_preferred: bool = False


def fixes_for(document: Document, finding: Finding) -> Iterator[Fix]:
    span, correction = finding.span, finding.diagnostic.correction
    written = document.text[span.start : span.end]
    if correction:
        found = [it for it in re.finditer(r"\S+", written) if normal(it[0]) == correction.typed]
        found = found or [*re.finditer(rf"(?<!\w){re.escape(correction.typed)}(?!\w)", written)]
        if found and _can_stand(correction.meant, written):
            typed = SourceSpan(span.file, span.start + found[-1].start(), span.start + found[-1].end())
            yield Fix(f"Change to {quoted(correction.meant)}", Edit(typed, correction.meant), True)
    if finding.diagnostic.code in _UNKNOWN and document.role in ("main", "included") and (name := _NAME.match(written)):
        yield from _declarations(document, span.start + name.end(), name[1], normal(name[2]))


def _can_stand(meant: str, written: str) -> bool:
    """A file's name, say, may need quotation marks that the typed one did not."""
    return not re.search(r"""[:#,\[\]{}"\\]""", meant) or written[:1] == "'"


def _declarations(document: Document, end: int, prefix: str | None, name: str) -> Iterator[Fix]:
    """`end` is where the name ends."""
    cursor = cursor_at(document.text, end)
    expected = cursor and expected_at(document, cursor)
    if not cursor or not expected or cursor.path[:1] == ("renamed",):
        return
    is_key = cursor.may_be_key and "x-keys" in expected.marks
    if prefix:
        sections = ["items" if prefix == "has" else "scenes"]
    elif is_key or expected.expression is None:
        sections = expected.marks.get("x-keys" if is_key else "x-names", [])
    else:
        sections = [] if expected.expression.endswith(f"'{name}") else ["vars"]
    for section in sections[:1]:
        if section in _BLANKS:
            yield from _declared(document, cursor, section, name, _BLANKS[section])
        elif section == "vars" and name not in RESERVED and not name[0].isdigit():
            for words, value in _kinds(cursor, is_key, document.text[end : end + 100]):
                yield from _declared(document, cursor, section, name, value, f", as {words}")


def _kinds(cursor: Cursor, is_key: bool, following: str) -> list[tuple[str, str]]:
    """What the variable could be, to judge by this use of it."""
    keys = [key for key in cursor.path if key]
    if is_key and keys[-1] == "set":
        value = given[1].strip() if (given := _GIVEN.match(following)) else ""
        if flag_in(value) is not None:
            return [_FLAG]
        if (number := number_in(value)) is not None:
            return [_number(number)]
        if value == "actor":
            return [("a character", "{type: character}")]
        return [_options(value), _TEXT] if value.isidentifier() else [_number(), _FLAG, _TEXT]
    if keys[-2:] == ["ask", "into"]:
        return [_TEXT]
    if is_key or keys[-1] in ("into", "dice", "against", "at_least", "at_most", "credits", "cost"):
        return [_number(100 if keys[-1] == "into" else 0)]
    if compared := _COMPARED.match(following):
        return [_options(compared["option"]) if compared["option"] else _number(int(compared["number"] or 0))]
    if following.startswith("}") and cursor.typed.rstrip().rpartition("{")[1]:
        return [_number(), _TEXT]
    return [_FLAG, _number()]


def _number(within: int = 0) -> tuple[str, str]:
    low = f", min: {within}" * (within < 0)
    return "a number", f"{{start: 0{low}, max: {max(10, 2 * within)}}}"


def _options(option: str) -> tuple[str, str]:
    return "one of several words", f"{{options: [unset, {option}]}}"


def _declared(
    document: Document, cursor: Cursor, section: str, name: str, value: str | Entry, kind: str = ""
) -> Iterator[Fix]:
    """It goes with the others of its kind: in this file if it has any."""
    buffers, reading = document.buffers, document.reading
    files: list[Path] = [document.path, *reading.current.sources.files]
    holding = (path for path in files if has_key(buffers.text(path), section))
    path = next(holding, document.path if section == "scenes" else reading.main)
    after = [key or "" for key in cursor.path[:2]] if path == document.path else []
    if edit := with_entry(path, buffers, {section: {name: value}}, after if after[:1] == [section] else ()):
        yield Fix(f"Add the {KINDS[section]} {quoted(name)}{kind}", edit)
