"""Puts the story's schema together with a rule system's."""

import json
from functools import cache
from typing import Any

from lantern.bundled import bundled
from lantern.loader.checked import Keywords
from lantern.rules import SYSTEMS

Json = dict[str, Any]

DEFINITION = "#/$defs/"
# These may be empty, except as the value of a required key.
_LISTS = (f"{DEFINITION}ids", f"{DEFINITION}words")
# These are poured into other definitions, and nothing refers to them.
_INGREDIENTS = ("header", "sections", "effects", "steps")


def _part(name: str) -> Json:
    """Its definitions, with those of any part that it shares with other rule systems."""
    part = json.loads((bundled("schemas") / "parts" / f"{name}.json").read_bytes())
    definitions: Json = part["$defs"]
    for used in part.get("x-uses", ()):
        definitions |= _part(used)
    return definitions


def objects_in(schema: Json) -> list[Json]:
    found: list[Any] = [schema]
    for outer in found:
        for value in outer.values() if isinstance(outer, dict) else outer:
            if isinstance(value, (dict, list)):
                found.append(value)
    return [value for value in found if isinstance(value, dict)]


def _keys(part: Json, name: str) -> Json:
    keys: Json = part.get(name, {}).get("properties", {})
    return keys


@cache
def keywords(rules: str) -> Keywords:
    story, system = _part("story"), _part(rules)
    return Keywords(
        sections=(*_keys(story, "sections"), *_keys(system, "sections")),
        story_effects=tuple(_keys(story, "effects")),
        rule_effects=tuple(_keys(system, "effects")),
        story_steps=tuple(_keys(story, "steps")),
        rule_steps=tuple(_keys(system, "steps")),
        choice=tuple(_keys(story, "choice")),
    )


def system_with_key(key: str, apart_from: str) -> str | None:
    """Another rule system that has this key, if `apart_from` has it nowhere."""
    if key in _all_keys("story") | _all_keys(apart_from):
        return None
    return next((name for name in SYSTEMS if key in _all_keys(name)), None)


@cache
def _all_keys(part: str) -> frozenset[str]:
    return frozenset(key for schema in objects_in(_part(part)) for key in schema.get("properties", ()))


def factored_definitions(rules: str) -> tuple[Json, Json]:
    """The definitions for one rule system, and the keys that those marked `x-block` are still to be given."""
    story, system = _part("story"), _part(rules)

    def keys(name: str) -> Json:
        return _keys(story, name) | _keys(system, name)

    merged = {name: schema for name, schema in (story | system).items() if name not in _INGREDIENTS}
    merged["item"] = story["item"] | {"properties": keys("item")}
    merged["sheet"] = system["sheet"] | {"properties": _keys(system, "sheet") | _keys(story, "sheet")}
    merged["adventure"]["properties"] = keys("header") | keys("sections")
    merged["included"]["properties"] = keys("sections")
    for schema in objects_in(system):
        for key in schema.get("required", ()) if "properties" in schema else ():
            if schema["properties"][key].get("$ref") in _LISTS:
                schema["properties"][key]["minItems"] = 1
    return merged, keys("effects") | keys("steps")


@cache
def definitions(rules: str) -> Json:
    """All of the definitions for one rule system. `adventure` is a main file, and `included` any other.

    Every caller gets the same ones, so none may change them.
    """
    merged, block_keys = factored_definitions(rules)
    for schema in objects_in(merged):
        if schema.pop("x-block", False):
            schema["properties"] = schema.get("properties", {}) | block_keys
    return merged
