"""The audit can fail: each claim is made false in turn, and it must object to that claim."""

import pytest
from msgspec.structs import replace

from lantern.machine.procedure import Interlude
from lantern.story.blocks import Choice, Interruption, Outline, Who
from lantern.story.expressions import Actor, Condition, Constant
from tests.conformance.audit import audit_system, story_of
from tests.conformance.referee import FalseClaimError

NEVER = Condition("false", Constant(False))


def step_type(rules, key):
    return next(type(block.step) for block in story_of(rules).blocks.values() if block.step_key == key)


def with_a_hidden_action(outline):
    return (*outline.actions, *(Choice("hidden", it.label, it.block) for it in outline.actions[:1]))


FALSE_OUTLINES = [
    ("space", "fight", "certain", ("won", "lost")),
    ("wanderer", "test", "certain", ("success", "failure")),
    ("wanderer", "table", "certain", ("1",)),
    ("none", "roll", "certain", lambda it: it.possible),
    ("none", "ask", "possible", ("otherwise",)),
    ("space", "fight", "possible", ("won", "lost")),
    ("space", "fight", "forced", ("won",)),
    ("star_heist", "fight", "forced", ()),
    ("space", "fight", "passes", ("lost",)),
    ("star_heist", "capture", "who", Who((Actor(),))),
    ("wanderer", "pick", "who", Who((Constant("weak"),))),
    ("space", "test", "if_absent", "success"),
    ("space", "test", "sets_actor", True),
    ("wanderer", "pick", "sets_actor", False),
    ("space", "fight", "moves_actor", False),
    ("star_heist", "capture", "lethal", False),
    ("star_heist", "capture", "spares", True),
    ("space", "fight", "changes", frozenset()),
    ("space", "fight", "actions", ()),
    ("space", "fight", "actions", with_a_hidden_action),
    ("space", "fight", "interruptions", ()),
    ("space", "fight", "interruptions", lambda it: tuple(Interruption(each.block, NEVER) for each in it.interruptions)),
]


def assert_objects(rules, claim):
    with pytest.raises(FalseClaimError) as objection:
        audit_system(rules)
    assert claim in objection.value.claim


def test_every_claim_of_an_outline_is_among_those_made_false():
    assert {claim for _, _, claim, _ in FALSE_OUTLINES} == set(Outline.__struct_fields__)


@pytest.mark.parametrize(("rules", "key", "claim", "value"), FALSE_OUTLINES)
def test_a_false_outline(monkeypatch, rules, key, claim, value):
    true_outline = step_type(rules, key).outline

    def outline(step):
        truth = true_outline(step)
        return replace(truth, **{claim: value(truth) if callable(value) else value})

    monkeypatch.setattr(step_type(rules, key), "outline", outline)
    assert_objects(rules, f"`{claim}`")


def test_an_interruption_that_comes_again(monkeypatch):
    test = step_type("star_heist", "test")
    monkeypatch.setattr(test, "resume", lambda step, world, progress: Interlude(step.minor, progress))
    assert_objects("star_heist", "`repeats`")


def test_an_effect_that_changes_more_than_it_says(monkeypatch):
    (wounds,) = story_of("space").blocks["scenes.yard:scratch"].effects
    monkeypatch.setattr(type(wounds), "changes", frozenset())
    assert_objects("space", "an effect's `changes`")


def test_a_scenes_end_that_changes_more_than_the_rules_say(monkeypatch):
    monkeypatch.setattr(type(story_of("star_heist").rules), "scene_changes", frozenset())
    assert_objects("star_heist", "`scene_changes`")


def test_a_sharing_out_that_changes_a_fact(monkeypatch):
    def share_out(rules, world):
        world.crew = world.crew.amended(world.actor, trauma=("wounded",))

    monkeypatch.setattr(type(story_of("wanderstar").rules), "share_out", share_out)
    assert_objects("wanderstar", "`share_out`")


@pytest.mark.parametrize(
    ("field", "value"),
    [
        ("actor", lambda world: world.living[world.living.index(world.actor) - 1]),
        ("crew", lambda world: world.crew.losing(world.living[-1])),
        ("credits", lambda world: world.credits + 1),
    ],
)
def test_an_aside_that_breaks_its_promise(monkeypatch, field, value):
    aside = type(story_of("space").rules.asides["study_up"])
    true_begin = aside.begin

    def begin(step, world):
        setattr(world, field, value(world))
        return true_begin(step, world)

    monkeypatch.setattr(aside, "begin", begin)
    assert_objects("space", "an aside's promise")
