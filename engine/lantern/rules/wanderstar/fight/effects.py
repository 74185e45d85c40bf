"""What a story's blocks can do to the fight in hand. Outside a fight they do nothing."""

from typing import ClassVar

from lantern.machine.procedure import RuleEffect
from lantern.machine.reader import Reader
from lantern.machine.table import Table
from lantern.rules.wanderstar.codex import Codex
from lantern.rules.wanderstar.crew import FIGHT, Crew
from lantern.rules.wanderstar.fight.battle import Adversary, Fate
from lantern.rules.wanderstar.fight.events import Deed
from lantern.rules.wanderstar.fight.field import Front
from lantern.rules.wanderstar.foes import WEAK_POINTS, Foe
from lantern.rules.wanderstar.skills import titled
from lantern.rules.wanderstar.weapons import RANGES, read_words
from lantern.story.people import listed
from lantern.story.source import Node


class FightEffect(RuleEffect, frozen=True):
    codex: Codex
    foes: tuple[Foe, ...]

    changes: ClassVar[frozenset[str]] = frozenset({FIGHT})

    def apply(self, table: Table[Crew]) -> None:
        if table.crew.battles:
            self.affect(Front(table, self.codex))

    def affect(self, front: Front) -> None:
        for index, kind in enumerate(self.foes):
            for foe in front.battle.standing:
                if foe.kind == kind.id:
                    self.befall(front, foe, index)

    def befall(self, front: Front, foe: Adversary, index: int) -> None:
        """Happens to each standing foe of the kind at `index` in `foes`."""
        raise NotImplementedError


class Arrival(FightEffect, frozen=True):
    def affect(self, front: Front) -> None:
        for foe in front.deploy(self.foes):
            distance = min(foe.range_to(each) for each in front.battle.fighters if each.id in front.crew.living)
            front.emit(Deed("arrives", foe.name, detail=titled(RANGES[distance])))


class Departure(FightEffect, frozen=True):
    fate: Fate

    def befall(self, front: Front, foe: Adversary, index: int) -> None:
        front.remove(foe, self.fate)


class Exposure(FightEffect, frozen=True):
    def befall(self, front: Front, foe: Adversary, index: int) -> None:
        if foe.cover != "none":
            front.amend_foe(foe.id, cover="none")
            front.emit(Deed("exposed", foe.name))


class Hits(FightEffect, frozen=True):
    hits: tuple[int, ...]

    def befall(self, front: Front, foe: Adversary, index: int) -> None:
        front.wound(foe.id, self.hits[index])


class Opening(FightEffect, frozen=True):
    weak_points: tuple[tuple[str, ...], ...]

    def befall(self, front: Front, foe: Adversary, index: int) -> None:
        if opened := [point for point in self.weak_points[index] if point not in foe.weak_points]:
            front.amend_foe(foe.id, weak_points=(*foe.weak_points, *opened))
            front.emit(Deed("opened", foe.name, detail=listed(opened)))


def read_fight_effect(codex: Codex, key: str, node: Node, reader: Reader) -> FightEffect:
    if key == "foes_arrive":
        return Arrival(codex, codex.field_foes(reader, node))
    if key in ("foes_hit", "foes_opened"):
        entries = [(foe, value) for id_, value in node.pairs() for foe in codex.read_foes(reader, [id_])]
        foes = tuple(foe for foe, _ in entries)
        if key == "foes_hit":
            return Hits(codex, foes, tuple(value.number(1) for _, value in entries))
        return Opening(codex, foes, tuple(read_words(reader, value, WEAK_POINTS, "weak point") for _, value in entries))
    foes = codex.read_foes(reader, node.each())
    if key == "foes_exposed":
        return Exposure(codex, foes)
    return Departure(codex, foes, "fled" if key == "foes_flee" else "captured")
