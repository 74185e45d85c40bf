"""What a command says when an adventure is not where it was told to look."""

import json
from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("marsh")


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


def test_a_bundled_adventures_files_go_by_its_id(lantern):
    report = json.loads(lantern("simulate", "after_you", "--runs", 2, "--jobs", 1, "--format", "json").out)
    assert {Path(row["file"]).parts[0] for row in report["tests"] + report["rarely_seen"]} == {"after_you"}
    assert lantern("validate", "after_you", "--no-prove").out.startswith("after_you: ")
