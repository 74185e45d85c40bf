"""Answers the page, one request at a time. Each public method is a request, and gives the view to draw."""

from base64 import b64decode
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import Any

import msgspec

from lantern.i18n import _, language, use
from lantern.i18n.codes import base_of
from lantern.i18n.english import ENGLISH
from lantern.i18n.messages import Catalogue
from lantern.loader.recursion import deep_stack
from lantern.machine.prompts import RefusedError
from lantern.session.crews import KeptCrew
from lantern.session.edits.renaming import achievements_in, endings_in
from lantern.session.saves import transfer
from lantern.session.saves.autosave import save_in
from lantern.session.saves.opening import continued, keep_new
from lantern.session.saves.slots import AUTOSAVE
from lantern.session.session import Session
from lantern.session.setup import Setup
from lantern.ui.crew_choice import MOST_NEWCOMERS, CrewChoice, can_go_on
from lantern.ui.ending import trophy_paragraphs
from lantern.ui.protocol_shapes import Shape
from lantern.ui.screen_shapes import page_shape
from lantern.ui.web import views
from lantern.ui.web.game import PageGame
from lantern.ui.web.library import Book, Library, Packed
from lantern.ui.web.storage import Change


class _Request(msgspec.Struct):
    action: str
    arguments: dict[str, Any] = {}
    stored: list[Change] = []
    """What the browser holds that the engine has yet to see."""
    unsaved: bool = False
    """Some of the engine's own changes never reached the browser's storage."""
    languages: dict[str, str] = {}
    """The one that each adventure is read in, by its id."""


class Connection:
    """JSON in and out. With each view go the changes for the page to store."""

    def __init__(self, adventures: str, catalogues: str = "{}") -> None:
        """The `catalogues` are Lantern's own, for the page's languages."""
        self._library = Library(msgspec.json.decode(adventures, type=list[Packed]), self._shipped)
        self._host, self._packed_catalogues = Host(self._library), catalogues

    @cached_property
    def _catalogues(self) -> dict[str, list[Catalogue]]:
        return msgspec.json.decode(self._packed_catalogues, type=dict[str, list[Catalogue]])

    def _shipped(self, code: str) -> Sequence[Catalogue]:
        return self._catalogues.get(base_of(code), ())

    @deep_stack()
    def answer(self, text: str) -> str:
        request, storage = msgspec.json.decode(text, type=_Request), self._library.storage
        storage.follow(request.stored)
        self._library.read_in(request.languages)
        if request.stored and request.unsaved and (game := self._host.game):
            # Another tab may have taken a slot whose latest turns are only here.
            with language(game.session.adventure.language):
                game.session.save()
        try:
            with language(ENGLISH):  # Until the host comes to an adventure, and puts its language in force.
                view = getattr(self._host, request.action)(**request.arguments)
        except RefusedError as error:
            view = views.refusal_view(error)
        return msgspec.json.encode({"view": view, "changes": storage.take_changes()}).decode()


