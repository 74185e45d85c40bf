"""Adds edges to the graph, and lays out what every block has: its effects, the clocks that they fill, and its exit."""

from collections.abc import Callable, Hashable, Iterator
from functools import cache, partial
from typing import NamedTuple, assert_never

from lantern.analysis.prover.budget import Budget, OverBudgetError
from lantern.analysis.prover.cfg.graph import CallContext, Edge, Graph, ItemTransfer
from lantern.analysis.prover.cfg.guards import availability
from lantern.analysis.prover.state.dice_totals import plus
from lantern.analysis.prover.state.fields import Fields
from lantern.analysis.prover.state.terms import AllOf, GhostFlag, Negation, Spent, Term
from lantern.analysis.prover.symbolic.operations import OperationFactory, Operations
from lantern.story.blocks import Block, Choice, End, Exit, Goto, Return
from lantern.story.effects import (
    Achieve,
    Add,
    Assign,
    Charge,
    Give,
    Join,
    Leave,
    Note,
    Pay,
    Reset,
    RuleEffect,
    Take,
    Tick,
)
from lantern.story.expressions import Compare, Constant, Expression, Has, VariableRef

_TOO_LONG = "the story is too long, with each routine counted wherever it is called"
_ANSWERS_IN_AN_ASIDE = 3


class WaitingStep(NamedTuple):
    node: int
    block: Block
    then: int
    context: CallContext


