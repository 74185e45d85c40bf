"""The prover is a second reading of the format, so it is compared with the first."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

from lantern.analysis.prover.budget import Budget, OverBudgetError
from lantern.analysis.prover.claims import nobody_is_stuck
from lantern.analysis.prover.counterexamples.origins import AnyCrew
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.analysis.prover.model import Model
from lantern.analysis.prover.refinement.loop import coarse_forward
from lantern.loader.locating import bundled_adventures
from lantern.machine.prompts import Dice, Roll
from tests.analysis.prover.comparing import KINDS, assert_foreseen, compare
from tests.analysis.prover.generated import Writer
from tests.analysis.prover.naive import answers, opening, subsets
from tests.analysis.prover.proving import exact_regions
from tests.kit import adventure, sweep


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_it_agrees_with_a_naive_search(kind):
    results = Counter(result[1:] for seed in range(40) for result in compare(seed, kind, most=400))
    for truth in ("proved", "refuted", "kept", "broken", "reached"):
        assert results[truth, truth] >= 4, results


def foreseen(story):
    """In the exact model, or if that is too large, in one that keeps every other field, or failing that every third."""
    if len(story.variables) > 100:  # None of those fits a campaign, and finding that out is slow.
        return coarsely(story, 25)
    with suppress(OverBudgetError):
        return exact_regions(story)
    with suppress(OverBudgetError):
        return coarsely(story, 2)
    return coarsely(story, 3)


def coarsely(story, stride):
    model = Model(story, Budget())
    coarse = model.keeping(sum(field.mask for field in model.fields.listed[::stride]))
    return Regions(coarse, coarse_forward(coarse, AnyCrew(model)).region, nobody_is_stuck(story))


def play_at_random(story, games):
    regions, chance, parties = foreseen(story), Random(0), subsets(story)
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


@pytest.mark.parametrize("name", sweep(bundled_adventures()))
def test_random_play_of_the_bundled_adventures_stays_within_what_was_foreseen(name):
    play_at_random(adventure(bundled_adventures()[name]), games=5)
