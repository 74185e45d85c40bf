"""The order in which a block's parts run, and where play goes afterwards."""

import pytest

from lantern.machine.events import ClockMoved, CreditsChanged, ItemGained, ItemLost, Noted, SceneEntered
from lantern.machine.prompts import Choose, Dice, Ended, RefusedError, Stuck, TakeAside, Typed
from tests.kit import DATA, Play

TAIL = """
crew: {kit: {name: Kit, credits: 100}, jo: {name: Jo, credits: 50}}
endings: {done: {}, other: {}}
"""


def play(text, crew=None):
    return Play(text.replace("\n        ", "\n") + TAIL, crew)


def test_night_shift_plays_as_written():
    game = Play(DATA / "night_shift.yaml")
    assert list(game.options) == ["lockers", "onward", "leave"]
    game.choose("lockers", "kit").roll(4, 4)
    assert "Kit Marlow finds a pry bar" in game.narration
    assert list(game.options) == ["onward", "leave"]
    assert "swaying" in game.choose("onward", "back").narration
    game.choose("onward", "code")
    assert (game.prompt, game.state.credits) == (Ended("log_recovered"), 400)


def test_parts_run_in_a_fixed_order_whatever_their_order_in_the_file():
    game = play("""
        vars: {n: {start: 0, max: 9}}
        items: {key: {}}
        clocks: {alarm: {size: 4}}
        scenes:
          a:
            choices: {go: {label: Go, end: done}}
            note: "n is {n}"
            credits: 5
            take: key
            give: key
            tick: {alarm: 1}
            add: {n: 2}
            set: {n: 3}
            text: "n was {n}"
        """)
    assert (game.narration, game.journal, game.state.items) == ("n was 0", ("n is 5",), ())
    assert [type(event) for event in game.events[2:]] == [ClockMoved, ItemGained, ItemLost, CreditsChanged, Noted]


def test_numbers_clocks_and_credits_clamp():
    game = play("""
        vars: {n: {start: 0, min: -2, max: 3}}
        clocks: {alarm: {size: 2}}
        scenes:
          a:
            choices:
              up: {label: Up, add: {n: 9000000000}, tick: {alarm: 9000000000}, credits: 9000000000}
              down: {label: Down, add: {n: -9}, tick: {alarm: -9}, credits: -9000000000}
              put: {label: Put, set: {n: 7, alarm: 7}}
        """)
    assert game.state.credits == 150
    assert (game.choose("up").values, game.state.credits) == ({"n": 3, "alarm": 2}, 999_999_999)
    assert (game.choose("down", "down").values, game.state.credits) == ({"n": -2, "alarm": 0}, 0)
    assert game.choose("put").values == {"n": 3, "alarm": 2}


def test_only_real_changes_are_announced():
    game = play("""
        items: {key: {}, rope: {}}
        clocks: {alarm: {size: 1}}
        scenes:
          a:
            choices:
              go: {label: Go, give: key, take: rope, tick: {alarm: 1}, credits: -500, note: Once.}
        """)
    assert game.choose("go").events[1:] == (
        ClockMoved("alarm", "Alarm", 1, 1, 1),
        ItemGained("key", "Key"),
        CreditsChanged(-150, 0),
        Noted("Once."),
    )
    assert game.choose("go").events[1:] == ()


def test_blocks_hand_back_to_the_block_around_them():
    game = play("""
        routines:
          ask:
            text: two
            choices: {x: {label: X, text: three}}
        scenes:
          a:
            steps:
              - text: one
              - call: ask
              - branch: [{if: false, text: never}, {if: true, text: four}, {text: never}]
              - branch: [{if: false, text: never}]
              - steps: []
              - text: five
            end: done
        """)
    assert game.narration == "one\ntwo"
    assert game.choose("x").narration == "three\nfour\nfive"
    assert game.prompt == Ended("done")


def test_an_exit_leaves_from_any_depth():
    game = play("""
        routines: {away: {steps: [{goto: b}, {text: never}]}}
        scenes:
          a: {steps: [{call: away}, {text: never}], end: other}
          b: {text: here, end: done}
        """)
    assert (game.narration, game.prompt, game.state.stack) == ("here", Ended("done"), ())


def test_a_hub_comes_back_without_its_text_and_effects():
    game = play("""
        vars: {n: {start: 0, max: 9}}
        scenes:
          a:
            text: Hub.
            add: {n: 1}
            choices:
              stay: {label: Stay, once: true}
              again: {label: Again, goto: a}
        """)
    assert not game.holds("visited.a")
    assert (game.choose("stay").narration, game.values["n"], list(game.options)) == ("", 1, ["again"])
    assert (game.choose("again").narration, game.values["n"], list(game.options)) == ("Hub.", 2, ["again"])
    assert game.holds("visited.a")


