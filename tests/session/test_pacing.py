"""A turn asks only what is worth weighing, and says what is at stake before any dice."""

import pytest

from lantern.machine.events import RuleEvent
from lantern.machine.prompts import Choose, Dice
from lantern.session.pacing import Pace
from tests.rules.wanderstar.scenes import THUG, TRIO, check, hazard, sheet, story
from tests.session.games import begin

BOONED = {"kit": sheet(boons={"Keen": ["recon"]}), "jo": sheet("Jo", skills={"recon": "expert"})}


def menu(**block):
    return {"choices": {"go": {"label": "Go", **block}, "stay": {"label": "Stay"}}}


def after(pace, *steps, physical=False, **keys):
    session = begin(story(*steps, **keys), physical=physical)
    session.answer(Choose("go"), pace)
    return session


def rules(session):
    return [event.message().text for event in session.events if isinstance(event, RuleEvent)]


def momentum(session):
    return [member.momentum for member in session.game.crew.members]


def test_one_answer_takes_a_choice_and_its_best_free_roller_and_one_undo_takes_both_back():
    session = after(Pace.BRISK, menu(**check(edge="true")), crew=BOONED)
    assert (session.prompt.about, session.game.actor, momentum(session)) == ("story", "jo", [3, 3])
    assert session.answers()[:2] == [Choose("go"), Choose("jo")]
    session.undo()
    assert [option.id for option in session.prompt.options] == ["go", "stay"]


@pytest.mark.parametrize("pace", [Pace.ASK_ALL, Pace.ASK_WHO])
def test_the_player_can_ask_to_say_who_rolls(pace):
    assert after(pace, menu(**check()), crew=TRIO).prompt.about == "attempt"


@pytest.mark.parametrize(
    ("keys", "asked"),
    [
        ({}, False),
        ({"edge": "true"}, True),
        ({"failure": hazard()}, True),
        ({"success": {"set": {"hero": "actor"}}}, True),
    ],
    ids=["the biggest number wins", "Momentum would help", "the roller could be hurt", "the story will remember who"],
)
def test_a_roll_that_was_on_no_menu_is_asked_only_if_there_is_something_to_weigh(keys, asked):
    ambush = menu(steps=[hazard(max=0), check(**keys)])
    session = after(Pace.BRISK, ambush, crew=BOONED, vars={"hero": {"type": "character"}})
    assert (session.prompt.about == "attempt") == asked


def test_stakes_that_were_on_no_menu_are_told_once_before_the_dice():
    costly = check(task="Duck", failure={"credits": -5})
    session = after(Pace.BRISK, menu(credits=9, **check()), costly, crew=TRIO)
    told = rules(session)
    assert [line for line in told if "If it fails" in line] == ["Duck. If it fails: Cr5 lost."]
    assert told[told.index("Duck. If it fails: Cr5 lost.") + 1].startswith("Recon:")


def test_a_player_with_their_own_dice_is_told_the_stakes_before_being_asked_for_them():
    session = begin(story(check(task="Duck", opposed={"name": "Cat", "bonus": 0})), physical=True)
    assert rules(session) == ["Duck. If it fails: nothing is lost."]
    session.answer(Dice((3, 4)))
    assert not any("If it fails" in line for line in rules(session))


@pytest.mark.parametrize(("before", "prompts"), [([], 0), (["wounded"], 1)])
def test_trauma_is_marked_in_one_go(before, prompts):
    blows = [hazard("3D", max=1)] * len(before) + [hazard("3D")]
    session = after(Pace.BRISK, menu(steps=blows), physical=True)
    asked = 0
    while getattr(session.prompt, "about", "") != "story":
        is_choice = hasattr(session.prompt, "options")
        asked += is_choice
        session.answer(Choose("mental") if is_choice else Dice((6, 6, 6)), Pace.BRISK)
    assert (asked, len(session.game.crew.member("kit").trauma)) == (prompts, 2 + len(before))


def test_an_attack_is_one_answer_and_spends_nothing():
    fight = {"fight": {"foes": ["thug"], "won": {}, "lost": {}}}
    crew = {"kit": sheet(boons={"Dead Eye": ["ranged_weapons"]})}
    session = after(Pace.BRISK, menu(**fight), crew=crew, foes={"thug": THUG}, physical=True)
    session.answer(Dice((6, 6)), Pace.BRISK)
    session.answer(Dice((1, 1)), Pace.BRISK)
    session.answer(Choose("attack:thug:pistol"), Pace.BRISK)
    assert (session.prompt.about, session.prompt.count, momentum(session)) == ("attack", 2, [3])
    session.undo()
    session.answer(Choose("attack:thug:pistol"), Pace.ASK_WHO)
    assert session.prompt.about == "attempt"
