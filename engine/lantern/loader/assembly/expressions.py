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
from lantern.loader.limits import DEEPEST_NESTING, LONGEST_CONDITION, LONGEST_EXPANDED_CONDITION, LONGEST_EXPANDED_DECK
from lantern.machine.rules import Rules
from lantern.story.expressions import CanDraw, Condition, Constant, Expression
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
        self._decks: dict[str, TypedExpression] = {}
        self._in_decks: dict[str, int] = {}
        """For each name, the length of the cards' conditions that it comes to by way of `can_draw`."""
        self.scope = Scope(declared, rules, lambda name: self._named.get(name, ERROR), self._can_draw)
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

    def _length_in_decks(self, source: str) -> int:
        return sum(self._in_decks.get(word, 0) for word in names_in(source))

    def _can_draw(self, deck: str) -> TypedExpression:
        if deck not in self._decks:
            self._decks[deck] = self._read_deck(deck, self._declared.section("decks")[deck])
        return self._decks[deck]

    def _read_deck(self, deck: str, node: Node) -> TypedExpression:
        """A mistake in a card's `if` is reported when the card is read."""
        cards, length = [], 0
        for name, card in node["cards"].entries().items():
            source = card["if"].text()
            holds = self.parse(source, "flag")[0].expression if source else Constant(True)
            cards.append((f"decks.{deck}.{name}:{name}" if card["once"].flag() else None, holds))
            length += 1 + self._expanded_length(source) + self._length_in_decks(source)
        can_draw = CanDraw(deck, tuple(cards))
        if length > LONGEST_EXPANDED_DECK or _depth(can_draw) > DEEPEST_NESTING:
            message = f"with the conditions of its cards written out, `can_draw.{deck}` is too long or too deep"
            self._declared.report("limit", node.heading, message, "keep part of them in a variable")
            return ERROR
        self._in_decks[f"can_draw.{deck}"] = length
        return TypedExpression(can_draw, FLAG)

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

    def _uses(self) -> dict[str, dict[str, Node]]:
        """For each named condition and each `can_draw`: the others that it uses, and a condition that does."""
        written = {name: [node] for name, node in self._declared.section("conditions").items()}
        for deck, node in self._declared.section("decks").items():
            if self.scope.deck_in(name := f"can_draw.{deck}"):
                written[name] = [card["if"] for card in node["cards"].entries().values()]
        return {
            name: {word: node for node in nodes for word in names_in(node.text()) if word in written}
            for name, nodes in written.items()
        }

    def _read_named(self) -> None:
        nodes = self._declared.section("conditions")
        uses = self._uses()
        order, cycles = topological_order(uses)
        for cycle in cycles:
            message = f"this condition depends on itself: {' uses '.join(cycle)}"
            at = uses[cycle[0]][cycle[1]].heading
            self._declared.report("recursion", at, message, "write it in terms of variables")
        used = {word for words in uses.values() for word in words}
        decks = {name: deck for name in order if name in used and (deck := self.scope.deck_in(name))}
        # A deck that leads back to itself is met before its turn, and must not be read then.
        self._decks = dict.fromkeys(decks.values(), ERROR)
        for name in order:
            if name in decks:
                self._decks[decks[name]] = self._read_deck(decks[name], self._declared.section("decks")[decks[name]])
            if name not in nodes:
                continue
            source = nodes[name].text()
            self._in_decks[name] = self._length_in_decks(source)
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
