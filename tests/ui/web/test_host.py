"""The engine's side of an exported page."""

import json

import pytest

from tests.session.games import COUNTER
from tests.ui.web.tabs import Tab, notices, texts

FIRST = """
    id: first
    rules: none
    vars: {brave: false}
    passes_on: brave
    scenes:
      a:
        choices:
          dare: {label: Dare, set: {brave: true}, achieve: bold, end: won}
          flee: {label: Flee, end: lost}
    achievements: {bold: {name: Bold}}
    endings: {won: {title: Won}, lost: {title: Lost}}
"""
SEQUEL = """
    id: sequel
    title: The Sequel
    rules: none
    vars: {brave: false}
    inherits: brave
    scenes: {a: {text: Again., choices: {go: {label: Go, end: done}}}}
    endings: {done: }
"""
OTHER = """
    rules: none
    scenes: {cave: {text: Drips., choices: {wait: {label: Wait}, out: {label: Out, end: e}}}}
    endings: {e: }
"""


@pytest.fixture
def browser():
    return []


def counted(browser, times, story=COUNTER):
    tab = Tab(browser, story)
    tab("seeded", seed="1")
    tab.choose(*["more"] * times)
    return tab


def count(view):
    return view["reply"]["vars"]["count"]


def continued(tab):
    (shelved,) = tab("title")["adventures"]
    return tab("resume", adventure="sample", slot=shelved["latest"]["slot"])


def test_a_new_visit_goes_on_with_the_story_so_far_and_its_undo(browser):
    counted(browser, 3)
    view = continued(tab := Tab(browser, COUNTER))
    assert count(view) == 3
    assert [texts(turn) for turn in view["story"]["earlier"]] == [["The Hall", "A hall."], ["More"], ["More"]]
    undone = tab.command("undo")
    assert (count(undone), len(undone["story"]["earlier"])) == (2, 3)
    assert texts(undone["story"]["latest"]) == ["Undone: More"]


def test_a_turn_stores_as_much_late_in_a_game_as_early(browser):
    def stored_by_a_turn():
        before = len(browser)
        tab.choose("more")
        return len(json.dumps(browser[before:]))

    tab = counted(browser, 2)
    early = stored_by_a_turn()
    tab.choose(*["more"] * 100)
    assert stored_by_a_turn() < 1.1 * early


def test_two_tabs_each_keep_their_game_and_come_back_to_it(browser):
    first, second = counted(browser, 1), Tab(browser, COUNTER)
    continued(second)
    ahead, behind = first.choose("more", "more"), second.choose("more")
    assert (notices(ahead), notices(behind)) == ([], ["slot-moved"])
    assert [count(Tab(browser, COUNTER)("come_back", **view["place"])) for view in (ahead, behind)] == [3, 2]


def test_a_tab_comes_back_to_its_game_after_another_has_begun_a_new_one(browser):
    place = counted(browser, 2).view["place"]
    counted(browser, 5)
    assert count(Tab(browser, COUNTER)("come_back", **place)) == 2
    assert Tab([], COUNTER)("come_back", **place)["view"] == "title"


def test_turns_that_were_never_stored_survive_another_tab_taking_the_slot(browser):
    first = counted(browser, 1)
    first.can_store = False
    first.choose("more", "more", "more")
    continued(second := Tab(browser, COUNTER))
    second.choose("more")
    first.can_store = True
    assert first.slots() == ["auto", "auto-1"]
    assert count(Tab(browser, COUNTER)("resume", adventure="sample", slot="auto-1")) == 4


@pytest.mark.parametrize(("before", "after"), [("", ""), ("", "ifid: AAAAAAAA"), ("ifid: AAAAAAAA", "ifid: AAAAAAAA")])
def test_a_new_version_keeps_the_saves_and_says_so(browser, before, after):
    counted(browser, 2, f"{COUNTER}    {before}")
    view = continued(Tab(browser, f"{COUNTER.replace('A hall.', 'A long hall.')}    {after}"))
    assert (count(view), notices(view)) == (2, ["edited"])
    assert "A long hall." in texts(view["story"]["latest"])
    assert len(view["story"]["earlier"]) == 2


@pytest.mark.parametrize(
    "other",
    [OTHER, f"{COUNTER}    ifid: BBBBBBBB", f"{OTHER}    ifid: AAAAAAAA"],
    ids=["by contents", "by IFID", "a rewritten copy"],
)
def test_another_story_with_the_same_id_has_its_own_saves(browser, other):
    own = f"{COUNTER}    ifid: AAAAAAAA"
    counted(browser, 2, own)
    stranger = Tab(browser, other)
    assert "latest" not in stranger("title")["adventures"][0]
    assert notices(stranger("seeded", seed="1")) == []
    assert (count(continued(tab := Tab(browser, own))), tab.slots(), stranger.slots()) == (2, ["auto"], ["auto"])


def test_a_named_save_is_replaced_only_when_asked_and_never_played_over(browser):
    tab = counted(browser, 1)
    assert tab("save_as", name=" door ")["message"] == 'Saved as "door".'
    tab.choose("more")
    assert tab("save_as", name="door")["code"] == "slot-taken"
    assert count(tab("resume", adventure="sample", slot="door")) == 1
    tab.choose("more", "more")
    assert (count(tab("resume", adventure="sample", slot="door")), tab("save_as", name="../x")["code"]) == (
        1,
        "bad-slot",
    )


