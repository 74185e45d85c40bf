"""A game as one file."""

import json

import pytest
from msgspec.structs import replace

from lantern.session import envelope
from lantern.session.records import Save
from lantern.session.saves import transfer
from tests.session.games import COUNTER, files, picks, play_json

UNDO = {"undo": True}


@pytest.fixture
def game(lantern, story, tmp_path):
    """The file of a game that has counted to 3, after an undo."""
    lines = [*picks("more", "more", "more", "leave"), UNDO]
    play_json(story(COUNTER), "--slot", "auto", "--saves", "theirs", lines=lines)
    assert lantern("play", "story", "--saves", "theirs", "--export-save", "game.json").status == 0
    return tmp_path / "game.json"


def imported(*lines):
    return play_json("story", "--slot", "auto", "--saves", "ours", "--import-save", "game.json", lines=lines)


def resealed(file, **changes):
    return envelope.to_bytes(replace(envelope.from_bytes(file.read_bytes(), Save), **changes))


def test_it_plays_on_with_its_undo_and_the_slots_game_is_kept(game):
    play_json("story", "--slot", "auto", "--saves", "ours", lines=picks("more"))
    assert [reply["vars"]["count"] for reply in imported(UNDO).replies] == [3, 2]
    assert play_json("story", "--slot", "auto", "--saves", "ours", lines=[UNDO]).last["vars"]["count"] == 1
    assert play_json("story", "--slot", "auto-1", "--saves", "ours").last["vars"]["count"] == 1


def test_it_has_no_path_and_no_turn_that_was_undone(game, tmp_path):
    assert tmp_path.name not in game.read_text()
    assert len(json.loads(game.read_bytes())["history"]) == 4


def test_put_among_the_saves_it_is_a_slot_that_keeps_its_past(game, tmp_path):
    (tmp_path / "ours/sample").mkdir(parents=True)
    game.rename(tmp_path / "ours/sample/auto.json")
    play_json("story", "--slot", "auto", "--saves", "ours", lines=picks("more"))
    assert play_json("story", "--slot", "auto", "--saves", "ours", lines=[UNDO] * 4).last["vars"]["count"] == 0


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_opens_as_an_editor_saves_it(game, encoding):
    game.write_bytes(json.dumps(json.loads(game.read_bytes()), indent=4).replace("\n", "\r\n").encode(encoding))
    assert imported(UNDO).last["vars"]["count"] == 2


def test_a_slots_own_file_opens_without_its_past(game, tmp_path):
    game.write_bytes((tmp_path / "theirs/sample/auto.json").read_bytes())
    assert imported(*picks("more")).last["vars"]["count"] == 4


def _forged_state(file):
    snapshot = envelope.from_bytes(file.read_bytes(), Save).snapshot
    return resealed(file, snapshot=replace(snapshot, state={"scene": "hall"}))


@pytest.mark.parametrize(
    ("damaged", "said"),
    [
        (lambda file: file.read_bytes()[:-99], "is cut short"),
        (lambda file: b"", "is cut short"),
        (lambda file: b"\x89PNG\xff", "not one of Lantern's saves"),
        (lambda file: b"[" * 60_000, "game.json is not one of Lantern's saves"),
        (lambda file: ('["\u2200",' + "[" * 60_000).encode("utf-16"), "game.json is not one of Lantern's saves"),
        (lambda file: resealed(file, history=("[" * 60_000,)), "game.json is not one of Lantern's saves"),
        (lambda file: b" " * (transfer.MOST_BYTES + 1), "larger than 20 MB"),
        (lambda file: file.read_bytes().replace(b'"count": 3', b'"count": 9'), "has been changed"),
        (lambda file: file.read_bytes().replace(b'"format": 2', b'"format": 9'), "needs a newer Lantern"),
        (lambda file: resealed(file, adventure="other", title="Other"), "another story, Other"),
        (_forged_state, "is damaged"),
    ],
)
def test_a_bad_file_is_refused_and_nothing_is_written(game, tmp_path, damaged, said):
    game.write_bytes(damaged(game))
    result = imported()
    assert (result.status, result.out, files(tmp_path / "ours")) == (1, "", {})
    assert "game.json" in result.err
    assert said in result.err


@pytest.mark.parametrize("mode", [("--plain",), ("--json", "--screen", "--slot", "auto")])
def test_a_strangers_text_cannot_work_the_terminal(game, lantern, mode):
    save = envelope.from_bytes(game.read_bytes(), Save)
    turn = json.dumps(json.loads(save.history[0].replace("A hall.", "A \\u001b[2Jhall.")))
    forged = {"turn": envelope.checksum(turn.encode()), "last_turn": turn, "history": (), "scene": "\x1b[2J"}
    game.write_bytes(resealed(game, **forged))
    result = lantern("play", "story", "--import-save", "game.json", *mode, typed="load\n")
    assert ("[2Jhall." in result.out, "\x1b" in result.out + result.err) == (True, False)


def test_brackets_in_a_players_text_are_not_nesting(game):
    game.write_bytes(resealed(game, scene='\\"' + "[" * 200))
    assert imported().last["vars"]["count"] == 3


@pytest.mark.parametrize(
    "words", [("--import-save", "game.json", "--new"), ("--export-save", "x", "--seed", "1"), ("--import-save", "no")]
)
def test_a_wrong_call_is_status_2(game, lantern, words):
    assert lantern("play", "story", *words).status == 2
