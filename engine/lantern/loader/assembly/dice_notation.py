"""Reads dice such as `2D6 + cool`, `2D20kh1` and `(might)D10>=8`."""

import re
from collections.abc import Iterator

from msgspec import Struct

from lantern.dice import MOST_DICE, MOST_SIDES, SIDES
from lantern.loader.assembly.declarations import Declarations
from lantern.loader.assembly.dice_advice import FIXED_SIDES, respelling
from lantern.loader.assembly.expression_advice import BONUS
from lantern.loader.assembly.expression_parser import constant
from lantern.loader.assembly.expressions import ExpressionReader
from lantern.loader.assembly.scope import NAME, TypedExpression
from lantern.loader.assembly.tokens import names_in
from lantern.loader.assembly.variables import ERROR_KIND
from lantern.loader.limits import LONGEST_CONDITION, MOST_KEPT_FACES
from lantern.story import ranges
from lantern.story.expressions import Sign, VariableRef
from lantern.story.patterns import deferred
from lantern.story.quoting import quoted
from lantern.story.rolls import DiceExpression, Handful, Modifier, Pool, Reading
from lantern.story.source import MINUS_SIGNS, Node
from lantern.story.values import Kind, number
from lantern.story.wording import default_name

# It is slow to compile, and most stories have no dice of their own.
_POOL = (
    rf"(?P<count>[0-9]+|\(.+?\))? ?[dD](?P<sides>[0-9]+|%)?"
    rf"(?: ?[kK](?P<keep>[hlHL]) ?(?P<kept>[0-9]*)| ?(?:>=|≥) ?(?P<target>[0-9]+|\(.+\)|{NAME}))?"
)
_DICE_WORD = deferred(r"(?<![\w.])[0-9]*[dD][0-9]+\w*|(?<![\w.])[0-9]+[dD](?!\w)|\) ?[dD](?![^\W0-9])")
_MARK = deferred(f"[{MINUS_SIGNS}+()]")
_COMPARES = deferred("[<>=≥≤]")
_IF = deferred(r"\bif ?\(")
_FORMS = "write dice such as 2D6 + 1, D20, 2D20kh1, 3D6kl2, 5D10>=8 or (might)D6, joined by + and -"
_TO_TEST = "to test the total, give the roll `at_least`, `at_most` or `against`"
_D66 = 66


class _BadDiceError(Exception):
    """A code, a message and advice, or nothing if the fault has been reported."""


class _Term(Struct, frozen=True):
    sign: Sign
    node: Node
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.node.text()[self.start : self.end]


class _Tally(Struct):
    """What the terms so far come to. `handfuls` and `modifier` mean something only while it `is_fixed`."""

    dice: int = 0
    kept_faces: int = 0
    is_fixed: bool = True
    handfuls: list[Handful] = []
    modifier: int = 0


