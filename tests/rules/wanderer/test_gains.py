"""What the story can give and take."""

import pytest

from lantern.rules.wanderer.effects import is_setback
from tests.kit import Play
from tests.rules.wanderer.lives import scene


@pytest.mark.parametrize(
    ("gain", "fact"),
    [
        ("{blade: 1}", "pat.level.blade == 3"),
        ("{blade: -1}", "pat.level.blade == 1"),
        ("{bow: -1}", "pat.skill.bow"),
        ("{lore: -1}", "not pat.skill.lore"),
        ("{lore: -1}", "pat.level.lore == 0"),
        ("{sword: 1}", "pat.level.blade == 3"),
        ("{sword: 0}", "pat.level.blade == 2"),
        ("{sword: 0}", "pat.gear.sword"),
        ("{sword: -1}", "not pat.gear.sword"),
        ("{sword: -1}", "pat.level.blade == 2"),
    ],
)
def test_what_a_gain_does(gain, fact):
    assert Play(scene(f"{{gain: {gain}}}")).holds(fact)


def test_a_gain_that_changes_nothing_is_not_told():
    assert Play(scene("{gain: {sword: -1}}", "{gain: {sword: -1, bow: 0}}")).text.count("\n") == 0


@pytest.mark.once
def test_only_a_gain_that_is_all_loss_is_a_setback():
    gains = [(("blade", -1),), (("blade", -1), ("bow", 1)), (("blade", 0),)]
    assert [is_setback(gain) for gain in gains] == [True, False, False]
