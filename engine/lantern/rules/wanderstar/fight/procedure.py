"""The `fight` step: who goes next, when the story cuts in, and how it ends."""

from typing import Any, ClassVar

from msgspec.structs import replace

from lantern.machine.outline import Outline
from lantern.machine.procedure import Interlude, Next, Outcome
from lantern.machine.reader import Reader
from lantern.machine.table import Table
from lantern.machine.views import Board, Preview
from lantern.rules.fight_story import read_fight_story
from lantern.rules.giving_up import read_ways_out
from lantern.rules.wanderstar.agenda import Agenda, Errand, Ledger, Task, Tasks
from lantern.rules.wanderstar.codex import Codex
from lantern.rules.wanderstar.crew import FIGHT, MOMENTUM, TRAUMA, VEHICLES, WEAPONS, Crew
from lantern.rules.wanderstar.fight.attacks import Attack
from lantern.rules.wanderstar.fight.battle import Adversary, Battle, Combatant, Fighter
from lantern.rules.wanderstar.fight.board import board_of
from lantern.rules.wanderstar.fight.certainty import certain_outcomes, forced_outcomes
from lantern.rules.wanderstar.fight.defence import Evade
from lantern.rules.wanderstar.fight.events import Deed
from lantern.rules.wanderstar.fight.field import Field, Setting
from lantern.rules.wanderstar.fight.foe_turns import foe_turn
from lantern.rules.wanderstar.fight.rounds import Initiative, begin_round, turn_order, unrolled
from lantern.rules.wanderstar.fight.strikes import FoeDamage
from lantern.rules.wanderstar.fight.swerves import Swerve
from lantern.rules.wanderstar.fight.turns import WAYS_OUT, ShakeOff, Turn, begin_turn
from lantern.rules.wanderstar.first_aid import Treatment
from lantern.rules.wanderstar.foes import COVER
from lantern.rules.wanderstar.harm import Damage, Trauma
from lantern.rules.wanderstar.hulls import HullDamage, HullTrauma
from lantern.rules.wanderstar.weapons import CLOSE, RANGES, read_band
from lantern.story.source import Node

_BETWEEN_TURNS: Agenda[Task] = Agenda(())


