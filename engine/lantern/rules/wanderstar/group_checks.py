"""A `test` that the whole crew rolls."""

from collections.abc import Sequence
from fractions import Fraction
from typing import ClassVar

from msgspec.structs import replace

from lantern.i18n import _
from lantern.machine.procedure import Next, Outcome
from lantern.machine.views import Preview
from lantern.machine.world import World
from lantern.rules.kit.outcomes import FAILURE, SUCCESS
from lantern.rules.wanderstar.checks import SkillTest, Testing
from lantern.rules.wanderstar.crew import Crew
from lantern.rules.wanderstar.events import CrewTested
from lantern.story.blocks import Outline


class CrewTest(SkillTest, frozen=True, eq=False, kw_only=True):
    """Everyone in `who` rolls. The first whose roll went the way of the whole becomes the actor."""

    must_pass: str

    everyone: ClassVar[bool] = True

    def outline(self) -> Outline:
        return replace(super().outline(), sets_actor=False, moves_actor=True)

    def _needed(self, rollers: int) -> int:
        return {"all": rollers, "half": (rollers + 1) // 2, "one": 1}[self.must_pass]

    def _candidates(self, world: World[Crew], progress: Testing) -> Sequence[str]:
        """The next who has yet to roll."""
        return [who for who in world.present(self.who) if who not in progress.passed + progress.failed][:1]

    def can_be_tried(self, world: World[Crew], progress: Testing) -> bool:
        return bool(self._candidates(world, progress))

    def _conclude(self, world: World[Crew], progress: Testing, who: str, counts_as: tuple[str, ...]) -> Next:
        passed = counts_as[-1] == SUCCESS
        progress = Testing(None, None, progress.passed + (who,) * passed, progress.failed + (who,) * (not passed))
        if self._candidates(world, progress):
            return progress
        rollers = len(progress.passed + progress.failed)
        enough = len(progress.passed) >= self._needed(rollers)
        if rollers > 1:
            world.emit(CrewTested(len(progress.passed), rollers, self._needed(rollers)))
        world.actor = (progress.passed if enough else progress.failed)[0]
        return Outcome(SUCCESS if enough else FAILURE)

    def forecast(self, world: World[Crew], present: Sequence[str]) -> Preview:
        by_passes = [Fraction(1)]
        for who in present:
            odds = self.offer_to(world, (who,)).best.odds
            after = [share * (1 - odds) for share in by_passes] + [Fraction(0)]
            for passes, share in enumerate(by_passes):
                after[passes + 1] += share * odds
            by_passes = after
        label = _("{skills}, everyone", skills=self._skill_names) if len(present) > 1 else self._skill_names
        return Preview(label, sum(by_passes[self._needed(len(present)) :], Fraction(0)))
