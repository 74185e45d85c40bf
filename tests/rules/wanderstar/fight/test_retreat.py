"""Whoever will not leave anyone behind goes back for them."""

from fractions import Fraction

import pytest

from tests.rules.wanderstar.scenes import MISS, THUG, avoid, do, fight, outcome, said, sheet

LOYAL = ["Won't Leave Anyone Behind", "Goes Back for People"]


def retreating(bane=LOYAL[0], **keys):
    """It is Kit's turn, and Jo is the one who cares."""
    return fight(crew={"kit": sheet(), "jo": sheet("Jo", banes={bane: ["leaving_someone"]})}, **said("fled"), **keys)


@pytest.mark.parametrize("bane", LOYAL)
def test_going_back_for_someone_who_is_engaged_takes_one_avoid_roll_with_the_bane(bane):
    play = retreating(bane, range="engaged")
    assert play.options["fight:retreat"].risk == "Jo goes back for Kit, and Thug attacks"
    play.choose("fight:retreat")
    assert (play.prompt.title, play.options["avoid"].odds) == ("How does Jo avoid it?", Fraction(7, 36))
    assert outcome(avoid(play, 6, 6, 6)) == "fled"
    assert play.state.crew.member("jo").invoked == (bane,)


def test_the_crew_gets_away_even_if_the_rescuer_is_hit():
    play = avoid(retreating(range="engaged").choose("fight:retreat"), 1, 1, 2).roll(3, 3).choose("physical")
    assert (outcome(play), play.holds("jo.wounded")) == ("fled", True)


def test_someone_stunned_has_to_be_fetched():
    play = retreating(foe=THUG | {"damage": "3D", "traits": "stun"})
    play.choose("attack:thug:pistol").roll(6, 5)
    avoid(do(play, "fight:ready"), *MISS).roll(6, 6, 6)
    assert play.options["fight:retreat"].risk == "Jo goes back for Kit, and Thug attacks"


def test_with_nobody_in_danger_or_nobody_who_cares_a_retreat_needs_no_roll():
    assert outcome(retreating().choose("fight:retreat")) == "fled"
    assert outcome(fight(crew=["edda", "ace"], range="engaged", **said("fled")).choose("fight:retreat")) == "fled"
