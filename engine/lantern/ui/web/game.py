"""The game in hand on a page: the protocol's replies, with its saves and its sequels."""

from collections.abc import Iterator

from lantern.i18n import _
from lantern.machine.prompts import RefusedError, Roll
from lantern.session import envelope
from lantern.session.answers import encode_answer
from lantern.session.crews import KeptCrew
from lantern.session.events import Notice
from lantern.session.saves import transfer
from lantern.session.saves.crew_files import read_crew
from lantern.session.session import Session
from lantern.ui.crew_choice import can_go_on
from lantern.ui.protocol import ProtocolGame
from lantern.ui.protocol_shapes import Shape
from lantern.ui.typed_dice import read_dice
from lantern.ui.web.library import Book, Library
from lantern.ui.web.views import file_view, story_so_far, told
from lantern.ui.words.events import event_paragraphs
from lantern.ui.words.markdown import markdown


class PageGame:
    def __init__(self, library: Library, book: Book, session: Session) -> None:
        self._library, self.book, self.session = library, book, session
        self._protocol = ProtocolGame(session, screen=True)

    def opening(self, is_new: bool) -> Shape:
        session = self.session
        story = {"earlier": [], "latest": told(session, session.events)} if is_new else story_so_far(session)
        return self._view() | {"story": story}

    def reworded(self) -> Shape:
        """The same moment, in the language that its book is now read in."""
        self.session.switch_to(self.book.adventure)
        self._protocol.retell()
        return self.opening(is_new=False)

    def send(self, message: object) -> Shape:
        self._protocol.send(message)
        events = self._protocol.events
        notices = [event for event in events if isinstance(event, Notice)]
        if any(notice.code == "undone" for notice in notices):
            return self._view() | {"story": story_so_far(self.session, is_fresh_in_mind=True)}
        if not notices:
            return self._view()
        # News comes first, where the reader's eye is.
        rest = (event for event in events if not isinstance(event, Notice))
        return self._view() | {"told": told(self.session, [*notices, *rest])}

    def throw(self, typed: str) -> Shape:
        prompt = self.session.prompt
        return self.send(encode_answer(read_dice(prompt, typed)) if isinstance(prompt, Roll) else {"dice": []})

    def _view(self) -> Shape:
        session = self.session
        game, turn = session.moment
        return {
            "view": "game",
            "reply": self._protocol.reply,
            "place": {"adventure": self.book.id, "game": game, "turn": turn},
            "iron": session.setup.iron,
            "physical": session.setup.physical,
            **({"sequels": [*self._sequels(kept)]} if (kept := self._crew()) else {}),
        }

    def _crew(self) -> KeptCrew | None:
        path = self.session.crew_file
        return read_crew(self._library.storage, path) if path else None

    def _sequels(self, kept: KeptCrew) -> Iterator[Shape]:
        for book in self._library.books.values():
            if book is not self.book and can_go_on(kept, book.adventure):
                label = _("Go on to {adventure}", adventure=book.adventure.title)
                yield {"adventure": book.id, "crew": self.session.crew_name, "label": label}

    def save_as(self, name: str, replace: bool) -> Shape:
        events = self.session.save_as(self.book.folder().slot(name.strip()), replace)
        return {"view": "news", "message": " ".join(it.text for it in event_paragraphs(self.session.adventure, events))}

    def file(self, kind: str) -> Shape:
        session, stem = self.session, self.book.id
        if kind == "save":
            return file_view(f"{stem}-save.json", transfer.packed_game(session).decode())
        if kind == "transcript":
            story = event_paragraphs(session.adventure, session.transcript())
            return file_view(f"{stem}-transcript.md", markdown(session.adventure.title, story))
        if (kept := self._crew()) is None:
            raise RefusedError("unknown-crew", _("Finish a game to keep one."))
        return file_view(f"{stem}-crew.json", envelope.to_bytes(kept).decode())
