"""Wanderer, as the machine sees it."""

from functools import partial
from typing import Any

from lantern.i18n import N_
from lantern.machine.procedure import Procedure
from lantern.machine.reader import Reader
from lantern.machine.rules import Rules
from lantern.machine.views import SheetView, Status
from lantern.rules.kit.roster import read_roster
from lantern.rules.wanderer import step_reading, views
from lantern.rules.wanderer.crew import Crew, Member
from lantern.rules.wanderer.facts import member_facts
from lantern.rules.wanderer.finale import SharingOut
from lantern.rules.wanderer.lessons import LESSONS
from lantern.rules.wanderer.life.context import Plan
from lantern.rules.wanderer.life.procedure import Creation
from lantern.rules.wanderer.sheet_format import read_sheet, write_sheet
from lantern.rules.wanderer.sheets import (
    CAREERS,
    CHARACTERISTICS,
    HIGHEST,
    LOWEST,
    NAMELESS,
    TOP_LEVEL,
    TOP_RANK,
    Service,
    Sheet,
    scores,
)
from lantern.rules.wanderer.table_reading import TableReader
from lantern.story.effects import RuleEffect
from lantern.story.source import Node

PREGENS = {"stranger": Sheet()}


class Wanderer(Rules[Crew, Sheet]):
    name = "wanderer"
    title = "Wanderer"
    crew_type = Crew
    member_type = Member
    sheet_type = Sheet
    lessons = LESSONS
    export = staticmethod(write_sheet)
    money = N_("{amount:,} silver")

    def __init__(self, reader: Reader) -> None:
        self.tables = TableReader(reader).read()
        self.roster = read_roster(reader, PREGENS, partial(read_sheet, reader, self.tables))
        self.facts = {}
        self.member_facts = member_facts(self.tables)
        self.creation = Creation({}, Plan(self.tables, tuple(self.tables.boons)))
        self.finale = SharingOut({})

    def read_procedure(self, key: str, node: Node, reader: Reader) -> Procedure:
        read = step_reading.read_life if key == "life" else step_reading.read_test
        return read(reader, self.tables, node)

    def read_effect(self, key: str, node: Node, reader: Reader) -> RuleEffect | None:
        if key == "gain":
            return step_reading.read_gain_effect(reader, self.tables, node)
        return step_reading.read_sway(node)

    def status(self, crew: Crew, who: str) -> Status:
        return views.status(self.tables, crew.member(who))

    def view(self, sheet: Sheet) -> SheetView:
        return views.view(self.tables, sheet)

    def summary(self, crew: Crew, who: str) -> dict[str, Any]:
        sheet = crew.sheet(who)
        always = {"name": sheet.name or NAMELESS, "age": sheet.age, "terms": sheet.terms, "boon": sheet.boon}
        empty: dict[str, Any] = {"characteristics": {}, "careers": [], "skills": {}, "gear": []}
        keys = write_sheet(sheet)
        return always | {key: keys.get(key, blank) for key, blank in empty.items()}

    def extremes(self, sheet: Sheet) -> tuple[Sheet, ...]:
        """A wreck and a master of everything, from each career."""
        return tuple(
            Sheet(
                name=sheet.name or NAMELESS,
                characteristics=scores(dict.fromkeys(CHARACTERISTICS, score)),
                careers=(Service(career, terms, rank, drafted=True),),
                skills=scores(dict.fromkeys(skills, TOP_LEVEL)),
            )
            for career in CAREERS
            for score, terms, rank, skills in ((LOWEST, 1, 1, ()), (HIGHEST, TOP_RANK, TOP_RANK, self.tables.skills))
        )
