"""Parses and type-checks one condition."""

import re
from collections.abc import Callable, Collection
from typing import TypeVar

from lantern.loader.assembly.declarations import ERROR_KIND
from lantern.loader.assembly.scope import ERROR, NAME, Mention, Scope, TypedExpression, UnknownNameError
from lantern.loader.index import Symbol
from lantern.loader.limits import DEEPEST_NESTING
from lantern.story import expressions as ex
from lantern.story.quoting import quoted
from lantern.story.source import DIGITS, MINUS_SIGNS, flag_in, number_in
from lantern.story.values import FLAG, Kind

_TOKEN = re.compile(
    rf"""(?P<name>{NAME})|(?P<number>{DIGITS}(?![\w.]))|(?P<quoted>['‘’][^'‘’]*['‘’]|["“”][^"“”]*["“”])"""
    rf"|(?P<symbol>[=!<>]=|[{MINUS_SIGNS}<>+()](?![<>]))|(?P<other>&&|\|\||=[<>]|<>|[\w.]+|\S)"
)
_INSTEAD = {"=": "==", "is": "==", "&&": "and", "&": "and", "||": "or", "|": "or", "!": "not", "=>": ">=", "=<": "<="}
_INSTEAD |= {"<>": "!=", "AND": "and", "OR": "or", "NOT": "not"}
_READ_AS = {"≥": ">=", "≤": "<=", "≠": "!="} | dict.fromkeys(MINUS_SIGNS, "-")
_AFTER_A_VALUE = {"", ")", "and", "or", "+", "-", *ex.COMPARISONS}
_THOUSANDS = re.compile(r",?[0-9]")
_FRACTION = re.compile(r"[0-9]*\.[0-9.]+")
_KIND_WORDS = {
    "flag": "true or false",
    "number": "a number",
    "option": "an option",
    "character": "a character",
    "text": "text",
}
_NUMBER = Kind("number")
_QUOTED = Kind("option")
_Token = TypeVar("_Token", bound=str)

Report = Callable[[str, int, int, str, str], None]
"""Takes a code, where the fault starts and ends in the condition, a message and help."""


def names_in(source: str) -> list[str]:
    return [token[0] for token in _TOKEN.finditer(source) if token.lastgroup == "name"]


class _UnreadableError(Exception):
    pass


