"""The folder of one adventure's saves: its slots, crews, endings and achievements found, and transcripts."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import PurePath
from typing import Literal

from msgspec import Struct

from lantern.i18n import N_, _
from lantern.loader.sources import decoded
from lantern.machine.game import Game
from lantern.machine.prompts import RefusedError
from lantern.session import envelope
from lantern.session.crews import KeptCrew, is_same_crew
from lantern.session.records import Save
from lantern.session.saves.crew_files import crew_name, is_unedited, read_crew, read_sheets, sheets_text
from lantern.session.saves.naming import file_stem
from lantern.session.saves.slots import AUTOSAVE, Slot
from lantern.session.storage.interface import Storage, numbered, reason
from lantern.story.spelling import normal

Trophy = Literal["endings", "achievements"]
"""What a player keeps from game to game. Each kind is a file of ids."""

_AUTOSAVES = re.compile(rf"{AUTOSAVE}(-[0-9]+)*")


class SlotSummary(Struct, frozen=True, kw_only=True):
    """A slot at a glance. One that cannot be used has a `fault`, and only its file's name and date to go by."""

    file: PurePath
    adventure: str
    slot: str
    title: str
    saved_at: datetime
    path: str = ""
    scene: str = ""
    crew: tuple[str, ...] = ()
    ending: str | None = None
    fault: str | None = None
    iron: bool = False

    @property
    def is_autosave(self) -> bool:
        return bool(_AUTOSAVES.fullmatch(self.slot))


