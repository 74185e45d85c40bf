"""The page plays as the native engine does."""

import json
from base64 import b64encode

import pytest

import lantern
from lantern.loader.loading import load
from lantern.loader.locating import bundled_adventures
from tests.export import browsers
from tests.export.playing import play_beside_the_engine
from tests.kit import DATA, adventure
from tests.loader.test_recursion import deepest
from tests.session.frozen import RELEASE, STORIES, frozen_saves
from tests.ui.web.tabs import Tab

pytestmark = pytest.mark.web


@pytest.mark.parametrize("name", bundled_adventures())
def test_every_bundled_adventure_plays_to_an_ending_in_chromium(export, page, name):
    assert play_beside_the_engine(page, export(name), lantern.load(name), seed=7) == "end"
    assert page.errors() == []


@pytest.mark.parametrize(("browser", "name"), [(browsers.firefox, "after_you"), (browsers.webkit, "cold_lantern")])
def test_a_game_plays_and_survives_a_reload_in_the_other_browsers(export, browser, name):
    with browser() as page:
        assert play_beside_the_engine(page, export(name), lantern.load(name), seed=3) == "end"
        ending = page.attributes("main", "data-ending")
        assert (page.reload(), page.attributes("main", "data-ending"), page.text("#warning")) == ("end", ending, "")


@pytest.mark.parametrize("path", sorted((DATA.parent / "conformance/stories").glob("*.yaml")), ids=lambda it: it.stem)
def test_every_key_of_every_rule_system_plays(export, page, path):
    play_beside_the_engine(page, export(path), lantern.load(path), seed=1, most=60)
    assert page.errors() == []


def test_the_deepest_adventure_plays(export, page):
    play_beside_the_engine(page, export(deepest()), adventure(deepest()), seed=1, most=3)
    assert page.errors() == []


def test_the_releases_saves_open_at_every_kind_of_prompt(export, page):
    """Migration is the code that a game uses least, so this is where a module left out of the page would show."""
    paths = [RELEASE / f"stories/{story}.yaml" for story in STORIES]
    native = Tab([], *map(load, paths))
    page.open(export(*paths))
    page.listen()
    kinds = {(save["adventure"], json.dumps(_waiting_on(save))): save for save in frozen_saves()}
    saves = [json.dumps(save).encode() for (name, _), save in kinds.items() if name in native.adventures]
    assert len(saves) > 50
    for content in saves:
        page.run("document.querySelector('[data-action=saves]').click()")
        page.settle()
        page.run(_OPEN_FILE, b64encode(content).decode())
        view = page.until(lambda: [it for it in page.views() if it["view"] != "saves"])[0]
        page.settle()
        assert view["reply"]["prompt"] == native.open_file(content)["reply"]["prompt"]
    assert page.errors() == []


def _waiting_on(save):
    top = (save["snapshot"]["state"]["stack"] or [{}])[-1]
    return top.get("place"), sorted(top.get("progress") or ())


_OPEN_FILE = """
const transfer = new DataTransfer();
transfer.items.add(new File([Uint8Array.from(atob(arguments[0]), (it) => it.charCodeAt(0))], "game.json"));
const input = document.querySelector("dialog [type=file]");
input.files = transfer.files;
input.dispatchEvent(new Event("change"));
"""
