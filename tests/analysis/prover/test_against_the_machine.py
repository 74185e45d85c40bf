"""The prover is a second reading of the format, so it is compared with the first."""

from collections import Counter
from random import Random

import pytest

from lantern.analysis.prover.budget import Budget
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.analysis.prover.model import Model
from lantern.loader.locating import bundled_adventures
from lantern.machine.prompts import Dice, Roll
from tests.analysis.prover.comparing import KINDS, assert_foreseen, compare
from tests.analysis.prover.generated import Writer
from tests.analysis.prover.naive import answers, opening, subsets
from tests.kit import adventure


@pytest.mark.parametrize("kind", KINDS)
def test_it_agrees_with_a_naive_search(kind):
    results = Counter(compare(seed, kind, most=400) for seed in range(40))
    assert results["proved", "proved"] >= 4
    assert results["refuted", "refuted"] >= 4


def play_at_random(story, games):
    regions, chance, parties = Regions(Model(story, Budget())), Random(0), subsets(story)
    for _ in range(games):
        game = opening(story, chance.choice(parties))
        for _ in range(300):
            assert_foreseen(regions, game)
            if game.ending or game.stuck:
                break
            if isinstance(game.prompt, Roll):
                game.answer(Dice(tuple(chance.choices(range(1, game.prompt.sides + 1), k=game.prompt.count))))
            else:
                game.answer(chance.choice(answers(game)))


@pytest.mark.parametrize("open_crew", [False, True])
def test_random_play_of_generated_stories_stays_within_what_was_foreseen(open_crew):
    for seed in range(12):
        play_at_random(adventure(Writer(seed, open_crew=open_crew).text()), games=3)


@pytest.mark.parametrize("name", bundled_adventures())
def test_random_play_of_the_bundled_adventures_stays_within_what_was_foreseen(name):
    play_at_random(adventure(bundled_adventures()[name]), games=5)
