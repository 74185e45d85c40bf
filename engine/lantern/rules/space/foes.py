"""Foes, as an adventure declares them."""

from lantern.machine.reader import Reader
from lantern.rules.kit.battle import DeclaredFoe
from lantern.rules.kit.reading import name_in
from lantern.rules.space.sheet_format import read_ratings, read_stat
from lantern.rules.space.sheets import SPREAD, STATS, USUAL
from lantern.story.source import Node

MOST_WOUNDS = 3
"""With this many, a character is out of the fight."""


class Foe(DeclaredFoe, frozen=True):
    stats: tuple[tuple[str, int], ...]
    attacks: tuple[str, ...]
    """The stats that it attacks with, a round each."""


def read_foe(foe_id: str, node: Node, reader: Reader) -> Foe:
    stats = dict(zip(STATS, read_ratings(node["stats"], reader, USUAL) or SPREAD, strict=True))
    attacks = tuple(stat for entry in node["attacks"].each() if (stat := read_stat(entry, reader)))
    health = node["hits"].number(MOST_WOUNDS)
    return Foe(foe_id, name_in(node, foe_id), health, tuple(stats.items()), attacks or ("athletics",))
