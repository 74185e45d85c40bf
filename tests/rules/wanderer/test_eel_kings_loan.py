import pytest

from lantern.bundled import bundled
from lantern.machine.events import Chose, Narration, RuleEvent
from lantern.machine.prompts import STORY
from lantern.story.text import plain
from tests.rules.wanderer.lives import random_game

ADVENTURE = bundled("adventures") / "eel_kings_loan" / "adventure.yaml"


@pytest.mark.once
@pytest.mark.slow
def test_every_term_of_even_the_longest_life_has_a_scene_and_nothing_is_told_twice():
    longest = 0
    for seed in range(400):
        events = random_game(ADVENTURE, seed).events
        after_terms = [events[index + 1] for index, event in enumerate(events) if begins_a_term(event)]
        assert all(isinstance(event, Narration) for event in after_terms)
        told = [event for event in events if isinstance(event, Narration)]
        assert len(set(told)) == len(told)
        longest = max(longest, len(after_terms))
    assert longest == 8


@pytest.mark.once
def test_a_life_that_reaches_the_king_is_a_whole_story_however_early_the_career_ends():
    games = [random_game(ADVENTURE, seed) for seed in range(100)]
    lives = [play.events for play in games if play.prompt.ending != "crew_lost"]
    assert any(sum(begins_a_term(event) for event in events) == 1 for events in lives)
    for events in lives:
        assert sum(len(plain(event.prose).split()) for event in events if isinstance(event, Narration)) > 1300


@pytest.mark.once
def test_nobody_wins_or_gives_up_without_choosing_a_price():
    prices = {"well_used": "the_telling", "renewed": "the_terms", "cheated": "the_oath", "no_king": "the_hold"}
    prices |= {"crowned": "the_crown", "forfeit": "the_surety"}
    reached = set()
    for seed in range(200):
        game = random_game(ADVENTURE, seed)
        if (ending := game.prompt.ending) in prices:
            reached.add(ending)
            assert prices[ending] in [event.place for event in game.events if isinstance(event, Chose)][-1]
    assert reached == set(prices)


@pytest.mark.once
def test_every_story_menu_has_something_to_decide():
    decisions = []
    for seed in range(200):
        random_game(ADVENTURE, seed, decisions.append)
    menus = {tuple(option.id for option in it.options if option.enabled) for it in decisions if it.about == STORY}
    assert len(menus) > 50
    assert [menu for menu in menus if len(menu) < 2] == []


def begins_a_term(event):
    return isinstance(event, RuleEvent) and "terms" in event.message().lessons
