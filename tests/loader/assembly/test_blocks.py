"""The schema says which keys a block has, and each of them is read."""

import pytest

from lantern import steps
from lantern.loader.assembly.blocks import BlockReader
from lantern.loader.assembly.original import Original
from lantern.loader.diagnostics import Reporter
from lantern.loader.schema import parts
from lantern.rules import SYSTEMS
from lantern.story.source import Node
from tests.kit import load_text


@pytest.mark.parametrize("kind", ["effects", "steps"])
def test_a_key_that_nothing_reads_is_not_taken_for_another(add_key, kind):
    add_key(kind, "elect")
    with pytest.raises(LookupError, match="elect"):
        load_text("scenes: {a: {elect: {}, end: crew_lost}}")


@pytest.mark.parametrize("key", [*parts.keywords("space").story_effects, *parts.keywords("space").story_steps])
def test_every_key_of_the_story_is_read(key):
    assert load_text(f"scenes: {{a: {{{key}: }}}}").draft


def test_every_step_module_is_in_the_schema():
    assert set(steps.step_readers()) <= set(parts.keywords("space").story_steps)


@pytest.mark.parametrize("rules", SYSTEMS)
def test_no_two_keys_of_a_rule_system_are_read_alike(rules):
    """A key that a system forgot would fall through to the reader of another."""
    checked = load_text(f"rules: {rules}\nfoes: {{rat: }}\nscenes: {{a: {{end: crew_lost}}}}").checked
    reader, keys = BlockReader(checked, Reporter(), Original()), checked.keywords
    samples = [Node.of(data, checked.header.at) for data in ("true", "1", "rat", {"rat": "1"})]
    effects = {repr([reader.rules.read_effect(key, node, reader) for node in samples]) for key in keys.rule_effects}
    procedures = {repr(reader.rules.read_procedure(key, samples[-1], reader)) for key in keys.rule_steps}
    assert (len(effects), len(procedures)) == (len(keys.rule_effects), len(keys.rule_steps))
