"""What each part of a block reads and changes, by name: a variable, a clock, `credits` or `has.ITEM`."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, assert_never

from lantern.steps.ask import Ask
from lantern.steps.roll import DiceRoll
from lantern.steps.table import RandomTable
from lantern.story import effects
from lantern.story.blocks import Block, Branch, Choice, Menu, Repeat, Step
from lantern.story.expressions import Condition, Credits, Expression, Has, VariableRef
from lantern.story.rolls import DiceExpression, Pool
from lantern.story.text import Alternatives, Interpolation, Piece, Span, Template

Readable = Expression | Condition | Template | Piece | DiceExpression | Choice | None


class Footprint(NamedTuple):
    reads: set[str]
    changes: set[str]


def names_read(readables: Iterable[Readable]) -> set[str]:
    names: set[str] = set()
    waiting = list(readables)
    while waiting:
        match it := waiting.pop():
            case None | Span():
                pass
            case VariableRef():
                names.add(it.name)
            case Has():
                names.add(f"has.{it.item}")
            case Credits():
                names.add("credits")
            case Condition() | Interpolation():
                waiting.append(it.expression)
            case Alternatives():
                waiting += (it.expression, *(piece for form in it.forms for piece in form))
            case Template():
                waiting += it.pieces
            case Choice():
                waiting += (it.condition, *it.requirements, it.label, it.why)
            case DiceExpression():
                for term in it.terms:
                    waiting += (term.count, term.number) if isinstance(term, Pool) else (term.amount,)
            case _:
                waiting += it.parts()
    return names


def footprints(block: Block) -> dict[str, Footprint]:
    """By key, in the order that they run. The step's leaves out the blocks that it runs."""
    found = {"text": Footprint(names_read(_in_text(block)), set())}
    for key, read, changed in filter(None, map(_of_effect, block.effects)):
        footprint = found.setdefault(key, Footprint(set(), set()))
        footprint.reads.update(names_read(read))
        footprint.changes.update(changed)
    if step := block.step:
        kept = {step.into} if isinstance(step, DiceRoll | Ask) and step.into else set()
        found[block.step_key] = Footprint(names_read(_in_step(step)), kept)
    return found


def _in_text(block: Block) -> Iterator[Readable]:
    for passage in block.text:
        yield passage.condition
        for variant in passage.variants:
            yield from variant


def _of_effect(effect: effects.Effect) -> tuple[str, Iterable[Readable], Iterable[str]] | None:
    match effect:
        case effects.Assign():
            return "set", dict(effect.values).values(), dict(effect.values)
        case effects.Add() | effects.Tick():
            amounts = dict(effect.amounts)
            return "add" if isinstance(effect, effects.Add) else "tick", amounts.values(), amounts
        case effects.Give() | effects.Take():
            return "give" if isinstance(effect, effects.Give) else "take", (), [f"has.{effect.item}"]
        case effects.Pay():
            return "credits", [effect.amount], ["credits"]
        case effects.Charge():
            return "cost", dict(effect.amounts).values(), names_read(dict(effect.amounts))
        case effects.Join() | effects.Leave():
            return "join" if isinstance(effect, effects.Join) else "leave", [effect.who], ()
        case effects.Note():
            return "note", [effect.text], ()
        case effects.Reset() | effects.Achieve() | effects.RuleEffect():
            return None
        case _:
            assert_never(effect)


def _in_step(step: Step) -> Iterable[Readable]:
    match step:
        case DiceRoll():
            return step.dice, step.at_least, step.at_most, step.against
        case RandomTable():
            return [step.dice]
        case Branch():
            return [condition for condition, _ in step.arms]
        case Repeat():
            return [step.condition]
        case Menu():
            return step.choices
        case _:
            return ()
