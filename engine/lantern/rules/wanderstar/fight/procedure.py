"""The `fight` step: who goes next, when the story cuts in, and how it ends."""

from msgspec.structs import replace

from lantern.machine.procedure import Interlude, Next, Outcome
from lantern.machine.views import Board
from lantern.machine.world import World
from lantern.rules.kit import fights
from lantern.rules.kit.agenda import Agenda, AgendaProcedure, Task, Tasks
from lantern.rules.kit.battle import FIGHT
from lantern.rules.kit.outcomes import LOST, WON
from lantern.rules.wanderstar.crew import MOMENTUM, TRAUMA, VEHICLES, WEAPONS, Crew
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.fight.attacks import Attack
from lantern.rules.wanderstar.fight.battle import Battle, Combatant, Enemy, Fighter
from lantern.rules.wanderstar.fight.battlefield import Battlefield, Encounter
from lantern.rules.wanderstar.fight.board import board_of
from lantern.rules.wanderstar.fight.defence import Evade, Swerve
from lantern.rules.wanderstar.fight.events import CombatEvent
from lantern.rules.wanderstar.fight.foe_turns import foe_turn
from lantern.rules.wanderstar.fight.guarantees import certain_outcomes, forced_outcomes
from lantern.rules.wanderstar.fight.hits import FoeDamage
from lantern.rules.wanderstar.fight.rounds import Initiative, begin_round, turn_order, unrolled
from lantern.rules.wanderstar.fight.turns import PlayerTurn, ShakeOff, begin_turn
from lantern.rules.wanderstar.first_aid import Treatment
from lantern.rules.wanderstar.harm import Damage, HullDamage, HullTrauma, Trauma
from lantern.story.blocks import Outline

_BETWEEN_TURNS: Agenda[Task] = Agenda(())


class Fight(fights.Fight, AgendaProcedure, frozen=True, eq=False, kw_only=True):
    declared: Declarations
    encounter: Encounter

    progress_type = Agenda[
        Initiative
        | PlayerTurn
        | ShakeOff
        | Attack
        | FoeDamage
        | Treatment
        | Evade
        | Swerve
        | Damage
        | Trauma
        | HullDamage
        | HullTrauma
    ]

    def outline(self) -> Outline:
        encounter = self.encounter
        return replace(
            super().outline(),
            certain=certain_outcomes(encounter, self.declared.fight_effects),
            forced=forced_outcomes(encounter, self.declared.fight_effects),
            lethal=True,
            changes=frozenset({FIGHT, MOMENTUM, TRAUMA, WEAPONS, *[VEHICLES] * bool(encounter.vehicle)}),
        )

    def context(self, world: World[Crew]) -> Battlefield:
        return Battlefield(world, self.declared, self.encounter)

    def begin(self, world: World[Crew]) -> Next:
        field = self.context(world)
        vehicle = field.vehicle
        fighters = tuple(
            Fighter(id=who, held="".join(each.id for each in field.member(who).sheet.weapons[:1]), aboard=bool(vehicle))
            for who in world.living
        )
        battle = Battle(fighters, range=self.encounter.range, ride=Combatant(id=vehicle.id) if vehicle else None)
        field.amend_crew(battles=(*world.crew.battles, battle))
        field.deploy(self.encounter.foes)
        if vehicle and (driver := field.driver):
            field.announce("drives", driver, vehicle)
        return self.work(world, ())

    def work(self, world: World[Crew], tasks: Tasks) -> Next:
        field = self.context(world)
        while isinstance(next_ := super().work(world, tasks), Outcome):
            following = self._carry_on(field)
            if not isinstance(following, tuple):
                return following
            tasks = following
        return next_

    def _carry_on(self, field: Battlefield) -> Tasks | Outcome | Interlude:
        battle, world = field.battle, field.world
        if not battle.standing:
            return self.end(world, WON)
        if not field.able:
            if world.living:
                world.emit(CombatEvent("overcome"))
            return self.end(world, LOST)
        if newcomers := unrolled(field):
            return newcomers
        if battle.opening:
            if event := self.story.due(world, battle.round, battle.happened):
                field.change(happened=(*battle.happened, event.id))
                return Interlude(event.block, _BETWEEN_TURNS)
            field.change(opening=False)
        for each in turn_order(battle) if battle.round else ():
            if not each.acted and (each.standing if isinstance(each, Enemy) else each.id in world.living):
                field.change(acting=each.key)
                return foe_turn(field, each) if isinstance(each, Enemy) else begin_turn(field, each)
        return begin_round(field)

    def chose(self, world: World[Crew], progress: Agenda[Task], option: str) -> Next:
        turn = progress.tasks[0]
        if isinstance(turn, PlayerTurn):
            field = self.context(world)
            if seen := [each.id for each in self.story.options(world) if each.enabled]:
                field.change(offered=tuple(dict.fromkeys((*field.battle.offered, *seen))))
            following = self.take_authors_option(world, turn.who, option, _BETWEEN_TURNS)
            if isinstance(following, Interlude):
                field.change(tried=(*field.battle.tried, option))
            if following is not None:
                return following
        return super().chose(world, progress, option)

    def resume(self, world: World[Crew], progress: Agenda[Task]) -> Next:
        return self.work(world, ())

    def close(self, world: World[Crew]) -> None:
        """Keeps what conditions may ask about afterwards. Stun wears off, and Self-mending armour mends."""
        crew = world.crew
        *outer, battle = crew.battles
        kinds = {foe.kind for foe in battle.foes}
        members = [replace(each, stunned=0, wear=0 if each.sheet.self_mending else each.wear) for each in crew.members]
        world.crew = replace(
            crew,
            members=crew.members if outer else tuple(members),
            battles=tuple(outer),
            last_battle=Battle(foes=battle.foes, round=battle.round, noisy=battle.noisy),
            met=(*(foe for foe in crew.met if foe.kind not in kinds), *battle.foes),
        )

    def fits(self, world: World[Crew], progress: Agenda[Task]) -> bool:
        if not world.crew.battles:
            return False
        vehicle, battles = self.encounter.vehicle, world.crew.battles
        known = all(foe.kind in self.declared.foes.by_id for battle in battles for foe in battle.foes)
        rides = {battle.ride.id if battle.ride else None for battle in battles}
        return known and (vehicle.id in rides or world.crew.hull(vehicle.id).wrecked if vehicle else None in rides)

    def board(self, world: World[Crew], progress: Agenda[Task]) -> Board:
        return board_of(self.context(world))
