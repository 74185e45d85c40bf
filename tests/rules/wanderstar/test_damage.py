import pytest

from lantern.machine.prompts import Ended
from lantern.rules.wanderstar.damage import DESTROYED, impact, spread_of
from lantern.rules.wanderstar.vehicles import PROFILES
from lantern.rules.wanderstar.weapons import SCALES, Weapon
from tests.kit import Play
from tests.rules.wanderstar.scenes import (
    MISS,
    THUG,
    avoid,
    fight,
    hazard,
    member,
    sheet,
    story,
)

WALKER = {"name": "Walker", "vehicle": "walker"}
PAIR = {"kit": sheet(), "jo": sheet("Jo", skills={"driving": "expert", "piloting": "expert"})}


@pytest.mark.once
@pytest.mark.parametrize("band", range(4), ids=SCALES)
@pytest.mark.parametrize("scale", range(4), ids=SCALES)
def test_every_gap(band, scale):
    blow = impact(Weapon("gun", "Gun", 8, scale=band), 24, scale=scale)
    gap = scale - band
    expected = {0: [0, 1, 1, 2], -1: [0, 2, 2, 2]}.get(gap, [0 if gap > 0 else DESTROYED] * 4)
    assert [blow.trauma(damage) for damage in (23, 24, 47, 48)] == expected
    assert blow.rolled == (gap in (0, -1))


@pytest.mark.once
def test_the_profiles():
    guns = {
        id_: each.weapon and (each.weapon.scale, each.weapon.damage, each.weapon.traits)
        for id_, each in PROFILES.items()
    }
    assert {id_: (each.scale, each.armor, each.flies, guns[id_]) for id_, each in PROFILES.items()} == {
        "groundcar": (1, 24, False, None),
        "flyer": (1, 24, True, None),
        "apc": (1, 24, False, (1, 8, ("auto",))),
        "walker": (1, 24, False, (1, 8, ())),
        "tank": (2, 24, False, (2, 8, ("destructive", "blast"))),
        "dropship": (2, 24, True, None),
        "starship": (3, 24, True, None),
    }


@pytest.mark.once
def test_destructive_lifts_any_weapon_one_band_and_areas_double_once():
    carried, mounted = (Weapon("gun", "Gun", 8, traits=("destructive", "blast"), scale=scale) for scale in (0, 2))
    mortar = Weapon("gun", "Gun", 8, traits=("blast",), scale=1)
    assert (carried.band, mounted.band) == (1, 3)
    assert [spread_of(carried, 1), spread_of(mounted, 0), spread_of(mortar, 0), spread_of(mortar, 1)] == [1, 1, 1, 0]


@pytest.mark.parametrize(("faces", "points"), [((2, 3), 0), ((3, 3), 2)])
def test_one_band_down_is_two_trauma_or_none(faces, points):
    for play in (avoid(fight(WALKER | {"damage": "2D"}, first=False), *MISS), Play(story(hazard(scale="vehicle")))):
        assert (f"{points} trauma" if points else "No harm") in play.roll(*faces).text


def test_two_bands_down_kills_with_no_roll():
    assert avoid(fight(THUG | {"scale": "heavy"}, first=False), *MISS).prompt == Ended("crew_lost")
    assert Play(story(hazard(scale="heavy"))).prompt == Ended("crew_lost")
    assert member(Play(story(hazard(scale="heavy", max=1))).choose("mental"))["trauma"] == ["shaken"]


def test_a_hazard_can_strike_a_vehicle_and_repair_restores_it():
    vehicles = {"sled": {"name": "Sled", "armor": 10, "crash": "1D"}}
    mend = {"choices": {"mend": {"label": "Mend", "repair": ["sled"]}}}

    def struck(**keys):
        return Play(story(hazard(vehicle="sled", **keys), mend, crew=PAIR, vehicles=vehicles))

    assert "too light" in struck(scale="personal").text
    play = struck().roll(5, 5).choose("systems")
    assert play.holds("vehicle.sled.damaged and not anyone.hurt")
    assert not play.choose("mend").holds("vehicle.sled.damaged")
    play = struck(scale="colossal")
    assert play.holds("vehicle.sled.wrecked")
    assert [play.prompt.label, play.roll(1).prompt.label] == ["Damage to Kit", "Damage to Jo"]


@pytest.mark.once
def test_a_tanks_gun_can_hurt_a_starship():
    assert impact(PROFILES["tank"].weapon, 24, scale=3).trauma(24) == 1