class DiceReader:
    def __init__(self, declared: Declarations, expressions: ExpressionReader) -> None:
        self._declared, self._expressions = declared, expressions

    def read(self, node: Node) -> DiceExpression | None:
        if not isinstance(node.value, str):
            return None
        try:
            return self._dice(node, node.value)
        except _BadDiceError as error:
            if error.args:
                self._declared.report(error.args[0], node.at, *error.args[1:])
            return None

    def _dice(self, node: Node, source: str) -> DiceExpression:
        if len(source) > LONGEST_CONDITION:
            raise _BadDiceError("limit", f"these dice are over {LONGEST_CONDITION:,} characters long", "use fewer")
        terms = [_Term(sign, node, start, end) for sign, start, end in _split(source)]
        others = [term for term in terms if not self._pool_in(term)]
        if (advice := respelling(source)) and any(map(self._is_unreadable, others)):
            raise _BadDiceError("wrong-type", f"{quoted(source)} is not dice that Lantern knows", advice)
        if len(others) == len(terms) and not any(_DICE_WORD.search(term.text) for term in terms):
            advice = FIXED_SIDES if any(map(self._expressions.scope.declares, names_in(source))) else _FORMS
            raise _BadDiceError("wrong-type", f"{quoted(source)} has no dice in it", advice)
        tally = _Tally()
        read = [self._term(term, tally) for term in terms]
        if tally.dice > MOST_DICE:
            advice = "use fewer" if tally.is_fixed else f"use fewer, or cap the count, as in `(min(n, {MOST_DICE}))D6`"
            raise _BadDiceError(
                "limit", f"this {'is' if tally.is_fixed else 'can be'} more than {MOST_DICE} dice", advice
            )
        if tally.kept_faces > MOST_KEPT_FACES:
            message = f"the dice that this keeps have more than {MOST_KEPT_FACES:,} sides between them"
            raise _BadDiceError("limit", message, "keep fewer, or use smaller dice")
        span = ranges.summed(*(kind if term.sign > 0 else ranges.negated(kind) for term, kind in read))
        fixed = (tuple(tally.handfuls), tally.modifier) if tally.is_fixed else None
        return DiceExpression(" ".join(source.split()), tuple(term for term, _ in read), span, fixed)

    def _is_unreadable(self, term: _Term) -> bool:
        return bool(self._expressions.parse(term.text, "number")[2])

    def _pool_in(self, term: _Term) -> re.Match[str] | None:
        """A lone `d` is a name."""
        match = re.compile(_POOL).fullmatch(term.node.text(), term.start, term.end)
        return match if match and (match["count"] or match["sides"]) else None

    def _term(self, term: _Term, tally: _Tally) -> tuple[Pool | Modifier, Kind]:
        if match := self._pool_in(term):
            pool = self._pool(term, match, tally)
            return pool, pool.span
        if not term.text:
            raise _BadDiceError("wrong-type", "a + or - in these dice has nothing after it", _FORMS)
        chooses = _IF.search(term.text)
        if not chooses and "if" in names_in(term.text) and self._is_unreadable(term):
            raise _BadDiceError("wrong-type", "`if` cannot stand in dice without brackets", BONUS)
        if chooses and _DICE_WORD.search(term.text) and self._is_unreadable(term):
            advice = "let it choose how many, as in `(if(strong, 3, 2))D6`, or use a `branch`"
            raise _BadDiceError("wrong-type", "`if` chooses between numbers, and not between dice", advice)
        if not chooses and _COMPARES.search(term.text):
            advice = f"only `5D10>=8` compares, and it counts dice: {_TO_TEST}"
            raise _BadDiceError("wrong-type", f"{quoted(term.text)} cannot stand in dice", advice)
        if _DICE_WORD.search(term.text):
            advice = (
                f"{_FORMS}. To multiply or divide a roll, keep it with `into`, and use that in the next part of `steps`"
            )
            raise _BadDiceError("wrong-type", f"{quoted(term.text)} is not dice that Lantern knows", advice)
        amount = self._number(term.node, term.start, term.end, tally)
        tally.modifier += term.sign * amount.kind.low
        return Modifier(term.sign, amount.expression, self._name_of(term, amount)), amount.kind

    def _name_of(self, term: _Term, amount: TypedExpression) -> str:
        """A variable that the player cannot see, and that has no `name`, is only a number to them."""
        if term.text in self._declared.section("conditions"):
            return self._declared.translator.words(
                default_name(term.text), self._declared.section("conditions")[term.text]
            )
        if not isinstance(amount.expression, VariableRef):
            return ""
        written = self._declared.section("vars").get(amount.expression.name)
        if not written:
            return ""
        return self._declared.shown(written, "name", default_name(amount.expression.name) if "show" in written else "")

    def _number(self, node: Node, start: int, end: int, tally: _Tally) -> TypedExpression:
        typed = self._expressions.value(node, "number", start, end)
        if typed.kind is ERROR_KIND:
            raise _BadDiceError
        tally.is_fixed &= typed.kind.low == typed.kind.high
        return typed

    def _pool(self, term: _Term, match: re.Match[str], tally: _Tally) -> Pool:
        count = self._number(term.node, *match.span("count"), tally) if match["count"] else constant(1)
        sides = 100 if match["sides"] == "%" else int((match["sides"] or str(SIDES)).lstrip("0")[:9] or 0)
        least, most = max(0, count.kind.low), count.kind.high
        if most < 1:
            raise _BadDiceError("wrong-type", f"{quoted(term.text)} throws no dice", "throw at least one")
        if not 1 < sides <= MOST_SIDES:
            code = "limit" if sides > MOST_SIDES else "wrong-type"
            raise _BadDiceError(code, f"a die has 2 to {MOST_SIDES:,} sides", f"change {quoted(term.text)}")
        reading: Reading = "sum"
        extra, span = constant(0), number(least, most * sides)
        if sides == _D66:
            if (least, most) != (1, 1) or match["keep"] or match["target"]:
                advice = "it is one six-sided die for the tens and one for the units: write `D66`, or `D66 + D66`"
                raise _BadDiceError("wrong-type", "D66 takes no count, and keeps or counts no dice", advice)
            count, sides, reading, span = constant(2), SIDES, "digits", number(11, _D66)
        elif match["keep"]:
            kept = int(match["kept"].lstrip("0")[:9] or 0) if match["kept"] else 1
            if not 0 < kept <= most:
                message = f"{quoted(term.text)} keeps {'more dice than it throws' if kept else 'no dice'}"
                raise _BadDiceError("wrong-type", message, f"keep from 1 to {most}")
            reading = "highest" if match["keep"].lower() == "h" else "lowest"
            extra, span = constant(kept), number(min(kept, least), kept * sides)
            tally.kept_faces += kept * sides if kept < most else 0
        elif match["target"]:
            reading, extra = "successes", self._number(term.node, *match.span("target"), tally)
            if extra.kind.low > sides:
                message = f"this counts the dice that reach {extra.kind.low}, and no D{sides} can"
                raise _BadDiceError("wrong-type", message, _TO_TEST)
            span = number(least if extra.kind.high <= 1 else 0, most)
        tally.dice += count.kind.high
        tally.handfuls.append(Handful(term.sign, count.kind.high, sides, reading, extra.kind.low))
        return Pool(term.sign, count.expression, sides, reading, extra.expression, span)


def _split(source: str) -> Iterator[tuple[Sign, int, int]]:
    """At each + and - outside brackets, unless it is the sign of what follows, as in `2 * -n`."""
    sign: Sign = 1
    start = depth = 0
    for mark in _MARK.finditer(source):
        before = source[start : mark.start()].strip()
        if mark[0] in "()":
            depth += 1 if mark[0] == "(" else -1
        elif not depth and not before.endswith(("*", "/", "×", "÷", "=", "≥")) and not _is_remainder(before):
            if before:
                yield sign, *_trimmed(source, start, mark.start())
                sign = 1
            sign, start = sign if mark[0] == "+" else -1 if sign > 0 else 1, mark.end()
    yield sign, *_trimmed(source, start, len(source))


def _is_remainder(text: str) -> bool:
    return text.endswith("%") and not re.fullmatch(_POOL, text)


def _trimmed(source: str, start: int, end: int) -> tuple[int, int]:
    start = end - len(source[start:end].lstrip())
    return start, start + len(source[start:end].rstrip())
