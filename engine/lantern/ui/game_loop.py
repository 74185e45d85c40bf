"""A game from its first prompt to its last, on any front end."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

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
from lantern.rules.kit.fight_story import GO_BACK
from lantern.session.saves.folders import SaveFolder
from lantern.session.session import Session
from lantern.ui import dialogs, exports, pages, save_menus
from lantern.ui.commands import can_auto_fight, commands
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
)
from lantern.ui.typed_dice import LONGEST_THROW, read_dice, typing_advice
from lantern.ui.words.events import event_paragraphs
from lantern.ui.words.paragraphs import paragraph
from lantern.ui.words.prompts import (
    Entry,
    describe_roll,
    describe_stuck,
    describe_text_prompt,
    entries,
    roll_detail,
)
from lantern.ui.words.status import status_bar


def play(front: FrontEnd, session: Session, save_folder: SaveFolder, path: Path) -> None:
    with suppress(QuitError):
        GameLoop(front, session, save_folder, path).run()


class GameLoop:
    def __init__(self, front: FrontEnd, session: Session, save_folder: SaveFolder, path: Path) -> None:
        self._front, self._session, self._save_folder, self._path = front, session, save_folder, path
        self._auto_fighting = False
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
                    self._show(self._session.answer(reply))
                elif reply.command == Action.FINISH:
                    return
                else:
                    self._execute(reply)
            except RefusedError as refusal:
                self._front.flash(refusal.message)

    def _say_where_saved(self) -> None:
        session = self._session
        if session.slot and not session.save_failure and not isinstance(session.prompt, Ended):
            text = _('Saved in slot "{slot}". Start Lantern again to continue.', slot=session.slot.name)
            self._front.show([paragraph("notice", text)])

    def _show(self, events: Iterable[Event], moved: bool = True) -> None:
        """Shows what happened and, if the game has moved, whatever its new prompt calls for."""
        session = self._session
        self._front.show(event_paragraphs(session.adventure, events))
        match session.prompt if moved else None:
            case Stuck() as stuck:
                self._front.show([paragraph("notice", describe_stuck(stuck), "bad")])
            case Ended(ending):
                self._front.show(ending_paragraphs(session, ending))

    def _ask(self) -> Answer | Invocation:
        session, front = self._session, self._front
        game, prompt = session.game, session.prompt
        self._auto_fighting &= isinstance(prompt, Roll) or can_auto_fight(game)
        if self._auto_fighting and (advice := game.advice()):
            return Choose(advice)
        watch = self._poll_for_edit if session.watching else None
        controls = Controls(tuple(commands(session)), status_bar(game), inspecting.board(game), watch)
        match prompt:
            case Decision():
                # Enter takes the careful move in a fight, and the best odds at a test. A story choice is the player's.
                advised = controls.board or any(option.odds is not None for option in prompt.options)
                offered = entries(prompt, inspecting.previews(game))
                menu = Menu(prompt.title, offered, game.advice() if advised else None, detail=prompt.detail)
                return _answer(front.choose(menu, controls), Choose)
            case Roll():
                detail = " ".join(filter(None, (typing_advice(prompt), roll_detail(game))))
                field = TextField(describe_roll(game, prompt), digits=True, detail=detail, longest=LONGEST_THROW)
                return _answer(front.ask(field, controls), partial(read_dice, prompt))
            case TextPrompt():
                return _answer(front.ask(TextField(describe_text_prompt(prompt)), controls), Typed)
        reply = front.choose(self._last_menu(), controls)
        return reply if isinstance(reply, Invocation) else Invocation(reply)

    def _last_menu(self) -> Menu:
        undo = [Entry(Action.RETRY, _("Undo, and try another way"))] if self._session.can_undo else []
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
        self._auto_fighting = False
        match given.command:
            case Action.INTERRUPT:
                self._show(self._reloaded)
            case Action.CREW:
                front.page(_("Crew") if game.rules.has_characters else _("Sheet"), [*pages.sheet_page(game)])
            case Action.JOURNAL:
                front.page(_("Journal"), [*pages.journal_page(game, session.achievements_found())])
            case Action.HELP:
                keys = front.keys(tuple(commands(session)))
                rules = pages.rules_page(game.rules, session.taught)
                front.page(_("Help"), [paragraph("section", _("Playing")), *keys, *rules])
            case Action.DEBUG:
                front.page(_("Debug"), [*debug_page(game)])
            case Action.UNDO:
                self._show(session.undo())
            case Action.RETRY:
                self._show(self._undo_into_story())
            case Action.AUTO:
                if not can_auto_fight(game):
                    why = _("This one is for you to decide.") if inspecting.board(game) else _("Auto is for fights.")
                    raise RefusedError("wrong-answer", why)
                self._auto_fighting = True
            case Action.SAVE:
                self._show(save_menus.save(front, session, self._save_folder, given.argument), moved=False)
            case Action.LOAD:
                self._show(
                    events := save_menus.load(front, session, self._save_folder, given.argument), moved=bool(events)
                )
            case Action.DICE:
                physical = not session.setup.physical
                self._show(session.use_dice(physical))
                front.flash(_("You roll the dice from now on.") if physical else _("Lantern rolls the dice."))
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
                self._show(session.answer(TakeAside(aside)))

    def _undo_into_story(self) -> Sequence[Event]:
        """Passes over whatever the rules asked after the ending, from which there is no other way to try."""
        session = self._session
        events = session.undo()
        while session.game.ending is not None and session.can_undo:
            events = session.undo()
        return events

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
