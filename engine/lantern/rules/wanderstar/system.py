"""Wanderstar, as the machine sees it."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from lantern.machine.procedure import Aside, Procedure
from lantern.machine.reader import Reader
from lantern.machine.rules import Rules
from lantern.machine.views import Status
from lantern.machine.world import World
from lantern.rules.kit.newcomers import newcomer_facts, sample_newcomers
from lantern.rules.kit.reading import names_on
from lantern.rules.wanderstar.advancement import Downtime, Finale, GainXp
from lantern.rules.wanderstar.catalogue import BANES, BOONS, PREGENS, edges_among
from lantern.rules.wanderstar.checks import read_test
from lantern.rules.wanderstar.creation import Creation
from lantern.rules.wanderstar.crew import LASTING, SUPPLIES, Crew, Member
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.facts import crew_facts, member_facts
from lantern.rules.wanderstar.fight.effects import read_fight_effect
from lantern.rules.wanderstar.fight.enlisting import enlist
from lantern.rules.wanderstar.growth import read_advance, read_lose_bane
from lantern.rules.wanderstar.handing_over import HAND_OVER, HandOver
from lantern.rules.wanderstar.hazard import read_hazard
from lantern.rules.wanderstar.items import renew_taken, share_out, with_distinct_items
from lantern.rules.wanderstar.lessons import LESSONS
from lantern.rules.wanderstar.recovery import FirstAid, Recovery, Repair
from lantern.rules.wanderstar.sheet_format import write_sheet
from lantern.rules.wanderstar.sheets import Sheet, weapon_id
from lantern.rules.wanderstar.skills import EXPERT
from lantern.rules.wanderstar.supplies import Restock, take_stock
from lantern.rules.wanderstar.views import member_status, sheet_view
from lantern.story.effects import RuleEffect
from lantern.story.source import Node

_PROCEDURES = {"test": read_test, "hazard": read_hazard, "advance": read_advance}


class Wanderstar(Rules[Crew, Sheet]):
    name = "wanderstar"
    title = "Wanderstar"
    crew_type = Crew
    member_type = Member
    sheet_type = Sheet
    lessons = LESSONS
    scene_changes = frozenset({SUPPLIES})
    view = staticmethod(sheet_view)
    export = staticmethod(write_sheet)

    def __init__(self, reader: Reader) -> None:
        reader.keep_own([*names_on(PREGENS.values()), *(name for it in PREGENS.values() for name in it.contact_names)])
        self.declared = declared = Declarations(reader)
        self.roster = declared.roster
        self.facts = {fact.name: fact for fact in crew_facts(declared)} | newcomer_facts(Creation.id_stem, self.roster)
        self.member_facts = member_facts(declared)
        self.asides: dict[str, Aside] = {"first_aid": FirstAid({}, declared)}
        if declared.items or declared.open_crew or any(sheet.items for sheet in self.roster.values()):
            self.asides |= {HAND_OVER: HandOver({}, declared)}
        self.creation = Creation({}, declared)
        self.downtime = Downtime({}, declared)
        self.finale = Finale({}, declared)

    def read_procedure(self, key: str, node: Node, reader: Reader) -> Procedure:
        if key == "fight":
            from lantern.rules.wanderstar.fight.procedure import read_fight  # A story with no fight starts sooner.

            return read_fight(self.declared, node, reader)
        return _PROCEDURES[key](self.declared, node, reader)

    def read_effect(self, key: str, node: Node, reader: Reader) -> RuleEffect | None:
        if key in ("rest", "recover"):
            return Recovery(self.declared, thorough=key == "recover") if node.flag() else None
        if key == "restock":
            return Restock(self.declared) if node.flag() else None
        if key == "lose_bane":
            return read_lose_bane(self.declared, node, reader)
        if key == "xp":
            return GainXp(reader.amount(node["amount"] or node), reader.who(node["who"]))
        if key == "repair":
            return Repair(
                tuple(vehicle for each in node.each() if (vehicle := self.declared.read_vehicle(reader, each)))
            )
        self.declared.fight_effects.append(effect := read_fight_effect(self.declared, key, node, reader))
        return effect

    def review(self, reader: Reader) -> None:
        self.declared.foes.review(reader)
        self._review_situations(reader)

    def _review_situations(self, reader: Reader) -> None:
        """A situation that no Boon, Bane, gear or item answers to changes no roll."""
        sheets, tags = list(self.roster.values()), list(self.declared.tools.values())
        if self.declared.open_crew:
            sheets += PREGENS.values()
            tags += BOONS + BANES
        tags += [tag for sheet in sheets for tag in sheet.boons + sheet.banes + edges_among(sheet.gear)]
        items = [*self.declared.items.values(), *(item for sheet in sheets for item in sheet.items)]
        known = sorted({word for tag in tags for word in tag.applies}.union(*(item.edge for item in items)))
        for node in self.declared.situations:
            reader.word(node, known, "Boon, Bane or item for", "unused-situation")

    def muster(self, sheets: Mapping[str, Sheet]) -> Crew:
        elsewhere = [item.id for who, sheet in self.roster.items() if who not in sheets for item in sheet.items]
        return super().muster(with_distinct_items(sheets, [*self.declared.equipment, *elsewhere]))

    def leave_scene(self, world: World[Crew]) -> None:
        take_stock(world, self.declared)

    def share_out(self, world: World[Crew]) -> None:
        renew_taken(world, self.declared.equipment)
        share_out(world, self.declared.items)
        enlist(world)

    def item_in_option(self, option: str, about: str) -> slice | None:
        if attack := re.match(f"attack:[^:]+:{re.escape(weapon_id(''))}([^:]+)", option):
            return slice(*attack.span(1))
        return slice(0, len(option)) if about == HAND_OVER and option not in self.roster else None

    def refit(self, world: World[Crew], renamed_item: Callable[[str], str]) -> None:
        from lantern.rules.wanderstar.refitting import refit_items  # It imports much of a fight.

        refit_items(world, self.declared, renamed_item)

    def status(self, crew: Crew, who: str) -> Status:
        return member_status(self.declared.vehicles, crew, who)

    def summary(self, crew: Crew, who: str) -> dict[str, Any]:
        member = crew.member(who)
        return {
            "momentum": member.momentum,
            "trauma": list(member.trauma),
            "marks": [skill for marked, skill in crew.marks if marked == who],
            "xp": member.sheet.xp,
            "items": [item.id for item in member.items if crew.left_of(item)],
        }

    def newcomers(self, sheet: Sheet) -> Iterable[Mapping[str, Sheet]]:
        return sample_newcomers(Creation.id_stem, self.roster, sheet)

    def extremes(self, sheet: Sheet) -> tuple[Sheet, ...]:
        veteran = replace(
            sheet,
            skills=tuple((skill, EXPERT) for skill in self.declared.skills),
            boons=tuple(dict.fromkeys(sheet.boons + BOONS)),
            banes=(),
        )
        return (replace(sheet, trauma=LASTING), veteran, replace(veteran, trauma=LASTING))
