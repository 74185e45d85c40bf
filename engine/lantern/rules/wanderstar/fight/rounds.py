"""Initiative, and the start of each round."""

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.i18n import N_, _
from lantern.machine.prompts import Question, Roll
from lantern.rules.kit.agenda import Task, Tasks
from lantern.rules.kit.wording import report
from lantern.rules.wanderstar.fight.battle import Battle, Enemy, Fighter
from lantern.rules.wanderstar.fight.battlefield import Battlefield
from lantern.rules.wanderstar.fight.events import InitiativeRolled
from lantern.rules.wanderstar.harm import Damage
from lantern.rules.wanderstar.odds import FLAT, dice_for, kept
from lantern.rules.wanderstar.weapons import FALLOUT, PERSONAL


def turn_order(battle: Battle) -> list[Fighter | Enemy]:
    """High to low, and Wanderers win ties."""
    everyone: list[Fighter | Enemy] = [*battle.fighters, *battle.foes]
    return sorted(everyone, key=lambda each: -(each.initiative or 0))


class Initiative(Task, frozen=True, tag="Initiative"):
    """Dexterity counts here for nothing: no Momentum is spent or gained. Foes roll flat."""

    id: str
    hostile: bool

    def _roller(self, field: Battlefield) -> tuple[str, int]:
        if self.hostile:
            return field.foe(self.id).name, FLAT
        sheet = field.member(self.id).sheet
        return sheet.short_name, ("dexterity" in sheet.advantages) - ("dexterity" in sheet.disadvantages)

    def ask(self, field: Battlefield, /) -> Question:
        name, mode = self._roller(field)
        return Roll(dice_for(mode), "initiative", _("Initiative"), name)

    def rolled(self, field: Battlefield, faces: Faces, /) -> Tasks:
        name, mode = self._roller(field)
        (field.amend_foe if self.hostile else field.amend_fighter)(self.id, initiative=sum(kept(mode, faces)))
        field.emit(InitiativeRolled(name, faces, mode))
        return ()


def unrolled(field: Battlefield) -> Tasks:
    """Initiative for whoever has none yet, the crew first."""
    newcomers: list[Fighter | Enemy] = [*field.living, *field.battle.standing]
    return tuple(Initiative(each.id, isinstance(each, Enemy)) for each in newcomers if each.initiative is None)


def begin_round(field: Battlefield) -> Tasks:
    battle = field.battle
    field.change(
        round=battle.round + 1,
        opening=True,
        acting="",
        fighters=tuple([replace(fighter, acted=False, reacted=False) for fighter in battle.fighters]),
        foes=tuple([replace(foe, acted=False) for foe in battle.foes]),
    )
    field.emit(report(N_("Round {round}."), "plain", "initiative", round=battle.round + 1))
    for foe in battle.standing if battle.contaminated else ():
        kind = field.kind(foe)
        if foe.position in battle.contaminated and kind.nature == "living" and kind.scale == PERSONAL:
            field.wound(foe.id, 1)
    exposed = [each for each in field.living if each.position in battle.contaminated and not field.inside(each)]
    return tuple(Damage(fighter.id, FALLOUT, most=1) for fighter in exposed)
