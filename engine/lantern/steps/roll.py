"""The `roll` step: any dice, kept in a variable or tested against a number or other dice."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction
from typing import Any, Literal, get_args

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.distributions import Cumulative
from lantern.i18n import _, pgettext
from lantern.machine.effects import apply_effects
from lantern.machine.events import Rolled
from lantern.machine.gambles import Gamble, read_framing
from lantern.machine.procedure import Next, Outcome
from lantern.machine.reader import Reader
from lantern.machine.throwing import DiceStep
from lantern.machine.views import PoolTerms, Preview
from lantern.machine.world import World
from lantern.story.blocks import Block, Outline
from lantern.story.effects import Assign
from lantern.story.expressions import Constant, Expression
from lantern.story.quoting import quoted
from lantern.story.rolls import NO_DICE, DiceExpression, Handful, total_of
from lantern.story.rows import Totals, totals_in
from lantern.story.source import Node
from lantern.story.text import Template

Natural = Literal["critical", "fumble"]
Result = Literal["success", "failure", "tie", Natural]

_TESTS = ("at_least", "at_most", "against")
_ORDINARY: dict[Result, Result] = {"critical": "success", "fumble": "failure", "tie": "failure"}
"""What each counts as when it has no block of its own."""


class DiceRoll(DiceStep, Gamble, frozen=True, eq=False, kw_only=True):
    """It has at most one of `at_least`, `at_most` and `against`. With none it has no outcomes."""

    name: Template
    dice: DiceExpression
    into: str | None = None
    at_least: Expression | None = None
    at_most: Expression | None = None
    against: DiceExpression | None = None
    opponent: Template
    naturals: dict[Natural, Totals]
    """What the first pool shows when it settles the roll by itself."""

    @property
    def expressions(self) -> Sequence[DiceExpression]:
        return (self.dice, self.against) if self.against else (self.dice,)

    @property
    def results(self) -> tuple[Result, ...]:
        if not (self.at_least or self.at_most or self.against):
            return ()
        return ("success", "failure", *(("tie",) if self.against else ()), *self.naturals)

    def outcome_of(self, result: Result) -> str:
        return result if result in self.outcomes else _ORDINARY.get(result, result)

    @property
    def setbacks(self) -> tuple[str, ...]:
        return ("failure", *(it for it in ("fumble",) if it in self.outcomes)) if self.results else ()

    def threat(self, world: World[Any]) -> str:
        name = self.name.line(world)
        return _("a roll for {name}", name=name) if name else super().threat(world)

    def outline(self) -> Outline:
        possible = tuple(dict.fromkeys(map(self.outcome_of, self.results)))
        return Outline(possible=possible, passes=tuple(name for name in ("success", "critical") if name in possible))

    def _natural(self, value: int) -> Natural | None:
        return next((result for result, totals in self.naturals.items() if value in totals), None)

    def handfuls(self, world: World[Any], thrown: Sequence[Faces]) -> Sequence[Handful]:
        own = self.dice.handfuls(world)
        if not self.against or (thrown and self._natural(own[0].value(thrown[0]))):
            return own
        return own + self.against.handfuls(world)

    def question(self, world: World[Any], index: int) -> tuple[str, str]:
        if index < len(self.dice.pools):
            return "roll", self.name.line(world) or pgettext("noun", "Roll")
        return "against", self._other_side(world)

    def _other_side(self, world: World[Any]) -> str:
        if opponent := self.opponent.line(world):
            return opponent
        name = self.name.line(world)
        return _("{roll}, for the other side", roll=name) if name else _("The other side")

    def pool_terms(self, world: World[Any], thrown: Sequence[Faces]) -> PoolTerms:
        handful, count = self.handfuls(world, thrown)[len(thrown)], len(self.dice.pools)
        if self.against and len(thrown) >= count:
            own = self.dice.throw(world, thrown[:count]).total
            return PoolTerms(self._other_side(world), handful, self.against.modifier(world), own_total=own)
        least, most = (mark.evaluate(world) if mark else None for mark in (self.at_least, self.at_most))
        return PoolTerms(self.name.line(world), handful, self.dice.modifier(world), least, most)

    def settle(self, world: World[Any], thrown: Sequence[Faces]) -> Next:
        count = len(self.dice.pools)
        throw = self.dice.throw(world, thrown[:count])
        event = Rolled(self.name.line(world), throw.faces, throw.working, throw.total)
        result: Result | None = self._natural(self.dice.handfuls(world)[0].value(thrown[0]))
        if self.at_least:
            event = replace(event, at_least=(least := self.at_least.evaluate(world)))
            result = result or ("success" if throw.total >= least else "failure")
        elif self.at_most:
            event = replace(event, at_most=(most := self.at_most.evaluate(world)))
            result = result or ("success" if throw.total <= most else "failure")
        elif self.against and not result:
            other = self.against.throw(world, thrown[count:])
            event = replace(event, against=other, opponent=self.opponent.line(world))
            result = "success" if throw.total > other.total else "failure"
            result = "tie" if throw.total == other.total and "tie" in self.outcomes else result
        world.emit(replace(event, outcome=result or ""))
        if self.into:
            apply_effects(world, (Assign(((self.into, Constant(throw.total)),)),))
        return Outcome(self.outcome_of(result) if result else "")

    def odds(self, world: World[Any]) -> dict[Result, Fraction]:
        """Of each result. The first pool is kept apart from the rest, since it may decide alone."""
        first, *others = self.dice.handfuls(world)
        if self.against:
            others += (replace(handful, sign=-handful.sign) for handful in self.against.handfuls(world))
            mark = self.against.modifier(world)
        else:
            target = self.at_least or self.at_most
            mark = target.evaluate(world) if target else 0
        mark -= self.dice.modifier(world)
        rest, ways = Cumulative(total_of(tuple(others))), Counter[Result]()
        under, level, over = self.sides_of_the_mark()
        for value, weight in total_of((replace(first, sign=1),)).items():
            if natural := self._natural(value):
                ways[natural] += weight * rest.total
                continue
            below, not_above = (rest.below(mark - first.sign * value + more) for more in (0, 1))
            ways[under] += weight * below
            ways[level] += weight * (not_above - below)
            ways[over] += weight * (rest.total - not_above)
        return {result: Fraction(ways[result], ways.total()) for result in self.results}

    def sides_of_the_mark(self) -> tuple[Result, Result, Result]:
        """The result of a total under the mark, on it and over it."""
        if self.at_most:
            return "success", "success", "failure"
        return "failure", "tie" if self.against else "success", "success"

    def preview(self, world: World[Any]) -> Preview | None:
        if not self.results:
            return None
        odds = self.odds(world)
        tie = odds.get("tie") if "tie" in self.outcomes else None
        return Preview(self.name.line(world), odds["success"] + odds.get("critical", 0), tie=tie or None)


def read(node: Node, reader: Reader) -> DiceRoll:
    dice = reader.dice_expression(node["dice"])
    tests = [key for key in node.entries() if key in _TESTS]
    outcomes: dict[str, Block] = reader.outcomes(node, ("success", "failure", "tie"))
    naturals: dict[Natural, Totals] = {}
    for key in get_args(Natural):
        written = node[key]["natural"] if node[key].is_mapping else node[key]
        if dice and (totals := _read_natural(written, dice, naturals, reader)):
            naturals[key] = totals
        if node[key].entries().keys() - {"natural"}:
            outcomes[key] = reader.outcome(node[key], key)
    _check_keys(node, tests, reader)
    return DiceRoll(
        outcomes=outcomes,
        framing=read_framing(node, reader),
        name=reader.label(node["name"]),
        dice=dice or NO_DICE,
        into=reader.variable(node["into"], "number"),
        at_least=reader.amount(node["at_least"]) if "at_least" in node else None,
        at_most=reader.amount(node["at_most"]) if "at_most" in node else None,
        against=(reader.dice_expression(node["against"]) or NO_DICE) if "against" in node else None,
        opponent=reader.label(node["opponent"]),
        naturals=naturals,
    )


def _read_natural(node: Node, dice: DiceExpression, taken: dict[Natural, Totals], reader: Reader) -> Totals | None:
    if not isinstance(node.value, str):
        return None
    totals, span = totals_in(node.value), dice.pools[0].span
    run = totals.within(span.low, span.high) if totals else range(0)
    if not run:
        message = f"the first dice of {dice.source} cannot show {quoted(node.value)}"
        reader.report("wrong-type", node.at, message, f"write what they show alone, from {span.low} to {span.high}")
    elif any(other.within(run[0], run[-1]) for other in taken.values()):
        reader.report("duplicate-key", node.at, "this is also a `critical`", "give each a range of its own")
    return totals if run else None


def _check_keys(node: Node, tests: list[str], reader: Reader) -> None:
    if len(tests) > 1:
        message = f"a roll cannot have both `{tests[0]}` and `{tests[1]}`"
        reader.report("conflicting-keys", node[tests[1]].heading, message, "remove one of them")
    if node.rejected:
        return
    if "opponent" in node and "against" not in tests:
        message = "this roll has an `opponent`, and no dice for them"
        reader.report("missing-key", node["opponent"].heading, message, "add `against`, or remove `opponent`")
    if not tests and (key := next((key for key in get_args(Result) if key in node), None)):
        message = f"this roll has `{key}`, and nothing to say whether it succeeds"
        reader.report("missing-key", node[key].heading, message, "add `at_least`, `at_most` or `against`")
    elif "tie" in node and "against" not in tests:
        advice = f"meeting `{tests[0]}` exactly is a success. For more outcomes, use a `table`"
        reader.report("conflicting-keys", node["tie"].heading, "only a roll `against` other dice can tie", advice)
