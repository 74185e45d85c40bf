"""Wanderer, as the machine sees it."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import Any

from lantern.i18n import _, ngettext
from lantern.machine.gambles import FAILURE, SUCCESS, read_framing
from lantern.machine.procedure import Procedure
from lantern.machine.reader import Reader
from lantern.machine.rules import Rules
from lantern.machine.views import SheetView, Status
from lantern.rules.kit.newcomers import groups_of_ids, newcomer_facts
from lantern.rules.kit.reading import read_roster, read_words
from lantern.rules.wanderer import views
from lantern.rules.wanderer.checks import Modifier, SkillCheck
from lantern.rules.wanderer.crew import ID_STEM, Crew, Member
from lantern.rules.wanderer.effects import GainEffect, SharingOut, Sway
from lantern.rules.wanderer.facts import member_facts
from lantern.rules.wanderer.lessons import LESSONS
from lantern.rules.wanderer.life.context import MOMENTS, USUAL_TERMS, LifeEvent, Plan
from lantern.rules.wanderer.life.procedure import Creation, Life
from lantern.rules.wanderer.sheet_format import read_sheet, write_sheet
from lantern.rules.wanderer.sheets import CAREERS, CHARACTERISTICS, NAMELESS, Sheet, extreme_sheets
from lantern.rules.wanderer.table_reading import TableReader, read_gain
from lantern.rules.wanderer.tables import Tables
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

    def __init__(self, reader: Reader) -> None:
        reader.keep_own([NAMELESS])
        self.tables = TableReader(reader).read()
        self.roster = read_roster(reader, PREGENS, partial(read_sheet, reader, self.tables))
        self.facts = newcomer_facts(ID_STEM, self.roster)
        self.member_facts = member_facts(self.tables)
        self.creation = Creation({}, Plan(self.tables, tuple(self.tables.boons)))
        self.finale = SharingOut({})

    def read_procedure(self, key: str, node: Node, reader: Reader) -> Procedure:
        return (_read_life if key == "life" else _read_test)(reader, self.tables, node)

    def read_effect(self, key: str, node: Node, reader: Reader) -> RuleEffect | None:
        if key == "gain":
            known = (*self.tables.skills, *CHARACTERISTICS, *self.tables.gear)
            return GainEffect(self.tables, read_gain(reader, node, known))
        throws = tuple((throw, amount.number()) for throw, amount in node.entries().items())
        return Sway(throws) if throws else None

    def money(self, amount: int) -> str:
        return ngettext("{n:,} silver", "{n:,} silver", amount)

    def status(self, crew: Crew, who: str) -> Status:
        member = crew.member(who)
        return Status(conditions=(_("Dead"),) if member.lost else views.standing(self.tables, member.sheet))

    def view(self, sheet: Sheet) -> SheetView:
        return views.view(self.tables, sheet)

    def summary(self, crew: Crew, who: str) -> dict[str, Any]:
        sheet = crew.sheet(who)
        always = {"name": sheet.name or NAMELESS, "age": sheet.age, "terms": sheet.terms, "boon": sheet.boon}
        empty: dict[str, Any] = {"characteristics": {}, "careers": [], "skills": {}, "gear": []}
        keys = write_sheet(sheet)
        return always | {key: keys.get(key, blank) for key, blank in empty.items()}

    def newcomers(self, sheet: Sheet) -> Iterable[Mapping[str, Sheet]]:
        return (dict.fromkeys(ids, sheet) for ids in groups_of_ids(ID_STEM, self.roster))

    def extremes(self, sheet: Sheet) -> tuple[Sheet, ...]:
        return extreme_sheets(sheet.name or NAMELESS, self.tables.skills)


def _read_life(reader: Reader, tables: Tables, node: Node) -> Life:
    iron_man = node["iron_man"].flag()
    boons = read_words(reader, node["boons"], tables.boons, "boon") if "boons" in node else tuple(tables.boons)
    events = tuple(_read_event(reader, name, event, iron_man) for name, event in node["events"].entries().items())
    return Life({}, Plan(tables, boons, node["terms"].number(USUAL_TERMS), iron_man, events))


def _read_event(reader: Reader, name: str, node: Node, iron_man: bool) -> LifeEvent:
    moment = reader.word(node["at"], MOMENTS, "moment of a life") or ""
    careers = read_words(reader, node["career"], CAREERS, "career")
    never_told = partial(reader.report, "never-available", node.heading, f'the event "{name}" is never told')
    if moment == "death" and not iron_man:
        never_told("nobody dies in a life without `iron_man: true`")
    if moment == "youth" and careers:
        never_told("youth comes before any career, so take `career` out")
    return LifeEvent(name, moment, careers, reader.condition(node["if"]), reader.interlude(node, name))


def _read_test(reader: Reader, tables: Tables, node: Node) -> SkillCheck:
    return SkillCheck(
        framing=read_framing(node, reader),
        outcomes=reader.outcomes(node, (SUCCESS, FAILURE)),
        tables=tables,
        skills=read_words(reader, node["skill"], tables.skills, "skill", "unknown-skill"),
        characteristic=reader.word(node["characteristic"], CHARACTERISTICS, "characteristic"),
        who=reader.who(node["who"]),
        modifiers=tuple(
            Modifier(reader.keep(name, modifier), modifier["add"].number(), reader.condition(modifier["if"]))
            for name, modifier in node["modifiers"].entries().items()
        ),
    )
