"""Rules that read Wanderstar's keys and use the whole protocol, but have so few states that every game can be tried."""

from contextlib import contextmanager
from typing import ClassVar
from unittest.mock import patch

from msgspec import Struct
from msgspec.structs import replace

from lantern.machine.outline import Interruption, Outline
from lantern.machine.procedure import DONE, Aside, Interlude, Outcome, Procedure, Progress, RuleEffect
from lantern.machine.prompts import Decision, Option, Roll
from lantern.machine.rules import Rules
from lantern.rules import SYSTEMS
from lantern.rules.fight_story import FightStory, read_fight_story
from lantern.rules.roster import read_roster
from lantern.story.blocks import Who
from lantern.story.expressions import Fact
from lantern.story.people import Person
from lantern.story.values import CHARACTER, FLAG, number

HARM, FIGHT = "harm", "fight"
DEAD, LAST_ROUND = 2, 2


@contextmanager
def small_rules():
    with patch.dict(SYSTEMS, wanderstar=f"{__name__}:SmallRules"):
        yield


class Sheet(Struct, frozen=True):
    name: str
    skilled: bool = False
    harm: int = 0
    credits: int = 0


class Crew(Struct, frozen=True):
    sheets: tuple[tuple[str, Sheet], ...]
    harmed: str | None = None
    round: int = 0
    routed: bool = False

    def sheet(self, who):
        return dict(self.sheets)[who]


def change_harm(table, who, amount):
    sheets = dict(table.crew.sheets)
    sheets[who] = replace(sheets[who], harm=max(0, sheets[who].harm + amount))
    table.crew = replace(table.crew, sheets=tuple(sheets.items()), harmed=who if amount > 0 else table.crew.harmed)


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

    def begin(self, table):
        return At("who") if table.present(self.who) else Outcome("failure")

    def ask(self, table, progress):
        if progress.stage == "who":
            return Decision("attempt", tuple(Option(who, who) for who in table.present(self.who)))
        return Roll(1, "test", "Test")

    def chose(self, table, progress, option):
        table.actor = option
        return At("roll")

    def rolled(self, table, progress, faces):
        if faces == (6,) and "boxcars" in self.outcomes and table.crew.sheet(table.actor).skilled:
            return Outcome("boxcars")
        return Outcome("success" if faces[0] > 3 else "failure")


class Hazard(Procedure, frozen=True, eq=False):
    who: Who

    def outline(self):
        return Outline(possible=("done",), who=self.who, if_absent="done", lethal=True, changes=frozenset({HARM}))

    def begin(self, table):
        return At("roll") if table.present(self.who) else DONE

    def ask(self, table, progress):
        return Roll(1, "hazard", "Hazard")

    def rolled(self, table, progress, faces):
        if faces[0] > 4:
            change_harm(table, table.present(self.who)[5 - faces[0]], 1)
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

    def begin(self, table):
        table.crew = replace(table.crew, round=1, routed=False)
        return self.resume(table, At("turn"))

    def resume(self, table, progress):
        if table.crew.routed and not (progress.stage == "event" and "fled" in self.outcomes):
            return Outcome("won")
        for event in self.story.events:
            times = 2 if event.round == 3 else int(event.round <= table.crew.round)
            if progress.happened.count(event.id) < times and table.holds(event.condition):
                return Interlude(event.block, At("event", tuple(sorted((*progress.happened, event.id)))))
        return At("turn", progress.happened)

    def ask(self, table, progress):
        if progress.stage == "roll":
            return Roll(1, "attack", "Attack")
        return Decision("turn", (Option("attack", "Attack"), Option("yield", "Yield"), *self.story.options(table)))

    def chose(self, table, progress, option):
        if block := self.story.take(table, option, table.living[-1]):
            return Interlude(block, At("action", progress.happened))
        return Outcome("lost") if option == "yield" else replace(progress, stage="roll")

    def rolled(self, table, progress, faces):
        table.actor = leader = table.living[0]
        if faces == (6,) and not table.crew.sheet(leader).harm:
            return Outcome("won")
        if faces == (1,):
            change_harm(table, leader, 1)
        table.crew = replace(table.crew, round=LAST_ROUND)
        return self.resume(table, progress) if table.living else Outcome("lost")

    def abandon(self, table, progress):
        table.crew = replace(table.crew, round=0)


class FirstAid(Aside, frozen=True, eq=False):
    label: ClassVar = "First aid"

    def outline(self):
        return Outline(possible=("done",), certain=("done",), changes=frozenset({HARM}))

    def why_not(self, table):
        return None if len(table.living) > 1 and table.crew.sheet(table.living[0]).harm else "No need."

    def begin(self, table):
        change_harm(table, table.living[0], -1)
        return DONE


class Rest(RuleEffect, frozen=True):
    changes: ClassVar = frozenset({HARM})

    def apply(self, table):
        for who in table.living:
            change_harm(table, who, -1)


class Rout(RuleEffect, frozen=True):
    changes: ClassVar = frozenset({FIGHT})

    def apply(self, table):
        table.crew = replace(table.crew, routed=True)


class SmallRules(Rules):
    name = title = "wanderstar"
    crew_type, sheet_type = Crew, Sheet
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
            reader, {}, lambda who, node: Sheet(who, "skills" in node, 0, node["credits"].number())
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

    def muster(self, sheets):
        return Crew(tuple(sheets.items()))

    def members(self, crew):
        return tuple(who for who, _ in crew.sheets)

    def living(self, crew):
        return tuple(who for who, sheet in crew.sheets if sheet.harm < DEAD)

    def sheet(self, crew, who):
        return crew.sheet(who)

    def person(self, sheet):
        return Person(sheet.name, sheet.name)

    def purse(self, sheet):
        return sheet.credits

    def extremes(self, sheet):
        return (replace(sheet, harm=1), replace(sheet, skilled=not sheet.skilled))

    def leave_scene(self, table):
        table.crew = replace(table.crew, round=0, routed=False)

    status = view = summary = export = None
