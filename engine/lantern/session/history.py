"""Every turn of one game, for undo and the transcript.

A turn names the one before it, so undoing only moves back along the chain and the file is only ever added to.
All the slots that hold moments of one game share it. A turn's id is its checksum: a torn or edited line is no turn.
"""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import msgspec

from lantern.session.envelope import checksum
from lantern.session.records import Turn, TurnSummary

# Odds are the one thing in a turn that JSON has no form for. They are kept as text, such as "5/12".
_ENCODER = msgspec.json.Encoder(enc_hook=str)

Record = TypeVar("Record", bound=TurnSummary)


class _Line(msgspec.Struct):
    id: str
    turn: msgspec.Raw


class History:
    def __init__(self) -> None:
        self._turns: dict[str, bytes | msgspec.Raw] = {}
        self._unwritten: list[bytes] = []

    @classmethod
    def read(cls, path: Path) -> "History":
        """A history that is lost costs the player undo and the transcript, but never the game."""
        history, decoder = cls(), msgspec.json.Decoder(_Line)
        with suppress(OSError), path.open("rb") as file:
            for text in file:
                try:
                    line = decoder.decode(text)
                except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
                    continue
                history._turns[line.id] = line.turn
        return history

    def add(self, turn: Turn) -> str:
        content = _ENCODER.encode(turn)
        turn_id = checksum(content)
        if self._content(turn_id) is None:
            self._turns[turn_id] = content
            self._unwritten.append(msgspec.json.encode(_Line(turn_id, msgspec.Raw(content))))
        return turn_id

    def back_from(self, turn_id: str) -> Iterator[tuple[str, Turn]]:
        """That turn and those before it, for as far as they can be read."""
        return self._chain(turn_id, Turn)

    def leading_to(self, turn_id: str) -> list[TurnSummary]:
        """From the first turn to that one, without any that were undone. Skipping the snapshots makes it quick."""
        return [summary for _, summary in self._chain(turn_id, TurnSummary)][::-1]

    def _chain(self, turn_id: str | None, kind: type[Record]) -> Iterator[tuple[str, Record]]:
        decoder = msgspec.json.Decoder(kind, dec_hook=lambda wanted, text: wanted(text))
        while turn_id is not None and (content := self._content(turn_id)):
            try:
                record = decoder.decode(content)
            except msgspec.DecodeError:
                return
            yield turn_id, record
            turn_id = record.previous

    def write(self, path: Path) -> None:
        """Adds the turns that the file lacks. The caller holds the lock."""
        if self._unwritten:
            path.parent.mkdir(exist_ok=True)
            with path.open("ab") as file:
                # Each turn brings its own line break first, which closes any line that a crash left torn.
                file.write(b"".join(b"\n" + line for line in self._unwritten))
            self._unwritten.clear()

    def _content(self, turn_id: str) -> bytes | None:
        content = bytes(self._turns.get(turn_id, b""))
        return content if checksum(content) == turn_id else None
