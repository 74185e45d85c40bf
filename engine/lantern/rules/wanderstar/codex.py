"""Everything that one adventure declares to these rules."""

from collections.abc import Iterable, Mapping
from functools import partial

from lantern.machine.reader import Reader
from lantern.rules.roster import read_roster
from lantern.rules.wanderstar.foes import Foe, read_foe
from lantern.rules.wanderstar.pregens import PREGENS
from lantern.rules.wanderstar.sheets import Tag, by_word, read_sheet, situations_in
from lantern.rules.wanderstar.skills import CHARACTERISTICS, SKILLS
from lantern.rules.wanderstar.vehicles import PROFILES, Vehicle, read_vehicle
from lantern.rules.wanderstar.weapons import name_in, read_carried
from lantern.story.blocks import Effect
from lantern.story.source import Node, rule_word


class Codex:
    def __init__(self, reader: Reader) -> None:
        self.skills = SKILLS | _read_skills(reader)
        self.roster = read_roster(reader, PREGENS, partial(read_sheet, reader, self.skills))
        self.open_crew = reader.header("open_crew").flag()
        items = reader.section("items").items()
        self.tools = {
            id_: Tag(name_in(node, id_), situations_in(node["edge"])) for id_, node in items if node["edge"].each()
        }
        """The items that give an edge."""
        self.arms = {
            id_: read_carried(reader, node["weapon"], f"item.{id_}", name_in(node, id_))
            for id_, node in items
            if node["weapon"]
        }
        """The items that are weapons."""
        self.vehicles: Mapping[str, Vehicle] = PROFILES | {
            id_: read_vehicle(reader, id_, node) for id_, node in reader.section("vehicles").items()
        }
        self.foes = {id_: read_foe(reader, self.vehicles, id_, node) for id_, node in reader.section("foes").items()}
        self.fielded: set[str] = set()
        """The foes that some fight or arrival names. Complete once every block is read, like the two below."""
        self.situations: list[Node] = []
        self.fight_effects: list[Effect] = []

    def tools_among(self, items: Iterable[str]) -> tuple[Tag, ...]:
        return tuple([self.tools[item] for item in items if item in self.tools])

    def read_situations(self, node: Node) -> tuple[str, ...]:
        self.situations += node.each()
        return situations_in(node)

    def read_foes(self, reader: Reader, nodes: Iterable[Node]) -> tuple[Foe, ...]:
        return tuple(self.foes[id_] for node in nodes if (id_ := reader.name(node, self.foes, "foe")))

    def field_foes(self, reader: Reader, node: Node) -> tuple[Foe, ...]:
        """Reads a list of foes who take the field."""
        foes = self.read_foes(reader, node.each())
        self.fielded.update(foe.id for foe in foes)
        return foes

    def read_vehicle(self, reader: Reader, node: Node) -> Vehicle | None:
        return self.vehicles.get(reader.name(node, self.vehicles, "vehicle") or "")


def _read_skills(reader: Reader) -> dict[str, str]:
    skills = {}
    for key, node in by_word(reader, reader.section("skills")):
        name = key.text()
        characteristic = reader.word(node, CHARACTERISTICS, "characteristic") or CHARACTERISTICS[0]
        if rule_word(name) in SKILLS:
            help_ = "to use another characteristic with it, put `characteristic` in the test"
            reader.report("duplicate-key", node.heading, f'"{name}" is already a skill of the rules', help_)
        else:
            skills[rule_word(name)] = characteristic
    return skills
