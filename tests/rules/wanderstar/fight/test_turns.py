"""What a Wanderer may do in a turn, and what bears on an attack or an avoid roll."""

import re
from fractions import Fraction

import pytest

from lantern.machine.events import RuleEvent
from tests.kit import Play
from tests.rules.wanderstar.scenes import (
    HIT,
    MEDIC,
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
    roll_initiative,
    rows,
    said,
    sheet,
    story,
)

FLAT, WORSE = Fraction(5, 12), Fraction(7, 36)
KNIFE = {"name": "Knife", "damage": "2D", "range": "engaged"}


def deeds(play):
    """The sentences so far that are not about a roll, a round or a mark."""
    told = [event.message().text for event in play.history if isinstance(event, RuleEvent)]
    return [text for text in told if not re.search(r"\[\d\]|^Round | marks ", text)]


def test_a_melee_attack_from_close_moves_the_attacker_and_none_is_made_from_further():
    play = attack(fight(POST), "thug:bare-hands", *HIT)
    assert rows(play)["Post"][0] == "Engaged"
    assert deeds(play)[:2] == ["Kit closes on Post, to Engaged range.", "Kit goes for Post (Bare hands)."]
    assert "attack:thug:bare-hands" not in offered(do(play, "move:back"))
    assert deeds(play)[-1] == "Kit falls back to Close range."


def test_a_move_and_a_change_of_weapon_are_all_the_minor_actions_there_are():
    kit = sheet(weapons=sheet()["weapons"] | {"knife": KNIFE})
    assert "attack:thug:knife" in offered(fight(POST, kit))
    assert "attack:thug:knife" not in offered(do(fight(POST, kit), "fight:cover"))
    assert "attack:thug:knife" not in offered(do(attack(fight(POST, kit), "thug:pistol", *HIT), "fight:cover"))
    assert "attack:thug:pistol" not in offered(
        do(attack(fight(POST, kit), "thug:knife", *HIT), "move:back", "fight:cover")
    )


def test_the_field_ends_one_band_behind_the_start():
    play = do(fight(POST), "move:back")
    assert "move:back" not in offered(play)
    assert "move:forward" in offered(play)


def test_cover_is_taken_once_and_nobody_hides_at_engaged():
    assert {"fight:cover", "fight:hide"} <= offered(fight(POST)).keys()
    assert "fight:cover" not in offered(do(fight(POST), "fight:cover"))
    assert "fight:hide" not in offered(fight(POST, range="engaged"))


def test_aim_needs_a_gun_helps_only_a_shot_and_is_spent_by_it():
    assert "aim:thug" not in offered(fight(POST, sheet(weapons={"knife": KNIFE})))
    assert "aim:thug" not in offered(fight(POST | {"cover": "total"}))
    play = do(fight(POST), "aim:thug")
    options = offered(play)
    assert "aim:thug" not in options
    assert ["Momentum" in options[f"attack:thug:{id_}"].detail for id_ in ("pistol", "bare-hands")] == [True, False]
    assert "Momentum" not in offered(attack(play, "thug:pistol", *HIT))["attack:thug:pistol"].detail


@pytest.mark.parametrize(
    ("weapon", "distance", "odds"), [("medium", "medium", FLAT), ("close", "short", WORSE), ("close", "medium", WORSE)]
)
def test_a_gun_reaches_any_distance_with_disadvantage_beyond_its_band(weapon, distance, odds):
    assert offered(fight(POST, armed(range=weapon), range=distance))["attack:thug:gun"].odds == odds


def test_total_cover_is_no_help_against_a_blow_or_at_engaged():
    dug_in = POST | {"cover": "total"}
    assert offered(fight(dug_in))["attack:thug:bare-hands"].odds == FLAT
    assert offered(fight(dug_in, range="engaged"))["attack:thug:pistol"].odds == FLAT


def test_a_fight_stays_noisy_after_a_quiet_blow():
    assert attack(attack(fight(POST), "thug:pistol", *HIT), "thug:bare-hands", *HIT).holds("fight.noisy")


def test_each_wanderer_has_their_own_stock_of_a_weapon_on_their_sheet():
    play = fight(POST, crew={"kit": armed(uses=1), "jo": armed(uses=1) | {"name": "Jo"}})
    assert attack(play, "thug:gun", *HIT).holds("jo.gear.gun and not kit.gear.gun")
    assert deeds(play)[-1] == "Gun: none left."
    assert offered(play)["attack:thug:gun"].enabled


