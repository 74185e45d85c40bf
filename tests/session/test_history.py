"""A history that is damaged, or very long."""

import json
import os

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lantern.session.diffs import applied, differences, reverted
from tests.session.games import COUNTER, begin, choose, lantern, notices, picks, play_json, resume


def count(session):
    return session.game.values["count"]


def counts_undone(session):
    reached = []
    while session.can_undo:
        session.undo()
        reached.append(count(session))
    return reached


@pytest.fixture
def history(saves, write):
    """The history of a game that has counted to 6."""
    play_json(write(COUNTER), "--slot", "auto", lines=picks(*["more"] * 6))
    (path,) = saves.folder.glob("sample/history/*")
    return path


def spoil(history, *counts, damage=lambda line: b"rubbish"):
    """Damages the turns that counted to these."""
    lines = history.read_bytes().split(b"\n")
    history.write_bytes(b"\n".join(damage(line) if at - 1 in counts else line for at, line in enumerate(lines)))


HARMLESS = {
    "cut by 10 bytes": lambda content: content[:-10],
    "without its last line": lambda content: content.rpartition(b"\n")[0],
    "ending in zeros": lambda content: content[:-30] + bytes(4096),
    "with a torn line after": lambda content: content + b'\n{"id":"00","turn":{"prev\xff',
    "spaced by a formatter": lambda content: (
        "\ufeff".encode() + "\n".join(json.dumps(json.loads(line)) for line in content.strip().splitlines()).encode()
    ),
    "with a BOM and CRLF": lambda content: b"\xef\xbb\xbf" + content.replace(b"\n", b"\r\n"),
}


@pytest.mark.parametrize("damage", HARMLESS.values(), ids=HARMLESS)
def test_damage_at_the_end_costs_nothing(saves, history, damage):
    history.write_bytes(damage(history.read_bytes()))
    assert notices(resume(COUNTER, saves).events) == []
    choose(resume(COUNTER, saves), "more")
    session = resume(COUNTER, saves)
    assert len(session.answers()) == 7
    assert counts_undone(session) == [6, 5, 4, 3, 2, 1, 0]


def test_a_torn_history_still_lets_a_game_fall_back(saves):
    story = COUNTER.replace("end: out}", "goto: yard}\n      yard: {choices: {leave: {label: Leave, end: out}}}")
    choose(begin(story, saves), "more", "leave")
    (history,) = saves.folder.glob("sample/history/*")
    history.write_bytes(history.read_bytes()[:-10])
    session = resume(story.replace("yard", "garden"), saves)
    assert (session.game.scene, count(session)) == ("hall", 1)


@pytest.mark.parametrize("damage", [lambda line: b"", lambda line: line.replace(b"More", b"Less")])
@pytest.mark.parametrize(
    ("lost", "reached"), [([3], [5, 4, 3, 2, 1, 0]), ([3, 4], [5, 4, 2, 1, 0]), ([0], [5, 4, 3, 2, 1, 0])]
)
def test_undo_goes_on_past_a_damaged_line(saves, history, damage, lost, reached):
    spoil(history, *lost, damage=lambda line: damage(line) if b"More" in line else b"")
    assert counts_undone(resume(COUNTER, saves)) == reached


def test_undo_says_when_it_crosses_a_gap(saves, history):
    spoil(history, 4, 5)
    session = resume(COUNTER, saves)
    assert notices(session.events) == ["history-lost"]
    assert [session.undo()[0].text.startswith("Undone, by more") for _ in range(3)] == [False, True, False]


def test_turns_that_were_undone_do_not_come_back_through_a_gap(saves, history):
    session = resume(COUNTER, saves)
    for _ in range(4):
        session.undo()
    choose(session, "leave")
    history.write_bytes(history.read_bytes().rpartition(b"\n")[0])
    spoil(history, 2)
    assert counts_undone(resume(COUNTER, saves)) == [2, 1, 0]


