"""Lays a story out as a graph. This is a second reading of `machine.flow`, and the tests hold the two together."""

from collections.abc import Callable, Hashable
from functools import cache, partial
from typing import assert_never

from lantern.analysis.prover.budget import Allowance, Budget
from lantern.analysis.prover.cfg.graph import Context, Edge, Graph, Transfer
from lantern.analysis.prover.cfg.procedures import ProcedureLayout
from lantern.analysis.prover.cfg.slicing import availability, is_inert, live_arms, presence, tracked_fields
from lantern.analysis.prover.state.terms import AllOf, AnyOf, GhostFlag, Spent
from lantern.analysis.prover.symbolic.operations import OperationFactory, Operations
from lantern.machine.adventure import Adventure
from lantern.machine.procedure import BuiltInStep, Procedure
from lantern.steps.pick import Pick
from lantern.steps.table import RandomTable
from lantern.story import blocks, effects
from lantern.story.blocks import Block, Choice, Exit
from lantern.story.edges import children, reachable
from lantern.story.expressions import Compare, Constant, Expression, Has, Not, Stored, Visited

_TOO_LONG = "the story is too long, with each routine counted wherever it is called"


class Builder:
    """A block is entered by an edge that is still being made: its target and last operations come from the block."""

    def __init__(self, adventure: Adventure, budget: Budget) -> None:
        self.adventure = adventure
        steps = ((place, block.step) for place, block in adventure.blocks.items())
        self.outlines = {place: step.outline() for place, step in steps if isinstance(step, Procedure)}
        self.fields = tracked_fields(adventure, self.outlines)
        self.ops = OperationFactory(self.fields)
        self.graph = Graph()
        self._room = Allowance(budget.edges, _TOO_LONG, "Call large routines from fewer places.")
        self._later: list[Callable[[], None]] = []
        asides = adventure.rules.asides.values()
        self._asides = self.ops.havoc(*(topic for aside in asides for topic in aside.outline().changes))

    def build(self) -> Graph:
        graph, adventure = self.graph, self.adventure
        start, nowhere = graph.node(adventure.start), graph.node("")
        graph.scenes = {scene: graph.node(scene) for scene in adventure.scenes}
        graph.endings = {ending: graph.node("") for ending in adventure.endings}
        self.join(Edge(start, graph.scenes[adventure.start], ()))
        scene_over = self.ops.havoc(*adventure.rules.scene_changes)
        for scene, node in graph.scenes.items():
            block = adventure.scenes[scene].block
            context = Context(scene, scene, self.ops.store(Visited(scene), True) + scene_over)
            if block.step is not None and not block.effects:
                self._step(node, block, nowhere, context)
            else:
                self.enter(self.edge(node), block, nowhere, context)
            while self._later:
                self._later.pop()()
        return graph

    def edge(self, source: int, operations: Operations = (), cost: int = 0, covers: object = None) -> Edge:
        return Edge(source, source, operations, cost, covers=covers)

    def join(self, edge: Edge, target: int | None = None) -> int:
        """Adds the edge to the graph, and returns its target."""
        self._room.spend(1)
        if target is not None:
            edge.target = target
        self.graph.leaving[edge.source].append(edge)
        return edge.target

    def onward(self, edge: Edge) -> int:
        """Ends the edge at a new node."""
        return self.join(edge, self.graph.node(self.graph.scene_of[edge.source]))

    def inside(self, context: Context, place: str, held: Exit | None = None) -> Hashable:
        contexts = self.graph.contexts
        return contexts.setdefault((context.id, place, held), len(contexts))

    def enter(self, edge: Edge, block: Block, then: int, context: Context) -> None:
        """`then` is the node that the block hands back to."""
        clocks, filling = self.adventure.clocks, []
        for effect in block.effects:
            if isinstance(effect, effects.Tick) and effect.amount > 0 and clocks[effect.clock].when_full:
                near = AllOf((Not(self._within(effect.clock, 0)), self._within(effect.clock, effect.amount)))
                edge.operations += self.ops.set_flag(GhostFlag((context.depth, effect.clock)), near)
                filling.append(effect.clock)
            if isinstance(effect, effects.Take) and Has(effect.item) in self.fields.by_key:
                edge = self._probe(edge, Has(effect.item), Transfer(block, effect))
            if isinstance(effect, effects.Give | effects.Take):
                edge.transfers += (Transfer(block, effect),)
            edge.operations += self.ops.effect(effect)
            match effect:
                case effects.Tick(name) | effects.Assign(name) if name in clocks:
                    edge = self._probe(edge, self._within(name, 0), name)
        if filling:
            self.join(edge, self._run_clocks([name for name in clocks if name in filling], block, then, context))
        else:
            self._carry_on(edge, block, then, context)

    def _carry_on(self, edge: Edge, block: Block, then: int, context: Context) -> None:
        if block.step is None:
            self.finish(edge, block, then, context)
        else:
            self._later.append(partial(self._step, self.onward(edge), block, then, context))

    def finish(self, edge: Edge, block: Block, then: int, context: Context) -> None:
        if block.exit is None:
            self.join(edge, then)
        else:
            self._leave(edge, block.exit, context)

    def _leave(self, edge: Edge, way_out: Exit, context: Context) -> None:
        edge.operations += context.leaving
        if context.holds_exit:
            self.join(edge, context.holds_exit(way_out))
        elif isinstance(way_out, blocks.Goto):
            self.join(edge, self.graph.scenes[way_out.scene])
        else:
            self.join(edge, self.graph.endings[way_out.ending])

    def after(self, block: Block, then: int, context: Context) -> int:
        """The node that the blocks inside this one hand back to."""
        if block.exit is None:
            return then
        node = self.graph.node(context.scene)
        self._leave(self.edge(node), block.exit, context)
        return node

    def _within(self, clock: str, segments: int) -> Expression:
        """The clock is no more than that far from full."""
        return Compare(Stored(clock), Constant(self.adventure.clocks[clock].size - segments), ">=")

    def _probe(self, edge: Edge, condition: Expression, covers: object) -> Edge:
        """Beside the plain way on goes one that needs the condition, to show that it can hold here."""
        moved = self.onward(edge)
        past = self.onward(self.edge(moved))
        self.join(Edge(moved, past, self.ops.require(condition), must=False, covers=covers))
        return self.edge(past)

    def _run_clocks(self, names: list[str], block: Block, then: int, context: Context) -> int:
        @cache
        def from_clock(index: int, held: Exit | None) -> int:
            node = self.graph.node(context.scene)
            self._later.append(partial(run, node, index, held))
            return node

        def run(node: int, index: int, held: Exit | None) -> None:
            if index == len(names):
                if held is None:
                    self._carry_on(self.edge(node), block, then, context)
                else:
                    self._leave(self.edge(node), held, context)
                return
            filled, when_full = GhostFlag((context.depth, names[index])), self.adventure.clocks[names[index]].when_full
            assert when_full is not None
            inner = Context(
                context.scene,
                self.inside(context, block.place, held),
                (),
                lambda way_out: from_clock(index + 1, held or way_out),
                context.depth + 1,
            )
            following = from_clock(index + 1, held)
            self.join(self.edge(node, self.ops.require(Not(filled))), following)
            self.enter(self.edge(node, self.ops.require(filled)), when_full, following, inner)

        return from_clock(0, None)

    def _step(self, node: int, block: Block, then: int, context: Context) -> None:
        step = block.step
        assert step is not None
        self.graph.waiting[context.id, block.place] = node
        then = self.after(block, then, context)
        if isinstance(step, blocks.Branch | blocks.Steps) and (inert_blocks := list(filter(is_inert, children(block)))):
            self.graph.inert_blocks[node] = len(reachable(self.adventure, inert_blocks))
        match step:
            case blocks.Menu():
                self._menu(node, block, step, then, context)
            case Pick():
                here = presence(step.who)
                self.join(self.edge(node, self.ops.require(here) + self.ops.name_actor(step.who.named, True), 1), then)
                if here is not None:
                    self.join(self.edge(node, self.ops.require(Not(here)), covers=step.who), then)
            case RandomTable():
                for row in step.outcomes.values():
                    self.enter(self.edge(node, cost=1), row, then, context)
            case BuiltInStep():
                raise NotImplementedError(f"the prover has no rule for `{block.step_key}`")
            case blocks.ProcedureStep():
                ProcedureLayout(self, block, step, then, context).begin(node)
            case blocks.Branch():
                self._branch(node, step, then, context)
            case blocks.Steps():
                for part in step.sequence:
                    if not is_inert(part):
                        following = self.graph.node(context.scene)
                        self.enter(self.edge(node), part, following, context)
                        node = following
                self.join(self.edge(node), then)
            case blocks.Call():
                self.enter(self.edge(node), self.adventure.routines[step.routine], then, self._calling(block, context))
            case _:
                assert_never(step)

    def _calling(self, block: Block, context: Context) -> Context:
        return Context(
            context.scene, self.inside(context, block.place), context.leaving, context.holds_exit, context.depth
        )

    def _branch(self, node: int, branch: blocks.Branch, then: int, context: Context) -> None:
        for condition, arm in live_arms(branch):
            self.enter(self.edge(node, self.ops.require(condition)), arm, then, context)
            if condition is None:
                return
            node = self.onward(self.edge(node, self.ops.require(Not(condition))))
        self.join(self.edge(node), then)

    def taking(self, node: int, choice: Choice) -> Edge:
        operations = self.ops.require(availability(choice))
        if choice.once:
            operations += self.ops.store(Spent(choice.block.place), True)
        return self.edge(node, operations, 1, choice)

    def _menu(self, node: int, block: Block, menu: blocks.Menu, then: int, context: Context) -> None:
        self.graph.menus.add(node)
        back = node if menu.hub else then
        choices = self.adventure.choices_of(menu)
        for index, choice in enumerate(choices):
            shared = index >= len(menu.choices)
            self.enter(
                self.taking(node, choice), choice.block, back, self._calling(block, context) if shared else context
            )
        conditions = [condition for choice in choices if (condition := availability(choice)) is not None]
        some = AnyOf(tuple(conditions)) if len(conditions) == len(choices) else None
        if self._asides:
            self.join(Edge(node, node, self.ops.require(some) + self._asides, cost=3, must=False))
        if some is not None and menu.otherwise:
            self.enter(self.edge(node, self.ops.require(Not(some))), menu.otherwise, back, context)
        elif some is not None and not menu.hub:
            self.join(self.edge(node, self.ops.require(Not(some))), then)
