"""Holds the prover to the naive search.

For a long run: python -m tests.analysis.prover.comparing FIRST_SEED LAST_SEED
"""

import sys
from collections import Counter
from random import Random

from msgspec.structs import replace

from lantern.analysis.prover import prove
from lantern.analysis.prover.budget import Budget, OverBudgetError
from lantern.analysis.prover.solving import way_from
from lantern.machine.adventure import Party
from tests.analysis.prover.generated import Writer
from tests.analysis.prover.naive import Search, TooBigError, Watched, opening, replayed, subsets
from tests.analysis.prover.proving import exact_regions
from tests.analysis.prover.small_rules import Sheet, small_rules
from tests.kit import load_text, playable

KINDS = {
    "harmless": {"harmless": True},
    "dangerous": {},
    "open": {"open_crew": True},
    "no rules": {"no_rules": True},
    "sequel": {"no_rules": True, "open_crew": True},
}
BEYOND = "with another crew"
EXACT = ("harmless", "no rules")
BUDGET = Budget(moves=6_000, chance=0.1, nodes=100_000)
COARSE = replace(BUDGET, exact_work=0)


class WriterOfScenePromises(Writer):
    def promises(self):
        """With dice of its own, so that a seed gives the story that `Writer` gives."""
        promises, chance = super().promises(), Random(repr(self.chance.getstate()))
        goals = chance.sample(self.scenes, chance.choice((1, 1, 2))) + chance.choice(
            ([], [], ["good"], ["good", "bad"])
        )
        condition = {"if": chance.choice(self.atoms)} if chance.random() < 0.5 else {}
        return promises | {"p4": {"in_reach": goals} | condition}


def travellers(adventure):
    if not adventure.rules.has_characters:
        cast, pat = adventure.starters, {"pat": adventure.rules.sheet_type(name="Pat")}
        return [
            Party(sheets=cast, credits=1, vars={"lit": True, "carrier": "pat"}),
            Party(sheets={**adventure.rules.roster, **pat}, credits=3, vars={"mood": "grim", "count": 1}),
            Party(sheets=cast | pat, credits=0, vars={"carrier": "pat"}),
        ]
    kit, pat, sam = adventure.rules.roster["kit"], Sheet(name="Pat", harm=1), Sheet(name="Sam", skilled=True)
    return [
        Party(sheets={"pat": pat}, credits=0, vars={"lit": True, "carrier": "pat"}),
        Party(sheets={"sam": sam, "pat": pat}, credits=3, vars={"mood": "grim", "carrier": "gone", "count": 1}),
        Party(sheets={"pat": pat, "kit": replace(kit, skilled=False)}, credits=1, vars={"carrier": "ada"}),
    ]


def assert_foreseen(regions, game):
    if game.stack and game.ending is None:
        assert regions.model.may_be_in(game, regions.reachable), f"the prover did not foresee {game.freeze()}"


def compare(seed, kind, most=3_000):
    """For each question and each way of asking it: that way, the answer and the truth. Empty for too big a story.

    For an open crew the search tries only a few crews, so it can miss what the prover finds.
    """
    with small_rules():
        adventure = playable(load_text(WriterOfScenePromises(seed, **KINDS[kind]).text()))
    if seed % 3 == 0:  # Promises change what is tracked.
        adventure = replace(adventure, promises={})
    parties = subsets(adventure) + (travellers(adventure) if adventure.open_crew else [])
    budgets = {"exact": BUDGET, "coarse": COARSE if seed % 2 else replace(COARSE, chance=0)}
    results = []
    try:
        search = Search(adventure, [opening(adventure, party) for party in parties], most)
        for way, budget in budgets.items():
            is_exact, proof = kind in EXACT and way == "exact", prove(adventure, budget)
            found = [_verdict(adventure, proof, search, most), *_promises(adventure, proof, search, most)]
            _compare_reach(adventure, proof, search, is_exact)
            assert not is_exact or all(answer == truth for answer, truth in found), found
            results += [(way, *result) for result in found]
        results.append(("solve", *_solution(adventure, search, budgets["coarse"], Random(seed))))
        regions = exact_regions(adventure, BUDGET)
    except TooBigError:
        return []
    except OverBudgetError:
        return results
    for game in search.games.values():
        assert_foreseen(regions, game)
    return results


