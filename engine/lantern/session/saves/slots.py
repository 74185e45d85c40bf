"""One named place for a save, with the good copy before it."""

from contextlib import suppress
from pathlib import Path

from lantern.machine.prompts import RefusedError
from lantern.session import envelope
from lantern.session.events import Notice
from lantern.session.history import History
from lantern.session.records import Save
from lantern.session.saves.naming import name_of
from lantern.session.storage.files import locked, numbered, read_if_there, reason, write_whole

AUTOSAVE = "auto"


class Slot:
    """It remembers what it last saw in its file, and will not write over anything else."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._notices: list[Notice] = []
        self._seen: bytes | None = None
        self._good: bytes | None = None
        """The last sound copy. It differs from `_seen` when the file was found damaged."""
        self._rotated: bytes | None = None
        """What has been copied to another slot already, by a write that then failed."""

    @property
    def name(self) -> str:
        return name_of(self.path)

    @property
    def folder(self) -> Path:
        return self.path.parent

    def read(self) -> Save | None:
        """None if the slot is empty. Raises `RefusedError` if it holds nothing that can be used. Writes nothing."""
        try:
            self._seen = self._good = read_if_there(self.path)
            try:
                return None if self._seen is None else envelope.from_bytes(self._seen, Save)
            except envelope.DamagedError as damage:
                return self._read_backup(damage)
        except RefusedError as error:
            raise RefusedError(error.code, f"The save {self.path} {error.message}.") from None
        except OSError as error:
            raise RefusedError("damaged-save", f"The save {self.path} cannot be read: {reason(error)}.") from None

    def _read_backup(self, damage: envelope.DamagedError) -> Save:
        self._good = read_if_there(_backup(self.path))
        try:
            save = envelope.from_bytes(self._good or b"", Save)
        except envelope.DamagedError:
            raise envelope.DamagedError(f"{damage.message}, and there is no good copy before it") from None
        self._tell("restored", f'The save "{self.name}" {damage.message}, so this is the last good copy.')
        return save

    def peek(self) -> Save | None:
        """Its save if it has one that can be used, with nothing remembered and nobody told."""
        with suppress(RefusedError):
            return Slot(self.path).read()
        return None

    def was_written_once(self) -> bool:
        return read_if_there(_backup(self.path)) in (None, read_if_there(self.path))

    def history(self, save: Save) -> History:
        return History.read(self._history_path(save), save)

    def write(self, save: Save, history: History) -> None:
        """Raises `OSError`, with the slot as it was, if it cannot."""
        content = envelope.to_bytes(save)
        with locked(self.folder):
            self._make_room(read_if_there(self.path))
            # First, and all the way to the disk, so that no save names a turn that a power cut can take.
            history.write(self._history_path(save))
            # The save itself is always flushed to disk before it takes its name, so its understudy need not be.
            write_whole(_backup(self.path), self._good or content, durably=False)
            write_whole(self.path, content)
        self._seen = self._good = content
        self._rotated = None

    def rotate_before_writing(self) -> None:
        """Has the next write move what is in the slot to another, and keep it there."""
        self._seen = self._good = None
        self._notices.clear()

    def allow_replacing(self) -> bool:
        """Has the next write replace what is in the slot. Returns whether that is anything."""
        try:
            taken = self.read() is not None
        except RefusedError:
            # What this version cannot read may yet be of use, so it is never replaced.
            self.rotate_before_writing()
            return True
        self._notices.clear()
        return taken

    def take_notices(self) -> tuple[Notice, ...]:
        """What the player has yet to be told."""
        notices, self._notices = tuple(self._notices), []
        return notices

    def _make_room(self, found: bytes | None) -> None:
        if found is None or found in (self._good, self._rotated):
            return
        if found == self._seen:
            write_whole(self.path.with_suffix(".damaged"), found)
        elif self._seen is None:
            kept = numbered(self.path)
            if backup := read_if_there(_backup(self.path)):
                write_whole(_backup(kept), backup)
            # Copied, not moved: a crash before the new game is written leaves the old one to continue.
            write_whole(kept, found)
            self._rotated = found
            self._tell("kept", f'The game that was in slot "{self.name}" is kept as "{name_of(kept)}".')
        else:
            taken, self.path = self.name, numbered(self.path)
            self._tell("slot-moved", f'Another game has saved to slot "{taken}". This one now saves to "{self.name}".')

    def _history_path(self, save: Save) -> Path:
        return self.folder / "history" / f"{save.game}.jsonl"

    def _tell(self, code: str, text: str) -> None:
        if (notice := Notice(code, text)) not in self._notices:
            self._notices.append(notice)


def _backup(path: Path) -> Path:
    return path.with_suffix(".bak")
