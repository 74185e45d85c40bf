"""A page loses nothing, or says so at once."""

import json

import pytest
from msgspec.structs import replace

from lantern.session import envelope
from lantern.session.records import Save
from tests.session.games import COUNTER, picks, play_json

pytestmark = pytest.mark.web

TALLY = COUNTER.replace("max: 100000", "max: 100000, show: bar").replace("pregens: [echo]", "rules: none")
FULL_DISK = """
const add = IDBObjectStore.prototype.add;
IDBObjectStore.prototype.add = function (value) {
  if (window.isFull) throw new DOMException("", "QuotaExceededError");
  return add.call(this, value);
};
"""


def count(page):
    return int(page.text("#status .reading"))


def more(page, times):
    for _ in range(times):
        page.choose("more")
    return count(page)


def slots(page):
    page.act("menu")
    page.act("saves")
    found = sorted(page.attributes("[data-slot]", "data-slot"))
    page.act("close")
    return found


def open_file(page, path):
    page.act("menu")
    page.act("saves")
    return page.upload(path)


def test_a_reload_goes_back_to_the_game_and_a_new_visit_to_the_title(export, page):
    page.open(path := export(TALLY), "#seed=7")
    more(page, 2)
    assert page.driver.current_url == path.as_uri()
    assert (page.reload(), count(page), len(page.texts(".chosen"))) == ("choice", 2, 2)
    assert page.open(path) == "title"
    page.act("continue")
    page.command("undo")
    assert (count(page), len(page.texts(".chosen"))) == (1, 1)
    page.open(path, "#seed=7")
    assert (count(page), slots(page)) == (0, ["auto", "auto-1"])


def test_a_seed_given_while_the_engine_starts_is_not_missed(export, page):
    page.driver.get(export(TALLY).as_uri())
    page.run("location.hash = 'seed=7'")
    assert page.until(lambda: page.options) == ["more", "leave"]


def test_two_tabs_both_keep_their_game(export, page):
    page.open(path := export(TALLY), "#seed=7")
    first = page.driver.current_window_handle
    page.driver.switch_to.new_window("tab")
    page.open(path)
    page.act("continue")
    more(page, 3)
    second = page.driver.current_window_handle
    page.driver.switch_to.window(first)
    assert (more(page, 1), "open in another tab" in page.text(".fresh .notice")) == (1, True)
    for tab, wanted in ((first, 1), (second, 3)):
        page.driver.switch_to.window(tab)
        assert (page.reload(), count(page)) == ("choice", wanted)


def test_a_new_export_of_an_edited_story_goes_on_and_says_so(export, page):
    page.open(export(TALLY), "#seed=7")
    more(page, 2)
    export(TALLY.replace("A hall.", "A long hall."))
    assert (page.reload(), count(page), page.text(".fresh .story")) == ("choice", 2, "A long hall.")
    assert "has been edited" in page.text(".notice")


def test_full_storage_is_told_at_once_and_the_first_save_that_works_catches_up(export, page):
    page.before_each_load(FULL_DISK)
    page.open(export(TALLY), "#seed=7")
    page.run("isFull = true")
    more(page, 1)
    assert "storage is full" in page.text("#warning")
    more(page, 2)
    page.run("isFull = false")
    more(page, 1)
    assert (page.text("#warning"), "nothing was lost" in page.text("#toast")) == ("", True)
    page.reload()
    assert (count(page), len(page.texts(".chosen"))) == (4, 4)


def test_the_browsers_own_quota_is_told(export, page, site):
    export(TALLY)
    page.open(site.address)
    page.cdp("Storage.overrideQuotaForOrigin", origin=site.address, quotaSize=1)
    page.act("new")
    assert "storage is full" in page.text("#warning")


def test_data_cleared_under_a_game_is_stored_again(export, page, site):
    export(TALLY)
    page.open(site.address, "#seed=7")
    more(page, 2)
    page.cdp("Storage.clearDataForOrigin", origin=site.address, storageTypes="indexeddb")
    assert (more(page, 1), page.text("#warning")) == (3, "")
    page.reload()
    assert (count(page), len(page.texts(".chosen"))) == (3, 3)


