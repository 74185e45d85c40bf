"""What the page draws besides a game's replies. Each is JSON, whose `view` says which it is."""

from collections.abc import Iterable, Mapping
from itertools import islice

from msgspec.structs import replace

from lantern.i18n import N_, _, current, language, named, translated
from lantern.machine.events import Event
from lantern.machine.prompts import RefusedError
from lantern.session.crews import KeptCrew
from lantern.session.events import Notice
from lantern.session.saves.folders import SlotSummary
from lantern.session.session import Session
from lantern.session.timeline import FELL_BACK, HISTORY_LOST
from lantern.story.wording import listed
from lantern.ui.crew_choice import DICE, GO, IRON, MAKE, MOST_NEWCOMERS, CrewChoice, kept_crew_entry
from lantern.ui.features import features
from lantern.ui.progress import Found
from lantern.ui.protocol_shapes import Shape, filled
from lantern.ui.save_menus import describe_place
from lantern.ui.screen_shapes import entry_shape, paragraph_shapes
from lantern.ui.web.library import Book
from lantern.ui.words.dates import format_date
from lantern.ui.words.events import event_paragraphs
from lantern.ui.words.headings import Headings
from lantern.ui.words.prompts import Entry

_TURNS_SHOWN = 40
"""On coming back to a moment. The transcript has the rest."""
_NOTICES = {
    "kept": N_("The game that you played before is kept among your saved games."),
    "checkpoint": N_("That save stays as it is, however you play on from it."),
    "slot-moved": N_("This story is open in another tab too. Each has its own game from here on, and both are saved."),
}


def title_view(books: Iterable[Book]) -> Shape:
    return {"view": "title", "adventures": [_book_shape(book) for book in books]}


def _book_shape(book: Book) -> Shape:
    folder = book.folder()
    sound = (saved for saved in folder.listing() if not saved.fault)
    latest = max(sound, key=lambda saved: (saved.is_autosave, saved.saved_at), default=None)
    with language(book.language):
        return {
            "id": book.id,
            "has_options": book.has_options,
            **filled(found=Found.within(folder).words),
            **({"latest": _save_shape(latest)} if latest else {}),
        }


def saves_view(book: Book, playing: str | None) -> Shape:
    """The latest game and those saved under a name come first. The rest were set aside unasked."""
    listing = book.folder().listing()
    latest = playing or next((saved.slot for saved in listing if saved.is_autosave), None)
    saves = [
        _save_shape(saved)
        | {"playing": saved.slot == playing, "is_earlier": saved.is_autosave and saved.slot != latest}
        for saved in sorted(listing, key=lambda saved: saved.slot != latest)
    ]
    return {"view": "saves", "adventure": book.id, "saves": saves}


def _save_shape(saved: SlotSummary) -> Shape:
    notes = (listed([*map(named, saved.crew)]), _("Iron mode") * saved.iron, format_date(saved.saved_at))
    return {
        "slot": saved.slot,
        "name": "" if saved.is_autosave and not saved.fault else saved.slot,
        "place": describe_place(saved),
        "detail": " · ".join(filter(None, notes)),
        "is_finished": saved.ending is not None,
        **filled(fault=saved.fault or ""),
    }


def setup_view(choice: CrewChoice, books: Mapping[str, Book]) -> Shape:
    adventure, entries = choice.adventure, {entry.id: entry for entry in choice.entries()}
    has_crew = adventure.rules.has_characters
    kept = (_kept_entry(name, it, books.get(it.adventure)) for name, it in choice.kept.items())
    switches = [DICE, IRON] if features(adventure).dice else [IRON]
    view = {
        "view": "setup",
        "adventure": adventure.id,
        "title": choice.title if has_crew or choice.kept else adventure.title,
        "go": entry_shape(entries[GO] if has_crew else Entry(GO, _("Begin"))),
        "members": [_ticked(entries[who]) for who in choice.sheets],
        "kept": [entry_shape(it) | {"checked": choice.kept[it.id] == choice.setup.carried} for it in kept],
        "takes_crews": adventure.open_crew,
        "switches": [_ticked(entries[switch]) for switch in switches],
    }
    if MAKE in entries:
        view["newcomers"] = {"label": entries[MAKE].label, "count": choice.newcomers, "most": MOST_NEWCOMERS}
    return view


def _kept_entry(name: str, kept: KeptCrew, source: Book | None) -> Entry:
    """Only the story that a crew comes from can translate its title and its ending."""
    with language(source.language if source and source.language.code == current().code else current()):
        return kept_crew_entry(name, kept)


def _ticked(entry: Entry) -> Shape:
    return entry_shape(entry) | {"checked": entry.checked, "about": paragraph_shapes(entry.about)}


def story_so_far(session: Session, is_fresh_in_mind: bool = False) -> Shape:
    """For a game that has come back to a moment: the turns before it, and then its own with the news.

    Only the `latest` is read aloud.
    """
    news = [event for event in session.events if isinstance(event, Notice)]
    turns = [*islice((events for events in session.latest_turns() if told(session, events)), _TURNS_SHOWN)]
    headings = Headings()
    *earlier, latest = [told(session, headings.unrepeated(events)) for events in reversed(turns)] or [[]]
    if any(notice.code in ("edited", FELL_BACK, HISTORY_LOST) for notice in news):
        # The history has the old words or none, so the session's own reminder serves.
        return {"earlier": earlier, "latest": told(session, session.events)}
    if is_fresh_in_mind:
        return {"earlier": [*earlier, latest], "latest": told(session, news)}
    return {"earlier": earlier, "latest": latest + told(session, news)}


def told(session: Session, events: Iterable[Event]) -> list[Shape]:
    return paragraph_shapes(event_paragraphs(session.adventure, map(_for_a_page, events)))


def _for_a_page(event: Event) -> Event:
    """The session's own notices speak of slots, which a page's player has not met."""
    if isinstance(event, Notice) and event.code in _NOTICES:
        return replace(event, text=translated(_NOTICES[event.code]))
    return event


def file_view(name: str, text: str) -> Shape:
    return {"view": "file", "name": name, "text": text}


def refusal_view(error: RefusedError) -> Shape:
    return {"view": "refusal", "code": error.code, "message": error.message}
