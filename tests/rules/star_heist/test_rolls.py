import json
from fractions import Fraction
from itertools import product

import pytest

from lantern.machine.inspecting import previews
from lantern.rules.star_heist.pools import band_odds
from tests.kit import DATA, Play
from tests.rules.star_heist.tables import bandit, fight_with, play, roll_of, story

REFERENCE = json.loads((DATA / "odds.json").read_text())["star_heist"]
WRITTEN = "minor: {label: it costs, add: {minors: 1}}, major: {add: {majors: 1}}, boon: {set: {lucky: true}}"


@pytest.mark.parametrize("dice", REFERENCE)
def test_band_odds_equal_the_reference(dice):
    odds = {band.value: chance for band, chance in band_odds(int(dice)).items()}
    assert odds == {band: Fraction(chance) for band, chance in REFERENCE[dice].items()}


@pytest.mark.parametrize(
    ("who", "skill", "situation", "dice", "named"),
    [
        ("deacon", "rootin", "", 2, "2 dice; 28% with no price"),
        ("tuesday", "rootin", "", 3, "3 dice: Rootin' +1; 52% with no price"),
        ("magpie", "Rootin'", "", 4, "4 dice: Rootin' +2; 69% with no price"),
        ("magpie", "tootin", "locks", 3, "3 dice: Lockpicks +1; 52% with no price"),
        (
            "magpie",
            "rootin",
            "locks, sneaking",
            6,
            "6 dice: Rootin' +2, Lockpicks +1, Smoke pellets +1; 88% with no price",
        ),
    ],
)
def test_two_dice_and_one_for_each_point_and_each_relevant_piece_of_gear(who, skill, situation, dice, named):
    more = f"situation: [{situation}]" if situation else ""
    game = play(f"{who} biscuit", go=roll_of(skill, more)).choose("go")
    assert game.options[who].detail == named
    assert game.options[who].odds == sum(Fraction(REFERENCE[str(dice)][band]) for band in ("6-8", "9-11", "12"))
    assert game.choose(who).prompt.count == dice


def test_the_two_highest_dice_count():
    game = play("magpie", go=roll_of("rootin")).choose("go").roll(1, 5, 2, 4)
    assert "(1) [5] (2) [4]  =  9.  Success." in game.text


@pytest.mark.parametrize(
    ("faces", "pick", "ends", "minors", "majors", "lucky"),
    [
        ((1, 1), None, "It fails.", 0, 1, False),
        ((1, 2), None, "It fails.", 1, 0, False),
        ((2, 3), None, "It fails.", 1, 0, False),
        ((3, 3), "success", "It works.", 1, 0, False),
        ((3, 3), "failure", "It fails.", 0, 0, False),
        ((4, 4), "success", "It works.", 1, 0, False),
        ((4, 5), None, "It works.", 0, 0, False),
        ((5, 6), None, "It works.", 0, 0, False),
        ((6, 6), None, "It works.", 0, 0, True),
    ],
)
def test_the_five_bands(faces, pick, ends, minors, majors, lucky):
    game = play("deacon", go=roll_of("rootin", WRITTEN)).choose("go").roll(*faces)
    if pick:
        assert (game.prompt.about, game.options["success"].detail) == ("price", "it costs")
        game.choose(pick)
    assert game.text.endswith(ends)
    assert game.values == {"minors": minors, "majors": majors, "lucky": lucky}
    assert bandit(game, "deacon")["health"] == 10


@pytest.mark.parametrize(("faces", "health", "boons"), [((1, 1), 7, []), ((2, 2), 9, []), ((6, 6), 10, ["on_a_roll"])])
def test_standard_consequences_and_boon(faces, health, boons):
    summary = bandit(play("deacon", go=roll_of("rootin")).choose("go").roll(*faces), "deacon")
    assert (summary["health"], summary["boons"]) == (health, boons)


def test_an_unwritten_major_consequence_is_never_milder_than_the_minor():
    game = play("deacon", go=roll_of("rootin", "minor: {label: x, add: {minors: 1}}")).choose("go").roll(1, 1)
    assert game.holds("minors == 1 and deacon.health == 7")


def test_a_roll_never_captures():
    game = play("deacon", go=roll_of("rootin"))
    for _ in range(4):
        game.choose("go").roll(1, 1)
    assert game.holds("deacon.health == 1")


def test_a_major_consequence_breaks_only_the_gear_in_use():
    game = play("magpie", go=roll_of("tootin", "situation: locks"), mend="recover: true")
    assert game.choose("go").roll(1, 1, 2).holds("magpie.gear.locks")
    game.choose("go").roll(1, 1, 1)
    assert game.holds("magpie.broken_gear and magpie.gear.sneaking and not magpie.gear.locks")
    assert game.choose("go").prompt.count == 2
    assert game.roll(5, 5).choose("mend").holds("magpie.gear.locks and not magpie.hurt")


