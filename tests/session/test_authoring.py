import pytest

from lantern.loader.loading import load
from lantern.machine.prompts import RefusedError
from lantern.session.debugging import debug_view
from lantern.session.session import Session
from lantern.session.setup import Setup
from lantern.session.watching import Watcher
from tests.session.games import COUNTER, begin, choose, notices, offered, prose


def watching(path):
    loaded = load(path)
    session = Session.new(loaded.adventure, Setup())
    session.watcher = Watcher(path, loaded)
    return session


def test_a_saved_edit_is_taken_up_in_place(write):
    session = choose(watching(write(COUNTER)), "more")
    assert session.refresh() == ()
    write(COUNTER.replace("A hall.", "A long hall.").replace("leave:", "depart:"))
    assert prose(session.refresh()) == ["A long hall."]
    assert (offered(session), session.game.values["count"]) == (["more", "depart"], 1)
    assert session.refresh() == ()


def test_a_broken_edit_is_shown_once_and_play_goes_on(write):
    session = watching(write(COUNTER))
    write(COUNTER.replace("end: out", "end: outt"))
    (notice,) = session.refresh()
    assert "unknown-ending" in notice.text
    assert session.refresh() == ()
    assert choose(session, "more").game.values["count"] == 1
    write(COUNTER)
    assert notices(session.refresh()) == ["edited"]


def test_a_file_that_goes_and_comes_back_is_followed(write):
    session = watching(path := write(COUNTER))
    path.unlink()
    assert notices(session.refresh()) == ["broken-edit"]
    write(COUNTER.replace("A hall.", "Back."))
    assert prose(session.refresh()) == ["Back."]


def test_a_new_included_file_is_noticed(write, tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts/a.yaml").write_text("items: {key: {name: Key}}")
    write(COUNTER + "    include: [parts/*.yaml]\n", "adventure.yaml")
    session = watching(tmp_path)
    (tmp_path / "parts/b.yaml").write_text("vars: {late: true}")
    session.refresh()
    assert session.game.values["late"] is True


def test_an_edit_that_leaves_no_place_starts_again(write):
    session = choose(watching(write(COUNTER)), "more")
    write(COUNTER.replace("hall:", "lobby:"))
    assert notices(session.refresh()) == ["restarted"]
    assert (session.game.scene, session.game.values["count"]) == ("lobby", 0)


STORY = """
    pregens: [echo, ace]
    vars:
      seen: false
      mood: {start: calm, options: [calm, cross]}
      carrier: {type: character}
    scenes:
      hall:
        choices:
          look: {label: Look, once: true}
          open: {label: Open, if: seen and mood == 'cross'}
          locked: {label: Locked, needs: seen, why: Not yet.}
          wait: {label: Wait}
"""


def test_the_debug_view_says_what_hides_each_choice():
    view = debug_view(choose(begin(STORY), "look").game)
    assert (view.place, view.at.line) == ("scenes.hall", 7)
    assert dict(view.values) == {"seen": False, "mood": "calm", "carrier": None}
    assert [(hidden.id, hidden.reason, hidden.at.line) for hidden in view.hidden] == [
        ("look", "once: already taken", 9),
        ("open", "if: seen and mood == 'cross'", 10),
    ]


def test_options_and_characters_can_be_set():
    values = begin(STORY, values={"mood": "cross", "carrier": "ace"}).game.values
    assert (values["mood"], values["carrier"]) == ("cross", "ace")
    with pytest.raises(RefusedError, match='did you mean "cross"'):
        begin(STORY, values={"mood": "cros"})
    with pytest.raises(RefusedError, match='no crew member "ace"'):
        begin(STORY, crew=("echo",), values={"carrier": "ace"})


def test_an_ending_is_no_place_to_start():
    with pytest.raises(RefusedError, match='"crew_lost" is an ending'):
        begin(STORY, at="crew_lost")
