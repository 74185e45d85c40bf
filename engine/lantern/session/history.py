"""Every turn of one game, for undo and the transcript.

A turn names the one before it, so undoing only moves back along the chain and the file is only ever added to.
All the slots that hold moments of one game share it. A turn's id is its checksum: a torn or edited line is no turn.
"""

import re
from codecs import BOM_UTF8
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import PurePath
from typing import Any

import msgspec
from msgspec.structs import replace

from lantern.machine.adventure import RULES_PLACE
from lantern.session.codec import LONG_LISTS
from lantern.session.diffs import Change, applied, differences, reverted
from lantern.session.envelope import checksum, normalised
from lantern.session.records import SNAPSHOT_FORMAT, Save, Snapshot, StoredSnapshot, Turn
from lantern.session.storage.interface import Storage
from lantern.story.spelling import normal

Data = dict[str, Any]
"""A snapshot as JSON has it."""

# Odds are the one thing in a turn that JSON has no form for. They are kept as text, such as "5/12".
_ENCODER = msgspec.json.Encoder(enc_hook=str)
_TURN = msgspec.json.Decoder(Turn, dec_hook=lambda wanted, text: wanted(text))
_STORED = msgspec.json.Decoder(StoredSnapshot)
_OPENING = re.compile(rb'\{"id":"(?P<id>[0-9a-f]{24})","turn":(?P<rest>\{"previous":"?(?P<previous>[0-9a-f]{24})?.*)')


class _Line(msgspec.Struct):
    id: str
    turn: msgspec.Raw


def _as_written(line: _Line) -> bytes | None:
    """None if the turn has been changed by more than a formatter's spaces and escapes."""
    if checksum(content := bytes(line.turn)) == line.id:
        return content
    content = _ENCODER.encode(msgspec.json.decode(content))
    return content if checksum(content) == line.id else None


def _decoded(content: bytes) -> Turn | None:
    """Only a turn that does not read as one of today's is migrated."""
    with suppress(msgspec.DecodeError):
        return _TURN.decode(content)
    from lantern.session.migrations import migrated_turn

    with suppress(msgspec.DecodeError):
        return _TURN.decode(_ENCODER.encode(migrated_turn(msgspec.json.decode(content))))
    return None


class HistoryEntry:
    """A moment of the game, and the turn that led to it. Where the history is damaged, either may be unknown."""

    def __init__(self, turn_id: str, turn: Turn | None, data: Data | None) -> None:
        self.id, self.turn, self._data = turn_id, turn, data

    @cached_property
    def snapshot(self) -> Snapshot | None:
        if self._data is None or self._data.get("format", 1) > SNAPSHOT_FORMAT:
            return None
        return msgspec.convert(self._data, Snapshot)


