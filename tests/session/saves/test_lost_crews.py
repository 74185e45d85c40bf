"""A finished game whose crew file is damaged or gone."""

import json
import os
import shutil

import pytest

from tests.session.games import COUNTER, lantern, picks, play_json

STORY = COUNTER + "    passes_on: [count]\n"
SEQUEL = COUNTER + "    id: sequel\n    open_crew: true\n    inherits: [count]\n"


@pytest.fixture
def crews(saves, write):
    """The folder of the crews of two games, which counted to 1 and then to 2."""
    for count in (1, 2):
        play_json(write(STORY), "--slot", f"to{count}", lines=picks(*["more"] * count, "leave"))
    for path in saves.folder.glob("sample/crews/*"):
        os.utime(path, (0, 0))
    return saves.folder / "sample/crews"


def inherited(write, name):
    return play_json(write(SEQUEL, "sequel.yaml"), "--from", name)


def test_they_are_listed_again_once_and_in_their_order(crews, write):
    shutil.rmtree(crews)
    assert [len(json.loads(lantern("list", "--format", "json").out)["crews"]) for _ in "ab"] == [2, 2]
    assert inherited(write, "sample").last["vars"] == {"count": 2}


def test_an_adventure_that_has_moved_is_named_by_its_file(crews, write):
    shutil.rmtree(crews)
    write(STORY).unlink()
    assert inherited(write, write(STORY, "moved.yaml")).last["vars"] == {"count": 2}


def test_a_damaged_one_is_kept_again_from_its_game(crews, write):
    (crews / "crew-2.json").write_text("{")
    os.utime(crews / "crew-2.json", (1, 1))
    assert inherited(write, "sample").last["vars"] == {"count": 2}


def test_without_its_game_a_damaged_one_is_not_passed_over(crews, write):
    (crews / "crew-2.json").write_text("{")
    (crews.parent / "to2.json").unlink()
    refusal = inherited(write, "sample")
    assert (refusal.status, "crew-2.json is cut short" in refusal.err, "sample/crew-1" in refusal.err) == (
        1,
        True,
        True,
    )
    assert "crew-2.json is cut short" in lantern("list").err


def test_an_adventure_that_is_now_broken_still_names_its_crew(crews, write):
    assert inherited(write, write(STORY.replace("end: out", "end: nowhere"))).last["vars"] == {"count": 2}


def test_a_namesakes_game_is_not_read_as_this_adventures(saves, crews, write):
    other = "title: Other\npregens: [ace]\nscenes: {ship: {choices: {land: {label: Land, end: out}}}}\nendings: {out: }"
    play_json(path := write(other, "other.yaml"), "--slot", "theirs", lines=picks("land", "done"))
    shutil.move(saves.folder / "sample-2/theirs.json", crews.parent)
    path.unlink()
    assert inherited(write, write(STORY)).last["vars"] == {"count": 2}
