"""Enter never spends, one key takes a roll, and another says who makes it."""

from random import Random

import pytest

import lantern
from lantern.loader.locating import bundled_adventures
from lantern.machine import inspecting
from lantern.machine.prompts import Choose, Decision, Ended, Typed
from lantern.session.pacing import Pace
from lantern.session.session import Session
from lantern.session.setup import Setup
from lantern.ui.questions import menu_for
from tests.kit import adventure, sweep
from tests.rules.wanderstar.scenes import THUG, fight, sheet
from tests.ui.console import DOWN, ENTER
from tests.ui.stories import NIGHT_SHIFT

PHYSICAL = ["play", NIGHT_SHIFT, "--dice", "physical"]
SHOP = """
pregens: [bram]
scenes:
  shop: {choices: {buy: {label: Buy a hat, credits: -10, end: out}, leave: {label: Leave, end: out}}}
endings: {out: {title: Out}}
"""


@pytest.mark.parametrize("name", sweep(bundled_adventures()))
def test_a_player_who_takes_every_default_spends_nothing_and_gets_the_roll_that_was_shown(name):
    for seed in range(2):
        session, chance = Session.new(lantern.load(name), Setup(seed=seed)), Random(seed)
        for _ in range(150):
            game = session.game
            if isinstance(game.prompt, Ended) or game.ending:
                break
            if not isinstance(game.prompt, Decision):
                session.answer(Typed("Pat"))
                continue
            menu = menu_for(game, game.prompt, inspecting.previews(game), inspecting.board(game))
            entries = [entry for entry in menu.entries if entry.why is None]
            taken = next((entry for entry in entries if entry.id == menu.default), None)
            assert not (taken and taken.spends)
            taken = taken or chance.choice(entries)
            events = session.answer(Choose(taken.id), Pace.BRISK)
            settled = [event.option for event in events if getattr(event, "about", "") == "attempt"]
            assert not any(option.spends for option in settled)
            if taken.roller and settled:
                assert settled[0].odds == taken.odds


def test_enter_takes_the_free_roll_where_momentum_would_buy_a_better(plain):
    out = plain(PHYSICAL, "who 1", "", "3 3", "status")
    assert "2. Kit Marlow (Advantage from" in out
    assert "Enter takes 1." in out
    assert "Kit Marlow: Momentum 3" in out


def test_who_asks_which_choice_and_refuses_one_with_no_roll(plain):
    out = plain(PHYSICAL, "who 2", "who 9", "who", "1")
    assert out.count("That does not lead to a roll") == 2
    assert "Who tries?" in out.partition("Take which, and say who rolls?")[2]


@pytest.mark.parametrize(("flags", "typed"), [(["--ask-all"], []), ([], ["ask"])])
def test_a_player_can_be_asked_everything(plain, flags, typed):
    assert "Who tries?" in plain([*PHYSICAL, *flags], *typed, "1")
    assert "Who tries?" not in plain([*PHYSICAL, "--new"], "1")


def test_enter_does_not_take_a_first_choice_that_costs_money(console, written):
    game = console("play", written(SHOP)).see("Buy a hat")
    assert "❯" not in game.text
    assert "Choose with a number" in game.press(ENTER).text
    assert "❯" in game.press(DOWN).row_with("Buy a hat")
    assert "Paid Cr10" in game.press(ENTER).read_on().everything


def test_the_protocol_asks_as_ever_unless_told_to_take():
    def about(key):
        return lantern.play(adventure(NIGHT_SHIFT), physical_dice=True).send({key: "lockers"})["prompt"]["about"]

    assert (about("choose"), about("take")) == ("attempt", "test")


def test_a_roll_that_would_pay_for_worse_odds_is_left_out(plain, written):
    climb = "{skill: [close_quarters, athletics], success: {}, failure: {hazard: {damage: 2D}}}"
    story = SHOP.replace("[bram]", "[ace, edda]").replace("  shop:", f"  yard: {{test: {climb}, goto: shop}}\n  shop:")
    arguments = ["play", written(story), "--crew", "ace,edda"]
    assert ["Dexterity" in plain([*arguments, *more]) for more in ([], ["--ask-all"])] == [False, True]


def test_a_pick_says_how_each_one_stands(plain, written):
    story = SHOP.replace("[bram]", "[bram, ace]").replace("  shop:", "  yard: {pick: {}, goto: shop}\n  shop:")
    assert "2. Ace (Momentum 3)" in plain(["play", written(story), "--crew", "bram,ace"])


@pytest.mark.parametrize(("once", "default"), [(False, "stunt"), (True, "attack:thug:pistol")])
def test_enter_does_not_use_up_a_stunt_that_is_once_only(once, default):
    game = fight(THUG, actions={"stunt": {"label": "Stunt", "once": once, "foes_hit": {"thug": 2}}}).game
    menu = menu_for(game, game.prompt, inspecting.previews(game), inspecting.board(game))
    assert (menu.entries[0].id, menu.default) == ("stunt", default)


@pytest.mark.parametrize(("price", "default"), [({"once": True}, None), ({"credits": -1}, "attack:thug:bare-hands")])
def test_enter_neither_spends_nor_gives_up_when_the_only_good_move_has_a_price(price, default):
    unskilled = sheet(skills={}, weapons={}, credits=5)
    game = fight(THUG, unskilled, actions={"stunt": {"label": "Stunt", "foes_hit": {"thug": 2}, **price}}).game
    menu = menu_for(game, game.prompt, inspecting.previews(game), inspecting.board(game))
    assert menu.default == default
