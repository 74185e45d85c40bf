"""Every feature as typed words, through a pipe."""

import io
import re
import sys

import pytest

from lantern.cli import main
from lantern.cli.new import STARTERS
from lantern.machine.views import Board, BoardRow
from lantern.rules import SYSTEMS
from lantern.session.session import Session
from lantern.session.setup import Setup
from lantern.ui.commands import commands
from lantern.ui.front_end import Controls, Menu
from lantern.ui.plain import Plain
from lantern.ui.words.prompts import Entry
from tests.kit import adventure
from tests.ui.stories import BRAWL, NIGHT_SHIFT, OPEN, WALK, scene

PHYSICAL = ["play", NIGHT_SHIFT, "--dice", "physical"]
SCALD = """
pregens: [edda, bram]
scenes:
  vent:
    hazard: {damage: 3D, who: bram}
    goto: rest
  rest:
    choices:
      go: {label: Go on, end: done}
endings:
  done: {title: Done, text: That is that.}
"""


def test_a_game_to_its_ending_says_what_the_choices_led_to(plain):
    out = plain(PHYSICAL, "1", "6 5", "1", "1", "1")
    assert "1. Go through the lockers (Recon; 42%; 68% for 1 Momentum) If it fails: Alarm clock +1." in out
    assert "Ending: Paid in Full" in out
    assert "Go through the lockers: The control room code is written in a glove." in out
    assert "Enter the code: Ending: Paid in Full." in out
    assert "Endings found: 1 of 2" in out
    assert out.count("Four suits hang on the rack.") == 1
    assert not re.search("[\x1b\r\u2190-\u27bf]", out)
    assert "Endings found: 2 of 2\nPaid in Full\nNo Fault Found" in plain(PHYSICAL, "3")


@pytest.mark.parametrize("typed", ["0", "4", "-1", "1 2", "²", "dance", "", "9" * 5000, "\x1b[A"])
def test_a_wrong_answer_gets_a_short_message_and_the_same_question(plain, typed):
    out = plain(["play", NIGHT_SHIFT], typed, "2")
    assert out.count("Type a number from 1 to 3, or help.") == 1
    assert out.count("Four suits hang") == 1
    assert "The keypad is lit." in out


def test_a_disabled_choice_says_why(plain):
    out = plain(["play", NIGHT_SHIFT], "2", "1")
    assert "1. Enter the code (not available: You don't know it.)" in out
    assert "That is not available: You don't know it." in out


@pytest.mark.parametrize("typed", ["6 5", "65", "6,5", " [6] + [5] "])
def test_dice_can_be_typed_in_any_usual_way(plain, typed):
    out = plain(PHYSICAL, "1", "6", "6 7", "six five", "", typed)
    assert out.count("This roll needs 2 dice") == 4
    assert "[6] [5]" in out


def test_each_rule_is_taught_once_even_after_continuing(plain):
    out = plain(PHYSICAL, "1", "1", "1 2") + plain(PHYSICAL, "1", "2", "1", "1 2")
    lessons = re.findall(r"How it works\. (.*?):", out)
    assert "Clocks" in lessons
    assert len(lessons) == len(set(lessons)) > 2


def test_nothing_is_only_in_a_status_bar(plain):
    out = plain(PHYSICAL, "1", "66", "status", "J", "crew", "help")
    assert "Kit Marlow: Momentum 3\nMoney: Cr0\nAlarm: 0 of 3" in out
    assert re.search("What you have\nPry bar.*\nNotes\nThe control room code is written in a glove", out, re.DOTALL)
    assert "Night Eyes" in out.partition("\nCrew\n")[2]
    assert "save NAME: Keep this moment under a name" in out


def test_undo_meets_the_same_dice_and_iron_mode_has_none(plain):
    out = plain(["play", NIGHT_SHIFT, "--seed", 5], "1", "undo", "1")
    first, second = re.findall(r"\[\d\] \[\d\]", out)
    assert first == second
    assert "There is no undo in an iron game." in plain(["play", NIGHT_SHIFT, "--new", "--iron"], "2", "undo")


def test_the_dice_can_change_hands(plain):
    out = plain(["play", NIGHT_SHIFT], "dice", "1", "1", "dice")
    asked, _, rolled = out.partition("roll 2 dice")
    assert "You roll the dice from now on." in asked
    assert re.search(r"\[\d\] \[\d\]", rolled)


def test_first_aid_is_pointed_out_when_it_would_help(plain, written):
    out = plain(["play", written(SCALD), "--dice", "physical", "--crew", "edda,bram"], "6 6 6", "first aid")
    before, _, after = out.partition("first aid: First aid")
    assert "Wounded" in before
    assert "%" in after


def test_a_stuck_player_is_told_and_can_undo(plain, written):
    path = written(WALK)
    assert "You are stuck" in plain(["play", path], "1", "1", status=1)
    assert "1. Climb into the pit" in plain(["play", path], "1").partition("1. Undo")[2]


