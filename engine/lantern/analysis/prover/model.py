"""An adventure made ready for reasoning about all of its games at once."""

from collections.abc import Hashable
from functools import cache
from typing import assert_never

from lantern.analysis.prover.budget import Budget, OverBudgetError
from lantern.analysis.prover.cfg.edge_order import EdgeOrder
from lantern.analysis.prover.cfg.graph import START
from lantern.analysis.prover.cfg.layout import StoryLayout
from lantern.analysis.prover.cfg.liveness import Liveness
from lantern.analysis.prover.symbolic.bit_vectors import States
from lantern.analysis.prover.symbolic.encoding import Encoding
from lantern.analysis.prover.symbolic.evaluation import Evaluator
from lantern.analysis.prover.symbolic.transitions import TransitionCompiler
from lantern.machine.adventure import RULES_PLACE, Adventure
from lantern.machine.game import Game
from lantern.machine.state import AnyFrame, AtDeal, AtMenu, InCall, InClocks, InProcedure
from lantern.story.blocks import Exit

Region = dict[int, States]
"""Some states at each of some nodes. A node with none is left out."""


class Model:
    def __init__(self, adventure: Adventure, budget: Budget) -> None:
        self.adventure, self.budget = adventure, budget
        layout = StoryLayout(adventure, budget)
        self.graph, self.fields = layout.build(), layout.fields
        self.edge_order = EdgeOrder(self.graph)
        self.edges = self.edge_order.edges
        liveness = Liveness(self.edge_order, self.fields)
        self.tracked_at = liveness.tracked_at
        self._check_depth()
        self.encoding = Encoding(self.fields, liveness.by_first_use(), budget)
        self.evaluator = Evaluator(self.encoding)
        compiled = TransitionCompiler(self.evaluator).transition
        self.transitions = [compiled(*liveness.sliced(edge)) for edge in self.edges]

    def _check_depth(self) -> None:
        """oxidd would overflow the stack, which nothing can catch."""
        if sum(field.width for field in self.fields.listed) <= self.budget.bits:
            return
        several = sum(field.mask for field in self.fields.listed if field.width != 1)
        extra = cache(lambda mask: sum(field.width - 1 for field in self.fields.within(mask)))
        for edge in self.edges:
            held = self.tracked_at(edge.source) | self.tracked_at(edge.target)
            for operation in edge.operations:
                held |= operation.reads | operation.writes
            if held.bit_count() + extra(held & several) > self.budget.bits:
                raise OverBudgetError("there is too much to remember here", scene=self.graph.scene_of[edge.source])

    def locate(self, game: Game) -> tuple[int, States]:
        """The node at which a real game is waiting, and the states there that it could be."""
        stack = game.stack
        if stack[-1].place.startswith(RULES_PLACE):
            stack = stack[:-1]
        if not stack:
            return START, self.encoding.always
        context: Hashable = game.scene
        for frame in stack[:-1]:
            context = self.graph.contexts.get((context, frame.place, _held_exit(frame)))
        node = self.graph.waiting[context, stack[-1].place]
        known = self.tracked_at(node)
        for operation in self.graph.in_progress.get(node, ()):
            known &= ~operation.writes
        return node, self.encoding.snapshot(game, known)

    def may_be_in(self, game: Game, region: Region) -> bool:
        node, states = self.locate(game)
        return node in region and (states & region[node]).satisfiable()

    def without(self, region: Region, other: Region) -> Region:
        rest = ((node, states & ~other[node] if node in other else states) for node, states in region.items())
        return {node: states for node, states in rest if states.satisfiable()}


def _held_exit(frame: AnyFrame) -> Exit | None:
    """With its place, this is all of a frame that a context stands for."""
    match frame:
        case InClocks():
            return frame.exit
        case AtMenu() | AtDeal() | InCall() | InProcedure():
            return None
        case _:
            assert_never(frame)
