"""Makes sure that play never runs for so long without a choice that the game would give it up as a loop."""

from collections import defaultdict
from collections.abc import Mapping

from lantern.analysis.components import components
from lantern.analysis.prover.budget import OverBudgetError
from lantern.analysis.prover.cfg.graph import Edge
from lantern.analysis.prover.model import Model
from lantern.machine.game import MOST_MOVES, MOST_ROLLS

_MOVES_IN_A_BLOCK = 3
_MOVES_FOR_A_ROLL = MOST_MOVES // MOST_ROLLS
"""Counting a roll as this many moves makes the two limits one."""


def check_run_lengths(model: Model, sweeps: Mapping[int, int]) -> None:
    """`sweeps` is how many sweeps each component took to win. A way out crosses each edge once a sweep at most."""
    graph = model.graph
    silent = [edge for edge in model.edges if edge.must and not edge.asks]

    def moves(edge: Edge) -> int:
        return _MOVES_IN_A_BLOCK * (1 + graph.inert_blocks.get(edge.source, 0)) + _MOVES_FOR_A_ROLL * edge.cost

    if sum(map(moves, silent)) * (1 + max(sweeps.values(), default=0)) < MOST_MOVES:
        return  # Not even a run over all of them would be too long.
    successors: list[list[int]] = [[] for _ in graph.leaving]
    for edge in silent:
        successors[edge.source].append(edge.target)
    loop_of, _ = components(successors, [edge.source for edge in silent])
    longest: dict[int, int] = defaultdict(int)
    # Edges into a loop come before those within it, and those before the edges out of it.
    for edge in sorted(silent, key=lambda edge: (loop_of[edge.source], loop_of[edge.target])):
        source, target = loop_of[edge.source], loop_of[edge.target]
        if source == target:
            longest[target] += moves(edge) * (1 + sweeps.get(model.edge_order.component[edge.source], 0))
        else:
            longest[target] = max(longest[target], longest[source] + moves(edge))
        if longest[target] >= MOST_MOVES:
            raise OverBudgetError(
                "play may run on through this scene for too long without a choice",
                "Shorten the loop, or give the player a choice in it.",
                graph.scene_of[edge.source],
            )
