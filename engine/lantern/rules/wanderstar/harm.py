"""A hit on a Wanderer or on their vehicle: the damage roll, and marking a track one point at a time."""

from collections.abc import Mapping
from typing import Any, ClassVar

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.i18n import N_, _, ngettext, translated
from lantern.machine.events import Message, Tone
from lantern.machine.prompts import Decision, Option, Question, Roll
from lantern.rules.kit.agenda import Task, Tasks
from lantern.rules.kit.wording import event
from lantern.rules.wanderstar.crew import MOST_MOMENTUM, NODES, TRACKS, VEHICLE_TRACKS, Hull, Member
from lantern.rules.wanderstar.damage import DESTROYED, Harm, Hit, Impact, corroded, damage_rolled, impact, outscaled
from lantern.rules.wanderstar.items import pass_on
from lantern.rules.wanderstar.names import name_of, node_name
from lantern.rules.wanderstar.skills import PHYSICAL
from lantern.rules.wanderstar.tasks import Context
from lantern.rules.wanderstar.vehicles import Vehicle
from lantern.rules.wanderstar.weapons import CRASH, Weapon

_RADIATION_ORDER = ("maimed", "broken", "wounded", "shaken")
_COSTS = {
    "wounded": N_("Physical. No penalty; rest or first aid clears it"),
    "maimed": N_("Physical. Lasts: Disadvantage on all tests of the body"),
    "shaken": N_("Mental. No penalty; rest or first aid clears it"),
    "broken": N_("Mental. Lasts: Disadvantage on all tests of the mind"),
    "dented": N_("Hull. No penalty"),
    "crippled": N_("Hull. Disadvantage for the driver"),
    "faulty": N_("Systems. No penalty"),
    "failing": N_("Systems. Disadvantage for the gunner"),
}


def impact_on(member: Member, weapon: Weapon, cover: int) -> Impact:
    return impact(weapon, member.armor, cover=cover, rad=member.rad)


def hull_armor(context: Context, vehicle: Vehicle) -> int:
    best = max([vehicle.armor, *(it.armor for it in context.declared.fitted_to(vehicle, context.world.items))])
    return max(best - context.crew.hull(vehicle.id).wear, 0)


class DamageRoll(Task, frozen=True):
    """Rolls a hit's damage, unless the gap in Scale settles it."""

    about: ClassVar[str] = "damage"
    tone: ClassVar[Tone] = "bad"

    def hit(self, context: Any, /) -> Hit:
        raise NotImplementedError

    def land(self, context: Any, hit: Hit, points: int, /) -> Tasks:
        raise NotImplementedError

    def harm(self, points: int, /) -> str:
        """The sentence for damage that gets through."""
        raise NotImplementedError

    def harmless(self, context: Any, /) -> bool:
        return False

    def result(self, hit: Hit, damage: int) -> tuple[Harm, int]:
        return self.harm, hit.impact.trauma(damage)

    def settle(self, context: Context, /) -> Tasks | None:
        if self.harmless(context):
            return ()
        if (hit := self.hit(context)).impact.rolled:
            return None
        context.emit(outscaled(hit))
        return self.land(context, hit, hit.impact.trauma())

    def ask(self, context: Context, /) -> Question:
        hit = self.hit(context)
        label = _("Damage to {target}", target=name_of(hit.target))
        return Roll(hit.weapon.damage, self.about, label, name_of(hit.weapon))

    def rolled(self, context: Context, faces: Faces, /) -> Tasks:
        hit = self.hit(context)
        harm, points = self.result(hit, sum(faces))
        context.emit(damage_rolled(hit, faces, points, harm, self.tone))
        return self.land(context, hit, points)


def _stunned(turns: int) -> str:
    return ngettext("Stunned for {n} turn.", "Stunned for {n} turns.", turns)


def _capped(points: int) -> str:
    return ngettext("{n} trauma, the most that this can do.", "{n} trauma, the most that this can do.", points)


