"""Each kind of screen: what it can do, that it fits, and that anyone can use it."""

import pytest

import lantern
from lantern.bundled import bundled
from tests.export.browsers import DESKTOP, NARROWEST, PHONE, needed
from tests.export.playing import route_to
from tests.pictures import png
from tests.ui.stories import NIGHT_SHIFT

pytestmark = pytest.mark.web

TAB, ENTER, ESCAPE, DOWN = "\ue004", "\ue007", "\ue00c", "\ue015"
MARKUP = "<img src=x onerror=document.title=1><b>"
TOUR = f"""
    title: "{MARKUP}"
    author: Ann
    summary: A little of everything.
    rules: none
    cover: {{image: sky.png, alt: A sky.}}
    stylesheet: style.css
    passes_on: grit
    vars:
      name: {{type: text, show: sheet}}
      grit: {{start: 3, max: 9, show: bar, out_of: 4, name: "{MARKUP}"}}
      bold: {{start: 25, max: 100, show: bar, opposite: Careful}}
    clocks: {{dawn: {{size: 4, description: Light.}}, age: {{size: 40}}}}
    achievements: {{named: {{name: Named}}}}
    scenes:
      gate:
        ask: {{label: "Who goes there?", into: name}}
        goto: yard
      yard:
        title: The Yard
        achieve: named
        text:
          - "Hello, *{{name}}*. {MARKUP} Pneumonoultramicroscopicsilicovolcanoconiosis-and-more."
          - {{image: sea.png, alt: A sea.}}
          - {{verse: "One line\\n  and another"}}
          - {{verbatim: "+----------------------------------------------------------+"}}
        choices:
          throw: {{label: Throw, tick: {{dawn: 1}}, roll: {{name: Aim, dice: 2D6 + grit, at_least: 9}}}}
          drift: {{label: Drift, table: {{dice: D6, rows: {{1-2: {{label: Calm}}, 3-6: {{label: Storm}}}}}}}}
          locked: {{label: "{MARKUP}", needs: grit > 5, why: Too weak.}}
          pit: {{label: Jump, goto: pit}}
          leave: {{label: Leave, end: out}}
      pit: {{choices: {{climb: {{label: Climb, if: grit > 5, end: out}}}}}}
    endings: {{out: {{title: Out, text: Done.}}}}
"""
AXE = """
const done = arguments[0];
axe.run(document, { preload: false }).then(({ violations }) =>
  done(violations.map(({ id, nodes }) => `${id}: ${nodes.map((it) => it.html + it.failureSummary).join(" ")}`)));
"""
OVERFLOWING = """
return [document.documentElement, ...document.querySelectorAll("dialog[open] .body, #board, button")]
  .filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.outerHTML.slice(0, 200))
  .concat(innerWidth > arguments[0] ? ["the viewport"] : []);
"""


@pytest.fixture
def tour(export, tmp_path):
    (tmp_path / "style.css").write_text(":root { --serif: monospace } #title { background: url(sea.png) 0 0 / 0 }")
    for name in ("sky.png", "sea.png"):
        (tmp_path / name).write_bytes(png())
    return export(TOUR)


@pytest.fixture
def audit(page):
    """Runs axe-core in both themes, and checks that nothing sticks out at 320 pixels, with the largest text too."""
    path = bundled("node_modules") / "axe-core/axe.min.js"
    page.before_each_load(needed(path.exists() and path.read_text(encoding="utf-8"), "axe-core: run `npm ci`"))

    def check():
        for size, scheme in ((NARROWEST, "light"), (DESKTOP, "dark")):
            page.emulate(size, scheme)
            assert page.driver.execute_async_script(AXE) == []
            for scale in (2, 1):
                page.run("document.documentElement.style.setProperty('--scale', arguments[0])", scale)
                assert page.run(OVERFLOWING, size[0]) == []

    return check


def looking_at(page, audit, *steps):
    for step in steps:
        page.command(step[1:]) if step.startswith("/") else page.act(step)
    audit()
    page.act("close")


