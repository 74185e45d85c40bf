"""The `test` step: one Wanderer against 8 or against someone."""

from collections.abc import Collection
from typing import ClassVar

from msgspec.structs import replace

from lantern.dice import Faces, totals
from lantern.i18n import _
from lantern.machine.procedure import Next, Outcome, Procedure, Progress
from lantern.machine.prompts import Decision, Question, Roll
from lantern.machine.views import Preview
from lantern.machine.world import World
from lantern.rules.kit.circumstances import Circumstance
from lantern.rules.kit.outcomes import FAILURE, SUCCESS
from lantern.rules.wanderstar.attempts import Attempt, Challenge, Offer, offer
from lantern.rules.wanderstar.crew import MOMENTUM, Crew
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.events import Opposed, Trying
from lantern.rules.wanderstar.factors import labelled
from lantern.rules.wanderstar.odds import verdicts
from lantern.rules.wanderstar.rolling import commit, mark, roll_for, throw
from lantern.rules.wanderstar.skills import RANKS
from lantern.story.blocks import Outline, Who
from lantern.story.wording import titled

_PASSES = (SUCCESS, "boxcars", "bare_success")
TEST_OUTCOMES = (*_PASSES, FAILURE, "snake_eyes", "near_miss")


class Testing(Progress, frozen=True, omit_defaults=True):
    attempt: Attempt | None = None
    natural: int | None = None
    """The player's dice, while the opponent has yet to roll."""
    passed: tuple[str, ...] = ()
    failed: tuple[str, ...] = ()


_UNTRIED = Testing()


class SkillTest(Procedure, frozen=True, eq=False):
    declared: Declarations
    challenge: Challenge
    who: Who
    edge: Circumstance
    hindrance: Circumstance
    opponent: str
    name: str
    """The skills, as the player reads them."""
    title: str
    lesson: str

    progress_type = Testing
    everyone: ClassVar[bool] = False

    def outline(self) -> Outline:
        reached = [self._reached_with(bonus) for bonus in self._bonuses()]
        return Outline(
            possible=tuple(name for name in TEST_OUTCOMES if name == FAILURE or any(name in each for each in reached)),
            certain=tuple(name for name in TEST_OUTCOMES if all(name in each for each in reached)),
            passes=_PASSES,
            who=self.who,
            if_absent=FAILURE,
            sets_actor=True,
            changes=frozenset({MOMENTUM}),
        )

    def _bonuses(self) -> set[int]:
        if self.declared.open_crew:
            return set(RANKS.values())
        return {
            sheet.rank(skill)
            for sheet in self.declared.roster.values()
            for skill, _characteristic in self.challenge.skills
        }

    def _reached_with(self, bonus: int) -> set[str]:
        foe_bonus = self.challenge.foe_bonus
        rivals = [None] if foe_bonus is None else [natural + foe_bonus for natural in totals(2)]
        return {self._outcome(verdicts(natural, bonus, rival)) for natural in totals(2) for rival in rivals}

    def _outcome(self, counts_as: tuple[str, ...]) -> str:
        return counts_as[0] if counts_as[0] in self.outcomes else counts_as[-1]

    def offer_to(self, world: World[Crew], candidates: Collection[str]) -> Offer:
        challenge = self.challenge
        tools = self.declared.tools_among(world.items) if world.items else ()
        helping, hindering = self.edge.applying(world, ""), self.hindrance.applying(world, "")
        if tools or helping or hindering:
            edges, hindrances = labelled(helping, "preparation"), labelled(hindering, "hard_going")
            challenge = replace(challenge, tools=tools, edges=edges, hindrances=hindrances)
        members = tuple([member for member in world.crew.members if member.id in candidates])
        return offer(members, challenge)

    def _offer(self, world: World[Crew], progress: Testing) -> Offer:
        return self.offer_to(world, world.present(self.who))

    def begin(self, world: World[Crew]) -> Next:
        return _UNTRIED if world.present(self.who) else Outcome(FAILURE)

    def ask(self, world: World[Crew], progress: Testing) -> Question:
        if progress.attempt is None:
            title = _("Everyone rolls.") if self.everyone else _("Who tries?")
            return self._offer(world, progress).decision(title, self.title, self.lesson)
        if progress.natural is None:
            return roll_for(world, progress.attempt, "test")
        return Roll(2, "opposition", f"Opposing {titled(progress.attempt.skill)}", self.opponent)

    def chose(self, world: World[Crew], progress: Testing, option: str) -> Next:
        offered = self._offer(world, progress)
        attempt = offered.attempts[option]
        world.actor = attempt.who
        if not (attempt.cost or self.everyone) and len(offered.attempts) > 1:
            world.emit(Trying(world.crew.member(attempt.who).name))
        commit(world, attempt)
        return Testing(attempt, None, progress.passed, progress.failed)

    def rolled(self, world: World[Crew], progress: Testing, faces: Faces) -> Next:
        attempt, foe_bonus = progress.attempt, self.challenge.foe_bonus
        assert attempt is not None
        if progress.natural is None:
            natural = throw(world, attempt, faces, named=self.everyone, opposed=foe_bonus is not None)
            if foe_bonus is not None:
                return replace(progress, natural=natural)
            return self._conclude(world, progress, attempt.who, verdicts(natural, attempt.bonus))
        assert foe_bonus is not None
        counts_as = verdicts(progress.natural, attempt.bonus, sum(faces) + foe_bonus)
        world.emit(Opposed(self.opponent, faces, foe_bonus, progress.natural + attempt.bonus, counts_as[0]))
        if counts_as[-1] == FAILURE:
            mark(world, attempt)
        return self._conclude(world, progress, attempt.who, counts_as)

    def _conclude(self, world: World[Crew], progress: Testing, who: str, counts_as: tuple[str, ...]) -> Next:
        return Outcome(self._outcome(counts_as))

    def fits(self, world: World[Crew], progress: Testing) -> bool:
        if progress.attempt is None:
            return bool(self._waiting(world, progress))
        return progress.natural is None or self.challenge.foe_bonus is not None

    def _waiting(self, world: World[Crew], progress: Testing) -> list[str]:
        return [who for who in world.present(self.who) if who not in progress.passed + progress.failed]

    def advise(self, world: World[Crew], progress: Testing, decision: Decision) -> str:
        return self._offer(world, progress).best.id

    def preview(self, world: World[Crew]) -> Preview | None:
        if not world.present(self.who):
            return None
        best = self._offer(world, _UNTRIED).best
        return Preview(titled(best.attempt.skill), best.odds)
