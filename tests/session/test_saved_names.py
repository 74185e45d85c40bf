"""Every name that a save can hold is in a frozen save, so that changing one fails a test."""

import json
from importlib import import_module
from pkgutil import walk_packages

import msgspec
import pytest
from msgspec import inspect

import lantern.rules
from lantern.machine.procedure import BuiltInStep, Procedure
from lantern.machine.state import State
from lantern.rules import SYSTEMS, rule_system
from lantern.session.migrations import migrated
from lantern.session.records import Snapshot, Turn
from lantern.steps import step_readers
from tests.kit import DATA
from tests.session.frozen import frozen, frozen_saves


def subclasses(base):
    return [found for child in base.__subclasses__() for found in (child, *subclasses(child))]


def names_of(*types):
    """Each tag, and each value of a `Literal`, with the key that holds it."""
    names, seen, waiting = set(), set(), [("", inspect.type_info(each)) for each in types]
    while waiting:
        key, info = waiting.pop()
        if isinstance(info, inspect.LiteralType):
            names |= {(key, value) for value in info.values}
        elif not isinstance(info, inspect.StructType):
            parts = [*getattr(info, "types", ()), *getattr(info, "item_types", ())]
            parts += [getattr(info, name) for name in ("item_type", "value_type") if hasattr(info, name)]
            waiting += [(key, part) for part in parts]
        elif info.cls not in seen:
            seen.add(info.cls)
            names |= {(info.tag_field, info.tag)} if info.tag else set()
            waiting += [(field.encode_name, field.type) for field in info.fields]
            # A default may be left out of a save, and then has no name to keep.
            if getattr(info.cls, "__origin__", info.cls).__struct_config__.omit_defaults:
                defaults = {
                    (field.encode_name, field.default) for field in info.fields if isinstance(field.default, str)
                }
                seen |= defaults
    return names - seen


def names_in(data, key=""):
    if isinstance(data, dict):
        return set().union(*(names_in(value, key) for key, value in data.items()))
    if isinstance(data, list | tuple):
        return set().union(*(names_in(value, key) for value in data))
    return {(key, data)}


@pytest.fixture(scope="module")
def states():
    """By rule system, in today's format. To cover a new name, add a save under `tests/data/saves`."""
    saves = [*frozen_saves(), *(json.loads(path.read_bytes()) for path in DATA.glob("saves/*/*/*.json"))]
    snapshots = [migrated(msgspec.convert(save["snapshot"], Snapshot)) for save in saves]
    return {rules: [each.state for each in snapshots if each.rules == rules] for rules in SYSTEMS}


@pytest.mark.parametrize("rules", SYSTEMS)
def test_of_a_rule_system(states, rules):
    package = f"{lantern.rules.__name__}.{rules}"
    for module in walk_packages(import_module(package).__path__, f"{package}."):
        import_module(module.name)
    procedures = [each for each in subclasses(Procedure) if each.__module__.startswith(f"{package}.")]
    wanted = names_of(rule_system(rules).crew_type, *(each.progress_type for each in procedures))
    assert procedures or rules == "none"
    assert wanted - names_in(states[rules]) == set()


def test_of_the_story(states):
    assert step_readers()
    wanted = names_of(State, *(step.progress_type for step in subclasses(BuiltInStep)))
    # The session answers a draw at once, so no save waits at one.
    assert wanted - names_in([*states.values()]) == {("kind", "deal")}


def test_of_events():
    histories = [content for name, content in frozen().items() if name.endswith(".jsonl")]
    histories += [path.read_bytes() for path in DATA.glob("saves/*/*/history/*.jsonl")]
    tags = [tag for key, tag in names_of(Turn) if key == "type"]
    assert tags
    assert [tag for tag in tags if not any(f'{{"type":"{tag}"'.encode() in history for history in histories)] == []
