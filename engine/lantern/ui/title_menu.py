"""The title menu."""

from collections.abc import Iterator
from pathlib import Path

from lantern.i18n import _, language, named, use
from lantern.i18n.codes import closest
from lantern.i18n.english import ENGLISH
from lantern.loader.locating import bundled_adventures, heading
from lantern.machine.adventure import Adventure
from lantern.machine.prompts import RefusedError
from lantern.session.crews import KeptCrew
from lantern.session.saves.folders import SlotSummary
from lantern.session.saves.identity import Match, Matcher
from lantern.session.saves.opening import continued, keep_new
from lantern.session.saves.root import Saves
from lantern.session.saves.slots import AUTOSAVE, Slot
from lantern.session.session import Session
from lantern.session.setup import Setup
from lantern.session.storage.disk import DISK
from lantern.story.wording import clauses
from lantern.ui.crew_choice import kept_crew_entry
from lantern.ui.crew_menu import CrewMenu, choose_crew
from lantern.ui.dialogs import pick
from lantern.ui.front_end import Controls, FrontEnd, Invocation, Menu, quit_command
from lantern.ui.game_loop import GameLoop
from lantern.ui.languages import Shelf, open_in, pick_language
from lantern.ui.progress import Found, found_in
from lantern.ui.save_menus import describe_save, pick_save
from lantern.ui.words.events import notice_paragraphs
from lantern.ui.words.paragraphs import paragraph
from lantern.ui.words.prompts import Entry

# No adventure's id has a space in it.
_CONTINUE, _LOAD, _CARRY_ON, _QUIT = "continue game", "load game", "kept crew", "quit game"
_LANGUAGE = "choose language"


class TitleMenu:
    def __init__(self, front: FrontEnd, saves: Saves, code: str | None = None) -> None:
        """`code` is that of a language, in place of the one that the player chose last."""
        self._front, self._saves = front, saves
        self._paths = bundled_adventures()
        self._headings = {name: heading(path) for name, path in self._paths.items()}
        self._found: dict[str, Found] = {}
        self._shelf = Shelf(self._paths)
        self._chosen = closest(code or saves.language or "", self._shelf.languages)

    @property
    def _code(self) -> str:
        return self._chosen or ENGLISH.code

    def run(self) -> None:
        with language(self._shelf.language(self._code)):
            self._run()

    def _run(self) -> None:
        self._show_banner()
        while True:
            listing = self._saves.listing()
            self._found = found_in(self._saves, listing, self._paths)
            latest = next((saved for saved in listing if not saved.ending and not saved.fault), None)
            entries = tuple(self._entries(latest, bool(listing)))
            reply = self._front.choose(Menu("", entries, entries[0].id), Controls((quit_command(),)))
            if isinstance(reply, Invocation) or reply == _QUIT:
                return
            try:
                if reply in self._paths:
                    self._begin(self._paths[reply], None)
                elif reply == _LANGUAGE:
                    self._choose_language()
                elif reply == _CARRY_ON:
                    self._carry_on()
                elif saved := latest if reply == _CONTINUE else pick_save(self._front, listing, titled=True):
                    self._resume(saved)
            except RefusedError as refusal:
                self._front.show(notice_paragraphs(refusal.message, "bad"))

    def _choose_language(self) -> None:
        if code := pick_language(self._front, self._shelf.languages):
            self._saves.language = self._chosen = code
            use(self._shelf.language(code))
            self._show_banner()

    def _show_banner(self) -> None:
        motto = _("A game master for one. It keeps the rules and the dice.")
        self._front.show([paragraph("title", motto, label="Lantern")])

    def _entries(self, latest: SlotSummary | None, any_saved: bool) -> Iterator[Entry]:
        if latest:
            yield Entry(
                _CONTINUE, _("Continue"), named(latest.title), about=(paragraph("story", describe_save(latest)),)
            )
        yield from (self._adventure_entry(name) for name in self._paths)
        if self._crews():
            about = (paragraph("story", _("Take the survivors of a finished game on another adventure.")),)
            yield Entry(_CARRY_ON, _("Go on with a kept crew"), about=about)
        if any_saved:
            yield Entry(_LOAD, _("Load a game"))
        if len(self._shelf.languages) > 1:
            yield Entry(_LANGUAGE, _("Language"), ", ".join(self._shelf.languages))
        yield Entry(_QUIT, _("Quit"))

    def _adventure_entry(self, name: str) -> Entry:
        about, found = self._headings[name], self._found[name].words
        detail = _("New game; {found}", found=found) if found else _("New game")
        detail = clauses((detail, self._shelf.remark_on(name, self._code)))
        return Entry(name, named(about.title), detail, about=(paragraph("story", named(about.summary)),))

    def _crews(self) -> dict[str, KeptCrew]:
        """Those that some adventure can take."""
        return {name: kept for name, kept in self._saves.crews() if self._open_to(kept)}

    def _open_to(self, kept: KeptCrew) -> list[str]:
        """The adventure that they have just finished comes last."""
        names = [name for name, about in self._headings.items() if about.open_crew and about.rules == kept.rules]
        return sorted(names, key=lambda name: name == kept.adventure)

    def _carry_on(self) -> None:
        crews = self._crews()
        name = pick(self._front, Menu(_("Which crew?"), tuple(kept_crew_entry(*named) for named in crews.items())))
        if name is not None:
            entries = tuple(map(self._adventure_entry, self._open_to(crews[name])))
            if chosen := pick(self._front, Menu(_("Where do they go next?"), entries)):
                self._begin(self._paths[chosen], crews[name])

    def _begin(self, path: Path, carried: KeptCrew | None) -> None:
        adventure = open_in(path, self._code)
        with language(adventure.language):
            has_played = self._set_out(adventure, path, carried)
        if has_played:
            self._show_banner()

    def _set_out(self, adventure: Adventure, path: Path, carried: KeptCrew | None) -> bool:
        setup: Setup | None = Setup(carried=carried)
        if adventure.rules.has_characters:
            setup = CrewMenu(self._front, adventure, self._saves, Setup(carried=carried)).run()
        elif not carried:
            setup = choose_crew(self._front, adventure, self._saves, Setup())
        if setup:
            session = Session.new(adventure, setup)
            save_folder = self._saves.folder_for(adventure, None)
            keep_new(session, save_folder, AUTOSAVE)
            GameLoop(self._front, session, save_folder, path).run()
        return setup is not None

    def _resume(self, saved: SlotSummary) -> None:
        path = Path(saved.path) if saved.path else self._paths.get(saved.adventure)
        own_path, save = path if saved.path else None, Slot(DISK, saved.file).peek()
        # The menu's language was chosen for the bundled adventures. Any other goes on as it was last played.
        codes = [self._code] * bool(self._chosen and not own_path) + [save.language] if save else [self._code]
        adventure = open_in(path, *codes) if path and path.exists() else None
        if not (path and adventure) or (save and Matcher(adventure, own_path).match(save) is Match.UNRELATED):
            lost = (
                _("{title} is no longer at {path}.", title=saved.title, path=path)
                if path
                else _("{title} is no longer here.", title=saved.title)
            )
            advice = _("Run lantern play with its path to continue.")
            raise RefusedError("no-adventure", f"{lost} {advice}")
        save_folder = self._saves.folder_holding(saved)
        with language(adventure.language):
            GameLoop(self._front, continued(adventure, save_folder, saved.slot, own_path), save_folder, path).run()
        self._show_banner()