class Parser:
    def __init__(self, source: str, scope: Scope, characters: Collection[str], report: Report) -> None:
        self._source, self._scope, self._characters, self._report = source, scope, characters, report
        self._tokens = list(_TOKEN.finditer(source))
        self._index = self._depth = 0
        self.mentions: list[Mention] = []

    def condition(self) -> TypedExpression:
        try:
            typed = self._any_of()
            if self._next:
                raise self._unexpected("`and`, `or` or a comparison")
        except _UnreadableError:
            return ERROR
        return TypedExpression(self._expect("flag", typed, 0), FLAG)

    @property
    def _next(self) -> str:
        token = self._tokens[self._index][0] if self._index < len(self._tokens) else ""
        return _READ_AS.get(token, token)

    @property
    def _rest(self) -> str:
        return self._source[self._tokens[self._index].start() :]

    def _take(self, *wanted: _Token) -> _Token | None:
        token = self._next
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
        elif left.kind is _QUOTED:
            self._check_equality(right, left, first, second - 1)
        else:
            self._check_equality(left, right, second, self._index)
        return TypedExpression(ex.Compare(left.expression, right.expression, operator), FLAG)

    def _check_equality(self, left: TypedExpression, right: TypedExpression, first: int, end: int) -> None:
        if left.kind is ERROR_KIND:
            return
        if right.kind is _QUOTED and left.kind.name in ("option", "character"):
            assert isinstance(right.expression, ex.Constant)
            word, known = str(right.expression.value), left.kind.options or self._characters
            if left.kind is not _QUOTED and word not in known:
                message = f"there is no {left.kind.name} {quoted(word)}"
                self._report_span("unknown-name", first, end, message, self._scope.suggest(word, known))
            elif left.kind.name == "character":
                token = next(token for token in self._tokens[first:end] if token.lastgroup == "quoted")
                self.mentions.append((Symbol("character", word), token.start() + 1, token.end() - 1))
        elif left.kind.name == "flag" and right.kind is _NUMBER and isinstance(right.expression, ex.Constant):
            advice = _how_to_count(left) or "compare it with true or false"
            self._report_span("type-mismatch", first, end, "this is a number, but it needs true or false", advice)
        elif left.kind.name == "text":
            self._report_span(
                "type-mismatch", first, end, "text can be shown, but not compared", "compare something else"
            )
        else:
            self._expect(left.kind.name, right, first, end)

    def _sum(self) -> TypedExpression:
        terms: list[tuple[ex.Sign, ex.Expression]] = []
        while True:
            signs = []
            while sign := self._take("+", "-"):
                signs.append(sign)
            if terms and not signs:
                return TypedExpression(ex.Sum(tuple(terms)), _NUMBER)
            first, typed = self._index, self._value()
            if not terms and not signs and self._next not in ("+", "-"):
                return typed
            terms.append((-1 if signs.count("-") % 2 else 1, self._expect("number", typed, first)))

    def _value(self) -> TypedExpression:
        if self._take("("):
            return self._bracketed()
        token = self._next
        group = self._tokens[self._index].lastgroup if token else None
        if group not in ("name", "number", "quoted") or token in ("and", "or", "not", "NOT"):
            raise self._unexpected("a name or a number")
        self._index += 1
        if group == "number":
            return TypedExpression(ex.Constant(number_in(token)), _NUMBER)
        if group == "quoted":
            return TypedExpression(ex.Constant(token[1:-1]), _QUOTED)
        if self._next == "(":
            raise self._unexpected("`and`, `or` or a comparison")
        if token in ("has", "visited") and self._next.isidentifier() and self._next not in ("and", "or"):
            raise self._fault("bad-condition", f"`{token}` needs a dot after it", f"write `{token}.{self._next}`")
        if (flag := flag_in(token)) is not None and not self._scope.declares(token):
            return TypedExpression(ex.Constant(flag), FLAG)
        try:
            return self._scope.resolve(token, self.mentions, self._tokens[self._index - 1].start())
        except UnknownNameError as error:
            self._report_span(error.code, self._index - 1, self._index, error.message, error.help)
            return ERROR

    def _bracketed(self) -> TypedExpression:
        self._depth += 1
        if self._depth > DEEPEST_NESTING:
            raise self._fault("limit", f"brackets are nested more than {DEEPEST_NESTING} deep", "use fewer")
        typed = self._any_of()
        if not self._take(")"):
            raise self._unexpected("a closing bracket")
        self._depth -= 1
        return typed

    def _expect(self, kind: str, typed: TypedExpression, first: int, end: int | None = None) -> ex.Expression:
        if typed.kind is ERROR_KIND or typed.kind.name == kind:
            return typed.expression
        if self._next not in _AFTER_A_VALUE:
            return ERROR.expression  # What comes next is the fault, and will be reported.
        end = self._index if end is None else end
        words = self._source[self._tokens[first].start() : self._tokens[end - 1].end()]
        found = typed.kind
        advice = (kind == "number" and _how_to_count(typed)) or f"use something that is {_KIND_WORDS[kind]}"
        if kind == "flag" and found.name == "number":
            advice = f"compare it, as in `{words[:40]} > 0`"
        elif kind == "flag" and found.options:
            advice = f"compare it, as in `{words[:40]} == '{found.options[0]}'`"
        elif kind == "flag" and found.name == "character":
            advice = f"to ask whether they are with the crew, write `{words[:40]}.here`"
        message = f"{quoted(words)} is {_KIND_WORDS[found.name]}, but this needs {_KIND_WORDS[kind]}"
        self._report_span("type-mismatch", first, end, message, advice)
        return ERROR.expression

    def _unexpected(self, wanted: str) -> _UnreadableError:
        token = self._next
        if not token:
            return self._fault("bad-condition", "this condition stops too soon", f"it needs {wanted}")
        advice = f"write `{_INSTEAD[token]}`" if token in _INSTEAD else f"it needs {wanted} here"
        if self._index and self._tokens[self._index - 1].lastgroup == "number" and _THOUSANDS.match(self._rest):
            advice = "write a whole number, such as 1000 or 1,000"
        elif _FRACTION.fullmatch(token):
            advice = "write a whole number, with no full stop in it"
        return self._fault("bad-condition", f"{quoted(token)} cannot stand here in a condition", advice)

    def _fault(self, code: str, message: str, advice: str) -> _UnreadableError:
        if self._next:
            self._report_span(code, self._index, self._index + 1, message, advice)
        else:
            self._report(code, 0, 0, message, advice)
        return _UnreadableError()

    def _report_span(self, code: str, first: int, end: int, message: str, advice: str) -> None:
        self._report(code, self._tokens[first].start(), self._tokens[end - 1].end(), message, advice)


def _how_to_count(typed: TypedExpression) -> str | None:
    word = {ex.Visited: "visited", ex.Has: "has"}.get(type(typed.expression))
    return word and f"`{word}` does not count. Count with a variable: declare `n: {{max: 9}}`, and use `add: {{n: 1}}`"


def _balanced(join: type[ex.And | ex.Or], operands: list[ex.Expression]) -> ex.Expression:
    """A long chain stays shallow, so whatever walks the tree can recurse."""
    if len(operands) == 1:
        return operands[0]
    middle = len(operands) // 2
    return join(_balanced(join, operands[:middle]), _balanced(join, operands[middle:]))
