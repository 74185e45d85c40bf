"""Items in a save that was made before an edit of the adventure, or before items had holders."""

from collections.abc import Callable

from msgspec.structs import replace

from lantern.machine.state import AnyFrame, InProcedure
from lantern.machine.world import World
from lantern.rules.kit.agenda import Agenda
from lantern.rules.wanderstar.crew import Crew
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.fight.attacks import Attack
from lantern.rules.wanderstar.fight.battle import Battle
from lantern.rules.wanderstar.items import claim_id, put, taker_of, unheld
from lantern.rules.wanderstar.sheets import weapon_id

Rename = Callable[[str], str]


def refit_items(world: World[Crew], declarations: Declarations, renamed: Rename) -> None:
    """The story's items become what it says that they are. One that was brought gives up its id to a new one."""
    declared = declarations.items
    everyone, taken = world.crew.members + world.crew.away, set(declarations.equipment)
    held = [(member, item) for member in everyone for item in member.items]
    brought = {item.id: claim_id(item.id, taken) for _, item in held if not item.given}
    _rename_weapons(world, lambda old: brought.get(old) or renamed(old))
    for member in everyone:
        world.crew = world.crew.amended(member.id, items=())
    for holder, item in held:
        if not item.given:
            put(world, item.renamed(brought[item.id]), holder.id)
        elif (successor := declared.get(renamed(item.id))) in unheld(world, declared):
            assert successor is not None
            put(world, replace(successor, wear=item.wear), holder.id)
    # A game that is over has left its crew already, and must not come to differ from it.
    for item in unheld(world, declared) if world.stack else ():
        put(world, item, _wielder(world, weapon_id(item.id)) or taker_of(world, item))


def _rename_weapons(world: World[Crew], renamed: Rename) -> None:
    prefix, crew = weapon_id(""), world.crew

    def key(old: str) -> str:
        return weapon_id(renamed(old.removeprefix(prefix))) if old.startswith(prefix) else old

    battles = tuple(_renamed_in(battle, key) for battle in crew.battles)
    world.crew = replace(crew, used=tuple(map(key, crew.used)), ruined=tuple(map(key, crew.ruined)), battles=battles)
    for index, frame in enumerate(world.stack):
        if attack := _attack_in(frame):
            weapon = replace(attack.weapon, id=key(attack.weapon.id), fitting=key(attack.weapon.fitting))
            attack = replace(attack, weapon=weapon)
            world.stack[index] = InProcedure(frame.place, Agenda((attack,)))


def _renamed_in(battle: Battle, key: Rename) -> Battle:
    fighters = tuple(replace(fighter, held=key(fighter.held)) for fighter in battle.fighters)
    return replace(battle, fighters=fighters, cooldowns=tuple((key(it), ready) for it, ready in battle.cooldowns))


def _attack_in(frame: AnyFrame) -> Attack | None:
    """An attack is the whole of what is left of its turn."""
    match frame:
        case InProcedure(progress=Agenda(tasks=(Attack() as attack,))):
            return attack
    return None


def _wielder(world: World[Crew], weapon: str) -> str | None:
    """Whoever is firing it, or else has it in hand: the actor, if several have."""
    firing = [attack.who for attack in map(_attack_in, world.stack) if attack and attack.weapon.id == weapon]
    armed = [each.id for battle in world.crew.battles for each in battle.fighters if each.held == weapon]
    armed.sort(key=lambda who: who != world.actor)
    return next((who for who in firing + armed if who in world.living), None)