def test_saving_asks_before_it_replaces_and_loading_goes_back(plain, written):
    play = ["play", written(WALK)]
    out = plain(play, "load", "save My Gate", "1", "save", "My Gate", "1", "save ../out", "load nothing", "load", "1")
    assert "There is no other save" in out
    assert 'There is already a save called "My Gate". Replace it?' in out
    assert '"../out" cannot be the name of a slot.' in out
    assert 'There is no save called "nothing".' in out
    assert "Rain on the gate." in out.partition('Loaded "My Gate".')[2]
    assert "Mud in" in plain(play, "1", "save My Gate", "2", "2", "load My Gate").partition("Loaded")[2]


def test_quitting_a_game_that_could_not_be_saved_asks_first(plain, written, saves):
    saves.write_text("a file, where a folder should be")
    out = plain(["play", written(WALK)], "quit", "1", "1", "quit", "2", "2")
    assert out.count("This game is not saved.") == 2
    assert out.count("Rain on the gate.") == 1
    assert "Saved in slot" not in out


def test_a_fight_tells_only_what_has_changed_and_can_fight_on(plain, written):
    out = plain(["play", written(BRAWL), "--seed", 1], "auto", "1", "journal", "auto")
    assert "Auto is for fights." in out
    assert out.count("Drone (foe") == 1
    assert "The bay is quiet." in out


def test_a_fight_tells_of_a_row_that_has_come_to_match_a_namesakes():
    printed = io.StringIO()
    front = Plain(io.StringIO("1\n1\n"), printed)
    for healths in ("53", "33"):
        board = Board("Round 1", ("Name", "Health"), tuple(BoardRow(("Pat", health)) for health in healths))
        front.choose(Menu("", (Entry("on", "On"),)), Controls(board=board))
    assert re.findall(r"Pat: Health (\d)", printed.getvalue()) == ["5", "3", "3"]


def test_a_fight_tells_its_objective_whenever_that_changes():
    printed = io.StringIO()
    front = Plain(io.StringIO("1\n" * 3), printed)
    for objective in ("Hold.", "Hold.", "Run."):
        board = Board("Round 1", ("Name", "Health"), (BoardRow(("Pat", "5")),), objective)
        front.choose(Menu("", (Entry("on", "On"),)), Controls(board=board))
    assert re.findall(r"Objective: (.*)", printed.getvalue()) == ["Hold.", "Run."]


def test_enter_takes_everyone_and_names_take_only_those(plain, written):
    play = ["play", written(OPEN), "--new"]
    out = plain(play, "")
    assert "Enter takes 1." in out
    assert "Edda and Echo on the dock." in out
    assert "Light-Blind" in plain(play, "about 3")
    assert "\nEcho on the dock." in plain(play, "only Echo", "")
    assert "\nEdda on the dock." in plain(play, "3", "1")
    assert 'did you mean "echo"?' in plain(play, "only eco")
    assert 'There is no "echo=1": did you mean "echo"?' in plain(play, "only echo=1")
    assert "Someone has to come." in plain(play, "2", "3", "1")
    assert "There is no undo in an iron game." in plain(play, "6", "", "undo")


def test_a_name_can_be_a_command_and_a_slash_gives_one(plain, written):
    out = plain(["play", written(OPEN), "--crew", "new"], "/journal", "quit", "status")
    assert "Nothing yet." in out
    assert "Saved in slot" in out
    assert out.count("Status") == 1


def test_a_kept_crew_can_be_picked_for_a_new_game(plain, written):
    play = ["play", written(OPEN)]
    assert "The crew is kept, as sample/crew-1." in plain(play, "only echo", "", "1")
    out = plain(play, "5", "1", "")
    assert "1. Echo (Sample: Away" in out
    assert "\nEcho on the dock." in out


def test_the_title_menu_continues_first_and_leaves_a_named_save_alone(plain, written, saves):
    assert "1. The Cold Lantern" in plain([])
    plain(["play", written(WALK)], "save gate", "1")
    named = (saves / "sample" / "gate.json").read_bytes()
    out = plain([], "")
    assert "1. Continue (Sample" in out
    assert "Mud in the yard." in out
    load = re.search(r"(\d+)\. Load a game", out)[1]
    assert "Rain on the gate." in plain([], load, "2", "1")
    assert (saves / "sample" / "gate.json").read_bytes() == named


def test_the_title_menu_says_why_a_game_cannot_be_continued(plain, written):
    path = written(WALK)
    plain(["play", path], "1")
    written(WALK.replace("end: home", "end: hom"))
    assert "unknown-ending" in plain([], "1")
    path.unlink()
    assert "Sample is no longer at" in plain([], "1")


def test_the_title_menu_takes_a_kept_crew_to_another_adventure(plain, written, monkeypatch):
    path = written(OPEN)
    monkeypatch.setattr("lantern.ui.title_menu.bundled_adventures", lambda: {"sample": path})
    out = plain([], "1", "only echo", "", "1", "1", "2", "1", "1", "")
    assert "2. Go on with a kept crew" in out
    assert out.count("\nEcho on the dock.") == 2


