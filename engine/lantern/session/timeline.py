"""One game from its first turn to its present one. It knows nothing of files."""

import os
from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import NamedTuple, cast

from msgspec.structs import replace

from lantern.i18n import N_, _, current, language
from lantern.i18n.english import ENGLISH
from lantern.machine.adventure import Adventure
from lantern.machine.events import Answered, Event, RuleEvent, SceneEntered, Worded
from lantern.machine.game import Game
from lantern.machine.procedure import BuiltInStep
from lantern.machine.prompts import Answer, Choose, Dealt, Decision, RefusedError, TextPrompt, Typed
from lantern.session.answers import decode_answer, encode_answer
from lantern.session.chance import SeededRandom
from lantern.session.edits.restoring import edit_warnings, restore
from lantern.session.edits.rewording import Rewording
from lantern.session.edits.variations import aliases_in
from lantern.session.events import Events, Notice
from lantern.session.history import History, HistoryEntry
from lantern.session.live_game import LiveGame
from lantern.session.pacing import Pace, Pacer
from lantern.session.recap import heading_in_force, last_heading, recap, round_recap
from lantern.session.records import KeptEvent, Save, Snapshot, Turn
from lantern.session.setup import Setup, absentees, first_state, inheritance_warnings
from lantern.steps.ask import Ask

FELL_BACK = "fell-back"
HISTORY_LOST = "history-lost"


class _Choice(NamedTuple):
    entry: HistoryEntry
    game: Game
    taken: Turn | None
    """The turn that the player took from it. None if the way back to it crosses a gap."""


