from fractions import Fraction

import pytest

from tests.kit import Play, codes
from tests.rules.wanderstar.scenes import (
    HIT,
    MISS,
    THUG,
    armed,
    attack,
    avoid,
    do,
    fight,
    hazard,
    member,
    offered,
    outcome,
    roll_initiative,
    rows,
    said,
    sheet,
    story,
)

FLAT, WORSE = Fraction(5, 12), Fraction(7, 36)
CAR = {"name": "Car", "vehicle": "groundcar"}
WALKER = {"name": "Walker", "vehicle": "walker"}
LAUNCHER = armed(damage="8D", traits="destructive")
GRENADIER = armed(damage="4D", range="close", traits=["blast", "thrown"])
BELOW, MEETS, DOUBLES = (2,) + (3,) * 7, (3,) * 8, (6,) * 8
PAIR = {"kit": sheet(), "jo": sheet("Jo", skills={"driving": "expert", "piloting": "expert"})}


@pytest.mark.parametrize(
    ("foe", "kit"),
    [
        (CAR, armed(ap=30)),
        (CAR | {"vehicle": "dropship"}, LAUNCHER),
        (CAR | {"scale": "colossal"}, armed(scale="heavy")),
    ],
)
def test_the_menu_says_when_a_weapon_cannot_hurt_a_target(foe, kit):
    assert fight(foe, kit).options["attack:thug:gun"].why == "It cannot hurt Car."


def test_a_weapon_that_only_stalls_takes_one_row_and_does_not_hide_that_the_gun_is_useless():
    items = {"jammer": {"name": "Jammer", "weapon": {"damage": "1D", "range": "short", "traits": "disruptive"}}}
    play = fight(foes={"car": CAR, "walker": WALKER}, before=[{"give": "jammer"}], sections={"items": items})
    assert sum(option.endswith("item.jammer") for option in play.options) == 1
    assert play.options["attack:walker:pistol"].why == "It cannot hurt Walker."
    assert {"attack:car:item.jammer", "attack:walker:item.jammer"} <= set(offered(play))


@pytest.mark.parametrize("kit", [sheet(), LAUNCHER])
def test_scale_is_taught_before_the_first_move_against_anything_large(kit):
    assert fight(WALKER, kit).prompt.lessons[:2] == ("turn", "scale")
    assert "scale" not in fight(THUG, kit).prompt.lessons


@pytest.mark.parametrize(("faces", "left"), [(BELOW, 5), (MEETS, 4), (DOUBLES, 3)])
def test_a_launcher_rolls_against_a_vehicles_armour(faces, left):
    assert rows(attack(fight(CAR, LAUNCHER), "thug:gun", *HIT).roll(*faces))["Car"][2].startswith(f"{left} hits left")


def test_punching_down_at_a_foe():
    post = {"name": "Post", "hits": 9}
    assert "takes 2 hits" in attack(fight(post, LAUNCHER), "thug:gun", *HIT).text
    assert outcome(attack(fight(post, armed(scale="heavy")), "thug:gun", *HIT)) == "won"


def test_a_doubled_blast_reaches_the_next_band():
    post = {"name": "Post", "hits": 9}
    foes = {"a": post, "b": post | {"starts_at": "medium"}, "c": post | {"starts_at": "extreme"}}
    play = attack(fight(kit=armed(traits=["destructive", "blast"]), foes=foes, range="short"), "a:gun", *HIT)
    assert play.holds("foe.a.hurt and foe.b.hurt and not foe.c.hurt")


def test_ap_lowers_armour():
    assert (
        "armour 6 −4 AP +2 cover.  1 trauma"
        in fight(THUG | {"ap": 4}, first=False).choose("dive").roll(*MISS).roll(2, 2).text
    )
    assert "2 trauma" in Play(story(hazard(ap=9))).roll(1, 1).text
    assert attack(fight(CAR, armed(traits="destructive", ap=20)), "thug:gun", *HIT).roll(1, 1, 2).holds("foe.thug.hurt")


def test_wrecker_ignores_scale_only_against_what_is_not_fighting_back():
    wrecker = armed(traits="wrecker")
    door = {"name": "Door", "scale": "heavy", "armor": 24, "nature": "inanimate", "hits": 2}
    assert "Door is wrecked." in attack(fight(door, wrecker), "thug:gun", *HIT).text
    assert not fight(WALKER, wrecker).options["attack:thug:gun"].enabled
    play = fight(WALKER, crew={"kit": armed(traits="disruptive"), "jo": wrecker | {"name": "Jo"}})
    assert "Walker takes 2 hits" in attack(attack(play, "thug:gun", *HIT), "thug:gun", *HIT).text