class Builder:
    """A block is entered by an edge that is still being made: its target and last operations come from the block."""

    def __init__(self, fields: Fields, budget: Budget) -> None:
        self.adventure, self.fields = fields.adventure, fields
        self.ops = OperationFactory(fields)
        self.graph = Graph()
        self._room = budget.edges
        asides = self.adventure.rules.asides.values()
        self.asides = self.ops.havoc(*(topic for aside in asides for topic in aside.outline().changes))
        self._deferred: list[WaitingStep | Callable[[], None]] = []

    def waiting_steps(self) -> Iterator[WaitingStep]:
        """The steps of the blocks entered so far, and of those entered meanwhile. Deferring them avoids recursion."""
        while self._deferred:
            if isinstance(work := self._deferred.pop(), WaitingStep):
                yield work
            else:
                work()

    def edge(self, source: int, operations: Operations = (), cost: int = 0, covers: object = None) -> Edge:
        return Edge(source, source, operations, cost, covers=covers)

    def join(self, edge: Edge, target: int | None = None) -> int:
        """Adds the edge to the graph, and returns its target."""
        self._room -= 1
        if self._room < 0:
            raise OverBudgetError(_TOO_LONG, "Call large routines from fewer places.")
        if target is not None:
            edge.target = target
        self.graph.leaving[edge.source].append(edge)
        return edge.target

    def onward(self, edge: Edge) -> int:
        """Ends the edge at a new node."""
        return self.join(edge, self.graph.node(self.graph.scene_of[edge.source]))

    def inside(self, context: CallContext, place: str, held: Exit | None = None) -> Hashable:
        contexts = self.graph.contexts
        return contexts.setdefault((context.id, place, held), len(contexts))

    def enter(self, edge: Edge, block: Block, then: int, context: CallContext) -> None:
        """`then` is the node that the block hands back to."""
        edge.enters = block
        if block.effects:
            self._apply(edge, block, then, context)
        else:
            self._after_effects(edge, block, then, context)

    def _apply(self, edge: Edge, block: Block, then: int, context: CallContext) -> None:
        clocks, filling = self.adventure.clocks, []
        for effect in block.effects:
            operations = self.ops.effect(effect)
            match effect:
                case Add() | Pay() | Charge() | Note() | RuleEffect() | Join() | Leave() | Reset() | Achieve():
                    edge.operations += operations
                case Tick(amounts):
                    for clock, amount in amounts:
                        if clock in effect.rising and clocks[clock].when_full:
                            fills = AllOf((Negation(self._is_full(clock)), self._is_full(clock, amount)))
                            edge.operations += self.ops.set_flag(GhostFlag((context.depth, clock)), fills)
                            filling.append(clock)
                    edge.operations += operations
                    for clock, _ in amounts:
                        edge = self._probe(edge, self._is_full(clock), clock)
                case Assign(values):
                    edge.operations += operations
                    for name in (name for name, _ in values if name in clocks):
                        edge = self._probe(edge, self._is_full(name), name)
                case Give() | Take():
                    if isinstance(effect, Take) and Has(effect.item) in self.fields.by_key:
                        edge = self._probe(edge, Has(effect.item), ItemTransfer(block, effect))
                    edge.transfers += (ItemTransfer(block, effect),)
                    edge.operations += operations
                case _:
                    assert_never(effect)
        if filling:
            self.join(edge, self._run_clocks([name for name in clocks if name in filling], block, then, context))
        else:
            self._after_effects(edge, block, then, context)

    def _after_effects(self, edge: Edge, block: Block, then: int, context: CallContext) -> None:
        if block.step is not None:
            self._deferred.append(WaitingStep(self.onward(edge), block, then, context))
        elif block.exit is None:
            self.join(edge, then)
        else:
            self._leave(edge, block.exit, context)

    def _leave(self, edge: Edge, way_out: Exit | Return, context: CallContext) -> None:
        if not isinstance(way_out, Exit):
            assert context.returns_to is not None
            edge.operations += context.returning
            self.join(edge, context.returns_to)
            return
        edge.operations += context.leaving
        if context.holds_exit:
            self.join(edge, context.holds_exit(way_out))
        elif isinstance(way_out, Goto):
            self.join(edge, self.graph.scenes[way_out.scene])
        elif isinstance(way_out, End):
            self.join(edge, self.graph.endings[way_out.ending])
        else:
            assert_never(way_out)

    def after(self, block: Block, then: int, context: CallContext) -> int:
        """The node that the blocks inside this one hand back to."""
        if block.exit is None:
            return then
        node = self.graph.node(context.scene)
        self._leave(self.edge(node), block.exit, context)
        return node

    def _is_full(self, clock: str, after_ticking: Expression | None = None) -> Term:
        segments = VariableRef(clock) if after_ticking is None else plus(VariableRef(clock), after_ticking)
        return Compare(segments, Constant(self.adventure.clocks[clock].size), ">=")

    def _probe(self, edge: Edge, condition: Term, covers: object) -> Edge:
        """Beside the plain edge goes one that needs the condition. If that is covered, the condition can hold here."""
        moved = self.onward(edge)
        past = self.onward(self.edge(moved))
        self.join(Edge(moved, past, self.ops.require(condition), must=False, covers=covers))
        return self.edge(past)

    def _run_clocks(self, names: list[str], block: Block, then: int, context: CallContext) -> int:
        @cache
        def from_clock(index: int, held: Exit | None) -> int:
            node = self.graph.node(context.scene)
            self._deferred.append(partial(run, node, index, held))
            return node

        def run(node: int, index: int, held: Exit | None) -> None:
            if index == len(names):
                if held is None:
                    self._after_effects(self.edge(node), block, then, context)
                else:
                    self._leave(self.edge(node), held, context)
                return
            filled, when_full = GhostFlag((context.depth, names[index])), self.adventure.clocks[names[index]].when_full
            assert when_full is not None
            inner = CallContext(
                context.scene,
                self.inside(context, block.place, held),
                (),
                lambda way_out: from_clock(index + 1, held or way_out),
                context.depth + 1,
                unwinding=context.unwinding,
            )
            following = from_clock(index + 1, held)
            self.join(self.edge(node, self.ops.require(Negation(filled))), following)
            self.enter(self.edge(node, self.ops.require(filled)), when_full, following, inner)

        return from_clock(0, None)

    def choosing(self, node: int, choice: Choice, asks: bool = True) -> Edge:
        operations = self.ops.require(availability(choice))
        if choice.once:
            operations += self.ops.store(Spent(choice.block.place), True)
        return Edge(node, node, operations, 1, covers=choice, asks=asks)

    def aside(self, node: int, target: int, when: Term | None, then: Operations = (), covers: object = None) -> None:
        """A may edge for whatever the rules let the player do at a story menu, if that can change anything."""
        if self.asides:
            operations = self.ops.require(when) + self.asides + then
            self.join(Edge(node, target, operations, _ANSWERS_IN_AN_ASIDE, must=False, covers=covers))
