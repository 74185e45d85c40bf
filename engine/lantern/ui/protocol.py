"""The JSON front end: one line at the start, and one in answer to each line read."""

import json
import sys
from collections.abc import Callable, Iterator
from typing import BinaryIO

from lantern.i18n import _, language
from lantern.loader.recursion import deep_stack
from lantern.machine import inspecting
from lantern.machine.prompts import Ended, RefusedError, Stuck, TakeAside
from lantern.session.answers import decode_answer
from lantern.session.events import Events, Notice
from lantern.session.pacing import Pace
from lantern.session.session import Session
from lantern.ui.auto_fight import AutoFight
from lantern.ui.commands import who_rolls
from lantern.ui.ending import ending_paragraphs
from lantern.ui.front_end import Action
from lantern.ui.pages import page_for
from lantern.ui.protocol_shapes import Shape, achievements_shape, event_shape, filled, game_shape
from lantern.ui.screen_shapes import page_shape, paragraph_shapes, screen_shape
from lantern.ui.words.events import event_paragraphs
from lantern.ui.words.headings import Headings
from lantern.ui.words.paragraphs import paragraph
from lantern.ui.words.plain_text import plain_text
from lantern.ui.words.prompts import describe_stuck, prompt_paragraphs

PROTOCOL = 1
LONGEST_LINE = 65_536


class ProtocolGame:
    """A game played by the protocol's messages. `reply` is the latest that it gave, made from `events`.

    Only a program that draws asks for each reply's `screen`, which is several times the size of the rest.
    """

    def __init__(self, session: Session, screen: bool = False) -> None:
        self._session, self._has_screen = session, screen
        self._auto, self._headings = AutoFight(), Headings()
        with language(session.adventure.language):
            self.reply = self._moved(session.events)

    def send(self, message: object) -> Shape:
        """A message that cannot be used changes nothing, and the reply has an `error`."""
        return self._respond(lambda: message)

    def retell(self) -> None:
        """Makes the reply again, after the session has switched to another language."""
        self.reply = self._moved(self._session.events)

    def send_line(self, text: bytes) -> Shape:
        return self._respond(lambda: _message_in(text))

    @deep_stack()
    def _respond(self, read: Callable[[], object]) -> Shape:
        with language(self._session.adventure.language):
            return self._reply_to(read)

    def _reply_to(self, read: Callable[[], object]) -> Shape:
        edits = self._session.refresh()
        try:
            outcome = self._execute(read())
        except RefusedError as error:
            self.reply = self._reply(edits, error)
        else:
            self.reply = self._reply(edits, page=outcome) if isinstance(outcome, dict) else self._moved(edits + outcome)
        return self.reply

    def _execute(self, message: object) -> Events | Shape:
        """What happened, or a page to look at."""
        match list(message.items()) if isinstance(message, dict) else None:
            case [("undo", True)]:
                return self._carry_out(Action.UNDO)
            case [("command", str(command))]:
                return self._carry_out(command)
            case [("take", str(option))]:
                self._auto.stop()
                return self._session.answer(decode_answer({"choose": option}), Pace.BRISK)
            case [("note", str(note))]:
                return self._session.write_note(note)
            case [("erase", int(number))] if not isinstance(number, bool):
                return self._session.erase_note(number)
        return self._fought_on(self._session.answer(decode_answer(message)))

    def _carry_out(self, command: str) -> Events | Shape:
        session = self._session
        self._auto.stop()
        match command:
            case Action.CREW | Action.JOURNAL | Action.HELP:
                return page_shape(page_for(command, session))
            case Action.TRANSCRIPT:
                return page_shape((_("Transcript"), event_paragraphs(session.adventure, session.transcript())))
            case Action.UNDO:
                return session.undo()
            case Action.RETRY:
                return session.retry()
            case Action.AUTO:
                self._auto.start(session.game)
                return self._fought_on(())
            case Action.DICE:
                events = session.use_dice(not session.setup.physical)
                return (Notice("dice", who_rolls(session)), *events)
        if command not in session.game.rules.asides:
            raise RefusedError("bad-answer", _("There is no such command."))
        return session.answer(TakeAside(command))

    def _fought_on(self, events: Events) -> Events:
        while move := self._auto.answer(self._session.game):
            events += self._session.answer(move)
        return events

    def _moved(self, events: Events) -> Shape:
        reply = self._reply(events)
        if self._has_screen and isinstance(prompt := self._session.prompt, Ended):
            reply["screen"]["recap"] = paragraph_shapes(ending_paragraphs(self._session, prompt.ending))
        return reply

    def _reply(self, events: Events, error: RefusedError | None = None, page: Shape | None = None) -> Shape:
        session, game, self.events = self._session, self._session.game, events
        previews = inspecting.previews(game)
        paragraphs = event_paragraphs(game.adventure, self._headings.of_turn(events))
        screen = {"screen": screen_shape(session, paragraphs, previews)} if self._has_screen else {}
        if error:
            paragraphs.append(paragraph("notice", error.message, "bad"))
        elif isinstance(game.prompt, Stuck):
            error = RefusedError("stuck", describe_stuck(game.prompt))
        return {
            "protocol": PROTOCOL,
            "text": plain_text(paragraphs + prompt_paragraphs(game, previews)),
            "events": [event_shape(event) for event in events],
            **game_shape(game, previews),
            **achievements_shape(game, session.achievements_found()),
            "notes": list(session.setup.notes),
            **screen,
            **({"page": page} if page else {}),
            **filled(crew_name=session.crew_name or "", sheet_file=str(session.sheet_file or "")),
            **({"error": {"code": error.code, "message": error.message}} if error else {}),
        }


def serve(session: Session, screen: bool) -> None:
    """Plays on standard input and output until the input ends."""
    game = ProtocolGame(session, screen)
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
