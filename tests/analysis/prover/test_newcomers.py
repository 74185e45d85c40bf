"""Stories that ask about the characters whom players make."""

from random import Random

from lantern.analysis.prover.solving import way_to
from lantern.machine.adventure import Party
from lantern.machine.prompts import Dice, Roll
from tests.analysis.prover.comparing import assert_foreseen
from tests.analysis.prover.naive import answers, opening
from tests.analysis.prover.proving import check, exact_regions, story, witnessed

BUSY = """
vars: {star: {type: character}}
scenes:
  dock:
    choices:
      talk: {label: Talk, if: newcomer.here, steps: [{pick: newcomer}, {set: {star: newcomer}}], goto: own}
      part: {label: Part, if: newcomer_2.here and actor != newcomer_2, leave: newcomer}
      back: {label: Back, if: star != nobody and not star.here and not star.lost, join: star}
      fall: {label: Fall, hazard: {damage: 12D, who: actor}}
      pick: {label: Pick, if: newcomer == nobody or not newcomer.hurt, pick: {}}
      go: {label: Go, end: done}
  own:
    branch:
      - {if: newcomer.goal.home and newcomer_2.contact.doctor, end: home}
      - {test: {skill: recon, who: newcomer, success: {goto: dock}, failure: {goto: dock}}}
endings: {done: {title: Done, text: Done.}, home: {title: Home, text: Home.}}
open_crew: true
"""


def test_play_with_newcomers_stays_within_what_was_foreseen():
    adventure, chance = story(BUSY), Random(0)
    regions, kit = exact_regions(adventure), adventure.rules.roster["kit"]
    groups = list(adventure.rules.newcomers(kit))
    for _ in range(40):
        made = {who: chance.choice(groups)["wanderer_1"] for who in chance.choice(groups)}
        game = opening(adventure, Party(sheets=chance.choice([{}, {"kit": kit}]) | made))
        for _ in range(60):
            assert_foreseen(regions, game)
            if game.ending:
                break
            if isinstance(game.prompt, Roll):
                game.answer(Dice(tuple(chance.choices(range(1, 7), k=game.prompt.count))))
            else:
                game.answer(chance.choice([it for it in answers(game) if getattr(it, "option", "") != "go"]))


def test_an_ending_for_certain_newcomers_is_found():
    check(BUSY, "proved")
    sheets = way_to(story(BUSY), "home").party.sheets
    assert (sheets["wanderer_1"].goal, sheets["wanderer_2"].contact.role) == ("home", "doctor")


def test_a_newcomer_is_nobody_on_the_roster_and_is_here_or_nobody():
    text = """
    open_crew: true
    scenes:
      dock: {choices: {go: {label: Go, if: newcomer != kit and (newcomer.here or newcomer == nobody), end: done}}}
    """
    check(text, "proved")


def test_a_goal_with_no_way_on_has_a_witness():
    fault, game = witnessed("""
    open_crew: true
    scenes:
      dock:  # <- soft-lock
        choices: {go: {label: Go, if: not newcomer.goal.renown, end: done}}
    """)
    assert game.crew.member("wanderer_1").sheet.goal == "renown"
    assert "With a stranger (goal.renown" in fault.help


def test_a_closed_crew_has_no_newcomer():
    check(
        "scenes: {dock: {choices: {go: {label: Go, if: not newcomer.here and not newcomer.hurt, end: done}}}}", "proved"
    )
