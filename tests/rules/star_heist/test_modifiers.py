"""Boons and Consequences: what they bear on, and how long they last."""

import pytest

from tests.rules.star_heist.tables import bandit, play, roll_of


def test_boons_consequences_and_items_bear_only_on_their_own_rolls():
    game = play("deacon", kit="give: skeleton_key, gain: keen, suffer: lame", go=roll_of("shootin"))
    assert game.choose("kit", "go").prompt.count == 2
    assert game.roll(4, 5).narration == "It works."


def test_being_on_a_roll_is_one_more_die():
    assert play("deacon", go=roll_of("shootin")).choose("go").roll(6, 6).choose("go").prompt.count == 3


def test_each_consequence_is_a_fact_of_its_own_and_only_those_that_end_are_told_of():
    game = play("deacon", kit="suffer: [shaky, lame]").choose("kit")
    assert game.holds("deacon.consequence.shaky and deacon.consequence.lame")
    assert not game.holds("deacon.consequence.wanted")
    assert "Shaky" in game.choose("onward").text and "Lame" not in game.text


@pytest.mark.parametrize("effect", ["gain: hoard", "suffer: lame"])
def test_what_lasts_for_a_game_is_not_carried_to_the_next(effect):
    game = play("deacon", kit=effect).choose("kit")
    rules = game.adventure.rules
    assert game.state.crew.member("deacon").kept_sheet == rules.roster["deacon"]


def test_recover_false_does_nothing():
    assert bandit(play("deacon", hurt="health: -2", no="recover: false").choose("hurt", "no"), "deacon")["health"] == 8


def test_a_boon_is_a_fact_of_its_own():
    assert play("deacon", kit="gain: keen").choose("kit").holds("deacon.boon.keen and not deacon.boon.hoard")
