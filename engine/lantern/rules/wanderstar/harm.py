"""A hit on a Wanderer: the damage roll, and marking trauma one point at a time."""

from collections.abc import Mapping

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.machine.prompts import Decision, Option, Question, Roll
from lantern.rules.wanderstar.agenda import Ledger, Task, Tasks
from lantern.rules.wanderstar.crew import MOST_MOMENTUM, NODES, TRACKS, Member
from lantern.rules.wanderstar.damage import DESTROYED, Impact, impact
from lantern.rules.wanderstar.events import ArmorWorn, DamageRolled, Died, Outscaled, TraumaMarked
from lantern.rules.wanderstar.sheets import LASTING
from lantern.rules.wanderstar.skills import PHYSICAL, titled
from lantern.rules.wanderstar.weapons import Weapon

_RADIATION_ORDER = ("maimed", "broken", "wounded", "shaken")
_COSTS = {
    "maimed": "Lasts: Disadvantage on all tests of the body",
    "broken": "Lasts: Disadvantage on all tests of the mind",
}


def next_nodes(tracks: Mapping[str, tuple[str, str]], marked: tuple[str, ...]) -> dict[str, str]:
    """The leftmost free node of each track that has one."""
    free = {track: [node for node in nodes if node not in marked] for track, nodes in tracks.items()}
    return {track: nodes[0] for track, nodes in free.items() if nodes}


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


class Damage(Task, frozen=True):
    who: str
    weapon: Weapon
    cover: int = 0
    most: int = DESTROYED

    def _impact(self, ledger: Ledger) -> Impact:
        return replace(impact_on(ledger.member(self.who), self.weapon, self.cover), most=self.most)

    def settle(self, ledger: Ledger, /) -> Tasks | None:
        if self.who not in ledger.crew.living or "disruptive" in self.weapon.traits:
            return ()
        blow = self._impact(ledger)
        if blow.rolled:
            return None
        ledger.emit(Outscaled(self.weapon.name, ledger.member(self.who).name, destroyed=True))
        return self._trauma(blow.trauma())

    def ask(self, ledger: Ledger, /) -> Question:
        return damage_roll(self.weapon, ledger.member(self.who).name)

    def rolled(self, ledger: Ledger, faces: Faces, /) -> Tasks:
        member, blow, weapon = ledger.member(self.who), self._impact(ledger), self.weapon
        stuns = "stun" in weapon.traits
        points = blow.turns_stunned(sum(faces)) if stuns else blow.trauma(sum(faces))
        result = f"Stunned for {points} turn{'s' * (points > 1)}" if stuns else f"{points} trauma"
        if not stuns and points < replace(blow, most=DESTROYED).trauma(sum(faces)):
            result += ", the most that this can do"
        defence = defence_named(weapon, blow, member.armor, self.cover)
        told = result if points else "No harm"
        ledger.emit(
            DamageRolled(weapon.name, member.name, faces, defence, told, points > 0, damage_lessons(weapon, blow))
        )
        if "corrosive" in weapon.traits and replace(member, wear=member.wear + 1).armor < member.armor:
            ledger.amend(self.who, wear=member.wear + 1)
            ledger.emit(ArmorWorn(member.name, member.armor - 1))
        if stuns:
            ledger.amend(self.who, stunned=max(member.stunned, points))
            return ()
        return self._trauma(points)

    def _trauma(self, points: int) -> Tasks:
        return (Trauma(self.who, points, "radiation" in self.weapon.traits),) if points else ()


class Trauma(Task, frozen=True):
    who: str
    points: int
    radiation: bool = False

    def settle(self, ledger: Ledger, /) -> Tasks | None:
        member = ledger.member(self.who)
        free = next_nodes(TRACKS, member.trauma)
        if not free or self.points == DESTROYED:
            ledger.amend_crew(living=tuple(who for who in ledger.crew.living if who != self.who), harmed=self.who)
            ledger.emit(Died(member.name))
            return ()
        if self.radiation:
            return self._mark(ledger, next(node for node in _RADIATION_ORDER if node not in member.trauma))
        return self._mark(ledger, *free.values()) if len(free) == 1 else None

    def ask(self, ledger: Ledger, /) -> Question:
        member = ledger.member(self.who)
        free = next_nodes(TRACKS, member.trauma)
        options = tuple(
            Option(
                track, titled(node), f"{titled(track)}. {_COSTS.get(node, 'No penalty; rest or first aid clears it')}"
            )
            for track, node in free.items()
        )
        title = f"{member.name} takes {self.points} trauma.  Mark {'the first point ' * (self.points > 1)}where?"
        return Decision("trauma", options, title, ("trauma",), any(node not in LASTING for node in free.values()))

    def chose(self, ledger: Ledger, option: str, /) -> Tasks:
        return self._mark(ledger, next_nodes(TRACKS, ledger.member(self.who).trauma)[option])

    def advise(self, ledger: Ledger, decision: Decision, /) -> str:
        """A light node if there is one, and otherwise whichever spoils fewer skills."""
        member = ledger.member(self.who)
        for track, node in next_nodes(TRACKS, member.trauma).items():
            if node not in LASTING:
                return track
        physical = [ledger.codex.skills.get(skill) in PHYSICAL for skill, _ in member.sheet.skills]
        fights = ledger.crew.battles and member.sheet.weapons
        return "mental" if fights or sum(physical) * 2 > len(physical) else "physical"

    def _mark(self, ledger: Ledger, node: str) -> Tasks:
        member = ledger.member(self.who)
        trauma = tuple(each for each in NODES if each == node or each in member.trauma)
        momentum = min(member.momentum + 1, MOST_MOMENTUM)
        irradiated = member.irradiated + (node,) * self.radiation
        ledger.amend(self.who, trauma=trauma, irradiated=irradiated, momentum=momentum, patched=False, tended=False)
        ledger.amend_crew(harmed=self.who)
        ledger.emit(TraumaMarked(member.name, node, momentum if momentum > member.momentum else None, trauma == NODES))
        return (replace(self, points=self.points - 1),) if self.points > 1 else ()
