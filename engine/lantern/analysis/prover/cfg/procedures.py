"""Lays out a procedure of the rules from its outline alone."""

from collections.abc import Iterable

from msgspec.structs import replace

from lantern.analysis.prover.cfg.builder import Builder
from lantern.analysis.prover.cfg.dead_code import is_inert
from lantern.analysis.prover.cfg.graph import CallContext, Edge
from lantern.analysis.prover.cfg.guards import availability, presence, terms_of
from lantern.analysis.prover.inconclusive import UnsupportedError
from lantern.analysis.prover.state.fields import ACTOR
from lantern.analysis.prover.state.terms import GhostFlag, Negation, Term
from lantern.analysis.prover.symbolic.crew_relations import Named
from lantern.analysis.prover.symbolic.operations import Operations
from lantern.story.blocks import Block, Interruption, Outline, ProcedureStep
from lantern.story.edges import reachable
from lantern.story.effects import Achieve, Add, Assign, Charge, Give, Join, Leave, Note, Pay, Reset, Take, Tick

_ANSWERS_IN_A_ROLL, _ANSWERS_IN_A_FIGHT = 2, 8
# With more, remembering which have happened costs too much, and each is taken to be able to happen again.
_MOST_EVENTS_REMEMBERED = 10
_STORY_EFFECTS = Assign | Add | Tick | Give | Take | Pay | Charge | Note | Reset | Achieve
"""Those that are known to leave a procedure as it was."""


def outline_reads(outline: Outline) -> list[Term | None]:
    read = [*terms_of(outline.who), *map(availability, outline.actions)]
    for event in outline.interruptions:
        if event.condition:
            read.append(event.condition.expression)
    return read