def test_an_authors_game_is_written_out_as_a_walkthrough_that_passes(plain, written, saves):
    path = written(WALK)
    out = plain(["play", path, "--at", "yard"], "debug", "2", "3", "walkthrough")
    assert "seen = false" in out
    assert str(path.parent / "walkthroughs" / "home.yaml") in out
    assert not saves.exists()
    assert main(["test", str(path)]) == 0


def test_the_transcript_keeps_an_authors_text_as_text(plain, written, saves):
    text = ['"# Not a heading <b> [link](x)"', "1. A *quiet* word", '"- one_two"']
    plain(["play", written(scene(text))], "1", "1", "undo", "transcript")
    assert (saves / "sample" / "transcript.md").read_text("utf-8").split("\n\n") == [
        "# Sample",
        r"\# Not a heading \<b\> \[link\](x)",
        r"1\. A *quiet* word",
        r"\- one\_two",
        "**› Go on**",
        "Took 1.\n",
    ]


def test_the_ending_credits_a_choice_only_with_what_it_did(plain, written):
    story = """
    pregens: [edda]
    clocks: {tide: {name: Tide, size: 4}}
    scenes:
      quay:
        choices:
          bribe: {label: Bribe him, credits: -5, tick: {tide: 1}}
          dither: {label: Dither, steps: [{tick: {tide: 1}}, {tick: {tide: -1}}]}
          sail: {label: Sail, goto: sea}
      sea:
        title: At Sea
        note: A storm came.
        choices:
          land: {label: Land, end: done}
    endings:
      done: {title: Ashore, text: Dry.}
    """
    out = plain(["play", written(story)], "1", "2", "3", "1")
    assert "What your choices led to\nBribe him: Tide up 1. Paid Cr5.\nLand: Ending: Ashore.\n\n" in out


@pytest.mark.parametrize("rules", SYSTEMS)
def test_no_rule_system_takes_a_key_or_word_that_is_in_use(rules):
    session = Session.new(adventure(STARTERS["choice" if rules == "none" else rules].folder), Setup())
    session.authoring = True
    offered = list(commands(session))
    assert len({command.key for command in offered}) == len({command.word for command in offered}) == len(offered)


def test_the_ending_is_credited_to_the_choice_that_settled_it(plain, written):
    story = """
    pregens: [edda]
    routines:
      farewell: {choices: {wave: {label: Wave, end: rich}}}
    scenes:
      quay:
        choices:
          sell: {label: Sell the boat (for good), goto: inn}
          sail: {label: Sail, end: wet}
      inn: {title: The Inn, note: The boat is gone., call: farewell}
    endings:
      rich: {title: Rich, text: Dry.}
      wet: {title: Wet, text: Wet.}
    """
    out = plain(["play", written(story)], "1", "1")
    assert "What your choices led to\nSell the boat: The boat is gone. Ending: Rich.\n\n" in out


def test_a_lone_attempt_gives_its_odds_and_leaves_the_rest_to_the_roll(plain, written):
    story = """
    pregens: [edda]
    scenes:
      cliff: {test: {skill: athletics, success: {text: Up.}, failure: {text: Down.}}, end: done}
    endings:
      done: {title: Done, text: That is that.}
    """
    out = plain(["play", written(story), "--dice", "physical"], "3 4")
    assert "Edda: 8% to succeed.\n" in out
    assert out.count("Untrained  =") == 1
    assert out.count("Edda: ") == 1


def test_no_turn_teaches_more_than_three_rules(plain):
    out = plain(["play", "cold_lantern", "--crew", "edda,echo,bram,ace", "--seed", 1], *["2", "2", "1"] * 40)
    taught = [turn.count("How it works.") for turn in out.split("\n1. ")]
    assert max(taught) == 3
    assert sum(taught) > 10


@pytest.mark.parametrize("arguments", [["--plain"], ["--plain", "play", NIGHT_SHIFT]])
def test_plain_can_be_asked_for_before_any_command(console, arguments):
    game = console(*arguments)
    game._until(lambda: "Your choice:" in game.text)
    assert b"\x1b" not in game.output


@pytest.mark.parametrize(("closed", "arguments"), [("stdin", ["play", str(NIGHT_SHIFT)]), ("stdout", ["list"])])
def test_a_closed_stream_is_taken_as_empty(saves, monkeypatch, closed, arguments):
    monkeypatch.setattr(sys, closed, None)
    assert main(arguments) == 0
    getattr(sys, closed).close()


def test_the_debug_view_names_a_bundled_file_by_its_adventure(plain):
    out = plain(["play", "cold_lantern", "--at", "dock", "--crew", "echo"], "debug")
    assert "at cold_lantern/act_one.yaml:" in out