class Damage(DamageRoll, frozen=True, tag="Damage"):
    who: str
    weapon: Weapon
    cover: int = 0
    most: int = DESTROYED

    def harm(self, points: int, /) -> str:
        return ngettext("{n} trauma.", "{n} trauma.", points)

    def hit(self, context: Context, /) -> Hit:
        member = context.member(self.who)
        blow = replace(impact_on(member, self.weapon, self.cover), most=self.most)
        return Hit(self.weapon, member.name, blow, member.armor, self.cover)

    def harmless(self, context: Context, /) -> bool:
        return self.who not in context.world.living or "disruptive" in self.weapon.traits

    def result(self, hit: Hit, damage: int) -> tuple[Harm, int]:
        if "stun" in self.weapon.traits:
            return _stunned, hit.impact.turns_stunned(damage)
        points = hit.impact.trauma(damage)
        capped = points < replace(hit.impact, most=DESTROYED).trauma(damage)
        return _capped if capped else self.harm, points

    def land(self, context: Context, hit: Hit, points: int, /) -> Tasks:
        member, traits = context.member(self.who), self.weapon.traits
        if "corrosive" in traits and hit.impact.rolled and (worn := member.corroded()).armor < hit.armor:
            context.amend(self.who, wear=worn.wear, items=worn.items)
            context.emit(corroded(hit))
        if "stun" in traits:
            context.amend(self.who, stunned=max(member.stunned, points))
            return ()
        return (Trauma(self.who, points=points, radiation="radiation" in traits),) if points else ()


class HullDamage(DamageRoll, frozen=True, tag="HullDamage"):
    vehicle: Vehicle
    weapon: Weapon
    occupants: tuple[str, ...]
    most: int = DESTROYED

    def harm(self, points: int, /) -> str:
        return ngettext("{n} damage.", "{n} damage.", points)

    def hit(self, context: Context, /) -> Hit:
        armor = hull_armor(context, self.vehicle)
        blow = replace(impact(self.weapon, armor, scale=self.vehicle.scale), most=self.most)
        return Hit(self.weapon, self.vehicle, blow, armor)

    def harmless(self, context: Context, /) -> bool:
        return context.crew.hull(self.vehicle.id).wrecked or not self.weapon.wounds

    def land(self, context: Context, hit: Hit, points: int, /) -> Tasks:
        if "corrosive" in self.weapon.traits and hit.armor:
            _amend_hull(context, self.vehicle, wear=context.crew.hull(self.vehicle.id).wear + 1)
            context.emit(corroded(hit))
        return (HullTrauma(self.vehicle, self.occupants, points=points),) if points else ()


def _amend_hull(context: Context, vehicle: Vehicle, **changes: Any) -> None:
    context.world.crew = context.crew.with_hull(replace(context.crew.hull(vehicle.id), **changes))


class Marking(Task, frozen=True, kw_only=True):
    """Marks `points` on two tracks, asking which whenever both have room."""

    points: int

    about: ClassVar[str]
    tracks: ClassVar[Mapping[str, tuple[str, str]]]

    def free(self, context: Context) -> dict[str, str]:
        """The nodes to choose from, by track."""
        raise NotImplementedError

    def _leftmost(self, marked: tuple[str, ...]) -> dict[str, str]:
        """The leftmost free node of each track that has one."""
        free = {track: [node for node in nodes if node not in marked] for track, nodes in self.tracks.items()}
        return {track: nodes[0] for track, nodes in free.items() if nodes}

    def title(self, context: Context) -> str:
        raise NotImplementedError

    def mark(self, context: Context, node: str) -> None:
        raise NotImplementedError

    def destroy(self, context: Context) -> Tasks:
        raise NotImplementedError

    def lesser_evil(self, context: Context) -> str:
        """The track to mark when both nodes would last."""
        raise NotImplementedError

    def cost(self, node: str) -> str:
        return _COSTS[node]

    def warning(self, context: Context) -> str:
        """How things will stand once all the points are marked."""
        return ""

    def _light_track(self, context: Context) -> str | None:
        return next((track for track, node in self.free(context).items() if node == self.tracks[track][0]), None)

    def settle(self, context: Context, /) -> Tasks | None:
        free = self.free(context)
        if not free or self.points == DESTROYED:
            return self.destroy(context)
        return self.chose(context, *free) if len(free) == 1 else None

    def ask(self, context: Context, /) -> Question:
        free = self.free(context).items()
        options = tuple(Option(track, node_name(node), translated(self.cost(node))) for track, node in free)
        where = _("Mark the first point where?") if self.points > 1 else _("Mark where?")
        detail = " ".join(filter(None, (self.warning(context), where)))
        light, title = self._light_track(context) or "", self.title(context)
        return Decision(self.about, options, title, (self.about,), bool(light), detail, obvious=light)

    def chose(self, context: Context, option: str, /) -> Tasks:
        self.mark(context, self.free(context)[option])
        return (replace(self, points=self.points - 1),) if self.points > 1 else ()

    def advise(self, context: Context, decision: Decision, /) -> str:
        return self._light_track(context) or self.lesser_evil(context)


