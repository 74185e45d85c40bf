"""The engine's side of a page that has more than English."""

import pytest

from lantern.i18n import current
from lantern.i18n.english import ENGLISH
from lantern.loader.loading import load
from tests.ui.web.tabs import Tab, texts
from tests.ui.web.translated import FERRY, FRENCH, written

CREWED = "pregens: [echo, bram]\nscenes: {a: {choices: {go: {label: Go, end: e}}}}\nendings: {e: }"
SEQUEL = FERRY.replace("passes_on", "inherits").replace("title: The Ferry", "id: sequel")


@pytest.fixture
def tab(tmp_path):
    return Tab([], load(written(tmp_path, fr=FRENCH)))


def story_in(view):
    return [text for turn in (*view["story"]["earlier"], view["story"]["latest"]) for text in texts(turn)]


def test_a_switch_retells_the_story_and_leaves_the_game_where_it_is(tab):
    tab("seeded", seed="1")
    before = tab.choose("board")
    tab.languages = {"sample": "fr"}
    after = tab("reword_game")
    assert story_in(after) == ["Le quai", "Le bateau attend.", "Embarquer", "Sur le pont", "Le vent se lève."]
    assert after["place"] == before["place"]
    assert tab("file", kind="transcript")["text"].startswith("# Le Bac\n\n## Le quai")
    assert "Embarquer" in texts(tab.command("undo")["story"]["latest"])[0]
    assert current() is ENGLISH


def test_a_switch_at_an_ending_keeps_one_crew_and_rewords_the_recap(tab):
    tab("seeded", seed="1")
    before = tab.choose("stay")
    tab.languages = {"sample": "fr"}
    after = tab("reword_game")
    assert after["reply"]["crew_name"] == before["reply"]["crew_name"]
    assert "À terre" in texts(after["reply"]["screen"]["recap"])


def test_saves_are_listed_and_continued_in_the_language_of_the_moment(tab):
    tab("seeded", seed="1")
    tab.choose("board")
    tab.languages = {"sample": "fr"}
    latest = tab("title")["adventures"][0]["latest"]
    assert latest["place"] == tab("saves", adventure="sample")["saves"][0]["place"] == "Sur le pont"
    assert story_in(tab("resume", adventure="sample", slot=latest["slot"]))[0] == "Le quai"


def test_a_switch_while_setting_out_keeps_what_was_chosen(tmp_path):
    tab = Tab([], load(written(tmp_path, CREWED, fr={})))
    tab("new", adventure="sample")
    tab("toggle", entry="bram")
    tab("toggle", entry="iron mode")
    tab.languages = {"sample": "fr"}
    assert tab("reword_setup")["go"]["label"] == "Partir avec Echo"
    assert tab("begin")["iron"]


def test_each_adventure_has_its_own_language_and_its_own_lines(tmp_path):
    welsh = written(tmp_path, FERRY + "    language: cy\n", cy={("lantern", "Begin"): "Dechrau"})
    tab = Tab([], load(welsh), SEQUEL)
    labels = [tab("new", adventure=name, ask=True)["go"]["label"] for name in ("sample", "sequel", "sample")]
    assert labels == ["Dechrau", "Begin", "Dechrau"]


def test_a_kept_crew_is_named_by_the_translation_of_the_story_that_it_comes_from(tmp_path):
    tab = Tab([], load(written(tmp_path / "one", fr=FRENCH)), load(written(tmp_path / "two", SEQUEL, fr={})))
    tab("seeded", seed="1")
    tab.choose("stay")
    tab.languages = {"sample": "fr", "sequel": "fr"}
    assert tab("new", adventure="sequel")["kept"][0]["label"].split() == ["Le", "Bac", ":", "À", "terre"]


@pytest.mark.parametrize(("typed", "shown"), [("Qui va là\u00a0?", "Qui va là\u00a0?"), ("甲板の\n上", "甲板の上")])
def test_a_list_of_saves_spaces_a_title_as_the_story_does(tmp_path, typed, shown):
    tab = Tab([], load(written(tmp_path, fr={("scenes.deck.title", "On Deck"): typed})))
    tab("seeded", seed="1")
    tab.choose("board")
    tab.languages = {"sample": "fr"}
    assert shown in story_in(tab("reword_game"))
    assert tab("title")["adventures"][0]["latest"]["place"] == shown
