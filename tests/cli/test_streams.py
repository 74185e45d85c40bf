"""Commands as real processes, whose pipes, encodings and disks misbehave."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from lantern.cli import streams
from lantern.story.quoting import shell_word
from tests.stories import KIT, TRAP

posix = pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX limits")
MANY_ERRORS = "scenes:\n" + "".join(f"  s{n}: {{goto: nowhere{n}}}\n" for n in range(200))
LOOP = f"""{KIT}
scenes: {{a: {{text: −2 灯台, choices: {{again: {{label: Again, goto: a}}, go: {{label: Go, end: 灯台}}}}}}}}
endings: {{灯台: }}
"""
FULL_DISK = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (40, 40))"


def command(*words, first="pass"):
    return [sys.executable, "-Bc", f"import sys; {first}; from lantern.cli import main; sys.exit(main())", *words]


def unread(words, **options):
    reading, writing = os.pipe()
    os.close(reading)
    try:
        return subprocess.run(command(*words), stdout=writing, **{"stderr": writing, **options})
    finally:
        os.close(writing)


@pytest.mark.parametrize(
    ("words", "text", "status"),
    [
        ("validate", MANY_ERRORS, 1),
        ("validate", LOOP, 0),
        ("test", MANY_ERRORS, 1),
        ("test", LOOP, 1),
        ("simulate --runs 30", TRAP, 1),
        ("map", MANY_ERRORS, 1),
        ("play", MANY_ERRORS, 1),
    ],
    ids=lambda value: str(value)[:8],
)
def test_the_status_is_true_when_nobody_reads_the_output(lantern, story, words, text, status):
    assert unread([*words.split(), story(text, lost="steps: [fly]")]).returncode == status


def test_a_game_does_not_play_on_when_nobody_reads_it(lantern, story):
    done = unread(["play", story(LOOP), "--saves", "saves"], input=b"1\n2\n", stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")
    assert [
        save["ending_title"]
        for save in json.loads(lantern("list", "--format", "json", "--saves", "saves").out)["saves"]
    ] == [None]


@pytest.mark.parametrize(
    ("words", "typed", "shown"),
    [
        ("play --saves saves", "\ufeffsave 灯\n", ["−2 灯台", '"灯"']),
        ("simulate --runs 3 --format json", "", ['"灯台"']),
    ],
)
def test_what_is_redirected_is_utf_8(lantern, story, words, typed, shown):
    windows = os.environ | {"PYTHONIOENCODING": "cp1252"}
    done = subprocess.run(command(*words.split(), story(LOOP)), input=typed.encode(), capture_output=True, env=windows)
    assert [text for text in shown if text in done.stdout.decode()] == shown


def test_a_terminal_gets_the_nearest_characters_that_it_has(lantern):
    lantern("--version")
    assert "−2 “Łódź”… é".encode("latin-1", streams._TRANSLITERATE).decode("latin-1") == '-2 "?ódz"... é'


def test_pyyaml_without_libyaml_is_named(lantern, story):
    lacking = "sys.modules['yaml._yaml'] = None"
    done = subprocess.run(command("validate", story(LOOP), first=lacking), capture_output=True, text=True)
    assert (done.returncode, "libyaml" in done.stderr, "Traceback" in done.stderr) == (2, True, False)


@posix
@pytest.mark.parametrize(
    "words",
    [
        "new deep/tale",
        "map story -o map.mmd",
        "play story --saves saves --transcript told.md",
        "play story --record walk.yaml --at a",
        "simulate story --runs 3 --examples new/games",
        "validate trap.yaml --witnesses games",
    ],
)
@pytest.mark.slow
def test_a_full_disk_leaves_whole_files_or_none(lantern, story, words):
    Path(story(TRAP), "adventure.yaml").rename("trap.yaml")
    lantern("play", story(LOOP), "--saves", "saves", typed="1\n" * 9)
    Path("map.mmd").write_text("An earlier map")
    before = {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}
    done = subprocess.run(command(*words.split(), first=FULL_DISK), input="1\n" * 9, capture_output=True, text=True)
    assert (done.returncode != 0, "too large" in done.stderr, "Errno" in done.stderr) == (True, True, False)
    assert {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")} == before


@pytest.mark.parametrize(
    ("platform", "name", "typed"),
    [
        ("win32", "Hob's Tale", '"Hob\'s Tale"'),
        ("win32", "a&b", '"a&b"'),
        ("win32", "D:\\tale", "D:\\tale"),
        ("linux", "a b", "'a b'"),
    ],
)
def test_a_suggested_command_is_quoted_for_the_platforms_shell(monkeypatch, platform, name, typed):
    with monkeypatch.context() as patch:
        patch.setattr("sys.platform", platform)
        quoted = shell_word(name)
    assert quoted == typed


def test_an_adventure_on_another_drive_is_mapped_and_tested(lantern, story, monkeypatch):
    def across_drives(path, start=None):
        raise ValueError("path is on mount 'D:', start on mount 'C:'")

    story(LOOP, first="steps: [go]")
    with monkeypatch.context() as patch:
        patch.setattr("os.path.relpath", across_drives)
        statuses = lantern("map", "story").status, lantern("test", "story/walkthroughs/first.yaml").status
    assert statuses == (0, 0)
