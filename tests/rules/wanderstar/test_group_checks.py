from fractions import Fraction

import pytest

from lantern.machine.inspecting import previews
from tests.kit import Play
from tests.rules.wanderstar.scenes import (
    HIT,
    MISS,
    check,
    outcome,
    sheet,
    story,
)

PAIR = {"kit": sheet(), "jo": sheet("Jo", skills={})}


@pytest.mark.parametrize(
    ("must_pass", "passes", "expected", "actor", "odds"),
    [
        ("all", (HIT, HIT, HIT), "success", "kit", Fraction(25, 1728)),
        ("all", (HIT, MISS, HIT), "failure", "jo", Fraction(25, 1728)),
        ("half", (MISS, HIT, HIT), "success", "jo", Fraction(370, 1728)),
        ("half", (HIT, MISS, MISS), "failure", "jo", Fraction(370, 1728)),
        ("one", (MISS, MISS, HIT), "success", "lee", Fraction(1189, 1728)),
        ("one", (MISS, MISS, MISS), "failure", "kit", Fraction(1189, 1728)),
    ],
)
def test_the_whole_crew_rolls(must_pass, passes, expected, actor, odds):
    play = Play(story(check(who="all", must_pass=must_pass), crew=PAIR | {"lee": sheet("Lee")}))
    for name, faces in zip(("Kit", "Jo", "Lee"), passes, strict=True):
        assert play.roll(*faces).text.startswith(f"{name}, Recon:")
    assert outcome(play) == expected
    assert play.holds(f"actor == '{actor}'")
    assert previews(play.game).get("again").odds == odds


def test_each_of_the_crew_is_offered_their_own_advantage_and_opponent():
    play = Play(story(check(who="all", edge="true", opposed={"name": "Dog"}), crew=PAIR))
    assert list(play.options) == ["kit", "kit+advantage"]
    assert list(play.choose("kit").roll(*HIT).roll(*MISS).options) == ["jo", "jo+advantage"]
    assert outcome(play.choose("jo").roll(*HIT).roll(*HIT)) == "failure"


@pytest.mark.parametrize(("second", "expected"), [(HIT, "success"), (MISS, "failure")])
def test_half_of_two_is_one(second, expected):
    play = Play(story(check(who="all", must_pass="half"), crew={"kit": sheet(), "jo": sheet("Jo")}))
    assert outcome(play.roll(*MISS).roll(*second)) == expected
