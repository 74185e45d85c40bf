"""A player who wants a condition to fail, and learns which answers bring that nearer."""

from collections import defaultdict
from collections.abc import Callable
from random import Random

from lantern.analysis.prover.cfg.graph import Edge
from lantern.analysis.prover.counterexamples.answers import representative_answers
from lantern.analysis.prover.counterexamples.whims import Whims
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.analysis.prover.state.terms import AllOf, AnyOf, AtLeast, GhostFlag, Negation, Term
from lantern.machine.game import Game
from lantern.machine.prompts import Answer
from lantern.story.blocks import Choice
from lantern.story.expressions import And, Compare, Not, Or

Distance = Callable[[Game], float]

_HOW_FAST_IT_LEARNS = 0.3


def quarries(regions: Regions) -> list[Term]:
    """Conditions whose failing would shut a doubtful menu, or every way out of a doubtful loop. The largest first.

    `once` choices run out by themselves, so a menu's other choices are also a quarry without them.
    """
    model, component = regions.model, regions.model.edge_order.component
    menus, exits = [], defaultdict[int, list[Edge]](list)
    for node in regions.unproved:
        edges = [edge for edge in model.graph.leaving[node] if edge.must]
        menus.append([edge for edge in edges if edge.asks])
        exits[component[node]] += (edge for edge in edges if component[edge.target] != component[node])
    found = []
    for edges in sorted((*menus, *exits.values()), key=len, reverse=True):
        if all(edge.guard for edge in edges):
            lasting = [edge for edge in edges if not (isinstance(edge.covers, Choice) and edge.covers.once)]
            found += [tuple(edge.guard for edge in some if edge.guard) for some in (lasting, edges) if some]
    return [AnyOf(guards) for guards in dict.fromkeys(found)]


def branch_distance(term: Term, wanted: bool) -> Distance:
    """How much the numbers of a game would have to change for the term to have that value."""
    match term:
        case Not(operand) | Negation(operand):
            return branch_distance(operand, not wanted)
        case And() | Or() | AllOf() | AnyOf():
            operands = (term.left, term.right) if isinstance(term, And | Or) else term.terms
            parts = [branch_distance(operand, wanted) for operand in operands]
            if isinstance(term, And | AllOf) == wanted:
                return lambda game: sum([part(game) for part in parts])
            return lambda game: min([part(game) for part in parts], default=1)
        case Compare():
            return lambda game: 0 if term.evaluate(game) == wanted else _gap(term, game)
        case GhostFlag() | AtLeast():
            return lambda game: 0
        case _:
            return lambda game: term.evaluate(game) != wanted


def _gap(comparison: Compare, game: Game) -> float:
    left, right = comparison.left.evaluate(game), comparison.right.evaluate(game)
    return 1 + abs(left - right) if type(left) is int else 1


class Pursuit:
    def __init__(self, quarry: Term, chance: Random) -> None:
        self._distance, self._chance = branch_distance(quarry, wanted=False), chance
        self._gains: dict[tuple[str, Answer], float] = {}

    def player(self) -> Callable[[Game], Answer]:
        """For one game. Each is more or less single-minded."""
        chance, whims, noise = self._chance, Whims(self._chance), self._chance.choice((0.1, 1, 2, 5))
        last: tuple[tuple[str, Answer], float] | None = None

        def answer(game: Game) -> Answer:
            nonlocal last
            if not game.at_story_menu:
                return whims.answer(game)
            distance, place = self._distance(game), game.stack[-1].place
            if last is not None:
                gain, known = last[1] - distance, self._gains.get(last[0])
                self._gains[last[0]] = gain if known is None else known + _HOW_FAST_IT_LEARNS * (gain - known)

            def appeal(answer: Answer) -> float:
                return self._gains.get((place, answer), distance) + chance.gauss(0, noise)

            chosen = max(representative_answers(game), key=appeal)
            last = (place, chosen), distance
            return chosen

        return answer
