"""What a turn told the player, in the words that an edit or a translation now gives it. It is played on a copy."""

from collections.abc import Callable
from typing import assert_never

from lantern.machine.adventure import Adventure
from lantern.machine.events import EndingReached, SceneEntered, VariedNarration
from lantern.machine.game import Game
from lantern.session.chance import SeededRandom
from lantern.session.edits.replaying import position, replay, unopened
from lantern.session.events import Events
from lantern.session.history import HistoryEntry
from lantern.session.live_game import LiveGame
from lantern.session.records import Snapshot
from lantern.session.setup import Setup
from lantern.story.effects import (
    Achieve,
    Add,
    Assign,
    Charge,
    Give,
    Join,
    Leave,
    Note,
    Pay,
    Reset,
    RuleEffect,
    Take,
    Tick,
)

Restore = Callable[[Adventure, str, Snapshot], Game | None]
"""Takes the id of the turn that led to the snapshot too."""


class Rewording:
    def __init__(self, present: LiveGame, setup: Setup, restore: Restore) -> None:
        self._present, self._setup, self._adventure = present, setup, present.game.adventure
        self._restore = restore

    def reworded(self, entry: HistoryEntry, before: HistoryEntry | None) -> Events:
        turn, after = entry.turn, entry.snapshot
        is_unedited = after is None or after.digest == self._adventure.digest
        if turn and is_unedited and turn.language == self._adventure.language.edition:
            return turn.events
        if (replayed := self.replayed(entry, before)) is not None:
            return replayed
        if turn and is_unedited:
            return turn.events
        ended = self._restored(entry)
        if turn and not any(isinstance(event, SceneEntered | EndingReached) for event in turn.events):
            return ()
        if ended and after and position(ended)[:2] == position(self._present.game)[:2]:
            return self._opening(ended, after, self._start(before) if turn else None)
        return self._opening(self._present.game, self._present.snapshot(), None)

    def _restored(self, entry: HistoryEntry) -> Game | None:
        game = entry.snapshot and self._restore(self._adventure, entry.id, entry.snapshot)
        return game if game and not game.events else None

    def _start(self, before: HistoryEntry | None) -> Game | None:
        """The game as a turn found it."""
        return self._restored(before) if before else unopened(self._adventure, self._setup)

    def _live(self, game: Game, snapshot: Snapshot | None) -> LiveGame:
        chance = self._present.chance
        counts, taught = (snapshot.counts, snapshot.taught) if snapshot else (None, ())
        return LiveGame(game, SeededRandom(chance.seed, counts, chance.aliases), taught)

    def replayed(self, entry: HistoryEntry, before: HistoryEntry | None) -> Events | None:
        """None unless the same answers still lead to the same place, with the same values."""
        turn, ended, game = entry.turn, self._restored(entry), self._start(before)
        if not (turn and ended and game and replay(game, turn, before)) or position(game) != position(ended):
            return None
        return self._live(game, before.snapshot if before else None).take_events()

    def _opening(self, game: Game, snapshot: Snapshot, start: Game | None) -> Events:
        """The text of the scene or ending alone, read as it would have been before it was told and took effect."""
        copy = Game.waiting(self._adventure, game.freeze())
        if copy.ending is None:
            scene = self._adventure.scenes[copy.scene]
            _take_back(copy, start)
            copy.emit(SceneEntered(copy.scene, scene.title))
            copy.narrate(scene.block.text)
        else:
            ending = self._adventure.endings[copy.ending]
            copy.emit(EndingReached(copy.ending, ending.title))
            copy.narrate(ending.text)
        live = self._live(copy, snapshot)
        for event in copy.events:
            if isinstance(event, VariedNarration) and live.chance.counts.get(key := live.chance.counter_of(event)):
                live.chance.counts[key] -= 1
        return live.take_events()


def _take_back(game: Game, start: Game | None) -> None:
    """Whatever the scene's own effects change goes back to how the turn found it, if that is known."""
    for effect in game.adventure.scenes[game.scene].block.effects if start else ():
        assert start is not None
        match effect:
            case Assign(changes) | Add(changes) | Tick(changes):
                game.values.update((name, start.values[name]) for name, _value in changes)
            case Give(item) | Take(item):
                game.items = (*(held for held in game.items if held != item), *{item}.intersection(start.items))
            case Pay():
                game.credits = start.credits
            case Charge():
                pass  # Only a choice has a cost.
            case Note() | Reset() | Achieve():
                pass
            case Join() | Leave() | RuleEffect():
                pass  # The crew stays as it is: the turn may have changed it in ways that came before the scene.
            case _:
                assert_never(effect)