def _verdict(adventure, proof, search, most):
    for diagnostic in proof.diagnostics:
        if diagnostic.code in ("soft-lock", "endless-loop"):
            game = replayed(adventure, diagnostic)
            assert game in Search(adventure, [game], most).hopeless, "a witness has a way out"
    truth = "refuted" if search.hopeless else "proved"
    assert (proof.verdict, truth) != ("proved", "refuted"), "a lock was proved safe"
    return proof.verdict, BEYOND if (proof.verdict, truth) == ("refuted", "proved") else truth


def _promises(adventure, proof, search, most):
    for promise in adventure.promises.values():
        reported = [diagnostic for diagnostic in proof.diagnostics if diagnostic.at == promise.at]
        answer = {"promise-broken": "broken", "proof-unknown": "unknown"}[reported[0].code] if reported else "kept"
        truth = "kept" if search.keeps(promise) else "broken"
        is_certain = not adventure.open_crew or (truth == "kept") == (promise.kind == "sometimes")
        assert answer in (truth, "unknown") or not is_certain, f"{promise.kind} is {truth}, and not {answer}"
        if answer == "broken" and promise.kind != "sometimes":
            game = replayed(adventure, reported[0])
            assert game in Search(adventure, [game], most).breaking(promise), f"a witness keeps its {promise.kind}"
        yield answer, truth if answer in (truth, "unknown") else BEYOND


def _solution(adventure, search, budget, chance):
    """To some ending, from some moment of some game."""
    ending = chance.choice([*adventure.endings, *sorted(search.endings - {None}) * 2])
    games = list(search.games.values())
    game = chance.choice([game for game in games if not (game.ending or game.stuck)] or games)
    truth = "reached" if ending in Search(adventure, [game]).endings else "none exists"
    way = way_from(replace(adventure, start=game.scene), ending, [game], budget)
    if isinstance(way, str):
        assert way in (truth, "none found"), f"there is a way to {ending}"
        return way, truth
    game = Watched.waiting(adventure, game.freeze())
    for answer in way[1]:
        game.answer(answer)
    assert game.ending == ending
    return "reached", truth


def _compare_reach(adventure, proof, search, exact):
    def reported(code, positions):
        at = {diagnostic.at for diagnostic in proof.diagnostics if diagnostic.code == code}
        return {name for name, position in positions.items() if position in at}

    endings = reported("unreachable-ending", {name: ending.at for name, ending in adventure.endings.items()})
    scenes = reported("unreachable-scene", {name: scene.block.at for name, scene in adventure.scenes.items()})
    choices = reported("never-available", {place: choice.block.at for place, choice in adventure.choices.items()})
    clocks = reported("clock-never-fills", {name: clock.at for name, clock in adventure.clocks.items()})
    assert not endings & search.endings
    assert not scenes & search.scenes
    assert not choices & search.choices
    assert not clocks & search.filled
    if exact:
        assert endings == {"good", "bad"} - search.endings
        assert bool(scenes) == (search.scenes != set(adventure.scenes))
        assert clocks == {name for name, clock in adventure.clocks.items() if clock.start < clock.size} - search.filled
        for scene in search.scenes:
            offered = {choice.block.place for choice in getattr(adventure.scenes[scene].block.step, "choices", ())}
            assert offered - search.choices <= choices


if __name__ == "__main__":
    tally = Counter()
    for seed in range(int(sys.argv[1]), int(sys.argv[2]) + 1):
        for kind in KINDS:
            try:
                results = compare(seed, kind)
            except AssertionError as error:
                results = [("any", "WRONG", "")]
                print(f"seed {seed}, {kind}: {error}", flush=True)
            tally["stories", "compared" if results else "too big to search", ""] += 1
            tally.update(results)
    for (way, answer, truth), count in sorted(tally.items()):
        print(f"{way:8}{answer:18}{truth:18}{count:6}")
