"""An adventure's `foes`, and the `foes_` effects on them, for rules whose crew keeps an `Opposition` as its `fray`."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic

from msgspec.structs import replace

from lantern.machine.events import RuleEvent, Told
from lantern.machine.procedure import RuleEffect
from lantern.machine.reader import Reader
from lantern.machine.table import Table
from lantern.rules.fray import FIGHT, AnyFoe, Declared, Enemy
from lantern.story.source import Node

Strike = Callable[[Table[Any], Enemy[Any], int], None]
"""Does that much harm to an enemy, and says so in the rules' own terms."""


class FoeMoved(RuleEvent, frozen=True):
    """`how` is `arrived`, `fled` or `captured`."""

    foe: str
    name: str
    how: str

    def told(self) -> Told:
        if self.how == "arrived":
            return Told(f"{self.name} joins the fight.", "bad")
        return Told(f"{self.name} {'runs for it' if self.how == 'fled' else 'gives up'}.", "good")


class OnFoes(RuleEffect, frozen=True):
    """Outside a fight it does nothing."""

    foes: tuple[Declared, ...]

    changes = frozenset({FIGHT})

    def standing(self, table: Table[Any]) -> list[Enemy[Any]]:
        fray, named = table.crew.fray, [foe.id for foe in self.foes]
        return [enemy for enemy in fray.standing if fray.raging and enemy.foe.id in named]


class FoesArrive(OnFoes, frozen=True):
    def apply(self, table: Table[Any]) -> None:
        for foe in self.foes if table.crew.fray.raging else ():
            table.crew = replace(table.crew, fray=table.crew.fray.joined_by(foe))
            enemy = table.crew.fray.enemies[-1]
            table.emit(FoeMoved(enemy.id, enemy.name, "arrived"))


class FoesLeave(OnFoes, frozen=True):
    how: str

    def apply(self, table: Table[Any]) -> None:
        for enemy in self.standing(table):
            table.crew = replace(table.crew, fray=table.crew.fray.with_enemy(replace(enemy, gone=self.how)))
            table.emit(FoeMoved(enemy.id, enemy.name, self.how))


class FoesHit(OnFoes, frozen=True):
    harm: Mapping[str, int]
    strike: Strike

    def apply(self, table: Table[Any]) -> None:
        for enemy in self.standing(table):
            self.strike(table, enemy, self.harm[enemy.foe.id])


class FoeList(Generic[AnyFoe]):
    def __init__(self, reader: Reader, read_foe: Callable[[str, Node, Reader], AnyFoe], strike: Strike) -> None:
        self.declared = {foe: read_foe(foe, node, reader) for foe, node in reader.section("foes").items()}
        self._strike = strike
        self._fought: set[str] = set()

    def _named(self, nodes: Iterable[Node], reader: Reader) -> tuple[AnyFoe, ...]:
        return tuple(self.declared[foe] for node in nodes if (foe := reader.name(node, self.declared, "foe")))

    def joining(self, node: Node, reader: Reader) -> tuple[AnyFoe, ...]:
        foes = self._named(node.each(), reader)
        self._fought.update(foe.id for foe in foes)
        return foes

    def effect(self, key: str, node: Node, reader: Reader) -> RuleEffect:
        if key == "foes_arrive":
            return FoesArrive(self.joining(node, reader))
        if key == "foes_hit":
            foes = self._named((foe for foe, _ in node.pairs()), reader)
            return FoesHit(foes, {foe.id: node[foe.id].number() for foe in foes}, self._strike)
        return FoesLeave(self._named(node.each(), reader), {"foes_flee": "fled", "foes_yield": "captured"}[key])

    def review(self, reader: Reader) -> None:
        for foe, node in reader.section("foes").items():
            if foe not in self._fought:
                reader.report("unused-foe", node.heading, f'"{foe}" is in no fight', "list it under a fight's `foes`")
