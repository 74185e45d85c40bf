import json
import os
import sys

import pytest

from lantern.bundled import bundled
from tests.session.games import COUNTER, NIGHT_SHIFT, files, lantern, picks, play_json

SLOT = ("--slot", "auto")


@pytest.fixture
def story(write):
    """An adventure with a saved game that has counted to 1."""
    play_json(path := write(COUNTER), *SLOT, lines=picks("more"))
    return path


def counted(*words, **more):
    return play_json(*words, **more).last["vars"]["count"]


def test_play_saves_and_continues_by_itself(story):
    result = lantern("play", story, "--plain", lines=[b"1"])
    assert (result.status, 'Continuing the game in slot "auto"' in result.out) == (0, True)
    assert counted(story, *SLOT) == 2


@pytest.mark.parametrize("words", [["--new"], ["--seed", "0"], ["--crew", "echo"], ["--iron"], ["--at", "hall"]])
def test_these_start_a_new_game_and_keep_the_old(story, words):
    assert counted(story, *SLOT, *words) == 0
    assert counted(story, "--slot", "auto-1") == 1


def test_iron_continues_an_iron_game(story):
    play_json(story, *SLOT, "--iron", lines=picks("more", "more"))
    reply = play_json(story, *SLOT, "--iron", lines=[{"undo": True}]).last
    assert (reply["vars"]["count"], reply["error"]["code"]) == (2, "iron")


def test_a_finished_game_is_not_continued(story):
    play_json(story, *SLOT, lines=picks("leave"))
    assert counted(story, *SLOT) == 0


@pytest.mark.parametrize("words", [["--json"], ["--at", "hall"], ["--watch"], ["--set", "count=5"]])
def test_these_touch_no_save(story, saves, words):
    before = files(saves.folder)
    assert lantern("play", story, *words, lines=[{"choose": "leave"} if "--json" in words else b"2"]).status == 0
    assert files(saves.folder) == before


def test_a_program_is_asked_for_dice_only_when_it_says_so():
    physical = ("--dice", "physical")
    play_json(NIGHT_SHIFT, *SLOT, *physical, lines=picks("lockers", "kit"))
    assert play_json(NIGHT_SHIFT, *SLOT, *physical).last["prompt"]["kind"] == "dice"
    assert "roll 2 dice" in lantern("play", NIGHT_SHIFT).out
    assert play_json(NIGHT_SHIFT, *SLOT).last["prompt"]["kind"] == "choice"


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--crew", "bob"], "Choose from kit"),
        (["--crew", ""], "Someone has to come"),
        (["--seed", "x"], "whole number"),
        (["--slot", "../x"], "cannot be the name"),
        (["--slot", ""], "cannot be the name"),
        (["--at", "dor"], 'did you mean "door"'),
        (["--set", "alarm"], "NAME=VALUE"),
        (["--set", "alarm=9"], "from 0 to 3"),
        (["--set", "knows_code=2"], "true or false"),
        (["--set", "know_code=true"], 'did you mean "knows_code"'),
        (["--set", "has.prybar=true"], 'did you mean "has.pry_bar"'),
        (["--set", "pry_bar=true"], 'did you mean "has.pry_bar"'),
        (["--set", "door=true"], 'did you mean "visited.door"'),
        (["--from", "nowhere"], 'no crew "nowhere"'),
        (["--from", "crew-1.yaml"], 'no crew "crew-1.yaml"'),
        (["--replay", "x.yaml", "--at", "door"], "cannot go with --at"),
        (["--transcript", "x.md"], 'no save called "auto"'),
        (["--plain"], "not allowed with"),
    ],
)
def test_a_wrong_call_is_status_2_and_touches_nothing(saves, words, message):
    result = play_json(NIGHT_SHIFT, *SLOT, *words)
    assert (result.status, result.out) == (2, "")
    assert message in result.err
    assert not saves.folder.exists()


def test_an_adventure_with_errors_is_status_1(write):
    result = play_json(write("scenes:\n  hall: {goto: nowhere}"))
    assert (result.status, result.out) == (1, "")
    assert "unknown-scene" in result.err


def test_a_save_that_cannot_be_used_is_status_1_and_new_keeps_it(story, saves):
    (saves.folder / "sample/auto.json").write_text('{"format": 99}')
    before = files(saves.folder)
    result = play_json(story, *SLOT)
    assert (result.status, files(saves.folder)) == (1, before)
    assert "newer Lantern" in result.err
    assert counted(story, *SLOT, "--new") == 0
    assert (saves.folder / "sample/auto-1.json").read_text() == '{"format": 99}'