class Timeline:
    live: LiveGame
    snapshot: Snapshot
    """As the history has it. After an edit, the moment itself has newer ids."""
    turn: str = ""
    heading: SceneEntered | None = None
    """The last scene with a title that the player came to."""

    def __init__(self, game_id: str, setup: Setup, history: History) -> None:
        self.game_id = game_id
        self.setup = setup
        self.history = history
        self._retold: dict[tuple[str, str], Events] = {}

    @classmethod
    def begin(cls, adventure: Adventure, setup: Setup) -> tuple["Timeline", Events]:
        game = Game.opening(adventure, first_state(adventure, setup))
        seed = int.from_bytes(os.urandom(4)) if setup.seed is None else setup.seed
        timeline = cls(os.urandom(8).hex(), replace(setup, seed=seed), History())
        timeline.live = LiveGame(game, SeededRandom(seed))
        sentence = N_('From the crew\'s last game: "{name}" cannot be {old} here, so it is {new}.')
        said = (Notice("inherited", text) for text in inheritance_warnings(adventure, setup, sentence))
        return timeline, (*said, *timeline.play_on(pacer=Pacer.opening(game)))

    def answer(self, answer: Answer, pace: Pace) -> Events:
        pacer = Pacer(self.live.game, answer, pace)
        recorded = _in_original(self.live.game, answer)
        self.live.game.answer(answer)
        return self.play_on([recorded], pacer=pacer)

    def play_on(self, answers: Sequence[Answer] = (), fixed: int = 0, pacer: Pacer | None = None) -> Events:
        """Finishes the turn that these answers began, and writes it into the history."""
        thrown = self.live.roll_on(not self.setup.physical, pacer or Pacer(self.live.game))
        if self.turn and not (answers or thrown or self.live.game.events):
            return ()
        events = self.live.take_events()
        self.heading = last_heading(events) or self.heading
        kept = tuple(Worded(event.message()) if isinstance(event, RuleEvent) else event for event in events)
        turn = Turn(
            previous=self.turn or None,
            answers=tuple(map(encode_answer, [*answers, *thrown])),
            events=cast(tuple[KeptEvent, ...], kept),
            number=self._next_number(),
            fixed=fixed,
            language=self.live.game.adventure.language.edition,
        )
        before = self.snapshot if self.turn else None
        self.snapshot = self.live.snapshot(before)
        self.turn = self.history.add(turn, before, self.snapshot)
        return events

    def fix_draws(self, fixed: Sequence[Dealt]) -> Events:
        """Plays the last turn again, with these in place of the first draws that it left to the seed."""
        if self.setup.iron or not self.setup.physical:
            raise RefusedError("bad-draw", _("A draw can be fixed only with physical dice, and not in an iron game."))
        last, *earlier = islice(self._entries(), 2)
        before = earlier[0] if earlier else None
        answers = list(map(decode_answer, last.turn.answers)) if last.turn else []
        draws = [index for index, answer in enumerate(answers) if isinstance(answer, Dealt)]
        if last.turn is None or last.turn.fixed == len(draws) or (live := self._as_found(before)) is None:
            raise RefusedError("bad-draw", _("There has been no draw since the last answer that is not yet fixed."))
        answers[draws[last.turn.fixed] :] = fixed
        for answer in answers:
            live.give(answer)
        self.live, self.turn = live, before.id if before else ""
        self.heading = heading_in_force(self.history, self.turn)
        if before and before.snapshot:
            self.snapshot = before.snapshot
        notice = Notice("draw-fixed", _("The draw is fixed, so the last turn goes like this instead."))
        return (notice, *self.play_on(answers, last.turn.fixed + len(fixed)))

    def _as_found(self, before: HistoryEntry | None) -> LiveGame | None:
        """The game as the turn after that entry found it. The first turn has no entry before it."""
        adventure = self.live.game.adventure
        if before is None:
            opening = Game.opening(adventure, first_state(adventure, self.setup))
            return LiveGame(opening, SeededRandom(self.live.chance.seed))
        game = before.snapshot and self._restore(adventure, before.id, before.snapshot)
        return self._live(game, before.snapshot) if game and before.snapshot else None

    def _next_number(self) -> int | None:
        if not self.turn:
            return 0
        last = self.history.turn(self.turn)
        return None if last is None or last.number is None else last.number + 1

    def resume(self, adventure: Adventure, turn_id: str, snapshot: Snapshot, digest: str) -> Events:
        """Returns to a saved moment. `digest` is that of the adventure as the player last saw it."""
        return self._return_to(adventure, turn_id, snapshot, snapshot, digest != adventure.digest)

    def follow_edit(self, adventure: Adventure) -> Events:
        """Or a change of language, which leaves the game as it is."""
        edited = adventure.digest != self.live.game.adventure.digest
        return self._return_to(adventure, self.turn, self.snapshot, self.live.snapshot(), edited)

    def _return_to(
        self, adventure: Adventure, turn_id: str, recorded: Snapshot, latest: Snapshot, edited: bool
    ) -> Events:
        """If an edit has removed the moment, this goes to the last story menu or `ask` that is left.

        The whole game goes back there, so whatever followed it has not happened and cannot happen twice.
        """
        if game := self._restore(adventure, turn_id, latest):
            self._move_to(turn_id, latest, game)
            self.snapshot = recorded
            said = _edit_notice("edited", _("The adventure has been edited. You are where you were."), game, latest)
            return (*(said if edited else ()), *self._news_of_damage(), *self.recap(), *self.play_on())
        for entry in self.history.entries(turn_id, recorded):
            game = self._at_decision(adventure, entry)
            if entry.snapshot and game and (game.at_story_menu or _is_at_ask(game)):
                self._move_to(entry.id, entry.snapshot, game)
                text = _("The adventure has been edited, and your place is gone. You are back at an earlier choice.")
                return (*_edit_notice(FELL_BACK, text, game, entry.snapshot), *self.recap())
        raise RefusedError(
            "nothing-fits", _("{title} has changed so much that no part of this game fits it.", title=adventure.title)
        )

    def _news_of_damage(self) -> Events:
        if all(turn for _id, turn in islice(self.history.back_from(self.turn), 2)):
            return ()
        return (Notice(HISTORY_LOST, _("This game's history is damaged, so undo and the transcript will have a gap.")),)

    def previous_choice(self) -> _Choice | None:
        adventure, whole = self.live.game.adventure, True
        for later, entry in pairwise(self._entries()):
            whole &= later.turn is not None
            if game := self._at_decision(adventure, entry):
                return _Choice(entry, game, later.turn if whole else None)
        return None

    def go_back(self) -> Events:
        earlier = self.previous_choice()
        if earlier is None:
            if None in self.turns():
                fault = _("There is no earlier choice that this game's damaged history still has to go back to.")
            else:
                fault = _("There is no earlier choice to go back to.")
            raise RefusedError("nothing-to-undo", fault)
        left, (entry, game, taken) = self.live.game, earlier
        assert entry.snapshot is not None
        self._move_to(entry.id, entry.snapshot, game)
        elsewhere = taken is None or (left.scene, left.ending) != (game.scene, game.ending)
        return (Notice("undone", _undone(game, taken)), *(self.recap() if elsewhere else self._round_recap()))

    def recap(self) -> Events:
        return recap(self.live.game, self._entries(), self._rewording().reworded)

    def _round_recap(self) -> Events:
        return round_recap(self.live.game, self._entries(), self._rewording().reworded)

    def _rewording(self) -> Rewording:
        return Rewording(self.live, self.setup, self._restore)

    @classmethod
    def looked_at(cls, adventure: Adventure, save: Save, history: History) -> "Timeline | None":
        """At that save's moment, with nothing played. None if an edit has taken the moment away."""
        timeline = cls(save.game, save.setup, history)
        if game := timeline._restore(adventure, save.turn, save.snapshot):
            timeline._move_to(save.turn, save.snapshot, game)
        return timeline if game else None

    def transcript(self) -> list[Event]:
        return [event for events in [*self.latest_turns()][::-1] for event in events]

    def latest_turns(self) -> Iterator[Events]:
        """What happened in each turn, from this one back. One that was read in another language is told in this."""
        edition, rewording = self.live.game.adventure.language.edition, self._rewording()
        moments = pairwise(chain(self._entries(), [None]))
        for turn_id, turn in self.history.back_from(self.turn):
            if turn is None or turn.language == edition:
                yield turn.events if turn else (gap(),)
                continue
            if (turn_id, edition) not in self._retold:
                entry, before = next(pair for pair in moments if pair[0] and pair[0].id == turn_id)
                assert entry is not None
                self._retold[turn_id, edition] = rewording.replayed(entry, before) or turn.events
            yield self._retold[turn_id, edition]

    def turns(self) -> list[Turn | None]:
        """From the first to this one. None stands for a gap."""
        return self.history.leading_to(self.turn)

    def _entries(self) -> Iterator[HistoryEntry]:
        return self.history.entries(self.turn, self.snapshot)

    def _move_to(self, turn_id: str, snapshot: Snapshot, game: Game) -> None:
        self.turn, self.snapshot, self.heading = turn_id, snapshot, heading_in_force(self.history, turn_id)
        self.live = self._live(game, snapshot)

    def _live(self, game: Game, snapshot: Snapshot) -> LiveGame:
        assert self.setup.seed is not None
        chance = SeededRandom(self.setup.seed, snapshot.counts, aliases_in(game.adventure, snapshot))
        return LiveGame(game, chance, snapshot.taught)

    def _restore(self, adventure: Adventure, turn_id: str, snapshot: Snapshot) -> Game | None:
        if snapshot.format == 1 and snapshot.digest != adventure.digest:
            from lantern.session.edits.format_1_lookalikes import restore_format_1  # Few games need it.

            with language(ENGLISH):  # It compares the rules' lines with those of the history.
                game = restore_format_1(adventure.untranslated, self.setup, self.history, turn_id, snapshot)
            if game is None or adventure.language is ENGLISH:
                return game
            reworded = Game.waiting(adventure, game.freeze())
            reworded.events += game.events
            return reworded
        return restore(adventure, snapshot, absentees(self.setup))

    def _at_decision(self, adventure: Adventure, entry: HistoryEntry) -> Game | None:
        """The game, if it was waiting for a choice or at an `ask`, and still would be."""
        game = entry.snapshot and self._restore(adventure, entry.id, entry.snapshot)
        return game if game and not game.events and (isinstance(game.prompt, Decision) or _is_at_ask(game)) else None


