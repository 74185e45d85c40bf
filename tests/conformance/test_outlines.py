"""The prover trusts what a rule system declares, so each claim is held to real play.

To hold a new system to them, add its story to `stories/`.
"""

import pytest
import yaml

from lantern.loader.locating import bundled_adventures
from lantern.machine.adventure import RULES_PLACE
from lantern.rules import SYSTEMS
from lantern.steps import step_readers
from lantern.story.blocks import ProcedureStep
from lantern.story.effects import RuleEffect
from tests.conformance.audit import STORIES, audit, audit_system, extreme_parties, roster_parties, story_of
from tests.kit import DATA, adventure
from tests.schema_keys import declared_keys, part, used_keys

OTHER_ADVENTURES = bundled_adventures() | {
    rules: path for rules in SYSTEMS for path in DATA.glob(f"releases/1.0.0/stories/{rules}.yaml")
}


@pytest.mark.parametrize("rules", SYSTEMS)
def test_a_systems_story_uses_every_key_of_its_steps_and_effects(rules):
    story = yaml.load((STORIES / f"{rules}.yaml").read_bytes(), yaml.CSafeLoader)
    declared = declared_keys({name: part(rules).get(name, {}) for name in ("steps", "effects")})
    shared = {f"steps.{key}" for key in step_readers()} | {"effects.join", "effects.leave"}
    assert (declared | shared) - used_keys(story, rules) == set()


@pytest.mark.parametrize("rules", SYSTEMS)
@pytest.mark.slow
def test_every_procedure_effect_and_aside_keeps_to_its_claims(rules):
    story = story_of(rules)
    with_claims = {RULES_PLACE + aside for aside in story.rules.asides} | {
        place
        for place, block in story.blocks.items()
        if isinstance(block.step, ProcedureStep) or any(isinstance(effect, RuleEffect) for effect in block.effects)
    }
    assert with_claims - audit_system(rules) == set()


@pytest.mark.parametrize("name", OTHER_ADVENTURES)
@pytest.mark.slow
def test_the_claims_hold_in_whole_adventures(name):
    story = adventure(OTHER_ADVENTURES[name])
    played = audit(story, roster_parties(story)[:2] + extreme_parties(story)[:1], answers=80)
    assert any(story.procedure_at(place) for place in played)
