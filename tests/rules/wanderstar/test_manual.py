import json
import re
from pathlib import Path

import pytest

from lantern.bundled import bundled
from lantern.rules.wanderstar.foes import WEAK_POINTS
from lantern.rules.wanderstar.vehicles import PROFILES
from lantern.rules.wanderstar.weapons import TRAITS
from tests.kit import adventure
from tests.rules.wanderstar.scenes import story

MANUAL = "".join(page.read_text() for page in Path(__file__).parents[3].glob("docs/rules/wanderstar*.md"))


def keys_in(schema):
    if isinstance(schema, dict):
        yield from schema.get("properties", ())
        for inner in schema.values():
            yield from keys_in(inner)


@pytest.mark.once
def test_the_manual_names_every_key_trait_and_fact():
    schema = json.loads((bundled("schemas") / "parts/wanderstar.json").read_text())
    rules = adventure(story({})).rules
    facts = [name.split(".")[-1] for name in rules.facts] + [name.split(".")[0] for name in rules.member_facts]
    written = set(re.findall(r"\w+", " ".join(re.findall(r"`([^`\n]+)`", MANUAL))))
    assert {*keys_in(schema), *TRAITS, *PROFILES, *WEAK_POINTS, *facts} <= written
