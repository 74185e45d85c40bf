"""Writing and erasing the player's own notes."""

from collections.abc import Sequence

from lantern.i18n import _
from lantern.machine.events import Event
from lantern.session.session import Session
from lantern.ui.dialogs import pick
from lantern.ui.front_end import Controls, FrontEnd, Invocation, Menu, TextField, back_command
from lantern.ui.words.prompts import Entry

_WRITE = "write"


def edit_notes(front: FrontEnd, session: Session, note: str) -> Sequence[Event]:
    """`note` is what was typed with the command, if anything."""
    if not note and (notes := session.setup.notes):
        erasures = (Entry(str(number), _("Erase: {note}", note=it)) for number, it in enumerate(notes, 1))
        picked = pick(front, Menu(_("Your own notes"), (Entry(_WRITE, _("Write another")), *erasures), _WRITE))
        if picked != _WRITE:
            return session.erase_note(int(picked)) if picked else ()
    field = TextField(_("Write a note."), detail=_("Leave it empty to go back."))
    reply = note or front.ask(field, Controls((back_command(),)))
    return () if isinstance(reply, Invocation) or not reply.strip() else session.write_note(reply)
