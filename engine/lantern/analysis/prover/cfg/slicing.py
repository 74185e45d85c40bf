"""Finds the fields that the course of a story can depend on. Conditions on text, and on a roll's odds, add none."""

from collections.abc import Iterable, Mapping
from typing import assert_never

from lantern.analysis.prover.cfg.built_in_steps import rule_for
from lantern.analysis.prover.cfg.dead_code import live_arms
from lantern.analysis.prover.cfg.guards import availability
from lantern.analysis.prover.cfg.procedures import outline_reads
from lantern.analysis.prover.state.fields import ACTOR, Fields
from lantern.analysis.prover.state.terms import Term, operands
from lantern.machine.adventure import Adventure
from lantern.machine.procedure import BuiltInStep
from lantern.story.blocks import Block, Branch, Call, Menu, Outline, ProcedureStep, Steps
from lantern.story.expressions import CrewSize, VariableRef
from lantern.story.values import CHARACTER


def tracked_fields(adventure: Adventure, outlines: Mapping[str, Outline]) -> Fields:
    read: list[Term | None] = [VariableRef(clock) for clock in adventure.clocks]
    for block in adventure.blocks.values():
        read += _step_reads(adventure, block, outlines)
    terms = [term for term in dict.fromkeys(read) if term is not None]
    fields = Fields(adventure, counts_crew=adventure.open_crew and _mentions(terms, CrewSize()))
    for term in terms:
        fields.reads(term)
    if any(field.kind == CHARACTER for field in fields.listed):
        fields.field(ACTOR)
    fields.sealed = True
    return fields


def _step_reads(adventure: Adventure, block: Block, outlines: Mapping[str, Outline]) -> Iterable[Term | None]:
    match step := block.step:
        case None | Steps() | Call():
            return ()
        case Menu():
            return map(availability, adventure.choices_of(step))
        case Branch():
            return (condition for condition, _ in live_arms(step))
        case BuiltInStep():
            return rule_for(block).reads()
        case ProcedureStep():
            return outline_reads(outlines[block.place])
        case _:
            assert_never(step)


def _mentions(terms: list[Term], wanted: Term) -> bool:
    found = list(terms)
    for term in found:
        found += operands(term)
    return wanted in found
