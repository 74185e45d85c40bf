"""Saving under a name, and picking a save to load."""

from collections.abc import Sequence
from datetime import datetime

from lantern.machine.events import Event
from lantern.machine.prompts import RefusedError
from lantern.session.session import Session
from lantern.session.shelves import Shelf, SlotSummary
from lantern.story.wording import listed
from lantern.ui.front_end import BACK, QUIT, Controls, FrontEnd, GivenCommand, Menu, QuitError, TextField
from lantern.ui.words.prompts import Entry


def pick(front: FrontEnd, menu: Menu) -> str | None:
    """Asks something that the player can back out of, which gives None."""
    reply = front.choose(menu, Controls((BACK, QUIT)))
    if isinstance(reply, GivenCommand) and reply.word == QUIT.word:
        raise QuitError
    return None if isinstance(reply, GivenCommand) else reply


def confirm(front: FrontEnd, question: str, yes: str, no: str) -> bool:
    return front.choose(Menu(question, (Entry("no", no), Entry("yes", yes)), "no"), Controls((BACK,))) == "yes"


def save(front: FrontEnd, session: Session, shelf: Shelf, name: str) -> Sequence[Event]:
    reply = name or front.ask(
        TextField("Save under what name?", detail="Leave it empty to go back."), Controls((BACK,))
    )
    if isinstance(reply, GivenCommand) or not reply.strip():
        return ()
    slot = shelf.slot(reply.strip())
    try:
        return session.save_as(slot)
    except RefusedError as error:
        if error.code != "slot-taken":
            raise
    if confirm(front, f'There is already a save called "{slot.name}". Replace it?', "Replace it", "Keep it"):
        return session.save_as(slot, replace=True)
    return ()


def load(front: FrontEnd, session: Session, shelf: Shelf, name: str) -> Sequence[Event]:
    if not name:
        own = session.slot.name if session.slot else None
        others = [saved for saved in shelf.listing() if saved.slot != own]
        if not others:
            raise RefusedError("no-save", "There is no other save of this adventure yet.")
        picked = pick_save(front, others, titled=False)
        if picked is None:
            return ()
        name = picked.slot
    return session.load(shelf.slot_to_read(name))


def pick_save(front: FrontEnd, offered: Sequence[SlotSummary], titled: bool) -> SlotSummary | None:
    entries = tuple(
        Entry(str(index), f"{saved.title}: {saved.slot}" if titled else saved.slot, save_words(saved), why=saved.fault)
        for index, saved in enumerate(offered)
    )
    picked = pick(front, Menu("Load which game?", entries))
    return None if picked is None else offered[int(picked)]


def save_words(saved: SlotSummary) -> str:
    where = f"Finished: {saved.ending}" if saved.ending else saved.scene
    return "; ".join(filter(None, (where, listed(saved.crew), date_words(saved.saved_at))))


def date_words(moment: datetime) -> str:
    local = moment.astimezone()
    return f"{local.day} {local:%b %Y %H:%M}"
