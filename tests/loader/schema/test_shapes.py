"""What jsonschema-rs passes is never put to jsonschema, so the two must agree."""

import pytest
from jsonschema import Draft202012Validator

from lantern.analysis.simulation.plan_files import plan_schema
from lantern.analysis.walkthroughs.reading import walkthrough_schema
from lantern.loader.schema.parts import definitions
from lantern.loader.schema.shapes import Shapes
from lantern.rules import SYSTEMS

EDGES = "/09:@AZ[_`az{\xbf\xc0\xd6\xd7\xd8\xf6\xf7\xf8\u1fff\u2000\u303f\u3040\ud7ff\ue000\U00020000"
TEXTS = ["", " ", "a b", "a,b", "a\n", "a\nb", "en", "en\n", "pt-BR", "pt--BR", "ABCD-1234", "a" * 64, "a" * 100_000]
TEXTS += [*EDGES, *(f"a{letter}" for letter in EDGES)]


def every_shape(schema):
    shapes = Shapes(schema)
    found = [shapes.of(schema), *map(shapes.of, schema["$defs"].values())]
    for shape in found:
        found += (inner for inner in [*shape.properties.values(), *shape.parts.values()] if inner not in found)
    return found


def instances(level):
    """Of every type, and on each side of every limit."""
    near = {0, *(limit + step for limit in level.values() if type(limit) is int for step in (-1, 0, 1))}
    sizes = [size for size in near if 0 <= size <= 1001]
    keys, required = [*level["properties"]], level.get("required", [])
    yield from (None, True, False, -(10**18), 10**18, *near, *level.get("enum", ()))
    yield from TEXTS if level.keys() & {"pattern", "enum"} else TEXTS[:2]
    yield from ([None] * size for size in sizes)
    yield from (dict.fromkeys(map(str, range(size))) for size in sizes)
    yield from map(dict.fromkeys, (keys, required, [*required, "unheard_of"]))
    yield from (dict.fromkeys(key for key in keys if key != absent) for absent in required)


@pytest.mark.parametrize("name", [*SYSTEMS, "walkthrough", "plan"])
@pytest.mark.slow
def test_the_verdicts_are_those_of_jsonschema(name):
    others = {"walkthrough": walkthrough_schema, "plan": plan_schema}
    for shape in every_shape(others[name]() if name in others else {"$defs": definitions(name)}):
        judge = Draft202012Validator(shape.level)
        for instance in instances(shape.level):
            assert bool(shape.errors(instance)) != judge.is_valid(instance), (shape.level, instance)
