from fractions import Fraction

import pytest

from tests.rules.wanderstar.scenes import (
    HIT,
    MISS,
    POST,
    THUG,
    armed,
    attack,
    avoid,
    do,
    fight,
    member,
    offered,
    outcome,
    roll_initiative,
    sheet,
)

FLAT, WORSE, BETTER = Fraction(5, 12), Fraction(7, 36), Fraction(49, 72)
GRENADIER = armed(damage="4D", range="close", traits=["blast", "thrown"], uses=2)
STUNNER = THUG | {"damage": "3D", "traits": ["stun"]}
BOMBER = THUG | {"traits": ["blast"]}


@pytest.mark.parametrize(
    ("distance", "odds", "advantage"),
    [("engaged", FLAT, True), ("close", FLAT, True), ("short", FLAT, False), ("medium", WORSE, False)],
)
def test_spread(distance, odds, advantage):
    option = offered(fight(POST, armed(range="medium", traits="spread"), range=distance))["attack:thug:gun"]
    assert (option.odds, "68% for 1 Momentum" in option.detail) == (odds, advantage)


def test_slow_is_ready_two_rounds_later():
    play = attack(fight(POST, armed(traits="slow")), "thug:gun", *HIT)
    assert play.options["attack:thug:gun"].why == "Not ready until round 3."
    assert do(play, "fight:ready").options["attack:thug:gun"].enabled


def test_a_slow_foe_fires_every_other_round():
    play = avoid(fight(THUG | {"traits": "slow"}, first=False), *HIT)
    assert "Thug is reloading." in do(play, "fight:ready").text
    assert do(play, "fight:ready").prompt.about == "avoid"


@pytest.mark.parametrize(("traits", "aimed"), [(["scope"], FLAT), ([], WORSE)])
def test_extreme_range_needs_a_scope_and_aim(traits, aimed):
    play = fight(POST, armed(range="extreme", traits=traits), range="extreme")
    assert offered(play)["attack:thug:gun"].odds == WORSE
    assert offered(do(play, "aim:thug"))["attack:thug:gun"].odds == aimed


def test_a_scope_does_not_stretch_a_weapons_own_range():
    play = do(fight(POST, armed(range="medium", traits="scope"), range="extreme"), "aim:thug")
    assert offered(play)["attack:thug:gun"].odds == WORSE


@pytest.mark.parametrize(("weapon", "odds"), [({}, WORSE), ({"traits": "Zero-G"}, FLAT), ({"range": "engaged"}, FLAT)])
def test_zero_gravity(weapon, odds):
    assert offered(fight(POST, armed(**weapon), zero_g=True))["attack:thug:gun"].odds == odds


@pytest.mark.parametrize(("traits", "noisy"), [(["silent"], False), ([], True)])
def test_silent(traits, noisy):
    assert attack(fight(POST, armed(traits=traits)), "thug:gun", *MISS).holds("fight.noisy") == noisy
    assert fight(THUG | {"traits": traits}, first=False).holds("fight.noisy") == noisy


@pytest.mark.parametrize(
    ("traits", "moves", "odds"),
    [(["silent"], ["fight:cover"], BETTER), (["silent"], [], FLAT), ([], ["fight:cover"], FLAT)],
)
def test_silent_fire_from_cover_is_hard_to_return(traits, moves, odds):
    play = attack(do(fight(THUG, armed(traits=traits)), *moves), "thug:gun", *MISS)
    assert play.options["avoid"].odds == odds
    avoid(play, *[6] * (2 + (odds == BETTER)))
    assert do(play, "fight:ready").options["avoid"].odds == FLAT


@pytest.mark.parametrize(("cover", "odds"), [("light", WORSE), ("none", FLAT)])
def test_a_silent_foe_in_cover_is_hard_to_find_but_not_to_dodge(cover, odds):
    options = fight(THUG | {"traits": "silent", "cover": cover}, first=False).options
    assert [options[way].odds for way in ("avoid", "dive", "dodge")] == [odds, odds, FLAT]


