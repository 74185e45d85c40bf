"""What the prover is told."""

import pytest

from tests.kit import adventure
from tests.rules.wanderer.lives import scene, story


@pytest.mark.once
@pytest.mark.parametrize(("condition", "can_fail"), [("", False), (", if: pat.drafted", True)])
def test_a_modifier_with_a_condition_is_not_counted_on(condition, can_fail):
    modifiers = f"{{Luck: {{add: 4{condition}}}, Help: {{add: 4{condition}}}}}"
    step = f"{{test: {{skill: blade, modifiers: {modifiers}, success: {{}}, failure: {{}}}}}}"
    assert ("failure" in adventure(scene(step)).procedure_at("scenes.a/steps.0").outline().possible) == can_fail


@pytest.mark.once
def test_a_life_moves_the_actor_and_kills_only_under_iron_man():
    plain, iron = (adventure(story(life)).procedure_at("scenes.years").outline() for life in ("{}", "{iron_man: true}"))
    assert (plain.moves_actor, plain.lethal, iron.lethal) == (True, False, True)


@pytest.mark.once
@pytest.mark.parametrize(
    ("keys", "certain"),
    [
        ("modifiers: {Dark: {add: -2}}", True),
        ("modifiers: {Dark: {add: -3}}", False),
        ("modifiers: {Luck: {add: 4}, Help: {add: 4}}, who: pat", True),
    ],
)
def test_success_is_certain_while_the_unskilled_can_throw_it_and_absence_can_always_fail(keys, certain):
    step = f"{{test: {{skill: blade, {keys}, success: {{}}, failure: {{}}}}}}"
    outline = adventure(scene(step)).procedure_at("scenes.a/steps.0").outline()
    assert ("success" in outline.certain, "failure" in outline.possible) == (certain, True)
    assert outline.sets_actor and not outline.moves_actor
