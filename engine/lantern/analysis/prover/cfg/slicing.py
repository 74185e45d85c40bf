"""Finds what the course of a story can depend on. Conditions on text, and on a roll's odds, are not among it."""

from collections.abc import Iterator, Mapping

from lantern.analysis.prover.state.fields import ACTOR, Fields
from lantern.analysis.prover.state.terms import AllOf, AnyOf, Spent
from lantern.machine.adventure import Adventure
from lantern.story.blocks import Block, Branch, Choice, Menu, Outline, Steps, Who
from lantern.story.edges import children
from lantern.story.effects import Note
from lantern.story.expressions import CrewSize, Expression, Here, Not, Stored
from lantern.story.values import CHARACTER


def availability(choice: Choice) -> Expression | None:
    """When a choice can be picked. None for always."""
    terms = [condition.expression for condition in (choice.condition, choice.needs) if condition]
    if choice.once:
        terms.append(Not(Spent(choice.block.place)))
    return AllOf(tuple(terms)) if len(terms) > 1 else next(iter(terms), None)


def presence(who: Who | None) -> Expression | None:
    """When someone that a `who` names is here. None for always."""
    if who is None or who.named is None or ACTOR in who.named:
        return None
    return AnyOf(tuple(Here(named) for named in who.named))


def is_inert(block: Block) -> bool:
    """Whether nothing but text comes of a block, as in most of an epilogue."""
    if block.exit is not None or not all(isinstance(effect, Note) for effect in block.effects):
        return False
    return block.step is None or (isinstance(block.step, Branch | Steps) and all(map(is_inert, children(block))))


def live_arms(branch: Branch) -> tuple[tuple[Expression | None, Block], ...]:
    """A branch without its last arms, where those only talk."""
    arms = [(condition.expression if condition else None, block) for condition, block in branch.arms]
    while arms and is_inert(arms[-1][1]):
        arms.pop()
    return tuple(arms)


def tracked_fields(adventure: Adventure, outlines: Mapping[str, Outline]) -> Fields:
    asked = [expression for expression in dict.fromkeys(_terms_read(adventure, outlines)) if expression is not None]
    fields = Fields(adventure, counts_crew=adventure.open_crew and _mentions(asked, CrewSize()))
    for expression in asked:
        fields.reads(expression)
    if any(field.kind == CHARACTER for field in fields.listed):
        fields.field(ACTOR)
    return fields


def _terms_read(adventure: Adventure, outlines: Mapping[str, Outline]) -> Iterator[Expression | None]:
    yield from map(Stored, adventure.clocks)
    for block in adventure.blocks.values():
        step = block.step
        if isinstance(step, Menu):
            yield from map(availability, adventure.choices_of(step))
        elif isinstance(step, Branch):
            yield from (condition for condition, _ in live_arms(step))
    for outline in outlines.values():
        yield from _named(outline.who)
        yield from map(availability, outline.actions)
        yield from (event.condition.expression for event in outline.interruptions if event.condition)


def _named(who: Who | None) -> tuple[Expression, ...]:
    return who.named or () if who else ()


def _mentions(expressions: list[Expression], wanted: Expression) -> bool:
    parts = list(expressions)
    for part in parts:
        parts.extend(part.parts())
    return wanted in parts
