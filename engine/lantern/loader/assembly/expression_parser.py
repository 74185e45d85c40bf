"""Parses and type-checks one expression. The kind of a number holds its range."""

import re
from collections.abc import Callable, Collection
from typing import TypeVar

from lantern.loader.assembly.expression_advice import BONUS, for_dice, for_function, to_roll
from lantern.loader.assembly.scope import ERROR, Mention, Scope, TypedExpression, UnknownNameError
from lantern.loader.assembly.tokens import tokens_in
from lantern.loader.assembly.variables import ERROR_KIND
from lantern.loader.index import Symbol
from lantern.loader.limits import DEEPEST_NESTING, LARGEST_PRODUCT
from lantern.story import expressions as ex
from lantern.story import ranges
from lantern.story.quoting import quoted
from lantern.story.source import MINUS_SIGNS, flag_in, number_in
from lantern.story.values import FLAG, TEXT, Kind, number

_INSTEAD = {"=": "==", "is": "==", "&&": "and", "&": "and", "||": "or", "|": "or", "!": "not", "=>": ">=", "=<": "<="}
_INSTEAD |= {"<>": "!=", "AND": "and", "OR": "or", "NOT": "not"}
_READ_AS = {"≥": ">=", "≤": "<=", "≠": "!=", "×": "*", "÷": "/"} | dict.fromkeys(MINUS_SIGNS, "-")
_PRODUCTS: dict[str, ex.Operator] = {"*": "*", "/": "/", "%": "%"}
_AFTER_A_VALUE = {"", ")", ",", "and", "or", "+", "-", *_PRODUCTS, *ex.COMPARISONS}
_THOUSANDS = re.compile(r",?[0-9]")
_FRACTION = re.compile(r"[0-9]*\.[0-9.]+")
_KIND_WORDS = {
    "flag": "true or false",
    "number": "a number",
    "option": "an option",
    "character": "a character",
    "text": "text",
}
_IF = "`if(condition, a, b)`"
_FUNCTIONS = f"`min(a, b)`, `max(a, b)` and {_IF}"
QUOTED = Kind("option")
_Token = TypeVar("_Token", bound=str)

Report = Callable[[str, int, int, str, str], None]
"""Takes a code, where the fault starts and ends in the condition, a message and help."""


class _UnreadableError(Exception):
    pass


