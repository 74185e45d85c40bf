"""The keys that the schema's parts declare, and those that a story uses, named as `choice.once` or `steps.pick.who`."""

import json
from functools import cache

from lantern.bundled import bundled


@cache
def part(name):
    return json.loads((bundled("schemas") / "parts" / f"{name}.json").read_bytes())["$defs"]


def declared_keys(definitions, left_out=()):
    """A key that is left out takes the keys inside it along."""

    def within(schema, path):
        for key, inner in schema.get("properties", {}).items():
            if (name := f"{path}.{key}") not in left_out:
                yield name
                yield from within(inner, name)
        for inner in (schema.get("items"), schema.get("additionalProperties")):
            if isinstance(inner, dict):
                yield from within(inner, path)

    return {key for name, schema in definitions.items() for key in within(schema, name)}


def used_keys(story, rules):
    def defined_as(names, value):
        for definitions in map(part, ("story", "fights", "motives", rules)):
            for name in names:
                yield from within(definitions.get(name, {}), name, value)

    def within(schema, path, value):
        if "$ref" in schema:
            yield from defined_as([schema["$ref"].rpartition("/")[2]], value)
        if schema.get("x-block"):
            yield from defined_as(["effects", "steps"], value)
        for item in value if isinstance(value, list) and "items" in schema else ():
            yield from within(schema["items"], path, item)
        for key, inner in value.items() if isinstance(value, dict) else ():
            if key in schema.get("properties", {}):
                yield f"{path}.{key}"
                yield from within(schema["properties"][key], f"{path}.{key}", inner)
            elif isinstance(others := schema.get("additionalProperties"), dict):
                yield from within(others, path, inner)

    return set(defined_as(["header", "sections"], story))
