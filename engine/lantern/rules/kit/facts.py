"""Declaring what conditions and text can ask about a member, and about a `Battle`."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, Generic

from lantern.machine.crew import MemberT
from lantern.rules.kit.battle import FIGHT, Enemy, FightingCrew
from lantern.story.expressions import Fact
from lantern.story.values import FLAG, Kind, Value, number

COUNT = number(0, 999)


class MemberFacts(dict[str, Fact], Generic[MemberT]):
    def add(self, name: str, read: Callable[[MemberT], Value], topic: str | None = None, kind: Kind = FLAG) -> None:
        self[name] = Fact(name, kind, lambda crew, who: read(crew.member(who)), topic)

    def add_each(
        self,
        prefix: str,
        words: Iterable[str],
        read: Callable[[str, MemberT], Value],
        topic: str | None = None,
        kind: Kind = FLAG,
    ) -> None:
        """One fact for each word, such as `skill.blade` for the prefix `skill.`."""
        for word in words:
            self.add(prefix + word, partial(read, word), topic, kind)


def _foe_fact(foe_id: str, state: str, holds: Callable[[Enemy[Any]], bool]) -> Fact:
    def read(crew: FightingCrew[Any]) -> bool:
        return any(holds(enemy) for enemy in crew.battle.enemies if enemy.foe.id == foe_id)

    return Fact(f"foe.{foe_id}.{state}", FLAG, read, FIGHT)


def battle_facts(foe_ids: Iterable[str]) -> Iterator[Fact]:
    yield Fact("fight.round", COUNT, lambda crew: COUNT.clamp(crew.battle.round), FIGHT)
    yield Fact("fight.standing", COUNT, lambda crew: COUNT.clamp(len(crew.battle.standing)), FIGHT)
    for foe_id in foe_ids:
        yield _foe_fact(foe_id, "standing", lambda enemy: not enemy.fate)
        yield _foe_fact(foe_id, "hurt", lambda enemy: enemy.health < enemy.foe.health)
        yield _foe_fact(foe_id, "down", lambda enemy: enemy.fate == "down")
        yield _foe_fact(foe_id, "fled", lambda enemy: enemy.fate == "fled")
        yield _foe_fact(foe_id, "captured", lambda enemy: enemy.fate == "captured")
