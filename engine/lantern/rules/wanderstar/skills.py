"""Characteristics, skills and ranks."""

from lantern.i18n import N_, named, translated
from lantern.story.wording import titled

CHARACTERISTIC_NAMES = {
    "strength": N_("Strength"),
    "dexterity": N_("Dexterity"),
    "endurance": N_("Endurance"),
    "intellect": N_("Intellect"),
    "education": N_("Education"),
    "social_standing": N_("Social Standing"),
}
CHARACTERISTICS = tuple(CHARACTERISTIC_NAMES)
PHYSICAL = ("strength", "dexterity", "endurance")

_SKILLS = {
    "close_quarters": (N_("Close Quarters"), "strength"),
    "athletics": (N_("Athletics"), "dexterity"),
    "driving": (N_("Driving"), "dexterity"),
    "piloting": (N_("Piloting"), "dexterity"),
    "ranged_weapons": (N_("Ranged Weapons"), "dexterity"),
    "sneaking": (N_("Sneaking"), "dexterity"),
    "survival": (N_("Survival"), "endurance"),
    "psychology": (N_("Psychology"), "intellect"),
    "recon": (N_("Recon"), "intellect"),
    "tactics": (N_("Tactics"), "intellect"),
    "biology": (N_("Biology"), "education"),
    "bureaucracy": (N_("Bureaucracy"), "education"),
    "chemistry": (N_("Chemistry"), "education"),
    "communications": (N_("Communications"), "education"),
    "electronics": (N_("Electronics"), "education"),
    "engineering": (N_("Engineering"), "education"),
    "explosives": (N_("Explosives"), "education"),
    "mechanical": (N_("Mechanical"), "education"),
    "physics": (N_("Physics"), "education"),
    "political_science": (N_("Political Science"), "education"),
    "research": (N_("Research"), "education"),
    "system_ops": (N_("System Ops"), "education"),
    "charm": (N_("Charm"), "social_standing"),
    "command": (N_("Command"), "social_standing"),
    "deceive": (N_("Deceive"), "social_standing"),
    "negotiate": (N_("Negotiate"), "social_standing"),
    "network": (N_("Network"), "social_standing"),
}
SKILLS = {skill: characteristic for skill, (_name, characteristic) in _SKILLS.items()}
"""Each skill's usual characteristic."""

UNTRAINED, TRAINED, EXPERIENCED, PROFESSIONAL, EXPERT = -3, 0, 1, 2, 3
_RANKS = {
    UNTRAINED: ("untrained", N_("Untrained")),
    TRAINED: ("trained", N_("Trained")),
    EXPERIENCED: ("experienced", N_("Experienced")),
    PROFESSIONAL: ("professional", N_("Professional")),
    EXPERT: ("expert", N_("Expert")),
}
RANKS = {id_: bonus for bonus, (id_, _name) in _RANKS.items()}
"""A rank is held as its bonus."""
RANK_IDS = {bonus: id_ for id_, bonus in RANKS.items()}


def next_rank(rank: int) -> int:
    return TRAINED if rank == UNTRAINED else rank + 1


def characteristic_name(characteristic: str) -> str:
    return translated(CHARACTERISTIC_NAMES[characteristic])


def skill_name(skill: str) -> str:
    """A skill that an author adds is named after its id."""
    return translated(_SKILLS[skill][0]) if skill in _SKILLS else named(titled(skill))


def rank_name(rank: int) -> str:
    return translated(_RANKS[rank][1])
