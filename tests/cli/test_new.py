import io
import json
import re
import sys
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from lantern.analysis.walkthroughs.reading import walkthrough_schema
from lantern.cli import main
from lantern.cli.new import STARTERS
from lantern.loader.locating import heading
from lantern.rules import SYSTEMS


@pytest.mark.parametrize("starter", STARTERS)
def test_every_starter_works_with_every_tool(lantern, starter):
    assert lantern("new", "sunken-bell", "--starter", starter).status == 0
    found = heading(Path("sunken-bell"))
    assert (found.id, found.title, found.rules) == ("sunken_bell", "Sunken Bell", STARTERS[starter].rules)
    assert lantern("validate", "sunken-bell", "--strict").status == 0
    assert "1 passed, 0 failed" in lantern("test", "sunken-bell").out
    assert "(ending)" in lantern("map", "sunken-bell", "--no-prove").out
    for policy in ("random", "careful"):
        options = ("--runs", 15, "--policy", policy, "--format", "json", "--examples", "sunken-bell/walkthroughs")
        assert sum(json.loads(lantern("simulate", "sunken-bell", *options).out)["endings"].values()) == 15
    assert lantern("test", "sunken-bell").status == 0


@pytest.mark.parametrize("starter", STARTERS)
def test_each_file_links_to_a_schema_that_accepts_it(lantern, starter):
    lantern("new", "tale", "--starter", starter)
    paths = list(Path("tale").rglob("*.yaml"))
    assert len(paths) == 2 + (STARTERS[starter].rules == "none")
    for path in paths:
        text = path.read_text(encoding="utf-8")
        link = re.match(r"# yaml-language-server: \$schema=(\S+)\n", text)[1]
        validator = Draft202012Validator(json.loads((path.parent / link).read_bytes()))
        validator.validate(yaml.safe_load(text))
        assert not validator.is_valid(yaml.safe_load(text) | {"surprise": 1})


@pytest.mark.parametrize(
    ("folder", "id_", "title"),
    [
        ("deep/down/Hob's Tale", "hobs_tale", "Hob's Tale"),
        ("café #2", "cafe_2", "Café #2"),
        ("幽霊", "幽霊", "幽霊"),
        ("Новый маяк 2", "новый_маяк_2", "Новый Маяк 2"),
        ("किला", "किला", "किला"),
        ("?!", "my_adventure", "?!"),
        ("1984", "1984", "1984"),
        ("cold_lantern", "my_cold_lantern", "Cold Lantern"),
    ],
)
def test_the_folder_names_the_adventure(lantern, folder, id_, title):
    lantern("new", folder)
    assert (heading(Path(folder)).id, heading(Path(folder)).title) == (id_, title)
    assert lantern("validate", folder, "--strict", "--no-prove").status == 0


@pytest.mark.parametrize(
    "there",
    [
        "tale",
        "tale/adventure.yaml",
        "tale/walkthroughs",
        "tale/walkthroughs/first.yaml",
        "tale/adventure.schema.json",
        "tale/rules.yaml",
    ],
)
def test_it_writes_over_nothing(lantern, there):
    Path(there).parent.mkdir(parents=True, exist_ok=True)
    Path(there).write_text("mine")
    before = sorted(Path().rglob("*"))
    status, _, err = lantern("new", "tale", "--starter", "choice")
    assert status == 2
    assert f"{there} is already there" in err
    assert (sorted(Path().rglob("*")), Path(there).read_text()) == (before, "mine")


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (["--rules", "star hiest"], 'did you mean "star_heist"?'),
        (["--rules", "D20"], "write `--starter d20`"),
        (["--starter", "game book"], 'did you mean "gamebook"?'),
        (["--starter", ""], "choose from"),
        (["--starter", "d20", "--rules", "space"], "leave out --rules"),
    ],
)
def test_a_wrong_starter_gets_advice(lantern, flags, advice):
    status, _, err = lantern("new", "tale", *flags)
    assert status == 2
    assert advice in err
    assert not Path("tale").exists()


def _came_from(starter):
    return heading(Path("tale")).summary == heading(STARTERS[starter].folder).summary


@pytest.mark.parametrize(
    ("flags", "starter"),
    [
        ([], "wanderstar"),
        (["--rules", "none"], "choice"),
        (["--rules", "none", "--starter", "2D6"], "2d6"),
        *((["--rules", rules], rules) for rules in SYSTEMS if rules != "none"),
    ],
)
def test_a_script_is_asked_nothing(lantern, flags, starter):
    assert lantern("new", "tale", *flags, typed="2\n").out.startswith("Your adventure is in")
    assert _came_from(starter)


@pytest.fixture
def at_a_terminal(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(typed, *flags):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        for stream in (sys.stdin, sys.stdout):
            monkeypatch.setattr(stream, "isatty", lambda: True)
        return main(["new", "tale", "--plain", *flags]), capsys.readouterr().out

    return run


@pytest.mark.parametrize(("typed", "starter"), [("\n", "choice"), ("9\n2\n", "gamebook"), ("5\n", "wanderstar")])
def test_a_terminal_asks(at_a_terminal, typed, starter):
    assert "1. A choice story" in at_a_terminal(typed)[1]
    assert _came_from(starter)


@pytest.mark.parametrize("typed", ["", "quit\n"])
def test_leaving_the_question_writes_nothing(at_a_terminal, typed):
    assert at_a_terminal(typed)[1].endswith("Nothing was written.\n")
    assert not Path("tale").exists()


def test_a_terminal_does_not_ask_when_told_or_when_the_folder_is_taken(at_a_terminal):
    assert at_a_terminal("2\n", "--rules", "space")[1].startswith("Your adventure is in")
    assert at_a_terminal("2\n") == (2, "")
    assert _came_from("space")


@pytest.mark.parametrize("command", [["test"], ["simulate", "--runs", 3], ["map", "--no-prove"]])
def test_in_its_own_folder_an_adventure_need_not_be_named(lantern, command):
    status, _, err = lantern(*command)
    assert (status, err) == (2, "lantern: name an adventure, or run this in a folder that has an adventure.yaml.\n")
    lantern("new", ".")
    status, out, _ = lantern(*command)
    assert (status, out) == (0, lantern(command[0], ".", *command[1:]).out)


def test_the_schema_that_it_writes_leaves_lanterns_own_as_it_was(lantern):
    assert lantern("new", "tale", "--starter", "choice").status == 0
    assert json.loads(Path("tale/walkthrough.schema.json").read_text())["properties"]["at"]["type"] != "string"
    assert walkthrough_schema()["properties"]["at"]["type"] == "string"
