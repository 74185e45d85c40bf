"""Reads the story's own effects."""

import re
from collections.abc import Collection, Iterator
from typing import Literal

from lantern.loader.assembly.declarations import Declarations
from lantern.loader.assembly.expression_parser import QUOTED, constant
from lantern.loader.assembly.expressions import ExpressionReader
from lantern.loader.assembly.prose import ProseReader
from lantern.loader.assembly.scope import ERROR, Mention, TypedExpression, UnknownNameError
from lantern.loader.assembly.tokens import names_in
from lantern.loader.assembly.variables import ERROR_KIND
from lantern.loader.index import Role, Symbol, SymbolKind
from lantern.story.effects import Achieve, Add, Assign, Effect, Give, Join, Leave, Note, Pay, Take, Tick
from lantern.story.expressions import Arithmetic, Constant, Expression, Sum, VariableRef
from lantern.story.patterns import deferred
from lantern.story.quoting import quoted
from lantern.story.source import MINUS_SIGNS, Node, flag_in, number_in, single_spaced
from lantern.story.text import Template, plain
from lantern.story.values import LONGEST_VALUE, Kind, number

_PERCENTAGE = deferred(rf"([{MINUS_SIGNS}+]?[0-9][0-9.,]*) ?%")
_DIGITS_APART = deferred(r"[^\w(]?[0-9]+([.,'’_\s][0-9]+)+")
_NOTHING = Constant(None)


