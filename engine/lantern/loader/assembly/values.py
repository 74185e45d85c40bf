"""Reads the values that stand inside blocks: conditions, labels, dice and characters."""

from typing import Any, Literal

from lantern.dice import MOST_DICE, count_in
from lantern.loader.assembly.declarations import Declarations
from lantern.loader.assembly.dice_notation import DiceReader
from lantern.loader.assembly.effects import EffectReader
from lantern.loader.assembly.expressions import ExpressionReader
from lantern.loader.assembly.prose import ProseReader
from lantern.loader.diagnostics import did_you_mean
from lantern.machine.rules import Rules
from lantern.story.blocks import Who
from lantern.story.expressions import Condition, Expression
from lantern.story.quoting import quoted
from lantern.story.rolls import DiceExpression
from lantern.story.source import Node
from lantern.story.text import Template, Text

_DICE_ADVICE = "write 1D, 2D, 3D and so on: every die has six sides, and nothing is added"
_EVERYONE = {"everyone", "everybody", "crew", "party"}


class ValueReader(Declarations):
    def use_rules(self, rules: Rules[Any, Any]) -> None:
        """A rule system reads its own sections first, since its facts are in every value's scope."""
        self.rules = rules
        self.expressions = ExpressionReader(self, rules)
        self._prose = ProseReader(self, self.expressions)
        self.images, self.image, self.starting_text = self._prose.images, self._prose.image, self._prose.starting_text
        self._effects = EffectReader(self, self.expressions, self._prose, rules.roster)
        self._dice = DiceReader(self, self.expressions)

    def text(self, node: Node, place: str) -> Text:
        return self._prose.text(node, place)

    def condition(self, node: Node) -> Condition | None:
        return self.expressions.condition(node)

    def label(self, node: Node) -> Template:
        return self._prose.label(node)

    def kept_label(self, node: Node) -> Template:
        return self._prose.kept(node, node.text())

    def dice(self, node: Node, default: int = 0) -> int:
        if not isinstance(node.value, str):
            return default
        count = count_in(node.value)
        if not count:
            self.report("wrong-type", node.at, f"{quoted(node.value)} is not a number of dice", _DICE_ADVICE)
        elif count > MOST_DICE:
            self.report("limit", node.at, f"this is more than {MOST_DICE} dice", "use fewer")
        return count if count and count <= MOST_DICE else default

    def who(self, node: Node) -> Who:
        if node.value is None or (node.text().lower() == "all" and node.text() not in self.rules.roster):
            return Who(None, node.at if node else None)
        if node.text() in _EVERYONE and not self.is_declared(node.text()):
            advice = did_you_mean(node.text(), "all")
            self.report("unknown-name", node.at, f"there is no character {quoted(node.text())}", advice)
            return Who(None, node.at)
        return Who(tuple(filter(None, map(self._effects.someone, node.each()))), node.at)

    def dice_expression(self, node: Node) -> DiceExpression | None:
        return self._dice.read(node)

    def amount(self, node: Node) -> Expression:
        return self._effects.amount(node).expression

    def variable(self, node: Node, kind: Literal["number", "text"]) -> str | None:
        return self._effects.variable(node, kind, "into")

    def is_declared(self, name: str) -> bool:
        return name in self.rules.roster or name in self.variables
