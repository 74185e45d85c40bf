import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

from lantern.analysis.simulation import circles, player, running
from lantern.analysis.simulation.plan_files import plan_schema
from tests.stories import BRAWL

PORT = """
rules: none
inherits: [luck]
vars: {fuel: {start: 0, max: 9, show: bar}, luck: {max: 99}}
conditions: {low: fuel < 5}
achievements: {brim: {name: Brim}}
scenes:
  buy_port:
    choices:
      buy_fuel: {label: Fuel, add: {fuel: 1}}
      buy_hat: {label: Hat, end: hatted}
      sail: {label: Sail, goto: sea}
  sea: {steps: [{draw: weather}, {draw: {deck: jobs, hand: 2}}], end: idle}
decks:
  weather: {cards: {squall: {credits: 7, achieve: brim}}}
  jobs:
    cards:
      haul: {label: Haul, choices: {accept: {label: Accept, end: hauled}, decline: {label: Decline}}}
      hush: {label: Hush, ask: {label: Word, answers: {tide: {accepts: tide, end: hushed}}, otherwise: {end: caught}}}
endings: {hatted: , idle: , hauled: , hushed: , caught: }
"""
WALL = """
rules: none
scenes:
  wall:
    choices:
      leap: {label: Leap, roll: {dice: 1D6, at_least: 6}, end: leapt}
      climb: {label: Climb, roll: {dice: 1D6, at_least: 2}, end: climbed}
      wait: {label: Wait, end: waited}
endings: {leapt: , climbed: , waited: }
"""


@pytest.fixture
def simulate(lantern, story):
    def run(plan, *options, text=PORT, **others):
        folder = Path(story(text), "plans")
        folder.mkdir(exist_ok=True)
        for name, rules in {"mine": plan, **others}.items():
            (folder / f"{name}.yaml").write_text(rules if "rules:" in rules else f"rules: [{rules}]", encoding="utf-8")
        return lantern("simulate", "story", "--plan", "mine", "--runs", 20, "--jobs", 1, *options)

    return run


@pytest.fixture
def report(simulate):
    return lambda plan, *options, **more: json.loads(simulate(plan, "--format", "json", *options, **more).out)


def reached(report):
    return {ending for ending, games in report["endings"].items() if games}


@pytest.mark.parametrize(
    ("plan", "endings"),
    [
        ("{choose: [accept, haul, sail, buy_hat]}", {"hauled"}),
        ("{choose: [buy_port.sail, jobs.hush]}, {avoid: otherwise}", {"hushed"}),
        ("{choose: [sail, h*, tide, jobs.haul.acc*]}", {"hushed", "hauled"}),
        ("{choose: buy_*}", {"hatted"}),
        ("{avoid: [buy_*, hush, decline]}, {choose: buy_hat}", {"hauled"}),
        ("{choose: buy_hat}, {avoid: buy_hat}", {"hatted"}),
        ("{avoid: buy_hat, if: not low}, {choose: buy_hat}", {"hatted"}),
        ("{choose: [sail, haul]}, {avoid: [accept, decline]}", {"hauled", "idle"}),
    ],
)
def test_rules_are_read_from_the_top(report, plan, endings):
    assert reached(report(plan)) == endings


def test_an_included_rule_applies_for_as_long_as_its_condition_holds(report):
    found = report("{include: [tanks, tanks.yaml]}, {choose: buy_hat}", tanks="{choose: buy_fuel, if: low}")
    assert (found["numbers"]["fuel"]["lowest"], found["numbers"]["fuel"]["highest"]) == (5, 5)
    assert (found["plan"], found["policy"]) == ("mine", "careful")


def test_prefer_goes_first_and_a_policy_can_be_given(report):
    found = report("{avoid: buy_hat}", "--prefer", "*_hat", "--policy", "random")
    assert (reached(found), found["policy"]) == ({"hatted"}, "random")


def test_a_roll_gives_way_to_the_best_odds_that_are_left(report):
    assert reached(report("rules: []", text=WALL)) == {"leapt", "climbed", "waited"}
    assert reached(report("{otherwise: best_odds, rules: []}", text=WALL)) == {"climbed", "waited"}
    assert reached(report("{otherwise: best_odds, rules: [avoid: climb]}", text=WALL)) == {"leapt", "waited"}


def test_a_plan_does_not_know_odds_that_are_hidden_from_the_player(report):
    plan = "{otherwise: best_odds, rules: []}"
    for label in ("Leap", "Climb"):
        puzzle = WALL.replace(f"label: {label},", f"label: {label}, hide_odds: true,")
        assert reached(report(plan, text=puzzle)) == {"leapt", "climbed", "waited"}


def test_a_fights_action_can_be_chosen_or_avoided(report):
    assert "friends" in reached(report("{choose: [bribe, refuse]}", "--runs", 3, text=BRAWL))
    assert "friends" not in reached(report("{avoid: [bribe, accept]}", "--runs", 3, text=BRAWL))


