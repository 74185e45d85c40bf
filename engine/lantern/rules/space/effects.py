"""The effects that these rules add to a block, apart from those on foes."""

from lantern.i18n import N_
from lantern.machine.world import World
from lantern.rules.kit.wording import report
from lantern.rules.space.crew import FORESIGHT, WOUNDS, Crew
from lantern.rules.space.wounds import change_wounds
from lantern.story.effects import RuleEffect
from lantern.story.expressions import Condition


class Lie(RuleEffect, frozen=True):
    """Empathy Read: someone who has it is told whether what was just said is a lie."""

    condition: Condition

    changes = frozenset()

    def apply(self, world: World[Crew]) -> None:
        if who := world.crew.empath:
            source = N_("Empathy Read: {name} can tell that this is honestly meant.")
            if world.holds(self.condition):
                source = N_("Empathy Read: {name} can tell that this is a lie.")
            world.emit(report(source, name=world.crew.member(who).name))


class Foresee(RuleEffect, frozen=True):
    """Precognition: someone who has not used it in this scene is told yes or no."""

    condition: Condition

    changes = frozenset({FORESIGHT})

    def apply(self, world: World[Crew]) -> None:
        if who := world.crew.seer:
            source = N_("Precognition: {name} looks ahead.  No.")
            if world.holds(self.condition):
                source = N_("Precognition: {name} looks ahead.  Yes.")
            world.emit(report(source, "plain", "seers", name=world.crew.member(who).name))
            world.crew = world.crew.amended(who, foresaw=True)


class Wound(RuleEffect, frozen=True):
    wounds: int

    changes = frozenset({WOUNDS})

    def apply(self, world: World[Crew]) -> None:
        change_wounds(world, world.crew.member(world.actor), self.wounds)


class Recover(RuleEffect, frozen=True):
    changes = frozenset({WOUNDS})

    def apply(self, world: World[Crew]) -> None:
        for member in world.crew.members:
            change_wounds(world, member, -member.wounds)
