"""What a turn told the player, in the words that an edited adventure now has. It is played on a copy."""

from typing import assert_never

from lantern.machine.events import Chose, EndingReached, SceneEntered, VariedNarration
from lantern.machine.game import Game
from lantern.machine.prompts import Answer, Choose, Decision, RefusedError
from lantern.session.answers import decode_answer
from lantern.session.chance import Chance
from lantern.session.events import Events
from lantern.session.history import Past
from lantern.session.moment import Moment
from lantern.session.records import Snapshot, Turn
from lantern.session.renaming import Renaming
from lantern.session.restoring import restore
from lantern.session.setup import Setup, absentees, first_state
from lantern.story.effects import Add, Assign, Give, Note, Pay, RuleEffect, Take, Tick


class Reteller:
    def __init__(self, present: Moment, setup: Setup) -> None:
        self._present, self._setup, self._adventure = present, setup, present.game.adventure

    def retold(self, past: Past, before: Past | None) -> Events:
        turn, after = past.turn, past.snapshot
        if turn and (after is None or after.digest == self._adventure.digest):
            return turn.events
        ended = self._restored(after)
        replayed = self._replayed(turn, before, ended) if turn and ended else None
        if replayed is not None:
            return replayed
        if turn and not any(isinstance(event, SceneEntered | EndingReached) for event in turn.events):
            return ()
        if ended and after and _whereabouts(ended)[:2] == _whereabouts(self._present.game)[:2]:
            return self._opening(ended, after, self._start(before) if turn else None)
        return self._opening(self._present.game, self._present.snapshot(), None)

    def _restored(self, snapshot: Snapshot | None) -> Game | None:
        game = snapshot and restore(self._adventure, snapshot, absentees(self._setup))
        return game if game and not game.events else None

    def _start(self, before: Past | None) -> Game | None:
        """The game as a turn found it. The first turn's has yet to open."""
        if before:
            return self._restored(before.snapshot)
        try:
            return Game(self._adventure, first_state(self._adventure, self._setup))
        except RefusedError:
            return None

    def _moment(self, game: Game, snapshot: Snapshot | None) -> Moment:
        chance = self._present.chance
        return Moment(game, Chance(chance.seed, snapshot.counts if snapshot else None, chance.aliases))

    def _replayed(self, turn: Turn, before: Past | None, ended: Game) -> Events | None:
        """None unless the same answers still lead to the same place, with the same values."""
        game = self._start(before)
        if game is None:
            return None
        if before is None:
            game.play(game.open_story())
        try:
            for answer in map(decode_answer, turn.answers):
                game.answer(self._renamed(game, answer, turn, before))
        except RefusedError:
            return None
        if _whereabouts(game) != _whereabouts(ended):
            return None
        return self._moment(game, before.snapshot if before else None).take_events()

    def _renamed(self, game: Game, answer: Answer, turn: Turn, before: Past | None) -> Answer:
        chosen = next((event for event in turn.events if isinstance(event, Chose)), None)
        if chosen and before and before.snapshot and isinstance(answer, Choose) and isinstance(game.prompt, Decision):
            place = Renaming(self._adventure, before.snapshot.renamed).place(chosen.place)
            if chosen.place.endswith(f":{answer.option}"):
                return Choose(place.rpartition(":")[2])
        return answer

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
        moment = self._moment(copy, snapshot)
        for event in copy.events:
            if isinstance(event, VariedNarration) and moment.chance.counts.get(key := moment.chance.counter_of(event)):
                moment.chance.counts[key] -= 1
        return moment.take_events()


def _whereabouts(game: Game) -> tuple[object, ...]:
    return game.scene, game.ending, game.values, set(game.items), game.credits, [frame.place for frame in game.stack]


def _take_back(game: Game, start: Game | None) -> None:
    """Whatever the scene's own effects change goes back to how the turn found it, if that is known."""
    for effect in game.adventure.scenes[game.scene].block.effects if start else ():
        assert start is not None
        match effect:
            case Assign(name) | Add(name) | Tick(name):
                game.values[name] = start.values[name]
            case Give(item) | Take(item):
                game.items = (*(held for held in game.items if held != item), *{item}.intersection(start.items))
            case Pay():
                game.credits = start.credits
            case Note():
                pass
            case RuleEffect():
                pass  # The crew stays as it is: the turn may have changed it in ways that came before the scene.
            case _:
                assert_never(effect)
