"""A game from its first prompt to its last, on any front end."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from lantern.i18n import _
from lantern.machine import inspecting
from lantern.machine.events import Event
from lantern.machine.prompts import (
    Answer,
    Choose,
    Decision,
    Ended,
    RefusedError,
    Roll,
    Stuck,
    TakeAside,
    TextPrompt,
    Typed,
)
from lantern.machine.views import Board
from lantern.rules.kit.fight_story import GO_BACK
from lantern.session.pacing import Pace
from lantern.session.saves.folders import SaveFolder
from lantern.session.session import Session
from lantern.ui import dialogs, exports, pages, save_menus
from lantern.ui.auto_fight import AutoFight
from lantern.ui.commands import commands, what_is_asked, who_rolls
from lantern.ui.debug_page import debug_page
from lantern.ui.ending import ending_paragraphs
from lantern.ui.front_end import (
    Action,
    Controls,
    FrontEnd,
    Invocation,
    Menu,
    QuitError,
    TextField,
    numbered,
)
from lantern.ui.languages import open_in, pick_language
from lantern.ui.own_notes import edit_notes
from lantern.ui.questions import dice_field, menu_for, retry_label
from lantern.ui.typed_dice import read_dice
from lantern.ui.words.events import event_paragraphs
from lantern.ui.words.headings import Headings
from lantern.ui.words.paragraphs import paragraph
from lantern.ui.words.prompts import (
    Entry,
    describe_stuck,
    describe_text_prompt,
    worth_showing,
)
from lantern.ui.words.status import status_bar


def play(front: FrontEnd, session: Session, save_folder: SaveFolder, path: Path) -> None:
    with suppress(QuitError):
        GameLoop(front, session, save_folder, path).run()


class GameLoop:
    def __init__(self, front: FrontEnd, session: Session, save_folder: SaveFolder, path: Path) -> None:
        self._front, self._session, self._save_folder, self._path = front, session, save_folder, path
        self._auto, self._headings = AutoFight(), Headings()
        self._reloaded: Sequence[Event] = ()

    def run(self) -> None:
        """Returns when the player is done with an ending. Raises `QuitError` if they leave at any other time."""
        self._show(self._session.events)
        try:
            self._take_turns()
        except (QuitError, KeyboardInterrupt):
            self._say_where_saved()
            raise

    def _take_turns(self) -> None:
        while True:
            try:
                reply = self._ask()
                if not isinstance(reply, Invocation):
                    self._show(self._session.answer(reply, self._pace))
                elif reply.command == Action.FINISH:
                    return
                else:
                    self._execute(reply)
            except RefusedError as refusal:
                self._front.flash(refusal.message)

    @property
    def _pace(self) -> Pace:
        """A crew that fights on by itself gives its own careful answers, which may spend."""
        return Pace.ASK_ALL if self._session.asks_all or self._auto.is_on else Pace.BRISK

    def _say_where_saved(self) -> None:
        session = self._session
        if session.slot and not session.save_failure and not isinstance(session.prompt, Ended):
            text = _('Saved in slot "{slot}". Start Lantern again to continue.', slot=session.slot.name)
            self._front.show([paragraph("notice", text)])

    def _show(self, events: Sequence[Event], moved: bool = True) -> None:
        """Shows what happened and, if the game has moved, whatever its new prompt calls for."""
        session = self._session
        self._front.show(event_paragraphs(session.adventure, self._headings.of_turn(events)))
        match session.prompt if moved else None:
            case Stuck() as stuck:
                self._front.show([paragraph("notice", describe_stuck(stuck), "bad")])
            case Ended(ending):
                self._front.show(ending_paragraphs(session, ending))

    def _ask(self) -> Answer | Invocation:
        session, front = self._session, self._front
        game, prompt = session.game, session.prompt
        if move := self._auto.answer(game):
            return move
        watch, board = self._poll_for_edit if session.watching else None, inspecting.board(game)
        menu = self._menu(board)
        has_open_rolls = menu is not None and any(entry.is_open for entry in menu.entries)
        controls = Controls(tuple(commands(session, has_open_rolls)), status_bar(game), board, watch)
        if menu:
            return _answer(front.choose(menu, controls), Choose)
        match prompt:
            case Roll():
                return _answer(front.ask(dice_field(game, prompt), controls), partial(read_dice, prompt))
            case TextPrompt():
                return _answer(front.ask(TextField(describe_text_prompt(prompt)), controls), Typed)
        reply = front.choose(self._last_menu(), controls)
        return reply if isinstance(reply, Invocation) else Invocation(reply)

    def _menu(self, board: Board | None) -> Menu | None:
        game = self._session.game
        if not isinstance(game.prompt, Decision):
            return None
        menu = menu_for(game, game.prompt, inspecting.previews(game), board)
        return menu if self._session.asks_all else replace(menu, entries=tuple(worth_showing(menu.entries)))

    def _choose_roller(self, number: str) -> None:
        menu = self._menu(inspecting.board(self._session.game))
        rolls = [entry for entry in menu.entries if entry.is_open] if menu else []
        if not (menu and rolls):
            raise RefusedError("wrong-answer", _("Nothing here leads to a roll that could be made in another way."))
        if not number:
            which = replace(menu, title=_("Take which, and say who rolls?"), detail="", highlighted=rolls[0].id)
            option = dialogs.pick(self._front, which)
        elif (entry := numbered(menu, number)) and entry.is_open:
            option = entry.id
        else:
            raise RefusedError("wrong-answer", _("That does not lead to a roll that could be made in another way."))
        if option:
            self._show(self._session.answer(Choose(option), Pace.ASK_WHO))

    def _last_menu(self) -> Menu:
        undo = [Entry(Action.RETRY, retry_label())] if self._session.can_undo else []
        if isinstance(self._session.prompt, Stuck):
            return Menu("", (*undo, Entry(Action.QUIT, _("Quit"))))
        has_sheets = self._session.adventure.rules.has_characters
        sheets = [Entry(Action.CREW, _("Read the crew's sheets"))] if has_sheets else []
        transcript = Entry(Action.TRANSCRIPT, _("Keep the story as a file"))
        return Menu("", (Entry(Action.FINISH, _("Finish")), *sheets, transcript, *undo))

    def _poll_for_edit(self) -> bool:
        self._reloaded = self._session.refresh()
        return bool(self._reloaded)

    def _execute(self, given: Invocation) -> None:
        session, front, game = self._session, self._front, self._session.game
        self._auto.stop()
        match given.command:
            case Action.INTERRUPT:
                self._show(self._reloaded)
            case Action.CREW | Action.JOURNAL | Action.HELP:
                keys = [paragraph("section", _("Playing")), *front.keys(tuple(commands(session)))]
                front.page(*pages.page_for(given.command, session, keys))
            case Action.DEBUG:
                front.page(_("Debug"), [*debug_page(game)])
            case Action.UNDO:
                self._show(session.undo())
            case Action.RETRY:
                self._show(session.retry())
            case Action.AUTO:
                self._auto.start(game)
            case Action.WHO:
                self._choose_roller(given.argument)
            case Action.ASK:
                session.asks_all = not session.asks_all
                front.flash(what_is_asked(session))
            case Action.NOTE:
                self._show(edit_notes(front, session, given.argument), moved=False)
            case Action.SAVE:
                self._show(save_menus.save(front, session, self._save_folder, given.argument), moved=False)
            case Action.LOAD:
                self._show(
                    events := save_menus.load(front, session, self._save_folder, given.argument), moved=bool(events)
                )
            case Action.DICE:
                self._show(session.use_dice(not session.setup.physical))
                front.flash(who_rolls(session))
            case Action.LANGUAGE:
                if code := pick_language(front, session.adventure.languages, given.argument):
                    self._headings = Headings()
                    self._show(session.switch_to(open_in(self._path, code)))
            case Action.TRANSCRIPT:
                front.show(exports.transcript(session, self._save_folder))
            case Action.WALKTHROUGH:
                front.show(exports.walkthrough(session, self._save_folder, self._path))
            case Action.BACK:
                self._show(session.answer(Choose(GO_BACK)))
            case Action.MENU:
                self._offer_commands()
            case Action.QUIT:
                self._quit()
            case aside:
                self._show(session.answer(TakeAside(aside), self._pace))

    def _offer_commands(self) -> None:
        entries = tuple(Entry(it.id, it.label, it.purpose) for it in commands(self._session) if it.label)
        if command := dialogs.pick(self._front, Menu("", entries)):
            self._execute(Invocation(command))

    def _quit(self) -> None:
        saved = not self._session.save_failure
        if saved or dialogs.confirm(self._front, _("This game is not saved. Quit?"), _("Quit"), _("Play on")):
            raise QuitError


def _answer(reply: str | Invocation, read: Callable[[str], Answer]) -> Answer | Invocation:
    return reply if isinstance(reply, Invocation) else read(reply)