def test_a_failed_save_names_the_folder_at_once_and_on_leaving(story):
    result = play_json(story, *SLOT, "--saves", story / "saves", lines=picks("more"))
    assert str(story / "saves") in result.replies[0]["text"]
    assert str(story / "saves") in result.err
    assert (result.status, result.last["vars"]["count"]) == (0, 1)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_an_adventure_whose_file_name_is_not_text_can_be_saved(write):
    story = write(COUNTER, os.fsdecode(b"caf\xe9.yaml"))
    play_json(story, *SLOT, lines=picks("more"))
    assert counted(story, *SLOT) == 1


def test_jumping_in():
    settings = ["knows_code=yes", "alarm=2", "credits=30", "has.pry_bar=true", "visited.airlock=true"]
    words = [word for setting in settings for word in ("--set", setting)]
    door, airlock = play_json(NIGHT_SHIFT, "--at", "door", *words, lines=picks("back")).replies
    assert (door["scene"], door["vars"], door["clocks"]) == ("door", {"knows_code": True}, {"alarm": 2})
    assert (door["credits"], door["items"]) == (30, ["pry_bar"])
    assert "swaying" in airlock["text"]


def test_the_transcript_of_a_finished_game_can_be_written_out(story, tmp_path):
    play_json(story, *SLOT, lines=picks("leave"))
    assert lantern("play", story, "--transcript", tmp_path / "tale.md").status == 0
    text = (tmp_path / "tale.md").read_text("utf-8")
    assert text.index("## The Hall") < text.index("More") < text.index("Leave") < text.index("Done.")


def test_a_recorded_game_replays_and_hands_over(tmp_path):
    record = tmp_path / "game.yaml"
    played = play_json(NIGHT_SHIFT, "--record", record, lines=picks("lockers", "kit", "onward")).last
    replayed, onward = play_json(NIGHT_SHIFT, "--replay", record, lines=picks("back")).replies
    assert all(replayed[key] == played[key] for key in ("scene", "vars", "clocks", "crew", "prompt"))
    assert "Four suits" in replayed["text"]
    assert onward["scene"] == "airlock"


def test_list(story):
    play_json(story, "--slot", "done", lines=picks("leave"))
    listing = json.loads(lantern("list", "--format", "json").out)
    assert {"id": "cold_lantern", "rules": "wanderstar"}.items() <= next(
        row for row in listing["adventures"] if row["title"] == "The Cold Lantern"
    ).items()
    assert [(row["slot"], row["scene_title"], row["ending_title"]) for row in listing["saves"]] == [
        ("done", "The Hall", "Out"),
        ("auto", "The Hall", None),
    ]
    assert [(row["crew_name"], row["ending_title"]) for row in listing["crews"]] == [("sample/crew-1", "Out")]
    text = lantern("list").out
    assert all(words in text for words in ("cold_lantern", "The Hall", "Finished: Out", "sample/crew-1"))


def test_list_shows_a_strange_file_as_text(saves):
    (saves.folder / "x").mkdir(parents=True)
    (saves.folder / "x" / "\x1b[2J.json").write_text("")
    result = lantern("list")
    assert (result.status, "\x1b" in result.out, "no good copy" in result.out) == (0, False, True)


def test_the_default_adventure_is_the_first_in_the_bundled_order():
    order = (bundled("adventures") / "order.txt").read_text("utf-8").split()
    listed = [row["id"] for row in json.loads(lantern("list", "--format", "json").out)["adventures"]]
    assert listed[: len(order)] == order
    assert lantern("play", "--json", "--seed", 1).out == lantern("play", "cold_lantern", "--json", "--seed", 1).out


@pytest.mark.parametrize("seed", [2**63, -(2**64), 2**256])
def test_a_seed_of_any_usual_size_gives_the_same_dice_after_reloading(seed):
    play_json(NIGHT_SHIFT, *SLOT, "--seed", seed, lines=picks("lockers"))
    reloaded = play_json(NIGHT_SHIFT, *SLOT, lines=picks("kit")).last
    assert reloaded == play_json(NIGHT_SHIFT, "--seed", seed, lines=picks("lockers", "kit")).last


def test_the_crew_may_be_named_in_any_letter_case():
    assert list(play_json(NIGHT_SHIFT, "--crew", "Kit").last["crew"]) == ["kit"]


def test_a_damaged_save_is_mentioned_once(story, saves):
    saves.folder_of("sample").slot().path.write_text("{")
    assert play_json(story, *SLOT).last["text"].count("last good copy") == 1


def test_an_authors_options_mean_the_adventure_in_this_folder(write, monkeypatch):
    monkeypatch.chdir(write(COUNTER, "adventure.yaml").parent)
    assert play_json("--set=count=4").last["vars"] == {"count": 4}
    assert "count" not in play_json("--seed=1").last["vars"]
