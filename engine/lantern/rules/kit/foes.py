"""An adventure's `foes`, and the `foes_` effects on those in a `Battle`."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, Generic, Literal, TypeVar

from msgspec.structs import replace

from lantern.i18n import N_
from lantern.machine.reader import Reader
from lantern.machine.world import World
from lantern.rules.kit.battle import FIGHT, DeclaredFoe, Enemy, FoeT
from lantern.rules.kit.fates import read_sayings, say
from lantern.rules.kit.wording import report
from lantern.story.effects import RuleEffect
from lantern.story.source import Node

AnyFoe = TypeVar("AnyFoe")
Strike = Callable[[World[Any], Enemy[Any], int], None]
"""Does that much harm to an enemy, and says so in the rules' own terms."""

_DEPARTURES = {"fled": N_("{name} runs for it."), "captured": N_("{name} gives up.")}


class FoeList(Generic[AnyFoe]):
    def __init__(self, reader: Reader, read_foe: Callable[[str, Node, Reader], AnyFoe]) -> None:
        self.by_id = {id_: read_foe(id_, node, reader) for id_, node in reader.section("foes").items()}
        self._fought: set[str] = set()
        for id_, node in reader.section("foes").items():
            read_sayings(id_, node, reader)

    def named(self, nodes: Iterable[Node], reader: Reader) -> tuple[AnyFoe, ...]:
        return tuple(self.by_id[id_] for node in nodes if (id_ := reader.name(node, self.by_id, "foe")))

    def joining(self, node: Node, reader: Reader) -> tuple[AnyFoe, ...]:
        """Reads a list of foes who start a fight or arrive in one."""
        self._fought.update(each.text() for each in node.each())
        return self.named(node.each(), reader)

    def review(self, reader: Reader) -> None:
        for id_, node in reader.section("foes").items():
            if id_ not in self._fought:
                help_ = "list it in a fight's `foes` or in `foes_arrive`, or remove it"
                reader.report("unused-foe", node.heading, f'the foe "{id_}" is in no fight', help_)


class OnFoes(RuleEffect, frozen=True):
    """Outside a fight it does nothing."""

    foes: tuple[DeclaredFoe, ...]

    changes = frozenset({FIGHT})

    def standing(self, world: World[Any]) -> list[Enemy[Any]]:
        battle, named = world.crew.battle, [foe.id for foe in self.foes]
        return [enemy for enemy in battle.standing if battle.active and enemy.foe.id in named]


class FoesArrive(OnFoes, frozen=True):
    def apply(self, world: World[Any]) -> None:
        for foe in self.foes if world.crew.battle.active else ():
            world.crew = world.crew.facing(foe)
            world.emit(report(N_("{name} joins the fight."), "bad", name=world.crew.battle.enemies[-1].name))


class FoesLeave(OnFoes, frozen=True):
    fate: Literal["fled", "captured"]

    def apply(self, world: World[Any]) -> None:
        for enemy in self.standing(world):
            world.crew = world.crew.with_enemy(replace(enemy, fate=self.fate))
            world.emit(report(_DEPARTURES[self.fate], "good", name=enemy.name))
            say(world, enemy.foe.id, self.fate)


class FoesHit(OnFoes, frozen=True):
    harm: Mapping[str, int]
    strike: Strike

    def apply(self, world: World[Any]) -> None:
        for enemy in self.standing(world):
            self.strike(world, enemy, self.harm[enemy.foe.id])


def read_foe_effect(foes: FoeList[FoeT], strike: Strike, key: str, node: Node, reader: Reader) -> RuleEffect:
    if key == "foes_arrive":
        return FoesArrive(foes.joining(node, reader))
    if key == "foes_hit":
        hit = foes.named((foe for foe, _ in node.pairs()), reader)
        return FoesHit(hit, {foe.id: node[foe.id].number() for foe in hit}, strike)
    return FoesLeave(foes.named(node.each(), reader), "fled" if key == "foes_flee" else "captured")
