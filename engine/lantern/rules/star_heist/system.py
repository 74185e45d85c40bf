"""Star Heist as the machine sees it."""

from typing import Any

from msgspec.structs import replace

from lantern.i18n import N_
from lantern.machine.procedure import Procedure
from lantern.machine.reader import Reader
from lantern.machine.rules import Rules
from lantern.machine.views import Status
from lantern.machine.world import World
from lantern.rules.kit.roster import read_roster
from lantern.rules.star_heist.catalogue import ON_A_ROLL, PREGENS
from lantern.rules.star_heist.changes import end_modifiers
from lantern.rules.star_heist.creation import Creation
from lantern.rules.star_heist.crew import Bandit, Crew, outlasting
from lantern.rules.star_heist.declarations import Declarations
from lantern.rules.star_heist.facts import BOONS, CONSEQUENCES, crew_facts, member_facts
from lantern.rules.star_heist.lessons import LESSONS
from lantern.rules.star_heist.sheet_format import read_sheet, write_sheet
from lantern.rules.star_heist.sheets import Sheet
from lantern.rules.star_heist.views import bandit_status, sheet_view
from lantern.story.effects import RuleEffect
from lantern.story.source import Node


class StarHeist(Rules[Crew, Sheet]):
    name = "star_heist"
    title = "Star Heist"
    crew_type = Crew
    member_type = Bandit
    sheet_type = Sheet
    lessons = LESSONS
    view = staticmethod(sheet_view)
    export = staticmethod(write_sheet)
    money = N_("${amount:,}")
    scene_changes = frozenset({BOONS, CONSEQUENCES})
    creation = Creation({})

    def __init__(self, reader: Reader) -> None:
        self.roster = read_roster(reader, PREGENS, lambda who, node: read_sheet(who, node, reader))
        sheets = self.roster.values()
        self.declared = Declarations(reader, sheets)
        self.facts = crew_facts(self.declared.foes.by_id)
        self.member_facts = member_facts(
            sorted(self.declared.uses),
            [ON_A_ROLL.id, *self.declared.boons, *(boon.id for sheet in sheets for boon in sheet.boons)],
            [*self.declared.consequences, *(modifier.id for sheet in sheets for modifier in sheet.consequences)],
        )

    def read_procedure(self, key: str, node: Node, reader: Reader) -> Procedure:
        return self.declared.procedure(key, node, reader)

    def read_effect(self, key: str, node: Node, reader: Reader) -> RuleEffect | None:
        return self.declared.effect(key, node, reader)

    def review(self, reader: Reader) -> None:
        self.declared.review(reader)

    def status(self, crew: Crew, who: str) -> Status:
        return bandit_status(crew, crew.member(who))

    def summary(self, crew: Crew, who: str) -> dict[str, Any]:
        bandit = crew.member(who)
        return {
            "health": bandit.health,
            "gear": [gear.name for gear in bandit.working_gear],
            "broken_gear": list(bandit.broken),
            "weapon": bandit.sheet.weapon.name,
            "boons": [boon.id for boon in bandit.sheet.boons],
            "consequences": [modifier.id for modifier in bandit.sheet.consequences],
        }

    def extremes(self, sheet: Sheet) -> tuple[Sheet, ...]:
        boons, consequences = (
            outlasting(tuple(modifiers.values()), "scene", "game")
            for modifiers in (self.declared.boons, self.declared.consequences)
        )
        return (replace(sheet, boons=boons), replace(sheet, consequences=consequences))

    def leave_scene(self, world: World[Crew]) -> None:
        end_modifiers(world, boons=("scene",), consequences=("scene",))