@event
def _trauma_marked(name: str, node: str, momentum: int, full: bool) -> Message:
    """`momentum` is 0 when it was already at its cap."""
    text = N_("{name} is {condition}, and gains 1 Momentum ({n} now).") if momentum else N_("{name} is {condition}.")
    text = translated(text, name=name, condition=node_name(node), n=momentum)
    return Message("  ".join([text, *[_("One more trauma will kill.")] * full]), "bad", ("trauma",))


class Trauma(Marking, frozen=True, tag="Trauma"):
    who: str
    radiation: bool = False

    about = "trauma"
    tracks = TRACKS

    def free(self, context: Context) -> dict[str, str]:
        marked = context.member(self.who).trauma
        if not self.radiation:
            return self._leftmost(marked)
        first = next((node for node in _RADIATION_ORDER if node not in marked), None)
        return {track: first for track, nodes in TRACKS.items() if first in nodes}

    def title(self, context: Context) -> str:
        return ngettext(
            "{name} takes {n} trauma.", "{name} takes {n} trauma.", self.points, name=context.name(self.who)
        )

    def mark(self, context: Context, node: str) -> None:
        member = context.member(self.who)
        trauma = tuple(each for each in NODES if each == node or each in member.trauma)
        momentum = min(member.momentum + 1, MOST_MOMENTUM)
        irradiated = member.irradiated + (node,) * self.radiation
        context.amend(self.who, trauma=trauma, irradiated=irradiated, momentum=momentum, patched=False, tended=False)
        context.amend_crew(harmed=self.who)
        context.emit(_trauma_marked(member.name, node, momentum * (momentum > member.momentum), trauma == NODES))

    def destroy(self, context: Context) -> Tasks:
        context.world.crew = replace(context.crew.losing(self.who), harmed=self.who)
        context.tell(N_("{name} dies."), "bad", name=context.name(self.who))
        pass_on(context.world, context.member(self.who))
        return ()

    def lesser_evil(self, context: Context) -> str:
        """Whichever spoils fewer skills."""
        sheet = context.member(self.who).sheet
        physical = [context.declared.skills.get(skill) in PHYSICAL for skill, _rank in sheet.skills]
        fights = context.crew.battles and context.member(self.who).weapons
        return "mental" if fights or sum(physical) * 2 > len(physical) else "physical"


def points_to_wreck(hull: Hull) -> int:
    return len(NODES) + 1 - len(hull.damage)


def _nearness_to_wreck(points: int) -> str:
    return ngettext("{n} more point will wreck it.", "{n} more points will wreck it.", points)


@event
def _hull_marked(vehicle: Vehicle, node: str, points_left: int) -> Message:
    """`points_left` is 0 when it is not to be told."""
    text = _("{vehicle} is {condition}.", vehicle=name_of(vehicle), condition=node_name(node))
    return Message(
        "  ".join([text, *[_nearness_to_wreck(points_left)] * bool(points_left)]), "bad", ("vehicle_damage",)
    )


class HullTrauma(Marking, frozen=True, tag="HullTrauma"):
    vehicle: Vehicle
    occupants: tuple[str, ...]

    about = "vehicle_damage"
    tracks = VEHICLE_TRACKS

    def free(self, context: Context) -> dict[str, str]:
        return self._leftmost(context.crew.hull(self.vehicle.id).damage)

    def title(self, context: Context) -> str:
        return ngettext(
            "{vehicle} takes {n} damage.", "{vehicle} takes {n} damage.", self.points, vehicle=name_of(self.vehicle)
        )

    def mark(self, context: Context, node: str) -> None:
        _amend_hull(context, self.vehicle, damage=(*context.crew.hull(self.vehicle.id).damage, node))
        left = points_to_wreck(context.crew.hull(self.vehicle.id))
        context.emit(_hull_marked(self.vehicle, node, left if self.points == 1 else 0))

    def destroy(self, context: Context) -> Tasks:
        _amend_hull(context, self.vehicle, wrecked=True)
        context.emit(_hull_marked(self.vehicle, "wrecked", 0))
        return tuple(Damage(who, replace(CRASH, damage=self.vehicle.crash)) for who in self.occupants)

    def lesser_evil(self, context: Context) -> str:
        """The gun suffers, since the driver keeps everyone alive."""
        return "systems"

    def cost(self, node: str) -> str:
        return N_("Hull. Disadvantage for the pilot") if node == "crippled" and self.vehicle.flies else _COSTS[node]

    def warning(self, context: Context) -> str:
        left = points_to_wreck(context.crew.hull(self.vehicle.id)) - self.points
        return _nearness_to_wreck(left) if left > 0 else ""
