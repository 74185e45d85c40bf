"""A retreat needs no roll, unless somebody is in danger and another will not leave them."""

from msgspec import Struct
from msgspec.structs import replace

from lantern.i18n import N_, _
from lantern.machine.prompts import Option
from lantern.rules.kit.agenda import Tasks
from lantern.rules.kit.fates import say
from lantern.rules.kit.fight_story import RETREAT
from lantern.rules.wanderstar.fight.battle import Enemy, Fighter
from lantern.rules.wanderstar.fight.battlefield import LEAVING_SOMEONE, Battlefield
from lantern.rules.wanderstar.fight.defence import Evade
from lantern.rules.wanderstar.names import foes_weapon
from lantern.rules.wanderstar.weapons import ENGAGED, Weapon


class Rescue(Struct, frozen=True):
    """`who` goes back for the `straggler`, which gives `foe` one last attack."""

    who: str
    straggler: Fighter
    foe: Enemy
    weapon: Weapon

    def begin(self, field: Battlefield) -> Tasks:
        name, foe, weapon = field.name(self.who), self.foe, self.weapon
        field.change(retreating=True, noisy=field.battle.noisy or weapon.noisy)
        field.amend_fighter(self.who, position=self.straggler.position, covered=False, hidden=False, prone=False)
        text = N_("{name} will not leave {other} behind, and goes back.")
        field.tell(text, "bad", name=name, other=field.name(self.straggler.id))
        say(field.world, foe.kind, "attack")
        field.tell_of_attack("attacks", foe.name, name, foes_weapon(weapon))
        return (Evade(self.who, weapon, foe.id),)


def rescue_in(field: Battlefield) -> Rescue | None:
    """What a retreat would cost now, if anything."""
    loyal = [
        fighter.id
        for fighter in field.able
        if any(LEAVING_SOMEONE in bane.applies for bane in field.member(fighter.id).sheet.banes)
        and not field.inside(fighter)
    ]
    for straggler in field.living if loyal else ():
        who = next((who for who in loyal if who != straggler.id), None)
        if who is None or field.inside(straggler) or not (threats := _threats_to(field, straggler)):
            continue
        foe, weapon = threats[0]
        member = field.member(straggler.id)
        if member.stunned or straggler.entangled or "maimed" in member.trauma or foe.range_to(straggler) == ENGAGED:
            return Rescue(who, straggler, foe, weapon)
    return None


def _threats_to(field: Battlefield, fighter: Fighter) -> list[tuple[Enemy, Weapon]]:
    """The foes who could attack them now, nearest first."""
    return [
        (foe, weapon)
        for foe in sorted(field.battle.standing, key=fighter.range_to)
        if (weapon := field.kind(foe).weapon) and "disruptive" not in weapon.traits
        if foe.range_to(fighter) <= weapon.range and foe.ready_in <= field.battle.round
        if not (foe.stalled or foe.delayed)
    ]


def ways_out(field: Battlefield) -> list[Option]:
    options = field.encounter.story.ways_out(field.world)
    if options and options[0].id == RETREAT and (rescue := rescue_in(field)):
        name, other = field.name(rescue.who), field.name(rescue.straggler.id)
        risk = _("{name} goes back for {other}, and {foe} attacks", name=name, other=other, foe=rescue.foe.name)
        options[0] = replace(options[0], risk=risk)
    return options