def test_disruptive_stalls_a_machine_of_any_scale_for_one_turn_and_spares_flesh():
    zapper = armed(traits="disruptive")
    play = attack(fight(WALKER | {"scale": "colossal"}, zapper), "thug:gun", *HIT)
    assert (play.prompt.about, play.holds("foe.thug.hurt")) == ("turn", False)
    assert do(play, "fight:ready").prompt.about == "avoid"
    assert not fight(THUG, zapper).options["attack:thug:gun"].enabled
    assert fight(THUG | {"traits": "disruptive"}, first=False).prompt.about == "turn"


def test_corrosive_chips_at_any_scale():
    play = fight(CAR, crew={"kit": armed(traits="corrosive"), "jo": LAUNCHER | {"name": "Jo"}})
    assert "Car's armour corrodes to 23." in attack(play, "thug:gun", *HIT).text
    assert attack(play, "thug:gun", *HIT).roll(*BELOW).holds("foe.thug.hurt")


def test_entangle_costs_the_next_move():
    play = attack(fight(WALKER | {"range": "engaged"}, armed(traits="entangle")), "thug:gun", *HIT)
    assert (play.prompt.about, rows(play)["Walker"][0]) == ("turn", "Close")
    assert do(play, "fight:ready").prompt.about == "avoid"
    play = avoid(fight(THUG | {"traits": "entangle"}, first=False), *MISS).roll(1, 1)
    assert "ending the turn" in offered(play)["move:back"].detail


@pytest.mark.parametrize(("scale", "contaminates"), [("personal", False), ("vehicle", True)])
def test_a_large_radiation_weapon_contaminates_the_band(scale, contaminates):
    play = fight(THUG | {"traits": "radiation", "scale": scale}, sheet(rad=5), first=False)
    assert "against Kit's Rad 5.  No harm" in avoid(play, *MISS).roll(2, 2).text
    assert (do(play, "fight:ready").prompt.about == "damage") == contaminates
    if contaminates:
        assert member(play.roll(6, 6))["trauma"] == ["maimed"]
        assert avoid(play, *HIT).game.advice().startswith("move:")
        assert do(play, "move:back", "fight:ready").prompt.about == "avoid"


def test_contamination_harms_foes_too():
    play = fight({"name": "Post", "hits": 9}, armed(traits=["radiation", "destructive"]))
    assert rows(attack(play, "thug:gun", *HIT))["Post"][2] == "6 hits left"


@pytest.mark.parametrize(
    ("target", "weapon", "odds", "advantage"),
    [("large", {}, FLAT, True), ("nimble", {}, WORSE, False), ("ordinary", {"traits": "auto"}, FLAT, True)],
)
def test_large_and_nimble_targets_and_auto(target, weapon, odds, advantage):
    option = offered(fight(THUG | {"target": target}, armed(**weapon)))["attack:thug:gun"]
    assert (option.odds, "for 1 Momentum" in option.detail) == (odds, advantage)


def test_called_shots_at_the_crew_stop_a_vehicle():
    play = fight(CAR | {"weak_points": ["crew"]})
    assert play.options["attack:thug:pistol:crew"].odds == WORSE
    assert attack(play, "thug:pistol:crew", 6, 5, 6).holds("foe.thug.standing")
    assert attack(play, "thug:pistol:crew", 6, 5, 6).holds("foe.thug.captured")


def test_called_shots_at_sensors_and_treads():
    play = fight(WALKER | {"weak_points": ["sensors", "treads"]})
    assert attack(play, "thug:pistol:sensors", 6, 5, 6).options["avoid"].odds == Fraction(49, 72)
    assert "attack:thug:pistol:sensors" not in offered(avoid(play, 6, 6, 6))
    play = fight(WALKER | {"weak_points": ["treads"], "range": "engaged"})
    assert attack(play, "thug:pistol:treads", 6, 5, 6).holds("foe.thug.immobile")
    assert do(play, "fight:ready").prompt.about == "turn"


def test_bare_hands_reach_only_the_crew_and_nothing_that_flies():
    points = {"weak_points": ["crew", "sensors", "treads"]}
    for vehicle, reached in (("groundcar", ["attack:thug:bare-hands:crew"]), ("flyer", [])):
        options = offered(fight(CAR | points | {"vehicle": vehicle}))
        assert [id_ for id_, option in options.items() if "bare-hands" in id_ and option.enabled] == reached


def test_a_grenade_through_the_hatch():
    actions = {"knock": {"label": "Knock", "foes_weak_points": {"thug": ["hatch"]}}}
    play = fight(CAR | {"vehicle": "dropship"}, GRENADIER, actions=actions)
    assert "attack:thug:gun:hatch" not in offered(play)
    assert outcome(attack(play.choose("knock"), "thug:gun:hatch", 6, 5, 6)) == "won"
    assert "attack:thug:gun:hatch" not in offered(fight(CAR | {"weak_points": "hatch"}, GRENADIER, range="short"))


