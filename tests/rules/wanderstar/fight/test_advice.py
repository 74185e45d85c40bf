"""What a crew in a vehicle is advised to do, and what it is told of armour and of its own hull."""

import pytest

from lantern.machine import inspecting
from lantern.ui.questions import menu_for
from tests.kit import Play
from tests.rules.wanderstar.scenes import HIT, MISS, THUG, attack, check, do, fight, hazard, rows, said, sheet, story

CAR = {"name": "Car", "vehicle": "apc", "damage": "8D", "armor": 28, "hits": 3}
DRIVER = sheet("Dee", skills={"driving": "expert", "piloting": "expert"})
CERTAIN = {"label": "Kick", "once": True, "foes_delayed": ["thug"]}
RAM = {"label": "Ram", "once": True, "test": {"skill": "recon", "who": "actor", **said("success", "failure")}}


def ride(crew=None, profile="groundcar", foe=CAR, **keys):
    sections = {"vehicles": {"van": {"name": "Van", "profile": profile}}}
    return fight(foe, crew=crew or {"kit": sheet(), "dee": DRIVER}, sections=sections, vehicle="van", **keys)


def gunner(name, rank):
    return sheet(name, skills={"ranged_weapons": rank})


def enter_takes(play):
    return menu_for(play.game, play.prompt, {}, inspecting.board(play.game)).default


@pytest.mark.parametrize("profile", ["groundcar", "starship"])
@pytest.mark.parametrize("stunt", [CERTAIN, RAM])
def test_enter_takes_nothing_when_the_only_real_move_is_once_only(profile, stunt):
    play = ride(profile=profile, actions={"stunt": stunt})
    assert (play.game.advice(), enter_takes(play), play.prompt.obvious) == ("stunt", None, "")
    assert "Kit holds tight." in play.choose("fight:ready").text


def test_a_pilot_with_no_gun_is_not_told_to_close():
    play = ride({"dee": DRIVER}, "starship", range="medium", actions={"stunt": CERTAIN})
    assert ("move:forward" in play.options, enter_takes(play)) == (False, None)


def test_enter_takes_a_real_move_that_is_free():
    assert enter_takes(ride(foe=THUG, actions={"stunt": CERTAIN | {"foes_hit": {"thug": 2}}})) == "attack:thug:pistol"


def test_a_stunt_is_better_than_waiting_for_the_gun():
    crew = {"jo": gunner("Jo", "expert"), "kit": gunner("Kit", "expert"), "dee": DRIVER}
    play = attack(ride(crew, "walker", actions={"stunt": CERTAIN}), "thug:vehicle.gun", *MISS)
    assert (play.prompt.title, play.game.advice()) == ("Kit's turn", "stunt")


@pytest.mark.parametrize(
    ("mine", "theirs", "is_left"),
    [("trained", "experienced", True), ("experienced", "professional", False), ("experienced", "expert", True)],
)
def test_a_good_shot_leaves_the_gun_only_to_a_far_better_one_and_is_told_so(mine, theirs, is_left):
    play = ride({"kit": gunner("Kit", mine), "jo": gunner("Jo", theirs), "dee": DRIVER}, "walker")
    assert play.game.advice() == ("fight:ready" if is_left else "attack:thug:vehicle.gun")
    assert ("best left to Jo" in play.options["attack:thug:vehicle.gun"].detail) == is_left


def test_a_passenger_with_nothing_to_weigh_has_an_obvious_turn_and_the_driver_never():
    play = ride({"kit": sheet(), "dee": DRIVER | {"skills": {"driving": "expert", "ranged_weapons": "expert"}}}, "apc")
    assert (play.prompt.title, play.prompt.obvious) == ("Kit's turn", "fight:ready")
    assert do(play, "fight:ready").prompt.obvious == ""


def test_a_passenger_who_could_get_out_and_fight_is_asked():
    crew = {"kit": sheet(weapons={}), "dee": DRIVER | {"skills": {"driving": "expert", "ranged_weapons": "expert"}}}
    play = ride(crew, "walker", THUG)
    assert (play.game.advice(), play.prompt.obvious) == ("fight:ready", "")


@pytest.mark.parametrize(("armor", "told"), [(28, "23% to harm (likely 1 hit)"), (8, "42% to harm (likely 2 hits)")])
def test_an_attack_on_armour_counts_the_damage_roll(armor, told):
    play = ride({"kit": sheet()}, "walker", CAR | {"armor": armor})
    assert told in play.options["attack:thug:vehicle.gun"].detail
    assert f"armour {armor}" in rows(play)["Car"][-1]
    assert "armor" in play.prompt.lessons


def test_a_beaten_vehicle_is_out_of_action_and_not_said_to_be_a_wreck():
    play = attack(ride({"kit": sheet()}, "walker", CAR | {"hits": 1}), "thug:vehicle.gun", *HIT).roll(*[6] * 8)
    assert "Car is out of action.\nThe fight is over. Out of action: Car." in play.text


def test_a_number_takes_the_place_of_an_article():
    play = fight(THUG | {"name": "A dock guard"}, facing=["thug", "thug"])
    assert list(rows(play))[1:] == ["Dock guard 1", "Dock guard 2"]


def test_the_player_is_told_how_near_a_vehicle_is_to_a_wreck():
    mine = hazard("2D", vehicle="van")
    play = Play(story(mine, vehicles={"van": {"name": "Van", "armor": 6}})).roll(6, 6)
    assert play.prompt.detail == "3 more points will wreck it. Mark the first point where?"
    assert play.choose("hull", "systems").text.endswith("Van is Faulty.  3 more points will wreck it.")


@pytest.mark.parametrize(("scale", "warns"), [("vehicle", False), ("colossal", True)])
def test_the_stakes_say_if_a_hazard_could_wreck_a_vehicle(scale, warns):
    risky = check(failure=hazard("9D", vehicle="van", scale=scale))
    play = Play(story(risky, vehicles={"van": {"name": "Van"}}))
    assert ("9D damage to Van, which could wreck it" in inspecting.stakes_in_hand(play.game, None).text) == warns