def test_first_aid_in_a_fight_is_for_someone_else_within_close():
    crew = {"doc": MEDIC, "kit": sheet()}
    hurt = [{"hazard": {"damage": "2D", "scale": "heavy", "who": "all", "max": 1}}]
    play = fight(POST, crew=crew, before=hurt, range="medium").choose("physical", "physical")
    play.roll(6, 6).roll(5, 5).roll(1, 1)
    assert [id_ for id_ in play.options if id_.startswith("first_aid:")] == ["first_aid:kit:wounded"]
    assert "first_aid:kit:wounded" in offered(do(play, "move:forward"))
    assert "first_aid:kit:wounded" not in offered(do(play, "move:forward", "fight:ready"))


def test_cover_adds_nothing_in_melee():
    play = do(fight(THUG | {"range": "engaged"}, cover="solid"), "fight:cover", "fight:ready")
    assert "armour 6.  1 trauma" in avoid(play, *MISS).roll(3, 3).text


@pytest.mark.parametrize(("distance", "odds"), [("close", WORSE), ("short", FLAT)])
def test_spread_is_hard_to_avoid_only_within_close(distance, odds):
    assert fight(THUG | {"traits": "spread"}, first=False, range=distance).options["avoid"].odds == odds


def test_a_plain_avoid_roll_is_free_when_the_reaction_is_gone():
    play = fight(facing=["thug", "thug"], first=False).choose("dodge").roll(*HIT)
    assert "stand" not in play.options
    assert member(play.choose("avoid").roll(*HIT))["momentum"] == 3
    assert deeds(play) == [
        "Thug 1 attacks Kit (2D).",
        "Kit tries to dodge.",
        "Kit has the measure of Thug 1: free Advantage against the next attack.",
        "Thug 2 attacks Kit (2D).",
    ]


def test_momentum_for_a_reaction_cannot_also_buy_advantage():
    kit = sheet(
        skills={"athletics": "expert"},
        characteristics={
            "strength": "advantage",
            "dexterity": "advantage",
            "education": "disadvantage",
            "social_standing": "disadvantage",
        },
    )
    play = fight(kit=kit, facing=["thug"] * 4, first=False, cover="none").choose("dodge").roll(*HIT)
    assert "dodge+advantage" in play.options
    assert "dodge+advantage" not in play.choose("dodge").roll(*HIT).options
    assert list(play.choose("dodge").roll(*HIT).options) == ["dodge", "avoid"]


def test_with_no_momentum_left_a_plain_avoid_roll_is_still_made():
    kit = sheet(skills={"athletics": "expert"})
    play = fight(kit=kit, facing=["thug"] * 5, first=False, cover="none")
    for _ in range(4):
        play.choose("dodge").roll(*HIT)
    assert (member(play)["momentum"], play.prompt.about, play.prompt.count) == (0, "avoid", 2)


def test_standing_ready_gives_one_reaction_and_no_more():
    play = do(fight(kit=sheet(skills={"athletics": "expert"}), facing=["thug"] * 3), "fight:ready")
    assert [member(play.choose("dodge").roll(*HIT))["momentum"] for _ in range(3)] == [3, 3, 2]


def test_a_dive_from_a_blast_finds_no_cover_where_there_is_none():
    play = fight(THUG | {"traits": "blast"}, first=False, cover="none")
    assert "armour 6.  1 trauma" in play.roll(*MISS).roll(3, 3).text
    assert deeds(play)[:2] == ["Thug attacks Kit (2D, Blast).", "Kit drops flat."]


def test_a_blast_passes_over_the_hidden_and_the_stunned_cannot_dive():
    pair = {"kit": sheet(), "jo": sheet("Jo")}
    play = do(fight(THUG | {"traits": "blast"}, crew=pair), "fight:hide", "fight:ready")
    assert (play.prompt.roller, play.roll(*HIT).prompt.about) == ("Jo", "turn")
    play = fight(THUG | {"traits": ["blast", "stun"]}, crew=pair, first=False, facing=["thug", "thug"], cover="none")
    play.roll(*MISS).roll(6, 6).roll(*HIT)
    assert (play.prompt.label, deeds(play)[-1]) == ("Damage to Kit", "Kit is caught in the blast.")


def test_shaking_off_a_stun_ends_it():
    crew = {"kit": sheet(boons={"Hardy": ["sedation"]}), "jo": sheet("Jo")}
    play = fight(THUG | {"traits": ["blast", "stun"], "hits": 9}, crew=crew, first=False, cover="none")
    play.roll(*MISS).roll(6, 6).roll(*HIT).choose("kit").roll(6, 6)
    assert (play.prompt.title, play.state.crew.member("kit").stunned) == ("Kit's turn", 0)


