"""Everything that can be said against an adventure: the loader's diagnostics, the lints and the proof."""

import re
from collections.abc import Callable
from functools import partial
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from msgspec import Struct
from msgspec.structs import replace

from lantern.analysis.lint import lint
from lantern.i18n.english import ENGLISH
from lantern.loader.diagnostics import Diagnostic, in_reading_order
from lantern.loader.loading import Loaded, load
from lantern.loader.locating import MAIN_FILE, hides_yaml, main_file, shown_path
from lantern.loader.recursion import retried_if_deep
from lantern.loader.sources import Sources
from lantern.story.quoting import quoted
from lantern.story.source import Position

if TYPE_CHECKING:
    from lantern.analysis.translations.progress import Progress

Verdict = Literal["proved", "refuted", "unknown", "skipped"]

_ALLOWANCE = re.compile(r"#\s*lantern:\s*allow\s+([a-z, -]+)")
_FILE_ALLOWANCE = re.compile(r"#\s*lantern:\s*allow-in-file\s+([a-z, -]+)")
# After one of these, part of the adventure went unread, and whatever it used would look unused.
_HIDES_USES = {"unknown-key", "wrong-type", "duplicate-key", "bad-condition", "limit", "yaml-syntax"}


class Validation(Struct, frozen=True):
    loaded: Loaded
    proof: Verdict
    diagnostics: tuple[Diagnostic, ...]
    unsettled: int = 0
    """The scenes, choices, endings and clocks that the proof neither reached nor ruled out."""
    translations: "tuple[Progress, ...]" = ()

    def passes(self, strict: bool = False) -> bool:
        return not any(strict or diagnostic.severity == "error" for diagnostic in self.diagnostics)


def validate(
    path: Path,
    prove: bool = True,
    ids: dict[str, Path] | None = None,
    progress: Callable[[str], None] = lambda stage: None,
) -> Validation:
    """`ids` has the adventures that were validated with this one, and this one is added."""
    loaded = load(path)
    found = _loaded_and_linted(loaded)
    verdict: Verdict = "skipped"
    unsettled = 0
    draft = loaded.whole_draft
    if ids is not None and draft and draft.id and loaded.checked:
        first = ids.setdefault(draft.id, path)
        if not main_file(first).samefile(main_file(path)):
            at, message = loaded.checked.header["id"].at, f"{shown_path(first)} has the id {quoted(draft.id)} too"
            found.append(Diagnostic("duplicate-id", at, message, "give each adventure an id of its own"))
    done: list[Progress] = []
    if loaded.adventure and loaded.adventure.languages != (ENGLISH.code,):
        from lantern.analysis.translations.progress import checked_translations  # Babel is slow to import.

        for faults, counts in checked_translations(loaded):
            found += faults
            done += filter(None, [counts])
    if loaded.adventure and prove:
        from lantern.analysis.prover import prove as run_prover  # oxidd is slow to import.

        promises = loaded.adventure.promises
        played = {name: promise for name, promise in promises.items() if promise.walkthrough}
        if played:
            from lantern.analysis.walkthroughs.promises import unshown

            found += unshown(loaded, played)
        to_prove = replace(loaded.adventure, promises={name: it for name, it in promises.items() if name not in played})
        proof = retried_if_deep(partial(run_prover, to_prove, progress=progress))
        verdict, unsettled = proof.verdict, proof.unsettled
        found += proof.diagnostics
    return Validation(loaded, verdict, _shown(found, loaded.sources), unsettled, tuple(done))


def quick_diagnostics(loaded: Loaded) -> tuple[Diagnostic, ...]:
    """Those of `validate` that need neither the proof nor the translations."""
    return _shown(_loaded_and_linted(loaded), loaded.sources)


def _loaded_and_linted(loaded: Loaded) -> list[Diagnostic]:
    found = list(loaded.diagnostics)
    if loaded.whole_draft and loaded.index and not any(diagnostic.code in _HIDES_USES for diagnostic in found):
        found += lint(loaded.index)
    return found


def _shown(found: list[Diagnostic], sources: Sources) -> tuple[Diagnostic, ...]:
    in_file = {file: _allowed_in(file, sources) for file in {diagnostic.at.file for diagnostic in found}}
    return in_reading_order(each for each in found if not _is_allowed(each, sources, in_file[each.at.file]))


def misnamed(path: Path) -> Validation:
    message = f"this looks like an adventure, but its name ends in {path.suffix}, so it was not checked"
    meant = path.stem if hides_yaml(path) else MAIN_FILE
    found = (Diagnostic("misnamed-file", Position(str(path), 1, 1), message, f"rename it to {meant}, or remove it"),)
    return Validation(Loaded(found, Sources()), "skipped", found)


def _allowed_in(file: str, sources: Sources) -> set[str]:
    """The codes that the comments at the top of a file silence in all of it."""
    top = takewhile(lambda line: line[:1] in ("", "#"), map(str.strip, sources.lines(file)))
    return {code for line in top if (comment := _FILE_ALLOWANCE.match(line)) for code in re.split("[, ]", comment[1])}


def _is_allowed(diagnostic: Diagnostic, sources: Sources, in_file: set[str]) -> bool:
    """A comment silences a warning on its own line, or on the next if it has a line to itself."""
    if diagnostic.severity == "error":
        return False
    if diagnostic.code in in_file:
        return True
    at = diagnostic.at
    above = sources.line(replace(at, line=at.line - 1)).lstrip()
    comments = (_ALLOWANCE.search(sources.line(at)), _ALLOWANCE.match(above))
    return any(comment and diagnostic.code in re.split("[, ]", comment[1]) for comment in comments)
