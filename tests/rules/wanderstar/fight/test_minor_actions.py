"""Dropping prone, and shouting an order."""

from fractions import Fraction

from tests.rules.wanderstar.scenes import HIT, MISS, POST, SKILLED, THUG, attack, avoid, do, fight, offered, sheet

FLAT, WORSE, BETTER = Fraction(5, 12), Fraction(7, 36), Fraction(49, 72)
SECTION = {"kit": sheet(skills=SKILLED | {"command": "trained"}), "jo": sheet("Jo"), "lee": sheet("Lee")}


def test_lying_prone_is_light_cover_where_there_is_none_and_spoils_a_dodge():
    play = do(fight(cover="none"), "fight:prone", "fight:ready")
    assert play.prompt.detail == "2D damage against armour 6 +2 cover"
    assert (play.options["avoid"].odds, play.options["dodge"].odds) == (FLAT, WORSE)


def test_lying_prone_adds_nothing_to_cover():
    play = do(fight(cover="solid"), "fight:prone", "fight:cover", "fight:ready")
    assert play.prompt.detail == "2D damage against armour 6 +4 cover"


def test_lying_prone_is_only_a_hindrance_in_melee():
    play = do(fight(range="engaged"), "fight:prone", "fight:ready")
    assert play.prompt.detail == "2D damage against armour 6"
    assert {option.odds for option in play.prompt.options} == {WORSE}


def test_prone_lasts_until_they_get_up_or_move():
    for way_up in ("fight:rise", "move:back"):
        play = avoid(do(fight(THUG, cover="none"), "fight:prone", "fight:ready"), *HIT)
        assert do(play, way_up, "fight:ready").prompt.detail == "2D damage against armour 6"


def test_an_order_gives_the_next_of_the_others_free_advantage():
    play = do(fight(POST, crew=SECTION), "order:thug").roll(*HIT)
    assert (play.prompt.title, play.options["attack:thug:pistol"].odds) == ("Kit's turn", FLAT)
    assert attack(play, "thug:pistol", *MISS).options["attack:thug:pistol"].odds == BETTER
    assert attack(play, "thug:pistol", 1, 2, 2).options["attack:thug:pistol"].odds == FLAT


def test_each_wanderer_has_one_order_a_fight_and_needs_someone_to_hear_it():
    play = do(fight(POST, crew=SECTION), "order:thug").roll(*MISS)
    assert "order:thug" not in offered(play)
    assert do(play, "fight:ready").options["attack:thug:pistol"].odds == FLAT
    assert "order:thug" in offered(play)
    assert "order:thug" not in offered(fight(POST))


def test_a_boon_for_rallying_helps_an_order():
    assert "81% for 1 Momentum" in offered(fight(POST, crew=["bram", "ace"]))["order:thug"].detail
