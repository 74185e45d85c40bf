"""The `fight` step: who goes next, when the story cuts in, and how it ends or can be counted on to."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from lantern.dice import SIDES, Faces
from lantern.i18n import N_, _
from lantern.machine.events import Message
from lantern.machine.procedure import Interlude, Next, Outcome
from lantern.machine.prompts import Question, Roll
from lantern.machine.reader import Reader
from lantern.machine.views import Board
from lantern.machine.world import World
from lantern.rules.kit.agenda import Agenda, AgendaProcedure, Task, Tasks
from lantern.rules.kit.battle import FIGHT
from lantern.rules.kit.fight_story import RETREAT
from lantern.rules.kit.fights import read_fight_keys
from lantern.rules.kit.outcomes import LOST, WON
from lantern.rules.kit.wording import event
from lantern.rules.wanderstar.attempts import thrown
from lantern.rules.wanderstar.crew import MOMENTUM, SUPPLIES, TRAUMA, VEHICLES, WEAPONS, Crew, Member
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.fight.attacks import Attack, FoeDamage
from lantern.rules.wanderstar.fight.battle import Battle, Combatant, Enemy
from lantern.rules.wanderstar.fight.battlefield import Battlefield, Encounter
from lantern.rules.wanderstar.fight.board import board_of
from lantern.rules.wanderstar.fight.defence import Evade, Swerve
from lantern.rules.wanderstar.fight.effects import Arrival, OnFoes
from lantern.rules.wanderstar.fight.enlisting import with_crew
from lantern.rules.wanderstar.fight.foe_turns import foe_turn
from lantern.rules.wanderstar.fight.orders import Order
from lantern.rules.wanderstar.fight.retreat import rescue_in
from lantern.rules.wanderstar.fight.turns import PlayerTurn, ShakeOff, begin_turn
from lantern.rules.wanderstar.foes import COVER, Foe
from lantern.rules.wanderstar.harm import Damage, HullDamage, HullTrauma, Trauma
from lantern.rules.wanderstar.odds import FLAT, dice_for, kept
from lantern.rules.wanderstar.recovery import Treatment
from lantern.rules.wanderstar.supplies import take_stock
from lantern.rules.wanderstar.weapons import CLOSE, FALLOUT, PERSONAL, RANGES, UNARMED, read_band
from lantern.story.blocks import Outline
from lantern.story.edges import references, subtree
from lantern.story.effects import Effect
from lantern.story.source import Node

_BETWEEN_TURNS: Agenda[Task] = Agenda(())


@event
def _initiative_rolled(name: str, faces: Faces, mode: int) -> Message:
    roll = thrown(_("{name}, initiative", name=name), mode, faces, "dexterity", ("dexterity",))
    return Message(f"{roll}  =  {sum(kept(mode, faces))}.")


class Initiative(Task, frozen=True, tag="Initiative"):
    """Dexterity counts here for nothing: no Momentum is spent or gained. Foes roll flat."""

    id: str
    hostile: bool

    def _roller(self, field: Battlefield) -> tuple[str, int]:
        if self.hostile:
            return field.foe(self.id).name, FLAT
        sheet = field.member(self.id).sheet
        return sheet.known_as, ("dexterity" in sheet.advantages) - ("dexterity" in sheet.disadvantages)

    def ask(self, field: Battlefield, /) -> Question:
        name, mode = self._roller(field)
        return Roll(dice_for(mode), "initiative", _("Initiative"), name)

    def rolled(self, field: Battlefield, faces: Faces, /) -> Tasks:
        name, mode = self._roller(field)
        (field.amend_foe if self.hostile else field.amend_fighter)(self.id, initiative=sum(kept(mode, faces)))
        field.emit(_initiative_rolled(name, faces, mode))
        return ()


def _begin_round(field: Battlefield) -> Tasks:
    battle = field.battle
    field.change(
        round=battle.round + 1,
        opening=True,
        acting="",
        fighters=tuple([replace(fighter, acted=False, reacted=False) for fighter in battle.fighters]),
        foes=tuple([replace(foe, acted=False) for foe in battle.foes]),
    )
    field.tell(N_("Round {round}."), "plain", "initiative", round=battle.round + 1)
    for foe in battle.standing if battle.contaminated else ():
        kind = field.kind(foe)
        if foe.position in battle.contaminated and kind.nature == "living" and kind.scale == PERSONAL:
            field.wound(foe, 1)
    exposed = [each for each in field.living if each.position in battle.contaminated and not field.inside(each)]
    return tuple(Damage(fighter.id, FALLOUT, most=1) for fighter in exposed)


class Fight(Encounter, AgendaProcedure, frozen=True, eq=False, kw_only=True):
    progress_type = Agenda[
        Initiative
        | PlayerTurn
        | ShakeOff
        | Order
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
        return replace(
            super().outline(),
            certain=_certain_outcomes(self),
            forced=_forced_outcomes(self),
            lethal=True,
            spares=bool(_certain_outcomes(self)),
            changes=frozenset({FIGHT, MOMENTUM, TRAUMA, WEAPONS, SUPPLIES, *[VEHICLES] * bool(self.vehicle)}),
        )

    def context(self, world: World[Crew]) -> Battlefield:
        return Battlefield(world, self)

    def begin(self, world: World[Crew]) -> Next:
        field = self.context(world)
        vehicle = field.vehicle
        battle = Battle(range=self.range, ride=Combatant(id=vehicle.id) if vehicle else None)
        field.amend_crew(battles=(*world.crew.battles, with_crew(battle, world.crew)))
        field.deploy(self.foes)
        if vehicle and (driver := field.driver):
            field.tell(N_("{name} has the controls of {other}."), "plain", name=field.name(driver), other=vehicle)
        elif self.sealed and not vehicle:
            field.tell(N_("{vehicle} is a wreck, and cannot fight."), "bad", vehicle=self.vehicle)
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
        if self.sealed and not field.vehicle:
            return self.end(world, LOST)
        if battle.retreating and world.living:
            return self.give_up(world, RETREAT)
        if not battle.standing:
            return self.end(world, WON)
        if not field.able:
            if world.living:
                field.tell(N_("None of you is left standing."), "bad")
            return self.end(world, LOST)
        if newcomers := [each for each in field.living + battle.standing if each.initiative is None]:
            return tuple(Initiative(each.id, isinstance(each, Enemy)) for each in newcomers)
        if battle.opening:
            if due := self.story.due(world, battle.round, battle.happened):
                field.change(happened=(*battle.happened, due.id))
                return Interlude(due.block, _BETWEEN_TURNS)
            field.change(opening=False)
        for each in battle.turn_order if battle.round else ():
            if not each.acted and (each.standing if isinstance(each, Enemy) else each.id in world.living):
                field.change(acting=each.key)
                return foe_turn(field, each) if isinstance(each, Enemy) else begin_turn(field, each)
        return _begin_round(field)

    def chose(self, world: World[Crew], progress: Agenda[Task], option: str) -> Next:
        turn = progress.tasks[0]
        if isinstance(turn, PlayerTurn):
            field = self.context(world)
            if seen := [each.id for each in self.story.options(world) if each.enabled]:
                field.change(offered=tuple(dict.fromkeys((*field.battle.offered, *seen))))
            if option == RETREAT and (rescue := rescue_in(field)):
                world.actor = turn.who
                return self.work(world, rescue.begin(field))
            following = self.take_authors_option(world, turn.who, option, _BETWEEN_TURNS)
            if isinstance(following, Interlude):
                field.change(tried=(*field.battle.tried, option))
            if following is not None:
                return following
        return super().chose(world, progress, option)

    def resume(self, world: World[Crew], progress: Agenda[Task]) -> Next:
        return self.work(world, ())

    def fates(self, world: World[Crew]) -> tuple[tuple[str, str], ...]:
        field = self.context(world)
        return tuple((foe.name, field.kind(foe).fate_told(foe.fate)) for foe in field.battle.foes)

    def close(self, world: World[Crew]) -> None:
        """Keeps what conditions may ask about afterwards. Stun wears off, and Self-mending armour mends."""
        crew = world.crew
        *outer, battle = crew.battles
        kinds = {foe.kind for foe in battle.foes}
        world.crew = replace(
            crew,
            members=crew.members if outer else _after_a_fight(crew.members),
            away=crew.away if outer else _after_a_fight(crew.away),
            battles=tuple(outer),
            last_battle=Battle(foes=battle.foes, round=battle.round, noisy=battle.noisy),
            met=(*(foe for foe in crew.met if foe.kind not in kinds), *battle.foes),
        )
        take_stock(world, self.declared)

    def fits(self, world: World[Crew], progress: Agenda[Task]) -> bool:
        if not world.crew.battles:
            return False
        vehicle, battles = self.vehicle, world.crew.battles
        known = all(foe.kind in self.declared.foes.by_id for battle in battles for foe in battle.foes)
        rides = {battle.ride.id if battle.ride else None for battle in battles}
        return known and (vehicle.id in rides or world.crew.hull(vehicle.id).wrecked if vehicle else None in rides)

    def standings(self, world: World[Crew], progress: Agenda[Task]) -> Board:
        return board_of(self.context(world))


def _after_a_fight(members: Iterable[Member]) -> tuple[Member, ...]:
    return tuple([replace(each, stunned=0, wear=0 if each.sheet.self_mending else each.wear) for each in members])


def _certain_outcomes(encounter: Encounter) -> tuple[str, ...]:
    """With the best dice a Wanderer goes first, avoids every attack and lands every blow, if only with bare hands.

    That holds unless one of the author's events leaves the fight or kills, which the prover allows for itself.
    """
    gets_a_turn = not _can_rout(_effects(encounter, in_round=1))
    if encounter.sealed:  # It may be a wreck already.
        return (LOST,) * gets_a_turn
    airborne = encounter.vehicle is not None and encounter.vehicle.flies
    can_win = all(map(_beatable_unarmed, _possible_foes(encounter))) and not airborne
    return (WON,) * can_win + tuple(sorted(encounter.story.stakes, reverse=True)) * gets_a_turn


def _forced_outcomes(encounter: Encounter) -> tuple[str, ...]:
    """A stunning Blast can end the fight between two turns, with no roll to avoid it. So can an event or a wreck."""
    stunned = any(foe.weapon and {"stun", "blast"}.issubset(foe.weapon.traits) for foe in _possible_foes(encounter))
    return (LOST,) * (stunned or encounter.sealed) + (WON,) * _can_rout(_effects(encounter))


def _can_rout(effects: Iterable[Effect]) -> bool:
    return any(isinstance(effect, OnFoes) and effect.can_rout for effect in effects)


def _possible_foes(encounter: Encounter) -> list[Foe]:
    return [*encounter.foes, *(foe for it in _effects(encounter) if isinstance(it, Arrival) for foe in it.foes)]


def _effects(encounter: Encounter, in_round: int | None = None) -> Iterator[Effect]:
    """What its events can do. A routine, a shared choice or a full clock is written elsewhere, so could do anything."""
    for each in encounter.story.events:
        for block in subtree(each.block) if in_round in (None, each.round) else ():
            yield from block.effects
            if references(block):
                yield from encounter.declared.fight_effects


def _beatable_unarmed(foe: Foe) -> bool:
    """A Blast can leave a Wanderer with no roll at all."""
    blasts = foe.weapon is not None and "blast" in foe.weapon.traits
    return foe.scale == PERSONAL and (foe.armor or 0) <= UNARMED.damage * SIDES and not (blasts or foe.flies)


def read_fight(declared: Declarations, node: Node, reader: Reader) -> Fight:
    return Fight(
        **read_fight_keys(node, reader),
        declared=declared,
        foes=declared.foes.joining(node["foes"], reader),
        range=read_band(reader, node["range"], RANGES, "range", CLOSE),
        cover=reader.word(node["cover"], COVER, "kind of cover") or "light",
        situations=declared.read_situations(node["situation"]),
        zero_g=node["zero_g"].flag(),
        vehicle=declared.read_vehicle(reader, node["vehicle"]),
    )