class SaveFolder:
    """An edited copy of an adventure has the folder of its `original`, whose saves it can open too."""

    def __init__(self, storage: Storage, path: PurePath, original: "SaveFolder | None" = None) -> None:
        self.storage = storage
        self.path = path
        self._original = original

    def slot(self, name: str = AUTOSAVE) -> Slot:
        stem = file_stem(name, N_('"{name}" cannot be the name of a slot.'))
        return Slot(self.storage, self.storage.as_stored(self.path / f"{stem}.json"))

    def slots(self) -> list[Slot]:
        """Those that are not empty."""
        return [Slot(self.storage, path) for path in self.storage.files(self.path, ".json")]

    def slot_to_read(self, name: str) -> Slot:
        own = self.slot(name)
        return self._original.slot(name) if self._original and not self.storage.exists(own.path) else own

    def listing(self) -> list[SlotSummary]:
        """Newest first."""
        borrowed = self._original.listing() if self._original else []
        by_name = {saved.slot: saved for saved in (*borrowed, *filter(None, map(_summary, self.slots())))}
        return sorted(by_name.values(), key=lambda saved: saved.saved_at, reverse=True)

    def saves(self) -> Iterator[tuple[Slot, Save]]:
        """Those that can be read."""
        return ((slot, save) for slot in self.slots() if (save := slot.peek()))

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
        for path in self._crew_files():
            with suppress(RefusedError):
                yield path.stem, read_crew(self.storage, path)

    def damaged_crews(self) -> Iterator[tuple[PurePath, RefusedError]]:
        for path in self._crew_files():
            try:
                read_crew(self.storage, path)
            except RefusedError as error:
                yield path, error

    def _crew_files(self) -> list[PurePath]:
        return self.storage.files(self.path / "crews", ".json")

    def last_crew(self) -> KeptCrew | None:
        """Raises `RefusedError` rather than pass over a newer one that cannot be read."""
        stem, kept = max(self.crews(), key=lambda named: named[1].saved_at, default=("", None))
        for path, error in self.damaged_crews():
            if kept is None or _modified(self.storage, path) > _modified(self.storage, self.crew_file(stem)):
                name = f"{self.path.name}/{stem}"
                advice = [_("The crew before it is {name}.", name=name)] if kept else []
                raise RefusedError(error.code, " ".join([error.message, *advice]))
        return kept

    def keep_crew(self, kept: KeptCrew, game: Game, own: str | None, is_news: bool) -> str:
        """Returns the stem of its files. `own` is that of the crew which this slot's game left before."""
        with self.storage.locked(self.path / "crews"):
            if own is None and not is_news:
                # A finished game of format 1 does not say which crew it left.
                own = next((stem for stem, other in self.crews() if is_same_crew(other, kept)), None)
            path, before = self.crew_file(own or "crew"), self._crew(own)
            if before and is_same_crew(before, kept):
                if is_news:
                    self.storage.write(path, envelope.to_bytes(kept))
                return path.stem
            if not (before and before.game == kept.game and self._is_spare(path.stem, before)):
                path = numbered(self.crew_file("crew"), self.storage.exists, ".yaml")
            if self.storage.is_browsable:
                self.storage.write(path.with_suffix(".yaml"), sheets_text(game).encode())
            self.storage.write(path, envelope.to_bytes(kept))
        return path.stem

    def _crew(self, stem: str | None) -> KeptCrew | None:
        with suppress(RefusedError):
            return read_crew(self.storage, self.crew_file(stem)) if stem else None
        return None

    def _is_spare(self, stem: str, kept: KeptCrew) -> bool:
        """Whether no finished game has that crew any longer, and nobody has worked on its sheets."""
        sheets = self.crew_file(stem).with_suffix(".yaml")
        finished = (save for _slot, save in self.saves() if save.game == kept.game and save.ending is not None)
        if any(save.checkpoint is None or save.crew_file == stem for save in finished):
            return False
        return not self.storage.exists(sheets) or is_unedited(read_sheets(self.storage, sheets))

    def crew_file(self, stem: str) -> PurePath:
        return self.path / "crews" / f"{stem}.json"

    def endings_found(self) -> set[str]:
        return self._found("endings")

    def achievements_found(self) -> set[str]:
        return self._found("achievements")

    def _found(self, kind: Trophy) -> set[str]:
        try:
            return self._listed(kind)
        except OSError:
            return set()

    def add_found(self, kind: Trophy, ids: set[str]) -> None:
        if ids and not ids <= self._found(kind):
            with self.storage.locked(self.path):
                text = "\n".join([*sorted(self._listed(kind) | ids), ""])
                self.storage.write(self.path / f"{kind}.txt", text.encode())

    def _listed(self, kind: Trophy) -> set[str]:
        return set(normal(decoded(self.storage.read_if_there(self.path / f"{kind}.txt") or b"")).split())

    def export(self, filename: str, text: str) -> PurePath:
        """Writes a file for the player to take away. It replaces nothing."""
        path = self.path / file_stem(filename, N_('"{name}" cannot be the name of a file.'))
        try:
            return self.storage.create(self.storage.as_stored(path), text)
        except OSError as error:
            fault = _("Could not write to {folder}: {reason}.", folder=self.path, reason=reason(error))
            raise RefusedError("save-failed", fault) from None


def crews_in(save_folders: Iterable[SaveFolder]) -> list[tuple[str, KeptCrew]]:
    """Every readable crew with the name that `--from` knows it by, newest first."""
    found = [(crew_name(folder.crew_file(stem)), kept) for folder in save_folders for stem, kept in folder.crews()]
    return sorted(found, key=lambda named: named[1].saved_at, reverse=True)


def _modified(storage: Storage, path: PurePath) -> float:
    stat = storage.stat(path)
    return stat.modified if stat else 0


def _summary(slot: Slot) -> SlotSummary | None:
    try:
        save = slot.read()
    except RefusedError as error:
        changed, folder = datetime.fromtimestamp(_modified(slot.storage, slot.path), UTC), slot.folder.name
        return SlotSummary(
            file=slot.path, adventure=folder, slot=slot.name, title=folder, saved_at=changed, fault=error.message
        )
    if save is None:
        return None
    return SlotSummary(
        file=slot.path,
        adventure=save.adventure,
        slot=slot.name,
        title=save.title,
        saved_at=save.saved_at,
        path=save.path,
        scene=save.scene,
        crew=save.crew,
        ending=save.ending,
        iron=save.setup.iron,
    )
