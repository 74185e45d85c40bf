"""One adventure that is being edited. What was last known of it stands in for a file that does not parse."""

from pathlib import Path

from msgspec import Struct

from lantern.analysis.validation import quick_diagnostics
from lantern.editor.buffers import Buffers
from lantern.editor.findings import Findings, findings_of
from lantern.loader.diagnostics import Diagnostic
from lantern.loader.file_cache import FileCache
from lantern.loader.loading import Loaded, load_from

_LOOSE_ENDS = {"unknown-scene", "unknown-ending", "dead-end"}
"""Errors that any story has while it is being written. They hide no use of a name, and bear on no odds."""


class Reading(Struct, frozen=True):
    """All that is known of it at one moment."""

    main: Path
    current: Loaded
    loads: tuple[Loaded, ...]
    """The current one, then one that has whatever that lacks. Each has an index, and may be of an earlier text."""
    sound: Loaded | None
    """The latest with no `grave_errors`."""
    findings: list[Findings]


def grave_errors(loaded: Loaded) -> list[Diagnostic]:
    return [it for it in loaded.diagnostics if it.severity == "error" and it.code not in _LOOSE_ENDS]


class Project:
    def __init__(self, main: Path) -> None:
        self.main = main
        self.cache = FileCache()
        self.reading: Reading | None = None
        self._whole: Loaded | None = None
        self._texts: dict[Path, str] = {}

    def read(self, buffers: Buffers, afresh: bool) -> Reading:
        """Unless `afresh`, a new file is not looked for."""
        if afresh or not self.reading or any(buffers.text(path) != text for path, text in self._texts.items()):
            self.reading = self._read(buffers)
            files = {path for loaded in (self.reading.current, *self.reading.loads) for path in loaded.sources.files}
            self._texts = {path: buffers.text(path) for path in {self.main, *files}}
        return self.reading

    def _read(self, buffers: Buffers) -> Reading:
        current = load_from(buffers, self.main, self.cache)
        findings, broken = findings_of(quick_diagnostics(current), current.sources), _broken_files(current)
        if current.whole_draft and not broken:
            self._whole = current
        elif broken and not (current.whole_draft and self._whole):
            stand_ins = {Path(file): self._last_parsed(Path(file), buffers) for file in broken}
            mended = load_from(buffers.with_texts(stand_ins), self.main, self.cache)
            if mended.whole_draft:
                self._whole = mended
                # The broken file may declare or use more than its stand-in, so nothing is called unused.
                elsewhere = (it for it in mended.diagnostics if it.at.file not in broken and it.severity == "error")
                if not current.whole_draft:
                    findings = [it for it in findings if it.file in broken] + findings_of(elsewhere, mended.sources)
        loads = (current,) if current is self._whole else (current, self._whole)
        known = tuple(it for it in loads if it and it.index)
        earlier = self.reading.sound if self.reading else None
        sound = next((it for it in known if it.whole_draft and not grave_errors(it)), earlier)
        return Reading(self.main, current, known, sound, findings)

    def _last_parsed(self, path: Path, buffers: Buffers) -> str:
        return (self._whole and self._whole.sources.typed(str(path))) or buffers.saved_text(path)


def _broken_files(loaded: Loaded) -> set[str]:
    codes = ("yaml-syntax",) if loaded.whole_draft else ("yaml-syntax", "empty-file", "limit")
    return {it.at.file for it in loaded.diagnostics if it.code in codes}
