"""The parts of an adventure that a game can meet or miss, and a game that notes which it meets."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from lantern.analysis.naming import place_name
from lantern.machine.adventure import Adventure
from lantern.machine.events import Event
from lantern.machine.game import Game
from lantern.machine.interpreter import Continuation
from lantern.machine.state import AnyFrame, State
from lantern.steps.ask import Ask
from lantern.story.blocks import Block, Draw, ProcedureStep
from lantern.story.source import Position

Kind = Literal["scene", "ending", "choice", "card", "outcome", "answer", "achievement", "text"]


class Part(Struct, frozen=True, gc=False):
    """`key` is the place of its block, or what `ending_key` or `achievement_key` gives."""

    kind: Kind
    key: str
    name: str
    at: Position


def ending_key(ending: str) -> str:
    return f"endings.{ending}"


def achievement_key(achievement: str) -> str:
    return f"achievements.{achievement}"


def outcome_blocks(block: Block) -> dict[str, Block]:
    """The blocks among which dice, or typed words, decide."""
    return dict(block.step.outcomes) if isinstance(block.step, ProcedureStep) else {}


def outcomes_of(block: Block) -> tuple[str, ...]:
    return block.step.outline().possible if isinstance(block.step, ProcedureStep) else ()


def is_chance_node(block: Block) -> bool:
    """Whether it is a test, fight, roll, table or riddle that can send the story more than one way."""
    return bool(outcome_blocks(block)) and len(outcomes_of(block)) > 1


def parts(adventure: Adventure) -> Iterator[Part]:
    for name, scene in adventure.scenes.items():
        yield Part("scene", scene.block.place, name, scene.block.at)
    for name, ending in adventure.endings.items():
        if ending.at is not None:
            yield Part("ending", ending_key(name), name, ending.at)
    cards = {
        card.choice.block.place: Part("card", card.choice.block.place, f"{name}.{card_id}", card.choice.block.at)
        for name, deck in adventure.decks.items()
        for card_id, card in deck.cards.items()
    }
    for place, choice in adventure.choices.items():
        if place not in cards:
            yield Part("choice", place, place_name(place), choice.block.at)
    yield from cards.values()
    for block in adventure.blocks.values():
        kind: Kind = "answer" if isinstance(block.step, Ask) else "outcome"
        for name, outcome in outcome_blocks(block).items():
            yield Part(kind, outcome.place, f"{place_name(block.place)} > {name}", outcome.at)
    for name, achievement in adventure.achievements.items():
        yield Part("achievement", achievement_key(name), name, achievement.at)


class Drew(Event, frozen=True):
    """Only a `WatchedGame` tells of a draw. It does so even if there were too few cards for chance to have a say."""

    deck: str
    cards: tuple[str, ...]


class WatchedGame(Game):
    _entered: set[str]

    def __init__(self, adventure: Adventure, state: State) -> None:
        super().__init__(adventure, state)
        self._entered = set()

    def play_cards(self, block: Block, draw: Draw, cards: tuple[str, ...]) -> Continuation:
        self.emit(Drew(draw.deck, cards))
        return Game.play_cards(self, block, draw, cards)

    def run_again(self, frame: AnyFrame) -> Continuation:
        """A hand that comes back after an aside is no new draw."""
        before = len(self.events)
        move = Game.run_again(self, frame)
        self.events[before:] = [event for event in self.events[before:] if not isinstance(event, Drew)]
        return move

    def met(self) -> set[str]:
        """The keys of the parts that it has met so far."""
        return self._entered.union(
            map(achievement_key, self.achieved), [ending_key(self.ending)] if self.ending else ()
        )
