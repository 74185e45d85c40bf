"""Simulations of stories with an author's own dice, decks, questions and achievements."""

import json
import re

import pytest

from tests.kit import DATA

RUNS = 1200
THREE_SIGMA = 3 * (0.25 / RUNS) ** 0.5

TRIAL = """
rules: none
vars:
  hero: {type: text, show: sheet}
  luck: {max: 20, show: bar}
  laps: {max: 3}
clocks: {doom: {size: 1, hidden: true}}
achievements: {wise: {name: Wise, description: Answer it.}}
decks:
  omens: {cards: {crow: {weight: 3, tick: {doom: 1}}, dove: {}}}
  gifts: {cards: {cup: {label: Cup}, key: {label: Key}, map: {label: Map}}}
scenes:
  hall:
    steps:
      - ask: {label: Name?, into: hero}
      - draw: omens
      - repeat: {while: laps < 3, add: {laps: 1}, draw: {deck: gifts, hand: 2}}
      - ask: {label: What?, answers: {tide: {accepts: [tide], achieve: [wise]}}}
      - roll: {dice: D20, into: luck, at_least: 16, success: {end: crowned}}
    end: home
endings: {crowned: , home: }
"""


@pytest.fixture
def report(lantern, story):
    return lambda *options: json.loads(
        lantern("simulate", story(TRIAL), "--format", "json", "--runs", RUNS, "--jobs", 1, *options).out
    )


def test_the_figures_are_those_of_the_story(report):
    found = report()
    cards = {card["card"]: card for card in found["cards"]}
    assert found["ending_rates"]["crowned"]["share"] == pytest.approx(1 / 4, abs=THREE_SIGMA)
    assert found["achievements"]["wise"]["share"] == pytest.approx(1 / 2, abs=THREE_SIGMA)
    assert found["clocks"]["doom"] == cards["crow"]["played"]
    assert cards["crow"]["played"]["share"] == pytest.approx(3 / 4, abs=THREE_SIGMA)
    assert sum(cards[gift]["dealt"] for gift in ("cup", "key", "map")) == 6 * RUNS
    assert found["length"]["mean"] == 3
    luck = found["numbers"]["luck"]
    assert (luck["lowest"], luck["highest"]) == (1, 20)
    assert luck["by_ending"] == pytest.approx({"crowned": 18, "home": 8}, abs=0.5)
    assert [(test["kind"], test["times"]) for test in found["tests"]] == [("ask", RUNS), ("roll", RUNS)]


ROAD = """
rules: none
vars: {foe: {type: text}, dc: {max: 30}}
routines:
  fight:
    roll: {name: "The {foe} attacks", dice: D4, at_least: dc, success: {end: dead}, critical: 4, fumble: 1}
  loot:
    table:
      name: A search through every pocket, boot and saddlebag
      rows: {1-2: {label: Dust}, 3-4: {label: Coin, credits: 10}, 5-6: {label: Dust}}
scenes:
  ford: {set: {foe: rat, dc: 30}, steps: [call: fight, call: loot], goto: cave}
  cave: {set: {foe: troll, dc: 3}, call: fight, goto: gate}
  gate: {end: home}
endings: {dead: , home: }
"""


def test_a_routines_rolls_are_told_apart_by_scene_and_name(lantern, story):
    found = json.loads(lantern("simulate", story(ROAD), "--format", "json", "--runs", RUNS, "--jobs", 1).out)
    rat, loot, troll = found["tests"]
    assert [(it["scene"], it["title"]) for it in (rat, troll)] == [
        ("ford", "The rat attacks"),
        ("cave", "The troll attacks"),
    ]
    assert list(rat["outcomes"]) == ["critical", "failure", "fumble"]
    assert rat["pass_rate"] == rat["outcomes"]["critical"] / RUNS == pytest.approx(1 / 4, abs=THREE_SIGMA)
    assert (rat["endings"], loot["endings"]) == ({"dead": rat["outcomes"]["critical"]}, {})
    assert rat["endings"]["dead"] + troll["endings"]["dead"] == found["endings"]["dead"]
    assert loot["labels"] == {"1-2": "Dust", "3-4": "Coin", "5-6": "Dust"}
    assert found["credits"]["mean"] == pytest.approx(10 * loot["outcomes"]["3-4"] / RUNS)


@pytest.mark.parametrize(("cost", "has_money"), [("5", True), ("{oil: 1}", False)])
def test_money_is_reported_if_any_choice_costs_it(lantern, story, cost, has_money):
    choices = f"{{buy: {{label: Buy, cost: {cost}, end: home}}, go: {{label: Go, end: home}}}}"
    text = f"rules: none\nvars: {{oil: {{max: 3}}}}\nscenes: {{stall: {{choices: {choices}}}}}\nendings: {{home: }}"
    out = lantern("simulate", story(text), "--runs", 5, "--jobs", 1).out
    assert "home" in out
    assert ("money at the end" in out) == has_money