def test_a_menu_in_a_scene_with_an_exit_is_asked_once():
    game = play("scenes: {a: {choices: {x: {label: X}}, end: done}}")
    assert game.choose("x").prompt == Ended("done")


def test_a_disabled_choice_says_why_and_is_refused():
    game = play("""
        scenes:
          a:
            choices:
              pay: {label: "Pay, {actor}", needs: credits > 500, why: "You have {credits}.", end: done}
              hidden: {label: Hidden, if: false, end: done}
              go: {label: Go, end: done}
        """)
    assert [(option.label, option.why) for option in game.prompt.options] == [
        ("Pay, Kit", "You have 150."),
        ("Go", None),
    ]
    with pytest.raises(RefusedError, match="You have 150"):
        game.choose("pay")
    with pytest.raises(RefusedError, match="Choose go"):
        game.choose("hidden")


@pytest.mark.parametrize(
    ("rest", "prompt"),
    [("otherwise: {end: other}", Ended("other")), ("end: done", Ended("done")), ("text: Hub", Stuck("no_choice"))],
)
def test_a_menu_with_nothing_to_pick(rest, prompt):
    assert play(f"scenes: {{a: {{choices: {{x: {{label: X, needs: false, why: No}}}}, {rest}}}}}").prompt == prompt


def test_a_shared_choice_is_spent_everywhere_and_hands_back_to_its_menu():
    game = play("""
        shared_choices:
          eat: {label: Eat, once: true, choices: {bread: {label: Bread}}}
          sing: {label: Sing}
        scenes:
          a: {choices: {go: {label: Go, goto: b}}, offer: [eat]}
          b: {offer: [eat, sing], end: done}
        """)
    assert list(game.options) == ["go", "eat"]
    assert list(game.choose("eat", "bread").options) == ["go"]
    assert list(game.choose("go").options) == ["sing"]
    assert game.choose("sing").prompt == Ended("done")


def test_the_crew_keeps_the_order_declared():
    assert play('scenes: {a: {text: "{crew.names}", end: done}}', ["jo", "kit"]).narration == "Kit and Jo"


@pytest.mark.parametrize("crew", [[], ["kat"], ["new"]])
def test_a_crew_must_come_from_the_roster(crew):
    with pytest.raises(RefusedError, match="Choose from kit and jo"):
        play("scenes: {a: {end: done}}", crew)


@pytest.mark.parametrize(
    "answer", [Dice((1,)), Dice((1, 7)), Dice((0, 1)), Dice((True, 1)), Choose("x"), Typed("x"), TakeAside("x")]
)
def test_a_roll_takes_only_its_dice(answer):
    game = play("scenes: {a: {table: {dice: 2D, rows: {2-12: }}, end: done}}")
    with pytest.raises(RefusedError):
        game.answer(answer)


def test_a_loop_with_no_input_is_stuck_and_shown_once():
    game = play("scenes: {a: {text: Round, goto: b}, b: {goto: a}}")
    assert game.prompt == Stuck("loop")
    assert [event.scene for event in game.events if isinstance(event, SceneEntered)] == ["a", "b"]
    with pytest.raises(RefusedError, match="Undo"):
        game.choose("x")


def test_a_long_loop_that_ends_is_not_stuck():
    game = play("""
        vars: {n: {start: 0, max: 5000}}
        scenes:
          a: {add: {n: 1}, branch: [{if: n == 5000, end: done}], goto: a}
        """)
    assert game.prompt == Ended("done")


def test_a_chain_of_routines_may_be_deeper_than_the_python_stack():
    routines = "".join(f"\n  r{i}: {{call: r{i + 1}}}" for i in range(3000))
    game = play(f"scenes: {{a: {{call: r0, end: done}}}}\nroutines:{routines}\n  r3000: {{text: Bottom}}")
    assert (game.narration, game.prompt) == ("Bottom", Ended("done"))


def test_losing_everyone_ends_in_crew_lost():
    game = play("scenes: {a: {hazard: {damage: 2D, radiation: true}, goto: a}}", ["kit"])
    for _ in range(3):
        game.roll(6, 6)
    assert game.prompt == Ended("crew_lost")
    assert game.holds("kit.lost and not crew.kit and not jo.lost and crew.size == 0")


def test_the_actor_falls_to_the_first_living_member():
    game = play("""
        scenes:
          a:
            pick: jo
            goto: b
          b:
            branch: [{if: crew.jo, hazard: {damage: 2D, radiation: true}, goto: b}]
            goto: c
          c: {text: "{actor}", choices: {x: {label: X, end: done}}}
        """)
    for _ in range(3):
        game.roll(6, 6)
    assert game.narration.endswith("Kit")
