"""A `test` that the whole crew rolls."""

from fractions import Fraction
from typing import ClassVar

from msgspec.structs import replace

from lantern.machine.procedure import Next, Outcome
from lantern.machine.views import Preview
from lantern.machine.world import World
from lantern.rules.kit.outcomes import FAILURE, SUCCESS
from lantern.rules.wanderstar.attempts import Offer
from lantern.rules.wanderstar.checks import SkillTest, Testing
from lantern.rules.wanderstar.crew import Crew
from lantern.rules.wanderstar.events import CrewTested
from lantern.story.blocks import Outline


class CrewTest(SkillTest, frozen=True, eq=False):
    """Everyone in `who` rolls. The first whose roll went the way of the whole becomes the actor."""

    must_pass: str

    everyone: ClassVar[bool] = True

    def outline(self) -> Outline:
        return replace(super().outline(), sets_actor=False, moves_actor=True)

    def _needed(self, rollers: int) -> int:
        return {"all": rollers, "half": (rollers + 1) // 2, "one": 1}[self.must_pass]

    def _offer(self, world: World[Crew], progress: Testing) -> Offer:
        return self.offer_to(world, self._waiting(world, progress)[:1])

    def _conclude(self, world: World[Crew], progress: Testing, who: str, counts_as: tuple[str, ...]) -> Next:
        passed = counts_as[-1] == SUCCESS
        progress = Testing(None, None, progress.passed + (who,) * passed, progress.failed + (who,) * (not passed))
        if self._waiting(world, progress):
            return progress
        rollers = len(progress.passed + progress.failed)
        enough = len(progress.passed) >= self._needed(rollers)
        if rollers > 1:
            world.emit(CrewTested(len(progress.passed), rollers, self._needed(rollers)))
        world.actor = (progress.passed if enough else progress.failed)[0]
        return Outcome(SUCCESS if enough else FAILURE)

    def preview(self, world: World[Crew]) -> Preview | None:
        rollers = world.present(self.who)
        if not rollers:
            return None
        by_passes = [Fraction(1)]
        for who in rollers:
            odds = self.offer_to(world, (who,)).best.odds
            after = [share * (1 - odds) for share in by_passes] + [Fraction(0)]
            for passes, share in enumerate(by_passes):
                after[passes + 1] += share * odds
            by_passes = after
        label = f"{self.name}, everyone" if len(rollers) > 1 else self.name
        return Preview(label, sum(by_passes[self._needed(len(rollers)) :], Fraction(0)))
