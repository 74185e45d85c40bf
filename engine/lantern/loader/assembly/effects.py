"""Reads the story's own effects."""

from collections.abc import Collection, Iterator

from lantern.loader.assembly.conditions import Conditions
from lantern.loader.assembly.declarations import ERROR_KIND, Declarations
from lantern.loader.assembly.prose import ProseReader
from lantern.loader.assembly.scope import ERROR, Mention, UnknownNameError
from lantern.loader.index import Symbol, SymbolKind
from lantern.story.effects import Add, Assign, Effect, Give, Note, Pay, Take, Tick
from lantern.story.expressions import Constant, Expression
from lantern.story.quoting import quoted
from lantern.story.source import Node, flag_in, number_in
from lantern.story.values import number


class EffectReader:
    def __init__(
        self, declared: Declarations, conditions: Conditions, prose: ProseReader, roster: Collection[str]
    ) -> None:
        self._declared, self._scope, self._prose, self._roster = declared, conditions.scope, prose, roster
        self._clocks = declared.section("clocks")
        self._settable = dict.fromkeys([*declared.variables, *self._clocks])
        kinds = {name: variable.kind.name for name, variable in declared.variables.items()}
        self._numbers = {name: None for name, kind in kinds.items() if kind == "number"}
        self._people = dict.fromkeys([*roster, "actor", *(name for name, kind in kinds.items() if kind == "character")])

    def read(self, key: str, node: Node) -> Iterator[Effect]:
        declared = self._declared
        match key:
            case "set":
                for target, value in node.pairs():
                    is_clock = target.text() in self._clocks and target.text() not in declared.variables
                    kind: SymbolKind = "clock" if is_clock else "variable"
                    if name := declared.target(target, kind, "set", self._settable, "variable or clock"):
                        yield Assign(name, self._value(name, value))
            case "add":
                for target, amount in node.pairs():
                    if name := self.number_variable(target):
                        yield Add(name, amount.number())
            case "tick":
                for target, amount in node.pairs():
                    if target.text() in declared.variables:
                        self._mismatch(
                            target, f"{quoted(target.text())} is a variable, not a clock", "use `add` or `set`"
                        )
                    elif name := declared.target(target, "clock", "tick"):
                        yield Tick(name, amount.number())
            case "give" | "take":
                for entry in node.each():
                    if item := declared.target(entry, "item", "give" if key == "give" else "take"):
                        yield Give(item) if key == "give" else Take(item)
            case "credits":
                yield Pay(node.number())
            case "note":
                yield Note(self._prose.label(node))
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

    def number_variable(self, target: Node) -> str | None:
        if target.text() in self._clocks:
            self._mismatch(target, f"{quoted(target.text())} is a clock, not a variable", "use `tick`")
            return None
        name = self._declared.target(target, "variable", "add", self._numbers)
        if name:
            kind = self._declared.variables[name].kind
            if kind.name != "number" and kind is not ERROR_KIND:
                self._mismatch(target, f"{quoted(name)} is not a number, so nothing can be added to it", "use `set`")
        return name

    def _value(self, name: str, node: Node) -> Expression:
        variable = self._declared.variables.get(name)
        kind = variable.kind if variable else number(0, self._clocks[name]["size"].number())
        text = node.value
        if kind is ERROR_KIND or not isinstance(text, str):
            return Constant(None)
        if kind.name == "character":
            return self.someone(node) or Constant(None)
        if kind.name == "option":
            if text not in kind.options and (flag_in(text) is not None or number_in(text) is not None):
                self._mismatch(
                    node,
                    f"{quoted(name)} holds an option, not {quoted(text)}",
                    self._declared.suggest(text, kind.options),
                )
                return Constant(None)
            return Constant(self._declared.name(node, kind.options, "option"))
        value = flag_in(text) if kind.name == "flag" else number_in(text)
        if value is None:
            wanted = "true or false" if kind.name == "flag" else "a whole number"
            advice = f"write {wanted}" + ("; to count up or down, use `add`" if kind.name == "number" else "")
            self._mismatch(node, f"{quoted(name)} holds {wanted}, not {quoted(text)}", advice)
            return Constant(None)
        return Constant(value if kind.name == "flag" else kind.clamp(value))

    def _mismatch(self, node: Node, message: str, advice: str) -> None:
        self._declared.report("type-mismatch", node.at, message, advice)
