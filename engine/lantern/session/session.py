"""A game as a front end plays it: dice thrown, saved after every input, and open to undo."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from msgspec.structs import replace as changed

from lantern.loader.excerpts import render
from lantern.machine.adventure import Adventure
from lantern.machine.events import Event
from lantern.machine.game import Game
from lantern.machine.prompts import Answer, Prompt, RefusedError, Stuck
from lantern.machine.state import State
from lantern.session.answers import decode_answer
from lantern.session.autosave import Autosave, failure_words, save_in, save_of
from lantern.session.events import Notice
from lantern.session.records import Save
from lantern.session.renaming import Renaming
from lantern.session.setup import Setup
from lantern.session.slots import Slot
from lantern.session.timeline import Events, Timeline
from lantern.story.text import printable

if TYPE_CHECKING:
    from lantern.session.watching import Watcher


class Session:
    """Whatever returns events also leaves them in `events`, or raises `RefusedError` having changed nothing."""

    def __init__(self, timeline: Timeline, events: Events, path: str) -> None:
        self.events = events
        self.authoring = False
        """An author is trying the adventure out."""
        self.watcher: Watcher | None = None
        self._timeline = timeline
        self._path = path
        self._autosave: Autosave | None = None

    @classmethod
    def new(cls, adventure: Adventure, setup: Setup, path: Path | None = None) -> "Session":
        """It touches no file until `keep_in`. `path` is where an adventure that is not bundled can be found."""
        return cls(*Timeline.begin(adventure, setup), _path_text(path))

    @classmethod
    def resume(cls, adventure: Adventure, slot: Slot, path: Path | None = None) -> "Session":
        """Nothing is written until something changes, so merely looking at a game does not take it from another."""
        save = save_in(slot, adventure.id)
        timeline, events = _taken_up(adventure, slot, save)
        session = cls(timeline, (*slot.take_notices(), *events), _path_text(path) or save.path)
        session._autosave = Autosave(slot)
        if timeline.turn != save.turn:
            session._saved(session.events)
        return session

    @property
    def game(self) -> Game:
        return self._timeline.moment.game

    @property
    def adventure(self) -> Adventure:
        return self.game.adventure

    @property
    def prompt(self) -> Prompt:
        return self.game.prompt

    @property
    def state(self) -> State:
        return self.game.freeze()

    @property
    def setup(self) -> Setup:
        return self._timeline.setup

    @property
    def taught(self) -> frozenset[str]:
        return frozenset(self._timeline.moment.taught)

    @property
    def slot(self) -> Slot | None:
        return self._autosave.slot if self._autosave else None

    @property
    def crew_name(self) -> str | None:
        """What `--from` calls the crew of this game, once it has ended."""
        return self._autosave.crew_name if self._autosave else None

    @property
    def sheet_file(self) -> Path | None:
        """Where that crew's sheets are, as an author would write them."""
        return self._autosave.saves.sheet_file(self.crew_name) if self._autosave and self.crew_name else None

    @property
    def save_failure(self) -> str | None:
        """Why the game as it stands is not in its slot."""
        return self._autosave.failure if self._autosave else None

    @property
    def watching(self) -> bool:
        return self.watcher is not None

    @property
    def can_undo(self) -> bool:
        return not self._undo_is_barred and self._timeline.previous_choice() is not None

    @property
    def _undo_is_barred(self) -> bool:
        """Being stuck is the adventure's fault, so even an iron game may back out of it."""
        return self.setup.iron and not isinstance(self.prompt, Stuck)

    def answer(self, answer: Answer) -> Events:
        self.game.answer(answer)
        return self._saved(self._timeline.play_on([answer]))

    def undo(self) -> Events:
        """Goes back to the previous choice. The same choice will meet the same dice."""
        if self._undo_is_barred:
            raise RefusedError("iron", "There is no undo in an iron game.")
        return self._saved(self._timeline.go_back())

    def use_dice(self, physical: bool) -> Events:
        self._timeline.setup = changed(self.setup, physical=physical)
        return self._saved(self._timeline.play_on())

    def keep_in(self, slot: Slot, path: Path | None = None) -> Events:
        """Saves there now and after every input. Whatever the slot held is kept under another name."""
        slot.vacate()
        self._path = _path_text(path) or self._path
        self._autosave = Autosave(slot)
        self.events = (*self._autosave.keep(self._timeline, self._path), *self.events)
        return self.events

    def save_as(self, slot: Slot, replace: bool = False) -> Events:
        """Leaves a copy of this moment in another slot. The autosave stays where it is."""
        if self._autosave and slot.path == self._autosave.slot.path:
            self._saved(())
            if self.save_failure:
                raise RefusedError("save-failed", self.save_failure)
        else:
            self._copy_to(slot, replace)
        self.events = (*slot.take_notices(), Notice("saved", f'Saved as "{slot.name}".'))
        return self.events

    def _copy_to(self, slot: Slot, replace: bool) -> None:
        if self.setup.iron:
            raise RefusedError("iron", "An iron game has one save, which is written after every turn.")
        try:
            if slot.claim() and not replace:
                raise RefusedError("slot-taken", f'There is already a save called "{slot.name}".')
            slot.write(save_of(self._timeline, self._path), self._timeline.history)
        except OSError as error:
            raise RefusedError("save-failed", failure_words(slot, error)) from None

    def load(self, slot: Slot) -> Events:
        """Plays on from another slot, and leaves that as it is. The game in hand is kept under another name."""
        save = save_in(slot, self.adventure.id)
        if save.setup.iron:
            raise RefusedError("iron", f"An iron game has one save. Continue it with --slot {slot.name}.")
        timeline, events = _taken_up(self.adventure, slot, save)
        if self._autosave and (timeline.game_id, timeline.turn) != (self._timeline.game_id, self._timeline.turn):
            self._autosave.slot.vacate()
        self._timeline = timeline
        return self._saved((Notice("loaded", f'Loaded "{slot.name}".'), *slot.take_notices(), *events))

    def refresh(self) -> Events:
        """Takes up the author's latest edit, if there is one. A broken edit leaves the last good version in play."""
        loaded = self.watcher.reloaded() if self.watcher else None
        if loaded is None:
            return ()
        if loaded.adventure is None:
            errors = [diagnostic for diagnostic in loaded.diagnostics if diagnostic.severity == "error"]
            return self._keep_last_version(render(errors, loaded.sources).rstrip())
        if loaded.adventure.digest == self.adventure.digest:
            self.events = (Notice("edited", "The adventure is as it was."),)
            return self.events
        try:
            return self._saved(self._follow_edit(loaded.adventure))
        except RefusedError as error:
            return self._keep_last_version(error.message)

    def _follow_edit(self, adventure: Adventure) -> Events:
        timeline = self._timeline
        if self._autosave and adventure.id != self.adventure.id:
            raise RefusedError("nothing-fits", "The adventure's id has changed, and its saves go by that.")
        try:
            return timeline.take_up(adventure, timeline.turn, timeline.snapshot)
        except RefusedError as error:
            if self._autosave:
                raise
            self._timeline, events = Timeline.begin(adventure, self.setup)
            return (Notice("restarted", f"{error.message} Starting again."), *events)

    def _keep_last_version(self, fault: str) -> Events:
        self.events = (Notice("broken-edit", f"{fault}\nPlay goes on with the last good version."),)
        return self.events

    def transcript(self) -> list[Event]:
        return [event for turn in self._timeline.turns() for event in turn.events]

    def answers(self) -> list[Answer]:
        """Every answer that led here, with each seeded roll as the dice that fell."""
        return [decode_answer(answer) for turn in self._timeline.turns() for answer in turn.answers]

    def endings_found(self) -> set[str]:
        found = self._autosave.saves.endings_found(self.adventure.id) if self._autosave else set()
        renaming = Renaming(self.adventure, self.adventure.renamed)
        return self.adventure.endings.keys() & {*map(renaming.ending, found), self.game.ending}

    def _saved(self, events: Events) -> Events:
        self.events = (*events, *(self._autosave.keep(self._timeline, self._path) if self._autosave else ()))
        return self.events


def _path_text(path: Path | None) -> str:
    """JSON cannot hold a file name that is not text. Such a game is continued with `lantern play`."""
    return printable(os.path.abspath(path), "?") if path else ""


def _taken_up(adventure: Adventure, slot: Slot, save: Save) -> tuple[Timeline, Events]:
    timeline = Timeline(save.game, save.setup, slot.history(save))
    try:
        return timeline, timeline.take_up(adventure, save.turn, save.snapshot)
    except RefusedError as error:
        raise RefusedError(error.code, f"{error.message} The save {slot.path} is left as it was.") from None
