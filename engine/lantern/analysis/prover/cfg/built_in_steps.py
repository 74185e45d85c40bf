"""The prover's rule for each step in `lantern.steps`. A story with a step that has none is `unknown`."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Any, Generic, TypeVar

from lantern.analysis.prover.cfg.builder import Builder
from lantern.analysis.prover.cfg.graph import CallContext
from lantern.analysis.prover.cfg.guards import presence, terms_of
from lantern.analysis.prover.inconclusive import UnsupportedError
from lantern.analysis.prover.state.terms import Negation, Term
from lantern.steps.pick import Pick
from lantern.steps.table import RandomTable
from lantern.story.blocks import Block

StepT = TypeVar("StepT")


class StepRule(ABC, Generic[StepT]):
    def __init__(self, step: StepT) -> None:
        self.step = step

    @abstractmethod
    def reads(self) -> Iterable[Term | None]:
        """Every term that its edges read. If one is left out, and nothing else reads it, the proof gives up."""

    @abstractmethod
    def lay_out(self, builder: Builder, node: int, then: int, context: CallContext) -> None:
        """Adds its edges, from `node` to `then`. An edge's cost is the answers that the step takes."""


class PickRule(StepRule[Pick]):
    def reads(self) -> Iterable[Term | None]:
        return terms_of(self.step.who)

    def lay_out(self, builder: Builder, node: int, then: int, context: CallContext) -> None:
        who, ops = self.step.who, builder.ops
        here = presence(who)
        builder.join(builder.edge(node, ops.require(here) + ops.name_actor(who.named, angelic=True), cost=1), then)
        if here is not None:
            builder.join(builder.edge(node, ops.require(Negation(here)), covers=who), then)


class TableRule(StepRule[RandomTable]):
    def reads(self) -> Iterable[Term | None]:
        return ()

    def lay_out(self, builder: Builder, node: int, then: int, context: CallContext) -> None:
        for row in self.step.outcomes.values():
            builder.enter(builder.edge(node, cost=1), row, then, context)


RULES: dict[type, type[StepRule[Any]]] = {Pick: PickRule, RandomTable: TableRule}


def rule_for(block: Block) -> StepRule[Any]:
    """By the step's own class, since a subclass may do more than its base's rule says."""
    if type(block.step) not in RULES:
        raise UnsupportedError(f"`{block.step_key}`")
    return RULES[type(block.step)](block.step)