def test_a_story_of_its_own_rules_on_every_screen(page, tour, audit):
    page.open(tour)
    audit()
    looking_at(page, audit, "about")
    looking_at(page, audit, "reading")
    page.act("options")
    audit()
    assert page.act("begin") == "text"
    audit()
    page.type("Pat")
    page.choose("throw")
    audit()
    for steps in (["/crew"], ["/journal"], ["/help"], ["menu"], ["menu", "saves"], ["menu", "transcript"]):
        looking_at(page, audit, *steps)
    page.act("menu")
    page.act("dice")
    assert page.choose("throw") == "dice"
    audit()
    page.type("1 2")
    assert page.choose("pit") == "stuck"
    audit()
    page.command("retry")
    assert page.choose("leave") == "end"
    audit()
    page.act("finish")
    looking_at(page, audit, "found")
    assert page.errors() == []


@pytest.mark.parametrize("name", ["cold_lantern", "after_you", "hyper_rail_one"])
def test_the_crew_and_a_fight_under_each_rule_system(export, page, audit, name):
    seed, answers = route_to(
        lantern.load(name), lambda reply: "auto" in [it["id"] for it in reply["screen"]["commands"]]
    )
    page.open(export(name, "long_thaw"))
    audit()
    page.act("new")
    audit()
    page.run("location.hash = arguments[0]", f"seed={seed}")
    page.until(lambda: page.settle() != "setup")
    for message in answers:
        page.answer(message)
    audit()
    assert (len(page.texts("#board [aria-current]")), bool(page.texts("#board .meter"))) == (1, True)
    page.command("auto")
    assert page.texts(".fresh .die")


def test_a_fight_shows_its_objective_and_names_its_odds(export, page, audit):
    story = f"""
        pregens: [echo]
        foes: {{door: {{name: Door, nature: inanimate}}}}
        scenes:
          hall:
            fight: {{foes: [door], objective: "Get in. {MARKUP}", won: {{end: out}}, lost: {{end: out}}}}
        endings: {{out: {{title: Out}}}}
    """
    page.open(export(story), "#seed=1")
    assert page.text("#objective") == f"Objective: Get in. {MARKUP}"
    assert page.texts(".options .leads-to")[0] == "hit"
    audit()


def test_the_warning_that_nothing_is_saved(page, tour, audit):
    page.before_each_load("Object.defineProperty(window, 'indexedDB', { get() { throw new Error() } })")
    page.open(tour, "#seed=1")
    assert "Not being saved" in page.text("#warning")
    audit()


@pytest.mark.parametrize(
    ("script", "state"),
    [("Worker.prototype.postMessage = () => {}", "loading"), ("delete window.WebAssembly", "failed")],
)
def test_the_title_while_the_engine_starts_and_when_it_cannot(page, tour, audit, script, state):
    page.before_each_load(script)
    page.driver.get(tour.as_uri())
    assert page.attributes("main", "data-prompt") == [state]
    audit()


def test_strangers_text_stays_text_and_pictures_and_styles_appear_with_no_request(page, tour, site):
    page.open(f"{site.address}/{tour.name}", "#seed=1")
    page.type(MARKUP)
    assert (page.driver.title, page.text(".fresh em"), page.text("[data-option=locked] .label")) == (MARKUP,) * 3
    page.command("crew")
    assert (page.texts("b:not(.lesson b, .outcome b)"), page.attributes("img", "alt")) == ([], ["A sky.", "A sea."])
    assert page.run("return [...document.images].map((it) => it.naturalWidth)") == [1, 1]
    assert page.run("return getComputedStyle(document.body).fontFamily") == "monospace"
    assert (site.asked, page.errors()) == (["/index.html"], [])


def test_a_style_that_got_past_the_export_could_still_fetch_nothing(page, tour, site):
    css = (
        "@import 'a.css'; @font-face { font-family: f; src: url(b.woff) } * { font-family: f; background: url(c.png) }"
    )
    tour.write_text(tour.read_text("utf-8").replace("</head>", f"<style>{css}</style></head>"), "utf-8")
    page.open(f"{site.address}/{tour.name}", "#seed=1")
    assert (site.asked, len(page.errors()) >= 3) == (["/index.html"], True)


def test_each_adventure_has_its_own_style(export, page, tmp_path):
    (tmp_path / "red.css").write_text("main { color: rgb(200, 0, 0) }")
    story = "rules: none\nscenes: {a: {end: e}}\nendings: {e: }\n"
    page.open(export(story, f"{story}id: red\nstylesheet: red.css\nlanguage: fr"))

    def look():
        return page.run(
            "return [getComputedStyle(document.querySelector('main')).color, document.documentElement.lang]"
        )

    plain = look()
    page.act("new", "[data-adventure=red]")
    assert look() == ["rgb(200, 0, 0)", "fr"] != plain
    page.act("finish")
    assert look() == plain


