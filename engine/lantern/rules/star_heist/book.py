"""What one adventure declares under these rules, and the reading of the steps and effects that refer to it."""

from collections.abc import Collection, Iterable, Mapping
from typing import TypeVar

from lantern.machine.procedure import Procedure, RuleEffect
from lantern.machine.reader import Reader
from lantern.rules.fight_story import read_fight_story
from lantern.rules.star_heist import effects
from lantern.rules.star_heist.attempts import FAILURE, SUCCESS, Approach, Test
from lantern.rules.star_heist.fights import FLED, LOST, RETREAT, SURRENDER, WON, Fight
from lantern.rules.star_heist.foes import Foe, read_foe
from lantern.rules.star_heist.hazards import Capture, Hazard
from lantern.rules.star_heist.outfitter import SITUATIONS
from lantern.rules.star_heist.sheet_format import plain_word, read_skill, read_twist, read_uses, read_weapon
from lantern.rules.star_heist.sheets import FIGHTING_SKILLS, SKILLS, Sheet
from lantern.story.blocks import Who
from lantern.story.expressions import Actor
from lantern.story.source import Node

Declared = TypeVar("Declared")


def _named(nodes: Iterable[Node], known: Mapping[str, Declared], what: str, reader: Reader) -> tuple[Declared, ...]:
    return tuple(known[name] for node in nodes if (name := reader.name(node, known, what)))


class Book:
    def __init__(self, reader: Reader, sheets: Collection[Sheet]) -> None:
        self.foes = {foe: read_foe(foe, node, reader) for foe, node in reader.section("foes").items()}
        self.boons = {boon: read_twist(boon, node, reader) for boon, node in reader.section("boons").items()}
        self.consequences = {it: read_twist(it, node, reader) for it, node in reader.section("consequences").items()}
        self.items = {item: read_uses(node["edge"]) for item, node in reader.section("items").items() if node["edge"]}
        twists = [*self.boons.values(), *self.consequences.values()]
        twists += [twist for sheet in sheets for twist in sheet.boons + sheet.consequences]
        uses = [*self.items.values(), *(it.uses for it in twists), *(it.uses for sheet in sheets for it in sheet.gear)]
        self.uses = {*SKILLS, *SITUATIONS}.union(*uses)
        self._fought: set[str] = set()
        self._rolled_for: set[str] = set()

    def procedure(self, key: str, node: Node, reader: Reader) -> Procedure:
        if key == "test":
            return self._test(node, reader)
        if key == "fight":
            return self._fight(node, reader)
        if key == "capture":
            return Capture({}, reader.who(node))
        return Hazard({}, reader.who(node["who"]) if node["who"] else Who((Actor(),), node.at), node["damage"].number())

    def _test(self, node: Node, reader: Reader) -> Test:
        minor, major, boon = (
            reader.interlude(node[key], key) if node[key] else None for key in ("minor", "major", "boon")
        )
        price, forfeit = (
            reader.label(node[key]["label"]) if node[key]["label"] else None for key in ("minor", FAILURE)
        )
        return Test(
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
            outcomes=reader.outcomes(node, (WON, LOST, FLED)),
            foes=self._joining(node["foes"], reader),
            approach=self._approach(node, reader, FIGHTING_SKILLS),
            ambush=node["ambush"].flag(),
            story=read_fight_story(node, reader, reserved=(RETREAT, SURRENDER)),
            stakes={key: reader.label(node[key]["label"]) for key in (LOST, FLED) if node[key]["label"]},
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

    def _joining(self, node: Node, reader: Reader) -> tuple[Foe, ...]:
        foes = _named(node.each(), self.foes, "foe", reader)
        self._fought.update(foe.id for foe in foes)
        return foes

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
            case "foes_arrive":
                return effects.FoesArrive(self._joining(node, reader))
            case "foes_hit":
                foes = _named((foe for foe, _ in node.pairs()), self.foes, "foe", reader)
                return effects.FoesHit(foes, {foe.id: node[foe.id].number() for foe in foes})
        how = {"foes_flee": "fled", "foes_yield": "captured"}[key]
        return effects.FoesLeave(_named(node.each(), self.foes, "foe", reader), how)

    def review(self, reader: Reader) -> None:
        for foe, node in reader.section("foes").items():
            if foe not in self._fought:
                reader.report("unused-foe", node.heading, f'"{foe}" is in no fight', "list it under a fight's `foes`")
        offers = [node["edge"] for node in reader.section("items").values()]
        offers += [node["situation"] for key in ("boons", "consequences") for node in reader.section(key).values()]
        for entry in (entry for offer in offers for entry in offer.each() if entry.text()):
            reader.word(
                plain_word(entry), {*SKILLS, *self._rolled_for}, "test or fight with the situation", "unused-situation"
            )
