"""A story together with its rules, and the crew that sets out on it."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import Struct

from lantern.i18n import _
from lantern.machine.procedure import Procedure
from lantern.machine.prompts import RefusedError
from lantern.machine.rules import Rules
from lantern.machine.state import Absentee, State
from lantern.story.blocks import Choice, Draw, Menu
from lantern.story.model import Story
from lantern.story.values import CREDITS, Value
from lantern.story.wording import listed

NEW_CHARACTER = "new"
RULES_PLACE = "rules."
CREATION, DOWNTIME, FINALE = (RULES_PLACE + name for name in ("creation", "downtime", "finale"))


class Party(Struct, frozen=True, kw_only=True):
    """Who sets out, and what they bring."""

    sheets: Mapping[str, Any]
    newcomers: int = 0
    """How many characters the player will make before the first scene."""
    credits: int | None = None
    """The money of a crew from a finished game. None for a new crew, whose sheets say what they have."""
    vars: Mapping[str, Value] = {}
    """What earlier adventures passed on."""
    absentees: tuple[Absentee, ...] = ()


class Adventure(Story, frozen=True, eq=False, kw_only=True):
    rules: Rules[Any, Any]

    def procedure_at(self, place: str) -> Procedure | None:
        if place.startswith(RULES_PLACE):
            own = {CREATION: self.rules.creation, DOWNTIME: self.rules.downtime, FINALE: self.rules.finale}
            return own.get(place) or self.rules.asides.get(place.removeprefix(RULES_PLACE))
        block = self.blocks.get(place)
        return block.step if block and isinstance(block.step, Procedure) else None

    def choices_at(self, place: str) -> tuple[Choice, ...]:
        """The author's choices at a menu, cards and offers at a draw, or actions in a procedure, even if hidden."""
        step = self.blocks[place].step if place in self.blocks else None
        if isinstance(step, Menu):
            return self.choices_of(step)
        if isinstance(step, Draw):
            cards = (card.choice for card in self.decks[step.deck].cards.values())
            return (*cards, *(self.shared_choices[name] for name in step.offers))
        return step.outline().actions if isinstance(step, Procedure) else ()

    @property
    def welcomes_newcomers(self) -> bool:
        return self.open_crew and self.rules.creation is not None

    @property
    def starters(self) -> dict[str, Any]:
        """The sheets that are offered at the start."""
        return {who: sheet for who, sheet in self.rules.roster.items() if who not in self.joins_later}

    def party(self, ids: Iterable[str] | None = None) -> Party:
        """A new crew from the roster, in the roster's order: everyone, unless `ids` says who.

        Each `new` among the ids is a character for the player to make.
        """
        roster = self.starters
        wanted = list(roster if ids is None else ids)
        offered = [*roster, *([NEW_CHARACTER] if self.welcomes_newcomers else [])]
        unknown = [who for who in wanted if who not in offered]
        if not self.rules.has_characters and set(wanted) != set(roster):
            raise RefusedError("unknown-character", _("This story has no characters to choose from."))
        if unknown or (not wanted and self.rules.has_characters):
            if unknown:
                fault = _('There is no character "{id}". Choose from {ids}.', id=unknown[0], ids=listed(offered))
            else:
                fault = _("Someone has to come along. Choose from {ids}.", ids=listed(offered))
            raise RefusedError("unknown-character", fault)
        sheets = {who: sheet for who, sheet in roster.items() if who in wanted}
        return Party(sheets=sheets, newcomers=sum(who not in roster for who in wanted))


def initial_state(adventure: Adventure, party: Party) -> State:
    """The state before anything has run. Replace its `scene` or `values` to start somewhere else."""
    rules = adventure.rules
    values = adventure.starting_values()
    for name, value in adventure.inherited(party.vars).items():
        values[name] = adventure.variables[name].kind.fitted(value, values[name])
    veterans = party.credits is not None
    purse = sum(sheet.credits for sheet in party.sheets.values()) if party.credits is None else party.credits
    return State(
        scene=adventure.start,
        values=tuple(values.items()),
        credits=CREDITS.clamp(purse),
        crew=rules.muster(party.sheets),
        absentees=party.absentees,
        preface=(DOWNTIME,) * (veterans and rules.downtime is not None) + (CREATION,) * party.newcomers,
    )
