"""Real failures: killed processes, a disk that takes no more, and processes that race."""

import os
import signal
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import count

import pytest

from lantern.machine.prompts import RefusedError
from lantern.session.storage import files
from tests.kit import adventure
from tests.session.games import COUNTER, begin, choose, notices, resume

resource = pytest.importorskip("resource", reason="these need fork and a limit on the size of files")
pytestmark = pytest.mark.filterwarnings("ignore:.*fork.*:DeprecationWarning")


def forked(work):
    adventure(COUNTER)
    child = os.fork()
    if child == 0:
        try:
            work()
            os._exit(0)
        finally:
            os._exit(1)
    return child


def status_of(child):
    return os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])


def killed_at(moment, work):
    """Kills the work just before its so-manyth call that touches a file. False if it finished first."""
    calls = count()

    def watch(frame, event, function):
        touches = {"open", "write", "flush", "fsync", "replace", "mkdir", "flock", "__exit__"}
        if event == "c_call" and function.__name__ in touches and next(calls) == moment:
            os.kill(os.getpid(), signal.SIGKILL)

    status = status_of(forked(lambda: (sys.setprofile(watch), work())))
    assert status in (0, -signal.SIGKILL)
    return status != 0


@pytest.mark.slow
def test_a_kill_at_any_moment_of_a_save_leaves_this_turn_or_the_last(saves):
    begin(COUNTER, saves)
    found = set()
    for moment in count():
        session = resume(COUNTER, saves)
        before = session.game.values["count"]
        if not killed_at(moment, lambda session=session: choose(session, "more")):
            break
        after = resume(COUNTER, saves)
        assert notices(after.events) == []
        assert len(after.answers()) == after.game.values["count"]
        found.add(after.game.values["count"] - before)
    assert found == {0, 1}


@pytest.mark.slow
def test_a_kill_at_any_moment_of_starting_again_keeps_the_old_game(saves):
    for moment in count():
        slot = f"slot{moment}x"
        choose(begin(COUNTER, saves, slot), "more")
        killed = killed_at(moment, lambda slot=slot: begin(COUNTER, saves, slot))
        kept = [path.stem for path in saves.folder.glob(f"sample/{slot}*.json")]
        assert slot in kept
        assert 1 in [resume(COUNTER, saves, name).game.values["count"] for name in kept]
        if not killed:
            break
    assert moment > 10


@pytest.mark.parametrize("delay", [0, 0.003, 0.02])
def test_the_command_has_saved_whatever_it_has_printed(saves, write, delay):
    command = [sys.executable, "-m", "lantern", "play", write(COUNTER), "--json", "--slot", "auto"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as process:
        process.stdin.write(b'{"choose": "more"}\n' * 1000)
        process.stdout.readline()
        time.sleep(delay)
        process.kill()
        printed = process.stdout.read().count(b"\n")
    assert resume(COUNTER, saves).game.values["count"] in (printed, printed + 1)


def test_players_who_race_for_one_slot_lose_no_turn(saves):
    begin(COUNTER, saves)
    sessions = [resume(COUNTER, saves) for _ in range(3)]
    children = [forked(lambda n=n: choose(sessions[n], *["more"] * (20 + n))) for n in range(3)]
    assert [status_of(child) for child in children] == [0, 0, 0]
    kept = [resume(COUNTER, saves, listed.slot) for listed in saves.listing()]
    assert sorted((game.game.values["count"], len(game.answers())) for game in kept) == [(20, 20), (21, 21), (22, 22)]


@contextmanager
def room_for(size):
    """Writes past this size fail part of the way through, as on a full disk."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("spare", [0, 100])
def test_a_full_disk_is_told_at_once_and_play_goes_on(saves, spare):
    session = begin(COUNTER, saves)
    (history,) = saves.folder.glob("sample/history/*")
    with room_for(history.stat().st_size + spare):
        (failure,) = [event for event in choose(session, "more").events if notices([event])]
        later = choose(session, "more", "more").events
        session.undo()
    assert (failure.code, notices(later)) == ("save-failed", [])
    assert str(saves.folder) in failure.text
    assert resume(COUNTER, saves).game.values["count"] == 0
    assert notices(choose(session, "more").events) == ["saved"]
    assert len(resume(COUNTER, saves).answers()) == 3


def test_a_disk_that_fills_during_the_save_itself_leaves_the_slot_whole(saves):
    session = choose(begin(COUNTER, saves), "more")
    with room_for(100):
        events = session.undo()
    assert notices(events) == ["undone", "save-failed"]
    assert resume(COUNTER, saves).game.values["count"] == 1
    assert not list(saves.folder.rglob(".draft"))


def test_the_old_game_is_kept_once_however_often_the_new_one_fails_to_save(saves):
    old = begin(COUNTER, saves).slot.path
    (old.parent / "history").rename(old.parent / "elsewhere")
    (old.parent / "history").write_text("A file is in the way.")
    choose(begin(COUNTER, saves), "more", "more")
    assert sorted(listed.slot for listed in saves.listing()) == ["auto", "auto-1"]


def test_a_folder_that_cannot_be_made_is_told_and_named_saves_are_refused(saves):
    saves.folder.write_text("A file is in the way.")
    session = begin(COUNTER, saves)
    assert notices(session.events) == ["save-failed"]
    for slot in ("auto", "other"):
        with pytest.raises(RefusedError, match="Could not save"):
            session.save_as(saves.folder_of("sample").slot(slot))
    assert choose(session, "leave").endings_found() == {"out"}


def test_a_lock_that_is_never_let_go_fails_the_save_and_not_the_game(saves, monkeypatch):
    monkeypatch.setattr(files, "_PATIENCE", 0.01)
    session = begin(COUNTER, saves)
    with files.locked(session.slot.folder):
        assert notices(choose(session, "more").events) == ["save-failed"]