def _is_at_ask(game: Game) -> bool:
    return isinstance(game.prompt, TextPrompt) and isinstance(game.procedure(game.stack[-1].place), BuiltInStep)


def _in_original(game: Game, answer: Answer) -> Answer:
    """A history holds answers that lead the same way in every language."""
    if isinstance(game.prompt, TextPrompt) and answer == Typed(game.prompt.default) and current() is not ENGLISH:
        return Typed("")
    step = game.procedure(game.stack[-1].place) if isinstance(game.prompt, TextPrompt) else None
    return Typed(step.in_original(answer.text)) if isinstance(step, Ask) and isinstance(answer, Typed) else answer


def gap() -> Notice:
    return Notice(HISTORY_LOST, _("Part of the story is missing here, because this game's history is damaged."))


def transcript(adventure: Adventure, save: Save, history: History) -> list[Event]:
    """All that happened on the way to that save, with a `gap` wherever some is lost."""
    turns = history.leading_to(save.turn)
    is_foreign = any(turn and turn.language != adventure.language.edition for turn in turns)
    if is_foreign and (timeline := Timeline.looked_at(adventure, save, history)):
        return timeline.transcript()
    return [event for turn in turns for event in (turn.events if turn else (gap(),))]


def _edit_notice(code: str, text: str, game: Game, snapshot: Snapshot) -> Events:
    is_old = snapshot.digest != game.adventure.digest
    return (Notice(code, " ".join([text, *(edit_warnings(game, snapshot) if is_old else ())])),)


def _undone(game: Game, taken: Turn | None) -> str:
    if taken is None:
        return _("Undone, by more than one choice: this game's history is damaged, and lacks those between.")
    if isinstance(game.prompt, Decision):
        chosen = [option.label for option in game.prompt.options if encode_answer(Choose(option.id)) in taken.answers]
    else:
        chosen = [event.text for event in taken.events if isinstance(event, Answered)]
    return next((_("Undone: {choice}", choice=label) for label in chosen), _("Undone."))
