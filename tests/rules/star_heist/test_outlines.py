"""What the prover is told."""

import pytest

from lantern.rules.star_heist.crew import BOONS, GEAR, HEALTH
from tests.kit import adventure
from tests.rules.star_heist.tables import fight_with, roll_of, story


def outline(step):
    return adventure(story(go=step)).procedure_at("scenes.hub:go").outline()


@pytest.mark.once
@pytest.mark.parametrize(
    ("blocks", "changes"),
    [
        ("", {GEAR, HEALTH, BOONS}),
        ("minor: {label: Ow}, boon: {text: Ha.}", {GEAR, HEALTH}),
        ("major: {text: Ow.}", {GEAR, HEALTH, BOONS}),
        ("minor: {label: Ow}, major: {text: Ow.}", {GEAR, BOONS}),
    ],
)
def test_a_test_changes_what_its_missing_blocks_leave_to_the_house(blocks, changes):
    found = outline(roll_of("rootin", blocks))
    assert (found.changes, found.sets_actor) == (changes, True)


@pytest.mark.once
def test_a_fight_can_capture_and_can_be_fled_only_if_the_author_says_so():
    fought, fled = outline(fight_with("guard")), outline(fight_with("guard", "fled: {}"))
    assert (fought.possible, fled.possible) == (("won", "lost"), ("won", "lost", "fled"))
    assert fought.lethal and fought.moves_actor


@pytest.mark.once
def test_a_hazard_can_capture_and_a_test_is_interrupted_only_by_the_blocks_that_it_has():
    assert outline("hazard: {damage: 3}").lethal
    assert len(outline(roll_of("rootin", "boon: {text: Ha.}")).interruptions) == 1
