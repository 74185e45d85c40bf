"""Everything that one adventure declares to these rules."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cached_property, partial

from msgspec.structs import replace

from lantern.machine.reader import Reader
from lantern.rules.kit.foes import FoeList
from lantern.rules.kit.reading import by_word, name_in, read_roster, words_in
from lantern.rules.wanderstar.catalogue import PREGENS
from lantern.rules.wanderstar.foes import read_foe
from lantern.rules.wanderstar.items import with_distinct_items
from lantern.rules.wanderstar.sheet_format import read_item, read_sheet
from lantern.rules.wanderstar.sheets import Tag
from lantern.rules.wanderstar.skills import CHARACTERISTICS, SKILLS
from lantern.rules.wanderstar.vehicles import PROFILES, Fitting, Vehicle, read_fitting, read_vehicle
from lantern.story.effects import Effect
from lantern.story.source import Node, rule_word
from lantern.story.wording import titled


class Declarations:
    def __init__(self, reader: Reader) -> None:
        self.skills = SKILLS | _read_skills(reader)
        self.open_crew = reader.header("open_crew").flag()
        self.vehicles: Mapping[str, Vehicle] = PROFILES | {
            id_: read_vehicle(reader, id_, node) for id_, node in reader.section("vehicles").items()
        }
        items = reader.section("items").items()
        self.fittings = {
            id_: read_fitting(reader, id_, node, vehicle)
            for id_, node in items
            if (vehicle := self.read_vehicle(reader, node["fits"]))
        }
        self.items = {
            id_: replace(read_item(reader, id_, node), given=True)
            for id_, node in items
            if (node["weapon"] or node["armor"] or node["rad"]) and not node["fits"]
        }
        """The story's items that one Wanderer holds."""
        self.equipment = (*self.items, *self.fittings)
        self.tools = {
            id_: Tag(name_in(reader, node, id_), words_in(node["edge"]))
            for id_, node in items
            if node["edge"].each() and id_ not in self.items
        }
        """The others that give an edge, which they do to anyone."""
        roster = read_roster(reader, PREGENS, partial(read_sheet, reader, self.skills))
        self.roster = with_distinct_items(roster, self.equipment)
        self.foes = FoeList(reader, partial(read_foe, self.vehicles))
        self.situations: list[Node] = []
        """Complete once every block is read, like `fight_effects`."""
        self.fight_effects: list[Effect] = []

    @cached_property
    def openings(self) -> Counter[str]:
        """How many of the story's tests and fights are in each situation."""
        return Counter(rule_word(node.text()) for node in self.situations)

    def fitted_to(self, vehicle: Vehicle, items: Iterable[str]) -> list[Fitting]:
        fittings = self.fittings
        return [fittings[id_] for id_ in items if id_ in fittings and fittings[id_].vehicle == vehicle.id]

    def tools_among(self, items: Iterable[str]) -> tuple[Tag, ...]:
        return tuple([self.tools[item] for item in items if item in self.tools])

    def read_situations(self, node: Node) -> tuple[str, ...]:
        self.situations += node.each()
        return words_in(node)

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
            reader.keep(titled(rule_word(name)), node)
    return skills
