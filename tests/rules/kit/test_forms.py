"""What making a character has in common under every rule system."""

import pytest

from lantern.machine.prompts import Roll, TextPrompt
from lantern.rules import SYSTEMS
from lantern.ui.words.events import event_paragraphs
from tests.kit import Play

STORY = """
rules: {}
open_crew: true
scenes:
  dock: {{choices: {{go: {{label: Go, end: over}}}}}}
endings: {{over: {{title: Over, text: Over.}}}}
"""

pytestmark = pytest.mark.parametrize("system", [name for name in SYSTEMS if name != "none"])


def named(system):
    play = Play(STORY.format(system), ["new"])
    while isinstance(play.prompt, TextPrompt):
        play.type("Pat")
    return play


def finished(play):
    """The sheet, once every other question has had a careful answer."""
    while not play.game.at_story_menu:
        if isinstance(play.prompt, TextPrompt):
            play.type(play.prompt.default or "Pat")
        elif isinstance(play.prompt, Roll):
            play.roll(*[4] * play.prompt.count)
        else:
            play.choose(play.game.advice())
    return play.state.crew.member(play.game.members[0]).kept_sheet


def test_pronouns_are_picked_from_one_menu(system):
    play = named(system)
    if system == "star_heist":  # Its first menu also offers the other ways to make a bandit.
        assert list(play.options) == ["quick", "they", "she", "he", "other", "goal_and_contact"]
        play.choose("quick")
    assert (play.prompt.about, list(play.options)) == ("creation", ["they", "she", "he", "other"])
    assert finished(play.choose("she")).pronouns == "she/her"


@pytest.mark.parametrize(("typed", "pronouns"), [("xe/xem", "xe/xem"), ("", "they/them")])
def test_other_pronouns_are_typed(system, typed, pronouns):
    assert finished(named(system).choose("other").type(typed)).pronouns == pronouns


def test_the_finished_sheet_is_shown(system):
    play = named(system)
    sections = play.adventure.rules.view(finished(play)).sections
    shown = [(said.label, said.text) for said in event_paragraphs(play.adventure, play.events) if said.kind == "fact"]
    assert shown == [(heading, text.splitlines()[0]) for heading, text in sections if text]
    assert len(shown) >= 3


def test_each_newcomer_has_an_id_of_their_own(system):
    play = Play(STORY.format(system), ["new", "new"])
    finished(play)
    assert [who.rpartition("_")[2] for who in play.game.members] == ["1", "2"]