class Parser:
    """Reads `source[start:end]`. Its positions are in the whole of `source`."""

    def __init__(
        self,
        source: str,
        scope: Scope,
        characters: Collection[str],
        report: Report,
        start: int = 0,
        end: int | None = None,
    ) -> None:
        self._source, self._scope, self._characters, self._report = source, scope, characters, report
        self._tokens = tokens_in(source, start, end)
        self._read_as = [_READ_AS.get(token[0], token[0]) for token in self._tokens] + [""]
        self._whole = (0, 0) if end is None else (start, end)
        self._index = self._depth = self._products = 0
        self._is_condition = False
        self.mentions: list[Mention] = []

    def parse(self, wanted: str | None) -> TypedExpression:
        """`wanted` is the name of a kind, or None for any."""
        self._is_condition = wanted == "flag"
        try:
            typed = self._any_of()
            if self._next:
                raise self._unexpected(self._joiners)
        except _UnreadableError:
            return ERROR
        return typed if wanted is None or self._expect(wanted, typed, 0) is typed.expression else ERROR

    @property
    def _joiners(self) -> str:
        return "`and`, `or` or a comparison" if self._is_condition else "`+`, `-`, `*`, `/` or `%`"

    @property
    def _noun(self) -> str:
        return "condition" if self._is_condition else "expression"

    @property
    def _next(self) -> str:
        return self._read_as[self._index]

    @property
    def _rest(self) -> str:
        return self._source[self._tokens[self._index].start() :]

    def _take(self, *wanted: _Token) -> _Token | None:
        token = self._read_as[self._index]
        if token not in wanted:
            return None
        self._index += 1
        return wanted[wanted.index(token)]

    def _any_of(self) -> TypedExpression:
        return self._chain("or", ex.Or, self._all_of)

    def _all_of(self) -> TypedExpression:
        return self._chain("and", ex.And, self._negation)

    def _chain(self, word: str, join: type[ex.And | ex.Or], operand: Callable[[], TypedExpression]) -> TypedExpression:
        first, typed = self._index, operand()
        if self._next != word:
            return typed
        operands = [self._expect("flag", typed, first)]
        while self._take(word):
            first = self._index
            operands.append(self._expect("flag", operand(), first))
        return TypedExpression(_balanced(join, operands), FLAG)

    def _negation(self) -> TypedExpression:
        count = 0
        while self._take("not"):
            count += 1
        first, typed = self._index, self._comparison()
        if not count:
            return typed
        operand = self._expect("flag", typed, first)
        return TypedExpression(ex.Not(operand) if count % 2 else operand, FLAG)

    def _comparison(self) -> TypedExpression:
        first, left = self._index, self._sum()
        operator = self._take(*ex.COMPARISONS)
        if not operator:
            return left
        second, right = self._index, self._sum()
        if self._next in ex.COMPARISONS:
            raise self._fault("bad-condition", "comparisons cannot be chained", "join them with `and`")
        if operator not in ("==", "!="):
            if self._expect("number", left, first, second - 1) is left.expression:
                self._expect("number", right, second)
        elif left.kind is QUOTED:
            self._check_equality(right, left, first, second - 1)
        else:
            self._check_equality(left, right, second, self._index)
        return TypedExpression(ex.Compare(left.expression, right.expression, operator), FLAG)

    def _check_equality(self, left: TypedExpression, right: TypedExpression, first: int, end: int) -> None:
        if left.kind is ERROR_KIND:
            return
        if right.kind is QUOTED and left.kind.name in ("option", "character"):
            assert isinstance(right.expression, ex.Constant)
            word, known = str(right.expression.value), left.kind.options or self._characters
            if left.kind is not QUOTED and word not in known:
                message = f"there is no {left.kind.name} {quoted(word)}"
                self._report_span("unknown-name", first, end, message, self._scope.suggest(word, known))
            elif left.kind.name == "character":
                token = next(token for token in self._tokens[first:end] if token.lastgroup == "quoted")
                self.mentions.append((Symbol("character", word), token.start() + 1, token.end() - 1))
        elif left.kind.name == "flag" and right.kind.name == "number" and isinstance(right.expression, ex.Constant):
            advice = _how_to_count(left) or "compare it with true or false"
            self._report_span("type-mismatch", first, end, "this is a number, but it needs true or false", advice)
        elif left.kind.name == "text":
            self._report_span(
                "type-mismatch", first, end, "text can be shown, but not compared", "compare something else"
            )
        else:
            self._expect(left.kind.name, right, first, end)

    def _sum(self) -> TypedExpression:
        first, typed = self._index, self._product()
        if self._next not in ("+", "-"):
            return typed
        terms: list[tuple[ex.Sign, TypedExpression]] = [(1, self._number(typed, first))]
        while sign := self._take("+", "-"):
            first = self._index
            terms.append((1 if sign == "+" else -1, self._number(self._product(), first)))
        return _summed(terms)

    def _product(self) -> TypedExpression:
        first, typed = self._index, self._signed()
        while self._next in _PRODUCTS:
            left, operator = self._number(typed, first), _PRODUCTS[self._next]
            self._index += 1
            second, right = self._index, self._signed()
            typed = self._arithmetic(operator, left, self._number(right, second), second)
        return typed

    def _arithmetic(
        self, operator: ex.Operator, left: TypedExpression, right: TypedExpression, second: int
    ) -> TypedExpression:
        """`second` is where the right operand starts."""
        self._count_a_step()
        if left.kind is ERROR_KIND or right.kind is ERROR_KIND:
            return ERROR
        if operator in "/%" and right.kind.low <= 0 <= right.kind.high:
            words = self._words(second, self._index)
            message = f"{quoted(words)} can be 0, and nothing can be divided by 0"
            advice = f"write `max({words[:40]}, 1)`, or give it a range that leaves 0 out"
            self._report_span("division-by-zero", second, self._index, message, advice)
            return ERROR
        kind = ranges.combined(operator, left.kind, right.kind)
        if operator == "*" and max(-kind.low, kind.high) > LARGEST_PRODUCT:
            raise self._fault("limit", "this can come to a number of more than 36 digits", "multiply less")
        return TypedExpression(ex.Arithmetic(left.expression, right.expression, operator), kind)

    def _count_a_step(self) -> None:
        self._products += 1
        if self._products > DEEPEST_NESTING:
            raise self._fault("limit", f"this has more than {DEEPEST_NESTING} steps of arithmetic", "use fewer")

    def _signed(self) -> TypedExpression:
        signs = []
        while sign := self._take("+", "-"):
            signs.append(sign)
        first, typed = self._index, self._value()
        if not signs:
            return typed
        typed = self._number(typed, first)
        return _summed([(-1, typed)]) if signs.count("-") % 2 else typed

    def _number(self, typed: TypedExpression, first: int) -> TypedExpression:
        return typed if self._expect("number", typed, first) is typed.expression else ERROR

    def _words(self, first: int, end: int) -> str:
        return self._source[self._tokens[first].start() : self._tokens[end - 1].end()]

    def _value(self) -> TypedExpression:
        if self._take("("):
            return self._bracketed(self._any_of)
        token = self._next
        group = self._tokens[self._index].lastgroup if token else None
        if group not in ("name", "number", "quoted") or token in ("and", "or", "not", "NOT"):
            raise self._unexpected("a name or a number")
        self._index += 1
        if group == "number":
            return constant(number_in(token) or 0)
        if group == "quoted":
            return TypedExpression(ex.Constant(token[1:-1]), QUOTED)
        if token == "if" and self._take("("):
            return self._bracketed(self._conditional)
        if token in ("min", "max", "money") and self._take("("):
            return self._bracketed(lambda: self._arguments(token))
        if self._next == "(" and (for_function(token) or not self._scope.recognises(token)):
            self._index -= 1
            advice = for_function(token) or f"there are {_FUNCTIONS}. For chance, {to_roll('D6')}"
            raise self._fault("bad-condition", f"there is no function {quoted(token)}", advice)
        if self._next == "(":
            raise self._unexpected(self._joiners)
        takes_a_dot = token in ("has", "visited") or (token == "can_draw" and not self._scope.declares(token))
        if takes_a_dot and self._next.isidentifier() and self._next not in ("and", "or"):
            raise self._fault("bad-condition", f"`{token}` needs a dot after it", f"write `{token}.{self._next}`")
        if (flag := flag_in(token)) is not None and not self._scope.declares(token):
            return TypedExpression(ex.Constant(flag), FLAG)
        try:
            return self._scope.resolve(token, self.mentions, self._tokens[self._index - 1].start())
        except UnknownNameError as error:
            self._report_span(error.code, self._index - 1, self._index, error.message, for_dice(token) or error.help)
            return ERROR

    def _bracketed(self, inside: Callable[[], TypedExpression]) -> TypedExpression:
        self._depth += 1
        if self._depth > DEEPEST_NESTING:
            raise self._fault("limit", f"brackets are nested more than {DEEPEST_NESTING} deep", "use fewer")
        typed = inside()
        if not self._take(")"):
            raise self._unexpected("a closing bracket")
        self._depth -= 1
        return typed

    def _arguments(self, function: str) -> TypedExpression:
        first, typed = self._index, self._sum()
        left = self._number(typed, first)
        if function == "money":
            return TypedExpression(ex.InCurrency(left.expression), TEXT)
        if not self._take(","):
            raise self._unexpected(f"a comma and a second number, as in `{function}(a, b)`")
        second, typed = self._index, self._sum()
        if self._next == ",":
            advice = f"write 1000 with no comma here, and for three numbers `{function}(a, {function}(b, c))`"
            raise self._fault("bad-condition", f"`{function}` takes two numbers", advice)
        return self._arithmetic("min" if function == "min" else "max", left, self._number(typed, second), second)

    def _conditional(self) -> TypedExpression:
        self._count_a_step()
        first, typed = self._index, self._any_of()
        condition, numbers = self._expect("flag", typed, first), []
        for wanted in ("the number for when it holds", "the number for when it does not hold"):
            if not self._take(","):
                raise self._unexpected(f"a comma and {wanted}, as in {_IF},")
            first, typed = self._index, self._sum()
            if typed.kind.name != "number" and typed.kind is not ERROR_KIND:
                message = f"`if` chooses between numbers, and this is {_KIND_WORDS[typed.kind.name]}"
                advice = "in text, write `{condition: this|that}`. Elsewhere use `and` and `or`, or a `branch`"
                self._report_span("type-mismatch", first, self._index, message, advice)
                raise _UnreadableError
            numbers.append(typed)
        if self._next == ",":
            advice = "write 1000 with no comma here, and for three numbers `if(a, 1, if(b, 2, 3))`"
            raise self._fault("bad-condition", "`if` takes a condition and two numbers", advice)
        then, otherwise = numbers
        if condition is ERROR.expression or then.kind is ERROR_KIND or otherwise.kind is ERROR_KIND:
            return ERROR
        chosen = ex.Conditional(condition, then.expression, otherwise.expression)
        return TypedExpression(chosen, ranges.either(then.kind, otherwise.kind))

    def _expect(self, kind: str, typed: TypedExpression, first: int, end: int | None = None) -> ex.Expression:
        if typed.kind is ERROR_KIND or typed.kind.name == kind:
            return typed.expression
        if self._next not in _AFTER_A_VALUE:
            return ERROR.expression  # What comes next is the fault, and will be reported.
        end = self._index if end is None else end
        words = self._words(first, end)
        found = typed.kind
        advice = (kind == "number" and _how_to_count(typed)) or f"use something that is {_KIND_WORDS[kind]}"
        if kind == "number" and found.name == "flag" and not self._compares:
            advice = BONUS
        elif kind == "flag" and found.name == "number":
            advice = f"compare it, as in `{words[:40]} > 0`"
        elif kind == "flag" and found.options:
            advice = f"compare it, as in `{words[:40]} == '{found.options[0]}'`"
        elif kind == "flag" and found.name == "character":
            advice = f"to ask whether they are with the crew, write `{words[:40]}.here`"
        message = f"{quoted(words)} is {_KIND_WORDS[found.name]}, but this needs {_KIND_WORDS[kind]}"
        self._report_span("type-mismatch", first, end, message, advice)
        return ERROR.expression

    @property
    def _compares(self) -> bool:
        return self._is_condition and any(_READ_AS.get(it[0], it[0]) in ex.COMPARISONS for it in self._tokens)

    def _unexpected(self, wanted: str) -> _UnreadableError:
        token = self._next
        if not token and self._index and self._tokens[self._index - 1][0] == "%":
            advice = "only `add` takes a percentage, by itself. For a share of a number, write `n * 20 / 100`"
            return self._fault("bad-condition", f"a percentage cannot stand in this {self._noun}", advice)
        if not token:
            return self._fault("bad-condition", f"this {self._noun} stops too soon", f"it needs {wanted}")
        advice = f"write `{_INSTEAD[token]}`" if token in _INSTEAD else f"it needs {wanted} here"
        if self._index and self._tokens[self._index - 1].lastgroup == "number" and _THOUSANDS.match(self._rest):
            advice = "write a whole number, such as 1000 or 1,000"
        elif token in ("if", "when", "?") and self._index and not self._is_condition:
            advice = BONUS
        elif _FRACTION.fullmatch(token):
            advice = "write a whole number, with no full stop in it"
        where = "a condition" if self._is_condition else "an expression"
        return self._fault("bad-condition", f"{quoted(token)} cannot stand here in {where}", for_dice(token) or advice)

    def _fault(self, code: str, message: str, advice: str) -> _UnreadableError:
        if self._next:
            self._report_span(code, self._index, self._index + 1, message, advice)
        else:
            self._report(code, *self._whole, message, advice)
        return _UnreadableError()

    def _report_span(self, code: str, first: int, end: int, message: str, advice: str) -> None:
        self._report(code, self._tokens[first].start(), self._tokens[end - 1].end(), message, advice)


def constant(value: int) -> TypedExpression:
    return TypedExpression(ex.Constant(value), number(value, value))


def _summed(terms: list[tuple[ex.Sign, TypedExpression]]) -> TypedExpression:
    if any(term.kind is ERROR_KIND for _, term in terms):
        return ERROR
    kind = ranges.summed(*(term.kind if sign > 0 else ranges.negated(term.kind) for sign, term in terms))
    if all(isinstance(term.expression, ex.Constant) for _, term in terms):
        return constant(kind.low)
    return TypedExpression(ex.Sum(tuple((sign, term.expression) for sign, term in terms)), kind)


def _how_to_count(typed: TypedExpression) -> str | None:
    word = {ex.Visited: "visited", ex.Has: "has"}.get(type(typed.expression))
    return word and f"`{word}` does not count. Count with a variable: declare `n: {{max: 9}}`, and use `add: {{n: 1}}`"


def _balanced(join: type[ex.And | ex.Or], operands: list[ex.Expression]) -> ex.Expression:
    """A long chain stays shallow, so whatever walks the tree can recurse."""
    if len(operands) == 1:
        return operands[0]
    middle = len(operands) // 2
    return join(_balanced(join, operands[:middle]), _balanced(join, operands[middle:]))
