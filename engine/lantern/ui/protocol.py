"""The JSON front end: one line at the start, and one in answer to each line read."""

import json
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import BinaryIO

from lantern.i18n import _
from lantern.loader.recursion import deep_stack
from lantern.machine import inspecting
from lantern.machine.events import Event
from lantern.machine.prompts import RefusedError, Stuck
from lantern.session.answers import decode_answer
from lantern.session.session import Session
from lantern.ui.protocol_shapes import Shape, achievements_shape, event_shape, game_shape
from lantern.ui.words.events import event_paragraphs
from lantern.ui.words.paragraphs import paragraph
from lantern.ui.words.plain_text import plain_text
from lantern.ui.words.prompts import describe_stuck, prompt_paragraphs

PROTOCOL = 1
LONGEST_LINE = 65_536


class ProtocolGame:
    """A game played by the protocol's messages. `reply` is the latest that it gave."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self.reply = self._reply(session.events)

    def send(self, message: object) -> Shape:
        """A message that cannot be used changes nothing, and the reply has an `error`."""
        return self._respond(lambda: message)

    def send_line(self, text: bytes) -> Shape:
        return self._respond(lambda: _message_in(text))

    @deep_stack()
    def _respond(self, read: Callable[[], object]) -> Shape:
        edits = self._session.refresh()
        try:
            self.reply = self._reply((*edits, *self._execute(read())))
        except RefusedError as error:
            self.reply = self._reply(edits, error)
        return self.reply

    def _execute(self, message: object) -> Sequence[Event]:
        if isinstance(message, dict) and len(message) == 1 and message.get("undo") is True:
            return self._session.undo()
        return self._session.answer(decode_answer(message))

    def _reply(self, events: Sequence[Event], error: RefusedError | None = None) -> Shape:
        game, kept = self._session.game, self._session.crew_name
        previews = inspecting.previews(game)
        paragraphs = event_paragraphs(game.adventure, events)
        if error:
            paragraphs.append(paragraph("notice", error.message, "bad"))
        elif isinstance(game.prompt, Stuck):
            error = RefusedError("stuck", describe_stuck(game.prompt))
        return {
            "protocol": PROTOCOL,
            "text": plain_text(paragraphs + prompt_paragraphs(game, previews)),
            "events": [event_shape(event) for event in events],
            **game_shape(game, previews),
            **achievements_shape(game, self._session.achievements_found()),
            **({"crew_name": kept, "sheet_file": str(self._session.sheet_file)} if kept else {}),
            **({"error": {"code": error.code, "message": error.message}} if error else {}),
        }


def serve(session: Session) -> None:
    """Plays on standard input and output until the input ends."""
    game = ProtocolGame(session)
    print(json.dumps(game.reply), flush=True)
    for text in _lines(sys.stdin.buffer):
        print(json.dumps(game.send_line(text)), flush=True)


def _lines(stream: BinaryIO) -> Iterator[bytes]:
    """Of a line that is too long, only enough is kept to show that it is."""
    while text := stream.readline(LONGEST_LINE + 1):
        rest = text
        while rest and not rest.endswith(b"\n"):
            rest = stream.readline(LONGEST_LINE)
        yield text


def _message_in(text: bytes) -> object:
    if len(text) > LONGEST_LINE:
        raise RefusedError("bad-line", _("A line may be at most {most:,} bytes long.", most=LONGEST_LINE))
    try:
        return json.loads(text.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        fault = _("Send one JSON object a line, in UTF-8, such as {example}.", example='{"choose": "ID"}')
        raise RefusedError("bad-line", fault) from None
