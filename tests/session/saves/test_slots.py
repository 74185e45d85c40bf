import json

import pytest

from lantern.machine.prompts import RefusedError
from lantern.session import envelope
from lantern.session.records import Save
from lantern.session.saves.root import Saves
from tests.session.games import COUNTER, begin, choose, files, notices, prose, resume


def count(session):
    return session.game.values["count"]


@pytest.fixture
def save(saves):
    """The file of a game that has counted to 2."""
    return choose(begin(COUNTER, saves), "more", "more").slot.path


def test_a_game_continues_with_a_reminder_of_the_scene(saves, save):
    before = files(saves.folder)
    session = resume(COUNTER, saves)
    assert save == saves.folder / "sample" / "auto.json"
    assert (count(session), prose(session.events), notices(session.events)) == (2, ["A hall."], [])
    assert files(saves.folder) == before


def test_slots_are_listed_newest_first_with_their_scene(saves, save):
    choose(begin(COUNTER, saves, "done"), "leave")
    assert [(listed.slot, listed.scene, listed.ending) for listed in saves.listing()] == [
        ("done", "The Hall", "Out"),
        ("auto", "The Hall", None),
    ]


def test_a_new_game_keeps_the_old(saves, save):
    assert notices(begin(COUNTER, saves).events) == ["kept"]
    choose(begin(COUNTER, saves), "more")
    assert [count(resume(COUNTER, saves, slot)) for slot in ("auto-1", "auto-2", "auto")] == [2, 0, 1]
    assert resume(COUNTER, saves, "auto-1").can_undo


def test_a_named_save_stays_as_it_was_left(saves, save):
    session = resume(COUNTER, saves)
    session.save_as(saves.folder_of("sample").slot("two"))
    choose(session, "more")
    with pytest.raises(RefusedError, match="already a save"):
        session.save_as(saves.folder_of("sample").slot("two"))
    assert notices(session.load(saves.folder_of("sample").slot("two"))) == ["loaded", "kept"]
    session.undo()
    assert [count(resume(COUNTER, saves, slot)) for slot in ("auto", "two", "auto-1")] == [1, 2, 3]
    session.save_as(saves.folder_of("sample").slot("two"), replace=True)
    assert count(resume(COUNTER, saves, "two")) == 1


def test_loading_an_empty_slot_changes_nothing(saves, save):
    session = resume(COUNTER, saves)
    with pytest.raises(RefusedError, match='no save called "none"'):
        session.load(saves.folder_of("sample").slot("none"))
    assert count(session) == 2


DAMAGE = {
    "cut short": lambda content: content[: len(content) // 2],
    "emptied": lambda content: b"",
    "zeroed": lambda content: bytes(len(content)),
    "a value edited": lambda content: content.replace(b'"count": 2', b'"count": 9'),
    "a key removed": lambda content: content.replace(b'"iron": false,', b""),
    "not a save": lambda content: b"[1, 2]",
    "deeply nested": lambda content: b"[" * 200_000,
    "not text": lambda content: b"\xff\xfe\xfd" + content,
}


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)
def test_a_damaged_save_gives_way_to_the_last_good_copy(saves, save, damage):
    save.write_bytes(damaged := damage(save.read_bytes()))
    session = resume(COUNTER, saves)
    assert (count(session), notices(session.events)) == (1, ["restored"])
    choose(session, "more")
    assert save.with_suffix(".damaged").read_bytes() == damaged
    save.write_bytes(damaged)
    assert count(resume(COUNTER, saves)) == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_that_an_editor_only_reformatted_is_sound(saves, save, encoding):
    text = json.dumps(json.loads(save.read_bytes()), indent=4, sort_keys=True).replace("\n", "\r\n")
    save.write_bytes(text.encode(encoding))
    session = resume(COUNTER, saves)
    assert (count(session), notices(session.events)) == (2, [])


def test_with_no_good_copy_it_is_refused_and_listed_as_faulty(saves, save):
    for path in (save, save.with_suffix(".bak")):
        path.write_text("{")
    before = files(saves.folder)
    with pytest.raises(RefusedError, match="no good copy"):
        resume(COUNTER, saves)
    assert "no good copy" in saves.listing()[0].fault
    assert files(saves.folder) == before


def test_a_newer_format_is_refused_and_never_replaced(saves, save):
    save.write_text('{"format": 99}')
    with pytest.raises(RefusedError, match="newer Lantern"):
        resume(COUNTER, saves)
    save.rename(save.with_stem("named"))
    begin(COUNTER).save_as(saves.folder_of("sample").slot("named"), replace=True)
    assert save.with_stem("named-1").read_text() == '{"format": 99}'


