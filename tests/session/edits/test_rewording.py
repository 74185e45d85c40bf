"""A player who comes back after an edit reads what they were reading, as it is now worded."""

import pytest

from tests.session.games import begin, choose, notices, prose, resume

VISITS = """
    pregens: [echo]
    vars: {seen: false, count: {max: 99}}
    scenes:
      hall:
        text: [{sequence: [First visit., Second visit., Third visit., Fourth visit.]}]
        choices:
          again: {label: Again, goto: hall}
          wait: {label: Wait, text: Time passes.}
          down: {label: Down, add: {count: 1}, goto: vault}
      vault:
        text: [{if: not seen, text: "New to you, at {count}."}, {if: seen, text: Familiar.}]
        set: {seen: true}
        add: {count: 10}
        choices: {up: {label: Up, goto: hall}}
"""


def edited(*changes, story=VISITS):
    for old, new in zip(changes[::2], changes[1::2], strict=True):
        assert old in story
        story = story.replace(old, new)
    return story


@pytest.mark.parametrize(
    ("story", "third"),
    [
        (edited("label: Again", "label: Once more"), "Third visit."),
        (edited("Third visit", "A third visit"), "A third visit."),
        (edited("again:", "repeat:"), "Third visit."),
        (edited("hall", "lobby", "Third", "3rd") + "    renamed: {scenes: {hall: lobby}}\n", "3rd visit."),
    ],
)
def test_varying_text_keeps_its_count(saves, story, third):
    choose(begin(VISITS, saves), "again", "again")
    session = resume(story, saves)
    assert prose(session.events) == [third]
    choose(session, session.prompt.options[0].id)
    assert prose(session.events) == prose(resume(story + "    # More.\n", saves).events) == ["Fourth visit."]


@pytest.mark.parametrize("seed", range(4))
def test_random_text_that_is_reworded_stays_the_same_variant(saves, seed):
    story = edited("sequence", "random")
    (told,) = prose(choose(begin(story, saves, seed=seed), "again").events)
    assert prose(resume(story.replace("visit", "call"), saves).events) == [told.replace("visit", "call")]


def test_the_opening_is_found_however_long_ago_it_was(saves):
    choose(begin(VISITS, saves), "again", *["wait"] * 40)
    story = edited("Second", "2nd", "passes", "drags")
    assert prose(resume(story, saves).events) == ["2nd visit.", "Time drags."]
    choose(resume(story, saves), "wait")
    assert prose(resume(story, saves).events) == ["2nd visit.", "Time drags."]


def test_text_is_not_read_again_after_the_scenes_effects(saves):
    choose(begin(VISITS, saves), "down")
    assert prose(resume(edited("New to you", "Strange"), saves).events) == ["Strange, at 1."]


def test_nor_when_the_edit_has_changed_those_effects(saves):
    choose(begin(VISITS, saves), "down")
    assert prose(resume(edited("count: 10", "count: 20", ", at {count}", ""), saves).events) == ["New to you."]


def test_an_edit_is_announced_once(saves):
    choose(begin(VISITS, saves), "wait", "wait")
    story = edited("Wait", "Linger")
    resume(story, saves).undo()
    assert notices(resume(story, saves).events) == []


def test_each_value_that_an_edit_changes_is_said(saves):
    choose(begin(VISITS, saves), "down")
    assert '"count" cannot be 11 here, so it is 5.' in resume(edited("max: 99", "max: 5"), saves).events[0].text


def test_a_game_that_fell_back_can_be_had_again_when_its_place_returns(saves):
    choose(begin(VISITS, saves), "down")
    assert resume(edited("vault", "cellar"), saves).game.scene == "hall"
    mended = edited("vault", "cellar") + "    renamed: {scenes: {vault: cellar}}\n"
    assert resume(mended, saves, "auto-1").game.scene == "cellar"
