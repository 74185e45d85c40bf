"""A checked adventure as JSON."""

import json
import subprocess
import sys

import pytest

from lantern.loader.loading import load
from lantern.loader.locating import bundled_adventures, heading
from lantern.loader.portable import from_json
from lantern.rules import SYSTEMS
from tests.kit import load_text

PLAY = """
import random
from lantern.machine.adventure import initial_state
from lantern.machine.game import Game
from lantern.machine.prompts import Choose, Deal, Dealt, Decision, Dice, Roll, TextPrompt, Typed

def played(adventure):
    chance, seen = random.Random(1), [adventure.digest, adventure.title, *adventure.blocks]
    party = adventure.party(["new"] if adventure.welcomes_newcomers else None)
    game = Game.opening(adventure, initial_state(adventure, party))
    for _ in range(80):
        seen.append(repr(game.prompt))
        match game.prompt:
            case Decision(options=options):
                game.answer(Choose(chance.choice([option.id for option in options if option.enabled])))
            case Roll(count=count, sides=sides):
                game.answer(Dice(tuple(chance.randint(1, sides) for _ in range(count))))
            case Deal(cards=cards, count=count):
                game.answer(Dealt(tuple(chance.sample(cards, count))))
            case TextPrompt():
                game.answer(Typed("Pat"))
    return seen
"""
SEALED = """
import json, sys
sys.modules.update(yaml=None, jsonschema=None)
opened = []
sys.addaudithook(lambda event, arguments: event == "open" and opened.append(str(arguments[0])))
from lantern.loader.portable import from_json
from lantern.loader.suggestions import nearest
%s
games = [played(from_json(line)) for line in sys.stdin.buffer]
print(json.dumps({"games": games, "advice": nearest("stealth", ["sneaking"]), "opened": opened}))
"""


@pytest.mark.slow
def test_every_rule_system_assembles_and_plays_with_no_yaml_no_jsonschema_and_no_file():
    folders = {heading(folder).rules: folder for folder in bundled_adventures().values()}
    assert set(folders) == set(SYSTEMS)
    loaded = [load(folder) for folder in folders.values()]
    data = b"\n".join(each.to_json() for each in loaded)
    run = subprocess.run([sys.executable, "-B", "-c", SEALED % PLAY], input=data, stdout=subprocess.PIPE, check=True)
    sealed, here = json.loads(run.stdout), {}
    exec(PLAY, here)
    assert sealed["games"] == [here["played"](each.adventure) for each in loaded]
    assert sealed["advice"] == "sneaking"
    assert {path.rpartition(".")[2] for path in sealed["opened"]} in ({"py"}, {"pyc"}, {"py", "pyc"})
    assert b"adventure.yaml" not in data


def test_an_adventure_with_a_warning_can_be_written_and_one_with_an_error_cannot():
    warned = load_text("foes: {rat: {}}\nscenes: {a: {end: crew_lost}}")
    assert [found.code for found in warned.diagnostics] == ["unused-foe"]
    assert from_json(warned.to_json()).digest == warned.adventure.digest
    with pytest.raises(ValueError, match="with errors"):
        load_text("scenes: {a: {goto: b}}").to_json()


def test_data_that_was_never_checked_is_refused():
    with pytest.raises(ValueError, match='no ending "nowhere"'):
        from_json(load_text("scenes: {a: {end: crew_lost}}").to_json().replace(b"crew_lost", b"nowhere"))
