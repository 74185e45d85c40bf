"""The advice that a crew follows when it is left to fight on by itself."""

import pytest

from tests.kit import Play
from tests.rules.wanderstar.scenes import (
    HIT,
    POST,
    THUG,
    armed,
    attack,
    do,
    fight,
    hazard,
    roll_initiative,
    sheet,
    story,
)

CRACK_SHOT = sheet("Jo", skills={"ranged_weapons": "expert", "recon": "expert"})
GRENADE = {"damage": "4D", "range": "close", "traits": ["blast", "thrown"]}


@pytest.mark.parametrize(
    ("foe", "distance", "kit", "advice"),
    [
        ({}, "short", sheet(), "attack:thug:pistol"),
        ({}, "medium", sheet(), "move:forward"),
        ({}, "extreme", armed(range="extreme"), "move:forward"),
        ({"cover": "total"}, "short", sheet(), "move:forward"),
        ({}, "close", sheet(weapons={}), "attack:thug:bare-hands"),
        ({"vehicle": "groundcar"}, "short", sheet(), "fight:surrender"),
        ({"vehicle": "groundcar", "weak_points": "crew"}, "close", sheet(), "attack:thug:bare-hands:crew"),
    ],
)
def test_they_close_to_where_their_weapon_works(foe, distance, kit, advice):
    assert fight(POST | foe, kit, range=distance).game.advice() == advice


@pytest.mark.parametrize("foes", [1, 2, 4])
def test_they_throw_no_grenade_at_their_own_feet(foes):
    play = fight(POST, armed(**GRENADE), range="engaged", facing=["thug"] * foes)
    assert play.game.advice() == "attack:thug:bare-hands"


def test_they_go_for_the_armed_before_the_harmless():
    assert fight(foes={"post": POST, "thug": THUG | {"hits": 9}}).game.advice() == "attack:thug:pistol"


@pytest.mark.parametrize(
    ("friend", "advice"), [(CRACK_SHOT, "fight:hide"), (sheet("Jo", skills={}), "attack:thug:pistol")]
)
def test_one_who_could_die_keeps_out_of_sight_while_another_can_win(friend, advice):
    hurt = [hazard(scale="heavy", who="kit", max=1)] * 3
    crew = {"kit": sheet(), "jo": friend}
    play = fight(THUG | {"damage": "4D"}, crew=crew, before=hurt).choose("physical", "physical")
    assert roll_initiative(play).game.advice() == advice
    assert not play.prompt.routine


@pytest.mark.parametrize("distance", ["short", "medium"])
def test_they_stay_and_aim_while_a_slow_gun_reloads_though_they_can_brawl(distance):
    play = attack(fight(POST, armed(traits="slow", range="medium"), range=distance), "thug:gun", *HIT)
    assert play.game.advice() == "aim:thug"


@pytest.mark.parametrize(("friend", "tries"), [(sheet("Jo"), True), (CRACK_SHOT, False)])
def test_an_action_is_left_to_whoever_is_much_better_at_it(friend, tries):
    actions = {"look": {"label": "Look", "test": {"skill": "recon", "who": "actor", "success": {}, "failure": {}}}}
    play = fight({"vehicle": "groundcar"}, crew={"kit": sheet(), "jo": friend}, actions=actions)
    assert (play.game.advice() == "look") == tries


def test_they_give_up_on_an_action_after_six_tries():
    play = fight({"vehicle": "groundcar"}, actions={"kick": {"label": "Kick"}})
    for _ in range(6):
        assert (play.game.advice(), play.prompt.routine) == ("kick", False)
        play.choose("kick")
    assert play.game.advice() == "fight:surrender"
    assert do(play, "fight:more").game.advice() == "fight:back"


@pytest.mark.parametrize(("skill", "track"), [("athletics", "mental"), ("charm", "physical")])
def test_lasting_trauma_goes_where_it_spoils_fewer_skills(skill, track):
    play = Play(story(hazard(), crew={"kit": sheet(skills={skill: "trained"})})).roll(6, 6).choose("physical", "mental")
    assert play.choose("again").roll(3, 3).game.advice() == track


@pytest.mark.parametrize(
    ("action", "advice"),
    [
        ({"foes_hit": {"thug": 2}}, "stunt"),
        ({"foes_yield": "thug"}, "stunt"),
        ({"test": {"skill": "recon", "who": "actor", "success": {"foes_hit": {"thug": 2}}, "failure": {}}}, "stunt"),
        ({"foes_exposed": "thug"}, "attack:thug:pistol"),
    ],
)
def test_they_take_a_stunt_that_would_hit_harder_than_their_weapon(action, advice):
    assert fight(THUG, actions={"stunt": {"label": "Stunt", **action}}).game.advice() == advice
