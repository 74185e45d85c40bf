"""Lays out a story's scenes, and each kind of step."""

from collections.abc import Sequence
from functools import cache
from typing import assert_never

from msgspec.structs import replace

from lantern.analysis.prover.budget import Budget
from lantern.analysis.prover.cfg.builder import Builder
from lantern.analysis.prover.cfg.built_in_steps import rule_for
from lantern.analysis.prover.cfg.dead_code import is_inert, live_arms
from lantern.analysis.prover.cfg.draws import DrawLayout
from lantern.analysis.prover.cfg.graph import CallContext, Graph
from lantern.analysis.prover.cfg.guards import any_available
from lantern.analysis.prover.cfg.procedures import ProcedureLayout
from lantern.analysis.prover.cfg.slicing import tracked_fields
from lantern.analysis.prover.state.terms import Negation, Term
from lantern.machine.adventure import Adventure
from lantern.machine.procedure import BuiltInStep
from lantern.story.blocks import Block, Branch, Call, Draw, Menu, ProcedureStep, Repeat, Steps
from lantern.story.edges import children, reachable
from lantern.story.expressions import Visited


class StoryLayout:
    def __init__(self, adventure: Adventure, budget: Budget, observed: Sequence[Term], to_the_last: bool) -> None:
        """`observed` is what promises read. `to_the_last` follows games in which the whole crew is lost."""
        self.adventure, self._to_the_last = adventure, to_the_last
        self.outline_of = cache(lambda step: step.outline())
        self.fields = tracked_fields(adventure, self.outline_of, observed)
        self.builder = Builder(self.fields, budget)
        self.graph, self.ops = self.builder.graph, self.builder.ops
        self._promised_scenes = {
            scene for promise in adventure.promises.values() for scene in promise.scenes(adventure)
        }

    def build(self) -> Graph:
        builder, graph, adventure = self.builder, self.graph, self.adventure
        start, nowhere = graph.node(adventure.start), graph.node("")
        graph.scenes = {scene: graph.node(scene) for scene in adventure.scenes}
        graph.endings = {ending: graph.node("") for ending in adventure.endings}
        graph.wiped_out = graph.node("") if self._to_the_last else None
        builder.join(builder.edge(start), graph.scenes[adventure.start])
        scene_over = self.ops.havoc(*adventure.rules.scene_changes)
        for scene, node in graph.scenes.items():
            block = adventure.scenes[scene].block
            leaving = self.ops.store(Visited(scene), True) + scene_over
            context = CallContext(scene, scene, leaving, unwinding=leaving)
            if block.step is not None and not block.effects:
                self._step(node, block, nowhere, context)
            else:
                builder.enter(builder.edge(node), block, nowhere, context)
            for waiting in builder.waiting_steps():
                self._step(*waiting)
        return graph

    def _step(self, node: int, block: Block, then: int, context: CallContext) -> None:
        builder, step = self.builder, block.step
        assert step is not None
        if context.scene in self._promised_scenes and node == self.graph.scenes[context.scene]:
            # A hub or a loop that comes back to its own step does not enter the scene afresh.
            node = builder.onward(builder.edge(node))
        self.graph.waiting[context.id, block.place] = node
        then = builder.after(block, then, context)
        match step:
            case Menu():
                self._menu(node, block, step, then, context)
            case BuiltInStep():
                rule_for(self.adventure, block).lay_out(builder, node, then, context)
            case ProcedureStep():
                ProcedureLayout(builder, block.place, step, self.outline_of(step), then, context).begin(node)
            case Branch():
                self._count_inert(node, block)
                self._branch(node, step, then, context)
            case Steps():
                self._count_inert(node, block)
                self._sequence(node, step, then, context)
            case Call():
                routine = self.adventure.routines[step.routine]
                inner = replace(self._calling(block, context), returns_to=then)
                builder.enter(builder.edge(node), routine, then, inner)
            case Repeat():
                self._repeat(node, step, then, context)
            case Draw():
                DrawLayout(builder, step, then, self._calling(block, context)).begin(node)
            case _:
                assert_never(step)

    def _count_inert(self, node: int, block: Block) -> None:
        if inert := list(filter(is_inert, children(block))):
            self.graph.inert_blocks[node] = len(reachable(self.adventure, inert))

    def _calling(self, block: Block, context: CallContext) -> CallContext:
        return replace(context, id=self.builder.inside(context, block.place), returns_to=None, returning=())

    def _branch(self, node: int, branch: Branch, then: int, context: CallContext) -> None:
        builder = self.builder
        for condition, arm in live_arms(branch):
            builder.enter(builder.edge(node, self.ops.require(condition)), arm, then, context)
            if condition is None:
                return
            node = builder.onward(builder.edge(node, self.ops.require(Negation(condition))))
        builder.join(builder.edge(node), then)

    def _repeat(self, node: int, repeat: Repeat, then: int, context: CallContext) -> None:
        builder, condition = self.builder, repeat.condition.expression if repeat.condition else None
        builder.enter(builder.edge(node, self.ops.require(condition)), repeat.body, node, context)
        if condition is not None:
            builder.join(builder.edge(node, self.ops.require(Negation(condition))), then)

    def _sequence(self, node: int, steps: Steps, then: int, context: CallContext) -> None:
        builder = self.builder
        for part in steps.sequence:
            if not is_inert(part):
                following = self.graph.node(context.scene)
                builder.enter(builder.edge(node), part, following, context)
                node = following
        builder.join(builder.edge(node), then)

    def _menu(self, node: int, block: Block, menu: Menu, then: int, context: CallContext) -> None:
        builder = self.builder
        self.graph.menus.add(node)
        back = node if menu.hub else then
        choices = self.adventure.choices_of(menu)
        for choice in menu.choices:
            builder.enter(builder.choosing(node, choice), choice.block, back, context)
        for choice in choices[len(menu.choices) :]:
            builder.enter(builder.choosing(node, choice), choice.block, back, self._calling(block, context))
        some = self.graph.story_menus[node] = any_available(choices)
        builder.aside(node, node, some)
        if some is not None and menu.otherwise:
            builder.enter(builder.edge(node, self.ops.require(Negation(some))), menu.otherwise, back, context)
        elif some is not None and not menu.hub:
            builder.join(builder.edge(node, self.ops.require(Negation(some))), then)
