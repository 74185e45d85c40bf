"""The `test` step: one bandit rolls, any Consequence or Boon befalls them, and then they succeed or fail."""

from collections.abc import Mapping, Sequence
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from lantern.dice import Faces
from lantern.i18n import N_, _, pgettext
from lantern.machine.events import Message
from lantern.machine.gambles import FAILURE, SUCCESS
from lantern.machine.procedure import Interlude, Next, Outcome, Progress
from lantern.machine.prompts import ATTEMPT, Decision, Option, Question, Roll
from lantern.machine.views import Preview
from lantern.machine.world import World
from lantern.rules.kit.checks import Check
from lantern.rules.kit.wording import report
from lantern.rules.star_heist.catalogue import ON_A_ROLL, use_name
from lantern.rules.star_heist.crew import BOONS, GEAR, HEALTH, Crew
from lantern.rules.star_heist.effects import add_modifier, break_gear, change_health
from lantern.rules.star_heist.pools import Band, Pool, Rolled, best_pool, worded
from lantern.rules.star_heist.sheets import SKILLS, Gear
from lantern.story.blocks import Block, Interruption, Outline
from lantern.story.text import Template
from lantern.story.wording import alternatives, clauses

MINOR_HARM, MAJOR_HARM = 1, 3

_MAJOR = "major"
_BANDS = {SUCCESS: Band.SUCCESS, FAILURE: Band.FAILURE, _MAJOR: Band.DISASTER}
_TESTED = {
    Band.DISASTER: Message(N_("Failure, with a Major Consequence."), "bad", ("consequences",)),
    Band.FAILURE: Message(N_("Failure, with a Minor Consequence."), "bad", ("consequences",)),
    Band.MIXED: Message(N_("Success at a price, if you will pay it.")),
    Band.SUCCESS: Message(N_("Success."), "good"),
    Band.BOON: Message(N_("Success, with a Boon."), "good", ("boons",)),
}


class Approach(Struct, frozen=True):
    """What a roll is made with. `items` are those of the adventure that can count as gear."""

    skills: tuple[str, ...]
    situations: tuple[str, ...]
    items: Mapping[str, Gear]

    def pool(self, world: World[Crew], who: str) -> Pool:
        held = tuple(self.items[it] for it in self._to_hand(world))
        return best_pool(world.crew.member(who), self.skills, self.situations, held)

    def _to_hand(self, world: World[Crew]) -> list[str]:
        return [item for item in world.items if item in self.items and item not in world.crew.battle.wielded]

    def wield(self, world: World[Crew], pool: Pool) -> None:
        """That pool has been rolled. An item for a situation, such as a lamp, goes on serving everyone."""
        battle = world.crew.battle
        if battle.active and (used := [item for item in self._to_hand(world) if pool.skill in self.items[item].uses]):
            world.crew = world.crew.with_battle(wielded=(*battle.wielded, *used))

    def detail(self, pool: Pool) -> str:
        """The skill is named when the title leaves it open and no die names it."""
        named = len(self.skills) == 1 or any(SKILLS[pool.skill] in source[0] for source in pool.bonuses + pool.burdens)
        return pool.makeup if named else f"{use_name(pool.skill)}, {pool.makeup}"


class Attempt(Progress, frozen=True):
    """At `success` and `failure` the result is settled, and a Consequence or a Boon is being told."""

    stage: Literal["who", "roll", "price", "success", "failure"]
    who: str = ""


