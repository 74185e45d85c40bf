"""Plays the real machine, for a search that knows nothing of any rule system."""

from msgspec import Struct, field

from lantern.analysis.prover.budget import Allowance
from lantern.machine.adventure import Adventure, Party, initial_state
from lantern.machine.events import SceneEntered
from lantern.machine.game import Game
from lantern.machine.interpreter import Continuation
from lantern.machine.procedure import BuiltInStep
from lantern.machine.prompts import Answer
from lantern.machine.state import AtHand, InProcedure, State
from lantern.machine.throwing import terms_thrown
from lantern.story.blocks import Block, Who
from lantern.story.text import Text

_AS_COSTLY_AS_A_MOVE, _BLOCKS_IN_A_QUICK_MOVE = 100, 6


class Witness(Struct, frozen=True):
    party: Party
    answers: tuple[Answer, ...]
    scene: str


class Trace(Struct, frozen=True):
    """The answers that lead to a game. Traces share their beginnings."""

    party: Party
    before: "Trace | None" = None
    answers: tuple[Answer, ...] = ()

    def then(self, answers: tuple[Answer, ...]) -> "Trace":
        return Trace(self.party, self, answers)

    def witness(self, scene: str) -> Witness:
        parts, trace = [], self
        while trace.before is not None:
            parts.append(trace.answers)
            trace = trace.before
        return Witness(self.party, tuple(answer for part in reversed(parts) for answer in part), scene)


Start = tuple[Trace, State]


class Sightings(Struct, frozen=True):
    """What real games have been seen to come to."""

    blocks: set[Block] = field(default_factory=set)
    endings: set[str | None] = field(default_factory=set)
    full_clocks: set[str] = field(default_factory=set)
    absences: set[Who] = field(default_factory=set)
    """Each `who` that has found nobody here."""


class _Watched(Game):
    blocks_run = 0
    sightings: Sightings

    def enter(self, block: Block) -> Continuation:
        self.blocks_run += 1
        self.sightings.blocks.add(block)
        move = super().enter(block)
        if block.effects:
            clocks = self.story.clocks.items()
            self.sightings.full_clocks.update(name for name, clock in clocks if self.values[name] == clock.size)
        return move

    def present(self, who: Who) -> tuple[str, ...]:
        if not (here := super().present(who)):
            self.sightings.absences.add(who)
        return here

    def narrate(self, text: Text) -> None:
        """Nobody is reading."""

    def _drop_repeats(self) -> None:
        """A promise may be about any scene that an endless loop goes through."""
        self.events[:] = dict.fromkeys(event for event in self.events if isinstance(event, SceneEntered))


class Driver:
    """Each game that it hands out has cost a move, or more if its state is large or it ran for long."""

    def __init__(self, adventure: Adventure, moves: Allowance, sightings: Sightings | None = None) -> None:
        self.adventure, self.moves, self.sightings = adventure, moves, sightings or Sightings()

    def part(self, moves: float) -> "Driver":
        return Driver(self.adventure, self.moves.part(moves), self.sightings)

    def begin(self, party: Party) -> Game:
        game = _Watched(self.adventure, initial_state(self.adventure, party))
        game.sightings = self.sightings
        game.play(game.open_story())
        return self._paid_for(game)

    def resume(self, state: State) -> "_Watched":
        game = _Watched.waiting(self.adventure, state)
        game.sightings = self.sightings
        return game

    def answer(self, state: State, answer: Answer) -> Game:
        game = self.resume(state)
        game.answer(answer)
        return self._paid_for(game)

    def go_on(self, game: "_Watched", answer: Answer) -> None:
        """For a game that nobody will come back to, which saves freezing it."""
        game.blocks_run = 0
        game.events.clear()
        game.answer(answer)
        self.sightings.endings.add(game.ending)
        self.moves.spend(1 + game.blocks_run / _BLOCKS_IN_A_QUICK_MOVE)

    def _paid_for(self, game: _Watched) -> Game:
        self.sightings.endings.add(game.ending)
        size = game.blocks_run + (len(game.visited) + len(game.values) + len(game.spent)) / 4
        self.moves.spend(1 + size / _AS_COSTLY_AS_A_MOVE)
        # No condition reads the journal or achievements, and the order of items is only for show.
        game.journal, game.achieved, game.items = (), (), tuple(sorted(game.items))
        return game


def in_procedure(game: Game) -> bool:
    """One of the rules', of which the prover knows only the outline."""
    if not (game.stack and isinstance(frame := game.stack[-1], InProcedure)):
        return False
    return not isinstance(game.procedure(frame.place), BuiltInStep)


def is_midway(game: Game) -> bool:
    """Whether it may be part of the way along an edge, with dice fallen or cards dealt since its node."""
    if not game.stack:
        return False
    return in_procedure(game) or isinstance(game.stack[-1], AtHand) or terms_thrown(game.stack[-1]) > 0
