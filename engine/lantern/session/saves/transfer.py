"""A game as one file, which goes from one computer, page or player to another. It may come from a stranger."""

import re
from itertools import accumulate
from pathlib import Path, PurePath

from msgspec.structs import replace

from lantern.i18n import N_, _
from lantern.loader.sources import decoded
from lantern.machine.adventure import Adventure
from lantern.machine.prompts import RefusedError
from lantern.session import envelope
from lantern.session.crews import KeptCrew
from lantern.session.envelope import EnvelopeError, Fault
from lantern.session.records import Save
from lantern.session.saves.resemblance import is_of_a_version
from lantern.session.saves.slots import Slot
from lantern.session.session import Session
from lantern.session.storage.memory import MemoryStorage

MOST_BYTES = 20_000_000
_DEEPEST = 60
"""Lantern writes a quarter of this. A browser's stack overflows before Python's own guard sees it coming."""

_STRING = re.compile(rb'"(?:[^"\\]++|\\.?)*+"?', re.DOTALL)
_STEPS = {ord("["): 1, ord("{"): 1, ord("]"): -1, ord("}"): -1}
_NOT_BRACKETS = bytes(set(range(256)) - _STEPS.keys())
_FAULTS: dict[Fault, str] = {
    "foreign": N_("{name} is not one of Lantern's saves."),
    "edited": N_("{name} has been changed since Lantern wrote it."),
    "misshapen": N_("{name} is not the right kind of file ({detail})."),
    "torn": N_("{name} is cut short, or is not one of Lantern's saves."),
    "newer": N_("{name} is in format {detail}, which needs a newer Lantern."),
}


def packed(save: Save, slot: Slot) -> bytes:
    """The slot's save with its history, and without the path of the player's own files."""
    return envelope.to_bytes(
        replace(save, path="", checkpoint=False, history=slot.history(save).texts_up_to(save.turn))
    )


def packed_game(session: Session) -> bytes:
    session.write_to(slot := _scratch("game.json"))
    save = slot.read()
    assert save is not None
    return packed(save, slot)


def check_size(size: int, name: str) -> None:
    if size > MOST_BYTES:
        fault = _(
            "{name} is larger than {most} MB, which is too large for a save.", name=name, most=MOST_BYTES // 10**6
        )
        raise RefusedError("damaged-save", fault)


def unpacked(content: bytes, name: str) -> Save | KeptCrew:
    """Raises `RefusedError` if it is neither."""
    check_size(len(content), name)
    content = decoded(content).encode()
    try:
        _check_depth(content)
        found: Save | KeptCrew = envelope.from_bytes(content, _kind_of)
        for text in (found.last_turn, *(found.history or ())) if isinstance(found, Save) else ():
            _check_depth(text.encode(errors="replace"))
    except EnvelopeError as error:
        raise error.refusal(_FAULTS, name=name) from None
    return found


def _kind_of(data: object) -> type[Save | KeptCrew]:
    return KeptCrew if isinstance(data, dict) and "sheets" in data else Save


def opened(adventure: Adventure, save: Save, name: str, into: Slot | None, path: Path | None = None) -> Session:
    """Plays on in that slot, if any, whose own game is kept under another name. A refusal has written nothing."""
    try:
        if not is_of_a_version(adventure, save):
            raise another_story(save, name)
        # Its path and the name of its crew mean nothing here.
        content = envelope.to_bytes(replace(save, path="", crew_file=None))
        trial = Session.resume(adventure, _holding(content, name))
        trial.transcript()
        trial.can_undo  # noqa: B018
    except RefusedError:
        raise
    # Anyone can make a checksum, so the inside of a sound file can still be anything.
    except Exception:
        raise RefusedError("damaged-save", _("{name} is damaged, and cannot be played.", name=name)) from None
    return Session.resume(adventure, _holding(content, name), path, into)


def another_story(save: Save, name: str) -> RefusedError:
    return RefusedError("damaged-save", _("{name} is a game of another story, {title}.", name=name, title=save.title))


def _holding(content: bytes, name: str) -> Slot:
    slot = _scratch(name)
    slot.storage.write(slot.path, content)
    return slot


def _scratch(name: str) -> Slot:
    return Slot(MemoryStorage(), PurePath(PurePath(name).name or "save.json"))


def _check_depth(content: bytes) -> None:
    brackets = _STRING.sub(b"", content).translate(None, _NOT_BRACKETS)
    # With zeros in it, the parser would take it for another encoding, and see other brackets.
    if b"\0" in content or any(depth > _DEEPEST for depth in accumulate(map(_STEPS.__getitem__, brackets))):
        raise EnvelopeError("foreign")