class Host:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._choice: CrewChoice | None = None
        self.game: PageGame | None = None

    def title(self) -> Shape:
        self.game = None
        return views.title_view(self._library.books.values())

    def found(self, adventure: str) -> Shape:
        book = self._book(adventure)
        story, folder = book.adventure, book.folder()
        found = endings_in(story, folder.endings_found()), achievements_in(story, folder.achievements_found())
        return {"view": "page", **page_shape((story.title, [*trophy_paragraphs(story, *found)]))}

    def new(self, adventure: str, crew: str = "", ask: bool = False) -> Shape:
        """Starts at once if there is nothing to choose, unless the player has asked for the options."""
        book, crews = self._book(adventure), self._library.crews()
        self._choice = CrewChoice(book.adventure, crews, Setup(carried=dict(crews).get(crew)))
        return self._setup_view() if ask or not book.has_options else self.begin()

    def toggle(self, entry: str) -> Shape:
        self._choosing().toggle(entry)
        return self._setup_view()

    def newcomers(self, count: int) -> Shape:
        self._choosing().newcomers = min(max(0, count), MOST_NEWCOMERS)
        return self._setup_view()

    def carry(self, crew: str) -> Shape:
        choice = self._choosing()
        choice.carry(choice.kept.get(crew))
        return self._setup_view()

    def reword_setup(self) -> Shape:
        """After a change of language, with all that was chosen still chosen."""
        old = self._choosing()
        self._choice = CrewChoice(self._book(old.adventure.id).adventure, old.kept.items(), old.setup)
        self._choice.coming, self._choice.newcomers = old.coming, old.newcomers
        return self._setup_view()

    def _setup_view(self) -> Shape:
        return views.setup_view(self._choosing(), self._library.books)

    def begin(self) -> Shape:
        choice = self._choosing()
        return self._begin(self._book(choice.adventure.id), choice.chosen())

    def seeded(self, seed: str) -> Shape:
        """A number of JavaScript's cannot hold every seed."""
        book = self._book(next(iter(self._library.books)))
        has_nobody = book.adventure.rules.has_characters and not book.adventure.starters
        crew = CrewChoice(book.adventure, (), Setup()).chosen().crew if has_nobody else None
        return self._begin(book, Setup(crew=crew, seed=int(seed)))

    def _begin(self, book: Book, setup: Setup) -> Shape:
        session = Session.new(book.adventure, setup)
        keep_new(session, book.claim_folder(), AUTOSAVE)
        return self._play(book, session, is_new=True)

    def resume(self, adventure: str, slot: str) -> Shape:
        book = self._book(adventure)
        return self._play(book, continued(book.adventure, book.claim_folder(), slot, None))

    def come_back(self, adventure: str, game: str, turn: str) -> Shape:
        """To the game that this tab was playing, whichever slot another tab has moved it to."""
        book = self._library.books.get(adventure)
        saves = book.folder().saves() if book else ()
        own = [(slot, save) for slot, save in saves if save.game == game and not save.checkpoint]
        if not own:
            return self.title()
        slot, _save = max(own, key=lambda it: (it[1].turn == turn, it[1].saved_at))
        return self.resume(adventure, slot.name)

    def _play(self, book: Book, session: Session, is_new: bool = False) -> Shape:
        game = PageGame(self._library, book, session)
        view, self.game = game.opening(is_new), game
        return view

    def reword_game(self) -> Shape:
        return self._playing().reworded()

    def send(self, message: object) -> Shape:
        return self._playing().send(message)

    def throw(self, typed: str) -> Shape:
        return self._playing().throw(typed)

    def save_as(self, name: str, replace: bool = False) -> Shape:
        return self._playing().save_as(name, replace)

    def file(self, kind: str) -> Shape:
        return self._playing().file(kind)

    def saves(self, adventure: str) -> Shape:
        slot = self.game.session.slot if self.game and self.game.book.id == adventure else None
        return views.saves_view(self._book(adventure), slot.name if slot else None)

    def saved_file(self, adventure: str, slot: str) -> Shape:
        source = self._book(adventure).folder().slot(slot)
        content = transfer.packed(save_in(source, adventure), source)
        return views.file_view(f"{adventure}-{source.path.name}", content.decode())

    def delete(self, adventure: str, slot: str) -> Shape:
        self._library.delete(self._book(adventure).folder().slot(slot))
        return self.saves(adventure)

    def open_file(self, name: str, size: int, base64: str, adventure: str = "") -> Shape:
        """A save is played on. A crew sets out, on that adventure if it can."""
        self._book(adventure or next(iter(self._library.books)))
        transfer.check_size(size, name)
        found = transfer.unpacked(b64decode(base64), name)
        if isinstance(found, KeptCrew):
            books = sorted(self._library.books.values(), key=lambda it: (it.id != adventure, it.id == found.adventure))
            return self._set_out(found, name, books)
        if (book := self._library.books.get(found.adventure)) is None:
            fault = transfer.another_story(found, name)
            if adventure and self._library.books[adventure].adventure.open_crew:
                advice = _("To go on from it here, use the file that its ending offers for a sequel.")
                raise RefusedError(fault.code, f"{fault.message} {advice}")
            raise fault
        use(book.language)
        view = self._play(book, transfer.opened(book.adventure, found, name, book.folder().slot()))
        book.claim_folder()
        return view

    def _set_out(self, kept: KeptCrew, name: str, books: Iterable[Book]) -> Shape:
        book = next((book for book in books if can_go_on(kept, book.adventure)), None)
        if book is None:
            fault = _("{name} is a crew from {title}, which no story here can take.", name=name, title=kept.title)
            raise RefusedError("unknown-crew", fault)
        CrewChoice(book.adventure, (), Setup(carried=kept)).chosen()
        return self.new(book.id, self._library.bring(kept), ask=True)

    def _book(self, adventure: str) -> Book:
        """This and the two below put its language in force, for the rest of the request."""
        book = self._library.books[adventure]
        use(book.language)
        return book

    def _choosing(self) -> CrewChoice:
        assert self._choice, "the page asks only while it shows the crew"
        use(self._choice.adventure.language)
        return self._choice

    def _playing(self) -> PageGame:
        assert self.game, "the page asks only while it shows a game"
        use(self.game.session.adventure.language)
        return self.game
