"""One named place for a save, with the good copy before it."""

from contextlib import suppress
from pathlib import PurePath

from lantern.i18n import N_, _
from lantern.machine.prompts import RefusedError
from lantern.session import envelope
from lantern.session.envelope import EnvelopeError, Fault
from lantern.session.events import Notice
from lantern.session.history import History
from lantern.session.records import Save
from lantern.session.saves.naming import name_of
from lantern.session.storage.interface import Storage, numbered, reason

AUTOSAVE = "auto"

_UNUSABLE: dict[Fault, str] = {
    "foreign": N_("The save {path} is not one of Lantern's, and there is no good copy before it."),
    "edited": N_("The save {path} has been changed since Lantern wrote it, and there is no good copy before it."),
    "misshapen": N_("The save {path} is not the right kind of file ({detail}), and there is no good copy before it."),
    "torn": N_("The save {path} is cut short or is not JSON, and there is no good copy before it."),
    "newer": N_("The save {path} is in format {detail}, which needs a newer Lantern."),
}
_RESTORED: dict[Fault, str] = {
    "foreign": N_('The save "{name}" is not one of Lantern\'s, so this is the last good copy.'),
    "edited": N_('The save "{name}" has been changed since Lantern wrote it, so this is the last good copy.'),
    "misshapen": N_('The save "{name}" is not the right kind of file ({detail}), so this is the last good copy.'),
    "torn": N_('The save "{name}" is cut short or is not JSON, so this is the last good copy.'),
}


class Slot:
    """It remembers what it last saw in its file, and will not write over anything else."""

    def __init__(self, storage: Storage, path: PurePath) -> None:
        self.storage = storage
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
    def folder(self) -> PurePath:
        return self.path.parent

    @property
    def copies(self) -> tuple[PurePath, PurePath]:
        """Where the good copy before it is kept, and the last damaged one."""
        return _backup(self.path), _damaged(self.path)

    def read(self) -> Save | None:
        """None if the slot is empty. Raises `RefusedError` if it holds nothing that can be used. Writes nothing."""
        try:
            self._seen = self._good = self.storage.read_if_there(self.path)
            try:
                return None if self._seen is None else envelope.from_bytes(self._seen, Save)
            except EnvelopeError as damage:
                return self._read_backup(damage)
        except OSError as error:
            fault = _("The save {path} cannot be read: {reason}.", path=self.path, reason=reason(error))
            raise RefusedError("damaged-save", fault) from None

    def _read_backup(self, damage: EnvelopeError) -> Save:
        """A newer format is no damage, and nothing takes its place."""
        if damage.fault == "newer":
            raise damage.refusal(_UNUSABLE, path=self.path)
        self._good = self.storage.read_if_there(_backup(self.path))
        try:
            save = envelope.from_bytes(self._good or b"", Save)
        except EnvelopeError as error:
            raise (error if error.fault == "newer" else damage).refusal(_UNUSABLE, path=self.path) from None
        self._tell("restored", damage.sentence(_RESTORED, name=self.name))
        return save

    def peek(self) -> Save | None:
        """Its save if it has one that can be used, with nothing remembered and nobody told."""
        with suppress(RefusedError):
            return Slot(self.storage, self.path).read()
        return None

    def next_free(self) -> "Slot":
        """`auto-1` for `auto`, or the first of `auto-2` and so on that is empty."""
        return Slot(self.storage, numbered(self.path, self.storage.exists))

    def was_written_once(self) -> bool:
        return self.storage.read_if_there(_backup(self.path)) in (None, self.storage.read_if_there(self.path))

    def history(self, save: Save) -> History:
        return History.read(self.storage, self.history_path(save), save)

    def write(self, save: Save, history: History) -> None:
        """Raises `OSError`, with the slot as it was, if it cannot."""
        content = envelope.to_bytes(save)
        with self.storage.locked(self.folder):
            self._make_room(self.storage.read_if_there(self.path))
            # First, and all the way to the disk, so that no save names a turn that a power cut can take.
            history.write(self.storage, self.history_path(save))
            # The save itself is always flushed to disk before it takes its name, so its backup need not be.
            self.storage.write(_backup(self.path), self._good or content, durably=False)
            self.storage.write(self.path, content)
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
            self.storage.write(_damaged(self.path), found)
        elif self._seen is None:
            kept = self.next_free().path
            if backup := self.storage.read_if_there(_backup(self.path)):
                self.storage.write(_backup(kept), backup)
            # Copied, not moved: a crash before the new game is written leaves the old one to continue.
            self.storage.write(kept, found)
            self._rotated = found
            self._tell(
                "kept", _('The game that was in slot "{name}" is kept as "{kept}".', name=self.name, kept=name_of(kept))
            )
        else:
            taken, self.path = self.name, self.next_free().path
            text = _(
                'Another game has saved to slot "{taken}". This one now saves to "{name}".', taken=taken, name=self.name
            )
            self._tell("slot-moved", text)

    def history_path(self, save: Save) -> PurePath:
        return self.folder / "history" / f"{save.game}.jsonl"

    def _tell(self, code: str, text: str) -> None:
        if (notice := Notice(code, text)) not in self._notices:
            self._notices.append(notice)


def _backup(path: PurePath) -> PurePath:
    return path.with_suffix(".bak")


def _damaged(path: PurePath) -> PurePath:
    return path.with_suffix(".damaged")
