"""The prover's rule for each step in `lantern.steps`. A story with a step that has none is `unknown`."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property
from typing import Any, Generic, TypeVar

from lantern.analysis.prover.cfg.builder import Builder
from lantern.analysis.prover.cfg.graph import CallContext, Edge
from lantern.analysis.prover.cfg.guards import presence, terms_of
from lantern.analysis.prover.inconclusive import UnsupportedError
from lantern.analysis.prover.state.dice_totals import Runs, between, off_rows, on_row, plus, some_total, totals, values
from lantern.analysis.prover.state.fields import ACTOR
from lantern.analysis.prover.state.terms import Negation, Term
from lantern.machine.adventure import Adventure
from lantern.machine.procedure import BuiltInStep
from lantern.steps.ask import Ask
from lantern.steps.pick import Pick
from lantern.steps.roll import DiceRoll, Result
from lantern.steps.table import RandomTable
from lantern.story.blocks import Block
from lantern.story.expressions import Constant, Here, VariableRef

StepT = TypeVar("StepT", bound=BuiltInStep)

_ONE = Constant(1)


class StepRule(ABC, Generic[StepT]):
    def __init__(self, adventure: Adventure, step: StepT) -> None:
        self.adventure, self.step = adventure, step

    @abstractmethod
    def reads(self) -> Iterable[Term | None]:
        """Every term that its guards read. If one is left out, and nothing else reads it, the proof gives up."""

    def feeds(self) -> Iterable[tuple[Term, Term]]:
        """Each variable that it sets, with each term that the new value depends on."""
        return ()

    @abstractmethod
    def lay_out(self, builder: Builder, node: int, then: int, context: CallContext) -> None:
        """Adds its edges, from `node` to `then`. An edge's cost is the answers that the step takes."""

    def _conclude(self, builder: Builder, edge: Edge, outcome: str, then: int, context: CallContext) -> None:
        if outcome in self.step.outcomes:
            builder.enter(edge, self.step.outcomes[outcome], then, context)
        else:
            builder.join(edge, then)


class PickRule(StepRule[Pick]):
    @property
    def _someone_is_here(self) -> Term | None:
        may_be_alone = not (self.adventure.rules.has_characters or self.adventure.starters)
        return presence(self.step.who) or (Here(ACTOR) if may_be_alone else None)

    def reads(self) -> Iterable[Term | None]:
        return (*terms_of(self.step.who), self._someone_is_here)

    def lay_out(self, builder: Builder, node: int, then: int, context: CallContext) -> None:
        who, ops, here = self.step.who, builder.ops, self._someone_is_here
        builder.join(builder.edge(node, ops.require(here) + ops.name_actor(who.named, angelic=True), cost=1), then)
        if here is not None:
            builder.join(builder.edge(node, ops.require(Negation(here)), covers=who), then)


class AskRule(StepRule[Ask]):
    """The player is taken to know every answer."""

    def reads(self) -> Iterable[Term | None]:
        return ()

    def lay_out(self, builder: Builder, node: int, then: int, context: CallContext) -> None:
        builder.graph.menus.add(node)
        for outcome in self.step.outline().possible or ("",):
            self._conclude(builder, Edge(node, node, (), 1, asks=True), outcome, then, context)


class TableRule(StepRule[RandomTable]):
    @cached_property
    def _rows(self) -> dict[str, Term | None]:
        runs = totals(self.step.dice)
        return {name: some_total(on_row(runs, row)) for name, row in self.step.totals.items()}

    def reads(self) -> Iterable[Term | None]:
        return self._rows.values()

    def lay_out(self, builder: Builder, node: int, then: int, context: CallContext) -> None:
        for row, possible in self._rows.items():
            edge = builder.edge(node, builder.ops.require(possible), len(self.step.dice.pools))
            self._conclude(builder, edge, row, then, context)


class RollRule(StepRule[DiceRoll]):
    @cached_property
    def _outcomes(self) -> dict[str, Runs]:
        """The totals with which each can come about."""
        step, first = self.step, values(self.step.dice.pools[0])
        if not step.results:
            return {"": totals(step.dice)}
        results = self._tested(totals(step.dice, off_rows(first, step.naturals.values())))
        for natural, row in step.naturals.items():
            results[natural] = totals(step.dice, on_row(first, row))
        outcomes = defaultdict[str, Runs](tuple)
        for result, runs in results.items():
            outcomes[step.outcome_of(result)] += runs
        return outcomes

    def _tested(self, runs: Runs) -> dict[Result, Runs]:
        step = self.step
        if least := step.at_least:
            return {"success": between(runs, least, None), "failure": between(runs, None, plus(least, _ONE, -1))}
        if most := step.at_most:
            return {"success": between(runs, None, most), "failure": between(runs, plus(most, _ONE), None)}
        assert step.against is not None
        others = totals(step.against)
        return {
            "success": tuple(run for other in others for run in between(runs, plus(other.low, _ONE), None)),
            "failure": tuple(run for other in others for run in between(runs, None, plus(other.high, _ONE, -1))),
            "tie": tuple(run for other in others for run in between(runs, other.low, other.high)),
        }

    def reads(self) -> Iterable[Term | None]:
        return map(some_total, self._outcomes.values())

    def feeds(self) -> Iterable[tuple[Term, Term]]:
        runs = [run for runs in self._outcomes.values() for run in runs]
        into = self.step.into
        return [(VariableRef(into), term) for run in runs for term in (run.low, run.high, run.possible)] if into else ()

    def lay_out(self, builder: Builder, node: int, then: int, context: CallContext) -> None:
        step, ops = self.step, builder.ops
        answers = len(step.dice.pools) + (len(step.against.pools) if step.against else 0)
        for outcome, runs in self._outcomes.items():
            edge = builder.edge(node, ops.require(some_total(runs)) + ops.keep_total(step.into, runs), answers)
            self._conclude(builder, edge, outcome, then, context)


RULES: dict[type, type[StepRule[Any]]] = {Pick: PickRule, Ask: AskRule, RandomTable: TableRule, DiceRoll: RollRule}


def rule_for(adventure: Adventure, block: Block) -> StepRule[Any]:
    """By the step's own class, since a subclass may do more than its base's rule says."""
    if type(block.step) not in RULES:
        raise UnsupportedError(f"`{block.step_key}`")
    return RULES[type(block.step)](adventure, block.step)
