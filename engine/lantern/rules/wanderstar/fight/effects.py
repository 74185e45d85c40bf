"""What a story's blocks can do to the fight in hand. Outside a fight they do nothing."""

from collections.abc import Callable, Mapping
from typing import Any

from lantern.i18n import N_
from lantern.machine.reader import Reader
from lantern.machine.world import World
from lantern.rules.kit.battle import FIGHT
from lantern.rules.kit.reading import read_words
from lantern.rules.wanderstar.crew import Crew
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.fight.battle import Enemy
from lantern.rules.wanderstar.fight.battlefield import FoeSide
from lantern.rules.wanderstar.fight.enlisting import enlist
from lantern.rules.wanderstar.foes import WEAK_POINTS, Foe
from lantern.story.effects import RuleEffect
from lantern.story.source import Node


class Arrival(RuleEffect, frozen=True):
    declared: Declarations
    foes: tuple[Foe, ...]

    changes = frozenset({FIGHT})

    def apply(self, world: World[Crew]) -> None:
        enlist(world)  # The same block may have changed the crew.
        side = FoeSide(world, self.declared)
        for foe in side.deploy(self.foes) if world.crew.battles else ():
            distance = min(foe.range_to(each) for each in side.battle.fighters if each.id in world.living)
            side.tell(N_("{name} joins the fight, at {range} range."), "bad", name=foe.name, range=distance)


class OnFoes(RuleEffect, frozen=True):
    """`affect` happens to each standing foe of the `kinds`, and is given what goes with its kind."""

    declared: Declarations
    affect: Callable[[FoeSide, Enemy, Any], None]
    kinds: Mapping[str, object]
    can_rout: bool = False

    changes = frozenset({FIGHT})

    def hits_off(self, foe: Enemy) -> int:
        """How many of the foe's hits it would take. One that is made to leave loses them all."""
        if not (self.can_rout and foe.kind in self.kinds):
            return 0
        detail = self.kinds[foe.kind]
        return min(detail, foe.hits) if isinstance(detail, int) else foe.hits

    def apply(self, world: World[Crew]) -> None:
        side = FoeSide(world, self.declared)
        for kind, detail in self.kinds.items() if world.crew.battles else ():
            for foe in side.battle.standing:
                if foe.kind == kind:
                    self.affect(side, foe, detail)


def _expose(side: FoeSide, foe: Enemy, cover: str) -> None:
    if foe.cover != cover:
        side.amend_foe(foe.id, cover=cover)
        side.tell(N_("{name} is out of cover."), "good", name=foe.name)


def _delay(side: FoeSide, foe: Enemy, _detail: None) -> None:
    side.delay(foe)


def _open(side: FoeSide, foe: Enemy, points: tuple[str, ...]) -> None:
    if new := tuple(point for point in points if point not in foe.weak_points):
        side.amend_foe(foe.id, weak_points=foe.weak_points + new)
        side.tell(N_("{name} is open to a called shot: {points}."), "good", "called_shots", name=foe.name, points=new)


def read_fight_effect(declared: Declarations, key: str, node: Node, reader: Reader) -> RuleEffect:
    if key == "foes_arrive":
        return Arrival(declared, declared.foes.joining(node, reader))
    if key in ("foes_hit", "foes_weak_points"):
        given = {foe.id: value for id_, value in node.pairs() for foe in declared.foes.named([id_], reader)}
        if key == "foes_hit":
            return OnFoes(declared, FoeSide.wound, {id_: it.number(1) for id_, it in given.items()}, can_rout=True)
        points = {id_: read_words(reader, it, WEAK_POINTS, "weak point") for id_, it in given.items()}
        return OnFoes(declared, _open, points)
    kinds = [foe.id for foe in declared.foes.named(node.each(), reader)]
    if key == "foes_exposed":
        return OnFoes(declared, _expose, dict.fromkeys(kinds, "none"))
    if key == "foes_delayed":
        return OnFoes(declared, _delay, dict.fromkeys(kinds))
    fate = "fled" if key == "foes_flee" else "captured"
    return OnFoes(declared, FoeSide.remove, dict.fromkeys(kinds, fate), can_rout=True)
