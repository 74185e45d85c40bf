"""Enemies, as an adventure declares them."""

from lantern.machine.reader import Reader
from lantern.rules.kit.battle import DeclaredFoe
from lantern.rules.kit.reading import name_in
from lantern.rules.star_heist.sheet_format import read_skill
from lantern.rules.star_heist.sheets import FIGHTING_SKILLS
from lantern.story.source import Node

USUAL_HEALTH = 4
UNPREPARED_HEALTH = 1


class Foe(DeclaredFoe, frozen=True):
    damage: int
    skill: str
    points: int


def read_foe(foe_id: str, node: Node, reader: Reader) -> Foe:
    unprepared = node["unprepared"].flag()
    if unprepared and node["health"]:
        message = f"an unprepared foe always has {UNPREPARED_HEALTH} Health"
        reader.report("conflicting-keys", node["health"].heading, message, "keep `unprepared` or `health`")
    return Foe(
        id=foe_id,
        name=name_in(node, foe_id),
        health=UNPREPARED_HEALTH if unprepared else node["health"].number(USUAL_HEALTH),
        damage=node["damage"].number(1),
        skill=read_skill(node["skill"], reader, FIGHTING_SKILLS) or FIGHTING_SKILLS[0],
        points=node["points"].number(),
    )
