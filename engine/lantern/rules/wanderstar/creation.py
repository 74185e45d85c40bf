"""Making a Wanderer, on a house budget close to the pregens'."""

from collections.abc import Iterator, Sequence
from functools import partial

from msgspec.structs import asdict

from lantern.i18n import N_, _, current, named, ngettext, pgettext, translated
from lantern.machine.prompts import Decision, Option
from lantern.machine.world import World
from lantern.rules.kit.forms import (
    OTHER,
    OWN_PRONOUNS,
    Draft,
    Field,
    Fields,
    Form,
    Joined,
    asking,
    pronoun_fields,
    several,
    text_field,
)
from lantern.rules.kit.motives import usual_contact
from lantern.rules.kit.outcomes import always_done
from lantern.rules.kit.reading import fact_word
from lantern.rules.kit.ways import WAYS, Motives, QuickWay, opening
from lantern.rules.kit.wording import agreeing, report
from lantern.rules.wanderstar.catalogue import BANES, BOONS, CALLINGS, OUTFITS, PEOPLES
from lantern.rules.wanderstar.crew import TRAINING, WEAPONS, Crew, Member
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.names import name_of, situations_of
from lantern.rules.wanderstar.quick_creation import SKILLS_AT, Picks, quick_fields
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
from lantern.story.blocks import CREDITS_TOPIC, Outline
from lantern.story.people import shown_pronouns
from lantern.story.wording import clauses, signed

_CREDITS = 2000
_MOST_BOONS, _MOST_BANES = 3, 2
_QUICK_WAY = QuickWay(6, N_("Or pick a people, to make them in full"))
_PEOPLES = {people.lower(): people for people in PEOPLES}
_BOONS, _BANES = ({fact_word(tag.name): tag for tag in tags} for tags in (BOONS, BANES))
_IN_A_FIGHT = {
    "ranged_weapons": N_("shooting"),
    "close_quarters": N_("melee"),
    "athletics": N_("dodging"),
    "recon": N_("avoiding fire"),
    "tactics": N_("avoiding fire"),
    "survival": N_("first aid"),
}
_SKILL_QUESTIONS = {
    PROFESSIONAL: N_("What is {name} best at?"),
    EXPERIENCED: N_("What is {name} good at?"),
    TRAINED: N_("What else can {name} do?"),
}
_NO_PAIR = "none"
# What suits someone whose player does not say: a goal by their first Bane, and a contact by their calling.
_GOALS_OF_BANES = {
    "behind_the_times": "answers",
    "homesick": "home",
    "a_bad_name": "redemption",
    "weak_eyes": "home",
    "short_of_breath": "wealth",
    "adrift": "answers",
    "an_honest_face": "renown",
    "goes_back_for_people": "redemption",
    "no_papers": "wealth",
    "restless": "renown",
}
_ROLES_OF_CALLINGS = {"trooper": "officer", "scout": "smuggler", "mechanic": "broker", "medic": "doctor"}