def test_gear_breaks_when_it_is_funny():
    assert bandit(play("magpie", oops="break_gear: sneaking").choose("oops"), "magpie")["broken_gear"] == [
        "Smoke pellets"
    ]


def test_an_item_is_gear_for_anyone_while_it_is_held():
    game = play("deacon", go=roll_of("rootin", "situation: locks"), find="give: skeleton_key")
    assert game.choose("go").prompt.count == 2
    assert game.roll(5, 5).choose("find", "go").prompt.count == 3


def test_each_bandit_uses_their_best_skill_and_the_preview_shows_the_best_bandit():
    game = play("deacon tuesday", go=roll_of("[shootin, tootin]"), hard=roll_of("[bootin, rootin]"))
    assert previews(game.game).get("hard").odds == Fraction(193, 216)
    game.choose("go")
    assert ("Tootin' +2" in game.options["deacon"].detail, "Shootin' +1" in game.options["tuesday"].detail) == (
        True,
        True,
    )


def test_a_test_for_someone_absent_fails_at_once():
    assert play("deacon", go=roll_of("rootin", "who: magpie")).choose("go").text == "It fails."


def test_shown_odds_under_a_penalty_equal_what_the_dice_do():
    game = play("tuesday biscuit", go=roll_of("rootin"), hex="suffer: shaky").choose("hex", "go")
    shown, waiting = game.options["tuesday"].odds, game.choose("tuesday").state
    chances = 0
    for faces in product(range(1, 7), repeat=3):
        game.state = waiting
        chances += game.roll(*faces).prompt.about == "price" or "It works." in game.text
    assert shown == Fraction(chances, 216) == Fraction(29, 36)


def test_penalties_stop_at_three_and_pools_at_ten():
    game = play("biscuit", go=roll_of("bootin"), hex="suffer: [shaky, lame], gain: hoard").choose("hex", "go")
    assert "−3 Shaky, Lame  =  9.  Success." in game.roll(*[6] * 10).text


def test_boons_and_consequences_last_for_a_scene_a_game_or_for_good():
    game = play("deacon", go=roll_of("rootin"), all="gain: [keen, deadly], suffer: [shaky, lame, wanted]")
    assert game.choose("all", "all", "go").prompt.count == 3
    assert game.roll(6, 6, 6).holds("deacon.boon.keen and deacon.consequence.shaky")
    summary = bandit(game.choose("onward"), "deacon")
    assert (summary["boons"], summary["consequences"]) == (["deadly"], ["lame", "wanted"])
    sheet = game.state.crew.member("deacon").kept_sheet
    assert [twist.id for twist in sheet.boons + sheet.consequences] == ["deadly", "wanted"]


def test_recovery_ends_consequences_unless_they_are_for_good():
    game = play("deacon", all="suffer: [shaky, lame, wanted], gain: keen", mend="recover: true").choose("all", "mend")
    assert (bandit(game, "deacon")["consequences"], bandit(game, "deacon")["boons"]) == (["wanted"], ["keen"])


def test_hazards_capture_at_no_health_and_the_game_ends_when_all_are_captured():
    game = play("magpie deacon", ouch="hazard: {damage: 6}", blast="hazard: {damage: 4, who: all}", nab="capture: all")
    assert game.choose("ouch", "blast").holds("magpie.lost and deacon.health == 6 and captured == 1")
    assert game.choose("nab").prompt.ending == "crew_lost"


def test_the_health_effect_stays_between_one_and_ten():
    game = play("magpie", down="health: -10", up="health: 6")
    assert game.choose("down").holds("magpie.health == 1")
    assert game.choose("up", "up").holds("magpie.health == 10")


def test_an_item_with_no_edge_is_no_gear():
    text = story(kit="give: pebble", go=roll_of("shootin")).replace("items:", "items:\n  pebble: {name: Pebble}")
    assert Play(text, ["deacon"]).choose("kit", "go").prompt.count == 2


def test_whoever_tries_or_attacks_is_the_actor():
    game = play("magpie deacon", ask=roll_of("tootin"), go=fight_with("cook"))
    assert list(game.choose("ask").options) == ["deacon", "magpie"]
    assert game.choose("deacon").roll(1, 1, 4, 5).holds("actor == 'deacon'")
    assert game.choose("go", "keep_order", "attack:cook").roll(3, 3).holds("actor == 'magpie'")