@pytest.mark.parametrize(("traits", "ready"), [([], 3), (["slow"], 4)])
def test_snake_eyes_jams_a_gun_for_a_round(traits, ready):
    play = attack(fight(POST, armed(traits=traits)), "thug:gun", 1, 1)
    assert "Kit's Gun jams" in play.text
    assert offered(play)["attack:thug:gun"].why == f"Not ready until round {ready}."


def test_snake_eyes_drops_a_grenade_among_the_crew():
    play = fight(POST, GRENADIER)
    assert offered(play)["attack:thug:gun"].risk == "3% it is dropped"
    attack(play, "thug:gun", 1, 1)
    assert (play.prompt.about, play.prompt.roller, play.holds("foe.thug.hurt")) == ("avoid", "Kit", False)


def test_snake_eyes_in_melee_leaves_a_wanderer_open_until_their_next_turn():
    play = attack(fight(range="engaged"), "thug:bare-hands", 1, 1)
    assert {option.odds for option in play.prompt.options} == {WORSE}
    assert do(avoid(play, 6, 6, 6), "fight:ready").options["avoid"].odds == FLAT


def test_dangerous_shows_its_risk_blows_up_on_three_and_ignores_cover():
    play = do(fight(POST, crew=["ace"], cover="solid"), "fight:cover")
    assert offered(play)["attack:thug:snub_scattergun"].risk == "42% it blows up"
    assert attack(play, "thug:snub_scattergun", 3, 4).holds("ace.gear.snub_scattergun")
    do(play, "attack:thug:snub_scattergun")
    assert [option.risk for option in play.prompt.options] == ["42% it blows up", "19% it blows up"]
    assert "against Ace's armour 10.  1 trauma" in play.choose("ace").roll(3, 3).roll(1, 3, 3, 3).text
    assert "attack:thug:snub_scattergun" not in offered(play.choose("physical"))
    assert not play.holds("ace.gear.snub_scattergun")


@pytest.mark.parametrize(("faces", "turns"), [((1, 2, 2), 0), ((2, 2, 2), 1), ((2, 2, 3), 1), ((3, 3, 3), 3)])
def test_stun_costs_turns_and_marks_no_trauma(faces, turns):
    play = fight(STUNNER, crew={"kit": sheet(), "jo": sheet("Jo")})
    avoid(do(attack(play, "thug:pistol", *HIT), "fight:ready"), *MISS).roll(*faces)
    for _ in range(turns):
        assert play.prompt.title == "Jo's turn"
        avoid(do(play, "fight:ready"), *HIT)
    assert (play.prompt.title, member(play)["trauma"], member(play)["momentum"]) == ("Kit's turn", [], 3)


def test_the_fight_is_lost_when_all_are_stunned_and_the_stun_ends_with_it():
    play = avoid(fight(STUNNER, first=False), *MISS).roll(6, 6, 6)
    assert outcome(play) == "lost"
    assert roll_initiative(play.choose("again")).prompt.title == "Kit's turn"


@pytest.mark.parametrize(("faces", "next_up"), [(HIT, "Kit's turn"), (MISS, "Jo's turn")])
def test_a_boon_lets_the_stunned_try_to_shake_it_off(faces, next_up):
    play = fight(STUNNER, crew={"kit": sheet(boons={"Clear Head": ["sedation"]}), "jo": sheet("Jo")})
    avoid(do(attack(play, "thug:pistol", *HIT), "fight:ready"), *MISS).roll(6, 6, 6)
    assert list(play.options) == ["kit", "kit+advantage"]
    assert play.choose("kit").roll(*faces).prompt.title == next_up


def test_a_foe_that_stays_up_after_a_stun_hit_loses_one_turn():
    play = attack(fight(THUG, armed(traits="stun")), "thug:gun", *HIT)
    assert ("Thug loses the turn." in play.text, play.prompt.title) == (True, "Kit's turn")
    assert do(play, "fight:ready").prompt.about == "avoid"


