"""Rules that read Wanderstar's keys and use the whole protocol, but have so few states that every game can be tried."""

from contextlib import contextmanager
from typing import ClassVar
from unittest.mock import patch

from msgspec.structs import replace

from lantern.machine import crew
from lantern.machine.procedure import DONE, Aside, Interlude, Outcome, Procedure, Progress
from lantern.machine.prompts import Decision, Option, Roll
from lantern.machine.rules import Rules
from lantern.rules import SYSTEMS
from lantern.rules.kit.fight_story import FightStory, read_fight_story
from lantern.rules.kit.reading import read_roster
from lantern.story.blocks import Interruption, Outline, Who
from lantern.story.effects import RuleEffect
from lantern.story.expressions import Fact
from lantern.story.values import CHARACTER, FLAG, number

HARM, FIGHT = "harm", "fight"
DEAD, LAST_ROUND = 2, 2


@contextmanager
def small_rules():
    with patch.dict(SYSTEMS, wanderstar=f"{__name__}:SmallRules"):
        yield


class Sheet(crew.Sheet, frozen=True):
    skilled: bool = False
    harm: int = 0


class Crew(crew.Crew, frozen=True):
    harmed: str | None = None
    round: int = 0
    routed: bool = False

    def sheet(self, who):
        return self.member(who).sheet


def change_harm(world, who, amount):
    sheet = replace(world.crew.sheet(who), harm=max(0, world.crew.sheet(who).harm + amount))
    changed = world.crew.amended(who, sheet=sheet, lost=sheet.harm >= DEAD)
    world.crew = replace(changed, harmed=who if amount > 0 else world.crew.harmed)


class At(Progress, frozen=True):
    stage: str
    happened: tuple[str, ...] = ()


class SkillTest(Procedure, frozen=True, eq=False):
    """Only the skilled can throw `boxcars`."""

    who: Who

    def outline(self):
        certain = ("success", "failure")
        return Outline(
            possible=tuple(self.outcomes), certain=certain, who=self.who, if_absent="failure", sets_actor=True
        )

    def begin(self, world):
        return At("who") if world.present(self.who) else Outcome("failure")

    def ask(self, world, progress):
        if progress.stage == "who":
            return Decision("attempt", tuple(Option(who, who) for who in world.present(self.who)))
        return Roll(1, "test", "Test")

    def chose(self, world, progress, option):
        world.actor = option
        return At("roll")

    def rolled(self, world, progress, faces):
        if faces == (6,) and "boxcars" in self.outcomes and world.crew.sheet(world.actor).skilled:
            return Outcome("boxcars")
        return Outcome("success" if faces[0] > 3 else "failure")


class Hazard(Procedure, frozen=True, eq=False):
    who: Who

    def outline(self):
        return Outline(possible=("done",), who=self.who, if_absent="done", lethal=True, changes=frozenset({HARM}))

    def begin(self, world):
        return At("roll") if world.present(self.who) else DONE

    def ask(self, world, progress):
        return Roll(1, "hazard", "Hazard")

    def rolled(self, world, progress, faces):
        if faces[0] > 4:
            change_harm(world, world.present(self.who)[5 - faces[0]], 1)
        return DONE


