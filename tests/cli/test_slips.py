"""What an author who is new to a terminal types, and names their files."""

import json
from pathlib import Path

import pytest

MARSH = """
id: salt_wedding
title: The Marsh Tale
crew: {maud: {name: Maud}}
vars: {promised: false}
passes_on: [promised]
scenes:
  hut: {choices: {swear: {label: Swear, set: {promised: true}, end: wedding}}}
endings: {wedding: {title: Married}}
"""
SEQUEL = """
format: 1
id: sequel
title: Sequel
start: door
open_crew: true
vars: {FACT: false}
inherits: [FACT]
scenes: {door: {text: "Sworn: {FACT}", end: crew_lost}}
"""


@pytest.fixture(autouse=True)
def marsh(story, tmp_path, monkeypatch):
    monkeypatch.setenv("LANTERN_SAVES", str(tmp_path / "saves"))
    story(MARSH, happy="steps: [swear]")


@pytest.mark.parametrize(
    ("words", "advice"),
    [
        ("check story", 'did you mean "validate"?'),
        ("story", "`lantern play story`"),
        ("new The Salt Wedding", "Put a name with spaces in quotes"),
        ("map story story.html", "-o FILE"),
        ("play story --set promised", "has.key=true"),
        ("play story --set promised=true credits=2", "a --set of its own"),
        ("play story --set promised=true,credits=2", "a --set of its own"),
        ("simulate story --runs many", "give a number"),
        ("validate story/walkthroughs/happy.yaml", 'not an adventure by itself. Did you mean "story"?'),
        ("play story --from story", "only if it has a --slot"),
    ],
)
def test_a_wrong_call_is_told_what_to_type(lantern, words, advice):
    result = lantern(*words.split())
    assert (result.status, advice in result.err) == (2, True)


@pytest.mark.parametrize("name", ["Story", "salt_wedding", "The Marsh Tale", "story/adventure"])
def test_an_adventure_called_anything_but_its_path_is_suggested(lantern, name):
    assert lantern("validate", name).err.endswith('Did you mean "story"?\n')


def test_from_inside_the_folder(lantern, monkeypatch):
    monkeypatch.chdir("story")
    assert lantern("validate", "story").err.endswith('Did you mean "."?\n')
    monkeypatch.chdir("walkthroughs")
    assert "1 passed, 0 failed" in lantern("test").out


@pytest.mark.parametrize("name", ["adventure.yaml.txt", "marsh.yaml"])
def test_a_misnamed_main_file_is_pointed_out(lantern, name):
    Path("story/adventure.yaml").rename(f"story/{name}")
    assert lantern("play", "story").err.endswith(f"Rename {name} to that.\n")


def test_help_is_a_word_too(lantern):
    assert lantern("help") == lantern("--help")
    assert lantern("help", "map") == lantern("map", "--help")


def test_a_walkthrough_can_be_named_alone(lantern):
    assert lantern("test", "story/walkthroughs/happy.yaml") == lantern("test", "story", "happy")


def test_a_misnamed_walkthrough_is_not_passed_over_in_silence(lantern):
    for name in ("sad.yaml.txt", "happy.md"):
        Path("story/walkthroughs", name).write_text("steps: [swear]")
    (note,) = lantern("test", "story").err.splitlines()
    assert "sad.yaml.txt is not run" in note


def test_a_recording_gets_a_name_that_test_will_run(lantern):
    lantern("play", "story", "--plain", "--at", "hut", "--record", "story/walkthroughs/mine", typed="1\n")
    assert "ok      mine.yaml" in lantern("test", "story").out


@pytest.mark.parametrize(
    ("text", "advice"),
    [("steps: [hut]", "write `scene: hut`"), ("steps: [swear]\nending: Married", 'did you mean "wedding"?')],
)
def test_a_walkthrough_that_names_the_wrong_kind_of_thing(lantern, story, text, advice):
    assert advice in lantern("test", story(MARSH, happy=text)).out


@pytest.mark.parametrize(
    ("fact", "note"),
    [
        ("promised", ""),
        ("promise", 'It brings "promised".'),
        ("debt", "The Marsh Tale would list it under `passes_on`."),
    ],
)
def test_a_sequel_says_when_the_crew_lacks_a_fact(lantern, fact, note):
    lantern("play", "story", "--plain", "--crew", "maud", typed="1\n")
    Path("sequel.yaml").write_text(SEQUEL.replace("FACT", fact))
    result = lantern("play", "sequel.yaml", "--plain", "--from", "story", "--crew", "maud")
    assert result.err.partition("starting value. ")[2].strip() == note
    assert ("Sworn: true" in result.out) == (not note)


def test_a_number_may_have_commas(lantern):
    assert ": 1,200 games" in lantern("simulate", "story", "--runs", "1,200", "--jobs", 1).out


@pytest.mark.parametrize(("policy", "warned"), [("random", True), ("careful", False)])
def test_random_fighting_is_not_taken_for_a_hard_fight(lantern, story, policy, warned):
    story("foes: {rat: }\nscenes: {a: {fight: {foes: rat, won: , lost: }, end: out}}\nendings: {out: }")
    assert ("at random" in lantern("simulate", "story", "--runs", 2, "--jobs", 1, "--policy", policy).out) == warned


def test_a_bundled_adventures_files_go_by_its_id(lantern):
    report = json.loads(lantern("simulate", "after_you", "--runs", 2, "--jobs", 1, "--format", "json").out)
    assert {Path(row["file"]).parts[0] for row in report["tests"] + report["rarely_seen"]} == {"after_you"}
    assert lantern("validate", "after_you", "--no-prove").out.startswith("after_you: ")


def test_a_crew_keeps_its_order_when_a_formatter_sorts_its_file(lantern, story):
    folder = story("open_crew: true\npregens: [edda, ace]\nscenes: {a: {end: out}}\nendings: {out: }")
    lantern("play", folder, "--json", "--slot", "a", "--saves", "saves", typed='{"choose": "done"}\n' * 2)
    (file,) = Path("saves").glob("*/crews/*.json")
    file.write_text(json.dumps(json.loads(file.read_bytes()), sort_keys=True))
    assert list(json.loads(lantern("play", folder, "--json", "--from", file).out)["crew"]) == ["edda", "ace"]
