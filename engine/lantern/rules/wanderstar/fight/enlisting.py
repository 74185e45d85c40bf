"""Who of the crew is on the field, as a fight begins and as Wanderers join and leave during it."""

from msgspec.structs import replace

from lantern.i18n import N_
from lantern.machine.world import World
from lantern.rules.kit.wording import report
from lantern.rules.wanderstar.crew import Crew
from lantern.rules.wanderstar.fight.battle import Battle, Fighter


def enlist(world: World[Crew]) -> None:
    """Brings every fight in hand into line with the crew."""
    if not (crew := world.crew).battles:
        return
    world.crew = replace(crew, battles=tuple(with_crew(battle, crew) for battle in crew.battles))
    # A fight is never lost just because someone has left, so its outline need not allow for that.
    readiest = min(map(crew.member, world.living), key=lambda member: member.stunned)
    if readiest.stunned and crew.away:
        world.crew = world.crew.amended(readiest.id, stunned=0)
        world.emit(report(N_("{name} is no longer stunned."), "good", name=readiest.name))


def with_crew(battle: Battle, crew: Crew) -> Battle:
    """A newcomer is aboard the vehicle, or else at the rear. Whoever leaves keeps their place, in case they return."""
    living, known = crew.living, {each.id: each for each in battle.fighters}
    ride = battle.ride if battle.ride and not crew.hull(battle.ride.id).wrecked else None
    rear = min((each.position for each in battle.fighters if each.id in living), default=0)
    for who in living:
        held = "".join(weapon.id for weapon in crew.member(who).weapons[:1])
        fighter = known.get(who) or Fighter(id=who, position=rear, held=held, aboard=bool(ride))
        known[who] = replace(fighter, position=ride.position) if ride and fighter.aboard else fighter
    foes = tuple(foe if foe.flanking in crew.ids else replace(foe, flanking="") for foe in battle.foes)
    return replace(battle, fighters=tuple(known.values()), foes=foes)
