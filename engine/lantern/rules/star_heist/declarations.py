"""What one adventure declares under these rules, and the reading of the steps and effects that refer to it."""

from collections.abc import Collection, Iterable, Mapping

from lantern.machine.procedure import Procedure
from lantern.machine.reader import Reader
from lantern.rules.kit.fights import read_fight_keys
from lantern.rules.kit.foe_effects import read_foe_effect
from lantern.rules.kit.foe_list import FoeList
from lantern.rules.kit.outcomes import FAILURE, SUCCESS
from lantern.rules.kit.reading import read_victims
from lantern.rules.star_heist import effects
from lantern.rules.star_heist.catalogue import SITUATIONS
from lantern.rules.star_heist.changes import hit_enemy
from lantern.rules.star_heist.checks import Approach, SkillCheck
from lantern.rules.star_heist.fights import Fight
from lantern.rules.star_heist.foes import read_foe
from lantern.rules.star_heist.hazards import Hazard
from lantern.rules.star_heist.sheet_format import plain_word, read_modifier, read_skill, read_uses, read_weapon
from lantern.rules.star_heist.sheets import FIGHTING_SKILLS, SKILLS, Modifier, Sheet
from lantern.story.effects import RuleEffect
from lantern.story.source import Node


def _named(nodes: Iterable[Node], known: Mapping[str, Modifier], what: str, reader: Reader) -> tuple[Modifier, ...]:
    return tuple(known[name] for node in nodes if (name := reader.name(node, known, what)))


class Declarations:
    def __init__(self, reader: Reader, sheets: Collection[Sheet]) -> None:
        self.foes = FoeList(reader, read_foe)
        self.boons = {boon: read_modifier(boon, node, reader) for boon, node in reader.section("boons").items()}
        self.consequences = {it: read_modifier(it, node, reader) for it, node in reader.section("consequences").items()}
        self.items = {item: read_uses(node["edge"]) for item, node in reader.section("items").items() if node["edge"]}
        modifiers = [*self.boons.values(), *self.consequences.values()]
        modifiers += [modifier for sheet in sheets for modifier in sheet.boons + sheet.consequences]
        uses = [
            *self.items.values(),
            *(it.uses for it in modifiers),
            *(it.uses for sheet in sheets for it in sheet.gear),
        ]
        self.uses = {*SKILLS, *SITUATIONS}.union(*uses)
        self._rolled_for: set[str] = set()

    def procedure(self, key: str, node: Node, reader: Reader) -> Procedure:
        if key == "test":
            return self._test(node, reader)
        if key == "fight":
            return self._fight(node, reader)
        if key == "capture":
            return Hazard({}, reader.who(node), None)
        return Hazard({}, read_victims(reader, node), node["damage"].number())

    def _test(self, node: Node, reader: Reader) -> SkillCheck:
        minor, major, boon = (
            reader.interlude(node[key], key) if node[key] else None for key in ("minor", "major", "boon")
        )
        price, forfeit = (
            reader.label(node[key]["label"]) if node[key]["label"] else None for key in ("minor", FAILURE)
        )
        return SkillCheck(
            outcomes=reader.outcomes(node, (SUCCESS, FAILURE)),
            approach=self._approach(node, reader, tuple(SKILLS)),
            who=reader.who(node["who"]),
            minor=minor,
            major=major,
            boon=boon,
            price=price,
            forfeit=forfeit,
        )

    def _fight(self, node: Node, reader: Reader) -> Fight:
        return Fight(
            **read_fight_keys(node, reader),
            foes=self.foes.joining(node["foes"], reader),
            approach=self._approach(node, reader, FIGHTING_SKILLS),
            ambush=node["ambush"].flag(),
        )

    def _approach(self, node: Node, reader: Reader, among: tuple[str, ...]) -> Approach:
        skills = tuple(skill for entry in node["skill"].each() if (skill := read_skill(entry, reader, among)))
        self._check_uses(node["situation"], reader)
        situations = read_uses(node["situation"])
        self._rolled_for.update(situations)
        return Approach(skills or among, situations, self.items)

    def _check_uses(self, node: Node, reader: Reader) -> None:
        for entry in node.each():
            if entry.text():
                reader.word(plain_word(entry), self.uses, "gear, Boon or Consequence for", "unused-situation")

    def effect(self, key: str, node: Node, reader: Reader) -> RuleEffect | None:
        match key:
            case "recover":
                return effects.Recover() if node.flag() else None
            case "health":
                return effects.ChangeHealth(node.number())
            case "break_gear":
                self._check_uses(node, reader)
                return effects.BreakGear(frozenset(read_uses(node)))
            case "arm":
                return effects.Arm(read_weapon(node, reader))
            case "gain":
                return effects.Gain(_named(node.each(), self.boons, "Boon", reader))
            case "suffer":
                return effects.Suffer(_named(node.each(), self.consequences, "Consequence", reader))
        return read_foe_effect(self.foes, hit_enemy, key, node, reader)

    def review(self, reader: Reader) -> None:
        self.foes.review(reader)
        offers = [node["edge"] for node in reader.section("items").values()]
        offers += [node["situation"] for key in ("boons", "consequences") for node in reader.section(key).values()]
        for entry in (entry for offer in offers for entry in offer.each() if entry.text()):
            reader.word(
                plain_word(entry), {*SKILLS, *self._rolled_for}, "test or fight with the situation", "unused-situation"
            )
