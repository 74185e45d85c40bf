"""S.P.A.C.E. as the machine sees it."""

from typing import Any

from msgspec.structs import replace

from lantern.machine.procedure import Procedure
from lantern.machine.reader import Reader
from lantern.machine.rules import Rules
from lantern.machine.views import Status
from lantern.machine.world import World
from lantern.rules.kit.roster import read_roster
from lantern.rules.space.catalogue import PREGENS
from lantern.rules.space.creation import Creation
from lantern.rules.space.crew import Crew, Member
from lantern.rules.space.declarations import Declarations
from lantern.rules.space.facts import FORESIGHT, crew_facts, member_facts
from lantern.rules.space.lessons import LESSONS
from lantern.rules.space.sheet_format import read_sheet, write_sheet
from lantern.rules.space.sheets import Sheet
from lantern.rules.space.study import StudyUp
from lantern.rules.space.views import member_status, sheet_view
from lantern.rules.space.wounds import Healing
from lantern.story.effects import RuleEffect
from lantern.story.source import Node


class Space(Rules[Crew, Sheet]):
    name = "space"
    title = "S.P.A.C.E."
    crew_type = Crew
    member_type = Member
    sheet_type = Sheet
    lessons = LESSONS
    view = staticmethod(sheet_view)
    export = staticmethod(write_sheet)
    scene_changes = frozenset({FORESIGHT})

    def __init__(self, reader: Reader) -> None:
        self.roster = read_roster(reader, PREGENS, lambda who, node: read_sheet(who, node, reader))
        self.declared = declared = Declarations(reader, self.roster.values())
        self.facts = crew_facts(declared.foes.by_id)
        self.member_facts = member_facts(sorted(declared.subjects), declared.quirks)
        self.asides = {"heal": Healing({}), "study_up": StudyUp({}, declared.rolled_for)}
        self.creation = Creation({}, declared.subjects, declared.quirks)

    def read_procedure(self, key: str, node: Node, reader: Reader) -> Procedure:
        return self.declared.test(node, reader) if key == "test" else self.declared.fight(node, reader)

    def read_effect(self, key: str, node: Node, reader: Reader) -> RuleEffect | None:
        return self.declared.effect(key, node, reader)

    def review(self, reader: Reader) -> None:
        self.declared.foes.review(reader)

    def status(self, crew: Crew, who: str) -> Status:
        return member_status(crew.member(who))

    def summary(self, crew: Crew, who: str) -> dict[str, Any]:
        member = crew.member(who)
        return {"wounds": member.wounds, "studied": member.studied, "subject": member.subject or None}

    def extremes(self, sheet: Sheet) -> tuple[Sheet, ...]:
        """Play never changes a sheet, but a character from elsewhere may be weak in any stat."""
        stats = sheet.stats
        return tuple(replace(sheet, stats=stats[turn:] + stats[:turn]) for turn in range(1, len(stats)))

    def leave_scene(self, world: World[Crew]) -> None:
        for member in world.crew.members:
            if member.foresaw or member.tended:
                world.crew = world.crew.amended(member.id, foresaw=False, tended=False)
