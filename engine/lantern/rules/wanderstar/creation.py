"""Making a Wanderer, on a house budget close to the pregens'."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from msgspec import Struct
from msgspec.structs import replace

from lantern.machine.events import Message, RuleEvent
from lantern.machine.procedure import DONE, Next, Procedure, Progress
from lantern.machine.prompts import Decision, Option, Question, TextPrompt
from lantern.machine.world import World
from lantern.rules.kit.forms import OTHER, OWN_PRONOUNS, PRONOUNS, which_pronouns
from lantern.rules.kit.outcomes import always_done
from lantern.rules.kit.reading import fact_word
from lantern.rules.kit.roster import Joined, enrol
from lantern.rules.wanderstar.catalogue import BANES, BOONS, OUTFITS, PEOPLES
from lantern.rules.wanderstar.crew import TRAINING, WEAPONS, Crew, Member
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.names import name_of, situations_of
from lantern.rules.wanderstar.sheets import Sheet, Tag
from lantern.rules.wanderstar.skills import CHARACTERISTICS, EXPERIENCED, PROFESSIONAL, TRAINED, UNTRAINED, rank_name
from lantern.rules.wanderstar.views import sheet_view
from lantern.story.blocks import Outline
from lantern.story.wording import signed, titled

_CREDITS = 2000
_IN_A_FIGHT = {
    "ranged_weapons": "shooting",
    "close_quarters": "melee",
    "athletics": "dodging",
    "recon": "avoiding fire",
    "tactics": "avoiding fire",
    "survival": "first aid",
}
_NO_PAIR = "none"


class _Pick(Struct, frozen=True):
    label: str
    detail: str
    sheet: Sheet
    """As it is once this is picked."""


_Picks = Mapping[str, _Pick]


def _pronouns(skills: Mapping[str, str], sheet: Sheet) -> _Picks:
    return {word: _going_by(sheet, each) for word, each in PRONOUNS.items()}


def _going_by(sheet: Sheet, pronouns: str) -> _Pick:
    return _Pick(pronouns, "", replace(sheet, pronouns=pronouns))


def _people(skills: Mapping[str, str], sheet: Sheet) -> _Picks:
    return {name.lower(): _Pick(name, about, replace(sheet, people=name)) for name, about in PEOPLES.items()}


def _characteristic(field: str, skills: Mapping[str, str], sheet: Sheet) -> _Picks:
    """The second Advantage may be declined, and then there is no second Disadvantage to match it."""
    if field == "disadvantages" and len(sheet.disadvantages) == len(sheet.advantages):
        return {}
    picks = {}
    for each in CHARACTERISTICS:
        if each not in sheet.advantages + sheet.disadvantages:
            governed = [titled(skill) for skill in skills if skills[skill] == each]
            detail = ", ".join(governed[:3]) + f" and {len(governed) - 3} more" * (len(governed) > 3)
            picks[each] = _Pick(titled(each), detail, replace(sheet, **{field: (*getattr(sheet, field), each)}))
    if field == "advantages" and sheet.advantages:
        picks[_NO_PAIR] = _Pick("None", "One pair is enough", sheet)
    return picks


def _skill(rank: int, skills: Mapping[str, str], sheet: Sheet) -> _Picks:
    picks = {}
    for skill, characteristic in sorted(skills.items()):
        if sheet.rank(skill) == UNTRAINED:
            leaning = " Advantage" * (characteristic in sheet.advantages)
            leaning += " Disadvantage" * (characteristic in sheet.disadvantages)
            use = f"; {_IN_A_FIGHT[skill]}" if skill in _IN_A_FIGHT else ""
            picks[skill] = _Pick(titled(skill), titled(characteristic) + leaning + use, sheet.with_rank(skill, rank))
    return picks


def _tag(field: str, tags: Collection[Tag], skills: Mapping[str, str], sheet: Sheet) -> _Picks:
    held = getattr(sheet, field)
    return {
        fact_word(tag.name): _Pick(name_of(tag), situations_of(tag), replace(sheet, **{field: (*held, tag)}))
        for tag in tags
        if tag not in held
    }


def _outfit(skills: Mapping[str, str], sheet: Sheet) -> _Picks:
    return {
        calling: _Pick(
            titled(calling),
            ", ".join([f"Armour {kit.armor}", *(weapon.name for weapon in kit.weapons), *kit.gear]),
            replace(sheet, calling=calling, **{field: getattr(kit, field) for field in kit.__struct_fields__}),
        )
        for calling, kit in OUTFITS.items()
    }


class _Stage(Struct, frozen=True):
    title: str
    picks: Callable[[Mapping[str, str], Sheet], _Picks]
    lessons: tuple[str, ...] = ()


def _several(times: int, title: str, picks: Callable[[Mapping[str, str], Sheet], _Picks], lesson: str) -> list[_Stage]:
    return [_Stage(title + f", {turn} of {times}" * (times > 1), picks, (lesson,)) for turn in range(1, times + 1)]


_STAGES = (
    _Stage("Pronouns", _pronouns),
    _Stage("People", _people),
    _Stage("A strong characteristic", partial(_characteristic, "advantages"), ("advantage",)),
    _Stage("A weak one to match it", partial(_characteristic, "disadvantages"), ("disadvantage",)),
    _Stage("A second strong characteristic", partial(_characteristic, "advantages")),
    _Stage("A second weak one to match it", partial(_characteristic, "disadvantages")),
    *(
        stage
        for rank, times in ((PROFESSIONAL, 1), (EXPERIENCED, 2), (TRAINED, 7))
        for stage in _several(times, f"{rank_name(rank)} skill ({signed(rank)})", partial(_skill, rank), "ranks")
    ),
    *_several(3, "Boon", partial(_tag, "boons", BOONS), "boons"),
    *_several(2, "Bane", partial(_tag, "banes", BANES), "banes"),
    _Stage("Outfit", _outfit),
)


class Drafted(RuleEvent, frozen=True):
    heading: str
    picked: str

    def message(self) -> Message:
        return Message(f"{self.heading}:  {self.picked}.")


class Draft(Progress, frozen=True):
    sheet: Sheet | None = None
    """Its pronouns are empty while the player types their own."""
    stage: int = 0


class Creation(Procedure, frozen=True, eq=False):
    declared: Declarations

    progress_type = Draft

    def outline(self) -> Outline:
        return always_done(TRAINING, WEAPONS)

    def begin(self, world: World[Crew]) -> Next:
        return Draft()

    def ask(self, world: World[Crew], progress: Draft) -> Question:
        if progress.sheet is None:
            return TextPrompt("Your Wanderer's name")
        if not progress.stage:
            return which_pronouns(progress.sheet.short_name) if progress.sheet.pronouns else OWN_PRONOUNS.question()
        stage = _STAGES[progress.stage]
        picks = stage.picks(self.declared.skills, progress.sheet)
        options = tuple(Option(id_, pick.label, pick.detail) for id_, pick in picks.items())
        return Decision("creation", options, f"{progress.sheet.short_name}:", stage.lessons, detail=stage.title)

    def typed(self, world: World[Crew], progress: Draft, text: str) -> Next:
        if progress.sheet is None:
            return Draft(Sheet(name=text, short_name=text.split()[0], credits=_CREDITS))
        return self._take(world, progress, _going_by(progress.sheet, text))

    def chose(self, world: World[Crew], progress: Draft, option: str) -> Next:
        assert progress.sheet is not None
        if not progress.stage and option == OTHER:
            return Draft(replace(progress.sheet, pronouns=""))
        return self._take(world, progress, _STAGES[progress.stage].picks(self.declared.skills, progress.sheet)[option])

    def _take(self, world: World[Crew], progress: Draft, pick: _Pick) -> Next:
        world.emit(Drafted(_STAGES[progress.stage].title, pick.label))
        for index in range(progress.stage + 1, len(_STAGES)):
            if _STAGES[index].picks(self.declared.skills, pick.sheet):
                return Draft(pick.sheet, index)
        enrol(world, Member, "wanderer", pick.sheet)
        world.emit(Joined(pick.sheet.name, sheet_view(pick.sheet)))
        return DONE

    def fits(self, world: World[Crew], progress: Draft) -> bool:
        return 0 <= progress.stage < len(_STAGES)

    def advise(self, world: World[Crew], progress: Draft, decision: Decision) -> str:
        """Someone who can look after themself."""
        offered = [option.id for option in decision.options]
        wanted = (_NO_PAIR, "dexterity", "social_standing", *_IN_A_FIGHT)
        return next((id_ for id_ in wanted if id_ in offered), offered[0])
