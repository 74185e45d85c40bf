"""The rule systems, by the name that an adventure's `rules` gives. Each is imported only when it is used."""

from pkgutil import resolve_name
from typing import Any

from lantern.machine.rules import Rules

DEFAULT_RULES = "wanderstar"

SYSTEMS = {
    "wanderstar": "lantern.rules.wanderstar.system:Wanderstar",
    "space": "lantern.rules.space.system:Space",
    "star_heist": "lantern.rules.star_heist.system:StarHeist",
    "wanderer": "lantern.rules.wanderer.system:Wanderer",
    "none": "lantern.rules.none.system:NoRules",
}


def rule_system(name: str) -> type[Rules[Any, Any]]:
    system: type[Rules[Any, Any]] = resolve_name(SYSTEMS[name])
    return system