def test_a_stunner_takes_a_foe_alive():
    assert attack(fight(THUG, armed(traits="stun")), "thug:gun", 6, 6).holds("foe.thug.captured")


def test_a_blast_is_one_roll_against_every_foe_in_the_band_who_is_not_in_total_cover():
    foes = {
        "a": POST,
        "b": POST | {"hits": 1},
        "dug_in": POST | {"cover": "light"},
        "walled": POST | {"cover": "total"},
        "far": POST | {"starts_at": "short"},
    }
    play = attack(fight(kit=GRENADIER, foes=foes), "a:gun", *HIT)
    assert play.holds("foe.a.hurt and foe.b.down and foe.dug_in.hurt and not (foe.walled.hurt or foe.far.hurt)")


@pytest.mark.parametrize(
    ("covers", "odds"), [(("light", "solid"), WORSE), (("light", "none"), FLAT), (("light", "total"), WORSE)]
)
def test_a_blast_has_disadvantage_only_if_everyone_in_it_has_cover(covers, odds):
    foes = {id_: POST | {"cover": cover} for id_, cover in zip("ab", covers, strict=True)}
    assert offered(fight(kit=GRENADIER, foes=foes))["attack:a:gun"].odds == odds


def test_a_foe_in_total_cover_is_safe_from_a_blast():
    assert offered(fight(POST | {"cover": "total"}, GRENADIER))["attack:thug:gun"].why == "Post is in total cover."


def test_grenades_run_out_and_do_not_carry_far():
    assert "attack:thug:gun" not in offered(fight(POST, GRENADIER, range="medium"))
    play = attack(attack(fight(POST, GRENADIER), "thug:gun", *MISS), "thug:gun", *MISS)
    assert "Gun: none left." in play.text
    assert "attack:thug:gun" not in offered(roll_initiative(play.choose("fight:surrender", "again")))


def test_a_wanderer_in_the_band_must_dive():
    play = fight(POST, GRENADIER, range="engaged")
    assert offered(play)["attack:thug:gun"].risk == "catches Kit"
    assert attack(play, "thug:gun", *HIT).prompt.label == "Athletics"
    assert "armour 6 +2 cover" in play.roll(*MISS).roll(1, 1, 1, 1).text


def test_a_foes_blast_strikes_everyone_in_the_band_with_no_dodging():
    play = fight(BOMBER, crew={"kit": sheet(), "jo": sheet("Jo"), "lee": sheet("Lee")})
    do(play, "fight:ready", "fight:ready", "move:back", "fight:ready")
    struck = play.prompt.roller
    assert play.prompt.label == "Athletics"
    assert struck == "Kit" and play.roll(*HIT).prompt.roller == "Jo"
    assert play.roll(*HIT).prompt.about == "turn"


def test_one_who_cannot_or_will_not_dive_again_is_hit():
    play = fight(BOMBER, first=False, facing=["thug"] * 6).roll(*HIT)
    assert play.choose("stand").prompt.about == "damage"
    play.roll(1, 1)
    for _ in range(3):
        play.choose("dive").roll(*HIT)
    assert (member(play)["momentum"], play.prompt.about) == (0, "damage")


@pytest.mark.parametrize(("self_mending", "afterwards"), [(True, 4), (False, 3)])
def test_corrosion_wears_armour_down_to_the_skin_and_self_mending_restores_it(self_mending, afterwards):
    play = fight(THUG | {"traits": "corrosive"}, sheet(armor=4, self_mending=self_mending), first=False)
    assert "Kit's armour corrodes to 3." in avoid(play, *MISS).roll(1, 1).text
    assert "corrodes" not in avoid(do(play, "fight:ready"), *MISS).roll(1, 1).text
    roll_initiative(play.choose("fight:surrender", "again"), first=False)
    assert play.prompt.detail.endswith(f"armour {afterwards}")
