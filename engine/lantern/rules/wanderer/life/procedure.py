"""A whole life as one procedure. It always comes to an end, so the prover needs to know nothing of its terms."""

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.machine.procedure import DONE, Next, Procedure
from lantern.machine.prompts import Decision, Question
from lantern.machine.state import InProcedure
from lantern.machine.world import World
from lantern.rules.kit.roster import newcomer_id
from lantern.rules.wanderer.crew import Crew, Member
from lantern.rules.wanderer.facts import ABILITIES, HISTORY
from lantern.rules.wanderer.gains import awakened
from lantern.rules.wanderer.life import enlisting, mustering_out, serving, terms_end, youth
from lantern.rules.wanderer.life.path import Bookmark, LifePath, Plan, Stage
from lantern.rules.wanderer.sheets import Sheet
from lantern.story.blocks import CREDITS_TOPIC, Interruption, Outline

STAGES: dict[str, Stage] = {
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
    "ageing": terms_end.AgeingThrow(),
    "decline": terms_end.Decline(),
    "magic": terms_end.Discovery(),
    "staying": terms_end.Staying(),
    "reenlistment": terms_end.Reenlistment(),
    "leaving": mustering_out.Leaving(),
    "mustering_out": mustering_out.MusteringOut(),
    "benefits": mustering_out.Benefits(),
    "late_magic": mustering_out.LateMagic(),
    "lived": mustering_out.Lived(),
}


class Life(Procedure, frozen=True, eq=False):
    """The life of the actor, or failing that of the first member who has no career yet. Lives do not nest."""

    progress_type = Bookmark

    plan: Plan

    def outline(self) -> Outline:
        return Outline(
            possible=(DONE.name,),
            certain=(DONE.name,),
            moves_actor=True,
            lethal=self.plan.iron_man,
            changes=frozenset({ABILITIES, HISTORY, CREDITS_TOPIC}),
            interruptions=tuple(Interruption(event.block, event.condition) for event in self.plan.events),
        )

    def _path(self, world: World[Crew], bookmark: Bookmark) -> LifePath:
        return LifePath(STAGES, self.plan, world, bookmark)

    def begin(self, world: World[Crew]) -> Next:
        unlived = [who for who in world.living if not world.crew.sheet(who).careers]
        begun = any(isinstance(frame, InProcedure) and isinstance(frame.progress, Bookmark) for frame in world.stack)
        if begun or not unlived:
            return DONE
        return self._live(world, world.actor if world.actor in unlived else unlived[0])

    def _live(self, world: World[Crew], who: str) -> Next:
        world.actor = who
        world.crew = replace(world.crew, sway=())
        return self.resume(world, Bookmark(who, "name"))

    def resume(self, world: World[Crew], progress: Bookmark) -> Next:
        return self._path(world, progress).go(progress.stage)

    def ask(self, world: World[Crew], progress: Bookmark) -> Question:
        return STAGES[progress.stage].ask(self._path(world, progress))

    def chose(self, world: World[Crew], progress: Bookmark, option: str) -> Next:
        return STAGES[progress.stage].chose(self._path(world, progress), option)

    def rolled(self, world: World[Crew], progress: Bookmark, faces: Faces) -> Next:
        return STAGES[progress.stage].rolled(self._path(world, progress), faces)

    def typed(self, world: World[Crew], progress: Bookmark, text: str) -> Next:
        return STAGES[progress.stage].typed(self._path(world, progress), text)

    def advise(self, world: World[Crew], progress: Bookmark, decision: Decision) -> str:
        return STAGES[progress.stage].advise(self._path(world, progress), decision)

    def abandon(self, world: World[Crew], progress: Bookmark) -> None:
        """The story has ended the life early: there is no mustering out, but aptitude still becomes Magic 0."""
        path = self._path(world, progress)
        path.forget_sway()
        if path.sheet.careers:
            path.sheet = awakened(path.sheet)

    def fits(self, world: World[Crew], progress: Bookmark) -> bool:
        if progress.stage not in STAGES or progress.who not in world.living:
            return False
        age = world.crew.sheet(progress.who).age
        return progress.stage not in ("ageing", "decline") or self.plan.tables.ageing_at(age) is not None


class Creation(Life, frozen=True, eq=False):
    """A player's own character lives a life with no story in it, and joins the crew."""

    def begin(self, world: World[Crew]) -> Next:
        who = newcomer_id(world, "wanderer")
        world.crew = world.crew.joined_by(Member(who, Sheet()))
        return self._live(world, who)
