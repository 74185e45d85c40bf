"""Star Heist as the machine sees it."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from lantern.i18n import _
from lantern.machine.gambles import FAILURE, SUCCESS, read_framing
from lantern.machine.procedure import Procedure
from lantern.machine.reader import Reader
from lantern.machine.rules import Rules
from lantern.machine.world import World
from lantern.rules.kit.fights import read_fight_keys
from lantern.rules.kit.foes import FoeList, read_foe_effect
from lantern.rules.kit.newcomers import newcomer_facts, sample_newcomers
from lantern.rules.kit.reading import name_in, names_on, read_roster, read_victims
from lantern.rules.star_heist import effects
from lantern.rules.star_heist.catalogue import CALL_SIGNS, NAMES, ON_A_ROLL, PREGENS, SITUATIONS
from lantern.rules.star_heist.checks import Approach, SkillCheck
from lantern.rules.star_heist.creation import Creation
from lantern.rules.star_heist.crew import BOONS, CONSEQUENCES, Bandit, Crew, after, outlasting
from lantern.rules.star_heist.facts import crew_facts, member_facts
from lantern.rules.star_heist.fights import Fight
from lantern.rules.star_heist.lessons import LESSONS
from lantern.rules.star_heist.sheet_format import (
    check_uses,
    read_foe,
    read_modifiers,
    read_sheet,
    read_skill,
    read_uses,
    read_weapon,
    write_sheet,
)
from lantern.rules.star_heist.sheets import FIGHTING_SKILLS, SKILLS, Gear, Modifier, Sheet
from lantern.rules.star_heist.views import bandit_status, sheet_view
from lantern.story.effects import RuleEffect
from lantern.story.source import Node


def _named(nodes: Iterable[Node], known: Mapping[str, Modifier], what: str, reader: Reader) -> tuple[Modifier, ...]:
    return tuple(known[name] for node in nodes if (name := reader.name(node, known, what)))


class StarHeist(Rules[Crew, Sheet]):
    name = "star_heist"
    title = "Star Heist"
    crew_type = Crew
    member_type = Bandit
    sheet_type = Sheet
    lessons = LESSONS
    status = staticmethod(bandit_status)
    view = staticmethod(sheet_view)
    export = staticmethod(write_sheet)
    scene_changes = frozenset({BOONS, CONSEQUENCES})
    creation = Creation({})

    def __init__(self, reader: Reader) -> None:
        reader.keep_own([*names_on(PREGENS.values()), *(it.call_sign for it in PREGENS.values()), *NAMES, *CALL_SIGNS])
        self.roster = read_roster(reader, PREGENS, lambda who, node: read_sheet(who, node, reader))
        self.foes = FoeList(reader, read_foe)
        self._boons = read_modifiers(reader.section("boons"), reader)
        self._consequences = read_modifiers(reader.section("consequences"), reader)
        self._items = {
            item: Gear(name_in(reader, node, item), read_uses(node["edge"]))
            for item, node in reader.section("items").items()
            if node["edge"]
        }
        sheets = self.roster.values()
        boons = [ON_A_ROLL, *self._boons.values(), *(it for sheet in sheets for it in sheet.boons)]
        consequences = [*self._consequences.values(), *(it for sheet in sheets for it in sheet.consequences)]
        gear_uses = [*(it.uses for it in self._items.values()), *(it.uses for sheet in sheets for it in sheet.gear)]
        self._uses = sorted({*SKILLS, *SITUATIONS}.union(*gear_uses, *(it.uses for it in boons + consequences)))
        self._rolled_for: set[str] = set()
        self.facts = crew_facts(self.foes.by_id) | newcomer_facts(Creation.id_stem, self.roster)
        self.member_facts = member_facts(sheets, self._uses, [it.id for it in boons], [it.id for it in consequences])

    def money(self, amount: int) -> str:
        return _("${amount:,}", amount=amount)

    def read_procedure(self, key: str, node: Node, reader: Reader) -> Procedure:
        if key == "test":
            return self._test(node, reader)
        if key == "fight":
            return self._fight(node, reader)
        if key == "capture":
            return effects.Hazard({}, reader.who(node), None)
        return effects.Hazard({}, read_victims(reader, node), node["damage"].number())

    def _test(self, node: Node, reader: Reader) -> SkillCheck:
        minor, major, boon = (
            reader.interlude(node[key], key) if node[key] else None for key in ("minor", "major", "boon")
        )
        price = node["minor"]["label"]
        return SkillCheck(
            outcomes=reader.outcomes(node, (SUCCESS, FAILURE)),
            framing=read_framing(node, reader),
            approach=self._approach(node, reader, tuple(SKILLS)),
            who=reader.who(node["who"]),
            minor=minor,
            major=major,
            boon=boon,
            price=reader.label(price) if price else None,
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
        check_uses(node["situation"], reader, self._uses)
        situations = read_uses(node["situation"])
        self._rolled_for.update(situations)
        return Approach(skills or among, situations, self._items)

    def read_effect(self, key: str, node: Node, reader: Reader) -> RuleEffect | None:
        match key:
            case "recover":
                return effects.Recover() if node.flag() else None
            case "health":
                return effects.ChangeHealth(node.number())
            case "break_gear":
                check_uses(node, reader, self._uses)
                return effects.BreakGear(frozenset(read_uses(node)))
            case "arm":
                return effects.Arm(read_weapon(node, reader))
            case "gain":
                return effects.Gain(_named(node.each(), self._boons, "Boon", reader))
            case "suffer":
                return effects.Suffer(_named(node.each(), self._consequences, "Consequence", reader))
        return read_foe_effect(self.foes, effects.hit_enemy, key, node, reader)

    def review(self, reader: Reader) -> None:
        self.foes.review(reader)
        offers = [node["edge"] for node in reader.section("items").values()]
        offers += [node["situation"] for key in ("boons", "consequences") for node in reader.section(key).values()]
        rolled_for = sorted({*SKILLS, *self._rolled_for})
        for offer in offers:
            check_uses(offer, reader, rolled_for, "test or fight with the situation")

    def summary(self, crew: Crew, who: str) -> dict[str, Any]:
        bandit = crew.member(who)
        return {
            "health": bandit.health,
            "gear": [gear.name for gear in bandit.working_gear],
            "broken_gear": list(bandit.broken),
            "weapon": bandit.sheet.weapon.name,
            "boons": [boon.id for boon in bandit.sheet.boons],
            "consequences": [modifier.id for modifier in bandit.sheet.consequences],
        }

    def newcomers(self, sheet: Sheet) -> Iterable[Mapping[str, Sheet]]:
        return sample_newcomers(Creation.id_stem, self.roster, sheet)

    def extremes(self, sheet: Sheet) -> tuple[Sheet, ...]:
        boons, consequences = (
            outlasting(tuple(modifiers.values()), "scene", "game") for modifiers in (self._boons, self._consequences)
        )
        return (replace(sheet, boons=boons), replace(sheet, consequences=consequences))

    def leave_scene(self, world: World[Crew]) -> None:
        effects.end_modifiers(world, boons=("scene",), consequences=("scene",))
        for bandit in world.crew.away:
            world.crew = world.crew.amended(bandit.id, sheet=after(bandit.sheet, "scene"))
