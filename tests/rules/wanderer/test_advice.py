"""How a careful player lives."""

from tests.rules.wanderer.lives import FAIL, Life


def test_a_careful_player_picks_the_career_that_suits_and_studies_magic_once_it_is_open():
    life = Life(strength=3, dexterity=3, endurance=3, intelligence=12, education=12).choose("magical_aptitude")
    assert life.game.advice() == "scholar"
    assert life.choose("scholar").roll(6, 6).roll(6, 6).roll(*FAIL).game.advice() == "career"
    life.choose("career").roll(1).roll(1).stay().roll(6, 6).roll(*FAIL)
    assert life.game.advice() == "magical_education"


def test_a_careful_player_takes_magical_aptitude_only_if_clever():
    assert [Life(intelligence=score).game.advice() == "magical_aptitude" for score in (7, 8)] == [False, True]
