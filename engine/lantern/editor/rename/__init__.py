"""Renames an id in every file that names it. The result is loaded before it is offered, and must mean the same."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from lantern.editor.buffers import Buffers
from lantern.editor.companions import Companion, Plan, Use, companions_of
from lantern.editor.homes import Homes
from lantern.editor.navigation import use_at
from lantern.editor.project import Reading, grave_errors
from lantern.editor.rename.record import recorded
from lantern.editor.rename.refusal import RenameError
from lantern.editor.rename.translations import translation_edits
from lantern.editor.text import Edit, edited
from lantern.editor.workspace import Document
from lantern.loader.diagnostics import Diagnostic
from lantern.loader.index import Index, Symbol
from lantern.loader.loading import Loaded, load_from
from lantern.story.model import CREW_LOST
from lantern.story.quoting import quoted
from lantern.story.source import Position
from lantern.story.spelling import normal

_DEFAULT_ENDING = Symbol("ending", CREW_LOST)
_KEPT_BY_ID = ("character", "foe", "vehicle")


class Renaming(Struct, frozen=True):
    symbol: Symbol
    """With its new name."""
    edits: list[Edit]
    notices: list[str]
    """What the author should look at afterwards."""


def renameable_at(document: Document, offset: int) -> Use | None:
    """None if no id is there. Raises `RenameError`, also for a mistake that may be hiding one."""
    reading = document.reading
    if errors := grave_errors(reading.current):
        raise RenameError(
            f"Mend {_place(errors[0].at, reading)} first, since a use could be hidden: {errors[0].message}."
        )
    if use := use_at(document, offset):
        _check_can_rename(use.symbol, reading, document.buffers)
    return use


def _check_can_rename(symbol: Symbol, reading: Reading, buffers: Buffers) -> None:
    loaded = reading.current
    assert loaded.index
    definition = loaded.index.definition(symbol)
    if definition is None or symbol == _DEFAULT_ENDING:
        raise RenameError(f"The {symbol.kind} {quoted(symbol.name)} is one of Lantern's own.")
    if symbol.kind in _KEPT_BY_ID:
        raise RenameError(f"Players' saves cannot follow a {symbol.kind} to a new id. Change its `name` instead.")
    file, homes = Path(definition.at.file), Homes(buffers)
    for other in homes.mains_in(reading.main.parent):
        if other != reading.main and file in homes.included_by(other):
            raise RenameError(f"{other.name} includes {file.name} too, and may use that name.")


def rename(document: Document, offset: int, new: str) -> Renaming:
    """Raises `RenameError`."""
    if not (use := renameable_at(document, offset)):
        raise RenameError("There is no id here to rename.")
    symbol, reading, buffers = use.symbol, document.reading, document.buffers
    loaded, index, new = reading.current, reading.current.index, normal(new.strip())
    assert index
    if new == symbol.name:
        return Renaming(symbol, [], [])
    if not re.fullmatch(r"[^\s!-/:-@\[-^`{-~]{1,200}", new):
        raise RenameError("An id is letters, digits and _, with no spaces.")
    if replace(symbol, name=new) in {*index.occurrences, _DEFAULT_ENDING}:
        raise RenameError(f"The {symbol.kind} {quoted(new)} exists already.")
    edits = [*dict.fromkeys(_in_story(index, symbol, new))]
    after = load_from(_with_edits(buffers, edits), reading.main)
    _check_same(loaded, after, symbol, new)
    companions = [*companions_of(loaded, buffers, symbol.name)]
    edits += recorded(symbol, new, loaded, buffers)
    edits += (edit for companion in companions for edit in _in_companion(companion, symbol, new, reading))
    edits += translation_edits(symbol, new, loaded, buffers)
    changed = _with_edits(buffers, edits)
    _check_no_new_errors(loaded, after := load_from(changed, reading.main), new)
    plans = (it for it in companions if isinstance(it, Plan))
    notices = [
        f"{_place(node.at, reading)}: {quoted(node.text())} no longer stands for the same choices."
        for plan in plans
        for (_, before), (node, now) in zip(plan.matches(), Plan(plan.path, after, changed).matches(), strict=True)
        if before != now
    ]
    return Renaming(replace(symbol, name=new), edits, notices)


def _in_story(index: Index, symbol: Symbol, new: str) -> Iterator[Edit]:
    """An entry of `renamed` with no owner may stand for several choices, and is left for the others."""
    alike = (found for other, found in index.occurrences.items() if other.name == symbol.name and other != symbol)
    shared = {(it.at, it.start) for found in alike for it in found if it.role == "renamed"}
    for occurrence in index.occurrences[symbol]:
        if (occurrence.at, occurrence.start) not in shared and (span := index.span(occurrence)):
            yield Edit(span, new)


def _in_companion(companion: Companion, symbol: Symbol, new: str, reading: Reading) -> Iterator[Edit]:
    if companion.reporter.has_errors:
        fault = companion.reporter.diagnostics[0]
        raise RenameError(f"Mend {_place(fault.at, reading)} first, since a use could be hidden: {fault.message}.")
    uses = companion.uses(symbol.name)
    meanings = Counter(use.span for use in uses)
    for use in uses:
        if use.symbol == symbol and meanings[use.span] == 1:
            yield Edit(use.span, new)
        elif use.symbol == symbol and not isinstance(companion, Plan):
            raise RenameError(f"One step of {companion.path.name} takes both this and another {quoted(symbol.name)}.")


def _with_edits(buffers: Buffers, edits: Iterable[Edit]) -> Buffers:
    by_file: dict[str, list[Edit]] = {}
    for edit in edits:
        by_file.setdefault(edit.span.file, []).append(edit)
    return buffers.with_texts({Path(file): edited(buffers.text(file), own) for file, own in by_file.items()})


def _check_same(before: Loaded, after: Loaded, symbol: Symbol, new: str) -> None:
    """The new name may be taken for an option, say, or hide one of the rules' facts."""
    _check_no_new_errors(before, after, new)
    old_counts, new_counts = (
        Counter(
            (it.kind, each.role) for it, found in index.occurrences.items() for each in found if each.role != "renamed"
        )
        for index in (before.index, after.index)
        if index
    )
    if old_counts != new_counts:
        raise RenameError(
            f"The story uses {quoted(new)} for something else, which this {symbol.kind} would be taken for."
        )


def _check_no_new_errors(before: Loaded, after: Loaded, new: str) -> None:
    def errors(loaded: Loaded) -> list[Diagnostic]:
        return [it for it in loaded.diagnostics if it.severity == "error"]

    more = Counter(it.code for it in errors(after)) - Counter(it.code for it in errors(before))
    if fault := next((it for it in errors(after) if it.code in more), None):
        raise RenameError(f"It cannot be {quoted(new)}: {fault.message}.")


def _place(at: Position, reading: Reading) -> str:
    return f"{Path(at.file).relative_to(reading.main.parent).as_posix()}:{at.line}"
