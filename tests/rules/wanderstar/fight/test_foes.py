"""What foes do with their turns, and what a hit does to them."""

import pytest

from tests.rules.wanderstar.scenes import (
    HIT,
    POST,
    THUG,
    armed,
    attack,
    avoid,
    do,
    fight,
    offered,
    roll_initiative,
    rows,
    sheet,
)

PAIR = {"kit": sheet(), "jo": sheet("Jo")}
BRAWLER = THUG | {"range": "engaged", "hits": 9}


def test_morale_breaks_only_on_the_last_hit():
    play = attack(fight(THUG | {"hits": 3, "morale": "yields"}), "thug:pistol", *HIT)
    assert play.holds("foe.thug.standing")
    assert attack(avoid(play, *HIT), "thug:pistol", *HIT).holds("foe.thug.captured")


def test_a_foe_that_cannot_move_cannot_flee_but_fires_at_the_edge_of_its_range():
    play = attack(fight(THUG | {"morale": "flees", "range": "close"}, armed(traits="entangle")), "thug:gun", *HIT)
    assert (play.holds("foe.thug.standing"), play.prompt.about) == (True, "avoid")


def test_a_foe_in_range_keeps_its_place_and_its_cover():
    play = avoid(fight(THUG | {"range": "close", "cover": "total"}, first=False), *HIT)
    assert not offered(play)["attack:thug:pistol"].enabled


def test_a_foe_turns_round_for_someone_who_has_gone_past_it():
    play = do(fight(BRAWLER), "move:forward", "move:forward")
    assert (play.prompt.about, rows(play)["Thug"][0]) == ("avoid", "Engaged")


def test_a_foe_prefers_anyone_in_range_to_whoever_hit_it():
    play = fight(THUG | {"range": "close", "hits": 9}, crew=PAIR)
    assert "Jo" in do(attack(do(play, "move:back"), "thug:pistol", *HIT), "fight:ready").prompt.title
    play = attack(do(fight(THUG | {"hits": 9}, crew=PAIR), "move:back"), "thug:pistol", *HIT)
    assert "Kit" in do(play, "fight:ready").prompt.title


def test_a_hit_from_the_story_leaves_a_grudge_as_it_was():
    play = fight(THUG | {"hits": 9}, crew=PAIR, actions={"trap": {"label": "Trap", "foes_hit": {"thug": 1}}})
    assert "Kit" in attack(play, "thug:pistol", *HIT).choose("trap").prompt.title


def test_a_flanker_goes_for_whoever_it_has_flanked_and_one_is_enough():
    foes = {"thug": THUG | {"flanks": True}, "post": POST}
    play = do(fight(foes=foes, crew=PAIR), "fight:cover", "fight:ready", "fight:cover", "fight:ready")
    assert "flanks Jo" in play.text
    assert "fight:shift" not in offered(play)
    assert "fight:shift" in offered(do(play, "fight:ready"))
    assert "Jo" in do(play, "fight:ready").prompt.title


def test_only_what_is_inanimate_and_unarmed_rolls_no_initiative():
    assert fight(THUG | {"nature": "inanimate"}, first=False).prompt.about == "avoid"


def test_a_foe_that_comes_back_takes_the_place_of_its_fallen_self():
    play = fight(foes={"mook": {"name": "Mook"}, "post": POST}, events={"more": {"round": 2, "foes_arrive": ["mook"]}})
    assert attack(play, "mook:pistol", *HIT).holds("foe.mook.standing and not foe.mook.down")


@pytest.mark.parametrize(("foe", "left"), [({"nature": "machine"}, 7), ({"scale": "vehicle"}, 8), ({}, 6)])
def test_contamination_harms_only_the_living_of_personal_scale(foe, left):
    play = attack(fight(POST | foe, armed(traits=["radiation", "destructive"])), "thug:gun", *HIT)
    assert rows(play)["Post"][2].startswith(f"{left} hits left")


def test_only_radiation_above_personal_scale_contaminates():
    assert rows(attack(fight(POST, armed(traits="radiation")), "thug:gun", *HIT))["Post"][2] == "8 hits left"
    play = avoid(fight(THUG | {"scale": "vehicle"}, first=False), 1, 2).roll(1, 1)
    assert avoid(do(play, "fight:ready"), *HIT).prompt.about == "turn"


def test_corrosion_takes_one_from_a_foes_armour_at_each_hit():
    play = fight(POST | {"armor": 9}, armed(traits="corrosive"))
    told = [attack(play, "thug:gun", *HIT).roll(1, 1, 1).text for _ in range(2)]
    assert "armour 9.  No harm" in told[0] and "armour 8.  No harm" in told[1]


def test_ap_beyond_a_foes_armour_leaves_none():
    assert "takes 2 hits" in attack(fight(POST | {"armor": 2}, armed(damage="1D", ap=5)), "thug:gun", *HIT).roll(1).text


