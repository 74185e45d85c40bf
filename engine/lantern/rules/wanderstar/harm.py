"""A hit on a Wanderer: the damage roll, and marking trauma one point at a time."""

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.machine.prompts import Decision, Option, Question, Roll
from lantern.rules.kit.agenda import Task, Tasks
from lantern.rules.wanderstar.crew import MOST_MOMENTUM, Member
from lantern.rules.wanderstar.damage import DESTROYED, Impact, impact
from lantern.rules.wanderstar.events import ArmorWorn, DamageRolled, Died, Outscaled, TraumaMarked
from lantern.rules.wanderstar.skills import PHYSICAL
from lantern.rules.wanderstar.tasks import Context
from lantern.rules.wanderstar.tracks import LASTING, NODES, TRACKS, next_nodes
from lantern.rules.wanderstar.weapons import Weapon
from lantern.story.wording import counted, titled

_RADIATION_ORDER = ("maimed", "broken", "wounded", "shaken")
_COSTS = {
    "maimed": "Lasts: Disadvantage on all tests of the body",
    "broken": "Lasts: Disadvantage on all tests of the mind",
}


def damage_roll(weapon: Weapon, target: str) -> Roll:
    return Roll(weapon.damage, "damage", f"Damage to {target}", weapon.name)


def defence_named(weapon: Weapon, blow: Impact, armor: int, cover: int = 0) -> str:
    """Such as `armour 6 +2 cover`."""
    if "radiation" in weapon.traits:
        return f"Rad {blow.defence}"
    return f"armour {armor}" + f" −{min(weapon.ap, armor)} AP" * bool(weapon.ap) + f" +{cover} cover" * bool(cover)


def damage_lessons(weapon: Weapon, blow: Impact) -> tuple[str, ...]:
    rule = next((trait for trait in ("stun", "radiation") if trait in weapon.traits), "damage")
    return (rule,) + ("ap",) * bool(weapon.ap) + ("scale",) * bool(blow.gap)


def impact_on(member: Member, weapon: Weapon, cover: int) -> Impact:
    return impact(weapon, member.armor, cover=cover, rad=member.sheet.rad)


class Damage(Task, frozen=True, tag="Damage"):
    who: str
    weapon: Weapon
    cover: int = 0
    most: int = DESTROYED

    def _impact(self, context: Context) -> Impact:
        return replace(impact_on(context.member(self.who), self.weapon, self.cover), most=self.most)

    def settle(self, context: Context, /) -> Tasks | None:
        if self.who not in context.world.living or "disruptive" in self.weapon.traits:
            return ()
        blow = self._impact(context)
        if blow.rolled:
            return None
        context.emit(Outscaled(self.weapon.name, context.member(self.who).name, destroyed=True))
        return self._trauma(blow.trauma())

    def ask(self, context: Context, /) -> Question:
        return damage_roll(self.weapon, context.member(self.who).name)

    def rolled(self, context: Context, faces: Faces, /) -> Tasks:
        member, blow, weapon = context.member(self.who), self._impact(context), self.weapon
        stuns = "stun" in weapon.traits
        points = blow.turns_stunned(sum(faces)) if stuns else blow.trauma(sum(faces))
        result = f"Stunned for {counted(points, 'turn')}" if stuns else f"{points} trauma"
        if not stuns and points < replace(blow, most=DESTROYED).trauma(sum(faces)):
            result += ", the most that this can do"
        defence = defence_named(weapon, blow, member.armor, self.cover)
        told = result if points else "No harm"
        context.emit(
            DamageRolled(weapon.name, member.name, faces, defence, told, points > 0, damage_lessons(weapon, blow))
        )
        if "corrosive" in weapon.traits and replace(member, wear=member.wear + 1).armor < member.armor:
            context.amend(self.who, wear=member.wear + 1)
            context.emit(ArmorWorn(member.name, member.armor - 1))
        if stuns:
            context.amend(self.who, stunned=max(member.stunned, points))
            return ()
        return self._trauma(points)

    def _trauma(self, points: int) -> Tasks:
        return (Trauma(self.who, points, "radiation" in self.weapon.traits),) if points else ()


class Trauma(Task, frozen=True, tag="Trauma"):
    who: str
    points: int
    radiation: bool = False

    def settle(self, context: Context, /) -> Tasks | None:
        member = context.member(self.who)
        free = next_nodes(TRACKS, member.trauma)
        if not free or self.points == DESTROYED:
            context.world.crew = replace(context.crew.losing(self.who), harmed=self.who)
            context.emit(Died(member.name))
            return ()
        if self.radiation:
            return self._mark(context, next(node for node in _RADIATION_ORDER if node not in member.trauma))
        return self._mark(context, *free.values()) if len(free) == 1 else None

    def ask(self, context: Context, /) -> Question:
        member = context.member(self.who)
        free = next_nodes(TRACKS, member.trauma)
        options = tuple(
            Option(
                track, titled(node), f"{titled(track)}. {_COSTS.get(node, 'No penalty; rest or first aid clears it')}"
            )
            for track, node in free.items()
        )
        title = f"{member.name} takes {self.points} trauma."
        detail = f"Mark {'the first point ' * (self.points > 1)}where?"
        return Decision(
            "trauma", options, title, ("trauma",), any(node not in LASTING for node in free.values()), detail
        )

    def chose(self, context: Context, option: str, /) -> Tasks:
        return self._mark(context, next_nodes(TRACKS, context.member(self.who).trauma)[option])

    def advise(self, context: Context, decision: Decision, /) -> str:
        """A light node if there is one, and otherwise whichever spoils fewer skills."""
        member = context.member(self.who)
        for track, node in next_nodes(TRACKS, member.trauma).items():
            if node not in LASTING:
                return track
        physical = [context.declared.skills.get(skill) in PHYSICAL for skill, _ in member.sheet.skills]
        fights = context.crew.battles and member.sheet.weapons
        return "mental" if fights or sum(physical) * 2 > len(physical) else "physical"

    def _mark(self, context: Context, node: str) -> Tasks:
        member = context.member(self.who)
        trauma = tuple(each for each in NODES if each == node or each in member.trauma)
        momentum = min(member.momentum + 1, MOST_MOMENTUM)
        irradiated = member.irradiated + (node,) * self.radiation
        context.amend(self.who, trauma=trauma, irradiated=irradiated, momentum=momentum, patched=False, tended=False)
        context.amend_crew(harmed=self.who)
        context.emit(TraumaMarked(member.name, node, momentum if momentum > member.momentum else None, trauma == NODES))
        return (replace(self, points=self.points - 1),) if self.points > 1 else ()
