"""Battles, dice pools and half-made characters as format 1 saved them."""

import msgspec
import pytest

from lantern.machine.game import Game
from lantern.machine.prompts import Choose, TextPrompt, Typed
from lantern.machine.state import InProcedure
from lantern.rules.space.crew import Crew
from lantern.rules.space.pools import Pool
from lantern.session.migrations.format_1_kit import migrate_kit
from lantern.session.records import Snapshot
from tests.kit import Play

pytestmark = pytest.mark.once

FOE = {"id": "guard", "name": "Guard 9", "health": 3, "stats": [], "attacks": []}
TWIN = {"id": "guard.2", "name": "Guard 9 2", "foe": FOE, "health": 0, "gone": "down", "grudge": "ada"}
FRAY = {"enemies": [TWIN], "round": 2, "raging": True, "outer": None}


def migrated(rules, place, progress, crew):
    state = {"crew": crew, "stack": [{"kind": "procedure", "place": place, "progress": progress}]}
    old = Snapshot(digest="", rules=rules, state=state, counts={}, taught=(), landmarks=(), renamed={})
    state = migrate_kit(old).state
    return state["stack"][0]["progress"], state["crew"]


def test_a_battle_keeps_its_enemies_and_the_battle_around_it():
    _, crew = migrated("space", "scenes.a", {}, {"fray": FRAY | {"enemies": [], "outer": FRAY}})
    outer = msgspec.convert(crew, Crew).battle.outer
    enemies = [(enemy.name, enemy.fate, enemy.last_attacker) for enemy in outer.enemies]
    assert (outer.active, outer.round, enemies) == (True, 2, [("Guard 9 2", "down", "ada")])


@pytest.mark.parametrize(
    ("name", "who", "stat", "dice", "makeup", "around"),
    [
        ("Ada", "ada", "culture", 4, "Culture 3 by Old School Tie, tea making +1, Study Up +1, wounds −1", {}),
        ("Ada", "ada", "stem", 0, "STEM 1, wounds −2", {"enemy": "guard.2"}),
        ("Guard 9 2", "", "extra", 1, "Extra 2, wounds −1", {"enemy": "guard.2"}),
        ("The opposition", "", "", 3, "3 dice, wet, cold feet −1, circumstances +1", {}),
        ("Rex", "", "", 1, "1 die", {}),
    ],
)
def test_a_pool_is_taken_apart_and_says_the_same(name, who, stat, dice, makeup, around):
    old = {"name": name, "stat": stat, "dice": dice, "makeup": makeup, "who": who, "studied": "Study" in makeup}
    progress, _ = migrated("space", "scenes.a", around | {"pool": old}, {"fray": FRAY})
    pool = msgspec.convert(progress["pool"], Pool)
    assert (pool.roller, pool.dice, pool.makeup) == (name, dice, makeup)
    assert not {"The opposition", "Guard 9 2", "circumstances"} & {pool.name, *dict(pool.circumstances)}


def finished(game):
    while not game.at_story_menu:
        game.answer(Typed("Zed") if isinstance(game.prompt, TextPrompt) else Choose(game.advice()))
    return game.crew


BANDIT = ["Jo", "Dusty", "she/her", "Fled.", "Tall.", "rake"]
WANDERER = {"name": "Pat", "short_name": "Pat", "people": "Seeder", "advantages": ["intellect"]}


@pytest.mark.parametrize(
    ("rules", "draft", "answers"),
    [
        ("space", {"answers": [["Pat"]], "picked": ["other"]}, "Pat other"),
        (
            "space",
            {"answers": [["Pat"], ["he/him"], ["stem"], ["extra"], ["law"]], "picked": ["precognition"]},
            "Pat he stem extra law done precognition",
        ),
        ("star_heist", {"answers": BANDIT[:2], "skills": [], "gear": [], "inventing": ""}, "Jo Dusty other"),
        (
            "star_heist",
            {
                "answers": BANDIT,
                "skills": ["bootin"] * 2,
                "gear": [{"name": "Lasso", "uses": ["hauling"]}],
                "inventing": "Hat",
            },
            "Jo Dusty she Fled. Tall. rake bootin bootin lasso something_else Hat",
        ),
        ("wanderstar", {"sheet": {"name": "Pat", "short_name": "Pat"}, "stage": 0}, "Pat"),
        ("wanderstar", {"sheet": WANDERER, "stage": 3}, "Pat they seeder intellect"),
        (
            "wanderstar",
            {"sheet": WANDERER | {"disadvantages": ["strength"], "skills": [["recon", 2], ["charm", 1]]}, "stage": 8},
            "Pat they seeder intellect strength none recon charm",
        ),
    ],
)
def test_a_half_made_character_comes_out_as_if_the_form_had_been_filled_in(rules, draft, answers):
    play = Play(
        f"rules: {rules}\nopen_crew: true\nscenes: {{a: {{choices: {{go: {{label: Go, end: crew_lost}}}}}}}}", ["new"]
    )
    for answer in answers.split():
        play.answer(Typed(answer) if isinstance(play.prompt, TextPrompt) else Choose(answer))
    progress, _ = migrated(rules, "rules.creation", draft, {})
    frame = InProcedure("rules.creation", msgspec.convert(progress, play.adventure.rules.creation.progress_type))
    game = Game.waiting(play.adventure, msgspec.structs.replace(play.state, stack=(frame,)))
    assert game.prompt == play.prompt
    assert finished(game) == finished(play.game)
