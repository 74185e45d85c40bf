"""How a careful crew plays."""

import pytest

from tests.rules.space.stories import fighting


@pytest.mark.parametrize(
    ("wounds", "hits", "keys", "runs"),
    [(2, 2, "fled: {}", True), (1, 2, "fled: {}", False), (2, 1, "fled: {}", False), (2, 2, "ambush: false", False)],
)
def test_a_careful_crew_runs_when_it_is_one_wound_from_losing_and_more_from_winning(wounds, hits, keys, runs):
    play = fighting(keys, f"{{name: Rex, hits: {hits}}}").choose(*["hurt"] * wounds, "go")
    assert (play.game.advice() == "fight:retreat", play.prompt.routine) == (runs, wounds < 2)


def test_a_careful_crew_attacks_with_its_best_stat():
    assert fighting("stat: [athletics, stem]").choose("go").game.advice() == "attack:rex:stem"
