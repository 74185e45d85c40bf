"""The quick way to make a character, and choosing a goal and a contact."""

from itertools import product

import pytest

from lantern.machine.prompts import TextPrompt
from lantern.rules.kit.motives import GOALS, Contact
from lantern.rules.star_heist.catalogue import TRADES
from lantern.rules.wanderstar.catalogue import OUTFITS, PREGENS
from lantern.rules.wanderstar.skills import SKILLS, TRAINED
from tests import kit
from tests.kit import Play
from tests.rules.kit.test_forms import STORY, finished

KNACKS = ("bargaining", "people", "flying", "lying")


def answered(system, *answers):
    play = Play(STORY.format(system), ["new"])
    for answer in answers:
        (play.type if isinstance(play.prompt, TextPrompt) else play.choose)(answer)
    return play


def made(system, *answers):
    play = answered(system, *answers)
    assert play.game.at_story_menu
    return finished(play)


def is_legal(system, sheet):
    written = kit.adventure(STORY.format(system)).rules.export(sheet)
    return kit.codes(STORY.format(system) + f"crew: {{pat: {written}}}") == []


@pytest.mark.parametrize("system", ["wanderstar", "star_heist"])
def test_taking_the_first_option_each_time_is_the_quick_way_and_takes_under_ten_prompts(system):
    play, prompts, promised = answered(system), 0, None
    while not play.game.at_story_menu:
        prompts += 1
        if isinstance(play.prompt, TextPrompt):
            play.type(play.prompt.default or "Pat")
            continue
        first = play.prompt.options[0]
        if first.id == "quick":
            promised = prompts + int(first.detail.split()[0])
        play.choose(first.id)
    assert prompts == promised < 10


@pytest.mark.parametrize(("calling", "knack"), list(product(OUTFITS, KNACKS)))
def test_a_quick_wanderer_is_on_the_full_budget_and_can_look_after_themself(calling, knack):
    sheet = made("wanderstar", "Pat", "she", "quick", "seeder", calling, knack, "home", "doctor", "Vi Oru")
    assert (sheet.people, sheet.calling, sheet.goal) == ("Seeder", calling, "home")
    assert (sheet.contact, sheet.weapons) == (Contact("Vi Oru", "doctor"), OUTFITS[calling].weapons)
    assert sorted(dict(sheet.skills).values()) == sorted(dict(PREGENS["ace"].skills).values())
    assert (len(set(sheet.boons)), len(set(sheet.banes))) == (3, 2)
    assert all(sheet.rank(skill) >= TRAINED for skill in ("ranged_weapons", "athletics", "recon", "survival"))
    assert not any(SKILLS[skill] in sheet.disadvantages for skill, _rank in sheet.skills)
    assert is_legal("wanderstar", sheet)


@pytest.mark.parametrize("goal", GOALS)
def test_a_quick_wanderer_has_the_flaw_that_their_goal_named(goal):
    play = answered("wanderstar", "Pat", "she", "quick", "seeder", "scout", "lying")
    named = play.options[goal].detail
    assert named.endswith(finished(play.choose(goal)).banes[0].name)


@pytest.mark.parametrize("trade", TRADES)
def test_a_quick_bandit_is_legal(trade):
    sheet = made("star_heist", "Ida", "Inky", "quick", "other", "xe/xem", trade, "renown", "officer", "")
    assert (sheet.pronouns, sheet.goal, sheet.contact) == ("xe/xem", "renown", Contact("Sasha Dravec", "officer"))
    assert (sheet.skills, sheet.gear) == (TRADES[trade].skills, TRADES[trade].gear)
    assert is_legal("star_heist", sheet)


@pytest.mark.parametrize(
    ("system", "opening"), [("wanderstar", ("Pat", "she")), ("space", ("Pat", "she")), ("star_heist", ("Pat", "Inky"))]
)
def test_choosing_a_goal_and_a_contact_changes_nothing_else(system, opening):
    usual = finished(answered(system, *opening))
    play = answered(system, *opening, "goal_and_contact", "home", "officer", "Vi")
    assert not {"quick", "goal_and_contact"} & play.options.keys()
    export = play.adventure.rules.export
    assert export(finished(play)) == export(usual) | {"goal": "home", "contact": {"name": "Vi", "role": "officer"}}


@pytest.mark.parametrize(("bane", "goal"), [("homesick", "home"), ("a_bad_name", "redemption")])
def test_a_wanderer_made_in_full_gets_a_goal_and_a_contact_that_suit(bane, goal):
    play = answered("wanderstar", "Pat", "she", "seeder")
    while bane not in play.options:
        assert play.prompt.title.endswith("?")
        play.choose(play.game.advice())
    sheet = finished(play.choose(bane, "restless", "medic"))
    assert (sheet.goal, sheet.contact.role) == (goal, "doctor")
