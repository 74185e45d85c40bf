"""`rules: none`, as the machine sees it."""

from collections.abc import Mapping
from typing import Any, ClassVar

from lantern.i18n import named, ngettext
from lantern.machine import crew
from lantern.machine.procedure import Procedure
from lantern.machine.reader import Reader
from lantern.machine.rules import Rules
from lantern.machine.views import Lesson, SheetView, Status
from lantern.rules.kit.reading import read_person, read_roster, write_fields
from lantern.story.effects import RuleEffect
from lantern.story.source import Node


class Sheet(crew.Sheet, frozen=True, kw_only=True):
    description: str = ""


Member = crew.Member[Sheet]


class Crew(crew.Crew[Member], frozen=True):
    pass


class NoRules(Rules[Crew, Sheet]):
    name = "none"
    title = ""
    crew_type = Crew
    member_type = Member
    sheet_type = Sheet
    lessons: ClassVar[Mapping[str, Lesson]] = {}
    has_characters = False

    def __init__(self, reader: Reader) -> None:
        self.roster = read_roster(reader, {}, lambda who, node: Sheet(**read_person(reader, who, node, "description")))
        self.facts = self.member_facts = {}

    def read_procedure(self, key: str, node: Node, reader: Reader) -> Procedure:
        raise LookupError(f"the schema has the step `{key}`, and these rules have none")

    def read_effect(self, key: str, node: Node, reader: Reader) -> RuleEffect | None:
        raise LookupError(f"the schema has the effect `{key}`, and these rules have none")

    def money(self, amount: int) -> str:
        return ngettext("{n:,} coin", "{n:,} coins", amount)

    def status(self, crew: Crew, who: str) -> Status:
        return Status()

    def view(self, sheet: Sheet) -> SheetView:
        return SheetView("", (("", named(sheet.description)),))

    def summary(self, crew: Crew, who: str) -> dict[str, Any]:
        return {}

    def export(self, sheet: Sheet) -> dict[str, Any]:
        return write_fields(sheet, "name", "short_name", "pronouns", "description")