class Creation(Form[Sheet], frozen=True, eq=False):
    declared: Declarations

    member_type = Member
    id_stem = "wanderer"

    def outline(self) -> Outline:
        return always_done(TRAINING, WEAPONS, CREDITS_TOPIC)

    def fields(self, world: World[Crew]) -> Fields[Sheet]:
        name = yield text_field("name", N_("Your Wanderer's name"))
        short_name = name.split()[0]
        pronouns = yield from pronoun_fields(named(short_name))
        known_as = current().character(short_name, pronouns)
        way = yield from opening(known_as, Field("people", partial(_which_people, known_as, pronouns)), _QUICK_WAY)
        picks = yield from quick_fields(known_as) if way.quick else self._full_fields(known_as, way.motives)
        return Sheet(
            name=name,
            short_name=short_name,
            pronouns=pronouns,
            credits=_CREDITS,
            people=_PEOPLES[way.answer],
            calling=picks.calling,
            advantages=picks.advantages,
            disadvantages=picks.disadvantages,
            skills=tuple(picks.skills.items()),
            boons=picks.boons,
            banes=picks.banes,
            goal=picks.motives.goal,
            contact=picks.motives.contact,
            **asdict(OUTFITS[picks.calling]),
        )

    def _full_fields(self, name: str, motives: Motives | None) -> Fields[Picks]:
        strong, weak = yield from self._characteristic_fields(name)
        skills = yield from self._skill_fields(name, strong, weak)
        boons = yield from several("boon", _MOST_BOONS, partial(_which_boon, name))
        banes = yield from several("bane", _MOST_BANES, partial(_which_bane, name))
        calling = yield Field("outfit", partial(_which_outfit, name))
        motives = motives or Motives(_GOALS_OF_BANES[banes[0]], usual_contact(_ROLES_OF_CALLINGS[calling]))
        tags = tuple(_BOONS[boon] for boon in boons), tuple(_BANES[bane] for bane in banes)
        return Picks(calling, strong, weak, skills, *tags, motives)

    def _characteristic_fields(self, name: str) -> Fields[tuple[tuple[str, ...], tuple[str, ...]]]:
        """The second Advantage may be declined, and then there is no second Disadvantage to match it."""

        def which(
            subject: str, question: str, *taken: str, lessons: Sequence[str] = (), more: Sequence[Option] = ()
        ) -> Decision:
            return asking(subject, translated(question, name=name), (*self._characteristics(*taken), *more), *lessons)

        def second_strength() -> Decision:
            enough = Option(_NO_PAIR, _("None"), _("One pair is enough"))
            question = N_("Has {name} a second strength, with a second weakness?")
            return which(_("Second strength"), question, strong, weak, more=[enough])

        strong = yield Field(
            "advantage", lambda: which(_("Strong in"), N_("Where is {name} strong?"), lessons=["advantage"])
        )
        weak = yield Field(
            "disadvantage", lambda: which(_("Weak in"), N_("Where is {name} weak?"), strong, lessons=["disadvantage"])
        )
        second = yield Field("advantage", second_strength)
        if second == _NO_PAIR:
            return (strong,), (weak,)
        match = yield Field(
            "disadvantage", lambda: which(_("Second weakness"), N_("Where else is {name} weak?"), strong, weak, second)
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

    def _skill_fields(self, name: str, strong: Sequence[str], weak: Sequence[str]) -> Fields[dict[str, int]]:
        def question(rank: int, total: int, picked: Sequence[str]) -> Decision:
            details = {each: characteristic_name(each) for each in CHARACTERISTICS}
            details |= {each: _("{characteristic} Advantage", characteristic=details[each]) for each in strong}
            details |= {each: _("{characteristic} Disadvantage", characteristic=details[each]) for each in weak}
            uses = {skill: translated(use) for skill, use in _IN_A_FIGHT.items()}
            options = (
                Option(skill, skill_name(skill), clauses((details[usual], uses.get(skill, ""))))
                for skill, usual in sorted(self.declared.skills.items())
                if skill not in ranks and skill not in picked
            )
            source = N_("{rank} skill ({bonus}), {number} of {total}") if total > 1 else N_("{rank} skill ({bonus})")
            subject = translated(source, rank=rank_name(rank), bonus=signed(rank), number=len(picked) + 1, total=total)
            return asking(subject, translated(_SKILL_QUESTIONS[rank], name=name), options, "ranks", detail=subject)

        ranks: dict[str, int] = {}
        for rank, total in SKILLS_AT.items():
            ranks |= dict.fromkeys((yield from several("skill", total, partial(question, rank, total))), rank)
        return ranks

    def acknowledge(self, world: World[Crew], field: Field, answer: str) -> None:
        question = field.question()
        if field is OWN_PRONOUNS:
            world.emit(report(N_("{heading}:  {answer}."), heading=_("Pronouns"), answer=shown_pronouns(answer)))
        elif isinstance(question, Decision) and answer not in WAYS and (field.key, answer) != ("pronouns", OTHER):
            label = next(option.label for option in question.options if option.id == answer)
            world.emit(report(N_("{heading}:  {answer}."), heading=question.subject, answer=label))

    def joined(self, sheet: Sheet) -> Joined:
        return Joined(current().character(sheet.name, sheet.pronouns), sheet_view(sheet))

    def advise(self, world: World[Crew], progress: Draft, decision: Decision) -> str:
        """Someone who can look after themself."""
        offered = [option.id for option in decision.options if option.id not in WAYS]
        wanted = (_NO_PAIR, "dexterity", "social_standing", *_IN_A_FIGHT)
        return next((id_ for id_ in wanted if id_ in offered), offered[0])


def _which_people(name: str, pronouns: str) -> Decision:
    options = (
        Option(id_, agreeing(translated, people, pronouns), translated(PEOPLES[people]))
        for id_, people in _PEOPLES.items()
    )
    return asking(pgettext("a Wanderer's own", "People"), _("Who are {name}'s people?", name=name), options)


def _tags(tags: dict[str, Tag], picked: Sequence[str]) -> Iterator[Option]:
    return (Option(id_, name_of(tag), situations_of(tag)) for id_, tag in tags.items() if id_ not in picked)


def _which_boon(name: str, picked: Sequence[str]) -> Decision:
    subject = _("Boon, {number} of {total}", number=len(picked) + 1, total=_MOST_BOONS)
    return asking(subject, _("What gives {name} an edge?", name=name), _tags(_BOONS, picked), "boons", detail=subject)


def _which_bane(name: str, picked: Sequence[str]) -> Decision:
    subject = _("Bane, {number} of {total}", number=len(picked) + 1, total=_MOST_BANES)
    return asking(subject, _("What holds {name} back?", name=name), _tags(_BANES, picked), "banes", detail=subject)


def _which_outfit(name: str) -> Decision:
    options = []
    for calling, kit in OUTFITS.items():
        contents = [_("Armour {armor}", armor=kit.armor), *map(name_of, kit.weapons), *map(translated, kit.gear)]
        options.append(Option(calling, translated(CALLINGS[calling]), ", ".join(contents)))
    return asking(_("Outfit"), _("What does {name} carry?", name=name), options)
