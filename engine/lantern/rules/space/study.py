"""Study Up: once in a game, a character chooses a subject for one extra die."""

from collections.abc import Collection

from msgspec.structs import replace

from lantern.i18n import N_, _, pgettext
from lantern.machine.procedure import DONE, Aside, Next, Progress
from lantern.machine.prompts import Decision, Option, Question
from lantern.machine.world import World
from lantern.rules.kit.outcomes import always_done
from lantern.rules.kit.wording import report
from lantern.rules.space.catalogue import subject_name, subject_option
from lantern.rules.space.crew import STUDY, Crew
from lantern.rules.space.views import tagline
from lantern.story.blocks import Outline

NOT_NOW = "none"


class Studying(Progress, frozen=True):
    who: str = ""


class StudyUp(Aside, frozen=True, eq=False):
    subjects: Collection[str]
    """Those that come up in this adventure."""

    label = N_("Study up")
    key = "b"
    progress_type = Studying

    @property
    def word(self) -> str:
        return pgettext("typed", "study up")

    def outline(self) -> Outline:
        return always_done(STUDY)

    def why_not(self, world: World[Crew]) -> str | None:
        if all(member.studied for member in world.crew.members):
            return _("Each character can Study Up only once in a game.")
        return _("There is no time to read in a fight.") if world.crew.battle.active else None

    def begin(self, world: World[Crew]) -> Next:
        return Studying()

    def ask(self, world: World[Crew], progress: Studying) -> Question:
        if not progress.who:
            students = tuple(Option(it.id, it.name, tagline(it.sheet)) for it in world.crew.members if not it.studied)
            return Decision("study_up", students, _("Who studies?"))
        member = world.crew.member(progress.who)
        again = dict.fromkeys(member.sheet.specializations, _("on top of the specialization"))
        subjects = [
            replace(it, detail=again.get(it.id, it.detail)) for it in map(subject_option, sorted(self.subjects))
        ]
        options = (*subjects, Option(NOT_NOW, _("Nothing, for now")))
        return Decision("study_up", options, _("What does {name} study?", name=member.name), ("study",))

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
            source = N_("{name} studies up on {subject}: one more die on the next such roll.")
            world.emit(report(source, "good", name=world.crew.member(progress.who).name, subject=subject_name(option)))
        return DONE
