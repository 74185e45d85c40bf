"""The `test` step: one bandit rolls, any Consequence or Boon befalls them, and then they succeed or fail."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from lantern.dice import Faces
from lantern.machine.outline import Interruption, Outline
from lantern.machine.procedure import Interlude, Next, Outcome, Procedure, Progress
from lantern.machine.prompts import Decision, Option, Question, Roll
from lantern.machine.table import Table
from lantern.machine.views import Preview
from lantern.rules.outcomes import FAILURE, SUCCESS
from lantern.rules.star_heist.catalogue import ON_A_ROLL
from lantern.rules.star_heist.changes import add_twist, break_gear, change_health
from lantern.rules.star_heist.crew import Crew
from lantern.rules.star_heist.events import PriceWeighed, Tested
from lantern.rules.star_heist.facts import BOONS, GEAR, HEALTH
from lantern.rules.star_heist.pools import Band, Pool, best_pool
from lantern.rules.star_heist.sheets import SKILLS, Gear
from lantern.story.blocks import Block, Who
from lantern.story.text import Template
from lantern.story.wording import listed

MINOR_HARM, MAJOR_HARM = 1, 3


class Approach(Struct, frozen=True):
    """What a roll is made with. `items` are those of the adventure that can count as gear."""

    skills: tuple[str, ...]
    situations: tuple[str, ...]
    items: Mapping[str, tuple[str, ...]]

    def pool(self, table: Table[Crew], who: str) -> Pool:
        held = tuple(Gear(table.adventure.items[it].name, self.items[it]) for it in table.items if it in self.items)
        return best_pool(table.crew.bandit(who), self.skills, self.situations, held)

    def detail(self, pool: Pool) -> str:
        """The skill is named when the title leaves it open and no die names it."""
        skill = SKILLS[pool.skill]
        return pool.makeup if len(self.skills) == 1 or skill in pool.makeup else f"{skill}, {pool.makeup}"


class Attempt(Progress, frozen=True):
    """At `success` and `failure` the result is settled, and a Consequence or a Boon is being told."""

    stage: Literal["who", "roll", "price", "success", "failure"]
    who: str = ""


class Test(Procedure, frozen=True, eq=False, kw_only=True):
    approach: Approach
    who: Who
    minor: Block | None
    major: Block | None
    boon: Block | None
    price: Template | None
    """The Minor Consequence in a few words."""
    forfeit: Template | None
    """What failure means, likewise."""

    progress_type = Attempt

    def outline(self) -> Outline:
        changes = {GEAR} | ({HEALTH} if not (self.minor and self.major) else set()) | (set() if self.boon else {BOONS})
        return Outline(
            possible=(SUCCESS, FAILURE),
            certain=(SUCCESS, FAILURE),
            passes=(SUCCESS,),
            who=self.who,
            if_absent=FAILURE,
            sets_actor=True,
            changes=frozenset(changes),
            interruptions=tuple(Interruption(block) for block in (self.minor, self.major, self.boon) if block),
        )

    def begin(self, table: Table[Crew]) -> Next:
        return Attempt("who") if table.present(self.who) else Outcome(FAILURE)

    def fits(self, table: Table[Crew], progress: Attempt) -> bool:
        return progress.stage != "who" or bool(table.present(self.who))

    def preview(self, table: Table[Crew]) -> Preview | None:
        pools = [self.approach.pool(table, who) for who in table.present(self.who)]
        best = max(pools, key=lambda pool: pool.odds, default=None)
        return Preview(f"{SKILLS[best.skill]}, {best.clean}", best.odds) if best else None

    def ask(self, table: Table[Crew], progress: Attempt) -> Question:
        if progress.stage == "who":
            return self._who_tries(table)
        if progress.stage == "price":
            return self._price(table, progress.who)
        pool = self.approach.pool(table, progress.who)
        return Roll(pool.dice, "test", SKILLS[pool.skill], table.crew.bandit(progress.who).name)

    def _who_tries(self, table: Table[Crew]) -> Decision:
        pools = {who: self.approach.pool(table, who) for who in table.present(self.who)}
        options = tuple(
            Option(
                who,
                table.crew.bandit(who).name,
                f"{self.approach.detail(pool)}; {pool.clean}",
                pool.odds,
            )
            for who, pool in sorted(pools.items(), key=lambda entry: -entry[1].odds)
        )
        skills = listed([SKILLS[skill] for skill in self.approach.skills], "or")
        lessons = ("rolls", *self.approach.skills, *(["gear"] if any(pool.gear for pool in pools.values()) else []))
        return Decision("attempt", options, f"Who tries?  {skills}, 6 or more (9 or more is clean)", lessons)

    def _price(self, table: Table[Crew], who: str) -> Decision:
        name = table.crew.bandit(who).name
        price = self.price.line(table) if self.price else f"{name} loses {MINOR_HARM} Health"
        forfeit = self.forfeit.line(table) if self.forfeit else "No Consequence"
        options = (Option(SUCCESS, "Succeed, but", price), Option(FAILURE, "Fail cleanly", forfeit))
        return Decision("price", options, f"Is it worth it to {name}?", ("price",))

    def advise(self, table: Table[Crew], progress: Attempt, decision: Decision) -> str:
        if progress.stage == "price":
            return SUCCESS
        return max(decision.options, key=lambda option: option.odds or Fraction(0)).id

    def chose(self, table: Table[Crew], progress: Attempt, option: str) -> Next:
        if progress.stage == "who":
            table.actor = option
            return Attempt("roll", option)
        table.emit(PriceWeighed(progress.who, table.crew.bandit(progress.who).name, paid=option == SUCCESS))
        return self._minor(table, Attempt("success", progress.who)) if option == SUCCESS else Outcome(FAILURE)

    def rolled(self, table: Table[Crew], progress: Attempt, faces: Faces) -> Next:
        who = progress.who
        bandit, pool = table.crew.bandit(who), self.approach.pool(table, who)
        table.emit(Tested(who, bandit.name, pool.skill, faces, pool.penalty))
        match pool.band(faces):
            case Band.DISASTER:
                break_gear(table, bandit, pool.gear)
                if not self.major:
                    change_health(table, table.crew.bandit(who), -MAJOR_HARM, floor=1)
                block = self.major or self.minor
                return Interlude(block, Attempt("failure", who)) if block else Outcome(FAILURE)
            case Band.FAILURE:
                return self._minor(table, Attempt("failure", who))
            case Band.MIXED:
                return Attempt("price", who)
            case Band.BOON if self.boon:
                return Interlude(self.boon, Attempt("success", who))
            case Band.BOON:
                add_twist(table, bandit, ON_A_ROLL, boon=True)
        return Outcome(SUCCESS)

    def _minor(self, table: Table[Crew], settled: Attempt) -> Next:
        if self.minor:
            return Interlude(self.minor, settled)
        change_health(table, table.crew.bandit(settled.who), -MINOR_HARM, floor=1)
        return Outcome(settled.stage)

    def resume(self, table: Table[Crew], progress: Attempt) -> Next:
        return Outcome(progress.stage)
