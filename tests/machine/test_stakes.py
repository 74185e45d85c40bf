"""What the player is told that a failure would cost is what it then costs."""

import re
from random import Random

import pytest

from lantern.machine.inspecting import previews
from lantern.machine.unsaid import unsaid
from tests.kit import Play, codes
from tests.rules.wanderstar.scenes import HIT, MISS, THUG, TRIO, check, sheet, story

HOUSE = """
rules: none
vars:
  stamina: {start: 9, max: 12, name: Stamina, show: bar}
  cursed: {start: false, name: Cursed, show: sheet}
  grudge: false
clocks:
  alarm: {name: Alarm, size: 2, when_full: {end: caught}}
  doom: {size: 3, hidden: true}
items: {lamp: {name: Lamp}}
routines:
  hurt: {add: {stamina: -2}}
scenes:
  hall: {give: [lamp], credits: 50, goto: door}
  door:
    choices:
      try:
        label: Try the door
        steps:
          - roll: {dice: D6, at_least: 4, success: SUCCESS, failure: FAILURE}
          - AFTER
      leave: {label: Leave, end: out}
  yard: {title: Yard, choices: {leave: {label: Leave, end: out}}}
endings: {out: {title: Out}, caught: {title: Caught}}
"""


def house(failure, success="{}", after="{}"):
    return HOUSE.replace("FAILURE", failure).replace("SUCCESS", success).replace("AFTER", after)


def told(play, option):
    return previews(play.game)[option].stakes.text


@pytest.mark.parametrize(
    ("failure", "cost"),
    [
        ("{text: No.}", "nothing is lost"),
        ("{call: hurt}", "Stamina −2"),
        ("{add: {stamina: -99}}", "Stamina −9"),
        ("{set: {cursed: true}, take: [lamp], credits: -80}", "Cursed; Lamp lost; 50 lost"),
        ("{tick: {alarm: 1}}", "Alarm clock +1"),
        ("{tick: {alarm: 2}}", "Alarm clock +2, which fills it; the story ends there"),
        ("{set: {grudge: true}}", "the story will remember it"),
        ("{tick: {doom: 1}}", "the story will remember it"),
        ("{goto: yard}", "the story takes another turn"),
        ("{branch: [{if: has.lamp, text: Safe.}, {call: hurt}]}", "nothing is lost"),
        ("{roll: {name: Fall, dice: D6, into: stamina}}", "a roll for Fall"),
        ("{label: It bites, call: hurt}", "It bites; Stamina −2"),
        ("{label: It bites, set: {grudge: true}}", "It bites"),
        ("{label: It bites, hidden: true, end: caught}", "It bites"),
        ("{hidden: true, end: caught}", "you will have to find out"),
    ],
)
def test_the_cost_comes_from_the_failures_own_effects(failure, cost):
    play = Play(house(failure))
    assert told(play, "try") == f"If it fails: {cost}.".replace("50 lost", f"{play.adventure.money.format(50)} lost")


def test_what_happens_either_way_is_no_cost_of_failing():
    assert told(Play(house("{}", after="{call: hurt}")), "try") == "If it fails: nothing is lost."
    assert told(Play(house("{add: {stamina: -3}}", after="{call: hurt}")), "try") == "If it fails: Stamina −3."
    assert told(Play(house("{}", "{credits: 5}")), "try") == "If it fails: you go without."


def test_a_blow_that_comes_either_way_is_no_cost_of_missing():
    play = Play(
        house("{}", "{roll: {name: Damage, dice: D8}}", "{roll: {name: Bite, dice: D6, at_least: 4, success: {}}}")
    )
    assert told(play, "try") == "If it fails: nothing is lost."


def test_what_follows_either_way_is_no_cost_though_success_has_a_question_first():
    play = Play(house("{tick: {alarm: 1}}", "{choices: {thank: {label: Thank her}}}", "{call: hurt}"))
    assert told(play, "try") == "If it fails: Alarm clock +1."


