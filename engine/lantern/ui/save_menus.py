"""Saving under a name, and picking a save to load."""

from collections.abc import Sequence

from lantern.i18n import _, named
from lantern.machine.events import Event
from lantern.machine.prompts import RefusedError
from lantern.session.saves.folders import SaveFolder, SlotSummary
from lantern.session.session import Session
from lantern.story.wording import clauses, labelled, listed
from lantern.ui.dialogs import confirm, pick
from lantern.ui.front_end import (
    Controls,
    FrontEnd,
    Invocation,
    Menu,
    TextField,
    back_command,
)
from lantern.ui.words.dates import format_date
from lantern.ui.words.prompts import Entry


def save(front: FrontEnd, session: Session, save_folder: SaveFolder, name: str) -> Sequence[Event]:
    reply = name or front.ask(
        TextField(_("Save under what name?"), detail=_("Leave it empty to go back.")), Controls((back_command(),))
    )
    if isinstance(reply, Invocation) or not reply.strip():
        return ()
    slot = save_folder.slot(reply.strip())
    try:
        return session.save_as(slot)
    except RefusedError as error:
        if error.code != "slot-taken":
            raise
    question = _('There is already a save called "{slot}". Replace it?', slot=slot.name)
    if confirm(front, question, _("Replace it"), _("Keep it")):
        return session.save_as(slot, replace=True)
    return ()


def load(front: FrontEnd, session: Session, save_folder: SaveFolder, name: str) -> Sequence[Event]:
    if not name:
        own = session.slot.name if session.slot else None
        others = [saved for saved in save_folder.listing() if saved.slot != own]
        if not others:
            raise RefusedError("no-save", _("There is no other save of this adventure yet."))
        picked = pick_save(front, others, titled=False)
        if picked is None:
            return ()
        name = picked.slot
    return session.load(save_folder.slot_to_read(name))


def pick_save(front: FrontEnd, offered: Sequence[SlotSummary], titled: bool) -> SlotSummary | None:
    entries = tuple(
        Entry(
            str(index),
            labelled(named(saved.title), saved.slot) if titled else saved.slot,
            describe_save(saved),
            why=saved.fault,
        )
        for index, saved in enumerate(offered)
    )
    picked = pick(front, Menu(_("Load which game?"), entries))
    return None if picked is None else offered[int(picked)]


def describe_save(saved: SlotSummary) -> str:
    return clauses((describe_place(saved), listed([*map(named, saved.crew)]), format_date(saved.saved_at)))


def describe_place(saved: SlotSummary) -> str:
    return _("Finished: {ending}", ending=named(saved.ending)) if saved.ending else named(saved.scene)
