"""The crew's vehicle in a fight: who drives, who is safe inside, and what the author may change."""

from fractions import Fraction

import pytest

from tests.kit import Play, adventure
from tests.rules.wanderstar.scenes import (
    HIT,
    MISS,
    POST,
    THUG,
    armed,
    attack,
    do,
    fight,
    hazard,
    offered,
    rows,
    sheet,
    story,
)

FLAT, WORSE = Fraction(5, 12), Fraction(7, 36)
WALKER = {"name": "Walker", "vehicle": "walker"}
PAIR = {"kit": sheet(), "jo": sheet("Jo", skills={"driving": "expert"})}


def test_nobody_fights_hand_to_hand_from_inside():
    assert not any("bare-hands" in id_ for id_ in offered(fight(POST, vehicle="groundcar", range="engaged")))


def test_whoever_is_left_aboard_drives_and_takes_the_vehicle_along():
    play = do(fight(POST, crew=PAIR, vehicle="groundcar", range="medium"), "fight:ready", "fight:alight", "fight:ready")
    assert "Groundcar closes on Post" in do(play, "move:forward").text
    assert "fight:alight" in offered(play)
    assert "fight:board" not in offered(do(play, "fight:ready"))
    assert "fight:board" in offered(do(play, "move:forward"))


def test_getting_in_or_out_is_a_minor_action():
    assert "fight:alight" not in offered(do(fight(POST, vehicle="groundcar"), "fight:alight", "fight:board"))
    assert (
        "ending the turn"
        in offered(do(fight(POST, vehicle="groundcar"), "fight:alight", "fight:cover"))["move:back"].detail
    )


def test_only_the_driver_of_a_working_vehicle_can_take_evasive_action():
    play = fight(POST, crew=PAIR, vehicle="groundcar")
    assert [offered(play)["fight:ready"].label, offered(do(play, "fight:ready"))["fight:ready"].label] == [
        "Hold tight",
        "Take evasive action",
    ]
    stalled = fight(THUG | {"traits": "disruptive"}, first=False, vehicle="walker").roll(*MISS)
    assert offered(stalled)["fight:ready"].label == "Hold tight"
    assert offered(stalled)["attack:thug:pistol"].enabled


def test_a_vehicle_stalled_after_its_drivers_turn_loses_the_next():
    play = do(fight(THUG | {"traits": "disruptive"}, vehicle="walker"), "fight:ready").roll(1, 1, 1)
    assert offered(play)["attack:thug:vehicle.gun"].why == "Not ready until round 3."


@pytest.mark.parametrize(
    ("foe", "vehicle"),
    [(WALKER | {"range": "engaged"}, "flyer"), (WALKER | {"traits": "stun"}, "groundcar")],
    ids=["melee against a flyer", "stun against a hull"],
)
def test_some_attacks_cannot_get_at_a_vehicle(foe, vehicle):
    assert fight(foe, first=False, vehicle=vehicle).prompt.about == "turn"


def test_a_foe_with_a_grenade_closes_in_to_reach_the_hatch_and_a_gun_does_not():
    assert (
        fight(THUG | {"traits": ["blast", "thrown"]}, first=False, vehicle="tank", range="short").prompt.about == "turn"
    )
    assert rows(fight(WALKER, first=False, vehicle="groundcar", range="medium").roll(*HIT))["Walker"][0] == "Medium"


def test_a_blast_too_light_for_the_hull_catches_only_those_outside():
    play = fight(THUG | {"traits": "blast"}, crew=PAIR, vehicle="groundcar")
    do(play, "fight:alight", "fight:ready", "fight:ready")
    assert (play.prompt.roller, play.roll(*HIT).prompt.about) == ("Kit", "turn")


def test_a_heavy_blast_elsewhere_spares_the_vehicle():
    play = fight(POST, armed(traits=["blast", "destructive"]), vehicle="groundcar", range="short")
    assert attack(play, "thug:gun", *HIT).prompt.about == "turn"


def test_a_hull_keeps_contamination_out():
    play = fight(WALKER | {"traits": ["radiation", "slow"], "damage": "1D"}, first=False, vehicle="groundcar")
    play.roll(*MISS).roll(1).choose("hull", "systems")
    assert do(play, "fight:ready").prompt.about == "turn"


def test_failing_systems_hinder_only_the_vehicles_own_gun():
    play = fight(WALKER | {"weak_points": "crew"}, first=False, vehicle="walker", range="engaged")
    options = offered(play.roll(*MISS).roll(*[6] * 8).choose("systems", "systems"))
    assert [options[f"attack:thug:{id_}"].odds for id_ in ("vehicle.gun", "pistol:crew")] == [WORSE, FLAT]


@pytest.mark.parametrize(("corrosive", "armour"), [(True, 9), (False, 10)])
def test_only_corrosion_wears_a_hull(corrosive, armour):
    play = Play(story(hazard(vehicle="sled", corrosive=corrosive), vehicles={"sled": {"armor": 10}})).roll(1, 1)
    assert f"Sled's armour {armour}.  No harm" in play.choose("again").roll(1, 1).text


@pytest.mark.once
def test_a_declared_vehicle_has_what_its_profile_has_unless_it_says_otherwise():
    vehicles = {"plain": {}, "scout": {"profile": "apc"}, "skiff": {"profile": "flyer", "weapon": {"damage": "4D"}}}
    loaded = adventure(story(*(hazard(vehicle=id_) for id_ in vehicles), vehicles=vehicles))
    plain, scout, skiff = (loaded.procedure_at(f"scenes.work/steps.{index}").vehicle for index in range(3))
    assert (plain.weapon, plain.flies, plain.armor, plain.crash) == (None, False, 24, 3)
    assert scout.weapon.traits == ("auto",)
    assert (skiff.flies, skiff.weapon.damage, skiff.weapon.scale) == (True, 4, 1)
    assert fight({"vehicle": "apc"}, first=False).options["avoid"].odds == WORSE


def test_a_disruptor_does_no_damage_to_a_hull_of_its_own_scale():
    play = fight(WALKER | {"traits": "disruptive"}, first=False, vehicle="groundcar").roll(*MISS)
    assert (play.prompt.about, play.holds("vehicle.groundcar.damaged")) == ("turn", False)


@pytest.mark.parametrize(("traits", "struck"), [([], ["Jo"]), (["blast"], ["Kit", "Jo"])])
def test_a_blast_aimed_at_the_occupants_strikes_them_all(traits, struck):
    foe = WALKER | {"aims_at": "occupants", "damage": "1D", "traits": traits}
    play, names = fight(foe, crew=PAIR, first=False, vehicle="groundcar").roll(1, 1), []
    while play.prompt.about == "damage":
        names.append(play.prompt.label.split()[-1])
        play.roll(1)
    assert names == struck


def test_boarding_gives_up_cover():
    play = do(fight(POST, vehicle="groundcar"), "fight:alight", "fight:cover", "fight:ready")
    assert "fight:cover" in offered(do(play, "fight:board", "fight:ready", "fight:alight"))


def test_an_entangled_vehicle_costs_the_drivers_move_whoever_goes_first():
    play = fight(THUG | {"traits": "entangle"}, crew=PAIR, first=False, vehicle="groundcar").roll(1, 1)
    assert "ending the turn" in offered(do(play, "fight:ready"))["move:back"].detail
