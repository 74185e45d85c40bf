"""Which answers a prompt takes, what the game tells of them, and that a game kept running is the pure machine."""

from textwrap import dedent

import pytest

from lantern.machine.adventure import initial_state
from lantern.machine.events import AutoChosen, ClockMoved, EndingReached, Picked, Resolved, TableRolled
from lantern.machine.game import Game
from lantern.machine.prompts import Choose, Dice, RefusedError, Stuck, TakeAside, TextPrompt, Typed
from tests.kit import Play, adventure

TOUR = dedent("""
    crew: {kit: {name: Kit}, doc: {name: Doc, skills: {survival: trained}, gear: [First-aid kit]}}
    clocks: {alarm: {size: 4, start: 1}}
    scenes:
      hall:
        choices:
          send: {label: Send, pick: {}}
          look: {label: Look, table: {name: Weather, dice: 1D, rows: {1-2: , 3-6: }}}
          listen: {label: Listen, test: {skill: recon, who: kit, success: {}, failure: {}}}
          slip: {label: Slip, hazard: {damage: 2D, who: kit, max: 1}}
          ring: {label: Ring, tick: {alarm: 2}}
          hush: {label: Hush, if: alarm > 0, set: {alarm: 0}}
          shout: {label: Shout, needs: false, why: No}
          fall: {label: Fall, goto: pit}
          spin: {label: Spin, call: spin}
          leave: {label: Leave, end: done}
      pit: {choices: {climb: {label: Climb, if: false}}}
      wheel: {call: spin, end: done}
    routines: {spin: {goto: wheel}}
    endings: {done: {title: Done, text: The end.}}
    """)


def refusal(play, answer):
    with pytest.raises(RefusedError) as refused:
        play.answer(answer)
    return refused.value.code


@pytest.mark.parametrize("choice", ["send", "look", "listen", "fall", "spin", "leave"])
def test_a_running_game_waits_for_what_its_frozen_state_does(choice):
    story = adventure(TOUR)
    game = Game.opening(story, initial_state(story, story.party()))
    game.answer(Choose(choice))
    play = Play(story).choose(choice)
    assert (game.prompt, game.freeze()) == (play.prompt, play.state)
    assert not game.at_story_menu
    assert game.advice() is None


def test_each_step_tells_what_came_of_it():
    play = Play(TOUR)
    assert play.choose("send", "doc").events == (Picked("doc", "Doc"),)
    assert play.choose("look").roll(4).events == (
        TableRolled("Weather", (4,), 4, "[4]"),
        Resolved("scenes.hall:look", "3-6"),
    )
    assert [event.option.id for event in play.choose("listen").events if isinstance(event, AutoChosen)] == ["kit"]
    assert play.roll(1, 2).events[-1] == Resolved("scenes.hall:listen", "failure")
    assert play.choose("ring").events[-1] == ClockMoved("alarm", "Alarm", 2, 3, 4)
    assert play.choose("hush").events[-1] == ClockMoved("alarm", "Alarm", -3, 0, 4)
    assert EndingReached("done", "Done") in play.choose("leave").events
    assert play.narration == "The end."


def test_an_aside_is_taken_at_a_story_menu_and_comes_back_to_it():
    play = Play(TOUR).choose("slip").roll(6, 6).choose("physical")
    menu = play.prompt
    assert refusal(play, TakeAside("picnic")) == "unknown-option"
    assert refusal(play.choose("send"), TakeAside("first_aid")) == "disabled-option"
    assert play.choose("kit").aside("first_aid").roll(6, 5).prompt == menu
    assert play.holds("not kit.wounded")
    assert len(play.state.stack) == 1
    assert refusal(play, TakeAside("first_aid")) == "disabled-option"


def test_typed_text_is_from_1_to_200_characters():
    play = Play("open_crew: true\ncrew: {kit: {name: Kit}}\nscenes: {a: {end: done}}\nendings: {done: }", ["new"])
    while not isinstance(play.prompt, TextPrompt):
        play.choose(play.game.advice())
    asking = play.state
    assert refusal(play, Choose("kit")) == refusal(play, Dice((1,))) == "wrong-answer"
    assert refusal(play, Typed("x" * 201)) == "bad-text"
    for text in ("x", "x" * 200):
        play.state = asking
        assert play.type(text).state != asking


def test_a_loop_is_noticed_as_soon_as_it_comes_round(monkeypatch):
    entered = []
    enter_scene = Game.enter_scene
    monkeypatch.setattr(Game, "enter_scene", lambda game, scene: entered.append(scene) or enter_scene(game, scene))
    play = Play(TOUR).choose("spin")
    assert (play.prompt, play.state.stack) == (Stuck("loop"), ())
    assert len(entered) < 100
