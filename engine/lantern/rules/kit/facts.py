"""Declaring what conditions and text can ask about a member, and about a `Battle`."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any, Generic

from lantern.i18n import N_, translated
from lantern.machine.crew import MemberT
from lantern.rules.kit.battle import FIGHT, Enemy, FightingCrew
from lantern.rules.kit.motives import GOALS, ROLES, USUAL_NAMES, Sheet, contact_name
from lantern.rules.kit.reading import fact_word
from lantern.rules.kit.wording import Stock, term
from lantern.story.expressions import Fact
from lantern.story.values import FLAG, TEXT, Kind, Value, number

COUNT = number(0, 999)

_NO_GOAL, _NO_CONTACT = N_("a better life"), N_("an old friend")
_MOTIVES = Stock((*GOALS.values(), *USUAL_NAMES.values(), _NO_GOAL, _NO_CONTACT))


class MemberFacts(dict[str, Fact], Generic[MemberT]):
    def add(self, name: str, read: Callable[[MemberT], Value], topic: str | None = None, kind: Kind = FLAG) -> None:
        self[name] = Fact(name, kind, lambda crew, who: read(crew.member(who)), topic)

    def add_text(self, name: str, read: Callable[[MemberT], str], stock: Stock, topic: str | None = None) -> None:
        """`stock` has the words of the rules' own that it can give."""
        self[name] = Fact(name, TEXT, lambda crew, who: read(crew.member(who)), topic, retold=stock.retold)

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

    def add_motives(self, sheets: Iterable[Sheet], shown: Callable[[Any, str], str] = lambda sheet, name: name) -> None:
        """Goals, and contacts by role or by a name that is on one of `sheets`. `shown` words a system's own."""

        def contact(sheet: Sheet) -> str:
            if sheet.contact:
                return contact_name(sheet.contact.name)
            return shown(sheet, sheet.contact_names[0]) if sheet.contact_names else translated(_NO_CONTACT)

        names = [fact_word(name) for sheet in sheets for name in sheet.contact_names]
        self.add_each("goal.", GOALS, lambda goal, member: member.sheet.goal == goal)
        self.add_each("contact.", [*ROLES, *names], lambda word, member: _knows(member.sheet, word))
        self.add_text("goal", lambda member: _goal(member.sheet), _MOTIVES)
        self.add_text("contact", lambda member: contact(member.sheet), _MOTIVES)


def _goal(sheet: Sheet) -> str:
    return term(GOALS, sheet.goal) if sheet.goal else translated(_NO_GOAL)


def _knows(sheet: Sheet, word: str) -> bool:
    return (sheet.contact is not None and sheet.contact.role == word) or word in map(fact_word, sheet.contact_names)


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
