"""A working copy of the state: what blocks and procedures read and change between two prompts."""

from collections.abc import Mapping, MutableMapping
from functools import cached_property
from typing import Any, Generic

from lantern.i18n import _, current, named
from lantern.machine.crew import CrewT, Member, Sheet
from lantern.machine.events import Chose, CreditsChanged, Event, Narration, Noted, VariedNarration
from lantern.machine.prices import price, shortfall
from lantern.machine.prompts import Option
from lantern.machine.state import State
from lantern.story.blocks import Choice, Who
from lantern.story.expressions import Condition
from lantern.story.model import Story
from lantern.story.people import NO_PERSON, Person
from lantern.story.text import NOTE, Template, Text, finished, plain
from lantern.story.values import CREDITS, Value
from lantern.story.wording import clauses


class World(Generic[CrewT]):
    _is_listing = False

    def __init__(
        self, story: Story, roster: Mapping[str, Sheet], state: State, member_type: type[Member[Any]] = Member
    ) -> None:
        self.story = story
        self.roster = roster
        self.member_type = member_type
        self.scene = state.scene
        self.stack = list(state.stack)
        self.values: MutableMapping[str, Value] = dict(state.values)
        self.items = state.items
        self.visited = set(state.visited)
        self.spent = state.spent
        self.credits = state.credits
        self.journal = state.journal
        self.achieved = state.achieved
        self.crew: CrewT = state.crew
        self.absentees = state.absentees
        self.preface = state.preface
        self.ending = state.ending
        self.stuck = state.stuck
        self._actor = state.actor
        self._living_of: object = None
        self._living: tuple[str, ...] = ()
        self.events: list[Event] = []
        self.emit = self.events.append

    def freeze(self) -> State:
        return State(
            scene=self.scene,
            stack=tuple(self.stack),
            values=tuple(self.values.items()),
            items=self.items,
            visited=frozenset(self.visited),
            spent=self.spent,
            credits=self.credits,
            journal=self.journal,
            achieved=self.achieved,
            crew=self.crew,
            absentees=self.absentees,
            actor=self._actor,
            preface=self.preface,
            ending=self.ending,
            stuck=self.stuck,
        )

    @property
    def members(self) -> tuple[str, ...]:
        return self.crew.ids

    @property
    def living(self) -> tuple[str, ...]:
        # Asked at nearly every move, and the members change at few.
        if self._living_of is not (members := self.crew.members):
            self._living_of, self._living = members, self.crew.living
        return self._living

    @property
    def all_lost(self) -> bool:
        """A story with no crew has nobody to lose."""
        for member in self.crew.members:
            if not member.lost:
                return False
        return bool(self.crew.members)

    @property
    def actor(self) -> str | None:
        """Whoever acted last, or the first living member. When all are lost, an ending can still name one."""
        candidates = self.living or self.members
        return self._actor if self._actor in candidates else next(iter(candidates), None)

    @actor.setter
    def actor(self, who: str) -> None:
        self._actor = who

    def person(self, who: str | None) -> Person:
        if who is None:
            return NO_PERSON
        for member in (*self.crew.members, *self.crew.away):
            if member.id == who:
                sheet: Sheet = member.sheet
                return sheet.person
        absent = next((Person(named(it.name), named(it.name)) for it in self.absentees if it.id == who), NO_PERSON)
        offered = self.roster[who].person if who in self.roster else absent
        return offered if absent is NO_PERSON or absent.name == offered.name else absent

    def is_lost(self, who: str | None) -> bool:
        if who in self.members:
            return who not in self.living
        return any(absentee.lost and absentee.id == who for absentee in self.absentees)

    def in_currency(self, amount: int) -> str:
        return self.story.money.balance(amount)

    def labels_in(self, deck: str) -> str:
        """Of the cards that could be drawn. A label within the list lists nothing itself, or there might be no end."""
        if self._is_listing:
            return ""
        self._is_listing = True
        story = self.story if current() is self.story.language else self.story.untranslated
        cards = (card.choice for card in story.decks[deck].cards.values())
        labels = [card.label.line(self) for card in cards if self.is_listed(card)]
        self._is_listing = False
        return clauses(labels)

    def retold(self, text: str, variable: str = NOTE) -> str:
        """A note, or that text variable's value, which is kept in the original, as the player reads it."""
        return self.story.retellings.retold(text, variable, self) if self.story.retellings else text

    def present(self, who: Who) -> tuple[str, ...]:
        """The living members that a `who` names, in crew order."""
        if who.named is None:
            return self.living
        named = [expression.evaluate(self) for expression in who.named]
        return tuple(member for member in self.living if member in named)

    def holds(self, condition: Condition | None) -> bool:
        """A condition that was left out holds."""
        return condition is None or condition.expression.evaluate(self)

    def is_listed(self, choice: Choice) -> bool:
        if choice.once and choice.block.place in self.spent:
            return False
        return choice.condition is None or choice.condition.expression.evaluate(self)

    def option_for(self, choice: Choice) -> Option | None:
        """The choice as it stands in a menu now, or None if it is hidden."""
        if (choice.once or choice.condition is not None) and not self.is_listed(choice):
            return None
        why = None
        if choice.needs is not None and not choice.needs.expression.evaluate(self):
            why = (choice.why and choice.why.line(self)) or _("Not now.")
        if (cost := choice.cost) is None:
            return Option(choice.id, choice.label.line(self), why=why)
        if why is None and not self.holds(cost.affordable):
            why = shortfall(self.story, cost.charge, self)
        due = price(self.story, cost.charge, self)
        return Option(choice.id, choice.label.line(self), why=why, spends=bool(due), price=due)

    def take(self, choice: Choice) -> None:
        """Records that a choice was taken. Its block has yet to run."""
        self.emit(Chose(choice.block.place, choice.label.line(self)))
        self.spend(choice)

    def spend(self, choice: Choice) -> None:
        if choice.once:
            self.spent |= {choice.block.place}

    def pay(self, amount: int) -> None:
        """Adds to the crew's money, or with a negative amount takes from it."""
        before, self.credits = self.credits, CREDITS.clamp(self.credits + amount)
        if self.credits != before:
            self.emit(CreditsChanged(self.credits - before, self.credits))

    def note(self, note: Template) -> None:
        """The journal has each note once."""
        line = note.kept(self)
        if (text := line.text) and text not in self._noted:
            self._noted.add(text)
            self.journal += (line,)
            self.emit(Noted(self.retold(text)))

    @cached_property
    def _noted(self) -> set[str]:
        return {line.text for line in self.journal}

    def reading(self, text: Text) -> str:
        """Plain passages as they stand now, run together."""
        shown = (passage.variants[0] for passage in text if self.holds(passage.condition))
        return " ".join(plain(prose) for paragraphs in shown for prose in finished(paragraphs, self))

    def narrate(self, text: Text) -> None:
        for passage in text:
            if passage.condition is not None and not passage.condition.expression.evaluate(self):
                continue
            if passage.order is None:
                for prose in finished(passage.variants[0], self):
                    self.emit(Narration(prose, passage.layout, passage.image))
            else:
                variants = tuple(finished(variant, self) for variant in passage.variants)
                self.emit(VariedNarration(passage.key, passage.order, variants))
