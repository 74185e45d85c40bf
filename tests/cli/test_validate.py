import json
import re
import shlex
from pathlib import Path

import pytest
import yaml

from lantern.bundled import bundled
from lantern.cli import main
from lantern.loader.catalogue import catalogue
from lantern.loader.syntax import composer
from tests.kit import DATA, whole

CLEAN = catalogue()["dead-end"].right
WARNED = catalogue()["unused-variable"].wrong
BROKEN = catalogue()["unknown-scene"].wrong


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(files, *words):
        for name, text in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(whole(text) if "scenes:" in text else text)
        return main(["validate", *words]), "".join(capsys.readouterr())

    return run


def test_night_shift_is_proved(run):
    status, output = run({}, "--strict", str(DATA / "night_shift.yaml"))
    assert (status, output.partition(": ")[2]) == (0, "no problems; proved: no player can get stuck\n")


@pytest.mark.parametrize(("text", "plain", "strict"), [(CLEAN, 0, 0), (WARNED, 0, 1), (BROKEN, 1, 1)])
def test_status(run, text, plain, strict):
    assert (run({"a.yaml": text}, "a.yaml")[0], run({}, "--strict", "a.yaml")[0]) == (plain, strict)


def test_json(run):
    files = {"a.yaml": BROKEN, "b.yaml": "id: b\n" + CLEAN, "c.yaml": catalogue()["soft-lock"].wrong + "\nid: c"}
    broken, clean, locked = json.loads(run(files, "--format", "json", *files)[1])["adventures"]
    assert broken == {
        "path": "a.yaml",
        "proof": "skipped",
        "diagnostics": [
            {"code": "unknown-scene", "severity": "error", "file": "a.yaml", "line": 2, "column": 16}
            | {"message": 'there is no scene "yrad"', "help": 'did you mean "yard"?'}
        ],
    }
    assert clean == {"path": "b.yaml", "proof": "proved", "diagnostics": []}
    assert (locked["proof"], locked["diagnostics"][0]["witness"][0]) == ("refuted", {"choose": "climb"})
    assert json.loads(run({}, "--format=json", "--no-prove", "c.yaml")[1])["adventures"][0]["proof"] == "skipped"


def test_annotations_keep_an_authors_text_as_text(run):
    text = 'scenes: {a: {goto: "100%0A\\n::error::x"}}'
    annotation, summary = run({"::a,b.yaml": text}, "--format", "github", "./::a,b.yaml")[1].splitlines()
    properties, message = annotation.removeprefix("::error ").split("::", 1)
    assert properties == "file=%3A%3Aa%2Cb.yaml,line=1,col=20,title=unknown-scene"
    assert message.startswith("::a,b.yaml:1:20: there is no scene")
    assert "100%250A" in annotation
    assert not summary.startswith("::")


def test_a_folder_is_searched_for_adventures(run):
    files = {
        "one/adventure.yaml": "include: part.yaml\n" + CLEAN,
        "one/part.yaml": "items:",
        "deep/er/two.yml": "format: 1\ntext: not: yaml",
        "walkthroughs/first.yaml": "start: x",
        ".github/three.yaml": CLEAN,
        "notes.yaml": "shopping: [milk]",
    }
    status, output = run(files, "--format", "json", ".")
    assert (status, [found["path"] for found in json.loads(output)["adventures"]]) == (1, ["deep/er/two.yml", "one"])


@pytest.mark.parametrize(
    ("path", "words"), [("cold_lantren", '"cold_lantern"'), (".", "no adventure.yaml"), ("", "no adventure")]
)
def test_a_wrong_path_is_a_wrong_call(run, path, words):
    status, output = run({}, path)
    assert status == 2
    assert words in output


@pytest.mark.parametrize(
    ("before", "after", "status"),
    [
        ("# lantern: allow unused-variable\n", "", 0),
        ("", "  # lantern: allow lost-text, unused-variable", 0),
        ("", "  # lantern: allow lost-text", 1),
        ("# lantern: allow unused-variable\n\n", "", 1),
        ("items:  # lantern: allow unused-variable\n", "", 1),
    ],
)
def test_a_warning_can_be_silenced_at_one_place(run, before, after, status):
    first, rest = WARNED.split("\n", 1)
    assert run({"a.yaml": f"{before}{first}{after}\n{rest}"}, "--strict", "a.yaml")[0] == status


def test_an_error_cannot_be_silenced(run):
    assert run({"a.yaml": BROKEN.replace("yrad}", "yrad}  # lantern: allow unknown-scene")}, "a.yaml")[0] == 1