@pytest.mark.parametrize("css", [":root { --paper: #101020 }", "body { background: black; color: white }"])
def test_a_dark_paper_alone_is_legible_to_a_reader_in_light_mode(export, page, audit, tmp_path, css):
    (tmp_path / "dark.css").write_text(css)
    story = (
        "rules: none\nstylesheet: dark.css\nscenes: {a: {text: Hi., choices: {b: {label: B, end: e}}}}\nendings: {e: }"
    )
    page.open(export(story), "#seed=1")
    audit()


def test_the_keyboard_alone_plays(page, tour):
    page.open(tour)
    assert page.press(TAB, ENTER) == "text"
    assert page.press(*"u1", ENTER) == "choice"
    assert "Hello, u1." in page.text(".fresh .story")
    page.press(TAB, DOWN, ENTER)
    assert page.texts(".chosen")[-1] == "Drift"
    page.press("u")
    assert (page.press("j"), page.press("1"), page.press(ESCAPE)) == ("menu", "menu", "choice")
    assert page.run("return document.activeElement.id") == "prompt"
    assert (page.press("3"), page.press("5")) == ("choice", "end")


def test_a_screen_reader_is_given_only_what_is_new(page, tour):
    page.open(tour, "#seed=1")
    page.type("Pat")
    page.run("""
        window.heard = [];
        const live = "[role=log], [role=status], [role=alert], [aria-live]";
        new MutationObserver((changes) => {
          for (const { target, addedNodes } of changes)
            if (target.closest(live)) heard.push(...[...addedNodes].map((it) => it.textContent));
        }).observe(document.body, { childList: true, subtree: true });
    """)
    page.choose("drift")
    page.choose("throw")
    first, second = page.run("return heard.splice(0)")
    assert (first.startswith("Drift"), second.startswith("Throw"), "Hello" in first + second) == (True, True, False)
    page.command("undo")
    assert page.run("return heard") == ["Undone: Throw"]


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_dice_fall_unless_motion_is_reduced(page, tour, motion, moves):
    page.emulate(PHONE, motion=motion)
    page.open(tour, "#seed=1")
    page.type("Pat")
    page.choose("throw")
    assert page.run("return getComputedStyle(document.querySelector('.die')).animationName !== 'none'") == moves
    assert (len(page.texts(".die")), "+ 3 " in page.text(".roll")) == (2, True)
    assert page.attributes("#status .clocks li:first-child path", "class") == ["filled", None, None, None]


def test_a_page_leaves_the_readers_place_and_larger_text_is_remembered(page, tour):
    page.emulate(NARROWEST)
    page.open(tour, "#seed=1")
    page.type("Pat")
    page.run("scrollTo(0, 150)")
    for command in ("crew", "journal", "help"):
        page.find(f"[data-command={command}]").click()
        page.settle()
        page.find("[data-action=close]").click()
        assert page.run("return scrollY") == 150
    size = "return parseFloat(getComputedStyle(document.body).fontSize)"
    before = page.run(size)
    for action in ("menu", "larger", "larger"):
        page.act(action)
    page.reload()
    assert page.run(size) == pytest.approx(1.3 * before, rel=0.01)


def test_back_closes_what_is_open_and_only_then_leaves(page, tour):
    def back(to):
        page.run("history.back()")
        page.until(lambda: page.attributes("main", "data-prompt") == to)

    page.open(tour)
    page.act("options")
    back(["title"])
    page.act("new")
    page.command("help")
    back(["text"])
    page.command("help")
    page.act("close")
    page.type("Pat")
    assert page.reload() == "choice"
    back([])


