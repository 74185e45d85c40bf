import json
import re

import pytest
from lsprotocol import types as lsp
from pygls.exceptions import JsonRpcException

import lantern as api
from tests.editor.inn import BAR, CELLAR, FRENCH, INN, MAIN, PLAN, WALKTHROUGH


def changed_lines(editor):
    old = {line for text in INN.values() for line in text.splitlines()}
    return [line.strip() for name in INN for line in editor.text(name).splitlines() if line and line not in old]


@pytest.fixture
def is_whole(editor, lantern):
    def is_whole():
        editor.save()
        report = api.validate(editor.folder, prove=False)
        assert (report["diagnostics"], report["translations"][0]["translated"]) == ([], 2)
        assert lantern("test", editor.folder).status == 0
        assert lantern("simulate", editor.folder, "--plan", "thirsty", "--runs", 1, "--jobs", 1).status == 0
        return True

    return is_whole


async def test_a_variable_is_renamed_everywhere_but_in_prose_and_comments(editor, is_whole):
    await editor.rename(BAR, "You have {‸gold}", "coins")
    assert changed_lines(editor) == [
        "coins: {start: 2, max: 9}  # gold is spent in the bar",
        "renamed:",
        "vars:",
        "gold: coins",
        'text: "🍺🍺 You have {coins} gold. The cellar is {coins > 1: locked|open}."',
        "add: {coins: -1}",
        "success: {add: {coins: 3}}",
        "roll: {dice: 2D6 + coins, at_least: 9}",
        "set: {coins: 3}",
        "- {choose: down, scene: cellar, expect: has.lamp and coins == 2}",
        "vars: {coins: 2}",
        "- {choose: bar.drink, if: coins > 0}",
        '"🍺🍺 You have {coins} gold. The cellar is {coins > "',
        'msgstr "🍺🍺 Vous avez {coins} gold. La cave est {coins > 1: fermée|ouverte}."',
    ]
    assert {name: (editor.folder / name).read_text() for name in INN} == INN
    assert is_whole()


async def test_of_two_choices_with_one_id_only_the_steps_that_take_this_one_change(editor, is_whole):
    await editor.rename(CELLAR, "‸leave:", "up")
    assert changed_lines(editor) == [
        "renamed:",
        "choices:",
        "cellar.leave: up",
        "up: {label: Go up, goto: bar}",
        "- choose: up",
        'msgctxt "scenes.cellar.choices.up.label"',
    ]
    assert is_whole()


async def test_a_save_follows_every_rename_and_a_rename_back(editor, lantern, is_whole):
    def play(typed=""):
        return json.loads(lantern("play", editor.folder, "--json", "--slot", "a", typed=typed).out.splitlines()[-1])

    before = play('{"choose": "drink"}\n{"choose": "down"}\n')
    for file, marked, new in [
        (BAR, "‸bar:", "tap"),
        (CELLAR, "‸cellar:", "vault"),
        (CELLAR, "‸vault:", "crypt"),
        (MAIN, "‸lamp:", "light"),
        (MAIN, "‸light:", "lamp"),
        (MAIN, "‸home:", "away"),
        (WALKTHROUGH, "- ‸drink", "sup"),
    ]:
        await editor.rename(file, marked, new)
    assert (
        editor.text(MAIN).partition("renamed:")[2].split()
        == (
            "scenes: bar: tap cellar: crypt vault: crypt items: light: lamp endings: home: away choices: tap.drink: sup"
        ).split()
    )
    assert is_whole()
    assert before["prompt"]["options"][0]["id"] == "search"
    assert play()["prompt"] == before["prompt"]


async def test_a_second_rename_waits_for_a_file_that_the_editor_holds_unseen(editor):
    params = lsp.RenameParams(new_name="coins", **editor.at(MAIN, "‸gold:"))
    await editor.client.text_document_rename_async(params)  # One that the author calls off changes nothing.
    await editor.rename(MAIN, "‸gold:", "coins")
    unseen = editor.texts.pop(FRENCH)
    editor.client.text_document_did_close(lsp.DidCloseTextDocumentParams(editor.document(FRENCH)))
    with pytest.raises(JsonRpcException, match=r"Save fr\.po first"):
        await editor.rename(BAR, "‸bar:", "tap")
    editor.write({FRENCH: unseen})
    await editor.rename(BAR, "‸bar:", "tap")
    assert 'msgctxt "scenes.tap.text"' in editor.text(FRENCH)


async def test_a_deck_is_renamed_in_every_file_that_adds_to_it(editor):
    editor.write({"acts/a.yaml": "decks: {talk: {cards: {rain: }}}", "acts/b.yaml": "decks: {talk: {cards: {war: }}}"})
    await editor.rename("acts/b.yaml", "‸talk", "news")
    assert [editor.text(f"acts/{it}.yaml")[:13] for it in "ab"] == ["decks: {news:"] * 2