class Fight(Procedure, frozen=True, eq=False):
    """An event of round 3 happens twice, from the start. Only an unhurt leader can win."""

    story: FightStory

    def outline(self):
        events = self.story.events
        return Outline(
            possible=("won", "lost"),
            certain=("lost",) if "fled" in self.outcomes else (),
            moves_actor=True,
            lethal=True,
            changes=frozenset({HARM, FIGHT}),
            actions=self.story.actions,
            interruptions=tuple(Interruption(each.block, each.condition, each.round == 3) for each in events),
        )

    def begin(self, world):
        world.crew = replace(world.crew, round=1, routed=False)
        return self.resume(world, At("turn"))

    def resume(self, world, progress):
        if world.crew.routed and not (progress.stage == "event" and "fled" in self.outcomes):
            return Outcome("won")
        for event in self.story.events:
            times = 2 if event.round == 3 else int(event.round <= world.crew.round)
            if progress.happened.count(event.id) < times and world.holds(event.condition):
                return Interlude(event.block, At("event", tuple(sorted((*progress.happened, event.id)))))
        return At("turn", progress.happened)

    def ask(self, world, progress):
        if progress.stage == "roll":
            return Roll(1, "attack", "Attack")
        return Decision("turn", (Option("attack", "Attack"), Option("yield", "Yield"), *self.story.options(world)))

    def chose(self, world, progress, option):
        if block := self.story.take(world, option, world.living[-1]):
            return Interlude(block, At("action", progress.happened))
        return Outcome("lost") if option == "yield" else replace(progress, stage="roll")

    def rolled(self, world, progress, faces):
        world.actor = leader = world.living[0]
        if faces == (6,) and not world.crew.sheet(leader).harm:
            return Outcome("won")
        if faces == (1,):
            change_harm(world, leader, 1)
        world.crew = replace(world.crew, round=LAST_ROUND)
        return self.resume(world, progress) if world.living else Outcome("lost")

    def abandon(self, world, progress):
        world.crew = replace(world.crew, round=0)


class FirstAid(Aside, frozen=True, eq=False):
    label: ClassVar = "First aid"

    def outline(self):
        return Outline(possible=("done",), certain=("done",), changes=frozenset({HARM}))

    def why_not(self, world):
        return None if len(world.living) > 1 and world.crew.sheet(world.living[0]).harm else "No need."

    def begin(self, world):
        change_harm(world, world.living[0], -1)
        return DONE


class Rest(RuleEffect, frozen=True):
    changes: ClassVar = frozenset({HARM})

    def apply(self, world):
        for who in world.living:
            change_harm(world, who, -1)


class Rout(RuleEffect, frozen=True):
    changes: ClassVar = frozenset({FIGHT})

    def apply(self, world):
        world.crew = replace(world.crew, routed=True)


class SmallRules(Rules):
    name = title = "wanderstar"
    crew_type, member_type, sheet_type = Crew, crew.Member, Sheet
    scene_changes = frozenset({FIGHT})
    asides: ClassVar = {"first_aid": FirstAid({})}
    facts: ClassVar = {
        "harmed": Fact("harmed", CHARACTER, lambda crew: crew.harmed, HARM),
        "fight.round": Fact("fight.round", number(0, LAST_ROUND), lambda crew: crew.round, FIGHT),
    }
    member_facts: ClassVar = {
        "hurt": Fact("hurt", FLAG, lambda crew, who: crew.sheet(who).harm > 0, HARM),
        "momentum": Fact("momentum", number(1, 3), lambda crew, who: 3 - crew.sheet(who).harm, HARM),
        "skill.recon": Fact("skill.recon", FLAG, lambda crew, who: crew.sheet(who).skilled, None),
    }

    def __init__(self, reader):
        self.roster = read_roster(
            reader,
            {"echo": Sheet(name="Echo")},
            lambda who, node: Sheet("skills" in node, name=who, credits=node["credits"].number()),
        )

    def read_procedure(self, key, node, reader):
        if key == "test":
            return SkillTest(reader.outcomes(node, ("success", "failure", "boxcars")), reader.who(node["who"]))
        if key == "hazard":
            return Hazard({}, reader.who(node["who"]))
        return Fight(reader.outcomes(node, ("won", "lost", "fled")), read_fight_story(node, reader))

    def read_effect(self, key, node, reader):
        return Rest() if key == "rest" else Rout()

    def review(self, reader):
        pass

    def extremes(self, sheet):
        return (replace(sheet, harm=1), replace(sheet, skilled=not sheet.skilled))

    def leave_scene(self, world):
        world.crew = replace(world.crew, round=0, routed=False)

    status = view = summary = export = None