def test_the_latest_game_and_named_saves_come_before_those_set_aside(browser):
    counted(browser, 1)("save_as", name="door")
    counted(browser, 2)
    (tab := counted(browser, 3)).choose("leave")
    assert tab("title")["adventures"][0]["latest"]["place"] == "Finished: Out"
    saves = tab("saves", adventure="sample")["saves"]
    assert [it["slot"] for it in saves if not it["is_earlier"]] == ["auto", "door"]
    assert len(saves) == 4


def test_deleting_a_save_keeps_a_history_that_another_needs(browser):
    def files():
        return {path for path, text in {it["path"]: it["text"] for it in browser}.items() if text is not None}

    tab = counted(browser, 2)
    tab("save_as", name="door")
    tab("title")
    tab("delete", adventure="sample", slot="auto")
    assert len(tab("resume", adventure="sample", slot="door")["story"]["earlier"]) == 2
    for slot in tab.slots():
        tab("delete", adventure="sample", slot=slot)
    assert files() == set()


def test_a_story_with_no_crew_starts_at_once_and_offers_iron_mode_apart(browser):
    tab = Tab(browser, OTHER)
    assert tab("new", adventure="sample")["view"] == "game"
    assert [switch["label"] for switch in tab("new", adventure="sample", ask=True)["switches"]] == ["Iron mode"]
    tab("toggle", entry="iron mode")
    assert tab("begin")["iron"]
    tab.choose("wait")
    assert "undo" not in [command["id"] for command in tab.view["reply"]["screen"]["commands"]]
    assert (tab.command("undo")["reply"]["error"]["code"], tab("save_as", name="x")["code"]) == ("iron", "iron")


def test_choosing_and_making_a_crew(browser):
    tab = Tab(browser, COUNTER.replace("[echo]", "[echo, edda]\n    open_crew: true"))
    assert tab("new", adventure="sample")["go"]["label"] == "Set out with Echo and Edda"
    tab("toggle", entry="echo")
    assert "why" in tab("toggle", entry="edda")["go"]
    assert tab("begin")["code"] == "unknown-character"
    assert tab("newcomers", count=9)["newcomers"]["count"] == 4
    assert tab("begin")["reply"]["prompt"]["kind"] in ("text", "choice")
    assert tab.view["reply"]["crew"] == {}


def test_an_ending_offers_the_sequel_and_the_title_counts_what_was_found(browser):
    tab = Tab(browser, FIRST, SEQUEL, OTHER)
    tab("new", adventure="first")
    (sequel,) = tab.choose("dare")["sequels"]
    assert sequel["label"] == "Go on to The Sequel"
    assert [it["checked"] for it in tab("new", adventure="sequel", crew=sequel["crew"])["kept"]] == [True]
    assert tab("begin")["reply"]["vars"] == {"brave": True}
    assert tab("title")["adventures"][0]["found"] == "1 ending found, 1 achievement"
    found = ["Endings found: 1 of 2", "Won", "Achievements earned: 1 of 1", "Bold"]
    assert texts(tab("found", adventure="first")["paragraphs"]) == found


def test_a_crew_goes_to_a_sequel_on_the_same_site_by_itself_and_elsewhere_as_a_file(browser):
    tab = Tab(browser, FIRST)
    tab("new", adventure="first")
    tab.choose("dare")
    crew = tab("file", kind="crew")["text"]
    assert len(Tab(browser, SEQUEL)("new", adventure="sequel")["kept"]) == 1
    elsewhere = Tab([], SEQUEL)
    assert elsewhere("new", adventure="sequel")["takes_crews"]
    elsewhere.open_file(crew)
    assert [it["checked"] for it in elsewhere.open_file(crew)["kept"]] == [True]
    assert elsewhere("begin")["reply"]["vars"] == {"brave": True}
    assert "no story here can take" in Tab([], OTHER).open_file(crew)["message"]


def test_a_file_opens_with_its_past_and_the_game_in_hand_is_kept(browser):
    file = counted([], 3)("file", kind="save")
    tab = counted(browser, 1)
    assert (count(tab.open_file(file["text"])), notices(tab.view)) == (3, ["kept"])
    assert count(tab.command("undo")) == 2
    assert count(tab("resume", adventure="sample", slot="auto-1")) == 1


def test_a_refused_file_leaves_the_game_and_the_storage_alone(browser):
    tab, stranger = counted(browser, 1), Tab([], FIRST)
    stranger("new", adventure="first")
    before = list(browser)
    assert "another story" in tab.open_file(stranger("file", kind="save")["text"])["message"]
    assert "20 MB" in tab("open_file", name="big.json", size=10**9, base64="")["message"]
    assert browser == before
    assert count(tab.choose("more")) == 2


def test_a_seed_makes_a_character_where_there_is_nobody_to_take(browser):
    view = Tab(browser, COUNTER.replace("pregens: [echo]", "pregens: []\n    open_crew: true"))(
        "seeded", seed="9" * 100
    )
    assert view["view"] == "game"