async def test_a_pattern_in_a_plan_that_no_longer_fits_is_pointed_out(editor):
    editor.replace(PLAN, "cellar.*", "sea*")
    await editor.rename(CELLAR, "‸search:", "look")
    assert editor.client.messages[-1].message == 'plans/thirsty.yaml:3: "sea*" no longer stands for the same choices.'


@pytest.mark.parametrize(
    ("edit", "marked", "new", "because"),
    [
        (None, "‸gold:", "mood", 'The variable "mood" exists already'),
        (None, "‸gold:", "my gold", "letters, digits"),
        (None, "‸gold:", "a}, b: {c", "letters, digits"),
        (None, "‸gold:", "", "letters, digits"),
        (None, "‸gold:", "2nd", 'It cannot be "2nd"'),
        (None, "‸gold:", "credits", "a word of the condition language"),
        (None, "‸home:", "crew_lost", "already"),
        (None, "‸kit:", "kat", "saves cannot follow"),
        (None, "‸title:", "name", "no id here"),
        ((BAR, "{mood: cross}", "{mood: mood}"), "‸mood:", "calm", "for something else"),
        ((BAR, "once: true", "if: gold >"), "‸gold:", "coins", "Mend acts/bar.yaml:8 first"),
        ((CELLAR, "scenes:", "{[scenes:"), "‸gold:", "coins", "Mend acts/cellar.yaml"),
        ((WALKTHROUGH, "steps:", "{[steps:"), "‸gold:", "coins", "Mend walkthroughs/down.yaml"),
        ((MAIN, "vars:", "renamed: {vars: {gold: mood}}\nvars:"), "‸gold: {", "coins", 'an earlier "gold" became'),
    ],
)
async def test_a_rename_that_would_change_the_story_is_refused(editor, edit, marked, new, because):
    if edit:
        editor.replace(*edit)
    with pytest.raises(JsonRpcException, match=because):
        await editor.rename(MAIN, marked, new)


async def test_a_main_file_that_never_loaded_is_named_as_the_cause(editor):
    editor.write({MAIN: f"```yaml\n{INN[MAIN]}```\n"})
    with pytest.raises(JsonRpcException, match=r"Mend adventure\.yaml:1 first"):
        await editor.rename(BAR, "You have {‸gold}", "coins")


async def test_a_file_that_two_adventures_share_is_not_changed_for_one(editor):
    editor.write({"sequel.yaml": INN[MAIN].replace("id: inn", "id: sequel")})
    with pytest.raises(JsonRpcException, match=r"sequel\.yaml includes cellar\.yaml too"):
        await editor.rename(CELLAR, "‸cellar:", "vault")


async def test_a_scene_that_is_still_to_be_written_does_not_stop_a_rename(editor):
    editor.replace(CELLAR, "goto: bar", "goto: unwritten")
    found = await editor.client.text_document_prepare_rename_async(lsp.PrepareRenameParams(**editor.at(BAR, "[la‸mp]")))
    assert editor.within(BAR, found) == "lamp"
    await editor.rename(BAR, "[la‸mp]", "lanterne_à_huile")
    assert "if: has.lanterne_à_huile" in editor.text(CELLAR)


ARMOURY = """\
format: 1
id: armoury
title: The Armoury
start: rack
crew:
  kit: {name: Kit}
  jo: {name: Jo}
items:
  axe: {weapon: {range: short, damage: 2D}}
  club: {weapon: {range: short, damage: 1D}}
foes:
  axe: {name: Axe, damage: 1D}
scenes:
  rack:
    choices:
      axe: {label: Arm, once: true, give: [axe, club]}
      jo: {label: Fight, fight: {foes: [axe], won: {end: crew_lost}, lost: {end: crew_lost}}}
"""
ARMED = """\
steps:
  - axe
  - {aside: hand_over, offered: [axe, club]}
  - axe
  - jo
  - jo
  - attack:axe:item.axe
"""


@pytest.mark.parametrize(
    ("marked", "steps"),
    [
        ("‸axe: {weapon", "axe new new jo jo attack:axe:item.new"),
        ("‸axe: {label", "new axe axe jo jo attack:axe:item.axe"),
        ("‸jo: {label", "axe axe axe jo new attack:axe:item.axe"),
    ],
)
async def test_a_step_that_takes_an_option_of_the_rules_follows_only_its_item(editor, lantern, marked, steps):
    editor.write({"armoury/adventure.yaml": ARMOURY, "armoury/walkthroughs/armed.yaml": ARMED})
    await editor.rename("armoury/adventure.yaml", marked, "new")
    editor.save()
    assert " ".join(re.findall(r"(?<=- )[\w:.]+|(?<=\[)\w+", editor.text("armoury/walkthroughs/armed.yaml"))) == steps
    assert lantern("test", editor.folder / "armoury").status == 0
