"""Reads an adventure's conditions, the named ones included."""

import re
from typing import Any

from lantern.loader.condition_parser import Parser
from lantern.loader.declarations import Declarations
from lantern.loader.diagnostics import Findings
from lantern.loader.limits import LONGEST_CONDITION, LONGEST_EXPANDED_CONDITION
from lantern.loader.names import MISTAKE, NAME, Meaning, Names
from lantern.loader.ordering import in_order
from lantern.machine.rules import Rules
from lantern.story.expressions import Condition
from lantern.story.source import Node
from lantern.story.values import FLAG

_QUOTED_OR_NAME = re.compile(f"'[^']*'|{NAME}")


class Conditions:
    def __init__(self, declared: Declarations, rules: Rules[Any, Any]) -> None:
        self._declared, self._rules = declared, rules
        self._named: dict[str, Meaning] = {}
        self._lengths: dict[str, int] = {}
        self._sound: dict[str, Condition] = {}
        self.names = Names(declared, rules, lambda name: self._named.get(name, MISTAKE))
        self._read_named()

    def read(self, node: Node, findings: Findings) -> Condition | None:
        source = node.value
        if not isinstance(source, str):
            return Condition("", MISTAKE.expression) if node else None
        if source in self._sound:
            return self._sound[source]
        faults = []

        def report(code: str, start: int, end: int, message: str, advice: str) -> None:
            faults.append(code)
            findings.report(code, findings.sources.within(node.at, source, start, end), message, advice)

        meaning = MISTAKE
        if len(source) > LONGEST_CONDITION:
            report("limit", 0, 0, f"this condition is over {LONGEST_CONDITION:,} characters long", "split it up")
        elif self._expanded_length(source) > LONGEST_EXPANDED_CONDITION:
            message = (
                f"with its named conditions written out, this is over {LONGEST_EXPANDED_CONDITION:,} characters long"
            )
            report("limit", 0, 0, message, "keep part of it in a variable")
        else:
            meaning = Parser(source, self.names, self._rules.roster, report).condition()
        condition = Condition(" ".join(source.split()), meaning.expression)
        if not faults:
            self._sound[source] = condition
        return condition

    def _expanded_length(self, source: str) -> int:
        return len(source) + sum(self._lengths.get(word, 0) for word in _QUOTED_OR_NAME.findall(source))

    def _read_named(self) -> None:
        nodes = self._declared.section("conditions")
        uses = {
            name: [word for word in _QUOTED_OR_NAME.findall(node.text()) if word in nodes]
            for name, node in nodes.items()
        }
        order, cycles = in_order(uses)
        for cycle in cycles:
            message = f"this condition depends on itself: {' uses '.join(cycle)}"
            self._declared.report("recursion", nodes[cycle[0]].heading, message, "write it in terms of variables")
        for name in order:
            source = nodes[name].text()
            condition = self.read(nodes[name], self._declared.findings)
            if condition and source in self._sound:
                self._named[name] = Meaning(condition.expression, FLAG)
                self._lengths[name] = self._expanded_length(source)
