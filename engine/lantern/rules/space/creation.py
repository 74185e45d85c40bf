"""Making a character, one question at a time."""

from collections.abc import Collection, Mapping

from msgspec.structs import replace

from lantern.machine.procedure import DONE, Next, Procedure, Progress
from lantern.machine.prompts import Decision, Option, Question, TextPrompt
from lantern.machine.world import World
from lantern.rules.kit.outcomes import always_done
from lantern.rules.kit.pronouns import OTHER, OWN_PRONOUNS, USUAL, which_pronouns
from lantern.rules.kit.roster import Joined, newcomer_id
from lantern.rules.space.catalogue import SUBJECTS
from lantern.rules.space.crew import Crew, Member
from lantern.rules.space.sheets import MOST_QUIRKS, MOST_SPECIALIZATIONS, STAT_USES, STATS, Quirk, Sheet, spread
from lantern.rules.space.views import sheet_view
from lantern.story.blocks import Outline
from lantern.story.wording import spoken

ENOUGH = "done"
_NAMES = ("Lark", "Dunstan", "Perrin", "Mabel", "Iggy")
_NAME, _PRONOUNS, _STRONG, _WEAK, _SPECIALIZATIONS, _QUIRKS = range(6)
_MOST = {_SPECIALIZATIONS: MOST_SPECIALIZATIONS, _QUIRKS: MOST_QUIRKS}


class Draft(Progress, frozen=True):
    answers: tuple[tuple[str, ...], ...] = ()
    """To each question that is finished."""
    picked: tuple[str, ...] = ()
    """So far, for a question that takes several."""


class Creation(Procedure, frozen=True, eq=False):
    """It offers what comes with the rules, and whatever else the adventure's own characters have."""

    subjects: Collection[str]
    quirks: Mapping[str, Quirk]

    progress_type = Draft

    def outline(self) -> Outline:
        return always_done()

    def begin(self, world: World[Crew]) -> Next:
        return Draft()

    def fits(self, world: World[Crew], progress: Draft) -> bool:
        return len(progress.answers) < _QUIRKS or all(quirk in self.quirks for quirk in progress.picked)

    def ask(self, world: World[Crew], progress: Draft) -> Question:
        stage = len(progress.answers)
        if stage == _NAME:
            return TextPrompt(
                "Your character's name, as the story will say it", _NAMES[len(world.members) % len(_NAMES)]
            )
        if stage == _PRONOUNS:
            return OWN_PRONOUNS if progress.picked else which_pronouns(progress.answers[_NAME][0])
        if stage in (_STRONG, _WEAK):
            taken = dict.fromkeys(progress.answers[-1] * (stage == _WEAK), "One stat is 3, and a different one is 1.")
            options = tuple(Option(stat, STATS[stat], STAT_USES[stat], why=taken.get(stat)) for stat in STATS)
            title = "Their best stat, at 3" if stage == _STRONG else "Their worst, at 1 (the other three are 2)"
            return Decision("creation", options, title, ("making",))
        if stage == _SPECIALIZATIONS:
            subjects = [Option(it, spoken(it).capitalize(), SUBJECTS.get(it, "")) for it in sorted(self.subjects)]
            return _one_more("specialization", subjects, progress, ())
        quirks = [Option(quirk.id, quirk.name, quirk.terms) for quirk in self.quirks.values()]
        return _one_more("quirk", quirks, progress, ("quirks",))

    def typed(self, world: World[Crew], progress: Draft, text: str) -> Next:
        return Draft((*progress.answers, (text,)))

    def chose(self, world: World[Crew], progress: Draft, option: str) -> Next:
        stage, picked = len(progress.answers), progress.picked
        if stage == _PRONOUNS:
            return replace(progress, picked=(OTHER,)) if option == OTHER else self.typed(world, progress, USUAL[option])
        if option != ENOUGH:
            picked += (option,)
            if len(picked) < _MOST.get(stage, 1):
                return replace(progress, picked=picked)
        if stage < _QUIRKS:
            return Draft((*progress.answers, picked))
        (name,), (pronouns,), (strong,), (weak,), subjects = progress.answers
        quirks = tuple(self.quirks[quirk] for quirk in picked)
        sheet = Sheet(name=name, pronouns=pronouns, stats=spread(strong, weak), specializations=subjects, quirks=quirks)
        member = Member(newcomer_id(world, "spacer"), sheet)
        world.crew = world.crew.joined_by(member)
        world.emit(Joined(name, sheet_view(sheet)))
        return DONE


def _one_more(what: str, offered: list[Option], draft: Draft, lessons: tuple[str, ...]) -> Decision:
    most = _MOST[len(draft.answers)]
    why = None if draft.picked else f"A character has at least one {what}."
    options = (*(it for it in offered if it.id not in draft.picked), Option(ENOUGH, "No more", why=why))
    so_far = ", ".join(it.label for it in offered if it.id in draft.picked)
    title = f"{what.capitalize()} {len(draft.picked) + 1} of up to {most}" + (so_far and f" (so far: {so_far})")
    return Decision("creation", options, title, lessons)