def test_touch_alone_rolls_real_dice_and_a_double_tap_answers_once(page, tour):
    def tap(selector):
        box = page.run(
            "const it = document.querySelector(arguments[0]); it.scrollIntoView({ block: 'center' });"
            "return it.getBoundingClientRect().toJSON()",
            selector,
        )
        assert min(box["width"], box["height"]) >= 44
        page.run("window.tapped = false; addEventListener('click', () => { tapped = true }, { once: true })")
        page.cdp("Input.dispatchTouchEvent", type="touchStart", touchPoints=[{"x": box["x"] + 20, "y": box["y"] + 20}])
        page.cdp("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        page.until(lambda: page.run("return tapped"))
        return page.settle()

    page.emulate(PHONE)
    page.cdp("Emulation.setTouchEmulationEnabled", enabled=True)
    page.open(tour, "#seed=1")
    page.type("Pat")
    for selector in ("#toolbar [data-action=menu]", "[data-action=dice]", "[data-option=throw]"):
        tap(selector)
    for selector in ("[data-face='6']", "[data-face='2']", "[data-action=answer]"):
        tap(selector)
    assert page.texts(".die b") == ["6", "2"]
    page.choose("drift")
    page.type("1")
    page.run("document.querySelector('[data-option=leave]').dispatchEvent(new MouseEvent('click', { detail: 2 }))")
    assert page.settle() == "choice"


def test_making_a_crew_iron_mode_and_going_on_to_the_sequel(export, page, downloaded, audit):
    first = (
        "pregens: [echo, edda]\nopen_crew: true\nscenes: {a: {choices: {go: {label: Go, end: e}}}}\nendings: {e: }\n"
    )
    page.open(export(first, f"{first}id: sequel\ntitle: Again"))
    page.act("new")
    for control in ("edda", "step more", "iron mode"):
        page.click(f'[data-control="{control}"]')
    assert page.text("[data-action=begin]") == "Set out with Echo and someone of your own"
    state = page.act("begin")
    while state != "end":
        state = page.type("Pat") if state == "text" else page.choose(page.options[0])
    assert page.texts("[data-command=undo], [data-command=retry]") == []
    page.act("menu")
    page.act("transcript")
    page.act("download-transcript")
    assert "**› Go**" in downloaded("sample-transcript.md").read_text(encoding="utf-8")
    page.act("close")
    assert page.click("[data-sequel=sequel]") == "setup"
    assert page.text("[data-action=begin]") == "Set out with Echo and Pat"
    assert page.texts("[data-option]") == []
    audit()
    page.click("[data-control=radio]")
    assert page.text("[data-action=begin]") == "Set out with Echo and Edda"


def test_one_button_takes_a_choice_with_its_roll_and_another_asks_who_rolls(page, export, audit):
    page.open(export(NIGHT_SHIFT), "#seed=1")
    assert page.text("[data-take=lockers] .stakes") == "If it fails: Alarm clock +1."
    audit()
    page.press("1")
    assert ("kit" in page.options, len(page.texts(".fresh .roll"))) == (False, 1)
    page.command("undo")
    page.choose("lockers")
    assert page.options == ["kit", "kit+advantage"]
    assert page.text("#question .stakes") == "Go through the lockers. If it fails: Alarm clock +1."
    assert page.text("[data-option=kit] .advised") == "Suggested"
    audit()


def test_a_player_writes_and_erases_notes_which_are_saved(page, export, audit):
    page.open(export(NIGHT_SHIFT), "#seed=1")
    page.command("journal")
    for note in (MARKUP, "Second", " "):
        page.type(note, "#note")
    assert page.text("dialog .flash") == "A note has from 1 to 200 characters."
    page.click("dialog summary")
    audit()
    page.click("[data-erase='2']")
    page.reload()
    page.command("journal")
    assert (f"1. {MARKUP}" in page.text("dialog"), "Second" in page.text("dialog")) == (True, False)


def test_a_phone_shows_a_chart_a_price_and_the_clocks_whole(export, page):
    page.emulate(PHONE)
    page.open(
        export(f"""
            rules: none
            vars: {{fuel: {{start: 3, max: 6, show: bar}}}}
            clocks: {{tide: {{size: 6}}}}
            scenes:
              chart:
                title: The Chart
                text: [You owe 7000 in 22 days., verbatim: {"x" * 54}]
                choices:
                  go: {{label: Make for the far shore at once, cost: {{fuel: 1, credits: 3000}}, end: out}}
                  stay: {{label: Stay, end: out}}
            endings: {{out: }}
        """)
    )
    page.act("new")
    assert page.run("const it = document.querySelector('pre'); return it.scrollWidth <= it.clientWidth")
    assert page.run("return document.querySelector('.price').getClientRects().length") == 1
    caps = "return getComputedStyle(document.querySelector('.story'), '::first-line').fontVariantCaps"
    assert page.run(caps) == "normal"
    assert (page.find(".clocks .symbol").text, page.find(".money").text.split()) == ("0/6", ["Money", "0", "coins"])