def test_light_fire_cannot_reach_those_inside_but_they_can_shoot_out_or_get_out():
    play = fight(first=False, vehicle="groundcar")
    assert "Thug cannot get through the hull of Groundcar." in play.text
    assert attack(play, "thug:pistol", *HIT).holds("foe.thug.hurt")
    assert do(play, "fight:alight", "fight:ready").prompt.about == "avoid"
    assert do(avoid(play, *HIT), "fight:board", "fight:ready").prompt.about == "turn"
    assert "fight:alight" not in offered(fight(vehicle="flyer"))


@pytest.mark.parametrize(("vehicle", "skill"), [("groundcar", "Driving"), ("flyer", "Piloting")])
def test_the_best_driver_moves_it_and_makes_its_avoid_rolls(vehicle, skill):
    play = fight(WALKER, crew=PAIR, vehicle=vehicle, range="short")
    assert "move:forward" not in offered(play)
    assert rows(do(play, "fight:ready", "move:forward"))["Kit"][0] == "Close"
    assert (do(play, "fight:ready").prompt.roller, play.prompt.label) == ("Jo", skill)


def test_evasive_action_gives_free_advantage_on_one_avoid_roll():
    play = do(fight(WALKER, vehicle="flyer", facing=["thug", "thug"]), "fight:ready")
    assert [play.prompt.count, play.roll(6, 6, 1).prompt.count, member(play)["momentum"]] == [3, 2, 3]


def test_the_gun_fires_once_a_round_and_careful_play_leaves_it_to_the_best_shot():
    play = fight(CAR, crew=dict(reversed(PAIR.items())), vehicle="walker")
    assert not play.game.advice().startswith("attack")
    assert do(play, "fight:ready").game.advice() == "attack:thug:vehicle.gun"
    play = attack(fight(CAR, crew=PAIR, vehicle="walker"), "thug:vehicle.gun", *HIT).roll(*MEETS)
    assert offered(play)["attack:thug:vehicle.gun"].why == "Not ready until round 2."


def test_a_vehicles_tracks_and_its_wreck():
    play = fight(WALKER, first=False, vehicle="apc")
    assert play.roll(*MISS).roll(*BELOW).holds("not vehicle.apc.damaged")
    assert list(do(play, "move:back", "move:forward").roll(*MISS).roll(*DOUBLES).options) == ["hull", "systems"]
    assert play.choose("hull", "hull").holds("vehicle.apc.crippled and not vehicle.apc.failing")
    assert offered(play)["attack:thug:vehicle.gun"].odds == FLAT
    do(play, "move:back", "move:forward").roll(1, 2, 6).roll(*DOUBLES)
    assert offered(play)["attack:thug:vehicle.gun"].odds == WORSE
    assert do(play, "move:back", "move:forward").roll(1, 2, 6).roll(*MEETS).holds("vehicle.apc.wrecked")
    assert member(play.roll(2, 2, 2).choose("physical"))["trauma"] == ["wounded"]
    assert "attack:thug:vehicle.gun" not in offered(play)
    assert roll_initiative(play.choose("fight:surrender", "again"), first=False).prompt.about == "avoid"


def test_fire_that_can_hurt_the_hull_finds_occupants_in_solid_cover():
    play = fight(WALKER | {"aims_at": "occupants", "damage": "2D"}, first=False, vehicle="groundcar").roll(*MISS)
    assert "against Kit's armour 6 +4 cover.  2 trauma" in play.roll(5, 5).text


def test_a_foes_grenade_through_the_hatch_strikes_everyone_at_personal_scale():
    play = fight(THUG | {"traits": ["blast", "thrown"]}, crew=PAIR, first=False, vehicle="tank").roll(1, 1)
    assert "against Kit's armour 6.  1 trauma" in play.roll(3, 3).text
    assert play.choose("physical").prompt.label == "Damage to Jo"


def test_the_crews_vehicle_can_be_stalled_entangled_and_corroded():
    def struck(trait):
        return fight(THUG | {"traits": trait}, first=False, vehicle="walker").roll(*MISS)

    stalled = offered(struck("disruptive"))
    assert "move:back" not in stalled
    assert not stalled["attack:thug:vehicle.gun"].enabled
    assert "ending the turn" in offered(struck("entangle"))["move:back"].detail
    assert rows(struck("corrosive"))["Walker"][2] == "armour 23"


@pytest.mark.once
@pytest.mark.parametrize(
    "key", ["vehicle", "scale", "range", "starts_at", "cover", "morale", "nature", "traits", "weak_points"]
)
def test_a_word_that_the_rules_lack_is_reported(key):
    step = {"fight": {"foes": ["thug"], **said("won", "lost")}}
    assert codes(story(step, foes={"thug": THUG | {key: "odd"}})) == ["unknown-name"]
