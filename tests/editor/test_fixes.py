from pathlib import Path

import pytest
import yaml

from lantern.editor.buffers import Buffers
from lantern.editor.entries import with_entry
from lantern.editor.text import edited
from tests.editor.inn import BAR, CELLAR, INN, MAIN, WALKTHROUGH


@pytest.mark.parametrize(
    ("file", "right", "wrong", "meant"),
    [
        (BAR, "once: true", "onec: true", "once"),
        (BAR, "'cross' or", "'crosss' or", "cross"),
        (BAR, "'cross' or", "cross or", "'cross'"),
        (BAR, "visited.cellar", "visited.celar", "cellar"),
        (BAR, "goto: cellar", "goto: The Cellar", "cellar"),
        (CELLAR, "has.lamp", "lamp", "has.lamp"),
        (CELLAR, "skill: recon", "skill: reccon", "recon"),
        (CELLAR, "2D6 + gold", "2D6 + golld", "gold"),
        (WALKTHROUGH, "ending: home", "ending: hom", "home"),
    ],
)
async def test_what_was_meant_can_be_put_in(editor, file, right, wrong, meant):
    editor.replace(file, right, wrong)
    editor.apply((await editor.fixes(file, INN[file].index(right)))[f'Change to "{meant}"'])
    assert editor.text(file) == INN[file]


@pytest.mark.parametrize(
    ("old", "new", "title", "declared"),
    [
        ("end: home", "end: away", 'ending "away"', "  home: {title: Home}\n  away:\n    text: To be written.\n"),
        ("[lamp]", "[lamp, rope]", 'item "rope"', "Oil lamp}\n  rope: {}\n"),
        ("visited.cellar", "has.rope", 'item "rope"', "  rope: {}\n"),
        ("visited.cellar", "warned", 'variable "warned", as true or false', "[calm, cross]}\n  warned: false\n"),
        ("visited.cellar", "fame >= 8", 'variable "fame", as a number', "  fame: {start: 0, max: 16}\n"),
        ("visited.cellar", "side == 'crown'", 'variable "side", as one of several words', "[unset, crown]"),
        ("{mood: cross}", "{warned: true}", 'variable "warned", as true or false', "  warned: false\n"),
        ("{gold: -1}", "{fame: 1}", 'variable "fame", as a number', "  fame: {start: 0, max: 10}\n"),
        ("{gold}", "{hero}", 'variable "hero", as text', "  hero: {type: text}\n"),
        ("add: {gold: -1}", "tick: {alarm: 1}", 'clock "alarm"', "\n\nclocks:\n  alarm: {size: 4}\n"),
        ("once: true", "once: true\n        call: song", 'routine "song"', "routines:\n  song:\n    text: To"),
    ],
)
async def test_what_is_missing_can_be_declared(editor, old, new, title, declared):
    editor.replace(BAR, old, new)
    editor.apply((await editor.fixes(BAR, INN[BAR].index(old) + len(new)))[f"Add the {title}"])
    await editor.settled(MAIN)
    assert declared in editor.text(MAIN)
    assert [it.message for file in (MAIN, BAR) for it in editor.published(file) if it.severity == 1] == []


async def test_a_missing_scene_is_added_after_the_one_that_leads_to_it(editor):
    rest = "  # The last.\r\n  porch: {goto: bar}\r\n"
    text = INN[BAR].replace("goto: cellar", "goto: yard").replace("\n", "\r\n")
    editor.type(BAR, text + rest)
    editor.apply((await editor.fixes(BAR, "‸yard"))['Add the scene "yard"'])
    await editor.settled(BAR)
    assert editor.text(BAR) == f"{text}  yard:\r\n    text: To be written.\r\n    end: crew_lost\r\n{rest}"
    assert editor.faults(BAR) == []


@pytest.mark.parametrize(
    "text",
    [
        "id: x",
        "id: x\nvars:\n",
        "vars:  # none yet\nid: x\n",
        "vars: {}\n",
        "vars: {a: 1, }\n",
        "vars: {a: 1,\n  b: 2}\n",
        "vars: &all\n    a:\n        options:\n        - one\n# The end.\n...\n",
        "text: |\n  words\n\n  # still words\nscenes:\n  a: 1\n",
        "include:\n- a.yaml\n- b.yaml\n",
        "items: {\n  a: 1\n}\n",
        "base: &base {a: 1}\nvars:\n  <<: *base\n",
        '{\n  "id": "x"\n}\n',
        "  id: x\n  vars:\n    a: 1\n",
    ],
)
def test_an_entry_is_added_to_yaml_in_any_style_and_nothing_else_changes(text):
    path = Path("/story/adventure.yaml")
    before = yaml.safe_load(text)
    edit = with_entry(path, Buffers({path: text}), {"vars": {"new": "false"}})
    assert yaml.safe_load(edited(text, [edit])) == before | {"vars": (before.get("vars") or {}) | {"new": False}}
