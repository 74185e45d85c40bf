"""Characteristics, skills and ranks."""

from lantern.story.wording import titled

PHYSICAL = ("strength", "dexterity", "endurance")
MENTAL = ("intellect", "education", "social_standing")
CHARACTERISTICS = PHYSICAL + MENTAL

_BY_CHARACTERISTIC = {
    "strength": "close_quarters",
    "dexterity": "athletics driving piloting ranged_weapons sneaking",
    "endurance": "survival",
    "intellect": "psychology recon tactics",
    "education": "biology bureaucracy chemistry communications electronics engineering explosives mechanical "
    "physics political_science research system_ops",
    "social_standing": "charm command deceive negotiate network",
}
SKILLS = {skill: characteristic for characteristic, skills in _BY_CHARACTERISTIC.items() for skill in skills.split()}
"""Each skill's usual characteristic."""

UNTRAINED, TRAINED, EXPERIENCED, PROFESSIONAL, EXPERT = -3, 0, 1, 2, 3
RANKS = {
    "untrained": UNTRAINED,
    "trained": TRAINED,
    "experienced": EXPERIENCED,
    "professional": PROFESSIONAL,
    "expert": EXPERT,
}
"""A rank is held as its bonus."""
RANK_NAMES = {bonus: name for name, bonus in RANKS.items()}


def next_rank(rank: int) -> int:
    return TRAINED if rank == UNTRAINED else rank + 1


def rank_title(rank: int) -> str:
    return titled(RANK_NAMES[rank])
