"""How the story touches the rules: `gain` and `sway`."""

from msgspec.structs import replace

from lantern.i18n import N_
from lantern.machine.world import World
from lantern.rules.kit.wording import report
from lantern.rules.wanderer.crew import Crew
from lantern.rules.wanderer.events import named
from lantern.rules.wanderer.facts import ABILITIES
from lantern.rules.wanderer.gains import grant
from lantern.rules.wanderer.names import name_of
from lantern.rules.wanderer.sheets import Scores, scores
from lantern.rules.wanderer.tables import Gain, Tables
from lantern.story.effects import RuleEffect

MOST_SWAY = 2
"""With achievement targets of 10 at most, a term can always be survived."""


class GainEffect(RuleEffect, frozen=True):
    changes = frozenset({ABILITIES})

    tables: Tables
    gain: Gain

    def apply(self, world: World[Crew]) -> None:
        if world.actor is not None:
            grant(world, self.tables, world.actor, self.gain, world.person(world.actor).name)


class Sway(RuleEffect, frozen=True):
    changes = frozenset()

    throws: Scores

    def apply(self, world: World[Crew]) -> None:
        sway = dict(world.crew.sway)
        for throw, amount in self.throws:
            sway[throw] = max(-MOST_SWAY, min(MOST_SWAY, sway.get(throw, 0) + amount))
        world.crew = replace(world.crew, sway=scores(sway))
        changes = named(tuple((name_of(throw), sway[throw]) for throw, _ in self.throws))
        world.emit(report(N_("This term's throws: {changes}."), "plain", "sway", changes=changes))
