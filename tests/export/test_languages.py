"""Choosing a language on the page, and what other scripts need of it."""

import pytest

from lantern.loader.loading import load
from tests.export.browsers import PHONE
from tests.export.test_screens import OVERFLOWING
from tests.pseudo import CODE, pseudo_po, unmarked
from tests.ui.web.tabs import Tab
from tests.ui.web.translated import FERRY, FRENCH, written

pytestmark = pytest.mark.web

SMALL_PHONE = (360, 740)
NO_STORAGE = """
for (const name of ["localStorage", "indexedDB"])
  Object.defineProperty(window, name, { get() { throw new DOMException("no", "SecurityError"); } });
"""
# All that is shown or read aloud.
WORDS = """
const all = [...document.querySelectorAll("body :not(script, noscript, [hidden], [hidden] *, [data-language])")];
return [document.title, ...all.flatMap((it) => [
  ...[...it.childNodes].filter((node) => node instanceof Text).map((node) => node.data),
  ...["aria-label", "title", "alt", "placeholder"].map((name) => it.getAttribute(name) ?? ""),
])];
"""
# An element's characters as they stand on the screen, from the left.
FROM_THE_LEFT = """
const walker = document.createTreeWalker(document.querySelector(arguments[0]), NodeFilter.SHOW_TEXT), found = [];
while (walker.nextNode()) for (const [at, letter] of [...walker.currentNode.data].entries()) {
  const range = new Range();
  range.setStart(walker.currentNode, at);
  range.setEnd(walker.currentNode, at + 1);
  if (!walker.currentNode.parentElement.closest(".spoken")) found.push([range.getBoundingClientRect().left, letter]);
}
return found.sort((a, b) => a[0] - b[0]).map((it) => it[1]).join("").replace(/\\s/g, "");
"""
HEBREW = """
    language: he
    rules: none
    vars: {might: {start: 3, max: 3, name: כוח}, heat: {start: 1, max: 3, name: חום}}
    scenes:
      a:
        text: [Echo פותחת את הדלת., The door is shut., "חום −2", "כוח 3 → 14/20"]
        choices:
          haul: {label: למשוך, roll: {name: חבל, dice: 2D6 + might - heat + 1, at_least: 7}}
          go: {label: ללכת, end: e}
    endings: {e: }
"""
COUNTING = """
    pregens: [echo, bram, edda]
    currency: €
    vars: {days: {start: 50, max: 99, show: bar, unit: [day, days]}}
    scenes:
      a:
        choices:
          wait: {label: Wait, cost: {days: 2}, credits: 12345}
          sleep: {label: Sleep, cost: {days: 11}, test: {skill: sneaking, success: {}, failure: {}}}
          go: {label: Go, end: e}
    endings: {e: }
"""


@pytest.fixture
def ferry(export, tmp_path):
    return export(written(tmp_path / "ferry", fr=FRENCH))


def switch(page, code, within="main"):
    page.click(f'{within} [data-action="language"][data-language="{code}"]:not([hidden] *)')
    page.until(lambda: page.attributes("html", "lang") == [code])
    return page.settle()


def test_a_language_is_chosen_switched_in_mid_game_and_remembered(page, ferry, downloaded):
    page.emulate(SMALL_PHONE)
    page.open(ferry)
    assert (page.texts("[data-language]"), page.attributes("[data-language]", "lang")) == (
        ["English", "Français"],
        ["en", "fr"],
    )
    switch(page, "fr")
    assert (page.driver.title, page.texts("#title :is(h1, .byline, .summary)")) == (
        "Le Bac",
        ["Le Bac", "Par Ann", "Une traversée."],
    )
    assert page.run(OVERFLOWING, SMALL_PHONE[0]) == []
    page.act("options")
    page.click('[data-control="iron mode"]')
    assert switch(page, "en") == "setup"
    assert page.attributes("#setup :checked", "data-control") == ["iron mode"]
    page.act("begin")
    page.choose("board")
    page.act("menu")
    assert (switch(page, "fr", "dialog"), page.options) == ("choice", ["haul", "land"])
    assert page.texts("#story .story") == ["Le bateau attend.", "Le vent se lève."]
    assert (page.text("#status .name"), page.texts("#toolbar button")[-2]) == ("Pièces", "Aide")
    page.act("menu")
    assert page.run(OVERFLOWING, SMALL_PHONE[0]) == []
    page.act("transcript")
    page.act("download-transcript")
    assert "Le bateau attend." in downloaded("sample-transcript.md").read_text(encoding="utf-8")
    page.act("close")
    page.choose("land")
    page.act("menu")
    assert (switch(page, "en", "dialog"), page.text("[data-action=finish]")) == ("end", "Finish")
    page.run("location.hash = 'language=fr'")
    page.until(lambda: "À terre" in page.text("#story .ending"))
    assert (page.open(ferry), page.text("#title h1")) == ("title", "Le Bac")
    assert page.errors() == []


