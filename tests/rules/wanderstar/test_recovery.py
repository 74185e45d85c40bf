"""What a rest undoes, and what takes proper care."""

import pytest

from tests.kit import Play
from tests.rules.wanderstar.scenes import hazard, member, sheet, story


@pytest.mark.parametrize(("care", "left"), [("rest", ["wounded", "maimed", "shaken", "broken"]), ("recover", [])])
def test_only_proper_care_clears_what_radiation_marked(care, left):
    dose = hazard("1D", radiation=True)
    assert member(Play(story(dose, dose, {care: True})).roll(1).roll(1))["trauma"] == left


@pytest.mark.parametrize("care", ["rest", "recover"])
@pytest.mark.parametrize(("mends", "armor"), [(True, 6), (False, 5)])
def test_self_mending_armour_mends_at_a_rest(care, mends, armor):
    play = Play(story(hazard("1D", corrosive=True), {care: True}, crew={"kit": sheet(self_mending=mends)})).roll(1)
    assert play.state.crew.member("kit").armor == armor
