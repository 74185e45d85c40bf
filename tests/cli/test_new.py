import json
import re
from pathlib import Path

import pytest
import yaml
from jsonschema import Draft202012Validator

from lantern.loader.locating import heading
from lantern.rules import SYSTEMS


@pytest.mark.parametrize("rules", SYSTEMS)
def test_every_starter_works_with_every_tool(lantern, rules):
    assert lantern("new", "sunken-bell", "--rules", rules).status == 0
    found = heading(Path("sunken-bell"))
    assert (found.id, found.title, found.rules) == ("sunken_bell", "Sunken Bell", rules)
    assert lantern("validate", "sunken-bell", "--strict").status == 0
    assert "1 passed, 0 failed" in lantern("test", "sunken-bell").out
    assert "(ending)" in lantern("map", "sunken-bell", "--no-prove").out
    for policy in ("random", "careful"):
        options = ("--runs", 15, "--policy", policy, "--format", "json", "--examples", "sunken-bell/walkthroughs")
        assert sum(json.loads(lantern("simulate", "sunken-bell", *options).out)["endings"].values()) == 15
    assert lantern("test", "sunken-bell").status == 0


@pytest.mark.parametrize("rules", SYSTEMS)
def test_each_file_links_to_a_schema_that_accepts_it(lantern, rules):
    lantern("new", "tale", "--rules", rules)
    for path in (Path("tale/adventure.yaml"), Path("tale/walkthroughs/first.yaml")):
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
    ["tale", "tale/adventure.yaml", "tale/walkthroughs", "tale/walkthroughs/first.yaml", "tale/adventure.schema.json"],
)
def test_it_writes_over_nothing(lantern, there):
    Path(there).parent.mkdir(parents=True, exist_ok=True)
    Path(there).write_text("mine")
    before = sorted(Path().rglob("*"))
    status, _, err = lantern("new", "tale")
    assert status == 2
    assert f"{there} is already there" in err
    assert (sorted(Path().rglob("*")), Path(there).read_text()) == (before, "mine")


def test_unknown_rules_get_the_nearest(lantern):
    status, _, err = lantern("new", "tale", "--rules", "star hiest")
    assert status == 2
    assert 'did you mean "star_heist"?' in err
    assert not Path("tale").exists()


@pytest.mark.parametrize("command", [["test"], ["simulate", "--runs", 3], ["map", "--no-prove"]])
def test_in_its_own_folder_an_adventure_need_not_be_named(lantern, command):
    status, _, err = lantern(*command)
    assert (status, err) == (2, "lantern: name an adventure, or run this in a folder that has an adventure.yaml.\n")
    lantern("new", ".")
    status, out, _ = lantern(*command)
    assert (status, out) == (0, lantern(command[0], ".", *command[1:]).out)
