"""Study Up: once in a game, a character chooses a subject for one extra die."""

from collections.abc import Collection

from lantern.i18n import N_
from lantern.machine.procedure import DONE, Aside, Next, Progress
from lantern.machine.prompts import Decision, Option, Question
from lantern.machine.world import World
from lantern.rules.kit.outcomes import always_done
from lantern.rules.space.catalogue import SUBJECTS
from lantern.rules.space.crew import Crew
from lantern.rules.space.events import Studied
from lantern.rules.space.facts import STUDY
from lantern.rules.space.views import tagline
from lantern.story.blocks import Outline
from lantern.story.wording import spoken

NOT_NOW = "none"


class Studying(Progress, frozen=True):
    who: str = ""


class StudyUp(Aside, frozen=True, eq=False):
    subjects: Collection[str]
    """Those that come up in this adventure."""

    label = N_("Study up")
    word = N_("study up")
    key = "b"
    progress_type = Studying

    def outline(self) -> Outline:
        return always_done(STUDY)

    def why_not(self, world: World[Crew]) -> str | None:
        if all(member.studied for member in world.crew.members):
            return "Each character can Study Up only once in a game."
        return "There is no time to read in a fight." if world.crew.fray.raging else None

    def begin(self, world: World[Crew]) -> Next:
        return Studying()

    def ask(self, world: World[Crew], progress: Studying) -> Question:
        if not progress.who:
            students = tuple(Option(it.id, it.name, tagline(it.sheet)) for it in world.crew.members if not it.studied)
            return Decision("study_up", students, "Who studies?")
        member = world.crew.member(progress.who)
        about = SUBJECTS | dict.fromkeys(member.sheet.specializations, "on top of the specialization")
        subjects = (Option(it, spoken(it).capitalize(), about.get(it, "")) for it in sorted(self.subjects))
        options = (*subjects, Option(NOT_NOW, "Nothing, for now"))
        return Decision("study_up", options, f"What does {member.name} study?", ("study",))

    def advise(self, world: World[Crew], progress: Studying, decision: Decision) -> str:
        """A subject that they know already, since they are the one likely to roll for it."""
        offered = [option.id for option in decision.options]
        known = world.crew.member(progress.who).sheet.specializations if progress.who else ()
        return next((subject for subject in known if subject in offered), offered[0])

    def chose(self, world: World[Crew], progress: Studying, option: str) -> Next:
        if not progress.who:
            return Studying(option)
        if option != NOT_NOW:
            world.crew = world.crew.amended(progress.who, studied=True, subject=option)
            world.emit(Studied(progress.who, world.crew.member(progress.who).name, option))
        return DONE
