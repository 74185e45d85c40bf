"""The `foes_` effects, for rules whose crew keeps an `Opposition` as its `fray`."""

from collections.abc import Callable, Mapping
from typing import Any

from msgspec.structs import replace

from lantern.machine.events import Message, RuleEvent
from lantern.machine.reader import Reader
from lantern.machine.world import World
from lantern.rules.kit.battle import FIGHT, AnyFoe, DeclaredFoe, Enemy
from lantern.rules.kit.foe_list import FoeList
from lantern.story.effects import RuleEffect
from lantern.story.source import Node

Strike = Callable[[World[Any], Enemy[Any], int], None]
"""Does that much harm to an enemy, and says so in the rules' own terms."""


class FoeMoved(RuleEvent, frozen=True):
    """`how` is `arrived`, `fled` or `captured`."""

    foe: str
    name: str
    how: str

    def message(self) -> Message:
        if self.how == "arrived":
            return Message(f"{self.name} joins the fight.", "bad")
        return Message(f"{self.name} {'runs for it' if self.how == 'fled' else 'gives up'}.", "good")


class OnFoes(RuleEffect, frozen=True):
    """Outside a fight it does nothing."""

    foes: tuple[DeclaredFoe, ...]

    changes = frozenset({FIGHT})

    def standing(self, world: World[Any]) -> list[Enemy[Any]]:
        fray, named = world.crew.fray, [foe.id for foe in self.foes]
        return [enemy for enemy in fray.standing if fray.raging and enemy.foe.id in named]


class FoesArrive(OnFoes, frozen=True):
    def apply(self, world: World[Any]) -> None:
        for foe in self.foes if world.crew.fray.raging else ():
            world.crew = replace(world.crew, fray=world.crew.fray.joined_by(foe))
            enemy = world.crew.fray.enemies[-1]
            world.emit(FoeMoved(enemy.id, enemy.name, "arrived"))


class FoesLeave(OnFoes, frozen=True):
    how: str

    def apply(self, world: World[Any]) -> None:
        for enemy in self.standing(world):
            world.crew = replace(world.crew, fray=world.crew.fray.with_enemy(replace(enemy, gone=self.how)))
            world.emit(FoeMoved(enemy.id, enemy.name, self.how))


class FoesHit(OnFoes, frozen=True):
    harm: Mapping[str, int]
    strike: Strike

    def apply(self, world: World[Any]) -> None:
        for enemy in self.standing(world):
            self.strike(world, enemy, self.harm[enemy.foe.id])


def read_foe_effect(foes: FoeList[AnyFoe], strike: Strike, key: str, node: Node, reader: Reader) -> RuleEffect:
    if key == "foes_arrive":
        return FoesArrive(foes.joining(node, reader))
    if key == "foes_hit":
        hit = foes.named((foe for foe, _ in node.pairs()), reader)
        return FoesHit(hit, {foe.id: node[foe.id].number() for foe in hit}, strike)
    return FoesLeave(foes.named(node.each(), reader), {"foes_flee": "fled", "foes_yield": "captured"}[key])