def test_a_link_names_a_language_which_outlasts_a_reload_where_storage_is_refused(page, ferry):
    page.before_each_load(NO_STORAGE)
    assert (page.open(ferry, "#language=fr-CA&seed=1"), page.text("#story .story")) == ("choice", "Le bateau attend.")
    assert page.text("#warning summary") != "Not being saved"
    page.run("addEventListener('beforeunload', (event) => event.stopImmediatePropagation(), true)")
    assert (page.reload(), page.text("#title h1")) == ("title", "Le Bac")


def test_no_english_is_left_on_any_screen(page, export, tmp_path):
    folder = written(tmp_path / "ferry")
    page.open(export(written(folder, **{CODE: pseudo_po(load(folder))})), f"#language={CODE}")
    seen = page.run(WORDS)
    steps = "options begin >board >haul /help close /crew close menu saves close >land finish found close reading"
    for step in steps.split():
        {">": page.choose, "/": page.command}.get(step[0], page.act)(step.lstrip(">/"))
        seen += page.run(WORDS)
    assert unmarked(seen, allowed=["Ann"]) == {}


def test_each_story_on_a_page_has_its_own_language_and_none_offers_a_choice(page, export):
    page.open(export(FERRY, FERRY + "    id: otra\n    language: es\n"))
    assert (page.attributes("article", "lang"), page.texts("[data-language]")) == (["en", "es"], [])
    page.act("saves", "article + article")
    assert (page.attributes("dialog", "lang"), page.text("#dialog-title")) == (["es"], "Partidas guardadas")
    page.act("close")
    page.act("new", "article + article")
    page.act("menu")
    assert (page.attributes("html", "lang"), page.texts("[data-language]")) == (["es"], [])
    page.act("title")
    assert (page.attributes("html", "lang"), page.text("[data-action=about]")) == (["en"], "Made with Lantern")


def test_plurals_lists_and_money_are_as_they_are_natively(page, export, tmp_path):
    codes = ["es", "ru", "ar", "ja", "pt-BR", "zh-TW", "qaa", "en"]
    units = {"ru": "день|дня|дней", "ar": "0|1|2|few|many|other"}
    lines = {code: {("vars.days.unit", "day|days"): units.get(code, "")} for code in codes}
    folder = written(tmp_path / "days", COUNTING + "    language: fr\n", **lines)
    native = Tab([], load(folder))
    page.open(export(folder), "#seed=1")
    native("seeded", seed="1")
    page.listen()
    for code in [*codes, "fr"]:
        page.run("location.hash = arguments[0]", f"language={code}")
        page.until(lambda code=code: page.attributes("html", "lang") == [code] and page.settle())
        assert page.attributes("html", "dir") == ["rtl" if code == "ar" else "ltr"]
        native.languages = {"sample": code}
        native("reword_game")
        page.choose("wait")
        assert page.views()[-1]["reply"] == native.choose("wait")["reply"]
    assert page.choose("go") == "end"
    assert page.views()[-1]["reply"]["screen"] == native.choose("go")["reply"]["screen"]
    assert page.errors() == []


def test_right_to_left_text_lays_out_by_its_own_direction_and_figures_do_not(page, export, tmp_path):
    lines = {("lantern", "{roll}, needing {target} or more."): "{roll}, צריך {target} או יותר."}
    page.emulate(PHONE)
    page.open(export(written(tmp_path / "door", HEBREW, he=lines)), "#seed=1")
    assert page.attributes("html, #story .story", "dir") == ["rtl", "rtl", "ltr", "rtl", "rtl"]
    assert [page.run(FROM_THE_LEFT, f".story:nth-of-type({it})") for it in (3, 4)] == ["−2םוח", "3→14/20חוכ"]
    assert page.run(FROM_THE_LEFT, "[data-option=go]") == "תכלל2"
    page.choose("haul")
    faces = page.texts(".roll .die b")
    assert page.run(FROM_THE_LEFT, ".sum") == f"{''.join(faces)}+3חוכ−1םוח+1={sum(map(int, faces)) + 3}"
    assert page.run(OVERFLOWING, PHONE[0]) == []


def test_the_digits_of_other_scripts_and_keyboards_choose_and_roll(page, export):
    def press(key, code):
        page.cdp("Input.dispatchKeyEvent", type="keyDown", key=key, code=code)
        return page.settle()

    page.open(export(FERRY), "#seed=1")
    for key, code in [("１", ""), ("١", ""), ("&", "Digit1")]:
        press(key, code)
        assert page.options == ["haul", "land"]
        press("г", "KeyU")
        assert page.options == ["board", "stay"]
    page.choose("board")
    page.act("menu")
    page.act("dice")
    page.choose("haul")
    page.type("４、٢")
    assert page.texts(".roll .die b") == ["4", "2"]
