"""The quick way to make a Wanderer: a calling, a knack and a goal settle everything else, on the full way's budget."""

from collections.abc import Iterator
from typing import NamedTuple

from lantern.i18n import N_, _, translated
from lantern.machine.prompts import Option
from lantern.rules.kit.forms import Field, Fields, asking
from lantern.rules.kit.ways import Motives, motive_fields
from lantern.rules.wanderstar.catalogue import BANES, BOONS, CALLINGS
from lantern.rules.wanderstar.names import name_of, situations_of
from lantern.rules.wanderstar.sheets import Tag
from lantern.rules.wanderstar.skills import EXPERIENCED, PROFESSIONAL, TRAINED, skill_name

SKILLS_AT = {PROFESSIONAL: 1, EXPERIENCED: 2, TRAINED: 7}
_TAGS = {tag.applies[0]: tag for tag in BOONS + BANES}


class Picks(NamedTuple):
    """All that either way settles, after a name, pronouns and a people."""

    calling: str
    advantages: tuple[str, ...]
    disadvantages: tuple[str, ...]
    skills: dict[str, int]
    boons: tuple[Tag, ...]
    banes: tuple[Tag, ...]
    motives: Motives


class _Calling(NamedTuple):
    """Its Boons and Bane go by their situations. Its skills are best first, and no knack uses its `weak`."""

    about: str
    strong: str
    weak: str
    skills: str
    boons: tuple[str, str]
    bane: str


_CALLINGS = {
    "trooper": _Calling(
        N_("Fights, in heavy armour"),
        "dexterity",
        "education",
        "ranged_weapons close_quarters athletics tactics recon survival command driving sneaking",
        ("hold", "rally"),
        "exertion",
    ),
    "scout": _Calling(
        N_("Sees trouble first, and slips past it"),
        "dexterity",
        "education",
        "recon sneaking ranged_weapons athletics survival close_quarters driving network charm",
        ("dark", "ambush"),
        "glare",
    ),
    "mechanic": _Calling(
        N_("Mends machines, and gets through doors"),
        "education",
        "strength",
        "mechanical engineering electronics system_ops ranged_weapons athletics recon survival network",
        ("improvised", "dark"),
        "current_affairs",
    ),
    "medic": _Calling(
        N_("Keeps people alive"),
        "education",
        "strength",
        "biology survival chemistry research ranged_weapons athletics recon charm system_ops",
        ("medicine", "sedation"),
        "leaving_someone",
    ),
}
# Each has a label, a skill that no calling has, and a Boon.
_KNACKS = {
    "bargaining": (N_("Bargaining"), "negotiate", "leverage"),
    "people": (N_("Reading people"), "psychology", "read_people"),
    "flying": (N_("Flying"), "piloting", "hazardous_route"),
    "lying": (N_("Lying"), "deceive", "manipulation"),
}
_BANES_OF_GOALS = {
    "wealth": "officialdom",
    "home": "old_world",
    "redemption": "reputation",
    "answers": "purpose",
    "renown": "patience",
}


def quick_fields(name: str) -> Fields[Picks]:
    id_ = yield Field("calling", lambda: asking(_("Calling"), _("What does {name} do?", name=name), _callings()))
    knack = yield Field(
        "knack", lambda: asking(_("Knack"), _("What else is {name} good at?", name=name), _knacks(), "boons")
    )
    motives = yield from motive_fields(name, _flaws)
    calling, (_label, skill, boon) = _CALLINGS[id_], _KNACKS[knack]
    best, *others = calling.skills.split()
    ranks = [rank for rank, total in SKILLS_AT.items() for _each in range(total)]
    return Picks(
        calling=id_,
        advantages=(calling.strong,),
        disadvantages=(calling.weak,),
        skills=dict(zip((best, skill, *others), ranks, strict=True)),
        boons=tuple(_TAGS[word] for word in (*calling.boons, boon)),
        banes=(_TAGS[_BANES_OF_GOALS[motives.goal]], _TAGS[calling.bane]),
        motives=motives,
    )


def _callings() -> Iterator[Option]:
    return (Option(id_, translated(CALLINGS[id_]), translated(it.about)) for id_, it in _CALLINGS.items())


def _knacks() -> Iterator[Option]:
    for id_, (label, skill, boon) in _KNACKS.items():
        gift = _(
            "{skill} +1, and a Boon for {situations}", skill=skill_name(skill), situations=situations_of(_TAGS[boon])
        )
        yield Option(id_, translated(label), gift)


def _flaws() -> dict[str, str]:
    return {goal: _("Their flaw: {bane}", bane=name_of(_TAGS[word])) for goal, word in _BANES_OF_GOALS.items()}
