import json
import re
from html import unescape
from html.parser import HTMLParser
from pathlib import Path
from random import Random

import pytest
from pygraphviz import AGraph

from lantern.analysis.map.graphviz import svg
from tests.stories import KIT, NIGHT_SHIFT, TRAP

AWKWARD = [
    '"]; a --> b; x["',
    "<script>x()</script>",
    "</svg><img src=x>",
    "a\\",
    "\\N \\G \\l",
    "&lt; & #35; $title",
    "`_a_` $$x$$ fa:fa-car",
    "%% a |",
    "<!-- a -->",
    "end",
    "direction LR",
]


class Page(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.attributes, self.texts = [], [], []
        self.feed(source)

    def handle_starttag(self, tag, attributes):
        self.tags.append(tag)
        self.attributes += attributes

    def handle_data(self, data):
        self.texts.append((self.lasttag, data.strip()))


def _arrows(dot):
    found = re.findall(r"(\w+) -> (\w+) (.*)", dot)
    return {(source, target): "dashed" if "style=dashed" in rest else "solid" for source, target, rest in found}


def test_it_draws_every_way_and_marks_endings_and_tests(lantern, story):
    status, dot, _ = lantern("map", story(NIGHT_SHIFT), "--format", "dot")
    assert status == 0
    assert _arrows(dot) == {
        ("scene_airlock", "scene_door"): "solid",
        ("scene_airlock", "ending_empty_handed"): "solid",
        ("scene_door", "scene_control"): "solid",
        ("scene_door", "scene_airlock"): "solid",
        ("scene_control", "ending_empty_handed"): "dashed",
        ("scene_control", "scene_payday"): "solid",
        ("scene_payday", "ending_log_recovered"): "solid",
    }
    mermaid = lantern("map", "story").out
    assert set(re.findall(r"(\w+) -\.?->.* (\w+)\n", mermaid)) == set(_arrows(dot))
    for box in ("The Airlock<br>(start, test)", "The Control Room<br>(fight)", "Paid in Full<br>(ending)"):
        assert box in mermaid


def test_routines_shared_choices_and_clocks_lead_somewhere_too(lantern, story):
    text = """
        clocks: {tide: {size: 1, when_full: {end: drowned}}}
        routines: {sail: {goto: sea}}
        shared_choices: {home: {label: Go home, end: safe}}
        scenes:
          dock: {call: sail}
          sea: {offer: [home], choices: {wait: {label: Wait, tick: {tide: 1}}}}
        endings: {safe: {title: Safe}, drowned: {title: Drowned}}
    """
    assert set(_arrows(lantern("map", story(text), "--format", "dot").out)) == {
        ("scene_dock", "scene_sea"),
        ("scene_sea", "ending_safe"),
        ("scene_sea", "clock_tide"),
        ("clock_tide", "ending_drowned"),
    }


def test_a_clock_that_matters_has_an_arrow_from_whatever_can_fill_it(lantern, story):
    text = """
        rules: none
        clocks:
          tide: {size: 1, when_full: {end: out}}
          rain: {size: 1, when_full: {tick: {tide: 1}}}
          mood: {size: 1, when_full: {text: Glum.}}
        scenes:
          a: {choices: {wait: {label: Wait, tick: {rain: 1, mood: 1}}, bail: {label: Bail, tick: {tide: -1}}}}
        endings: {out: }
    """
    chart = lantern("map", story(text), "--no-prove").out
    assert [line.strip() for line in chart.splitlines() if " --" in line] == [
        'scene_a --o|"Wait"| clock_rain',
        "clock_tide --> ending_out",
        "clock_rain --o clock_tide",
    ]
    page = Page(lantern("map", "story", "--no-prove", "--format", "html").out)
    assert {("h3", "Can fill"), ("h3", "Filled from")} <= set(page.texts)


def test_arrows_to_clocks_give_way_when_mermaid_has_no_room_for_them(lantern, story):
    scenes = ", ".join(f"s{n}: {{tick: {{tide: 1}}, goto: s{(n + 1) % 300}}}" for n in range(300))
    text = f"clocks: {{tide: {{size: 9, when_full: {{end: crew_lost}}}}}}\nscenes: {{{scenes}}}"
    status, chart, _ = lantern("map", story(text), "--no-prove")
    assert (status, chart.count("-->"), chart.count("--o")) == (0, 301, 0)


def test_each_choice_that_calls_a_routine_is_on_its_arrow(lantern, story):
    text = """
        routines: {fall: {end: crew_lost}}
        scenes: {a: {choices: {jump: {label: Jump, call: fall}, climb: {label: Climb, call: fall}}}}
    """
    assert '|"Jump<br>Climb"|' in lantern("map", story(text), "--no-prove").out


def test_an_outcome_that_is_not_the_choices_own_says_whose_it_is(lantern, story):
    text = """
        rules: none
        routines:
          fight: {roll: {name: The ogre attacks, dice: D6, at_least: 4, success: {end: dead}}}
          fall: {table: {dice: D6, rows: {1: {label: Neck, end: dead}, 2+: {}}}}
        scenes:
          a:
            text: [{image: door.png, alt: A <black> door.}]
            choices:
              draw: {label: Draw, call: fight, end: out}
              jump: {label: Jump, call: fall, end: out}
              run: {label: Run, roll: {name: Dash, dice: D6, at_least: 4, failure: {end: dead}}, end: out}
        endings: {out: , dead: }
    """
    dot = lantern("map", story(text), "--no-prove", "--format", "dot").out
    assert r'"Draw (The ogre attacks: success)\nJump (routine fall: Neck)\nRun (failure)"' in dot
    page = Page(lantern("map", "story", "--no-prove", "--format", "html").out)
    assert ("span", "[picture door.png: A <black> door.]") in page.texts


def test_scenes_are_grouped_by_file(lantern, story):
    story("include: [two.yaml]\nscenes:\n  a: {goto: b}")
    Path("story/two.yaml").write_text("scenes: {b: {end: c}}\nendings: {c: {title: C}}")
    graph = AGraph(string=lantern("map", "story", "--format", "dot").out)
    assert {group.graph_attr["label"]: group.nodes() for group in graph.subgraphs()} == {
        "adventure.yaml": ["scene_a"],
        "two.yaml": ["scene_b", "ending_c"],
    }


def test_faults_are_marked_where_they_are(lantern, story):
    status, out, _ = lantern("map", story(TRAP))
    assert status == 1
    assert re.findall(r"(\w+)\[.*:::error", out) == ["scene_cellar"]
    broken = NIGHT_SHIFT.replace("goto: door", "goto: dor") + "routines: {spare: {give: [nothing]}}\n"
    status, out, _ = lantern("map", story(broken))
    assert status == 1
    assert re.findall(r"(\w+)\(?\[.*:::error", out) == ["scene_airlock", "missing_dor"]
    assert "there is no scene &quot;dor&quot;" in lantern("map", "story", "--format", "html").out


def test_a_file_that_cannot_be_read_gets_its_diagnostics(lantern, story):
    status, out, err = lantern("map", story("scenes: ["))
    assert (status, out) == (1, "")
    assert "yaml-syntax" in err


def test_the_page_stands_alone_and_holds_each_scenes_text(lantern, story):
    assert lantern("map", story(NIGHT_SHIFT), "--output", "map.html") == (0, "", "")
    source = Path("map.html").read_text(encoding="utf-8")
    links = [value for name, value in Page(source).attributes if name.endswith(("href", "src"))]
    assert links
    assert all(link.startswith("#") and ("id", link[1:]) in Page(source).attributes for link in links)
    panel = source.partition('id="about-scene_airlock"')[2].partition("</section>")[0]
    assert "Four suits hang on the rack." in panel
    assert "{actor} finds a pry bar" in panel


@pytest.fixture
def awkward(story):
    scenes = {
        f"s{number}": {"title": words, "choices": {"on": {"label": words, "goto": f"s{number + 1}"}}}
        for number, words in enumerate(AWKWARD)
    } | {f"s{len(AWKWARD)}": {"text": AWKWARD[1], "end": "out"}}
    title = json.dumps(f"</title>{AWKWARD[1]}")
    return story(f"{KIT}title: {title}\nstart: s0\nscenes: {json.dumps(scenes)}\nendings: {{out: {{title: Out}}}}")


def test_authors_text_stays_text_through_graphviz_and_in_the_page(lantern, awkward):
    page = Page(lantern("map", awkward, "--format", "html", "--no-prove").out)
    drawn = [text for tag, text in page.texts if tag == "text"]
    assert [drawn.count(words) for words in AWKWARD] == [2] * len(AWKWARD)
    assert (page.tags.count("script"), page.tags.count("img"), page.tags.count("svg")) == (1, 0, 1)


def test_authors_text_reaches_mermaid_only_as_letters_and_entities(lantern, awkward):
    out = lantern("map", awkward, "--no-prove").out
    labels = re.findall(r'-->\|"(.*)"\|', out)
    assert all(re.fullmatch(r"([a-zA-Z0-9 ()]|#\d+;)+", label) for label in labels)
    assert not re.search(r"direction\s", out)
    assert [unescape(label.replace("#", "&#")) for label in labels] == AWKWARD


def test_it_will_not_replace_an_adventure(lantern, story):
    assert lantern("map", story(NIGHT_SHIFT), "--output", "story/adventure.yaml").status == 2
    assert "Four suits" in Path("story/adventure.yaml").read_text()


def test_without_the_layout_library_it_says_what_to_install(lantern, story, monkeypatch):
    monkeypatch.setattr("lantern.cli.map.find_spec", lambda name: None)
    assert "[author]" in lantern("map", story(NIGHT_SHIFT), "--format", "html").err


def test_a_choice_that_forks_says_which_outcome_goes_where(lantern, story):
    text = """
scenes:
  hall:
    choices:
      creep: {label: Creep, test: {skill: recon, success: {end: out}, failure: {end: caught}}}
      wade: {label: Wade, test: {skill: recon, success: {end: wet}, failure: {end: wet}}}
endings: {out: {title: Out}, caught: {title: Caught}, wet: {title: Wet}}
"""
    graph = AGraph(string=lantern("map", story(KIT + text), "--format", "dot").out)
    assert {edge[1]: edge.attr["label"] for edge in graph.edges()} == {
        "ending_out": "Creep (success)",
        "ending_caught": "Creep (failure)",
        "ending_wet": "Wade",
    }


@pytest.mark.parametrize(
    ("output", "message"),
    [
        ("map.PNG", "a map cannot be a .png file. For a picture, use map.html"),
        ("nowhere/map.dot", "there is no folder nowhere to put the map in."),
        ("story", "the map cannot be written to story: is a directory."),
    ],
)
def test_an_output_that_will_not_do_is_refused(lantern, story, output, message):
    assert lantern("map", story(TRAP), "--no-prove", "-o", output) == (2, "", f"lantern: {message}\n")
    assert not Path(output).is_file()


def test_on_a_terminal_it_says_how_to_see_the_picture(lantern, story, monkeypatch):
    folder = story(NIGHT_SHIFT)
    assert lantern("map", folder, "--no-prove").err == ""
    monkeypatch.setattr("sys.stdout.isatty", lambda: True)
    assert "add --output map.html" in lantern("map", folder, "--no-prove").err
    assert lantern("map", folder, "--no-prove", "-o", "map.html").err == "Wrote map.html. Open it in your browser.\n"


def maze(size, label="On", name="s"):
    """Each scene leads to the next, and to one at random."""
    chance = Random(size)
    lines = [f"start: {name}0", "endings: {out: }", "scenes:", f"  {name}{size}: {{end: out}}"]
    for n in range(size):
        ways = (f"c{k}: {{label: {label}, goto: {name}{to}}}" for k, to in enumerate([n + 1, chance.randrange(size)]))
        lines.append(f"  {name}{n}: {{choices: {{{', '.join(ways)}}}}}")
    return "\n".join(lines)


@pytest.mark.parametrize(
    ("size", "seconds", "layouts"), [(20, 600, ["dot"]), (300, 600, ["nop2"]), (70, 1e-6, ["dot", "nop2"])]
)
def test_a_tangled_or_slow_map_is_laid_out_cheaply_and_whole(lantern, story, monkeypatch, size, seconds, layouts):
    tried = []
    monkeypatch.setattr("lantern.analysis.map.page._SECONDS_TO_LAY_OUT", seconds)
    monkeypatch.setattr("lantern.analysis.map.page.svg", lambda *given: tried.append(given[1]) or svg(*given))
    page = lantern("map", story(maze(size)), "--format", "html", "--no-prove").out
    assert tried == layouts
    places = re.findall(r'<text[^>]* x="([-.\d]+)" y="([-.\d]+)"[^>]*>s\d+<', page)
    assert len(set(places)) == size + 1
    assert page.count('class="edge"') == len(_arrows(lantern("map", "story", "--format", "dot", "--no-prove").out))


def test_a_long_chart_is_shortened_until_mermaid_takes_it(lantern, story):
    status, out, err = lantern("map", story(maze(240, "Ach! Weh! Oh!!!!!!!!!!!!!", "комната")), "--no-prove")
    assert (status, err, len(out) < 50_000, out.count("комната")) == (0, "", True, 241)


def test_a_chart_that_mermaid_would_refuse_gets_advice(lantern, story):
    status, out, err = lantern("map", story(maze(260)), "--no-prove")
    assert (status, out, "at most 500 arrows" in err, "map.html" in err) == (2, "", True, True)
    status, out, advice = lantern("map", "story", "--no-prove", "--format", "mermaid")
    assert (status, out.count("-->") > 500, advice) == (0, True, err)


STORYLETS = """
rules: none
vars: {day: {max: 3}, hero: {type: text}}
decks:
  night:
    cards:
      wake: {label: "Go to {day > 1: another|the} wake", once: true, weight: 2, text: Nobody knew him., goto: door}
      raid: {label: Run, if: day == 3, priority: 1, end: out}
    otherwise: {end: bored}
routines:
  dig: {repeat: {while: day < 3, choices: {stop: {label: Stop, return: true}, more: {label: More, goto: door}}}}
scenes:
  camp: {steps: [{call: dig}, {draw: {deck: night, hand: 2}}, {roll: {dice: D3, into: day}}], goto: camp}
  door:
    text: [{verbatim: "<b>  KEEP OUT"}]
    ask:
      label: Who <i>goes</i> there?
      answers: {friend: {accepts: [friend], end: out}}
      otherwise: {roll: {dice: D20 + day, at_least: 2 * (day + 1), success: {end: bored}, failure: {goto: camp}}}
endings: {out: , bored: }
"""


def test_a_deck_has_a_box_and_only_chance_makes_an_arrow_dashed(lantern, story):
    status, dot, _ = lantern("map", story(STORYLETS), "--format", "dot", "--no-prove")
    assert status == 0
    assert _arrows(dot) == {
        ("scene_camp", "scene_door"): "solid",
        ("scene_camp", "deck_night"): "solid",
        ("scene_camp", "scene_camp"): "solid",
        ("deck_night", "scene_door"): "dashed",
        ("deck_night", "ending_out"): "dashed",
        ("deck_night", "ending_bored"): "dashed",
        ("scene_door", "ending_out"): "solid",
        ("scene_door", "ending_bored"): "dashed",
        ("scene_door", "scene_camp"): "dashed",
    }
    mermaid = lantern("map", "story", "--no-prove").out
    for box in ("camp<br>(start, roll)", "door<br>(roll, ask)", "night<br>(deck)", '|"otherwise"|', '|"friend"|'):
        assert box in mermaid


def test_the_page_tells_of_cards_loops_rolls_and_questions(lantern, story):
    page = Page(lantern("map", story(STORYLETS), "--format", "html", "--no-prove").out)
    assert {
        "Go to {day > 1: another|the} wake",
        "[wake; once; weight 2]",
        "[raid; if day == 3; priority 1]",
        "Nobody knew him.",
        "[a hand of 2 from deck night]",
        "[roll: D3, into day]",
        "[roll: D20 + day, at least 2 * (day + 1)]",
        "[ask: Who <i>goes</i> there?]",
        "<b>  KEEP OUT",
    } <= {text for _, text in page.texts}
    assert "i" not in page.tags


def test_a_fault_in_a_card_or_a_draw_is_marked(lantern, story):
    broken = STORYLETS.replace("if: day == 3", "if: dya == 3").replace("{call: dig}", "{call: dig}, {draw: noon}")
    status, out, _ = lantern("map", story(broken), "--no-prove")
    assert (status, re.findall(r"(\w+)\[.*:::error", out)) == (1, ["scene_camp", "deck_night", "missing_noon"])
