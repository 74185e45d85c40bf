"""Reads an adventure's expressions: its conditions, the named ones included, and its amounts."""

from typing import Any, NamedTuple

from lantern.loader.assembly.declarations import Declarations
from lantern.loader.assembly.expression_parser import Parser
from lantern.loader.assembly.ordering import topological_order
from lantern.loader.assembly.scope import ERROR, Mention, Scope, TypedExpression
from lantern.loader.assembly.tokens import names_in
from lantern.loader.assembly.variables import ERROR_KIND
from lantern.loader.diagnostics import Reporter
from lantern.loader.index import Role
from lantern.loader.limits import DEEPEST_NESTING, LONGEST_CONDITION, LONGEST_EXPANDED_CONDITION
from lantern.machine.rules import Rules
from lantern.story.expressions import Condition, Expression
from lantern.story.source import Node
from lantern.story.values import FLAG


class Fault(NamedTuple):
    code: str
    start: int
    end: int
    message: str
    advice: str


class ExpressionReader:
    def __init__(self, declared: Declarations, rules: Rules[Any, Any]) -> None:
        self._declared, self._rules = declared, rules
        self._named: dict[str, TypedExpression] = {}
        self._lengths: dict[str, int] = {}
        self._sound: dict[str, tuple[Condition, list[Mention]]] = {}
        self.scope = Scope(declared, rules, lambda name: self._named.get(name, ERROR))
        self._read_named()

    def condition(self, node: Node) -> Condition | None:
        condition, mentions = self.parse_condition(node, self._declared.reporter)
        self._index(mentions, "condition", node)
        return condition

    def parse_condition(self, node: Node, reporter: Reporter) -> tuple[Condition | None, list[Mention]]:
        """Leaves the index as it is, so the condition may be from somewhere else, such as a walkthrough."""
        source = node.value
        if not isinstance(source, str):
            return Condition("", ERROR.expression) if node else None, []
        if source in self._sound:
            return self._sound[source]
        typed, mentions, faults = self.parse(source, "flag")
        self.report(faults, node, reporter)
        condition = Condition(" ".join(source.split()), typed.expression)
        if not faults:
            self._sound[source] = condition, mentions
        return condition, mentions

    def value(self, node: Node, wanted: str | None, start: int = 0, end: int | None = None) -> TypedExpression:
        """The expression in that part of a value, of the `wanted` kind or of any."""
        if not isinstance(node.value, str):
            return ERROR
        typed, mentions, faults = self.parse(node.value, wanted, start, end)
        self.report(faults, node, self._declared.reporter)
        self._index(mentions, "value", node)
        return ERROR if faults else typed

    def parse(
        self, source: str, wanted: str | None, start: int = 0, end: int | None = None
    ) -> tuple[TypedExpression, list[Mention], list[Fault]]:
        """Reports nothing, and leaves the index as it is."""
        own, noun = source[start:end], "condition" if wanted == "flag" else "expression"
        if len(own) > LONGEST_CONDITION:
            message = f"this {noun} is over {LONGEST_CONDITION:,} characters long"
            return ERROR, [], [Fault("limit", start, end or 0, message, "split it up")]
        if self._expanded_length(own) > LONGEST_EXPANDED_CONDITION:
            message = (
                f"with its named conditions written out, this is over {LONGEST_EXPANDED_CONDITION:,} characters long"
            )
            return ERROR, [], [Fault("limit", start, end or 0, message, "keep part of it in a variable")]
        faults: list[Fault] = []
        parser = Parser(source, self.scope, self._rules.roster, lambda *fault: faults.append(Fault(*fault)), start, end)
        return parser.parse(wanted), parser.mentions, faults

    def report(self, faults: list[Fault], node: Node, reporter: Reporter) -> None:
        for code, start, end, message, advice in faults:
            reporter.report(code, reporter.sources.within(node.at, node.text(), start, end), message, advice)

    def _index(self, mentions: list[Mention], role: Role, node: Node) -> None:
        for symbol, start, end in mentions:
            self._declared.index.add(symbol, role, node, start, end)

    def _expanded_length(self, source: str) -> int:
        return len(source) + sum(self._lengths.get(word, 0) for word in names_in(source))

    def _read_number(self, name: str, node: Node) -> bool:
        """False if it is to be read as a condition. One that rests on a mistake elsewhere could be either."""
        typed, mentions, faults = self.parse(node.text(), None)
        if faults or (typed.kind.name != "number" and typed.kind is not ERROR_KIND):
            return False
        self._index(mentions, "value", node)
        if _depth(typed.expression) > DEEPEST_NESTING:
            message = f"with its names written out, this has more than {DEEPEST_NESTING} steps of arithmetic"
            self._declared.report("limit", node.at, message, "keep part of it in a variable")
        else:
            self._named[name], self._lengths[name] = typed, self._expanded_length(node.text())
        return True

    def _read_named(self) -> None:
        nodes = self._declared.section("conditions")
        uses = {name: [word for word in names_in(node.text()) if word in nodes] for name, node in nodes.items()}
        order, cycles = topological_order(uses)
        for cycle in cycles:
            message = f"this condition depends on itself: {' uses '.join(cycle)}"
            self._declared.report("recursion", nodes[cycle[0]].heading, message, "write it in terms of variables")
        for name in order:
            source = nodes[name].text()
            if self._read_number(name, nodes[name]):
                continue
            condition = self.condition(nodes[name])
            if condition and source in self._sound:
                self._named[name] = TypedExpression(condition.expression, FLAG)
                self._lengths[name] = self._expanded_length(source)


def _depth(expression: Expression) -> int:
    depth, level = 0, expression.parts()
    while level:
        depth, level = depth + 1, tuple(part for inner in level for part in inner.parts())
    return depth