class History:
    def __init__(self) -> None:
        self._lines: dict[str, bytes] = {}
        """The sound turns, in the order written."""
        self._damaged: dict[str, re.Match[bytes]] = {}
        self._turns: dict[str, Turn | None] = {}
        self._unwritten: dict[PurePath, tuple[int, list[str]]] = {}
        """For each file that it is in: the file's size, and the turns that it lacks."""
        self._last: tuple[Snapshot, Data] | None = None

    @classmethod
    def read(cls, storage: Storage, path: PurePath, save: Save) -> "History":
        """A history that is lost costs the player undo and the transcript, but never the game."""
        history, decoder = cls(), msgspec.json.Decoder(_Line)
        with suppress(OSError):
            whole = storage.read(path)
            for text in whole.split(b"\n"):
                # A power cut can leave zeros where the end of a file should be.
                text = text.strip(b"\0\r").removeprefix(BOM_UTF8)
                with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
                    line = decoder.decode(text)
                    if content := _as_written(line):
                        history._lines[line.id] = content
                        continue
                if opening := _OPENING.match(text):
                    history._damaged[opening["id"].decode()] = opening
            history._unwritten[path] = len(whole), []
        for carried in save.history or ():
            history._keep(carried.encode(errors="replace"))
        history._repair(save)
        return history

    def _repair(self, save: Save) -> None:
        """A save holds its own turn or, in format 1, the snapshot that its line ended with."""
        content = save.last_turn.encode(errors="replace")
        if not content and (torn := self._damaged.get(save.turn)):
            content = torn["rest"].partition(b',"after":')[0] + b',"after":' + _ENCODER.encode(save.snapshot) + b"}"
        if checksum(content) == save.turn:
            self._keep(content)

    def add(self, turn: Turn, before: Snapshot | None, after: Snapshot) -> str:
        """`before` is the snapshot of the previous turn."""
        old, new = before and self._data_of(before), self._data_of(after)
        stored = StoredSnapshot(after=new)
        if old and old["digest"] == new["digest"] and self._stored(turn.previous).after in (None, old):
            stored = StoredSnapshot(changes=tuple(differences(old, new)))
        return self._keep(_ENCODER.encode(turn)[:-1] + b"," + _ENCODER.encode(stored)[1:])

    def _keep(self, content: bytes) -> str:
        turn_id = checksum(content)
        if turn_id not in self._lines:
            self._lines[turn_id] = content
            for _, lacking in self._unwritten.values():
                lacking.append(turn_id)
        return turn_id

    def _data_of(self, snapshot: Snapshot) -> Data:
        if self._last is None or self._last[0] is not snapshot:
            long_lists = {name: snapshot.state[name] for name in LONG_LISTS}
            rest = replace(snapshot, state=snapshot.state | dict.fromkeys(long_lists))
            self._last = snapshot, msgspec.json.decode(_ENCODER.encode(rest))
            self._last[1]["state"] |= long_lists
        return self._last[1]

    def write(self, storage: Storage, path: PurePath) -> None:
        """Adds the turns that the file lacks, which is all of them if it has shrunk. The caller holds the lock."""
        size, lacking = self._unwritten.get(path, (0, None))
        if lacking is None or (stat := storage.stat(path)) is None or stat.size < size:
            lacking = list(self._lines)
        if lacking:
            # Each turn brings its own line break first, which closes any line that a crash left torn.
            lines = (b"\n" + _ENCODER.encode(_Line(it, msgspec.Raw(self._lines[it]))) for it in lacking)
            self._unwritten[path] = storage.append(path, b"".join(lines)), []

    def text_of(self, turn_id: str) -> str:
        return self._lines.get(turn_id, b"").decode()

    def texts_up_to(self, turn_id: str) -> tuple[str, ...]:
        """Of that turn and those that led to it, in the order written."""
        wanted = dict(self.back_from(turn_id))
        return tuple(content.decode() for it, content in self._lines.items() if it in wanted)

    def turn(self, turn_id: str) -> Turn | None:
        """None if it is lost."""
        if turn_id not in self._lines:
            return None
        if turn_id not in self._turns:
            turn = _decoded(self._content(turn_id))
            self._turns[turn_id] = None if turn is None or self._is_false_start(turn_id, turn) else turn
        return self._turns[turn_id]

    def _is_false_start(self, turn_id: str, turn: Turn) -> bool:
        """Format 1 began again with an empty turn when it met damage. Only making a character begins so quietly."""
        if turn.previous or turn.answers or turn.events or turn.number is not None:
            return False
        stack = (self._stored(turn_id).after or {}).get("state", {}).get("stack")
        return not (stack and stack[-1]["place"].startswith(RULES_PLACE))

    def _stored(self, turn_id: str | None) -> StoredSnapshot:
        return _STORED.decode(self._content(turn_id)) if turn_id and turn_id in self._lines else StoredSnapshot()

    def _content(self, turn_id: str) -> bytes:
        content = self._lines[turn_id]
        if content.isascii() or normal(text := content.decode(errors="replace")) == text:
            return content
        return _ENCODER.encode(normalised(msgspec.json.decode(content)))

    def back_from(self, turn_id: str | None) -> Iterator[tuple[str, Turn | None]]:
        """That turn and those before it, without any that were undone. None stands for one or more that are lost."""
        seen: set[str] = set()
        child = None
        while turn_id is not None and turn_id not in seen:
            seen.add(turn_id)
            yield turn_id, (turn := self.turn(turn_id))
            turn_id, child = turn.previous if turn else self._before_gap(turn_id, child), turn

    def leading_to(self, turn_id: str) -> list[Turn | None]:
        """The same, from the first."""
        return [turn for _, turn in self.back_from(turn_id)][::-1]

    def _before_gap(self, lost: str, child: Turn | None) -> str | None:
        """What the damaged line still says, or else the last turn that was written in time to come before it."""
        if (damaged := self._damaged.get(lost)) and (named := (damaged["previous"] or b"").decode()) in self._lines:
            return named
        latest = None
        for turn_id in self._lines:
            turn = self.turn(turn_id)
            if turn_id == lost or (turn and turn.previous == lost):
                break
            if turn and (turn.number is None or not child or child.number is None or turn.number < child.number - 1):
                latest = turn_id
        return latest

    def entries(self, turn_id: str, snapshot: Snapshot) -> Iterator[HistoryEntry]:
        """The same turns with their snapshots, of which the first is given."""
        data: Data | None = self._data_of(snapshot)
        hopeless = False
        for earlier_id, turn in self.back_from(turn_id):
            stored = self._stored(earlier_id)
            if earlier_id != turn_id:
                data = stored.after or data or (None if hopeless else self._played_up_to(earlier_id))
            yield HistoryEntry(earlier_id, turn, data)
            hopeless = data is None and turn is not None
            data = reverted(data, stored.changes) if data and turn and stored.changes is not None else None

    def _played_up_to(self, turn_id: str) -> Data | None:
        """Beyond a gap, a snapshot has to be built forward from the last whole one."""
        later: list[tuple[Change, ...]] = []
        for earlier_id, turn in self.back_from(turn_id):
            stored = self._stored(earlier_id)
            if stored.after:
                data: Data = applied(stored.after, (change for changes in reversed(later) for change in changes))
                return data
            if turn is None:
                break
            later.append(stored.changes or ())
        return None
