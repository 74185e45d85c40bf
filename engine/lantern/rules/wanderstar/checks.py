"""The `test` step: one Wanderer against 8 or against someone."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import ClassVar

from msgspec.structs import replace

from lantern.dice import Faces, totals
from lantern.i18n import N_, _
from lantern.machine.procedure import Next, Outcome, Progress
from lantern.machine.prompts import Decision, Roll
from lantern.machine.views import Preview
from lantern.machine.world import World
from lantern.rules.kit.checks import Check, Circumstance
from lantern.rules.kit.outcomes import FAILURE, SUCCESS
from lantern.rules.kit.wording import report
from lantern.rules.wanderstar.attempts import Attempt, Challenge, Offer, against_target, offer
from lantern.rules.wanderstar.crew import MOMENTUM, Crew
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.events import Opposed
from lantern.rules.wanderstar.factors import labelled
from lantern.rules.wanderstar.odds import verdicts
from lantern.rules.wanderstar.rolling import commit, mark, roll_for, throw
from lantern.rules.wanderstar.skills import RANKS, skill_name
from lantern.story.blocks import Outline
from lantern.story.wording import alternatives, signed

_PASSES = (SUCCESS, "boxcars", "bare_success")
TEST_OUTCOMES = (*_PASSES, FAILURE, "snake_eyes", "near_miss")


class Testing(Progress, frozen=True, omit_defaults=True):
    attempt: Attempt | None = None
    natural: int | None = None
    """The player's dice, while the opponent has yet to roll."""
    passed: tuple[str, ...] = ()
    failed: tuple[str, ...] = ()


@cache
def _every_verdict(bonus: int, foe_bonus: int | None) -> frozenset[tuple[str, ...]]:
    rivals = [None] if foe_bonus is None else [natural + foe_bonus for natural in totals(2)]
    return frozenset(verdicts(natural, bonus, rival) for natural in totals(2) for rival in rivals)


class SkillTest(Check, frozen=True, eq=False, kw_only=True):
    declared: Declarations
    challenge: Challenge
    edge: Circumstance
    hindrance: Circumstance
    opponent: str
    """Empty unless the author names one."""

    progress_type = Testing
    untried = Testing()
    everyone: ClassVar[bool] = False

    def outline(self) -> Outline:
        reached = [set(map(self._outcome, _every_verdict(it, self.challenge.foe_bonus))) for it in self._bonuses()]
        return replace(
            super().outline(),
            possible=tuple(name for name in TEST_OUTCOMES if name == FAILURE or any(name in each for each in reached)),
            certain=tuple(name for name in TEST_OUTCOMES if all(name in each for each in reached)),
            passes=_PASSES,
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

    def _candidates(self, world: World[Crew], progress: Testing) -> Sequence[str]:
        return world.present(self.who)

    def _offered(self, world: World[Crew], progress: Testing) -> Offer:
        return self.offer_to(world, self._candidates(world, progress))

    @property
    def _skill_names(self) -> str:
        return alternatives([skill_name(skill) for skill, _characteristic in self.challenge.skills])

    @property
    def _opponent_name(self) -> str:
        return self.opponent or _("The opponent")

    def forecast(self, world: World[Crew], present: Sequence[str]) -> Preview:
        best = self.offer_to(world, present).best
        return Preview(skill_name(best.attempt.skill), best.odds)

    def choosing(self, progress: Testing) -> bool:
        return progress.attempt is None

    def offer(self, world: World[Crew], progress: Testing) -> Decision:
        offered, title = self._offered(world, progress), _("Everyone rolls.") if self.everyone else _("Who tries?")
        if self.challenge.foe_bonus is None:
            return offered.decision(title, against_target(self._skill_names))
        skills, name, bonus = self._skill_names, self._opponent_name, signed(self.challenge.foe_bonus)
        detail = _("{skills}, against {name} (2D6{bonus})", skills=skills, name=name, bonus=bonus)
        return offered.decision(title, detail, "opposed")

    def advise(self, world: World[Crew], progress: Testing, decision: Decision) -> str:
        return self._offered(world, progress).best.id

    def commit(self, world: World[Crew], progress: Testing, option: str) -> tuple[str, Testing]:
        attempts = self._offered(world, progress).attempts
        attempt = attempts[option]
        if not (attempt.cost or self.everyone) and len(attempts) > 1:
            world.emit(report(N_("{name} tries."), name=world.crew.member(attempt.who).name))
        commit(world, attempt)
        return attempt.who, Testing(attempt, None, progress.passed, progress.failed)

    def roll(self, world: World[Crew], progress: Testing) -> Roll:
        assert progress.attempt is not None
        if progress.natural is None:
            return roll_for(world, progress.attempt, "test")
        label = _("Opposing {skill}", skill=skill_name(progress.attempt.skill))
        return Roll(2, "opposition", label, self._opponent_name)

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
        world.emit(Opposed(self._opponent_name, faces, foe_bonus, progress.natural + attempt.bonus, counts_as[0]))
        if counts_as[-1] == FAILURE:
            mark(world, attempt)
        return self._conclude(world, progress, attempt.who, counts_as)

    def _conclude(self, world: World[Crew], progress: Testing, who: str, counts_as: tuple[str, ...]) -> Next:
        return Outcome(self._outcome(counts_as))

    def fits(self, world: World[Crew], progress: Testing) -> bool:
        return super().fits(world, progress) and (progress.natural is None or self.challenge.foe_bonus is not None)
