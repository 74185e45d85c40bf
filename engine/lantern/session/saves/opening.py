"""Which slot a game is played in. A checkpoint stays as it is, however it is opened."""

from pathlib import Path

from lantern.i18n import _
from lantern.machine.adventure import Adventure
from lantern.session.events import Notice
from lantern.session.saves.folders import SaveFolder
from lantern.session.saves.slots import AUTOSAVE, Slot
from lantern.session.session import Session


def continued(adventure: Adventure, save_folder: SaveFolder, name: str, path: Path | None) -> Session:
    """Raises `RefusedError` if the slot holds nothing that can be played."""
    source = save_folder.slot_to_read(name)
    is_checkpoint = SaveFolder(source.storage, source.folder).is_checkpoint(source)
    target = save_folder.slot(AUTOSAVE if is_checkpoint else name)
    if source.path == target.path and not is_checkpoint:
        return Session.resume(adventure, source, path)
    if source.path != target.path and _same_moment(source, target):
        session = Session.resume(adventure, target, path)
    else:
        session = Session.resume(adventure, source, path, into=target)
    said = _left_alone(source) if is_checkpoint else _copied(source)
    session.events = (said, *session.events)
    return session


def keep_new(session: Session, save_folder: SaveFolder, name: str, path: Path | None = None) -> None:
    slot = save_folder.slot(name)
    if name != AUTOSAVE and save_folder.is_checkpoint(slot):
        session.keep_in(save_folder.slot(), path)
        session.events = (_left_alone(slot), *session.events)
    else:
        session.keep_in(slot, path)


def _left_alone(checkpoint: Slot) -> Notice:
    text = _('"{name}" stays as you saved it. This game saves to slot "{auto}".', name=checkpoint.name, auto=AUTOSAVE)
    return Notice("checkpoint", text)


def _copied(slot: Slot) -> Notice:
    if (save := slot.peek()) and save.path:
        text = _("This is a copy of your game of the adventure at {path}. That one stays as it is.", path=save.path)
    else:
        text = _("This is a copy of your game of the adventure that comes with Lantern. That one stays as it is.")
    return Notice("copied", text)


def _same_moment(slot: Slot, other: Slot) -> bool:
    ours, theirs = slot.peek(), other.peek()
    return bool(ours and theirs and (ours.game, ours.turn) == (theirs.game, theirs.turn) and not theirs.checkpoint)