def test_a_game_with_a_gap_is_not_recorded(history, tmp_path):
    spoil(history, 3)
    result = lantern("play", tmp_path / "story.yaml", "--record", tmp_path / "game.yaml", lines=[b"walkthrough"])
    assert (result.status, "history is damaged" in result.err, "history is damaged" in result.out) == (1, True, True)
    assert not [*tmp_path.glob("game*"), *history.parent.parent.glob("*.yaml")]


def test_a_game_that_an_edit_has_cut_off_from_its_past_is_not_recorded(history, write, tmp_path):
    result = lantern("play", write(COUNTER.replace("more:", "again:")), "--record", tmp_path / "game.yaml")
    assert (result.status, "edited" in result.err, list(tmp_path.glob("game*"))) == (1, True, [])


def test_a_transcript_says_where_its_gap_is(history, tmp_path):
    spoil(history, 3)
    result = lantern("play", tmp_path / "story.yaml", "--transcript", tmp_path / "tale.md")
    before, after = (tmp_path / "tale.md").read_text("utf-8").split("Part of the story is missing here")
    assert (before.count("More"), after.count("More"), "damaged" in result.err) == (2, 3, True)


def test_a_history_that_is_deleted_during_play_is_written_again(saves, history):
    session = resume(COUNTER, saves)
    history.unlink()
    choose(session, "more")
    assert len(resume(COUNTER, saves).answers()) == 7


def test_a_save_without_its_history_plays_on(saves, history):
    history.unlink()
    session = resume(COUNTER, saves)
    assert notices(session.events) == ["history-lost"]
    assert counts_undone(choose(session, "more")) == [6, 5]


def test_the_history_is_on_the_disk_before_the_save_that_names_it(saves, history, monkeypatch):
    session, synced = resume(COUNTER, saves), []
    monkeypatch.setattr(
        "lantern.session.storage.files._sync", lambda descriptor: synced.append(os.fstat(descriptor).st_ino)
    )
    choose(session, "more")
    assert synced.index(history.stat().st_ino) < synced.index(session.slot.path.stat().st_ino)


@pytest.mark.parametrize("shape", ["corridor", "hub"])
def test_a_history_grows_with_its_turns_and_no_faster(saves, shape):
    def size(turns):
        choices = [{"label": "On", "once": True, "note": f"Note {n}.", "goto": f"s{n + 1}"} for n in range(turns)]
        scenes = {f"s{n}": {"choices": {f"c{n}": choice}} for n, choice in enumerate(choices)}
        if shape == "hub":
            scenes = {f"s{n}": {"choices": {"back": {"label": "Back", "goto": "s0"}}} for n in range(turns)}
            scenes["s0"] = {"choices": {f"c{n}": choice for n, choice in enumerate(choices)}}
        scenes[f"s{turns}"] = {"end": "crew_lost"}
        session = begin(f"start: s0\npregens: [echo]\nscenes: {json.dumps(scenes)}")
        while session.game.ending is None:
            choose(session, session.prompt.options[0].id)
        session.keep_in(slot := saves.folder_of("sample").slot())
        return (slot.folder / f"history/{slot.read().game}.jsonl").stat().st_size

    assert size(500) < 12 * size(50)


NAMES = st.sampled_from("abcde")
DATA = st.recursive(
    st.none() | st.integers(2, 4) | NAMES, lambda inner: st.lists(inner, max_size=5) | st.dictionaries(NAMES, inner)
)


@given(DATA, DATA)
def test_changes_lead_from_either_side_to_the_other(old, new):
    old, new = {"data": old}, {"data": new}
    kept, changes = json.dumps([old, new]), list(differences(old, new))
    assert (applied(old, changes), reverted(new, changes)) == (new, old)
    assert json.dumps([old, new]) == kept


def test_undo_passes_over_a_snapshot_in_a_newer_format(saves, monkeypatch):
    session = begin(COUNTER, saves)
    with monkeypatch.context() as newer:
        newer.setattr("lantern.session.live_game.SNAPSHOT_FORMAT", 99)
        choose(session, "more")
    choose(session, "more")
    session = resume(COUNTER, saves)
    session.undo()
    assert session.game.values["count"] == 0
