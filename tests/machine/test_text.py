import json

import pytest

from lantern.machine.events import Narration, VariedNarration
from lantern.machine.inspecting import previews
from lantern.machine.world import World
from lantern.story.text import Line, Span
from tests.kit import DATA, Play

STORY = """
crew:
  kit: {name: Kit *Lucky* Marlow, short_name: Kit, pronouns: she/her}
  jo: {name: Jo}
  xan: {name: Xan, pronouns: xe/xem/xyr}
vars: {n: {start: 2, max: 3}, mood: {start: coy, options: [coy, open]}, seen: false, carrier: {type: character}}
scenes:
  a:
    text: %s
    end: done
endings: {done: }
"""


def shown(text):
    return Play(STORY % text).narration


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{n} {mood} {seen} {credits} {carrier} {crew.size}", "2 coy false 0 nobody 3"),
        ("{actor} {actor.full_name} {jo}", "Kit Kit *Lucky* Marlow Jo"),
        ("{kit.They} {kit.is} {kit.themself} and run{kit.s}", "She is herself and runs"),
        ("{jo.They} {jo.has} {jo.their} and run{jo.s}", "They have their and run"),
        ("{xan.they} {xan.them} {xan.theirs} {xan.themself} {xan.was}", "xe xem xyrs xemself was"),
        ("{{n}} }} {not a name} { {0.__class__}", "{n} } {not a name} { {0.__class__}"),
        ("2*3*4, a * b, **loud** and <b>Salt & Iron</b> %s", "2*3*4, a * b, loud and <b>Salt & Iron</b> %s"),
        ("one\ntwo\n\n\nthree\n", "one two\nthree"),
        ("a\x1b[2Jb\u202ec\x9b", "a[2Jbc"),
    ],
)
def test_text_is_shown(text, expected):
    assert shown(json.dumps(text)) == expected


@pytest.mark.parametrize("opening", ["|\n      one", ">\n      one", ">-\n      one", "one"])
def test_a_blank_line_starts_a_paragraph_in_every_yaml_style(opening):
    assert shown(f"{opening}\n      two\n\n      three") == "one two\nthree"


def test_emphasis_may_hold_an_insert():
    narration = Play(STORY % '"so *very {mood}*."').events[1]
    assert narration == Narration((Span("so "), Span("very ", True), Span("coy", True), Span(".")))


def test_a_paragraph_is_shown_only_while_its_condition_holds():
    assert shown("[one, {if: seen, text: two}, {if: not seen, text: three}]") == "one\nthree"


def test_varying_text_is_left_for_the_session_to_pick():
    event = Play(STORY % '[{cycle: [one, "{n}"]}, {if: seen, random: [never]}]').events[1]
    assert event == VariedNarration(event.key, "cycle", (((Span("one"),),), ((Span("2"),),)))


def test_a_preview_looks_ahead_only_as_far_as_the_next_decision():
    game = Play(DATA / "night_shift.yaml")
    assert previews(game.game).get("lockers").label == "Recon"
    assert previews(game.game).get("onward") is None
    assert previews(game.game).get("leave") is None


@pytest.mark.parametrize(("title", "is_shown"), [("title: Ambush", False), ("", True)])
def test_a_preview_stops_at_a_titled_scene(title, is_shown):
    game = Play(f"""
        scenes:
          a: {{choices: {{go: {{label: Go, goto: b}}}}}}
          b: {{test: {{skill: recon, success: , failure: }}, end: crew_lost, {title}}}
        """)
    assert (previews(game.game).get("go") is not None) is is_shown


def test_a_flag_that_is_set_is_shown_as_true():
    text = 'crew: {kit: {name: Kit}}\nvars: {met: yes}\nscenes: {a: {text: "{met}", end: done}}\nendings: {done: }'
    assert Play(text).narration == "true"


def test_previews_of_a_long_menu_do_not_each_look_through_it(monkeypatch):
    hidden = "".join(f"      h{n}: {{label: H, if: never}}\n" for n in range(200))
    shown = "".join(f"      s{n}: {{label: S, once: true}}\n" for n in range(200))
    test = "      t: {label: T, test: {skill: recon, success: {end: crew_lost}, failure: }}"
    game = Play(f"vars: {{never: false}}\nscenes:\n  a:\n    choices:\n{hidden}{shown}{test}").game
    looks, option_for = [], World.option_for
    monkeypatch.setattr(World, "option_for", lambda table, choice: looks.append(choice) or option_for(table, choice))
    assert list(previews(game)) == ["t"]
    assert len(looks) < 1000


def test_the_journal_keeps_a_notes_source_apart_from_what_it_inserted():
    game = Play("""
        crew: {kit: {name: "Kit {0}"}}
        scenes: {a: {steps: [{note: "*{actor}* drew {{}}."}, {note: "Kit {{0}} drew {{}}."}], end: crew_lost}}
        """)
    assert game.state.journal == (Line("{} drew {{}}.", ("Kit {0}",)),)
    assert game.journal == ("Kit {0} drew {}.",)
