"""The reasons for which a roll has Advantage or Disadvantage."""

from collections.abc import Iterable

from lantern.i18n import N_, _, translated
from lantern.rules.wanderstar.names import name_of
from lantern.rules.wanderstar.sheets import Tag
from lantern.rules.wanderstar.skills import CHARACTERISTIC_NAMES
from lantern.rules.wanderstar.tracks import NODE_NAMES
from lantern.story.wording import listed

Factor = str | Tag
"""The id of one of the rules' own, or else a Boon, a Bane, an item or an author's label."""

_NAMES = {
    **CHARACTERISTIC_NAMES,
    **NODE_NAMES,
    "aim": N_("Aim"),
    "auto": N_("Auto"),
    "auto_fire": N_("Auto fire"),
    "blind_sensors": N_("Blind sensors"),
    "called_shot": N_("Called shot"),
    "cover": N_("Cover"),
    "crowd": N_("Crowd"),
    "easy_target": N_("Easy target"),
    "evasive_action": N_("Evasive action"),
    "failing_systems": N_("Failing systems"),
    "footwork": N_("Footwork"),
    "hard_going": N_("Hard going"),
    "nimble_target": N_("Nimble target"),
    "preparation": N_("Preparation"),
    "range": N_("Range"),
    "recoil": N_("Recoil"),
    "spread": N_("Spread"),
    "stalled": N_("Stalled"),
}


def factors(**conditions: object) -> tuple[str, ...]:
    """The ids of those that hold."""
    return tuple([id_ for id_, holds in conditions.items() if holds])


def labelled(labels: Iterable[str], unlabelled: str) -> tuple[Factor, ...]:
    """An author's circumstances. One with an empty label is the rules' factor `unlabelled`."""
    return tuple([Tag(label, ()) if label else unlabelled for label in labels])


def factor_name(factor: Factor) -> str:
    return translated(_NAMES[factor]) if isinstance(factor, str) else name_of(factor)


def factor_names(factors: Iterable[Factor]) -> str:
    return listed([factor_name(factor) for factor in factors])


def advantage_note(edge: Factor) -> str:
    return _("Advantage ({edge})", edge=factor_name(edge))


def disadvantage_note(hindrances: Iterable[Factor]) -> str:
    return _("Disadvantage ({hindrances})", hindrances=factor_names(hindrances))


def as_subject(edge: Factor) -> str:
    """A name can open a sentence. An author's phrase, such as `something to offer her`, reads better in brackets."""
    return advantage_note(edge) if isinstance(edge, Tag) and edge.name[:1].islower() else factor_name(edge)
