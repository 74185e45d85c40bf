"""The folder of one adventure's saves: its slots, crews, endings found and transcripts."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from lantern.loader.sources import decoded
from lantern.machine.prompts import RefusedError
from lantern.session import envelope
from lantern.session.crews import KeptCrew, is_unedited, read_crew, read_sheets
from lantern.session.records import Save
from lantern.session.saves.naming import name_of, path_for
from lantern.session.saves.slots import AUTOSAVE, Slot
from lantern.session.storage.files import locked, numbered, read_if_there, reason, write_new, write_whole
from lantern.story.spelling import normal

_AUTOSAVES = re.compile(rf"{AUTOSAVE}(-[0-9]+)*")


class SlotSummary(Struct, frozen=True, kw_only=True):
    """A slot at a glance. One that cannot be used has a `fault`, and only its file's name and date to go by."""

    file: Path
    adventure: str
    slot: str
    title: str
    saved_at: datetime
    path: str = ""
    scene: str = ""
    crew: tuple[str, ...] = ()
    ending: str | None = None
    fault: str | None = None


class SaveFolder:
    """An edited copy of an adventure has the folder of its `original`, whose saves it can open too."""

    def __init__(self, path: Path, original: "SaveFolder | None" = None) -> None:
        self.path = path
        self._original = original

    def slot(self, name: str = AUTOSAVE) -> Slot:
        return Slot(path_for(self.path, name, "a slot", ".json"))

    def slot_to_read(self, name: str) -> Slot:
        own = self.slot(name)
        return self._original.slot(name) if self._original and not own.path.exists() else own

    def listing(self) -> list[SlotSummary]:
        """Newest first."""
        borrowed = self._original.listing() if self._original else []
        by_name = {saved.slot: saved for saved in (*borrowed, *summaries(self.path.glob("*.json")))}
        return sorted(by_name.values(), key=lambda saved: saved.saved_at, reverse=True)

    def saves(self) -> Iterator[tuple[Slot, Save]]:
        """Those that can be read."""
        return ((slot, save) for slot in map(Slot, sorted(self.path.glob("*.json"))) if (save := slot.peek()))

    def is_checkpoint(self, slot: Slot) -> bool:
        """Whether it holds a moment that was saved under a name."""
        save = slot.peek()
        if save is None or save.checkpoint is not None:
            return bool(save and save.checkpoint)
        # Format 1 does not say. Such a moment is written once, and its game goes on in some other slot.
        if save.setup.iron or _AUTOSAVES.fullmatch(slot.name):
            return False
        written_once = slot.was_written_once()
        if written_once and ((turn := slot.history(save).turn(save.turn)) is None or turn.previous):
            return True
        return any(
            _AUTOSAVES.fullmatch(other.name)
            or (written_once and its.saved_at < save.saved_at)
            or (its.saved_at > save.saved_at and its.turn != save.turn and not other.was_written_once())
            for other, its in self.saves()
            if its.game == save.game
        )

    def crews(self) -> Iterator[tuple[str, KeptCrew]]:
        """Those that can be read, each with the stem of its files."""
        for path in self.path.glob("crews/*.json"):
            with suppress(RefusedError):
                yield path.stem, read_crew(path)

    def damaged_crews(self) -> Iterator[tuple[Path, RefusedError]]:
        for path in sorted(self.path.glob("crews/*.json")):
            try:
                read_crew(path)
            except RefusedError as error:
                yield path, error

    def last_crew(self) -> KeptCrew | None:
        """Raises `RefusedError` rather than pass over a newer one that cannot be read."""
        stem, kept = max(self.crews(), key=lambda named: named[1].saved_at, default=("", None))
        for path, error in self.damaged_crews():
            if kept is None or path.lstat().st_mtime > self.crew_file(stem).stat().st_mtime:
                advice = f" The crew before it is {self.path.name}/{stem}." if kept else ""
                raise RefusedError(error.code, error.message + advice)
        return kept

    def keep_crew(self, kept: KeptCrew, sheets: str, own: str | None, is_news: bool) -> str:
        """Returns the stem of its files. `own` is that of the crew which this slot's game left before."""
        with locked(self.path / "crews"):
            if own is None and not is_news:
                # A finished game of format 1 does not say which crew it left.
                own = next((stem for stem, other in self.crews() if _is_same(other, kept)), None)
            path, before = self.crew_file(own or "crew"), self._crew(own)
            if before and _is_same(before, kept):
                if is_news:
                    write_whole(path, envelope.to_bytes(kept))
                return path.stem
            if not (before and before.game == kept.game and self._is_spare(path.stem, before)):
                path = numbered(self.crew_file("crew"), ".yaml")
            write_whole(path.with_suffix(".yaml"), sheets.encode())
            write_whole(path, envelope.to_bytes(kept))
        return path.stem

    def _crew(self, stem: str | None) -> KeptCrew | None:
        with suppress(RefusedError):
            return read_crew(self.crew_file(stem)) if stem else None
        return None

    def _is_spare(self, stem: str, kept: KeptCrew) -> bool:
        """Whether no finished game has that crew any longer, and nobody has worked on its sheets."""
        sheets = self.crew_file(stem).with_suffix(".yaml")
        finished = (save for _, save in self.saves() if save.game == kept.game and save.ending is not None)
        if any(save.checkpoint is None or save.crew_file == stem for save in finished):
            return False
        return not sheets.exists() or is_unedited(read_sheets(sheets))

    def crew_file(self, stem: str) -> Path:
        return self.path / "crews" / f"{stem}.json"

    def endings_found(self) -> set[str]:
        try:
            return self._endings()
        except OSError:
            return set()

    def add_ending(self, ending: str) -> None:
        with locked(self.path):
            write_whole(self.path / "endings.txt", "\n".join([*sorted(self._endings() | {ending}), ""]).encode())

    def _endings(self) -> set[str]:
        return set(normal(decoded(read_if_there(self.path / "endings.txt") or b"")).split())

    def export(self, filename: str, text: str) -> Path:
        """Writes a file for the player to take away. It replaces nothing."""
        try:
            return write_new(self.path, path_for(self.path, filename, "a file").name, text)
        except OSError as error:
            raise RefusedError("save-failed", f"Could not write to {self.path}: {reason(error)}.") from None


def _is_same(crew: KeptCrew, other: KeptCrew) -> bool:
    ours = replace(crew, saved_at=other.saved_at, order=other.order)
    return bool(envelope.sealed(ours)["checksum"] == envelope.sealed(other)["checksum"])


def summaries(paths: Iterator[Path]) -> Iterator[SlotSummary]:
    for path in paths:
        try:
            save = Slot(path).read()
        except RefusedError as error:
            changed, folder = datetime.fromtimestamp(path.lstat().st_mtime, UTC), path.parent.name
            yield SlotSummary(
                file=path, adventure=folder, slot=name_of(path), title=folder, saved_at=changed, fault=error.message
            )
            continue
        if save:
            yield SlotSummary(
                file=path,
                adventure=save.adventure,
                slot=name_of(path),
                title=save.title,
                saved_at=save.saved_at,
                path=save.path,
                scene=save.scene,
                crew=save.crew,
                ending=save.ending,
            )
