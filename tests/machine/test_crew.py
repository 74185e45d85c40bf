"""What conditions and text know of the crew, and what becomes of play when it is lost."""

import pytest
from msgspec.structs import replace

from lantern.machine.prompts import Ended
from tests.kit import Play, adventure

STORY = """
crew: {kit: {name: Kit, trauma: [maimed]}, jo: {name: Jo}, sam: {name: Sam}}
foes: {giant: {name: Giant, damage: 2D, scale: heavy}}
clocks:
  flood: {size: 1, when_full: {hazard: {damage: 2D, scale: heavy, who: all}}}
  bell: {size: 1, when_full: {text: The bell rings.}}
scenes:
  a:
    choices:
      fall: {label: Fall, hazard: {damage: 2D, scale: heavy, who: kit}}
      count: {label: Count, text: "{crew.names}, without {sam}"}
      drown: {label: Drown, tick: {flood: 1, bell: 1}}
      duel:
        label: Duel
        fight:
          foes: [giant]
          actions: {run: {label: Run, goto: a}}
          won: {}
          lost: {}
endings: {crew_lost: {text: "{crew.names} never came back."}}
"""


def test_anyone_and_everyone_ask_it_of_the_living():
    play = Play(STORY, ["kit", "jo"])
    assert play.holds("anyone.maimed") and not play.holds("everyone.maimed")
    assert not play.holds("kit.lost") and not play.holds("jo.maimed and kit.maimed")
    assert play.choose("fall").holds("kit.lost") and not play.holds("anyone.maimed")


def test_the_crew_is_named_without_its_dead_until_all_are_dead():
    play = Play(STORY, ["kit", "jo"])
    assert play.choose("fall", "count").narration == "Jo, without Sam"
    assert play.choose("drown").narration == "Kit and Jo never came back."
    assert play.prompt == Ended("crew_lost")


def test_a_fight_is_put_away_when_the_story_leaves_it_or_the_crew_is_lost():
    left = Play(STORY, ["jo"]).choose("duel").roll(6, 6).roll(1, 1).choose("run")
    lost = Play(STORY, ["jo"]).choose("duel").roll(1, 1).roll(6, 6).choose("avoid").roll(1, 2)
    assert lost.prompt == Ended("crew_lost")
    assert left.state.crew.battles == lost.state.crew.battles == ()


@pytest.mark.parametrize(
    ("passed_on", "values"),
    [
        ({"debt": 9, "met": True, "heir": "jo"}, {"debt": 3, "met": True, "heir": "jo"}),
        ({"debt": True, "met": 1, "heir": 1}, {"debt": 2, "met": False, "heir": None}),
        ({"debt": "much"}, {"debt": 2, "met": False, "heir": None}),
    ],
)
def test_a_fact_is_inherited_only_by_a_variable_that_can_hold_it(passed_on, values):
    story = adventure("""
        open_crew: true
        crew: {kit: {name: Kit}}
        vars: {debt: {start: 2, max: 3}, met: false, heir: {type: character}}
        inherits: [debt, met, heir]
        scenes: {a: {end: done}}
        endings: {done: }
        """)
    assert Play(story, replace(story.party(), vars=passed_on)).values == values
