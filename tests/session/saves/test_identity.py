"""Adventures that have one id each find their own games."""

import pytest

from tests.session.games import COUNTER, files, lantern, picks, play_json

OTHER = """
    title: Another Tale
    vars: {count: {start: 100, max: 200}}
    pregens: [echo]
    scenes:
      hall: {text: A ship., choices: {more: {label: Sail on, add: {count: 1}}, land: {label: Land, end: ashore}}}
    endings: {ashore: {title: Ashore, text: Sand.}}
"""


def step(story):
    """Plays one more turn, and gives the count and the notices that the game opened with."""
    first, last = play_json(story, "--slot", "auto", lines=picks("more")).replies
    return last["vars"]["count"], [event["code"] for event in first["events"] if event["type"] == "notice"]


@pytest.mark.parametrize("other", [OTHER, OTHER.replace("title: Another Tale", "")], ids=["titled", "same title"])
def test_two_adventures_take_turns(write, other):
    first, second = write(COUNTER), write(other, "other.yaml")
    assert [step(story) for story in (first, second) * 2] == [(1, []), (101, []), (2, []), (102, [])]


def test_one_that_is_put_in_anothers_place_is_not_taken_for_it(write):
    turns = [step(write(text)) for text in (COUNTER, OTHER) * 2]
    assert turns == [(1, []), (101, []), (2, []), (102, [])]


@pytest.mark.parametrize("edit", [COUNTER, COUNTER.replace("A hall.", "A room."), COUNTER + "    title: New\n"])
@pytest.mark.parametrize("name", ["story.yaml", "moved.yaml"])
def test_one_that_was_edited_or_moved_finds_its_own(write, edit, name):
    step(write(OTHER, "other.yaml"))
    step(story := write(COUNTER))
    story.unlink()
    assert step(write(edit, name)) == (2, [] if edit == COUNTER else ["edited"])
    assert step(write(OTHER, "other.yaml")) == (102, [])


def test_an_edited_copy_goes_on_from_the_originals_game_and_leaves_it(saves, write):
    step(original := write(COUNTER))
    before = files(saves.folder / "sample")
    copy = write(COUNTER.replace("A hall.", "A room."), "copy.yaml")
    assert [step(copy), step(copy)] == [(2, ["copied", "edited"]), (3, [])]
    assert (files(saves.folder / "sample"), step(original)) == (before, (2, []))


def test_a_namesake_of_a_bundled_adventure_leaves_its_game_alone(write):
    opening = play_json("cold_lantern", "--slot", "auto").last["prompt"]
    assert step(write(COUNTER + "    id: cold_lantern\n")) == (1, [])
    assert play_json("cold_lantern", "--slot", "auto").last["prompt"] == opening


def test_the_title_menu_does_not_open_a_game_in_the_wrong_adventure(saves, write):
    step(write(COUNTER))
    before = files(saves.folder)
    write(OTHER)
    assert "Sample is no longer at" in lantern("--plain", lines=[b"1"]).out
    assert files(saves.folder) == before


def test_their_crews_are_told_apart(write, tmp_path):
    sequel = write("id: next\nopen_crew: true\nscenes: {dock: {choices: {wait: {label: Wait}}}}", "next.yaml")
    for folder, text, way_out in (("a", COUNTER, ["leave"]), ("b", OTHER.replace("[echo]", "[ace]"), ["land", "done"])):
        (tmp_path / folder).mkdir()
        play_json(write(text, f"{folder}/adventure.yaml"), "--slot", "auto", lines=picks(*way_out))
    assert [[*play_json(sequel, "--from", tmp_path / folder).last["crew"]] for folder in "ab"] == [["echo"], ["ace"]]
    assert "Choose sample-2/crew-1 or sample/crew-1" in play_json(sequel, "--from", "sample").err


def test_one_in_anothers_place_and_with_its_title_is_known_by_its_names(write):
    other = OTHER.replace("title: Another Tale", "").replace("count", "miles").replace("more", "sail")
    step(write(COUNTER))
    assert play_json(write(other), "--slot", "auto", lines=picks("sail")).last["vars"] == {"miles": 101}
    assert step(write(COUNTER)) == (2, [])


def test_where_an_edit_may_be_another_story_the_game_is_kept_as_it_was(write):
    step(write(COUNTER))
    step(write(OTHER.replace("title: Another Tale", "")))
    assert play_json(write(COUNTER), "--slot", "auto-1").last["vars"] == {"count": 1}
