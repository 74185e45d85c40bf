"""Finds the fields that the course of a story can depend on. Conditions on text, and on a test's odds, add none."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import assert_never

from lantern.analysis.prover.cfg.built_in_steps import rule_for
from lantern.analysis.prover.cfg.dead_code import live_arms
from lantern.analysis.prover.cfg.guards import availability
from lantern.analysis.prover.cfg.procedures import outline_reads
from lantern.analysis.prover.state.assignments import assignments
from lantern.analysis.prover.state.fields import ACTOR, Fields
from lantern.analysis.prover.state.terms import Term, operands
from lantern.machine.adventure import Adventure
from lantern.machine.procedure import BuiltInStep
from lantern.story.blocks import Block, Branch, Call, Draw, Menu, Outline, ProcedureStep, Repeat, Step, Steps
from lantern.story.effects import Join, Leave
from lantern.story.expressions import CrewSize, Lost, VariableRef
from lantern.story.values import CHARACTER

OutlineOf = Callable[[ProcedureStep], Outline]


def tracked_fields(adventure: Adventure, outline_of: OutlineOf, observed: Iterable[Term]) -> Fields:
    read: list[Term | None] = [*map(VariableRef, adventure.clocks), *observed]
    sources = defaultdict[Term, list[Term]](list)
    for block in adventure.blocks.values():
        if block.step is not None:
            read += _step_reads(adventure, block, block.step, outline_of)
        for effect in block.effects:
            if type(effect) is Join or type(effect) is Leave:
                read += (Lost(effect.who), CrewSize() if isinstance(effect, Leave) else None)
            for key, source in assignments(effect):
                sources[key].append(source)
        if block.step is not None and isinstance(block.step, BuiltInStep):
            for fed, term in rule_for(adventure, block).feeds():
                sources[fed].append(term)
    terms, parts = _with_their_sources([term for term in dict.fromkeys(read) if term is not None], sources)
    fields = Fields(adventure, counts_crew=adventure.open_crew and CrewSize() in parts)
    for term in terms:
        fields.reads(term)
    if any(field.kind == CHARACTER for field in fields.listed):
        fields.field(ACTOR)
    fields.sealed = True
    return fields


def _step_reads(adventure: Adventure, block: Block, step: Step, outline_of: OutlineOf) -> Iterable[Term | None]:
    match step:
        case Menu():
            return map(availability, adventure.choices_of(step))
        case BuiltInStep():
            return rule_for(adventure, block).reads()
        case ProcedureStep():
            return outline_reads(outline_of(step))
        case Steps() | Call():
            return ()
        case Draw():
            return map(availability, adventure.choices_at(block.place))
        case Branch():
            return (condition for condition, _ in live_arms(step))
        case Repeat():
            return (step.condition.expression if step.condition else None,)
        case _:
            assert_never(step)


def _with_their_sources(terms: list[Term], sources: dict[Term, list[Term]]) -> tuple[list[Term], set[Term]]:
    """Adds whatever is assigned to something that they read, and so on. Also returns every part of every term."""
    parts: set[Term] = set()
    for term in terms:
        waiting = [term]
        for part in waiting:
            if part not in parts:
                parts.add(part)
                waiting += operands(part)
                terms += dict.fromkeys(sources.get(part, ()))
    return terms, parts
