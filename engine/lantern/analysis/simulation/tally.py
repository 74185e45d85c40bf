"""Counts of what happened. They are whole numbers, so the order in which games are added changes nothing."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from lantern.analysis.parts import Drew
from lantern.analysis.simulation.circles import repeated
from lantern.analysis.simulation.player import SimulatedGame, Site
from lantern.analysis.simulation.results import GameResult, result_of
from lantern.analysis.simulation.text_index import TextIndex
from lantern.machine.events import ClockMoved
from lantern.machine.prompts import Ended, Stuck
from lantern.story.spelling import natural
from lantern.story.values import Value

UNFINISHED = "unfinished"

Halt = tuple[str, str]
"""Why a game stopped short of an ending, and in which scene. Games that reach the cap are one group, with no scene."""


def in_order(counts: Counter[str], key: Callable[[str], Any] = natural) -> dict[str, int]:
    return {name: counts[name] for name in sorted(counts, key=key)}


class Tally:
    def __init__(self, each_game: bool) -> None:
        self.each_game = each_game
        self.results: list[GameResult] = []
        """In order of number, if `each_game`."""
        self.games = 0
        self.words = 0
        self.distinct_words = 0
        self.with_hurt = 0
        self.with_loss = 0
        self.lengths: Counter[int] = Counter()
        self.endings: Counter[str] = Counter()
        self.halts: Counter[Halt] = Counter()
        self.repeating: Counter[str] = Counter()
        """By the place of a choice, the unfinished games that kept taking it."""
        self.lost: Counter[str] = Counter()
        self.filled: Counter[str] = Counter()
        self.outcomes: Counter[tuple[Site, str]] = Counter()
        self.begun: Counter[Site] = Counter()
        self.last_rolls: Counter[tuple[Site, str]] = Counter()
        """By the ending that came straight after."""
        self.credits: Counter[tuple[str | None, int]] = Counter()
        """By ending and the money that was left."""
        self.met: Counter[str] = Counter()
        self.dealt: Counter[tuple[str, str]] = Counter()
        """By deck and card."""
        self.shown: Counter[tuple[str, str | None, Value]] = Counter()
        """By variable, ending and the value that it was left with."""
        self.first_to_meet: dict[str, int] = {}
        """Of the games that came to an ending."""
        self.shortest_halt: dict[Halt, tuple[int, int]] = {}
        """The steps and the number of the game that makes the best example."""

    def add(self, number: int, game: SimulatedGame, text_index: TextIndex) -> None:
        """Games must come in rising order of number."""
        text_read = text_index.text_read(game.passages)
        lost = [who for who in game.members if who not in game.living]
        if self.each_game:
            self.results.append(result_of(number, game))
        self.games += 1
        self.words += text_read.words
        self.distinct_words += text_read.distinct_words
        self.with_hurt += game.hurt
        self.with_loss += bool(lost)
        self.lengths[game.story_choices] += 1
        self.lost.update(lost)
        self.outcomes.update(game.outcomes)
        self.begun.update(game.begun)
        if game.adventure.clocks:
            self.filled.update({e.clock for e in game.events if type(e) is ClockMoved and e.filled == e.size})
        if game.adventure.decks:
            self.dealt.update([(e.deck, card) for e in game.events if type(e) is Drew for card in e.cards])
        for name in game.adventure.displays:
            self.shown[name, game.ending, game.values[name]] += 1
        self.credits[game.ending, game.credits] += 1
        met = game.met()
        self.met.update(met)
        self.met.update(text_read.keys)
        if isinstance(game.prompt, Ended):
            self.first_to_meet |= dict.fromkeys(met.difference(self.first_to_meet), number)
            self.endings[game.prompt.ending] += 1
            if game.last_roll:
                self.last_rolls[game.last_roll, game.prompt.ending] += 1
            return
        halt = (game.prompt.reason, game.scene) if isinstance(game.prompt, Stuck) else (UNFINISHED, "")
        self.halts[halt] += 1
        if halt[0] == UNFINISHED:
            self.repeating.update(repeated(game.taken))
        self._note_halt(halt, (len(game.answers), number))

    def absorb(self, other: "Tally") -> None:
        """Its games must come after these."""
        self.results += other.results
        self.games += other.games
        self.words += other.words
        self.distinct_words += other.distinct_words
        self.with_hurt += other.with_hurt
        self.with_loss += other.with_loss
        self.lengths += other.lengths
        self.endings += other.endings
        self.halts += other.halts
        self.repeating += other.repeating
        self.lost += other.lost
        self.filled += other.filled
        self.outcomes += other.outcomes
        self.begun += other.begun
        self.last_rolls += other.last_rolls
        self.credits += other.credits
        self.met += other.met
        self.dealt += other.dealt
        self.shown += other.shown
        for key, number in other.first_to_meet.items():
            self.first_to_meet[key] = min(number, self.first_to_meet.get(key, number))
        for halt, example in other.shortest_halt.items():
            self._note_halt(halt, example)

    def examples_of_halts(self) -> list[tuple[Halt, int]]:
        """Each with the number of its shortest game."""
        halts = sorted(self.shortest_halt, key=lambda halt: (halt[0], natural(halt[1])))
        return [(halt, self.shortest_halt[halt][1]) for halt in halts]

    def _note_halt(self, halt: Halt, example: tuple[int, int]) -> None:
        self.shortest_halt[halt] = min(example, self.shortest_halt.get(halt, example))
