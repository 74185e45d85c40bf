"""What a block can run. Every walk over a story starts from `edges`."""

from collections.abc import Container, Iterable, Iterator
from typing import Literal, assert_never

from msgspec import Struct

from lantern.story.blocks import Block, Branch, Call, Draw, Menu, ProcedureStep, Repeat, Steps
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
from lantern.story.model import Story


class Nested(Struct, frozen=True, eq=False):
    """An edge to a block that is written inside this one's step."""

    kind: Literal["choice", "otherwise", "arm", "part", "body", "outcome", "action", "interruption"]
    block: Block


class Reference(Struct, frozen=True):
    """An edge to a block that is written elsewhere: a routine, a shared choice, a card or a clock's `when_full`."""

    section: Literal["routines", "shared_choices", "clocks", "decks"]
    name: str

    @property
    def owner(self) -> str:
        return f"{self.section}.{self.name}"


Edge = Nested | Reference


def edges(block: Block) -> Iterator[Edge]:
    """Exits are not among them: nothing comes back from a `goto`."""
    for effect in block.effects:
        match effect:
            case Tick():
                yield from (Reference("clocks", clock) for clock in effect.rising)
            case Assign() | Add() | Give() | Take() | Pay() | Charge() | Note() | RuleEffect():
                pass
            case Join() | Leave() | Reset() | Achieve():
                pass
            case _:
                assert_never(effect)
    match step := block.step:
        case None:
            pass
        case Menu():
            yield from (Nested("choice", choice.block) for choice in step.choices)
            if step.otherwise:
                yield Nested("otherwise", step.otherwise)
            yield from (Reference("shared_choices", name) for name in step.offers)
        case Branch():
            yield from (Nested("arm", arm) for _, arm in step.arms)
        case Steps():
            yield from (Nested("part", part) for part in step.sequence)
        case Call():
            yield Reference("routines", step.routine)
        case Repeat():
            yield Nested("body", step.body)
        case Draw():
            yield from (Reference("decks", name) for name in step.owners)
            yield from (Reference("shared_choices", name) for name in step.offers)
        case ProcedureStep():
            outline = step.outline()
            yield from (Nested("outcome", outcome) for outcome in step.outcomes.values())
            yield from (Nested("action", action.block) for action in outline.actions)
            yield from (Nested("interruption", interruption.block) for interruption in outline.interruptions)
        case _:
            assert_never(step)


def references(block: Block) -> list[Reference]:
    return [edge for edge in edges(block) if isinstance(edge, Reference)] if block.step or block.effects else []


def children(block: Block) -> list[Block]:
    """The blocks written directly inside this one."""
    return [edge.block for edge in edges(block) if isinstance(edge, Nested)] if block.step else []


def subtree(block: Block) -> Iterator[Block]:
    """The block and all that are written inside it, in order."""
    waiting = [block]
    while waiting:
        yield (block := waiting.pop())
        waiting += reversed(children(block))


def target(story: Story, edge: Edge) -> Block | None:
    """None for a clock with no `when_full`, and for a name that a draft lacks."""
    return edge.block if isinstance(edge, Nested) else story.block_of(edge.owner)


def reachable(story: Story, roots: Iterable[Block], closed: Container[Block] = ()) -> list[Block]:
    """These blocks and all that they can run, wherever that is written, but nothing inside a closed one."""
    found = list(roots)
    seen = set(found)
    for block in found:
        for edge in () if block in closed else edges(block):
            if (inner := target(story, edge)) and inner not in seen:
                seen.add(inner)
                found.append(inner)
    return found
