"""A whole life as one procedure. It always comes to an end, so the prover needs to know nothing of its terms."""

from msgspec.structs import replace

from lantern.machine.procedure import DONE, Next
from lantern.machine.state import InProcedure
from lantern.machine.world import World
from lantern.rules.kit.forms import enrol
from lantern.rules.kit.outcomes import always_done
from lantern.rules.kit.stages import StagedProcedure
from lantern.rules.wanderer.crew import ABILITIES, HISTORY, ID_STEM, Crew, Member
from lantern.rules.wanderer.life import enlisting, mustering_out, serving, youth
from lantern.rules.wanderer.life.context import LifeContext, LifeProgress, LifeStage, Plan
from lantern.rules.wanderer.sheets import Sheet
from lantern.story.blocks import CREDITS_TOPIC, Interruption, Outline

STAGES: dict[str, LifeStage] = {
    "name": youth.Naming(),
    "pronouns": youth.Pronouns(),
    "own_pronouns": youth.OwnPronouns(),
    "characteristics": youth.Characteristics(),
    "boon": youth.BoonChoice(),
    "iron_man": youth.IronMan(),
    "career": enlisting.CareerChoice(),
    "enlistment": enlisting.Enlistment(),
    "draft": enlisting.Draft(),
    "term": serving.Term(),
    "achievement": serving.Achievement(),
    "death": serving.Death(),
    "calamity": serving.Calamity(),
    "promotion": serving.Promotion(),
    "training": serving.TrainingChoice(),
    "training_throw": serving.TrainingThrow(),
    "ageing": serving.AgeingThrow(),
    "decline": serving.Decline(),
    "magic": serving.Discovery(),
    "staying": serving.Staying(),
    "reenlistment": serving.Reenlistment(),
    "leaving": mustering_out.Leaving(),
    "mustering_out": mustering_out.MusteringOut(),
    "benefits": mustering_out.Benefits(),
    "late_magic": mustering_out.LateMagic(),
    "lived": mustering_out.Lived(),
}


class Life(StagedProcedure, frozen=True, eq=False):
    """The life of the actor, or failing that of the first member who has no career yet. Lives do not nest."""

    progress_type = LifeProgress

    plan: Plan

    def outline(self) -> Outline:
        return replace(
            always_done(ABILITIES, HISTORY, CREDITS_TOPIC),
            moves_actor=True,
            lethal=self.plan.iron_man,
            spares=True,
            interruptions=tuple(Interruption(event.block, event.condition) for event in self.plan.events),
        )

    def _context(self, world: World[Crew], progress: LifeProgress) -> LifeContext:
        return LifeContext(STAGES, self.plan, world, progress)

    def begin(self, world: World[Crew]) -> Next:
        unlived = [who for who in world.living if not world.crew.sheet(who).careers]
        begun = any(
            isinstance(frame, InProcedure) and isinstance(frame.progress, LifeProgress) for frame in world.stack
        )
        if begun or not unlived:
            return DONE
        return self._live(world, world.actor if world.actor in unlived else unlived[0])

    def _live(self, world: World[Crew], who: str) -> Next:
        world.actor = who
        world.crew = replace(world.crew, sway=())
        return self.resume(world, LifeProgress(who, "name"))

    def resume(self, world: World[Crew], progress: LifeProgress) -> Next:
        if progress.who not in world.members:
            self.abandon(world, progress)
            return DONE
        return self._context(world, progress).go(progress.stage)

    def reached(self, world: World[Crew], progress: LifeProgress) -> tuple[LifeStage, LifeContext]:
        return STAGES[progress.stage], self._context(world, progress)

    def abandon(self, world: World[Crew], progress: LifeProgress) -> None:
        """The story has ended the life early: there is no mustering out, but aptitude still becomes Magic 0."""
        life = self._context(world, progress)
        life.forget_sway()
        if life.sheet.careers:
            life.sheet = life.sheet.awakened()

    def fits(self, world: World[Crew], progress: LifeProgress) -> bool:
        if progress.stage not in STAGES or world.is_lost(progress.who):
            return False
        age = world.crew.sheet(progress.who).age
        return progress.stage not in ("ageing", "decline") or self.plan.tables.ageing_at(age) is not None


class Creation(Life, frozen=True, eq=False):
    """A player's own character lives a life with no story in it, and joins the crew."""

    def begin(self, world: World[Crew]) -> Next:
        return self._live(world, enrol(world, Member, ID_STEM, Sheet()))