def test_a_save_of_another_adventure_is_refused(saves, save):
    save.parent.rename(saves.folder / "other")
    with pytest.raises(RefusedError, match="another adventure"):
        resume(COUNTER + "    id: other\n", saves)


def test_two_players_on_one_slot_each_keep_their_game(saves, save):
    first, second = resume(COUNTER, saves), resume(COUNTER, saves)
    choose(first, "more", "more")
    assert notices(second.undo()) == ["undone", "slot-moved"]
    assert notices(choose(first, "more").events) == []
    assert [count(resume(COUNTER, saves, slot)) for slot in ("auto", second.slot.name)] == [5, 1]


def test_each_turn_writes_as_much_as_the_last(saves, save):
    session = resume(COUNTER, saves)
    (history,) = (save.parent / "history").iterdir()

    def written():
        before = history.read_bytes()
        choose(session, "more")
        assert history.read_bytes().startswith(before)
        return save.stat().st_size + history.stat().st_size - len(before)

    early = written()
    choose(session, *["more"] * 100)
    assert written() < early + 20


@pytest.mark.parametrize(
    "name",
    ["", ".", "..", "../x", "a/b", "a\\b", "/tmp/x", ".lock", " ", "x\n", "\0", "NUL", "con.a", "é" * 101],
)
def test_a_name_cannot_leave_the_folder(saves, name):
    with pytest.raises(RefusedError, match="cannot be the name"):
        saves.folder_of("sample").slot(name)


@pytest.mark.parametrize("adventure_id", ["..", "../x", "/x", ""])
def test_nor_can_an_adventure_id(saves, adventure_id):
    with pytest.raises(RefusedError, match="cannot be the name"):
        saves.folder_of(adventure_id).slot()


def test_nor_can_the_history_that_a_save_names(save):
    data = json.loads(save.read_bytes())
    forged = Save(**{name: data[name] for name in Save.__struct_fields__ if name in data} | {"game": "../../x"})
    with pytest.raises(envelope.EnvelopeError, match="game"):
        envelope.from_bytes(envelope.to_bytes(forged), Save)


@pytest.mark.parametrize(
    "name", ["before the fight", "día_2", "v1.2", "灯", "किला", "Bob's game", "C:x", "why?", "x.", "50%3A", "🏰"]
)
def test_names_that_people_use_are_fine(saves, name):
    begin(COUNTER, saves, name)
    (listed,) = saves.folder_of("sample").listing()
    assert listed.slot == name
    assert not set(listed.file.name) & set('<>:"|?*')


def test_both_unicode_forms_name_one_slot(saves):
    path = choose(begin(COUNTER, saves, "cafe\u0301"), "more").slot.path
    assert count(resume(COUNTER, saves, "caf\u00e9")) == 1
    path.rename(path.with_stem("cafe\u0301"))
    assert count(resume(COUNTER, saves, "caf\u00e9")) == 1


def test_the_option_wins_over_the_environment(tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERN_SAVES", str(tmp_path / "a"))
    assert (Saves.at().folder, Saves.at(tmp_path / "b").folder) == (tmp_path / "a", tmp_path / "b")


def test_an_export_replaces_nothing(saves):
    paths = [saves.folder_of("sample").export("transcript.md", text) for text in ("one", "twö")]
    assert [path.read_text("utf-8") for path in paths] == ["one", "twö"]


def test_a_save_is_listed_under_the_last_title_that_the_player_saw(saves):
    story = """
        scenes:
          front_gate: {choices: {enter: {label: Enter, goto: hall}}}
          hall: {title: The Hall, goto: stairs}
          stairs: {choices: {wait: {label: Wait}, climb: {label: Climb, goto: roof}}}
          roof: {title: The Roof, choices: {jump: {label: Jump, end: crew_lost}}}
    """

    def listed():
        return saves.folder_of("sample").slot("auto").read().scene

    session = begin(story, saves)
    assert listed() == "Front gate"
    choose(session, "enter", "wait")
    assert listed() == "The Hall"
    session = choose(resume(story, saves), "wait")
    assert listed() == "The Hall"
    choose(session, "climb")
    assert listed() == "The Roof"
    session.undo()
    assert listed() == "The Hall"


def test_a_snapshot_in_a_newer_format_is_refused(saves, save):
    data = json.loads(save.read_bytes())
    save.write_text(json.dumps(data | {"snapshot": {"format": 99}}))
    with pytest.raises(RefusedError, match="format 99, which needs a newer Lantern"):
        resume(COUNTER, saves)