class ProcedureLayout:
    """The player can count on an outcome that is certain, on an action, or on one or other possible outcome.

    Whatever else the procedure may do, to the crew or by interrupting, is taken to go against them.
    """

    def __init__(
        self, builder: Builder, place: str, procedure: ProcedureStep, outline: Outline, then: int, context: CallContext
    ) -> None:
        if not outline.possible:
            raise UnsupportedError("a procedure with no outcomes")
        self.builder, self.ops, self.graph = builder, builder.ops, builder.graph
        self.place, self.outcomes, self.then, self.context = place, procedure.outcomes, then, context
        self.outline = outline
        self.events = [event for event in outline.interruptions if not is_inert(event.block)]
        self.named = outline.who.named if outline.who else None
        self.side_effects = self._side_effects(outline)
        self.joins: dict[str, int] = {}

    @property
    def _at_risk(self) -> Named:
        """Whom `who` names is known only while nothing has had the chance to change it."""
        changed = self.events or self.outline.actions or (self.outline.sets_actor and ACTOR in (self.named or ()))
        return None if changed else self.named

    def _side_effects(self, outline: Outline) -> Operations:
        done = self.ops.havoc(*outline.changes) + (self.ops.deaths(self._at_risk) if outline.lethal else ())
        return done + self.ops.name_actor(None, angelic=False) if outline.moves_actor else done

    def begin(self, node: int) -> None:
        builder, outline = self.builder, self.outline
        here = presence(outline.who)
        if here is not None:
            absent = builder.edge(node, self.ops.require(Negation(here)), covers=outline.who)
            if outline.if_absent is not None:
                self._conclude(absent, outline.if_absent)
            else:
                self._any_outcome(builder.onward(absent), self.side_effects)
        opening = self.ops.require(here)
        if outline.sets_actor:
            opening += self.ops.name_actor(self.named, angelic=True)
        in_progress, ways_in = opening + self.side_effects, self.graph.leaving[node]
        without_them = len(ways_in) if outline.if_absent is not None else 0
        if self.events or outline.actions:
            self._with_interludes(builder.edge(node, opening))
            node = self.running
        elif outline.certain:
            self._outcomes(node, in_progress)
        else:
            self._any_outcome(builder.onward(builder.edge(node, opening)), self.side_effects)
        self.graph.in_progress[node] = in_progress
        for edge in ways_in[without_them:]:
            edge.deadly = outline.lethal and not outline.spares
        if outline.lethal and self.graph.wiped_out is not None:
            last = self.ops.havoc(*outline.changes) + self.ops.wipe_out(self._at_risk) + self.context.unwinding
            builder.join(Edge(node, self.graph.wiped_out, last, _ANSWERS_IN_A_FIGHT, must=False))

    def _conclude(self, edge: Edge, outcome: str) -> None:
        if outcome not in self.outcomes:
            self.builder.join(edge, self.then)
        elif outcome in self.joins:
            self.builder.join(edge, self.joins[outcome])
        else:
            if self.named is not None:  # Its block is laid out once, for when they are here and when not.
                self.joins[outcome] = self.builder.onward(edge)
                edge = self.builder.edge(self.joins[outcome])
            self.builder.enter(edge, self.outcomes[outcome], self.then, self.context)

    def _outcomes(self, node: int, operations: Operations, must: Iterable[str] | None = None) -> None:
        cost = _ANSWERS_IN_A_FIGHT if self.outline.moves_actor else _ANSWERS_IN_A_ROLL
        must = self.outline.certain if must is None else must
        for outcome in self.outline.possible:
            self._conclude(Edge(node, node, operations, cost, outcome in must), outcome)

    def _any_outcome(self, node: int, operations: Operations) -> None:
        self.graph.demonic.add(node)
        self._outcomes(node, operations, self.outline.possible)

    def _with_interludes(self, opening: Edge) -> None:
        builder, graph, outline, context = self.builder, self.graph, self.outline, self.context
        remembered = self.events if len(self.events) <= _MOST_EVENTS_REMEMBERED else ()
        happened = {
            event: GhostFlag((context.depth, index)) for index, event in enumerate(remembered) if not event.repeats
        }
        for flag in happened.values():
            builder.fields.field(flag)
            opening.operations += self.ops.store(flag, False)
        self.running = graph.waiting[context.id, self.place] = builder.onward(opening)
        interrupt_point = builder.onward(builder.edge(self.running, self.side_effects))
        graph.demonic.add(interrupt_point)
        # Each outcome's block is laid out once, however many ways lead to it.
        self.ends = {outcome: graph.node(context.scene) for outcome in outline.possible}
        for outcome, end in self.ends.items():
            self._conclude(builder.edge(end, self.side_effects, _ANSWERS_IN_A_FIGHT), outcome)
        abandoning = self.ops.havoc(*outline.changes)
        inner = replace(
            context,
            id=builder.inside(context, self.place),
            leaving=abandoning + context.leaving,
            returning=abandoning + context.returning,
            unwinding=abandoning + context.unwinding,
            depth=context.depth + 1,
        )
        self._events(interrupt_point, happened, inner)
        for outcome in outline.forced:
            builder.join(Edge(interrupt_point, self.ends[outcome], ()))
        turn = builder.onward(builder.edge(interrupt_point))
        for action in outline.actions:
            edge = builder.choosing(turn, action)
            edge.operations += self.ops.name_actor(None, angelic=False)
            builder.enter(edge, action.block, self._back_from(action.block, self.running, ()), inner)
        builder.join(builder.edge(turn), self._ending(outline.certain))

    def _events(self, interrupt_point: int, happened: dict[Interruption, GhostFlag], inner: CallContext) -> None:
        builder, again = self.builder, self.graph.node(inner.scene)
        builder.join(builder.edge(again), self.running)
        self.graph.interrupt_points[interrupt_point] = again
        for event in self.events:
            back = self._back_from(event.block, again, self.outline.certain)
            builder.enter(
                builder.edge(interrupt_point, self._due(event, happened.get(event)), 1), event.block, back, inner
            )

    def _due(self, event: Interruption, happened: GhostFlag | None) -> Operations:
        due = self.ops.require(event.condition.expression if event.condition else None)
        return due if happened is None else due + self.ops.require(Negation(happened)) + self.ops.store(happened, True)

    def _ending(self, certain: tuple[str, ...]) -> int:
        """A node from which the procedure ends, with no more interludes."""
        node = self.graph.node(self.context.scene)
        if not certain:
            self.graph.demonic.add(node)
        for outcome, end in self.ends.items():
            self.builder.join(Edge(node, end, (), must=not certain or outcome in certain))
        return node

    def _back_from(self, interlude: Block, resume: int, certain: tuple[str, ...]) -> int:
        """An effect of the rules, such as the foes' giving up, may leave no time for any more actions."""
        effects = [effect for block in reachable(self.builder.adventure, [interlude]) for effect in block.effects]
        if all(isinstance(effect, _STORY_EFFECTS) for effect in effects):
            return resume
        if any(isinstance(effect, Join | Leave) for effect in effects):
            certain = ()  # Whoever is left may be in no state to act.
        node = self.graph.node(self.context.scene)
        self.graph.demonic.add(node)
        self.builder.join(Edge(node, resume, ()))
        self.builder.join(Edge(node, self._ending(certain), ()))
        return node
