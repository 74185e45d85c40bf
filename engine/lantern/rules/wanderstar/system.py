"""Wanderstar, as the machine sees it."""

from collections.abc import Mapping
from difflib import get_close_matches
from typing import Any

from msgspec.structs import replace

from lantern.machine.procedure import Procedure, RuleEffect
from lantern.machine.reader import Reader
from lantern.machine.rules import Rules
from lantern.machine.views import Gauge, SheetView, Status
from lantern.rules.wanderstar.advancement import Downtime, Finale
from lantern.rules.wanderstar.catalogue import BANES, BOONS
from lantern.rules.wanderstar.codex import Codex
from lantern.rules.wanderstar.creation import Creation
from lantern.rules.wanderstar.crew import NODES, Crew
from lantern.rules.wanderstar.facts import crew_facts, member_facts
from lantern.rules.wanderstar.fight.effects import read_fight_effect
from lantern.rules.wanderstar.fight.procedure import read_fight
from lantern.rules.wanderstar.first_aid import FirstAid
from lantern.rules.wanderstar.hazard import read_hazard
from lantern.rules.wanderstar.lessons import LESSONS
from lantern.rules.wanderstar.pregens import PREGENS
from lantern.rules.wanderstar.recovery import LIGHT, Recovery, Repair
from lantern.rules.wanderstar.sheets import LASTING, Sheet, export_sheet, view_sheet
from lantern.rules.wanderstar.skill_test import read_test
from lantern.rules.wanderstar.skills import EXPERT, titled
from lantern.story.people import Person
from lantern.story.source import Node, rule_word

_PROCEDURES = {"test": read_test, "hazard": read_hazard, "fight": read_fight}


class Wanderstar(Rules[Crew, Sheet]):
    name = "wanderstar"
    title = "Wanderstar"
    crew_type = Crew
    sheet_type = Sheet
    lessons = LESSONS

    def __init__(self, reader: Reader) -> None:
        self.codex = codex = Codex(reader)
        self.roster = codex.roster
        self.facts = {fact.name: fact for fact in crew_facts(codex)}
        self.member_facts = {fact.name: fact for fact in member_facts(codex)}
        self.asides = {"first_aid": FirstAid({}, codex)}
        self.creation = Creation({}, codex)
        self.downtime = Downtime({}, codex)
        self.finale = Finale({}, codex)

    def read_procedure(self, key: str, node: Node, reader: Reader) -> Procedure:
        return _PROCEDURES[key](self.codex, node, reader)

    def read_effect(self, key: str, node: Node, reader: Reader) -> RuleEffect | None:
        if key in ("rest", "recover"):
            return Recovery(LIGHT if key == "rest" else NODES) if node.flag() else None
        if key == "repair":
            return Repair(tuple(vehicle for each in node.each() if (vehicle := self.codex.read_vehicle(reader, each))))
        self.codex.fight_effects.append(effect := read_fight_effect(self.codex, key, node, reader))
        return effect

    def review(self, reader: Reader) -> None:
        for id_, node in reader.section("foes").items():
            if id_ not in self.codex.fielded:
                help_ = "list it in a fight's `foes` or in `foes_arrive`, or remove it"
                reader.report("unused-foe", node.heading, f'the foe "{id_}" is in no fight', help_)
        self._review_situations(reader)

    def _review_situations(self, reader: Reader) -> None:
        """A situation that no Boon, Bane or item answers to changes no roll."""
        sheets, tags = list(self.roster.values()), list(self.codex.tools.values())
        if self.codex.open_crew:
            sheets += PREGENS.values()
            tags += BOONS + BANES
        tags += [tag for sheet in sheets for tag in sheet.boons + sheet.banes]
        known = {word for tag in tags for word in tag.applies}
        for node in self.codex.situations:
            if (word := rule_word(node.text())) and word not in known:
                near = get_close_matches(word, sorted(known), 1, 0.75)
                help_ = f'did you mean "{near[0]}"?' if near else "list it in a Boon, a Bane or an item's `edge`"
                reader.report("unused-situation", node.at, f'no Boon, Bane or item applies to "{node.text()}"', help_)

    def muster(self, sheets: Mapping[str, Sheet]) -> Crew:
        crew = Crew((), ())
        for who, sheet in sheets.items():
            crew = crew.joined_by(who, sheet)
        return crew

    def members(self, crew: Crew) -> tuple[str, ...]:
        return crew.living if len(crew.living) == len(crew.members) else tuple([member.id for member in crew.members])

    def living(self, crew: Crew) -> tuple[str, ...]:
        return crew.living

    def sheet(self, crew: Crew, who: str) -> Sheet:
        member = crew.member(who)
        return member.sheet if member.lasting == member.sheet.trauma else replace(member.sheet, trauma=member.lasting)

    def person(self, sheet: Sheet) -> Person:
        return Person(sheet.short_name, sheet.name, sheet.pronouns)

    def purse(self, sheet: Sheet) -> int:
        return sheet.credits

    def status(self, crew: Crew, who: str) -> Status:
        if who not in crew.living:
            return Status(conditions=("Dead",), hurt=True)
        member = crew.member(who)
        conditions = (*map(titled, member.trauma), *["Stunned"] * bool(member.stunned))
        return Status((Gauge("Momentum", "◆", member.momentum),), conditions, hurt=bool(member.trauma))

    def view(self, sheet: Sheet) -> SheetView:
        return view_sheet(sheet)

    def summary(self, crew: Crew, who: str) -> dict[str, Any]:
        member = crew.member(who)
        return {
            "momentum": member.momentum,
            "trauma": list(member.trauma),
            "marks": [skill for marked, skill in crew.marks if marked == who],
            "xp": member.sheet.xp,
        }

    def export(self, sheet: Sheet) -> dict[str, Any]:
        return export_sheet(sheet)

    def extremes(self, sheet: Sheet) -> tuple[Sheet, ...]:
        veteran = replace(
            sheet,
            skills=tuple((skill, EXPERT) for skill in self.codex.skills),
            boons=tuple(dict.fromkeys(sheet.boons + BOONS)),
            banes=(),
        )
        return (replace(sheet, trauma=LASTING), veteran, replace(veteran, trauma=LASTING))