def test_the_report_gives_names_labels_and_money_in_straight_columns(lantern, story):
    out = lantern("simulate", story(ROAD), "--runs", 200, "--jobs", 1).out
    assert re.search(r"money at the end +\d+ coins? on average; median 0 coins, from 0 coins to 10 coins\n", out)
    rat, name, loot, troll = out.split("Rolls and tables\n")[1].split("\n\n")[0].splitlines()
    assert re.fullmatch(r"  ford: The rat attacks .* fumble \d+%; ends games: dead \d+", rat)
    assert name == "  ford: A search through every pocket, boot and saddlebag"
    assert re.search(r" Dust \d+%, Coin \d+%$", loot)
    assert rat.index(" times") == loot.index(" times") == troll.index(" times")


def test_an_answer_or_a_card_in_hand_can_be_preferred(report):
    found = report("--prefer", "tide,gifts.key")
    assert found["achievements"]["wise"]["share"] == 1
    (key,) = (card for card in found["cards"] if card["card"] == "key")
    assert key["played"]["share"] == pytest.approx(1 - 1 / 27, abs=THREE_SIGMA)


def test_a_preference_lasts_through_every_fight_and_not_for_ever(lantern, story):
    text = """
        rules: none
        vars: {foe: {max: 9}}
        routines:
          round: {choices: {hit: {label: Hit, add: {foe: -1}}, run: {label: Run, end: fled}}}
          fight: {set: {foe: 9}, repeat: {while: foe > 0, call: round}}
        scenes:
          one: {call: fight, goto: two}
          two: {call: fight, goto: three}
          three: {call: fight, goto: inn}
          inn: {repeat: {choices: {chat: {label: Chat}, sleep: {label: Sleep, end: won}}}}
        endings: {won: , fled: }
    """
    found = json.loads(lantern("simulate", story(text), "--format", "json", "--runs", 20, "--prefer", "hit,chat").out)
    assert (found["endings"]["won"], found["length"]["shortest"]) == (20, 27 + 20 + 1)


def test_a_card_that_is_drawn_unasked_cannot_be_preferred(lantern, story):
    status, _, err = lantern("simulate", story(TRIAL), "--prefer", "crow")
    assert (status, 'no choice "crow"' in err) == (2, True)


def test_with_no_rules_the_report_speaks_only_of_the_story(lantern, story):
    out = lantern("simulate", story(TRIAL), "--runs", 50).out
    assert out.startswith("Sample: 50 games, seed 0\n")
    assert [word for word in ("crew", "hurt", "lost", "XP", "fight", "money") if word in out] == []
    for heading in ("Achievements earned", "Shown variables", "Rolls and tables", "Typed answers", "Cards"):
        assert f"\n{heading}" in out


@pytest.mark.parametrize("name", ["envoy", "salt_stair"])
def test_examples_pass_as_walkthroughs(lantern, story, name):
    folder = story((DATA / f"{name}.yaml").read_text(encoding="utf-8"))
    assert lantern("simulate", folder, "--runs", 100, "--examples", "story/walkthroughs").status == 0
    status, out, _ = lantern("test", folder)
    assert (status, "\n  ending " in out) == (0, False)


def test_examples_cover_the_achievements(lantern, story):
    doors = ", ".join(f"d{n}: {{label: Door, achieve: [a{n}]}}" for n in range(3))
    feats = ", ".join(f"a{n}: {{name: Feat, description: Do it.}}" for n in range(3))
    text = f"""
        rules: none
        achievements: {{{feats}}}
        scenes:
          hall: {{choices: {{{doors}}}, end: home}}
        endings: {{home: }}
    """
    lantern("simulate", story(text), "--runs", 50, "--examples", "story/walkthroughs")
    assert "3 of 3 achievements" in lantern("test", "story").out


def test_a_careful_crew_leaves_its_gear_where_it_is(lantern, story):
    text = """
        crew: {ash: {name: Ash}, kit: {name: Kit}}
        items: {vest: {name: Vest, armor: 8}}
        scenes:
          hall: {give: [vest], choices: {wait: {label: Wait, once: true}}, otherwise: {end: home}}
        endings: {home: }
    """
    options = ("--runs", 5, "--policy", "careful", "--format", "json", "--max-steps", 1)
    found = json.loads(lantern("simulate", story(text), *options).out)
    assert found["length"]["shortest"] == 1


def test_a_variable_in_credits_is_reported_as_money(lantern, story):
    loan = """
rules: none
currency: £
vars: {debt: {start: 2400, max: 9000, unit: credits, show: bar}}
scenes: {bank: {choices: {pay: {label: Pay, set: {debt: 0}, end: free}, run: {label: Run, end: fled}}}}
endings: {free: , fled: }
"""
    out = lantern("simulate", story(loan), "--runs", 20, "--jobs", 1).out
    assert re.search(r"debt +£[\d,]+ on average; median £[\d,]+, from £0 to £2,400\n", out)
    assert re.search(r"fled +£2,400\n", out)
