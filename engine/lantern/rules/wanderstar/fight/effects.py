"""What a story's blocks can do to the fight in hand. Outside a fight they do nothing."""

from lantern.machine.reader import Reader
from lantern.machine.world import World
from lantern.rules.kit.battle import FIGHT
from lantern.rules.kit.reading import read_words
from lantern.rules.wanderstar.crew import Crew
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.fight.battle import Enemy, Fate
from lantern.rules.wanderstar.fight.battlefield import FoeSide
from lantern.rules.wanderstar.fight.events import CombatEvent
from lantern.rules.wanderstar.foes import WEAK_POINTS, Foe
from lantern.story.effects import RuleEffect
from lantern.story.source import Node


class FightEffect(RuleEffect, frozen=True):
    declared: Declarations
    foes: tuple[Foe, ...]

    changes = frozenset({FIGHT})

    def apply(self, world: World[Crew]) -> None:
        if world.crew.battles:
            self.affect(FoeSide(world, self.declared))

    def affect(self, side: FoeSide) -> None:
        for index, kind in enumerate(self.foes):
            for foe in side.battle.standing:
                if foe.kind == kind.id:
                    self.affect_foe(side, foe, index)

    def affect_foe(self, side: FoeSide, foe: Enemy, index: int) -> None:
        """Happens to each standing foe of the kind at `index` in `foes`."""
        raise NotImplementedError


class Arrival(FightEffect, frozen=True):
    def affect(self, side: FoeSide) -> None:
        for foe in side.deploy(self.foes):
            distance = min(foe.range_to(each) for each in side.battle.fighters if each.id in side.world.living)
            side.emit(CombatEvent("arrives", foe.name, range=distance))


class Departure(FightEffect, frozen=True):
    fate: Fate

    def affect_foe(self, side: FoeSide, foe: Enemy, index: int) -> None:
        side.remove(foe, self.fate)


class Exposure(FightEffect, frozen=True):
    def affect_foe(self, side: FoeSide, foe: Enemy, index: int) -> None:
        if foe.cover != "none":
            side.amend_foe(foe.id, cover="none")
            side.emit(CombatEvent("exposed", foe.name))


class Hits(FightEffect, frozen=True):
    hits: tuple[int, ...]

    def affect_foe(self, side: FoeSide, foe: Enemy, index: int) -> None:
        side.wound(foe.id, self.hits[index])


class Opening(FightEffect, frozen=True):
    weak_points: tuple[tuple[str, ...], ...]

    def affect_foe(self, side: FoeSide, foe: Enemy, index: int) -> None:
        if opened := tuple(point for point in self.weak_points[index] if point not in foe.weak_points):
            side.amend_foe(foe.id, weak_points=(*foe.weak_points, *opened))
            side.emit(CombatEvent("opened", foe.name, points=opened))


def read_fight_effect(declared: Declarations, key: str, node: Node, reader: Reader) -> FightEffect:
    if key == "foes_arrive":
        return Arrival(declared, declared.foes.joining(node, reader))
    if key in ("foes_hit", "foes_weak_points"):
        entries = [(foe, value) for id_, value in node.pairs() for foe in declared.foes.named([id_], reader)]
        foes = tuple(foe for foe, _ in entries)
        if key == "foes_hit":
            return Hits(declared, foes, tuple(value.number(1) for _, value in entries))
        return Opening(
            declared, foes, tuple(read_words(reader, value, WEAK_POINTS, "weak point") for _, value in entries)
        )
    foes = declared.foes.named(node.each(), reader)
    if key == "foes_exposed":
        return Exposure(declared, foes)
    return Departure(declared, foes, "fled" if key == "foes_flee" else "captured")
