"""The `test` step: one bandit rolls, any Consequence or Boon befalls them, and then they succeed or fail."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Literal

from msgspec import Struct

from lantern.dice import Faces
from lantern.machine.procedure import Interlude, Next, Outcome, Procedure, Progress
from lantern.machine.prompts import Decision, Option, Question, Roll
from lantern.machine.views import Preview
from lantern.machine.world import World
from lantern.rules.kit.outcomes import FAILURE, SUCCESS
from lantern.rules.star_heist.catalogue import ON_A_ROLL
from lantern.rules.star_heist.changes import add_twist, break_gear, change_health
from lantern.rules.star_heist.crew import Crew
from lantern.rules.star_heist.events import PriceWeighed, Tested
from lantern.rules.star_heist.facts import BOONS, GEAR, HEALTH
from lantern.rules.star_heist.pools import Band, Pool, best_pool
from lantern.rules.star_heist.sheets import SKILLS, Gear
from lantern.story.blocks import Block, Interruption, Outline, Who
from lantern.story.text import Template
from lantern.story.wording import alternatives

MINOR_HARM, MAJOR_HARM = 1, 3


class Approach(Struct, frozen=True):
    """What a roll is made with. `items` are those of the adventure that can count as gear."""

    skills: tuple[str, ...]
    situations: tuple[str, ...]
    items: Mapping[str, tuple[str, ...]]

    def pool(self, world: World[Crew], who: str) -> Pool:
        held = tuple(Gear(world.story.items[it].name, self.items[it]) for it in world.items if it in self.items)
        return best_pool(world.crew.member(who), self.skills, self.situations, held)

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

    def begin(self, world: World[Crew]) -> Next:
        return Attempt("who") if world.present(self.who) else Outcome(FAILURE)

    def fits(self, world: World[Crew], progress: Attempt) -> bool:
        return progress.stage != "who" or bool(world.present(self.who))

    def preview(self, world: World[Crew]) -> Preview | None:
        pools = [self.approach.pool(world, who) for who in world.present(self.who)]
        best = max(pools, key=lambda pool: pool.odds, default=None)
        return Preview(f"{SKILLS[best.skill]}, {best.clean}", best.odds) if best else None

    def ask(self, world: World[Crew], progress: Attempt) -> Question:
        if progress.stage == "who":
            return self._who_tries(world)
        if progress.stage == "price":
            return self._price(world, progress.who)
        pool = self.approach.pool(world, progress.who)
        return Roll(pool.dice, "test", SKILLS[pool.skill], world.crew.member(progress.who).name)

    def _who_tries(self, world: World[Crew]) -> Decision:
        pools = {who: self.approach.pool(world, who) for who in world.present(self.who)}
        options = tuple(
            Option(
                who,
                world.crew.member(who).name,
                f"{self.approach.detail(pool)}; {pool.clean}",
                pool.odds,
            )
            for who, pool in sorted(pools.items(), key=lambda entry: -entry[1].odds)
        )
        skills = alternatives([SKILLS[skill] for skill in self.approach.skills])
        lessons = ("rolls", *self.approach.skills, *(["gear"] if any(pool.gear for pool in pools.values()) else []))
        return Decision("attempt", options, "Who tries?", lessons, detail=f"{skills}, 6 or more (9 or more is clean)")

    def _price(self, world: World[Crew], who: str) -> Decision:
        name = world.crew.member(who).name
        price = self.price.line(world) if self.price else f"{name} loses {MINOR_HARM} Health"
        forfeit = self.forfeit.line(world) if self.forfeit else "No Consequence"
        options = (Option(SUCCESS, "Succeed, but", price), Option(FAILURE, "Fail cleanly", forfeit))
        return Decision("price", options, f"Is it worth it to {name}?", ("price",))

    def advise(self, world: World[Crew], progress: Attempt, decision: Decision) -> str:
        if progress.stage == "price":
            return SUCCESS
        return max(decision.options, key=lambda option: option.odds or Fraction(0)).id

    def chose(self, world: World[Crew], progress: Attempt, option: str) -> Next:
        if progress.stage == "who":
            world.actor = option
            return Attempt("roll", option)
        world.emit(PriceWeighed(progress.who, world.crew.member(progress.who).name, paid=option == SUCCESS))
        return self._minor(world, Attempt("success", progress.who)) if option == SUCCESS else Outcome(FAILURE)

    def rolled(self, world: World[Crew], progress: Attempt, faces: Faces) -> Next:
        who = progress.who
        bandit, pool = world.crew.member(who), self.approach.pool(world, who)
        world.emit(Tested(who, bandit.name, pool.skill, faces, pool.penalty))
        match pool.band(faces):
            case Band.DISASTER:
                break_gear(world, bandit, pool.gear)
                if not self.major:
                    change_health(world, world.crew.member(who), -MAJOR_HARM, floor=1)
                block = self.major or self.minor
                return Interlude(block, Attempt("failure", who)) if block else Outcome(FAILURE)
            case Band.FAILURE:
                return self._minor(world, Attempt("failure", who))
            case Band.MIXED:
                return Attempt("price", who)
            case Band.BOON if self.boon:
                return Interlude(self.boon, Attempt("success", who))
            case Band.BOON:
                add_twist(world, bandit, ON_A_ROLL, boon=True)
        return Outcome(SUCCESS)

    def _minor(self, world: World[Crew], settled: Attempt) -> Next:
        if self.minor:
            return Interlude(self.minor, settled)
        change_health(world, world.crew.member(settled.who), -MINOR_HARM, floor=1)
        return Outcome(settled.stage)

    def resume(self, world: World[Crew], progress: Attempt) -> Next:
        return Outcome(progress.stage)
