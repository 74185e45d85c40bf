"""Draft a bandit, one question at a time."""

from typing import Any

from msgspec.structs import replace

from lantern.machine.procedure import DONE, Next, Procedure, Progress
from lantern.machine.prompts import Decision, Option, Question, TextPrompt
from lantern.machine.world import World
from lantern.rules.kit.outcomes import always_done
from lantern.rules.kit.pronouns import OTHER, OWN_PRONOUNS, USUAL, which_pronouns
from lantern.rules.kit.roster import Joined, newcomer_id
from lantern.rules.star_heist.catalogue import GEAR, SITUATIONS
from lantern.rules.star_heist.crew import Bandit, Crew
from lantern.rules.star_heist.sheets import (
    PIECES_OF_GEAR,
    SKILL_POINTS,
    SKILL_USES,
    SKILLS,
    Gear,
    Sheet,
    Weapon,
    uses_named,
)
from lantern.rules.star_heist.views import sheet_view
from lantern.story.blocks import Outline

OWN_GEAR = "something_else"

# Each question with its defaults, taken in turn so that two hasty bandits are not twins.
_QUESTIONS = {
    "name": ("Your bandit's name", "Jo Calloway", "Wick Adeyemi", "Sal Prewitt", "Nico Tran", "Lou Baptiste"),
    "call_sign": ("Their call sign, which the story will use", "Dusty", "Penny", "Moth", "Gravy", "Sundown"),
    "pronouns": (OWN_PRONOUNS.label, OWN_PRONOUNS.default),
    "history": ("Their history, in a line", "Left Ceres in a hurry, in somebody else's hat."),
    "look": ("Their look", "A long coat, patched with a longer one."),
    "weapon": ("Their weapon", "six-shooter", "sawn-off raygun", "fence post"),
}
_PRONOUNS = list(_QUESTIONS).index("pronouns")
_USES = {skill: SKILL_USES[skill] for skill in ("shootin", "bootin")} | SITUATIONS


class Draft(Progress, frozen=True):
    answers: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()
    gear: tuple[Gear, ...] = ()
    inventing: str | None = None
    """Gear or pronouns of the player's own: empty until they are typed."""


class Creation(Procedure, frozen=True, eq=False):
    progress_type = Draft

    def outline(self) -> Outline:
        return always_done()

    def begin(self, world: World[Crew]) -> Next:
        return Draft()

    def ask(self, world: World[Crew], progress: Draft) -> Question:
        if len(progress.answers) == _PRONOUNS and progress.inventing is None:
            return which_pronouns(progress.answers[-1])
        if len(progress.answers) < len(_QUESTIONS):
            label, *defaults = list(_QUESTIONS.values())[len(progress.answers)]
            made = sum(who not in world.roster for who in world.members)
            return TextPrompt(label, defaults[made % len(defaults)])
        if len(progress.skills) < SKILL_POINTS:
            options = tuple(Option(skill, name, SKILL_USES[skill]) for skill, name in SKILLS.items())
            title = f"Skill point {len(progress.skills) + 1} of {SKILL_POINTS}"
            return Decision("creation", options, title, ("making",))
        if progress.inventing == "":
            return TextPrompt("What is it called?", "Lucky horseshoe")
        if progress.inventing:
            options = tuple(Option(use, uses_named((use,)).capitalize(), meaning) for use, meaning in _USES.items())
            return Decision("creation", options, f"{progress.inventing}: what is it good for?")
        return Decision("creation", _gear_options(progress.gear), f"Gear {len(progress.gear) + 1} of {PIECES_OF_GEAR}")

    def typed(self, world: World[Crew], progress: Draft, text: str) -> Next:
        if len(progress.answers) < len(_QUESTIONS):
            return Draft((*progress.answers, text))
        return replace(progress, inventing=text)

    def chose(self, world: World[Crew], progress: Draft, option: str) -> Next:
        if len(progress.answers) == _PRONOUNS:
            return replace(progress, inventing="") if option == OTHER else self.typed(world, progress, USUAL[option])
        if len(progress.skills) < SKILL_POINTS:
            return replace(progress, skills=(*progress.skills, option))
        if option == OWN_GEAR:
            return replace(progress, inventing="")
        piece = Gear(progress.inventing, (option,)) if progress.inventing else GEAR[option]
        gear = (*progress.gear, _told_apart(piece, progress.gear))
        if len(gear) < PIECES_OF_GEAR:
            return replace(progress, gear=gear, inventing=None)
        written: dict[str, Any] = dict(zip(_QUESTIONS, progress.answers, strict=True))
        written["weapon"] = Weapon(written["weapon"])
        _join(world, Sheet(**written, skills=tuple(sorted(progress.skills, key=list(SKILLS).index)), gear=gear))
        return DONE

    def advise(self, world: World[Crew], progress: Draft, decision: Decision) -> str:
        """Whatever the crew has least of."""
        sheets = [bandit.sheet for bandit in world.crew.members]
        had = [*progress.skills, *(skill for sheet in sheets for skill in sheet.skills)]
        had += [name for name, gear in GEAR.items() for sheet in sheets if gear in sheet.gear]
        return min((option.id for option in decision.options if option.enabled), key=had.count)


def _gear_options(packed: tuple[Gear, ...]) -> tuple[Option, ...]:
    rule = f"A bandit starts with {PIECES_OF_GEAR} different pieces of gear."
    return (
        *(Option(key, it.name, _USES[it.uses[0]], why=rule if it in packed else None) for key, it in GEAR.items()),
        Option(OWN_GEAR, "Something else", "name it, and say what it is for"),
    )


def _told_apart(piece: Gear, packed: tuple[Gear, ...]) -> Gear:
    """Gear is known by its name, on the sheet and when it breaks."""
    return replace(piece, name=f"Spare {piece.name.lower()}") if piece.name in (it.name for it in packed) else piece


def _join(world: World[Crew], sheet: Sheet) -> None:
    who = newcomer_id(world, "bandit")
    world.crew = world.crew.joined_by(Bandit(who, sheet))
    world.emit(Joined(sheet.known_as, sheet_view(sheet)))
