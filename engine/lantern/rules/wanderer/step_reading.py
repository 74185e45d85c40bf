"""Reads the `life` and `test` steps, and the `gain` and `sway` effects."""

from lantern.machine.reader import Reader
from lantern.rules.kit.outcomes import FAILURE, SUCCESS
from lantern.rules.kit.reading import read_words
from lantern.rules.wanderer.checks import Modifier, SkillCheck
from lantern.rules.wanderer.effects import GainEffect, Sway
from lantern.rules.wanderer.life.context import MOMENTS, USUAL_TERMS, LifeEvent, Plan
from lantern.rules.wanderer.life.procedure import Life
from lantern.rules.wanderer.sheets import CAREERS, CHARACTERISTICS
from lantern.rules.wanderer.table_reading import read_gain
from lantern.rules.wanderer.tables import Tables
from lantern.story.source import Node


def read_life(reader: Reader, tables: Tables, node: Node) -> Life:
    plan = Plan(
        tables,
        boons=read_words(reader, node["boons"], tables.boons, "boon") if "boons" in node else tuple(tables.boons),
        terms=node["terms"].number(USUAL_TERMS),
        iron_man=node["iron_man"].flag(),
        events=tuple(_read_event(reader, name, event) for name, event in node["events"].entries().items()),
    )
    for event, written in zip(plan.events, node["events"].entries().values(), strict=True):
        if why := _why_never_told(plan, event):
            reader.report("never-available", written.heading, f'the event "{event.id}" is never told', why)
    return Life({}, plan)


def _read_event(reader: Reader, name: str, node: Node) -> LifeEvent:
    return LifeEvent(
        name,
        moment=reader.word(node["at"], MOMENTS, "moment of a life") or "",
        careers=read_words(reader, node["career"], CAREERS, "career"),
        condition=reader.condition(node["if"]),
        block=reader.interlude(node, name),
    )


def _why_never_told(plan: Plan, event: LifeEvent) -> str | None:
    if event.moment == "death" and not plan.iron_man:
        return "nobody dies in a life without `iron_man: true`"
    if event.moment == "youth" and event.careers:
        return "youth comes before any career, so take `career` out"
    return None


def read_test(reader: Reader, tables: Tables, node: Node) -> SkillCheck:
    return SkillCheck(
        outcomes=reader.outcomes(node, (SUCCESS, FAILURE)),
        tables=tables,
        skills=read_words(reader, node["skill"], tables.skills, "skill", "unknown-skill"),
        characteristic=reader.word(node["characteristic"], CHARACTERISTICS, "characteristic"),
        who=reader.who(node["who"]),
        modifiers=tuple(
            Modifier(name, modifier["add"].number(), reader.condition(modifier["if"]))
            for name, modifier in node["modifiers"].entries().items()
        ),
    )


def read_gain_effect(reader: Reader, tables: Tables, node: Node) -> GainEffect:
    return GainEffect(tables, read_gain(reader, node, (*tables.skills, *CHARACTERISTICS, *tables.gear)))


def read_sway(node: Node) -> Sway | None:
    throws = tuple((throw, amount.number()) for throw, amount in node.entries().items())
    return Sway(throws) if throws else None