class EffectReader:
    def __init__(
        self, declared: Declarations, expressions: ExpressionReader, prose: ProseReader, roster: Collection[str]
    ) -> None:
        self._declared, self._expressions, self._prose, self._roster = declared, expressions, prose, roster
        self._scope = expressions.scope
        self._clocks = declared.section("clocks")
        self._settable = dict.fromkeys([*declared.variables, *self._clocks])
        self._of_kind: dict[str, dict[str, None]] = {"number": {}, "text": {}, "character": {}}
        for name, variable in declared.variables.items():
            self._of_kind.setdefault(variable.kind.name, {})[name] = None
        self._people = dict.fromkeys([*roster, "actor", *self._of_kind["character"]])

    def read(self, key: str, node: Node) -> Iterator[Effect]:
        declared = self._declared
        match key:
            case "set":
                if values := tuple(self._assignments(node)):
                    yield Assign(values)
            case "add":
                named = ((self.variable(target, "number", "add"), amount) for target, amount in node.pairs())
                if amounts := tuple((name, self._change(name, amount)) for name, amount in named if name):
                    yield Add(amounts)
            case "tick":
                if ticks := list(self._ticks(node)):
                    rising = tuple(name for name, amount in ticks if amount.kind.high > 0)
                    yield Tick(tuple((name, amount.expression) for name, amount in ticks), rising)
            case "give" | "take":
                for entry in node.each():
                    if item := declared.target(entry, "item", "give" if key == "give" else "take"):
                        yield Give(item) if key == "give" else Take(item)
            case "credits":
                yield Pay(self.amount(node).expression)
            case "join" | "leave":
                yield from map(Join if key == "join" else Leave, filter(None, map(self.someone, node.each())))
            case "achieve":
                earned = (declared.target(entry, "achievement", "achieve") for entry in node.each())
                yield from map(Achieve, filter(None, earned))
            case "note":
                yield Note(self._prose.kept(node, node.text()))
            case _:
                raise LookupError(f"the schema has the effect `{key}`, and nothing reads it")

    def someone(self, node: Node) -> Expression | None:
        """An id, `actor`, a character variable or a fact that gives a character."""
        name = node.text()
        if not name:
            return None
        if name in self._roster:
            self._declared.index.add(Symbol("character", name), "who", node)
            return Constant(name)
        mentions: list[Mention] = []
        try:
            typed = self._scope.resolve(name, mentions)
        except UnknownNameError:
            self._declared.name(node, self._people, "character")
            typed = ERROR
        for symbol, start, end in mentions:
            self._declared.index.add(symbol, "who", node, start, end)
        if typed.kind.name == "character":
            return typed.expression
        if typed.kind is not ERROR_KIND:
            self._mismatch(node, f"{quoted(name)} is not a character", "name one, or use `actor`")
        return None

    def variable(self, target: Node, wanted: Literal["number", "text"], role: Role) -> str | None:
        """One that `add`, a `cost` or a step changes."""
        if target.text() in self._clocks:
            self._mismatch(target, f"{quoted(target.text())} is a clock, not a variable", "use `tick`")
            return None
        name = self._declared.target(target, "variable", role, self._of_kind[wanted])
        kind = self._declared.variables[name].kind if name else ERROR_KIND
        if name and kind is not ERROR_KIND and kind.name != wanted:
            if role == "cost":
                advice = "ask for it with `needs` and `why`, and change it with `set`"
                self._mismatch(target, f"{quoted(name)} is not a number, so a cost cannot be paid in it", advice)
            elif role == "add":
                self._mismatch(target, f"{quoted(name)} is not a number, so nothing can be added to it", "use `set`")
            else:
                example = "{type: text}" if wanted == "text" else "{max: 20}"
                self._mismatch(
                    target,
                    f"{quoted(name)} cannot hold {'text' if wanted == 'text' else 'a number'}",
                    f"use a variable such as `{example}`",
                )
        return name

    def amount(self, node: Node, code: str = "wrong-type") -> TypedExpression:
        """`code` is for what is neither a number nor any kind of expression."""
        text = node.text()
        if (value := number_in(text)) is not None:
            return constant(value)
        if _PERCENTAGE.fullmatch(text):
            advice = "only `add` takes a percentage. For a share of a number, write `n * 20 / 100`"
        elif _DIGITS_APART.fullmatch(text):
            advice = "write it as 1000 or 1,000, with no full stop, space or other comma between its digits"
        elif self._is_stray_word(text):
            advice = "write a whole number, or an expression such as `level + 1`"
        else:
            return self._expressions.value(node, "number")
        self._declared.report(code, node.at, f"this should be a whole number, but it is {quoted(text)}", advice)
        return ERROR

    def _is_stray_word(self, text: str) -> bool:
        return names_in(text) == [text] and not self._scope.recognises(text) and not re.match("[dD][0-9]", text)

    def _change(self, name: str, node: Node) -> Expression:
        if not (match := _PERCENTAGE.fullmatch(node.text())):
            return self.amount(node).expression
        share, kind = number_in(match[1]), self._declared.variables[name].kind
        if share is None or abs(share) > 100:
            message = f"{quoted(node.text())} is not a share of the way to `max` or `min`"
            self._declared.report("wrong-type", node.at, message, "write a whole number from -100% to 100%")
            return _NOTHING
        if share >= 0:
            return _share(Sum(((1, Constant(kind.high)), (-1, VariableRef(name)))), share)
        return Sum(((-1, _share(Sum(((1, VariableRef(name)), (-1, Constant(kind.low)))), -share)),))

    def _ticks(self, node: Node) -> Iterator[tuple[str, TypedExpression]]:
        for target, amount in node.pairs():
            if target.text() in self._declared.variables:
                self._mismatch(target, f"{quoted(target.text())} is a variable, not a clock", "use `add` or `set`")
            elif name := self._declared.target(target, "clock", "tick"):
                yield name, self.amount(amount)

    def _assignments(self, node: Node) -> Iterator[tuple[str, Expression | Template]]:
        for target, value in node.pairs():
            is_clock = target.text() in self._clocks and target.text() not in self._declared.variables
            kind: SymbolKind = "clock" if is_clock else "variable"
            if name := self._declared.target(target, kind, "set", self._settable, "variable or clock"):
                yield name, self._value(name, value)

    def _value(self, name: str, node: Node) -> Expression | Template:
        variable = self._declared.variables.get(name)
        kind = variable.kind if variable else number(0, self._clocks[name]["size"].number())
        if kind is ERROR_KIND or not isinstance(node.value, str):
            return _NOTHING
        match kind.name:
            case "character":
                return self.someone(node) or _NOTHING
            case "text":
                return self._text(name, node)
            case "option":
                return self._option(name, kind, node)
            case "flag":
                return self._flag(name, node)
            case "number":
                value = self.amount(node, "type-mismatch").expression
                return Constant(kind.fitted(value.value, None)) if isinstance(value, Constant) else value

    def _text(self, name: str, node: Node) -> Template:
        template = self._prose.kept(node, single_spaced(node.text()), name)
        if template.fixed and len(plain(template.fixed)) > LONGEST_VALUE:
            message = f"a text variable holds at most {LONGEST_VALUE:,} characters"
            self._declared.report("limit", node.at, message, "cut it")
        return template

    def _flag(self, name: str, node: Node) -> Expression:
        text = node.text()
        if (value := flag_in(text)) is not None:
            return Constant(value)
        if number_in(text) is None and not self._is_stray_word(text):
            return self._expressions.value(node, "flag").expression
        self._mismatch(node, f"{quoted(name)} holds true or false, not {quoted(text)}", "write true or false")
        return _NOTHING

    def _option(self, name: str, kind: Kind, node: Node) -> Expression:
        text = node.text()
        if text in kind.options:
            return Constant(text)
        if flag_in(text) is not None or number_in(text) is not None:
            advice = self._declared.suggest(text, kind.options)
            self._mismatch(node, f"{quoted(name)} holds an option, not {quoted(text)}", advice)
            return _NOTHING
        if self._expressions.parse(text, None)[2]:
            return Constant(self._declared.name(node, kind.options, "option"))
        typed = self._expressions.value(node, "option")
        given = (
            [str(typed.expression.value)]
            if typed.kind is QUOTED and isinstance(typed.expression, Constant)
            else typed.kind.options
        )
        if typed.kind is not ERROR_KIND and (extra := [option for option in given if option not in kind.options]):
            message = f"{quoted(text)} can be {quoted(extra[0])}, which {quoted(name)} cannot hold"
            self._mismatch(node, message, "add it to that variable's `options`")
        return typed.expression

    def _mismatch(self, node: Node, message: str, advice: str) -> None:
        self._declared.report("type-mismatch", node.at, message, advice)


def _share(distance: Expression, percent: int) -> Expression:
    return Arithmetic(Arithmetic(distance, Constant(percent), "*"), Constant(100), "/")
