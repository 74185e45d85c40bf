"""The Shore's calendar and prices, its kept crews, and the balance that its manual records."""

import json

import pytest

from lantern.analysis.walkthroughs.checking import run_walkthrough, walkthroughs_by_name
from lantern.cli import main
from lantern.loader.loading import load
from lantern.loader.locating import bundled_adventures
from lantern.machine.prompts import STORY, Choose
from lantern.session.crews import survivors
from lantern.session.session import Session
from lantern.session.setup import Setup
from tests.kit import adventure

PATH = bundled_adventures()["the_shore"]


def at(scene, **values):
    setup = Setup(seed=1, at=scene, values={name: str(value).lower() for name, value in values.items()})
    return Session.new(adventure(PATH), setup)


def choose(session, *options):
    """Nobody spends any XP on the way."""
    for option in options:
        session.answer(Choose(option))
        while getattr(session.prompt, "about", STORY) == "advance":
            session.answer(Choose("done"))
    return session.game


def test_each_day_is_paid_for_once():
    session = at("aboard", debt=24_000, credits=5000)
    assert choose(session, "lie_over").credits == 5000 - 4 * 310
    assert choose(session, "visit_the_chandler", "back_to_the_quay").credits == 5000 - 4 * 310


def test_what_the_purse_cannot_cover_goes_on_the_debt_with_a_quarter_added():
    game = choose(at("aboard", debt=24_000, credits=240), "lie_over")
    assert (game.credits, game.values["debt"]) == (0, 24_000 + 1250)


def test_paying_ahead_comes_off_the_next_instalment_and_interest_is_on_the_rest():
    game = choose(at("term_day", days=48, reckoned=48, debt=24_000, credits=11_500, slate=1), "pay_what_you_can_spare")
    assert (game.credits, game.values["debt"], game.values["instalment"]) == (1500, 14_000 * 110 // 100, 4000)


@pytest.mark.parametrize(("choice", "scene"), [("miss_it", "bailiffs"), ("pay_most_of_it", "tollgate")])
def test_a_second_black_mark_brings_the_bailiffs(choice, scene):
    session = at("term_day", days=24, reckoned=24, terms_left=1, missed=1, debt=24_000, credits=4000)
    assert choose(session, choice).scene == scene


def test_the_clocks_move_for_a_crew_that_does_nothing():
    session = at("tollgate", paid_off=True)
    while session.game.scene == "tollgate":
        game = choose(session, "go_aboard", "lie_over")
    assert game.scene == "the_last_window"
    assert [game.values[clock] for clock in ("ganymede", "umbral", "slate")] == [6, 6, 5]


@pytest.mark.parametrize(("fate", "price"), [("saved", 150), ("unknown", 280), ("lost", 500), ("sold", 650)])
def test_what_became_of_the_lantern_sets_the_price_of_its_fuel(fate, price):
    assert choose(at("chart", port="lantern", lantern_fate=fate, credits=1000), "buy_fuel").credits == 1000 - price


def test_a_crew_that_has_come_through_the_thaw_brings_its_ruling():
    thaw = bundled_adventures()["long_thaw"]
    loaded = load(thaw)
    games = (run_walkthrough(file, loaded).runner.game for file in walkthroughs_by_name(thaw).values())
    kept = survivors(next(game for game in games if game.ending == "signed"), "a game", None)
    session = Session.new(adventure(PATH), Setup(seed=1, carried=kept))
    game = choose(session, "done") if session.prompt.about == "advance" else session.game
    assert (game.values["ruling"], game.values["debt"], game.credits) == ("signed", 19_000, kept.credits)


@pytest.mark.slow
def test_whole_games_reach_every_job_and_every_ending():
    loaded = load(PATH)
    runs = [run_walkthrough(file, loaded) for name, file in walkthroughs_by_name(PATH).items() if "whole_" in name]
    assert not any(run.fault or run.walkthrough.setup.at for run in runs)
    boards = (deck for name, deck in loaded.adventure.decks.items() if name.startswith("work_"))
    jobs = {card.choice.block.place for deck in boards for card in deck.cards.values()}
    assert len(jobs) == 28
    assert jobs - set().union(*(run.runner.game.met() for run in runs)) == set()
    assert {run.runner.game.ending for run in runs} == set(loaded.adventure.endings)


def simulated(capsys, *words):
    main(["simulate", "the_shore", "--policy=careful", "--runs=100", "--format=json", "--each-game", *words])
    report = json.loads(capsys.readouterr().out)
    assert not report["stuck"]
    assert report["length"]["mean"] >= 80
    assert report["text_seen"] <= 0.4
    return sum(game["variables"]["debt"] == 0 for game in report["games"])


@pytest.mark.slow
def test_the_debt_is_cleared_by_a_plan_and_not_by_chance(capsys):
    assert simulated(capsys) < 20
    assert simulated(capsys, "--plan=by_offcut", "--set=debt_cleared=false") > 60
