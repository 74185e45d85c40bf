"""Lays out a story's scenes, and each kind of step."""

from itertools import groupby
from typing import assert_never

from msgspec.structs import replace

from lantern.analysis.prover.budget import Budget
from lantern.analysis.prover.cfg.builder import Builder
from lantern.analysis.prover.cfg.built_in_steps import rule_for
from lantern.analysis.prover.cfg.dead_code import is_inert, live_arms
from lantern.analysis.prover.cfg.graph import CallContext, Edge, Graph
from lantern.analysis.prover.cfg.guards import any_available, availability
from lantern.analysis.prover.cfg.procedures import ProcedureLayout
from lantern.analysis.prover.cfg.slicing import tracked_fields
from lantern.analysis.prover.state.terms import Negation
from lantern.machine.adventure import Adventure
from lantern.machine.procedure import BuiltInStep
from lantern.story.blocks import Block, Branch, Call, Card, Draw, Menu, ProcedureStep, Repeat, Steps
from lantern.story.edges import children, reachable
from lantern.story.expressions import Visited

_ANSWERS_IN_AN_ASIDE = 3


class StoryLayout:
    def __init__(self, adventure: Adventure, budget: Budget) -> None:
        self.adventure = adventure
        steps = ((place, block.step) for place, block in adventure.blocks.items())
        self.outlines = {place: step.outline() for place, step in steps if isinstance(step, ProcedureStep)}
        self.fields = tracked_fields(adventure, self.outlines)
        self.builder = Builder(self.fields, budget)
        self.graph, self.ops = self.builder.graph, self.builder.ops
        asides = adventure.rules.asides.values()
        self._asides = self.ops.havoc(*(topic for aside in asides for topic in aside.outline().changes))

    def build(self) -> Graph:
        builder, graph, adventure = self.builder, self.graph, self.adventure
        start, nowhere = graph.node(adventure.start), graph.node("")
        graph.scenes = {scene: graph.node(scene) for scene in adventure.scenes}
        graph.endings = {ending: graph.node("") for ending in adventure.endings}
        builder.join(builder.edge(start), graph.scenes[adventure.start])
        scene_over = self.ops.havoc(*adventure.rules.scene_changes)
        for scene, node in graph.scenes.items():
            block = adventure.scenes[scene].block
            context = CallContext(scene, scene, self.ops.store(Visited(scene), True) + scene_over)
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
        self.graph.waiting[context.id, block.place] = node
        then = builder.after(block, then, context)
        if isinstance(step, Branch | Steps) and (inert := list(filter(is_inert, children(block)))):
            self.graph.inert_blocks[node] = len(reachable(self.adventure, inert))
        match step:
            case Menu():
                self._menu(node, block, step, then, context)
            case BuiltInStep():
                rule_for(self.adventure, block).lay_out(builder, node, then, context)
            case ProcedureStep():
                ProcedureLayout(builder, block.place, step, self.outlines[block.place], then, context).begin(node)
            case Branch():
                self._branch(node, step, then, context)
            case Steps():
                self._sequence(node, step, then, context)
            case Call():
                routine = self.adventure.routines[step.routine]
                inner = replace(self._calling(block, context), returns_to=then)
                builder.enter(builder.edge(node), routine, then, inner)
            case Repeat():
                self._repeat(node, step, then, context)
            case Draw():
                self._draw(node, step, then, self._calling(block, context))
            case _:
                assert_never(step)

    def _calling(self, block: Block, context: CallContext) -> CallContext:
        inner = self.builder.inside(context, block.place)
        return CallContext(context.scene, inner, context.leaving, context.holds_exit, context.depth)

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

    def _draw(self, node: int, draw: Draw, then: int, context: CallContext) -> None:
        """Any eligible card may be dealt, and then picked. A hand needs no node: it is stuck only if a card is."""
        builder, deck = self.builder, self.adventure.decks[draw.deck]
        asides = self._asides if draw.hand else ()
        if asides:
            some = any_available([card.choice for card in deck.cards.values()])
            builder.join(Edge(node, node, self.ops.require(some) + asides, _ANSWERS_IN_AN_ASIDE, must=False))
        for rank, (_, cards) in enumerate(groupby(sorted(deck.cards.values(), key=_urgency), _urgency)):
            choices = [card.choice for card in cards]
            if draw.hand:
                self.graph.menus.add(node)
            for choice in choices:
                edge = builder.choosing(node, choice, asks=bool(draw.hand))
                if asides and rank:  # It stays in the hand, though an aside has brought on a more urgent card.
                    held = self.ops.require(availability(choice)) + asides + edge.operations
                    edge = builder.edge(taken := builder.onward(edge))
                    builder.join(Edge(node, taken, held, _ANSWERS_IN_AN_ASIDE, must=False, covers=choice))
                builder.enter(edge, choice.block, then, context)
            if (some := any_available(choices)) is None:
                return
            node = builder.onward(builder.edge(node, self.ops.require(Negation(some))))
        if deck.otherwise:
            builder.enter(builder.edge(node), deck.otherwise, then, context)
        else:
            builder.join(builder.edge(node), then)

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
        for index, choice in enumerate(choices):
            inner = self._calling(block, context) if index >= len(menu.choices) else context
            builder.enter(builder.choosing(node, choice), choice.block, back, inner)
        some = any_available(choices)
        if self._asides:
            builder.join(Edge(node, node, self.ops.require(some) + self._asides, _ANSWERS_IN_AN_ASIDE, must=False))
        if some is not None and menu.otherwise:
            builder.enter(builder.edge(node, self.ops.require(Negation(some))), menu.otherwise, back, context)
        elif some is not None and not menu.hub:
            builder.join(builder.edge(node, self.ops.require(Negation(some))), then)


def _urgency(card: Card) -> int:
    return -card.priority