class Fight(Errand, frozen=True, eq=False):
    setting: Setting

    progress_type: ClassVar[Any] = Agenda[
        Initiative
        | Turn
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
        setting = self.setting
        return Outline(
            possible=("won", *sorted(setting.stakes, reverse=True)),
            certain=certain_outcomes(setting, self.codex.fight_effects),
            forced=forced_outcomes(setting, self.codex.fight_effects),
            passes=("won",),
            moves_actor=True,
            lethal=True,
            changes=frozenset({FIGHT, MOMENTUM, TRAUMA, WEAPONS, *[VEHICLES] * bool(setting.vehicle)}),
            actions=setting.story.actions,
            interruptions=setting.story.interruptions,
        )

    def ledger(self, table: Table[Crew]) -> Field:
        return Field(table, self.codex, self.setting)

    def begin(self, table: Table[Crew]) -> Next:
        field = self.ledger(table)
        vehicle = field.vehicle
        fighters = tuple(
            Fighter(id=who, held="".join(each.id for each in field.member(who).sheet.weapons[:1]), aboard=bool(vehicle))
            for who in table.living
        )
        battle = Battle(fighters, range=self.setting.range, ride=Combatant(id=vehicle.id) if vehicle else None)
        field.amend_crew(battles=(*table.crew.battles, battle))
        field.deploy(self.setting.foes)
        if vehicle and (driver := field.driver):
            field.emit(Deed("drives", field.name(driver), vehicle.name))
        return self.work(field, ())

    def work(self, ledger: Ledger, tasks: Tasks) -> Next:
        assert isinstance(ledger, Field)
        while isinstance(next_ := super().work(ledger, tasks), Outcome):
            following = self._carry_on(ledger)
            if not isinstance(following, tuple):
                return following
            tasks = following
        return next_

    def _carry_on(self, field: Field) -> Tasks | Outcome | Interlude:
        battle, table = field.battle, field.table
        if not battle.standing:
            return self._end(table, "won")
        if not field.able:
            return self._end(table, "lost", "overcome" if table.living else "")
        if newcomers := unrolled(field):
            return newcomers
        if battle.opening:
            if event := self.setting.story.due(table, battle.round, battle.happened):
                field.change(happened=(*battle.happened, event.id))
                return Interlude(event.block, _BETWEEN_TURNS)
            field.change(opening=False)
        for each in turn_order(battle) if battle.round else ():
            if not each.acted and (each.standing if isinstance(each, Adversary) else each.id in table.living):
                field.change(acting=each.key)
                return foe_turn(field, each) if isinstance(each, Adversary) else begin_turn(field, each)
        return begin_round(field)

    def chose(self, table: Table[Crew], progress: Agenda[Task], option: str) -> Next:
        turn = progress.tasks[0]
        if isinstance(turn, Turn):
            if option in WAYS_OUT:
                return self._end(table, WAYS_OUT[option][0], option.removeprefix("fight:"))
            field, story = self.ledger(table), self.setting.story
            if story.actions:
                seen = [each.id for each in story.options(table) if each.enabled]
                field.change(offered=tuple(dict.fromkeys((*field.battle.offered, *seen))))
            if block := story.take(table, option, turn.who):
                field.change(tried=(*field.battle.tried, option))
                return Interlude(block, _BETWEEN_TURNS)
        return super().chose(table, progress, option)

    def resume(self, table: Table[Crew], progress: Agenda[Task]) -> Next:
        return self.work(self.ledger(table), ())

    def _end(self, table: Table[Crew], outcome: str, deed: str = "") -> Outcome:
        if deed:
            table.emit(Deed(deed))
        self.abandon(table, _BETWEEN_TURNS)
        return Outcome(outcome)

    def abandon(self, table: Table[Crew], progress: Agenda[Task]) -> None:
        """Keeps what conditions may ask about afterwards. Stun wears off, and Self-mending armour mends."""
        crew = table.crew
        *outer, battle = crew.battles
        kinds = {foe.kind for foe in battle.foes}
        members = [replace(each, stunned=0, wear=0 if each.sheet.self_mending else each.wear) for each in crew.members]
        table.crew = replace(
            crew,
            members=crew.members if outer else tuple(members),
            battles=tuple(outer),
            last_battle=Battle(foes=battle.foes, round=battle.round, noisy=battle.noisy),
            met=(*(foe for foe in crew.met if foe.kind not in kinds), *battle.foes),
        )

    def fits(self, table: Table[Crew], progress: Agenda[Task]) -> bool:
        if not table.crew.battles:
            return False
        vehicle, battles = self.setting.vehicle, table.crew.battles
        known = all(foe.kind in self.codex.foes for battle in battles for foe in battle.foes)
        rides = {battle.ride.id if battle.ride else None for battle in battles}
        return known and (vehicle.id in rides or table.crew.hull(vehicle.id).wrecked if vehicle else None in rides)

    def preview(self, table: Table[Crew]) -> Preview:
        return Preview("Fight")

    def board(self, table: Table[Crew], progress: Agenda[Task]) -> Board:
        return board_of(self.ledger(table))


def read_fight(codex: Codex, node: Node, reader: Reader) -> Fight:
    outcomes = reader.outcomes(node, ("won", "lost", "fled"))
    setting = Setting(
        codex.field_foes(reader, node["foes"]),
        read_band(reader, node["range"], RANGES, "range", CLOSE),
        reader.word(node["cover"], COVER, "kind of cover") or "light",
        codex.read_situations(node["situation"]),
        node["zero_g"].flag(),
        codex.read_vehicle(reader, node["vehicle"]),
        read_ways_out(node, reader).stakes,
        read_fight_story(node, reader),
    )
    return Fight(outcomes, codex, setting)