def test_a_cost_that_falls_after_the_roll_is_found():
    play = Play(house("{set: {grudge: true}}", after="{branch: [{if: grudge, call: hurt}]}"))
    assert told(play, "try") == "If it fails: Stamina −2."


def test_the_cost_that_was_told_is_the_cost_that_is_paid():
    chance = Random(1)
    for _ in range(30):
        first, second = chance.randint(-12, 5), chance.randint(-12, 5)
        play = Play(house(f"{{add: {{stamina: {first}}}, steps: [{{add: {{stamina: {second}}}}}]}}"))
        said = told(play, "try")
        change = play.choose("try").roll(1).values["stamina"] - 9
        assert said == (f"If it fails: Stamina {change:+}." if change else "If it fails: nothing is lost.").replace(
            "-", "−"
        )


def test_a_fumble_is_the_worst():
    text = house("{call: hurt}").replace(
        "at_least: 4", "at_least: 4, task: Lift the bar, fumble: {natural: 1, end: caught}"
    )
    assert told(Play(text), "try") == "Lift the bar. If it fails: Stamina −2. At worst: the story ends there."


def test_damage_is_told_for_each_who_could_try_and_says_when_it_could_kill():
    crew = {"kit": sheet(), "jo": sheet("Jo", trauma=["maimed", "broken"])}
    scalds = {"steps": [{"hazard": {"damage": "3D"}}, {"fight": {"foes": ["thug"], "won": {}, "lost": {}}}]}
    play = Play(
        story(
            {"hazard": {"damage": "9D", "max": 1, "who": "jo"}}, check(failure=scalds), crew=crew, foes={"thug": THUG}
        )
    )
    play.roll(*[6] * 9).choose("physical")
    assert told(play, "kit") == "If it fails: 3D damage to Kit; a fight."
    assert told(play, "jo") == "If it fails: 3D damage to Jo, which could kill; a fight."


def test_the_task_is_the_label_of_the_choice_unless_the_author_names_it():
    def asked(**keys):
        menu = {"choices": {"look": {"label": "Look round", "steps": [check(**keys)]}}}
        return told(Play(story(menu, crew=TRIO)).choose("look"), "kit")

    assert asked() == "Look round. If it fails: nothing is lost."
    assert asked(task="Spot the wire") == "Spot the wire. If it fails: nothing is lost."


def test_a_stunt_tells_its_effect_its_backfire_and_that_it_is_once_only():
    stunt = check(who="actor", success={"foes_hit": {"thug": 1}}, failure={"hazard": {"damage": "2D"}})
    fight = {"foes": ["thug"], "won": {}, "lost": {}, "actions": {"valve": {"label": "Valve", "once": True, **stunt}}}
    play = Play(story({"fight": fight}, foes={"thug": THUG})).roll(*HIT).roll(*MISS)
    state = play.state
    assert (
        told(play, "valve")
        == "Once only. If it works: Thug takes 1 hit, and has 1 left. If it fails: 2D damage to Kit."
    )
    assert play.game.freeze() == state


def test_a_stunt_with_no_roll_tells_what_it_does():
    shove = {"label": "Shove", "foes_hit": {"thug": 1}, "hazard": {"damage": "1D"}}
    fight = {"foes": ["thug"], "won": {}, "lost": {}, "actions": {"shove": shove}}
    play = Play(story({"fight": fight}, foes={"thug": THUG})).roll(*HIT).roll(*MISS)
    assert told(play, "shove") == "Then: Thug takes 1 hit, and has 1 left; 1D damage to Kit."


HEIST = """
rules: star_heist
crew:
  kit: &bandit {name: Kit, skills: {bootin: 2}, gear: {Pin: [locks], Cap: [officials]}, weapon: knife}
  jo: {<<: *bandit, name: Jo}
scenes:
  vault:
    test: {skill: rootin, success: {}, failure: {capture: actor}}
    goto: after
  after: {choices: {go: {label: Go, end: out}}}
endings: {out: {title: Out}}
"""


