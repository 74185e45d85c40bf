"""What is left of an adventure when one of its files cannot be read."""

import pytest

from lantern.cli import main
from lantern.loader.index import Symbol
from tests.kit import load_files, whole

MAIN = whole("""
    include: [one.yaml, two.yaml]
    vars: {seen: false}
    items: {key: }
    scenes: {hall: {set: {seen: true}, goto: cellar}, yard: {goto: hall}}
""")
FILES = {"adventure.yaml": MAIN, "one.yaml": "[cellar", "two.yaml": "scenes: {attic: {goto: hall}, yard: }"}


@pytest.mark.parametrize(("text", "code"), [("[cellar", "yaml-syntax"), ("", "empty-file"), (b"\xff", "yaml-syntax")])
def test_the_other_files_still_make_a_draft_and_an_index(text, code):
    loaded = load_files(FILES | {"one.yaml": text})
    assert [(found.at.file, found.code) for found in loaded.diagnostics] == [("one.yaml", code)]
    assert (loaded.adventure, loaded.whole_draft, list(loaded.draft.scenes)) == (None, None, ["hall", "yard", "attic"])
    assert {use.at.file for use in loaded.index.uses(Symbol("scene", "hall"))} == {"adventure.yaml", "two.yaml"}


def test_the_main_file_makes_a_draft_when_an_include_matches_nothing():
    loaded = load_files({"adventure.yaml": MAIN, "one.yaml": "items:"})
    assert ([found.code for found in loaded.diagnostics], list(loaded.draft.scenes)) == (
        ["bad-include"],
        ["hall", "yard"],
    )


def test_such_a_draft_is_neither_linted_nor_mapped(tmp_path, capsys):
    for name, text in (FILES | {"one.yaml": ""}).items():
        (tmp_path / name).write_text(text)
    assert main(["validate", str(tmp_path)]) == 1
    assert capsys.readouterr().out.endswith(": 1 error; proof skipped\n")
    assert (main(["map", str(tmp_path)]), capsys.readouterr().out) == (1, "")