class SkillCheck(Check, frozen=True, eq=False, kw_only=True):
    approach: Approach
    minor: Block | None
    major: Block | None
    boon: Block | None
    price: Template | None
    """The Minor Consequence in a few words."""

    progress_type = Attempt
    untried = Attempt("who")

    def outline(self) -> Outline:
        changes = {GEAR} | ({HEALTH} if not (self.minor and self.major) else set()) | (set() if self.boon else {BOONS})
        interruptions = tuple(Interruption(block) for block in (self.minor, self.major, self.boon) if block)
        return replace(super().outline(), changes=frozenset(changes), interruptions=interruptions)

    def forecast(self, world: World[Crew], present: Sequence[str]) -> Preview:
        best = max((self.approach.pool(world, who) for who in present), key=lambda pool: pool.odds)
        return Preview(use_name(best.skill), best.odds, boost=best.clean)

    def as_action(self, world: World[Crew], who: str, option: Option) -> Option:
        preview = self.forecast(world, [who])
        return replace(option, detail=f"{preview.label}, {preview.boost}", odds=preview.odds)

    def offer(self, world: World[Crew], progress: Attempt) -> Decision:
        pools = {who: self.approach.pool(world, who) for who in world.present(self.who)}
        options = tuple(
            Option(
                who,
                world.crew.member(who).name,
                clauses((self.approach.detail(pool), pool.clean)),
                pool.odds,
                odds_of=pgettext("odds", "works"),
            )
            for who, pool in sorted(pools.items(), key=lambda entry: entry[1].odds, reverse=True)
        )
        skills = alternatives([use_name(skill) for skill in self.approach.skills])
        lessons = ("rolls", *self.approach.skills, *(["gear"] if any(pool.gear for pool in pools.values()) else []))
        detail = _("{skills}, 6 or more (9 or more has no price)", skills=skills)
        return Decision(ATTEMPT, options, _("Who tries?"), lessons, detail=detail)

    def commit(self, world: World[Crew], progress: Attempt, option: str) -> tuple[str, Attempt]:
        return option, Attempt("roll", option)

    def roll(self, world: World[Crew], progress: Attempt) -> Roll:
        pool = self.approach.pool(world, progress.who)
        return Roll(pool.dice, "test", use_name(pool.skill), world.crew.member(progress.who).name)

    def ask(self, world: World[Crew], progress: Attempt) -> Question:
        if progress.stage != "price":
            return super().ask(world, progress)
        name = world.crew.member(progress.who).name
        price = self.price.line(world) if self.price else _("{name} loses {harm} Health", name=name, harm=MINOR_HARM)
        options = (
            Option(SUCCESS, _("Succeed, but"), price, spends=True),
            Option(FAILURE, _("Fail")),
        )
        return Decision("price", options, _("Is it worth it to {name}?", name=name), ("price",))

    def chose(self, world: World[Crew], progress: Attempt, option: str) -> Next:
        if progress.stage != "price":
            return super().chose(world, progress, option)
        source = N_("{name} succeeds, with a Minor Consequence.") if option == SUCCESS else N_("{name} lets it go.")
        world.emit(report(source, name=world.crew.member(progress.who).name))
        return self._minor(world, Attempt("success", progress.who)) if option == SUCCESS else Outcome(FAILURE)

    def rolled(self, world: World[Crew], progress: Attempt, faces: Faces) -> Next:
        who = progress.who
        bandit, pool = world.crew.member(who), self.approach.pool(world, who)
        band = pool.band(faces)
        self.approach.wield(world, pool)
        world.emit(Rolled(bandit.name, pool, faces, worded(_TESTED[band])))
        return self._befall(world, who, band)

    @property
    def setbacks(self) -> tuple[str, ...]:
        return (FAILURE, _MAJOR)

    def suppose(self, world: World[Crew], result: str) -> Next:
        assert world.actor is not None
        return self._befall(world, world.actor, _BANDS[result])

    def _befall(self, world: World[Crew], who: str, band: Band) -> Next:
        bandit, pool = world.crew.member(who), self.approach.pool(world, who)
        match band:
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
                add_modifier(world, bandit, ON_A_ROLL, boon=True)
        return Outcome(SUCCESS)

    def _minor(self, world: World[Crew], settled: Attempt) -> Next:
        if self.minor:
            return Interlude(self.minor, settled)
        change_health(world, world.crew.member(settled.who), -MINOR_HARM, floor=1)
        return Outcome(settled.stage)

    def resume(self, world: World[Crew], progress: Attempt) -> Next:
        return Outcome(progress.stage)
