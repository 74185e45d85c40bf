"""The comparison with a naive search says nothing about a key that the generator never writes."""

import json
from typing import get_args

import yaml

from lantern.bundled import bundled
from lantern.story.expressions import CrewNames, Expression, PersonWord
from tests.analysis.prover.generated import CREW_CONDITIONS, STORY_CONDITIONS, Writer, listed
from tests.kit import adventure

CANNOT_BEAR_ON_PLAY = {
    *("header.author", "header.summary", "header.currency"),
    *("scene.title", "clock.description", "item.description", "way_out.label"),
    *("paragraph.text", "paragraph.sequence", "paragraph.random"),
    "header.include",  # It says only which file a key is in.
    "header.passes_on",  # It is read after the ending.
    "sections.renamed",  # It is read when a save is opened.
}


def definitions(*parts):
    files = (json.loads((bundled("schemas") / "parts" / f"{part}.json").read_bytes()) for part in parts)
    return [each["$defs"] for each in files]


STORY, FIGHTS, SYSTEM = definitions("story", "fights", "wanderstar")


def declared_keys(schema, path):
    for key, inner in schema.get("properties", {}).items():
        if f"{path}.{key}" not in CANNOT_BEAR_ON_PLAY:
            yield f"{path}.{key}"
            yield from declared_keys(inner, f"{path}.{key}")
    for inner in (schema.get("items"), schema.get("additionalProperties")):
        if isinstance(inner, dict):
            yield from declared_keys(inner, path)


def keys_as(names, value):
    """The keys that a value uses, read as each of some definitions."""
    for name in names:
        for part in (STORY, FIGHTS, SYSTEM):
            yield from used_keys(part.get(name, {}), name, value)


def used_keys(schema, path, value):
    if "$ref" in schema:
        yield from keys_as([schema["$ref"].rpartition("/")[2]], value)
    if isinstance(value, list):
        for item in value:
            yield from used_keys(schema.get("items", {}), path, item)
    elif isinstance(value, dict):
        yield from keys_as(["effects", "steps"] if schema.get("x-block") else [], value)
        for key, inner in value.items():
            if key in schema.get("properties", {}):
                yield f"{path}.{key}"
                yield from used_keys(schema["properties"][key], f"{path}.{key}", inner)
            elif isinstance(others := schema.get("additionalProperties"), dict):
                yield from used_keys(others, path, inner)


def test_the_generator_uses_every_key_that_can_bear_on_play():
    """Within the seeds that the suite compares."""
    declared = {key for name, schema in (STORY | FIGHTS).items() for key in declared_keys(schema, name)}
    stories = [Writer(seed, open_crew=True).story() for seed in range(40)]
    used = {key for story in stories for key in keys_as(["header", "sections"], story)}
    assert {"effects.tick", "steps.table.rows", "fight_event.round"} <= declared
    assert declared - used == set()


def test_the_generator_uses_every_kind_of_expression_that_a_condition_can_hold():
    story, atoms = Writer(0).story(), listed(STORY_CONDITIONS) + listed(CREW_CONDITIONS)
    story["routines"]["every"] = {"branch": [{"if": atom} for atom in atoms]}
    arms = adventure(yaml.safe_dump(story)).routines["every"].step.arms
    parts = [condition.expression for condition, _ in arms]
    for part in parts:
        parts += part.parts()
    assert set(get_args(Expression)) - set(map(type, parts)) == {CrewNames, PersonWord}