def test_a_plan_that_goes_round_in_circles_is_stopped_early_and_named(simulate, report, monkeypatch):
    monkeypatch.setattr(player, "ANSWERS_BETWEEN_LOOKS", circles.ANSWERS_BETWEEN_LOOKS // 100)
    said = simulate("description: Thirsty\nrules: [choose: buy_fuel]").out
    assert "Plan mine: Thirsty\n" in said
    assert "20 games had not ended after 20 steps" in said
    assert "kept repeating\n  buy_port.buy_fuel  20 games" in said
    (halt,) = report("{choose: buy_fuel}", "--max-steps", 30)["stuck"]
    assert (halt["reason"], len(halt["witness"]), halt["repeating"]) == ("unfinished", 30, {"buy_port.buy_fuel": 20})


def test_each_game_is_listed_and_starts_alike_under_any_plan(report, simulate):
    hauls = report("{choose: [sail, haul, accept]}", "--each-game")["games"]
    hats = report("{choose: buy_hat}", "--each-game")["games"]
    assert [game["inherited"] for game in hauls] == [game["inherited"] for game in hats]
    assert len({game.pop("inherited")["luck"] for game in hauls}) > 5
    assert hauls[3] == {
        "number": 3,
        "ending": "hauled",
        "achievements": ["brim"],
        "credits": 7,
        "variables": {"fuel": 0},
        "cards": ["weather.squall", "jobs.haul"],
    }
    assert "games" not in report("{choose: buy_hat}")
    assert "needs --format json" in simulate("{choose: buy_hat}", "--each-game").err


def test_workers_follow_the_same_plan(report, monkeypatch):
    monkeypatch.setattr(running, "_SECONDS_ALONE", 0)
    plan = "{choose: buy_fuel, if: low}, {avoid: buy_*}"
    assert report(plan, "--each-game", "--jobs", 2) == report(plan, "--each-game")


def test_its_examples_replay_and_it_is_not_taken_for_one(simulate, lantern):
    simulate("{choose: [sail, tide]}", "--examples", "story/walkthroughs")
    assert "3 passed, 0 failed" in lantern("test", "story").out


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ("choose: [sail, acept]", 'did you mean "accept"?'),
        ("avoid: bye_*", 'did you mean "buy_*"?'),
        ("choose: haul.*", 'did you mean "jobs.haul.*"?'),
        ("choose: buy_port", 'write "buy_port.*"'),
        ("choose: squall", 'there is no choice "squall"'),
        ("{choose: sail, if: feul < 3}", 'did you mean "fuel"?'),
        ("{choose: sail, avoid: haul}", "cannot have both"),
        ("if: low", "this rule does nothing"),
        ("chose: sail", 'did you mean "choose"?'),
        ("include: mien", 'did you mean "mine"?'),
        ("include: mine", "would include itself"),
        ("{include: mine, if: low}", "has no `if`"),
    ],
)
def test_a_mistake_is_shown_on_its_line(simulate, rule, said):
    result = simulate(f"rules:\n  - {rule}\n")
    assert (result.status, result.out, result.err.count("error[")) == (1, "", 1)
    assert "mine.yaml:2:" in result.err
    assert said in result.err


def test_a_plan_goes_by_its_path_or_its_name(simulate):
    assert simulate("{choose: buy_hat}", "--plan", "story/plans/mine.yaml").status == 0
    assert 'there is no plan "mien": did you mean "mine"?' in simulate("", "--plan", "mien").err


def test_the_schema_describes_every_key():
    Draft202012Validator.check_schema(schema := plan_schema())
    assert all(key["description"] for it in (schema, schema["$defs"]["rule"]) for key in it["properties"].values())


BOARD = """
rules: none
vars: {purse: {start: 5, max: 5, show: bar}}
shared_choices:
  drink: {label: Drink, cost: {purse: 2}}
  quit: {label: Quit, end: idle}
decks:
  jobs:
    cards:
      haul: {label: Haul, once: true}
      tow: {label: Tow, once: true}
      bribe: {label: Bribe, cost: {purse: 2}, end: bribed}
scenes: {dock: {draw: {deck: jobs, hand: HAND, offer: [drink, quit]}, goto: dock}}
endings: {idle: , bribed: }
"""


@pytest.mark.parametrize("hand", ["all", "2"])
def test_a_hand_with_offers_and_costs_is_played_and_written_down(report, lantern, hand):
    plan = "{choose: [dock.drink, jobs.*]}, {choose: quit, if: not can_draw.jobs or purse < 2}"
    options = "--each-game", "--examples", "story/walkthroughs"
    games = report(plan, *options, text=BOARD.replace("HAND", hand))["games"]
    assert {(it["ending"], it["variables"]["purse"], *sorted(it["cards"])) for it in games} == {
        ("idle", 1, "jobs.haul", "jobs.tow")
    }
    assert "1 passed, 0 failed" in lantern("test", "story").out
    assert reached(report("", "--prefer", "quit", text=BOARD.replace("HAND", hand))) == {"idle"}
