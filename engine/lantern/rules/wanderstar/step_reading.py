"""Reads the `test`, `hazard` and `fight` steps."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from lantern.machine.reader import Reader
from lantern.rules.kit.checks import read_circumstance
from lantern.rules.kit.fights import read_fight_keys
from lantern.rules.kit.reading import read_victims
from lantern.rules.wanderstar.attempts import Challenge
from lantern.rules.wanderstar.checks import TEST_OUTCOMES, SkillTest
from lantern.rules.wanderstar.damage import DESTROYED
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.fight.battlefield import Encounter
from lantern.rules.wanderstar.fight.procedure import Fight
from lantern.rules.wanderstar.foes import COVER
from lantern.rules.wanderstar.group_checks import CrewTest
from lantern.rules.wanderstar.hazard import Hazard
from lantern.rules.wanderstar.skills import CHARACTERISTICS
from lantern.rules.wanderstar.weapons import CLOSE, HAZARD, PERSONAL, RADIATION, RANGES, SCALES, read_band
from lantern.story.source import Node, rule_word


def read_test(declared: Declarations, node: Node, reader: Reader) -> SkillTest:
    skills = [
        word for each in node["skill"].each() if (word := reader.word(each, declared.skills, "skill", "unknown-skill"))
    ]
    characteristic = reader.word(node["characteristic"], CHARACTERISTICS, "characteristic")
    opposed, must_pass = node["opposed"], reader.word(node["must_pass"], ("all", "half", "one"), "`must_pass` setting")
    everyone = bool(node["must_pass"]) or rule_word(node["who"].text()) == "all"
    _refuse_outcomes(node, reader, everyone)
    challenge = Challenge(
        tuple((skill, characteristic or declared.skills[skill]) for skill in skills),
        declared.read_situations(node["situation"]),
        foe_bonus=opposed["bonus"].number() if opposed else None,
    )
    kind: Callable[..., SkillTest] = partial(CrewTest, must_pass=must_pass or "all") if everyone else SkillTest
    return kind(
        outcomes=reader.outcomes(node, TEST_OUTCOMES),
        declared=declared,
        challenge=challenge,
        who=reader.who(node["who"]),
        edge=read_circumstance(node, "edge", reader),
        hindrance=read_circumstance(node, "hindrance", reader),
        opponent=opposed["name"].text(),
    )


def _refuse_outcomes(node: Node, reader: Reader, everyone: bool) -> None:
    margins = ("bare_success", "near_miss")
    for key in (*margins, "boxcars", "snake_eyes") if everyone else margins if node["opposed"] else ():
        if key in node:
            sort = "a test that everyone rolls" if everyone else "an opposed test"
            reader.report(
                "conflicting-keys", node[key].heading, f"{sort} has no `{key}`", "use `success` and `failure`"
            )


def read_hazard(declared: Declarations, node: Node, reader: Reader) -> Hazard:
    vehicle = declared.read_vehicle(reader, node["vehicle"])
    traits = tuple(trait for trait in ("radiation", "corrosive") if node[trait].flag())
    weapon = replace(
        RADIATION if "radiation" in traits else HAZARD,
        damage=reader.dice(node["damage"], 1),
        traits=traits,
        ap=node["ap"].number(),
        scale=read_band(reader, node["scale"], SCALES, "scale", vehicle.scale if vehicle else PERSONAL),
    )
    who = reader.who(node["who"]) if vehicle else read_victims(reader, node)
    return Hazard({}, declared, weapon, who, node["max"].number(DESTROYED), vehicle)


def read_fight(declared: Declarations, node: Node, reader: Reader) -> Fight:
    keys = read_fight_keys(node, reader)
    encounter = Encounter(
        declared.foes.joining(node["foes"], reader),
        read_band(reader, node["range"], RANGES, "range", CLOSE),
        reader.word(node["cover"], COVER, "kind of cover") or "light",
        declared.read_situations(node["situation"]),
        node["zero_g"].flag(),
        declared.read_vehicle(reader, node["vehicle"]),
        keys["story"],
    )
    return Fight(**keys, declared=declared, encounter=encounter)