@pytest.mark.parametrize(("sandbox", "is_saved"), [("", True), ('sandbox="allow-scripts allow-downloads"', False)])
def test_it_plays_in_another_sites_frame(export, page, site, tmp_path, downloaded, sandbox, is_saved):
    export(TALLY)
    frame = f'<iframe src="{site.address}/index.html" width="900" height="300" scrolling="no" {sandbox}></iframe>'
    (tmp_path / "store.html").write_text(f'<link rel="icon" href="data:,">{frame}')
    page.driver.get(f"http://localhost:{site.server_port}/store.html")
    page.driver.switch_to.frame(0)
    assert (page.settle(), "will not let the page store" in page.text("#warning")) == ("title", not is_saved)
    page.act("new")
    assert (more(page, 2), slots(page)) == (2, ["auto"])
    page.run("document.body.scrollTo(0, 0)")
    # A single turn of the wheel is sometimes lost, just after a dialog has closed.
    assert page.until(lambda: page.wheel(80) or page.run("return document.body.scrollTop"))
    if not is_saved:
        page.click("#warning button")
        assert json.loads(downloaded("sample-save.json").read_bytes())["snapshot"]["state"]["values"] == {"count": 2}
    assert site.asked == ["/store.html", "/index.html"]


def test_a_game_goes_to_the_terminal_and_comes_back_with_its_undo(export, page, downloaded, lantern, tmp_path):
    page.open(export(TALLY), "#seed=7")
    more(page, 3)
    page.act("menu")
    page.act("download-save")
    words = ("--slot", "auto", "--import-save", downloaded("sample-save.json"))
    there = play_json("story0.yaml", *words, lines=[{"undo": True}, *picks("more", "more", "more")])
    assert [reply["vars"]["count"] for reply in there.replies] == [3, 2, 3, 4, 5]
    lantern("play", "story0.yaml", "--export-save", "back.json")
    page.act("saves")
    assert (page.upload(tmp_path / "back.json"), count(page)) == ("choice", 5)
    page.command("undo")
    assert count(page) == 4


def test_a_bad_file_is_refused_with_a_message_and_play_goes_on(export, page, downloaded, tmp_path):
    page.open(export(TALLY), "#seed=7")
    more(page, 1)
    page.act("menu")
    page.act("download-save")
    sound = downloaded("sample-save.json").read_bytes()
    page.act("close")
    forged = envelope.to_bytes(replace(envelope.from_bytes(sound, Save), history=("[" * 60_000,)))
    files = {"is cut short": sound[:-50], "is not one": b"[" * 60_000, "not one of": forged, "20 MB": bytes(21_000_000)}
    for said, content in files.items():
        (tmp_path / "bad.json").write_bytes(content)
        assert (open_file(page, tmp_path / "bad.json"), said in page.text("dialog .flash")) == ("menu", True)
        page.act("close")
    assert (more(page, 1), slots(page)) == (2, ["auto"])


def test_an_engine_that_fails_is_started_again_from_the_last_turn(export, page):
    page.before_each_load("Object.defineProperty(window, 'indexedDB', { get() { throw new Error() } })")
    page.open(export(TALLY), "#seed=7")
    more(page, 2)
    page.run(
        "const post = Worker.prototype.postMessage; Worker.prototype.postMessage = function () {"
        " Worker.prototype.postMessage = post; post.call(this, 'not a request') }"
    )
    assert (more(page, 1), "Something went wrong" in page.text("#toast")) == (2, True)
    assert more(page, 1) == 3


def test_a_browser_with_no_webassembly_is_told(export, page):
    page.before_each_load("delete window.WebAssembly")
    assert page.open(export(TALLY)) == "failed"
    assert "needs WebAssembly" in page.text("[role=alert]")