def test_lints_come_in_the_same_run_as_errors(run):
    output = run({"a.yaml": "vars: {knocked: false}\n" + BROKEN}, "a.yaml")[1]
    assert "a.yaml: 1 error, 1 warning; proof skipped" in output


def test_the_pre_commit_hook(run):
    (hook,) = yaml.safe_load(bundled(".pre-commit-hooks.yaml").read_bytes())
    assert hook["always_run"], "a commit that only removes a file has no files to match"
    words = [*shlex.split(hook["entry"])[2:], *hook["args"]]
    assert (run({"a/adventure.yaml": CLEAN}, *words)[0], run({"b.yaml": WARNED}, *words)[0]) == (0, 1)


def test_with_no_path_it_checks_the_adventure_in_this_folder(run):
    assert run({"other.yaml": CLEAN})[0] == 2
    assert run({"adventure.yaml": BROKEN})[0] == 1


def test_a_stuck_game_comes_with_the_way_to_replay_it(run):
    files = {"a.yaml": catalogue()["soft-lock"].wrong, "b.yaml": BROKEN}
    calls = (["a.yaml"], ["b.yaml"], ["a.yaml", "--witnesses", "stuck"])
    assert ["--witnesses DIR" in run(files, *words)[1] for words in calls] == [True, False, False]


@pytest.mark.parametrize("name", ["adventure.YAML", "Adventure.yml", "story.YML"])
def test_a_folder_search_reads_a_file_whatever_the_case_of_its_name(run, name):
    status, output = run({"good/adventure.yaml": CLEAN, f"bad/{name}": BROKEN}, ".")
    assert (status, "unknown-scene" in output) == (1, True)


@pytest.mark.parametrize("folder", ["good", "other"])
def test_a_folder_search_names_a_file_that_an_editor_gave_a_second_suffix(run, folder):
    status, output = run({"good/adventure.yaml": CLEAN, f"{folder}/adventure.yaml.txt": BROKEN}, ".")
    assert (status, "adventure.yaml.txt:1:1: error[misnamed-file]" in output) == (1, True)


@pytest.mark.parametrize("path", ["a.yaml", "."])
def test_each_file_is_parsed_once(run, monkeypatch, path):
    parsed, parser = [], composer.CParser
    monkeypatch.setattr(composer, "CParser", lambda text: parsed.append(text) or parser(text))
    assert run({"a.yaml": "include: part.yaml\n" + CLEAN, "part.yaml": "items:"}, path)[0] == 0
    assert len(parsed) == 2


@pytest.mark.parametrize(
    ("top", "bottom", "warned"),
    [
        ("\ufeff# Rules.\r\n\r\n# lantern: allow-in-file lost-text, unused-variable\r\n", "", ["mine"]),
        ("# lantern: allow-in-file lost-text\n", "", ["mine", "spare", "extra"]),
        ("", "# lantern: allow-in-file unused-variable\n", ["mine", "spare", "extra"]),
    ],
)
def test_a_comment_at_the_top_silences_a_warning_in_that_file_alone(lantern, story, top, bottom, warned):
    story("include: rules.yaml\nvars: {mine: false}\nscenes: {here: {end: crew_lost}}")
    Path("story/rules.yaml").write_bytes(f"{top}vars:\n  spare: false\n  extra: false\n{bottom}".encode())
    assert re.findall(r'variable "(\w+)" is never read', lantern("validate", "story").out) == warned


SALE = """
vars: {sold: false}
promises: {a_sale: {sometimes: sold, walkthrough: NAME}}
scenes:
  market: {choices: {sell: {label: Sell, set: {sold: true}, end: out}, leave: {label: Leave, end: out}}}
endings: {out: {title: Out}}
"""


@pytest.mark.parametrize(
    ("name", "walkthrough", "said"),
    [
        ("sale", "steps: [sell]", "no problems; proved"),
        ("sale.yaml", "steps: [sell]", "no problems; proved"),
        ("sail", "steps: [sell]", 'did you mean "sale"?'),
        ("sale", "steps: [leave]", '"sold" is false where it stops'),
        ("sale", "steps: [steal]", "It fails"),
        ("sale", "{set: {sold: true}, steps: [leave]}", "It has `at` or `set`"),
    ],
)
def test_a_walkthrough_keeps_a_promise_only_by_showing_it_from_the_start(run, name, walkthrough, said):
    files = {"a/adventure.yaml": SALE.replace("NAME", name), "a/walkthroughs/sale.yaml": walkthrough}
    status, output = run(files, "--strict", "a")
    assert said in output
    assert status == ("proved" not in said)


def test_one_game_cannot_show_what_always_holds(run):
    assert "only `sometimes` takes" in run({"a.yaml": SALE.replace("sometimes", "always")}, "a.yaml")[1]
