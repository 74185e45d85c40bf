"""An adventure made ready for reasoning about all of its games at once."""

from collections.abc import Hashable
from copy import copy
from functools import cache
from typing import assert_never

from lantern.analysis.prover.budget import Budget, OverBudgetError
from lantern.analysis.prover.cfg.edge_order import EdgeOrder
from lantern.analysis.prover.cfg.graph import START, Edge
from lantern.analysis.prover.cfg.layout import StoryLayout
from lantern.analysis.prover.cfg.liveness import Liveness
from lantern.analysis.prover.state.fields import Field
from lantern.analysis.prover.state.terms import AllOf
from lantern.analysis.prover.symbolic.bit_vectors import States
from lantern.analysis.prover.symbolic.encoding import Encoding
from lantern.analysis.prover.symbolic.evaluation import Evaluator
from lantern.analysis.prover.symbolic.projection import Projected, Projection
from lantern.analysis.prover.symbolic.transitions import TransitionCompiler
from lantern.machine.adventure import RULES_PLACE, Adventure
from lantern.machine.game import Game
from lantern.machine.state import AnyFrame, AtDeal, AtMenu, InCall, InClocks, InProcedure
from lantern.story.blocks import Choice, Exit

Region = dict[int, States]
"""Some states at each of some nodes. A node with none is left out."""

_WORK_OF_PROJECTING_AN_EDGE = 10
_BITS_OF_A_SIMPLE_AMOUNT = 5


class Model:
    def __init__(self, adventure: Adventure, budget: Budget, to_the_last: bool = False, resumed: bool = False) -> None:
        """`to_the_last` follows games in which the whole crew is lost. A `resumed` game may begin in any state."""
        self.adventure, self.budget = adventure, budget
        promised = [promise.condition.expression for promise in adventure.promises.values() if promise.condition]
        layout = StoryLayout(adventure, budget, promised, to_the_last or bool(promised))
        self.graph, self.fields = layout.build(), layout.fields
        self.edge_order = EdgeOrder(self.graph)
        self.edges = self.edge_order.edges
        self.lasting = self._lasting()
        """The nodes that play can come to with no `once` choice or card, but for those that leave a loop for good."""
        inputs = sum(field.mask for field in self.fields.listed if field.is_input or resumed)
        liveness = Liveness(self.edge_order, self.fields, inputs, self._observed())
        self._live_at = liveness.tracked_at
        self.kept = (1 << len(self.fields.listed)) - 1
        self.forgotten: States | None = None
        """The variables of the fields that are not kept. None in the exact model."""
        self._check_depth()
        self.encoding = Encoding(self.fields, self._prices_first(list(liveness.by_first_use())), budget)
        self.evaluator = Evaluator(self.encoding)
        compiled = TransitionCompiler(self.evaluator).transition
        with self.encoding.limited_to(budget.work):
            self.transitions = [compiled(*liveness.sliced(edge)) for edge in self.edges]
        self.exact = self
        self._projected: Projected = {}

    def _lasting(self) -> set[int]:
        component, nodes, seen = self.edge_order.component, [START], {START}
        for node in nodes:
            for edge in self.graph.leaving[node]:
                if edge.target not in seen and not (component[edge.target] == component[node] and _is_once(edge)):
                    seen.add(edge.target)
                    nodes.append(edge.target)
        return seen

    def _prices_first(self, order: list[Field]) -> list[Field]:
        """Small fields that settle an amount go before the wide numbers, or the diagram must remember every amount."""
        wide, early = sum(field.mask for field in self.fields.listed if field.wide), 0
        for operation in {it for edge in self.edges for it in edge.operations if it.writes & wide}:
            if sum(field.width for field in self.fields.within(operation.reads & ~wide)) > _BITS_OF_A_SIMPLE_AMOUNT:
                early |= operation.reads & ~wide
        first = next((index for index, field in enumerate(order) if field.wide), 0)
        return [*order[:first], *(field for field in order if field.mask & early), *order[first:]]

    def _observed(self) -> dict[int, int]:
        """The fields that promises read at each node."""
        at_menus = at_endings = 0
        for promise in self.adventure.promises.values():
            reads = self.fields.reads(promise.condition.expression) if promise.condition else 0
            at_menus, at_endings = at_menus | reads, at_endings | (0 if promise.kind == "in_reach" else reads)
        observed = dict.fromkeys(self.graph.final_nodes, at_endings) if at_endings else {}
        for node, shown in self.graph.story_menus.items() if self.adventure.promises else ():
            cards = [listed for listed, _ in self.graph.hands[node].cards] if node in self.graph.hands else []
            observed[node] = at_menus | self.fields.reads(AllOf(tuple(filter(None, (shown, *cards)))))
        return observed

    def keeping(self, kept: int, strict: bool = False) -> "Model":
        """A coarse model, in which every other field is forgotten. See `Projection`."""
        coarse, projection = copy(self.exact), Projection(self.encoding, kept, strict, self._projected)
        coarse.kept, coarse.forgotten = kept, projection.forgotten
        coarse.transitions = list(map(projection.transition, self.exact.transitions))
        self.encoding.work.spend(_WORK_OF_PROJECTING_AN_EDGE * len(self.edges))
        return coarse

    def tracked_at(self, node: int) -> int:
        return self._live_at(node) & self.kept

    def possibly(self, states: States) -> States:
        """Those that are in the set for some value of the forgotten fields."""
        return states if self.forgotten is None else states.exists(self.forgotten)

    def surely(self, states: States) -> States:
        """Those that are in it for every value."""
        return states if self.forgotten is None else states.forall(self.forgotten)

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

    def node_of(self, game: Game) -> int:
        """Where a real game is waiting, or has ended."""
        if game.ending is not None:
            wiped_out = self.graph.wiped_out if game.all_lost else None
            return self.graph.endings[game.ending] if wiped_out is None else wiped_out
        stack = game.stack
        if stack[-1].place.startswith(RULES_PLACE):
            stack = stack[:-1]
        if not stack:
            return START
        context: Hashable = game.scene
        for frame in stack[:-1]:
            context = self.graph.contexts.get((context, frame.place, _held_exit(frame)))
        return self.graph.waiting[context, stack[-1].place]

    def locate(self, game: Game) -> tuple[int, States]:
        """Its node, and the states there that it could be."""
        node = self.node_of(game)
        known = 0 if node == START else self.tracked_at(node)
        for operation in self.graph.in_progress.get(node, ()):
            known &= ~operation.writes
        return node, self.encoding.snapshot(game, known)

    def may_be_in(self, game: Game, region: Region) -> bool:
        node, states = self.locate(game)
        return node in region and (states & region[node]).satisfiable()

    def without(self, region: Region, other: Region) -> Region:
        always = self.encoding.always
        partly = ((node, states) for node, states in region.items() if other.get(node) is not always)
        rest = ((node, states & ~other[node] if node in other else states) for node, states in partly)
        return {node: states for node, states in rest if states.satisfiable()}

    def within(self, region: Region, other: Region) -> Region:
        shared = ((node, states & other[node]) for node, states in region.items() if node in other)
        return {node: states for node, states in shared if states.satisfiable()}


def _is_once(edge: Edge) -> bool:
    return isinstance(edge.covers, Choice) and edge.covers.once


def _held_exit(frame: AnyFrame) -> Exit | None:
    """With its place, this is all of a frame that a context stands for."""
    match frame:
        case InClocks():
            return frame.exit
        case AtMenu() | AtDeal() | InCall() | InProcedure():
            return None
        case _:
            assert_never(frame)
