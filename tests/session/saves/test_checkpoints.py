"""A moment saved under a name survives, and so does the crew of every finished game."""

import shutil

import pytest

from tests.session.games import COUNTER, lantern, picks, play_json

PASSING = COUNTER + "    passes_on: [count]\n"


@pytest.fixture
def story(write):
    """Has "before" saved at 1, and "auto" at 2."""
    typed(path := write(PASSING), "1", "save before", "1")
    return path


def typed(story, *lines, options=()):
    return lantern("play", story, *options, lines=[line.encode() for line in lines])


def counts(saves):
    slots = saves.folder_of("sample").saves()
    return {slot.name: save.snapshot.state["values"]["count"] for slot, save in slots}


def crews(saves):
    return sorted(kept.vars["count"] for _, kept in saves.crews())


@pytest.mark.parametrize(("options", "reached"), [([], 3), (["--new"], 2), (["--seed", "1"], 2), (["--watch"], 3)])
def test_play_goes_on_beside_a_checkpoint(saves, story, options, reached):
    before = (saves.folder / "sample/before.json").read_bytes()
    reply = play_json(story, "--slot", "before", *options, lines=picks("more", "more")).replies[0]
    assert counts(saves) == {"before": 1, "auto": reached, "auto-1": 2}
    assert (saves.folder / "sample/before.json").read_bytes() == before
    assert '"before" stays as you saved it' in reply["text"]


def test_looking_at_a_checkpoint_twice_makes_no_second_copy(saves, story):
    for _ in range(3):
        typed(story, options=["--slot", "before"])
    assert counts(saves) == {"before": 1, "auto": 1, "auto-1": 2}


def test_a_checkpoint_at_an_ending_survives_too(saves, story):
    typed(story, "2", "save last", "undo", "1", "2")
    typed(story, "1", options=["--slot", "last"])
    assert (counts(saves)["last"], crews(saves)) == (2, [2, 3])


@pytest.mark.parametrize("slot", ["auto", "main"])
def test_saving_under_the_name_being_played_leaves_a_numbered_checkpoint(saves, write, slot):
    assert f'Saved as "{slot}-1"' in typed(write(COUNTER), "1", f"save {slot}", "1", options=["--slot", slot]).out
    typed(write(COUNTER), "1", options=["--slot", f"{slot}-1"])
    assert counts(saves)[f"{slot}-1"] == 1


def test_a_slot_that_was_only_played_in_is_played_on(saves, write):
    for _ in range(2):
        typed(write(COUNTER), "1", options=["--slot", "main"])
    assert counts(saves) == {"main": 2}


def test_each_ending_reached_from_a_checkpoint_keeps_its_crew(saves, story):
    typed(story, "2", "load before", "2", "load before", "2")
    typed(story, "1", "1", "1", "2", options=["--slot", "before"])
    assert crews(saves) == [1, 1, 2, 4]


def test_a_finished_game_that_was_copied_keeps_its_crew(saves, story):
    typed(story, "2")
    shutil.copy(saves.folder / "sample/auto.json", saves.folder / "sample/spare.json")
    typed(story, "load spare", "undo", "1", "2")
    assert crews(saves) == [2, 3]


def test_an_ending_that_is_undone_gives_up_its_crew_even_after_quitting(saves, story):
    typed(story, "2", "undo")
    typed(story, "1", "2")
    assert crews(saves) == [3]


def test_sheets_that_someone_has_edited_are_not_written_over(saves, story):
    typed(story, "2", "undo")
    sheets = saves.folder / "sample/crews/crew-1.yaml"
    sheets.write_text(edited := sheets.read_text("utf-8").replace("Echo", "Ekko"), "utf-8")
    typed(story, "1", "2")
    assert (sheets.read_text("utf-8"), crews(saves)) == (edited, [2, 3])
