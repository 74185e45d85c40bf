"""How a careful crew plays."""

import pytest

from lantern.machine.prompts import Choose, TextPrompt, Typed
from tests.rules.star_heist.tables import fight_with, play, roll_of


@pytest.mark.parametrize(
    ("health", "way_out", "advice", "routine"),
    [
        (4, "fled: {}", "fight:retreat", True),
        (3, "", "attack:boss", False),
        (6, "fled: {}", "attack:boss", True),
    ],
)
def test_a_careful_bandit_runs_from_what_could_take_their_last_health(health, way_out, advice, routine):
    game = play("deacon", hurt=f"health: {health - 10}", go=fight_with("boss", way_out)).choose("hurt", "go")
    assert (game.game.advice(), game.prompt.routine) == (advice, routine)


def test_a_careful_crew_sends_the_best_and_pays_the_price():
    game = play("magpie deacon", go=roll_of("tootin")).choose("go")
    assert game.game.advice() == "deacon"
    assert game.choose("deacon").roll(1, 1, 3, 4).game.advice() == "success"


def test_a_careful_newcomer_brings_what_the_crew_lacks():
    game = play("magpie new", go=roll_of("rootin", "situation: [locks, sneaking]"))
    while not game.game.at_story_menu:
        game.answer(Typed("") if isinstance(game.prompt, TextPrompt) else Choose(game.game.advice()))
    assert not any(game.holds(f"everyone.{fact}") for fact in ("skill.rootin", "gear.locks", "gear.sneaking"))


def test_a_careful_bandit_keeps_the_order_and_goes_for_the_most_damage_for_the_least_health():
    game = play("deacon", go=fight_with("guard, boss")).choose("go")
    assert (game.game.advice(), game.choose("keep_order").game.advice()) == ("keep_order", "attack:boss")
