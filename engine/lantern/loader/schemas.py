"""Puts the story's schema together with a rule system's."""

import json
from collections.abc import Iterator
from functools import cache
from typing import Any

from lantern.bundled import bundled
from lantern.rules import DEFAULT_RULES, SYSTEMS
from lantern.story.source import NUMBER

Json = dict[str, Any]

_DEFINITION = "#/$defs/"
# These may be empty, except as the value of a required key.
_LISTS = (f"{_DEFINITION}ids", f"{_DEFINITION}words")
# These are poured into other definitions, and nothing refers to them.
_INGREDIENTS = ("header", "sections", "effects", "steps")
_SPELLINGS = {"integer": NUMBER, "boolean": "[Yy][Ee][Ss]|[Nn][Oo]|[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee]"}


def _part(name: str) -> Json:
    """Its definitions, with those of any part that it shares with other rule systems."""
    part = json.loads((bundled("schemas") / "parts" / f"{name}.json").read_bytes())
    definitions: Json = part["$defs"]
    for used in part.get("x-uses", ()):
        definitions |= _part(used)
    return definitions


def _objects(value: Any) -> Iterator[Json]:
    if isinstance(value, dict):
        yield value
        for inner in list(value.values()):
            yield from _objects(inner)


@cache
def rule_keys(rules: str, kind: str) -> tuple[str, ...]:
    """The keys that a rule system adds as `sections`, `effects` or `steps`, in order."""
    return tuple(_part(rules).get(kind, {}).get("properties", ()))


def system_with_key(key: str, apart_from: str) -> str | None:
    """Another rule system that has this key, if `apart_from` has it nowhere."""
    if key in _all_keys("story") | _all_keys(apart_from):
        return None
    return next((name for name in SYSTEMS if key in _all_keys(name)), None)


@cache
def _all_keys(part: str) -> frozenset[str]:
    return frozenset(key for schema in _objects(_part(part)) for key in schema.get("properties", ()))


def definitions(rules: str) -> Json:
    """All of the definitions for one rule system. `adventure` is a main file, and `included` any other."""
    story, system = _part("story"), _part(rules)

    def keys(name: str) -> Json:
        return {**story.get(name, {}).get("properties", {}), **system.get(name, {}).get("properties", {})}

    merged = {name: schema for name, schema in (story | system).items() if name not in _INGREDIENTS}
    merged["item"] = story["item"] | {"properties": keys("item")}
    merged["adventure"]["properties"] = keys("header") | keys("sections")
    merged["included"]["properties"] = keys("sections")
    block_keys = keys("effects") | keys("steps")
    for schema in list(_objects(merged)):
        if schema.pop("x-block", False):
            schema["properties"] = schema.get("properties", {}) | block_keys
    for schema in _objects(system):
        for key in schema.get("required", ()) if "properties" in schema else ():
            if schema["properties"][key].get("$ref") in _LISTS:
                schema["properties"][key]["minItems"] = 1
    return merged


def editor_schema(rules: str | None = None) -> Json:
    """One self-contained schema for a main or an included file. With no `rules`, the file's own key decides."""
    names = [rules] if rules else list(SYSTEMS)
    schema: Json = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Lantern adventure, format 1",
        "description": "The main file of an adventure, or a file that it includes.",
    }
    chosen: Json = {"$ref": f"{_DEFINITION}{rules or DEFAULT_RULES}.adventure"}
    for name in names:
        if name != (rules or DEFAULT_RULES):
            spelling = "".join("[ _-]" if letter == "_" else f"[{letter}{letter.upper()}]" for letter in name)
            named = {"required": ["rules"], "properties": {"rules": {"description": name, "pattern": f"^{spelling}$"}}}
            chosen = {"if": named, "then": {"$ref": f"{_DEFINITION}{name}.adventure"}, "else": chosen}
    return schema | chosen | {"$defs": {key: value for name in names for key, value in _for_editors(name).items()}}


def _for_editors(rules: str) -> Json:
    merged: Json = json.loads(json.dumps(definitions(rules)))
    del merged["included"]
    main = merged["adventure"]
    required = main.pop("required")
    main["dependentRequired"] = {
        key: [other for other in required if other != key] for key in [*required, "rules", "include"]
    }
    for schema in _objects(merged):
        schema.pop("x-prose", None)
        if isinstance(schema.get("$ref"), str):
            schema["$ref"] = schema["$ref"].replace(_DEFINITION, f"{_DEFINITION}{rules}.")
    return {f"{rules}.{name}": schema for name, schema in widened(merged, main).items()}


def widened(schema: Json, root: Json) -> Json:
    """Other tools give scalars a type before they look at a schema: `12` is never text, and `yes` may not be a flag."""
    for part in _objects(schema):
        if isinstance(types := part.get("type"), str | list):
            types = [types] if isinstance(types, str) else types
            wider = ["number", "boolean"] if "string" in types else []
            if not wider and (spellings := [_SPELLINGS[kind] for kind in types if kind in _SPELLINGS]):
                wider, part["pattern"] = ["string"], f"^({'|'.join(spellings)})$"
            if {"object", "array"} & set(types) and not part.keys() & {"required", "minItems"} and part is not root:
                wider.append("null")
            part["type"] = list(dict.fromkeys([*types, *wider]))
    return schema
