"""Making a Wanderer, on a house budget close to the pregens'."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from msgspec.structs import asdict

from lantern.i18n import N_, _, ngettext, translated
from lantern.machine.prompts import Decision, Option
from lantern.machine.world import World
from lantern.rules.kit.forms import (
    CREATION,
    OTHER,
    OWN_PRONOUNS,
    Draft,
    Field,
    Fields,
    Form,
    Joined,
    pronoun_fields,
    several,
    text_field,
)
from lantern.rules.kit.motives import usual_contact
from lantern.rules.kit.outcomes import always_done
from lantern.rules.kit.reading import fact_word
from lantern.rules.kit.wording import report, term
from lantern.rules.wanderstar.catalogue import BANES, BOONS, OUTFITS, PEOPLES
from lantern.rules.wanderstar.crew import TRAINING, WEAPONS, Crew, Member
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.names import name_of, situations_of
from lantern.rules.wanderstar.sheets import Sheet, Tag
from lantern.rules.wanderstar.skills import (
    CHARACTERISTICS,
    EXPERIENCED,
    PROFESSIONAL,
    TRAINED,
    characteristic_name,
    rank_name,
    skill_name,
)
from lantern.rules.wanderstar.views import sheet_view
from lantern.story.blocks import Outline
from lantern.story.wording import signed

Menu = Callable[..., Decision]

_CREDITS = 2000
_SKILLS_AT = {PROFESSIONAL: 1, EXPERIENCED: 2, TRAINED: 7}
_PEOPLES = {people.lower(): people for people in PEOPLES}
_BOONS, _BANES = ({fact_word(tag.name): tag for tag in tags} for tags in (BOONS, BANES))
_CALLINGS = {"trooper": N_("Trooper"), "scout": N_("Scout"), "mechanic": N_("Mechanic"), "medic": N_("Medic")}
_IN_A_FIGHT = {
    "ranged_weapons": N_("shooting"),
    "close_quarters": N_("melee"),
    "athletics": N_("dodging"),
    "recon": N_("avoiding fire"),
    "tactics": N_("avoiding fire"),
    "survival": N_("first aid"),
}
_NO_PAIR = "none"
# What suits someone whose player does not say: a goal by the situation of their first Bane, and a contact by calling.
_GOALS_OF_BANES = {
    "current_affairs": "answers",
    "old_world": "home",
    "reputation": "redemption",
    "glare": "wealth",
    "exertion": "wealth",
    "purpose": "answers",
    "deceive": "renown",
    "leaving_someone": "redemption",
    "officialdom": "home",
    "patience": "renown",
}
_ROLES_OF_CALLINGS = {"trooper": "officer", "scout": "smuggler", "mechanic": "broker", "medic": "doctor"}


class Creation(Form[Sheet], frozen=True, eq=False):
    declared: Declarations

    member_type = Member
    id_stem = "wanderer"

    def outline(self) -> Outline:
        return always_done(TRAINING, WEAPONS)

    def fields(self, world: World[Crew]) -> Fields[Sheet]:
        name = yield text_field("name", N_("Your Wanderer's name"))
        short_name = name.split()[0]
        menu = partial(_menu, short_name)
        pronouns = yield from pronoun_fields(short_name)
        people = yield Field("people", lambda: menu(_("People"), _peoples()))
        strong, weak = yield from self._characteristic_fields(menu)
        skills = yield from self._skill_fields(menu, strong, weak)
        boons = yield from _tag_fields(menu, "boon", 3, N_("Boon, {number} of {total}"), _BOONS, "boons")
        banes = yield from _tag_fields(menu, "bane", 2, N_("Bane, {number} of {total}"), _BANES, "banes")
        calling = yield Field("outfit", lambda: menu(_("Outfit"), _outfits()))
        return Sheet(
            name=name,
            short_name=short_name,
            pronouns=pronouns,
            credits=_CREDITS,
            people=_PEOPLES[people],
            calling=calling,
            advantages=strong,
            disadvantages=weak,
            skills=tuple(skills.items()),
            boons=boons,
            banes=banes,
            goal=_GOALS_OF_BANES[banes[0].applies[0]],
            contact=usual_contact(_ROLES_OF_CALLINGS[calling]),
            **asdict(OUTFITS[calling]),
        )

    def _characteristic_fields(self, menu: Menu) -> Fields[tuple[tuple[str, ...], tuple[str, ...]]]:
        """The second Advantage may be declined, and then there is no second Disadvantage to match it."""
        others = self._characteristics
        strong = yield Field("advantage", lambda: menu(_("A strong characteristic"), others(), "advantage"))
        weak = yield Field("disadvantage", lambda: menu(_("A weak one to match it"), others(strong), "disadvantage"))
        enough = Option(_NO_PAIR, _("None"), _("One pair is enough"))
        second = yield Field(
            "advantage", lambda: menu(_("A second strong characteristic"), [*others(strong, weak), enough])
        )
        if second == _NO_PAIR:
            return (strong,), (weak,)
        match = yield Field(
            "disadvantage", lambda: menu(_("A second weak one to match it"), others(strong, weak, second))
        )
        return (strong, second), (weak, match)

    def _characteristics(self, *taken: str) -> Iterator[Option]:
        for each in CHARACTERISTICS:
            if each not in taken:
                governed = [skill_name(skill) for skill, usual in self.declared.skills.items() if usual == each]
                detail = ", ".join(governed[:3])
                if (more := len(governed) - 3) > 0:
                    detail = ngettext("{skills} and {n} more", "{skills} and {n} more", more, skills=detail)
                yield Option(each, characteristic_name(each), detail)

    def _skill_fields(self, menu: Menu, strong: Sequence[str], weak: Sequence[str]) -> Fields[dict[str, int]]:
        def question(rank: int, total: int, picked: Sequence[str]) -> Decision:
            details = {each: characteristic_name(each) for each in CHARACTERISTICS}
            details |= {each: _("{characteristic} Advantage", characteristic=details[each]) for each in strong}
            details |= {each: _("{characteristic} Disadvantage", characteristic=details[each]) for each in weak}
            uses = {skill: f"; {translated(use)}" for skill, use in _IN_A_FIGHT.items()}
            options = (
                Option(skill, skill_name(skill), details[usual] + uses.get(skill, ""))
                for skill, usual in sorted(self.declared.skills.items())
                if skill not in ranks and skill not in picked
            )
            title = N_("{rank} skill ({bonus}), {number} of {total}") if total > 1 else N_("{rank} skill ({bonus})")
            title = translated(title, rank=rank_name(rank), bonus=signed(rank), number=len(picked) + 1, total=total)
            return menu(title, options, "ranks")

        ranks: dict[str, int] = {}
        for rank, total in _SKILLS_AT.items():
            ranks |= dict.fromkeys((yield from several("skill", total, partial(question, rank, total))), rank)
        return ranks

    def acknowledge(self, world: World[Crew], field: Field, answer: str) -> None:
        question = field.question()
        if field is OWN_PRONOUNS:
            world.emit(report(N_("{heading}:  {answer}."), heading=_("Pronouns"), answer=answer))
        elif isinstance(question, Decision) and (field.key, answer) != ("pronouns", OTHER):
            label = next(option.label for option in question.options if option.id == answer)
            world.emit(report(N_("{heading}:  {answer}."), heading=question.detail, answer=label))

    def joined(self, sheet: Sheet) -> Joined:
        return Joined(sheet.name, sheet_view(sheet))

    def advise(self, world: World[Crew], progress: Draft, decision: Decision) -> str:
        """Someone who can look after themself."""
        offered = [option.id for option in decision.options]
        wanted = (_NO_PAIR, "dexterity", "social_standing", *_IN_A_FIGHT)
        return next((id_ for id_ in wanted if id_ in offered), offered[0])


def _menu(name: str, heading: str, options: Iterable[Option], *lessons: str) -> Decision:
    return Decision(CREATION, tuple(options), f"{name}:", lessons, detail=heading)


def _peoples() -> Iterator[Option]:
    return (Option(id_, translated(people), translated(PEOPLES[people])) for id_, people in _PEOPLES.items())


def _tag_fields(
    menu: Menu, key: str, total: int, heading: str, tags: dict[str, Tag], lesson: str
) -> Fields[tuple[Tag, ...]]:
    def question(picked: Sequence[str]) -> Decision:
        options = (Option(id_, name_of(tag), situations_of(tag)) for id_, tag in tags.items() if id_ not in picked)
        return menu(translated(heading, number=len(picked) + 1, total=total), options, lesson)

    return tuple(map(tags.__getitem__, (yield from several(key, total, question))))


def _outfits() -> Iterator[Option]:
    for calling, kit in OUTFITS.items():
        contents = [_("Armour {armor}", armor=kit.armor), *map(name_of, kit.weapons), *map(translated, kit.gear)]
        yield Option(calling, term(_CALLINGS, calling), ", ".join(contents))