def test_star_heist_tells_the_consequence_and_what_refusing_its_price_would_do():
    play = Play(HEIST)
    assert told(play, "kit").startswith(
        "If it fails: Kit loses 1 Health (9 left); Kit is captured. At worst: Kit loses 3"
    )
    play.choose("kit").roll(3, 4)
    assert (play.options["failure"].label, told(play, "failure")) == ("Fail", "Then: Kit is captured.")


def test_a_star_heist_stunt_tells_damage_that_downs_nobody():
    kick = "fight: {foes: ox, won: {}, lost: {}, actions: {kick: {label: Kick, foes_hit: {ox: 2}}}}"
    play = Play(re.sub("test: .*", kick, HEIST) + "foes: {ox: {name: Ox, health: 9}}")
    while "kick" not in play.options:
        play.choose(play.game.advice())
    assert told(play, "kick") == "Then: Ox has 7 Health left."


def test_a_loss_that_follows_either_answer_to_a_price_is_told_of_both():
    play = Play(
        HEIST.replace("success: {}, failure: {capture: actor}", "success: {capture: jo}, failure: {capture: jo}")
    )
    play.choose("kit").roll(3, 4)
    assert ["Jo is captured" in told(play, option) for option in play.options] == [True, True]


@pytest.mark.parametrize(
    ("effects", "spends"),
    [
        ("credits: -1", True),
        ("take: [lamp]", True),
        ("tick: {alarm: 1}", True),
        ("call: hurt", True),
        ("credits: 1", False),
    ],
)
def test_a_choice_that_takes_something_spends(effects, spends):
    play = Play(
        house("{}").replace(
            "label: Try the door",
            f"label: Try the door\n        steps: [{{{effects}}}]\n      other:\n        label: Other",
        )
    )
    assert ("try" in previews(play.game) and previews(play.game)["try"].spends) == spends


def test_only_a_failure_has_a_label():
    assert codes(house("{}", "{label: Good}")) == ["unknown-key"]


@pytest.mark.parametrize(
    ("better", "change", "cost"),
    [("higher", -2, "Stamina −2"), ("higher", 2, "Lamp lost"), ("lower", 2, "Stamina +2"), ("lower", -2, "Lamp lost")],
)
def test_a_change_for_the_better_is_no_cost(better, change, cost):
    written = house(f"{{add: {{stamina: {change}}}, take: [lamp]}}").replace(
        "show: bar", f"show: bar, better: {better}"
    )
    assert told(Play(written), "try").startswith(f"If it fails: {cost}")


def test_only_a_shown_number_can_be_better():
    assert codes(house("{}").replace("show: sheet", "show: sheet, better: lower")).count("conflicting-keys") == 1


def test_harm_with_a_limit_says_so():
    play = Play(story(check(failure={"hazard": {"damage": "3D", "max": 1}}), crew={"kit": sheet(), "jo": sheet("Jo")}))
    assert told(play, "kit") == "If it fails: 3D damage to Kit (at most 1 trauma)."


def test_a_choice_can_hide_the_roll_that_it_leads_to():
    play = Play(house("{call: hurt}").replace("label: Try the door", "label: Try the door\n        hide_odds: true"))
    assert "try" not in previews(play.game)


@pytest.mark.parametrize(
    ("label", "rest"),
    [
        ("The fine is 50 coins", "Stamina −2"),
        ("The fine is 150 coins", "Stamina −2; 50 coins lost"),
        ("You are fined", "Stamina −2; 50 coins lost"),
    ],
)
def test_a_sum_that_the_label_gives_is_not_given_again(label, rest):
    play = Play(house(f"{{label: {label}, call: hurt, credits: -50}}"))
    assert told(play, "try") == f"If it fails: {label}; {rest}."


@pytest.mark.parametrize(
    ("label", "is_said"),
    [
        ("It does not believe you, and you must fight", True),
        ("A fight breaks out", True),
        ("It will not go without a fight", False),
        ("A fighter sees you", False),
    ],
)
def test_a_fight_that_the_label_plainly_promises_is_not_given_again(label, is_said):
    assert unsaid(["a fight"], label, {}) == ([] if is_said else ["a fight"])