@pytest.mark.parametrize(
    ("foe", "stalls"),
    [({"vehicle": "groundcar"}, True), ({"vehicle": "groundcar", "nature": "living"}, False), ({}, False)],
)
def test_a_vehicle_is_a_machine_unless_it_says_otherwise(foe, stalls):
    assert offered(fight(POST | foe, armed(traits="disruptive")))["attack:thug:gun"].enabled == stalls


def test_a_blast_that_catches_what_it_cannot_hurt_says_so():
    foes = {"post": POST, "car": {"name": "Car", "vehicle": "groundcar"}, "drone": POST | {"nature": "machine"}}
    play = attack(fight(kit=armed(traits=["blast", "stun"]), foes=foes), "post:gun", *HIT)
    assert "too light" in play.text and "does nothing to Post" in play.text
    assert play.holds("foe.post.hurt and not foe.car.hurt and not foe.drone.hurt")


def test_a_foe_does_not_flank_at_engaged():
    assert do(fight(THUG | {"flanks": True}, range="engaged"), "fight:cover", "fight:ready").prompt.about == "avoid"


def test_foes_with_no_grudge_share_out_their_attacks():
    play = fight(crew=PAIR | {"sam": sheet("Sam")}, facing=["thug"] * 3, first=False)
    assert [play.prompt.title.split()[2], *(avoid(play, *HIT).prompt.title.split()[2] for _ in range(2))] == [
        "Jo",
        "Sam",
        "Kit",
    ]


def test_a_hidden_wanderer_who_is_found_is_hidden_no_more():
    foes = {"thug": THUG | {"starts_at": "close"}, "sniper": THUG | {"name": "Sniper", "starts_at": "medium"}}
    assert avoid(do(fight(foes=foes), "fight:hide"), *HIT).prompt.about == "avoid"


def test_facts_about_a_foe_are_of_its_last_fight():
    play = attack(fight({"name": "Mook"}), "thug:pistol", *HIT).choose("again")
    assert roll_initiative(play).choose("fight:surrender").holds("foe.thug.standing and not foe.thug.down")


def test_a_hit_on_its_crew_hurts_a_vehicle_and_a_disruptor_makes_no_called_shot():
    car = {"name": "Car", "vehicle": "groundcar", "weak_points": "crew"}
    assert attack(fight(car), "thug:pistol:crew", 6, 5, 6).holds("foe.thug.hurt")
    assert "attack:thug:gun:crew" not in offered(fight(car, armed(traits="disruptive")))


def test_a_stun_lasts_through_a_fight_inside_the_fight():
    inner = {"brawl": {"label": "Brawl", "fight": {"foes": ["post"], "won": {}, "lost": {}}}}
    foes = {"thug": THUG | {"traits": "stun"}, "post": POST}
    play = fight(foes=foes, facing=["thug"], crew=PAIR, first=False, actions=inner)
    roll_initiative(avoid(play, 1, 2).roll(6, 6).choose("brawl")).choose("fight:surrender")
    assert play.state.crew.member("jo").stunned


def test_only_a_boss_yields_to_the_hit_that_would_down_it():
    assert attack(fight({"name": "Mook", "morale": "yields"}), "thug:pistol", *HIT).holds("foe.thug.down")


def test_contamination_needs_radiation_and_stays_in_its_band():
    assert rows(attack(fight(POST, armed(traits="destructive")), "thug:gun", *HIT))["Post"][2] == "7 hits left"
    foes = {"near": POST, "far": POST | {"starts_at": "medium"}}
    play = fight(kit=armed(traits=["radiation", "destructive"]), foes=foes)
    assert not attack(play, "near:gun", *HIT).holds("foe.far.hurt")


def test_foes_leave_the_stunned_alone():
    play = fight(THUG | {"traits": "stun"}, crew=PAIR, first=False)
    assert "Kit" in avoid(do(avoid(play, 1, 2).roll(6, 6), "fight:ready"), *HIT).prompt.title
    assert "Kit" in do(play, "fight:ready").prompt.title


def test_a_machine_is_not_taken_alive():
    stop = {"stop": {"label": "Stop it", "foes_yield": ["thug"]}}
    assert "Thug is stopped, in one piece." in fight(THUG | {"nature": "machine"}, actions=stop).choose("stop").text


def test_only_the_article_that_opens_a_name_loses_its_capital():
    play = do(fight(THUG | {"name": "The heir to The throne"}), "aim:thug")
    assert "Kit takes aim at the heir to The throne." in play.text
    assert "The heir to The throne attacks Kit" in play.text


def test_a_delayed_foe_loses_its_next_turn_and_only_that():
    play = fight(actions={"trip": {"label": "Trip", "foes_delayed": ["thug"], "steps": [{"foes_delayed": ["thug"]}]}})
    assert "Thug loses the turn." in play.choose("trip").text
    assert do(play, "fight:ready").prompt.about == "avoid"
