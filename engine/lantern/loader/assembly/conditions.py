"""Reads an adventure's conditions, the named ones included."""

from typing import Any

from lantern.loader.assembly.condition_parser import Parser, names_in
from lantern.loader.assembly.declarations import Declarations
from lantern.loader.assembly.ordering import topological_order
from lantern.loader.assembly.scope import ERROR, Mention, Scope, TypedExpression
from lantern.loader.diagnostics import Reporter
from lantern.loader.limits import LONGEST_CONDITION, LONGEST_EXPANDED_CONDITION
from lantern.machine.rules import Rules
from lantern.story.expressions import Condition
from lantern.story.source import Node
from lantern.story.values import FLAG


class Conditions:
    def __init__(self, declared: Declarations, rules: Rules[Any, Any]) -> None:
        self._declared, self._rules = declared, rules
        self._named: dict[str, TypedExpression] = {}
        self._lengths: dict[str, int] = {}
        self._sound: dict[str, tuple[Condition, list[Mention]]] = {}
        self.scope = Scope(declared, rules, lambda name: self._named.get(name, ERROR))
        self._read_named()

    def read(self, node: Node) -> Condition | None:
        condition, mentions = self.parse(node, self._declared.reporter)
        for symbol, start, end in mentions:
            self._declared.index.add(symbol, "condition", node, start, end)
        return condition

    def parse(self, node: Node, reporter: Reporter) -> tuple[Condition | None, list[Mention]]:
        """Leaves the index as it is, so the condition may be from somewhere else, such as a walkthrough."""
        source = node.value
        if not isinstance(source, str):
            return Condition("", ERROR.expression) if node else None, []
        if source in self._sound:
            return self._sound[source]
        mentions: list[Mention] = []
        faults = []

        def report(code: str, start: int, end: int, message: str, advice: str) -> None:
            faults.append(code)
            reporter.report(code, reporter.sources.within(node.at, source, start, end), message, advice)

        typed = ERROR
        if len(source) > LONGEST_CONDITION:
            report("limit", 0, 0, f"this condition is over {LONGEST_CONDITION:,} characters long", "split it up")
        elif self._expanded_length(source) > LONGEST_EXPANDED_CONDITION:
            message = (
                f"with its named conditions written out, this is over {LONGEST_EXPANDED_CONDITION:,} characters long"
            )
            report("limit", 0, 0, message, "keep part of it in a variable")
        else:
            parser = Parser(source, self.scope, self._rules.roster, report)
            typed, mentions = parser.condition(), parser.mentions
        condition = Condition(" ".join(source.split()), typed.expression)
        if not faults:
            self._sound[source] = condition, mentions
        return condition, mentions

    def _expanded_length(self, source: str) -> int:
        return len(source) + sum(self._lengths.get(word, 0) for word in names_in(source))

    def _read_named(self) -> None:
        nodes = self._declared.section("conditions")
        uses = {name: [word for word in names_in(node.text()) if word in nodes] for name, node in nodes.items()}
        order, cycles = topological_order(uses)
        for cycle in cycles:
            message = f"this condition depends on itself: {' uses '.join(cycle)}"
            self._declared.report("recursion", nodes[cycle[0]].heading, message, "write it in terms of variables")
        for name in order:
            source = nodes[name].text()
            condition = self.read(nodes[name])
            if condition and source in self._sound:
                self._named[name] = TypedExpression(condition.expression, FLAG)
                self._lengths[name] = self._expanded_length(source)
