"""Holds the prover to the naive search.

For a long run: python -m tests.analysis.prover.comparing FIRST_SEED LAST_SEED
"""

import sys
from collections import Counter

from msgspec.structs import replace

from lantern.analysis.prover import prove
from lantern.analysis.prover.budget import Budget, OverBudgetError
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.analysis.prover.model import Model
from lantern.machine.adventure import Party
from tests.analysis.prover.generated import Writer
from tests.analysis.prover.naive import Search, TooBigError, opening, replayed, subsets
from tests.analysis.prover.small_rules import Sheet, small_rules
from tests.kit import load_text, playable

KINDS = {
    "harmless": {"harmless": True},
    "dangerous": {},
    "open": {"open_crew": True},
    "no rules": {"no_rules": True},
    "sequel": {"no_rules": True, "open_crew": True},
}
EXACT = ("harmless", "no rules")
BUDGET = Budget(moves=8_000)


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
    """Returns the verdict and the truth, or None if the story has too many states to try."""
    with small_rules():
        adventure = playable(load_text(Writer(seed, **KINDS[kind]).text()))
    parties = subsets(adventure) + (travellers(adventure) if adventure.open_crew else [])
    try:
        search = Search(adventure, [opening(adventure, party) for party in parties], most)
        proof = prove(adventure, BUDGET)
        for diagnostic in proof.diagnostics:
            if diagnostic.witness is not None:
                game = replayed(adventure, diagnostic)
                assert game in Search(adventure, [game], most).hopeless, "a witness has a way out"
    except TooBigError:
        return None
    truth = "refuted" if search.hopeless else "proved"
    assert (proof.verdict, truth) != ("proved", "refuted")
    try:
        regions = Regions(Model(adventure, BUDGET))
    except OverBudgetError:
        assert proof.verdict == "unknown"
        return proof.verdict, truth
    for game in search.games.values():
        assert_foreseen(regions, game)
    _compare_reach(adventure, proof, search, exact=kind in EXACT)
    if kind in EXACT:
        assert proof.verdict == truth
    return proof.verdict, truth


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
                tally[kind, compare(seed, kind)] += 1
            except AssertionError as error:
                tally[kind, "WRONG"] += 1
                print(f"seed {seed}, {kind}: {error}", flush=True)
    for (kind, result), stories in sorted(tally.items(), key=str):
        print(kind, result or "too big to try", stories)
