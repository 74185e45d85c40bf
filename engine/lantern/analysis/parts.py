"""The parts of an adventure that a game can meet or miss, and a game that notes which it meets."""

from collections.abc import Iterator
from typing import Literal

from msgspec import Struct

from lantern.analysis.naming import place_name
from lantern.machine.adventure import Adventure
from lantern.machine.game import Game
from lantern.machine.interpreter import Continuation
from lantern.machine.state import State
from lantern.story.blocks import Block, ProcedureStep
from lantern.story.source import Position

Kind = Literal["scene", "ending", "choice", "outcome", "text"]


class Part(Struct, frozen=True, gc=False):
    """`key` is the place of its block, or what `ending_key` gives."""

    kind: Kind
    key: str
    name: str
    at: Position


def ending_key(ending: str) -> str:
    return f"endings.{ending}"


def outcome_blocks(block: Block) -> dict[str, Block]:
    """The blocks among which dice decide."""
    return dict(block.step.outcomes) if isinstance(block.step, ProcedureStep) else {}


def outcomes_of(block: Block) -> tuple[str, ...]:
    return block.step.outline().possible if isinstance(block.step, ProcedureStep) else ()


def is_chance_node(block: Block) -> bool:
    """Whether it is a test, fight or table that can send the story more than one way."""
    return bool(outcome_blocks(block)) and len(outcomes_of(block)) > 1


def parts(adventure: Adventure) -> Iterator[Part]:
    for name, scene in adventure.scenes.items():
        yield Part("scene", scene.block.place, name, scene.block.at)
    for name, ending in adventure.endings.items():
        if ending.at is not None:
            yield Part("ending", ending_key(name), name, ending.at)
    for place, choice in adventure.choices.items():
        yield Part("choice", place, place_name(place), choice.block.at)
    for block in adventure.blocks.values():
        for name, outcome in outcome_blocks(block).items():
            yield Part("outcome", outcome.place, f"{place_name(block.place)} > {name}", outcome.at)


class WatchedGame(Game):
    def __init__(self, adventure: Adventure, state: State) -> None:
        super().__init__(adventure, state)
        self._entered: set[str] = set()

    def enter(self, block: Block) -> Continuation:
        self._entered.add(block.place)
        return Game.enter(self, block)

    def met(self) -> set[str]:
        """The keys of the parts that it has met so far."""
        return self._entered | ({ending_key(self.ending)} if self.ending else set())
