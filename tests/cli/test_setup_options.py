"""Bringing a finished game's crew with `--from`."""

import json
from pathlib import Path

import pytest

pytestmark = pytest.mark.usefixtures("marsh")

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


def test_a_crew_keeps_its_order_when_a_formatter_sorts_its_file(lantern, story):
    folder = story("open_crew: true\npregens: [edda, ace]\nscenes: {a: {end: out}}\nendings: {out: }")
    lantern("play", folder, "--json", "--slot", "a", "--saves", "saves", typed='{"choose": "done"}\n' * 2)
    (file,) = Path("saves").glob("*/crews/*.json")
    file.write_text(json.dumps(json.loads(file.read_bytes()), sort_keys=True))
    assert list(json.loads(lantern("play", folder, "--json", "--from", file).out)["crew"]) == ["edda", "ace"]
