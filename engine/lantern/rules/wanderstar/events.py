"""Events that are one sentence about Wanderstar's own things."""

from collections.abc import Callable
from functools import partial
from typing import Any

from lantern.i18n import N_, translated
from lantern.machine.events import Message, Tone
from lantern.rules.kit.articles import contracted, mid_sentence
from lantern.rules.kit.wording import event
from lantern.rules.wanderstar.names import cover_name, name_of, node_name, range_name, weak_point_name
from lantern.rules.wanderstar.skills import skill_name
from lantern.story.wording import alternatives, listed

_WORDING: dict[str, Callable[[Any], str]] = {
    **dict.fromkeys(("name", "target", "vehicle", "weapon"), name_of),
    "other": lambda other: mid_sentence(name_of(other)),
    "weapons": lambda weapons: listed([name_of(weapon) for weapon in weapons]),
    "condition": node_name,
    "nodes": lambda nodes: alternatives([node_name(node) for node in nodes]),
    "points": lambda points: listed([weak_point_name(point) for point in points]),
    "cover": cover_name,
    "range": range_name,
    "skill": skill_name,
}
"""How each argument of a `sentence` is shown. `other` never opens one."""


@event
def sentence(source: str, tone: Tone = "plain", /, *lessons: str, **arguments: object) -> Message:
    """Like the kit's `report`, but its arguments can be the rules' own things and ids."""
    words = {key: _WORDING.get(key, str)(value) for key, value in arguments.items()}
    text = translated(source, **words)
    return Message(contracted(text, words["other"]) if "other" in words else text, tone, lessons)


# These befall foes and the crew alike.
stalled = partial(sentence, N_("{name} stalls."), "plain", "disruptive")
entangled = partial(sentence, N_("{name} is entangled."), "plain", "entangle")
closes = partial(sentence, N_("{name} closes on {other}, to {range} range."), "plain", "range")