def test_being_entangled_costs_one_move_only():
    play = avoid(fight(THUG | {"traits": "entangle"}, first=False), *MISS).roll(1, 1)
    assert "then act" in offered(avoid(do(play, "fight:ready"), *HIT))["move:back"].detail


@pytest.mark.parametrize(("who", "odds"), [("actor", FLAT), ("jo", Fraction(5, 6)), ("sam", None)])
def test_an_action_shows_the_odds_of_whoever_would_roll(who, odds):
    crew = {"kit": sheet(), "jo": sheet("Jo", skills={"recon": "expert"}), "sam": sheet("Sam")}
    actions = {"look": {"label": "Look", "test": {"skill": "recon", "who": who, "success": {}, "failure": {}}}}
    assert fight(POST, crew=crew, party=["kit", "jo"], actions=actions).options["look"].odds == odds


def test_standing_ready_after_a_reaction_gives_another_free():
    foes = {"thug": THUG, "other": THUG}
    crew = {"kit": sheet(skills={"athletics": "expert"})}
    play = Play(story({"fight": {"foes": list(foes), **said("won", "lost")}}, crew=crew, foes=foes))
    play.roll(4, 4).roll(6, 6).roll(1, 1).choose("dodge").roll(*HIT)
    assert member(do(play, "fight:ready").choose("dodge").roll(*HIT))["momentum"] == 3


def test_cover_takes_a_minor_action_that_may_be_gone():
    play = do(fight(POST, vehicle="groundcar"), "fight:alight", "move:back")
    assert "fight:cover" not in offered(play)


def test_the_first_weapon_on_the_sheet_starts_in_hand():
    kit = sheet(weapons=sheet()["weapons"] | {"knife": KNIFE})
    assert "attack:thug:pistol" in offered(do(fight(POST, kit, range="short"), "move:forward", "fight:cover"))


def test_a_stun_has_no_risk_of_death():
    hurt = [{"hazard": {"damage": "2D", "scale": "heavy", "max": 2}}]
    play = fight(THUG | {"traits": "stun"}, sheet(trauma=["maimed", "broken"]), before=hurt).choose("physical")
    assert "stun" in roll_initiative(play, first=False).options["avoid"].risk


def test_first_aid_that_has_worked_in_a_fight_is_not_given_again():
    hurt = [{"hazard": {"damage": "2D", "scale": "heavy", "who": "kit", "max": 2}}]
    play = roll_initiative(fight(POST, crew={"doc": MEDIC, "kit": sheet()}, before=hurt).choose("physical", "mental"))
    do(do(play, "first_aid:kit:wounded").roll(*HIT), "fight:ready")
    assert play.holds("kit.shaken and not kit.wounded")
    assert "first_aid:kit:shaken" not in offered(play)


def test_a_throw_or_a_punch_leaves_the_gun_in_hand():
    grenade = {"damage": "4D", "range": "close", "traits": ["thrown"]}
    for weapon in ("grenade", "bare-hands"):
        play = attack(fight(POST, sheet(weapons=sheet()["weapons"] | {"grenade": grenade})), f"thug:{weapon}", *HIT)
        assert "attack:thug:pistol" in offered(do(play, "move:back", "fight:cover"))


def test_a_called_shot_has_no_advantage_from_a_large_target():
    options = offered(fight({"vehicle": "groundcar", "target": "large", "weak_points": "crew"}))
    assert "Momentum" not in options["attack:thug:pistol:crew"].detail


def test_a_way_to_avoid_that_costs_momentum_is_listed_only_if_it_is_safer():
    play = fight(facing=["thug", "thug"], first=False, cover="none").choose("dodge").roll(*HIT)
    assert (play.prompt.about, play.prompt.count) == ("avoid", 2)


def test_closing_in_names_the_target_and_not_whoever_stands_beside_them():
    play = fight(foes={"thug": THUG, "lad": {"name": "The lad", "damage": "3D"}}, range="close")
    assert "Kit closes on the lad, to Engaged range." in do(play, "attack:lad:bare-hands").text


def test_the_longer_menu_starts_with_the_way_back_so_that_its_top_is_in_view():
    assert next(iter(fight().choose("fight:more").options)) == "fight:back"


@pytest.mark.parametrize(("boon", "traits", "taught"), [("Auto", [], False), ("Steady", ["auto"], True)])
def test_a_boon_that_shares_a_rules_name_does_not_bring_its_lesson(boon, traits, taught):
    kit = armed(traits=traits) | {"boons": {boon: ["charm" if traits else "ranged_weapons"]}}
    assert ("auto" in fight(kit=kit).prompt.lessons) == taught
