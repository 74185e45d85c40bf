"""An adventure loads from memory just as it does from the disk."""

import unicodedata
from pathlib import Path

import pytest

from lantern.loader import limits
from lantern.loader.filesystem import Memory
from lantern.loader.loading import load, load_from
from tests.kit import load_files, whole

FILES = {
    "acts/act10.yaml": "scenes: {c: {goto: nowhere}}",
    "acts/act2.YAML": "scenes: {b: {goto: c, txet: Hello}}",
    "acts/deep/er/one.yaml": "scenes: {a: {goto: b}}",
    "acts/.hidden.yaml": "\0",
    "walkthroughs/first.yaml": "steps: []",
    "odd/[1].yaml": "scenes: {a: {end: crew_lost}}",
    "odd/1.yaml": "scenes: [",
    "notes/one.yaml": "items:",
    "notes/two.yaml.txt": "items:",
    unicodedata.normalize("NFD", "café.yaml"): "scenes: {a: {end: crew_lost}}",
}


@pytest.mark.parametrize(
    ("include", "codes"),
    [
        ("'acts/**/*.yaml'", ["unknown-key", "unknown-scene"]),
        ("['acts/*/*/o?e.yaml', './acts/act[12]*.yaml', acts/act10.yaml]", ["unknown-key", "unknown-scene"]),
        ("'acts/*.yaml'", ["unknown-key", "unknown-scene", "unknown-scene"]),
        ("'**/first.yaml'", ["bad-include"]),
        ("'odd/[1].yaml'", []),
        ("'odd/*.yaml'", ["yaml-syntax"]),
        ("'*.yaml'", []),
        ("café.yaml", []),
        ("cafe.yaml", ["bad-include"]),
        ("'notes/*.yaml'", ["misnamed-file"]),
        ("notes/two.yaml", ["bad-include"]),
        ("acts", ["bad-include"]),
        ("''", ["bad-include"]),
        ("../outside.yaml", ["bad-include"]),
    ],
)
def test_memory_and_the_disk_agree(tmp_path, include, codes):
    named = FILES | {"adventure.yaml": whole(f"start: a\ninclude: {include}"), "../outside.yaml": "items:"}
    contents = {str((tmp_path / "story" / name).resolve()): text for name, text in named.items()}
    main = tmp_path / "story" / "adventure.yaml"
    in_memory = load_from(Memory(contents), main)
    for path, text in contents.items():
        Path(path).parent.mkdir(parents=True, exist_ok=True)
        Path(path).write_text(text, "utf-8")
    on_disk = load(main.parent)
    assert [found.code for found in in_memory.diagnostics] == codes
    assert in_memory.diagnostics == on_disk.diagnostics
    assert (in_memory.sources.files, in_memory.sources.digest) == (on_disk.sources.files, on_disk.sources.digest)


def test_a_main_file_that_is_not_there(tmp_path):
    missing = tmp_path / "story.yaml"
    assert load_from(Memory({}), missing).diagnostics == load(missing).diagnostics != ()


def test_the_size_limit_holds_in_memory():
    loaded = load_files({"story.yaml": b"#" * (limits.MOST_BYTES + 1)})
    assert [found.code for found in loaded.diagnostics] == ["limit"]


def test_a_file_with_two_names_is_read_once(tmp_path):
    (tmp_path / "adventure.yaml").write_text(whole("start: a\ninclude: '*.yaml'"))
    (tmp_path / "one.yaml").write_text("scenes: {a: {end: crew_lost}}")
    (tmp_path / "two.yaml").symlink_to("one.yaml")
    assert load(tmp_path).diagnostics == ()
