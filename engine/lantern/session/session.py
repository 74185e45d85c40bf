"""A game as a front end plays it: dice thrown, saved after every input, and open to undo."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path, PurePath
from typing import TYPE_CHECKING

from msgspec.structs import replace as changed

from lantern.i18n import _, language, use
from lantern.loader.excerpts import render
from lantern.machine.adventure import Adventure
from lantern.machine.events import Event
from lantern.machine.game import Game
from lantern.machine.prompts import LONGEST_TEXT, Answer, Dealt, Ended, Prompt, RefusedError, Stuck
from lantern.machine.state import State
from lantern.session.answers import decode_answer
from lantern.session.edits.renaming import achievements_in, endings_in
from lantern.session.events import Events, Notice
from lantern.session.pacing import Pace
from lantern.session.records import Save
from lantern.session.saves.autosave import Autosave, failure_words, save_in
from lantern.session.saves.crew_files import crew_name
from lantern.session.saves.resemblance import is_in_doubt
from lantern.session.saves.slots import AUTOSAVE, Slot
from lantern.session.setup import Setup
from lantern.session.timeline import FELL_BACK, HISTORY_LOST, Timeline
from lantern.story.quoting import shell_word
from lantern.story.text import printable, tidy

if TYPE_CHECKING:
    from lantern.session.watching import Watcher

MOST_NOTES = 500


class Session:
    """Whatever returns events also leaves them in `events`, or raises `RefusedError` having changed nothing."""

    def __init__(self, timeline: Timeline, events: Events, path: str) -> None:
        self.events = events
        self.authoring = False
        """An author is trying the adventure out."""
        self.asks_all = False
        """The player wants every question, even one with nothing to weigh."""
        self.watcher: Watcher | None = None
        self._timeline = timeline
        self._path = path
        self._autosave: Autosave | None = None

    @classmethod
    def new(cls, adventure: Adventure, setup: Setup, path: Path | None = None) -> "Session":
        """It touches no file until `keep_in`. `path` is where an adventure that is not bundled can be found."""
        return cls(*Timeline.begin(adventure, setup), _path_text(path))

    @classmethod
    def resume(cls, adventure: Adventure, slot: Slot, path: Path | None = None, into: Slot | None = None) -> "Session":
        """Plays on in that slot or, leaving it as it is, `into` another.

        Nothing is written until something changes, so merely looking at a game does not take it from another.
        """
        save = save_in(slot, adventure.id)
        timeline, events = _resumed(adventure, slot, save)
        # Of two identical copies, the saves stay with the one that they were made with.
        where = save.path if not into and _is_copy(adventure, path, save) else _path_text(path) or save.path
        session = cls(timeline, (*slot.take_notices(), *events), where)
        session._autosave = Autosave(into or slot)
        session._autosave.adopt(save)
        if into or _fell_back(events) or is_in_doubt(adventure, save):
            session._autosave.slot.rotate_before_writing()
        if into or timeline.turn != save.turn or isinstance(session.prompt, Ended):
            session.events = (*session._autosave.keep(timeline, where), *session.events)
        return session

    @property
    def game(self) -> Game:
        return self._timeline.live.game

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
    def moment(self) -> tuple[str, str]:
        """The ids of the game and of its turn, as a save has them."""
        return self._timeline.game_id, self._timeline.turn

    @property
    def taught(self) -> frozenset[str]:
        return frozenset(self._timeline.live.taught)

    @property
    def slot(self) -> Slot | None:
        return self._autosave.slot if self._autosave else None

    @property
    def crew_file(self) -> PurePath | None:
        """Where the crew of this game is kept, while it stands at its ending."""
        return self._autosave.crew_file if self._autosave else None

    @property
    def crew_name(self) -> str | None:
        """What `--from` calls the crew of this game, once it has ended."""
        return crew_name(self.crew_file) if self.crew_file else None

    @property
    def sheet_file(self) -> PurePath | None:
        """Where that crew's sheets are, as an author would write them."""
        kept = self._autosave and self._autosave.slot.storage.is_browsable and self._autosave.crew_file
        return kept.with_suffix(".yaml") if kept else None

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

    def answer(self, answer: Answer, pace: Pace = Pace.ASK_ALL) -> Events:
        if isinstance(answer, Dealt):
            return self.fix_draws([answer])
        return self._saved(self._timeline.answer(answer, pace))

    def fix_draws(self, fixed: Sequence[Dealt]) -> Events:
        """As answering with each in turn, but the turn is played again only once."""
        return self._saved(self._timeline.fix_draws(fixed))

    def undo(self) -> Events:
        """Goes back to the previous choice. The same choice will meet the same dice."""
        if self._undo_is_barred:
            raise RefusedError("iron", _("There is no undo in an iron game."))
        return self._saved(self._timeline.go_back())

    def retry(self) -> Events:
        """Undoes past whatever the rules asked after the ending, from which there is no other way to try."""
        self.undo()
        while self.game.ending is not None and self.can_undo:
            self.undo()
        return self.events

    def save(self) -> Events:
        """Every input does this. It is for when the slot may have lost the game since."""
        return self._saved(())

    def write_to(self, slot: Slot) -> None:
        """Leaves a copy of this game there, and changes nothing else."""
        Autosave(slot).write(self._timeline, self._path, slot, checkpoint=False)

    def use_dice(self, physical: bool) -> Events:
        self._timeline.setup = changed(self.setup, physical=physical)
        return self._saved(self._timeline.play_on())

    def write_note(self, typed: str) -> Events:
        note = " ".join(tidy(typed).split())
        if not 0 < len(note) <= LONGEST_TEXT:
            raise RefusedError("bad-text", _("A note has from 1 to {most} characters.", most=LONGEST_TEXT))
        if len(self.setup.notes) >= MOST_NOTES:
            raise RefusedError(
                "bad-text", _("The journal holds {most} of your notes. Erase one first.", most=MOST_NOTES)
            )
        return self._with_notes((*self.setup.notes, note), _("Written in your journal."))

    def erase_note(self, number: int) -> Events:
        """They are numbered from 1."""
        notes = self.setup.notes
        if not 1 <= number <= len(notes):
            raise RefusedError("bad-answer", _("You have no note with that number."))
        return self._with_notes(notes[: number - 1] + notes[number:], _("Erased: {note}", note=notes[number - 1]))

    def _with_notes(self, notes: tuple[str, ...], news: str) -> Events:
        self._timeline.setup = changed(self.setup, notes=notes)
        return self._saved((Notice("noted", news),))

    def keep_in(self, slot: Slot, path: Path | None = None) -> Events:
        """Saves there now and after every input. Whatever the slot held is kept under another name."""
        slot.rotate_before_writing()
        self._path = _path_text(path) or self._path
        self._autosave = Autosave(slot)
        self.events = (*self._autosave.keep(self._timeline, self._path), *self.events)
        return self.events

    def save_as(self, slot: Slot, replace: bool = False) -> Events:
        """Leaves a checkpoint: a copy of this moment that nothing plays over. The autosave stays where it is."""
        is_own = self._autosave is not None and slot.path == self._autosave.slot.path
        if self.setup.iron:
            if not is_own:
                raise RefusedError("iron", _("An iron game has one save, which is written after every turn."))
            self.save()
            if self.save_failure:
                raise RefusedError("save-failed", self.save_failure)
        else:
            slot = slot.next_free() if is_own or slot.name == AUTOSAVE else slot
            self._copy_to(slot, replace)
        self.events = (*slot.take_notices(), Notice("saved", _('Saved as "{name}".', name=slot.name)))
        return self.events

    def _copy_to(self, slot: Slot, replace: bool) -> None:
        try:
            if slot.allow_replacing() and not replace:
                raise RefusedError("slot-taken", _('There is already a save called "{name}".', name=slot.name))
            (self._autosave or Autosave(slot)).write(self._timeline, self._path, slot, checkpoint=True)
        except OSError as error:
            raise RefusedError("save-failed", failure_words(slot, error)) from None

    def load(self, slot: Slot) -> Events:
        """Plays on from another slot, and leaves that as it is. The game in hand is kept under another name."""
        save = save_in(slot, self.adventure.id)
        if save.setup.iron:
            fault = _("An iron game has one save. Continue it with --slot {name}.", name=shell_word(slot.name))
            raise RefusedError("iron", fault)
        timeline, events = _resumed(self.adventure, slot, save)
        if self._autosave:
            self._autosave.adopt(save)
            if (timeline.game_id, timeline.turn) != self.moment:
                self._autosave.slot.rotate_before_writing()
        self._timeline = timeline
        return self._saved((Notice("loaded", _('Loaded "{name}".', name=slot.name)), *slot.take_notices(), *events))

    def refresh(self) -> Events:
        """Takes up the author's latest edit, if there is one. A broken edit leaves the last good version in play."""
        loaded = self.watcher.reloaded() if self.watcher else None
        if loaded is None:
            return ()
        if loaded.adventure is None:
            errors = [diagnostic for diagnostic in loaded.diagnostics if diagnostic.severity == "error"]
            return self._keep_last_version(render(errors, loaded.sources).rstrip())
        if (loaded.adventure.digest, loaded.adventure.language.edition) == (self.adventure.digest, self._edition):
            self.events = (Notice("edited", _("The adventure is as it was.")),)
            return self.events
        try:
            return self.switch_to(loaded.adventure)
        except RefusedError as error:
            return self._keep_last_version(error.message)

    @property
    def _edition(self) -> str:
        return self.adventure.language.edition

    def switch_to(self, adventure: Adventure) -> Events:
        """Plays on in another version or translation of the adventure, whose language is then the one in force."""
        with language(adventure.language):
            events = self._saved(self._follow_edit(adventure))
        use(adventure.language)
        if self.watcher:
            self.watcher.language = adventure.language.code if adventure.original else None
        return events

    def _follow_edit(self, adventure: Adventure) -> Events:
        if self._autosave and adventure.id != self.adventure.id:
            raise RefusedError("nothing-fits", _("The adventure's id has changed, and its saves go by that."))
        try:
            events = self._timeline.follow_edit(adventure)
        except RefusedError as error:
            if self._autosave:
                raise
            self._timeline, events = Timeline.begin(adventure, self.setup)
            return (Notice("restarted", " ".join([error.message, _("Starting again.")])), *events)
        if self._autosave and _fell_back(events):
            self._autosave.slot.rotate_before_writing()
        return events

    def _keep_last_version(self, fault: str) -> Events:
        self.events = (Notice("broken-edit", "\n".join([fault, _("Play goes on with the last good version.")]), "bad"),)
        return self.events

    def transcript(self) -> list[Event]:
        return self._timeline.transcript()

    def latest_turns(self) -> Iterator[Events]:
        """What happened in each turn, from this one back."""
        return self._timeline.latest_turns()

    def answers(self) -> list[Answer]:
        """Every answer that led here, with each seeded roll as the dice that fell."""
        turns = self._timeline.turns()
        if None in turns:
            raise RefusedError(HISTORY_LOST, _("This game's history is damaged, so some of its turns are lost."))
        return [decode_answer(answer) for turn in turns if turn for answer in turn.answers]

    def endings_found(self) -> set[str]:
        found = self._autosave.save_folder.endings_found() if self._autosave else set()
        return endings_in(self.adventure, found) | (self.adventure.endings.keys() & {self.game.ending})

    def achievements_found(self) -> set[str]:
        """Those earned in any saved game, though it was then undone or given up, and those of this one."""
        found = self._autosave.save_folder.achievements_found() | self._autosave.achieved if self._autosave else set()
        return achievements_in(self.adventure, found) | {*self.game.achieved}

    def _saved(self, events: Events) -> Events:
        self.events = (*events, *(self._autosave.keep(self._timeline, self._path) if self._autosave else ()))
        return self.events


def _path_text(path: Path | None) -> str:
    """JSON cannot hold a file name that is not text. Such a game is continued with `lantern play`."""
    return printable(os.path.abspath(path), "?") if path else ""


def _is_copy(adventure: Adventure, path: Path | None, save: Save) -> bool:
    if not path or _path_text(path) == save.path or save.digest != adventure.digest:
        return False
    from lantern.session.saves.identity import is_where_it_was  # It reads YAML, from the disk.

    return is_where_it_was(save)


def _fell_back(events: Events) -> bool:
    """The game as it stood is then kept in another slot, since the author may yet bring its place back."""
    return any(isinstance(event, Notice) and event.code == FELL_BACK for event in events)


def _resumed(adventure: Adventure, slot: Slot, save: Save) -> tuple[Timeline, Events]:
    timeline = Timeline(save.game, save.setup, slot.history(save))
    try:
        return timeline, timeline.resume(adventure, save.turn, save.snapshot, save.digest or save.snapshot.digest)
    except RefusedError as error:
        comfort = _("The save {path} is left as it was.", path=slot.path)
        raise RefusedError(error.code, f"{error.message} {comfort}") from None
