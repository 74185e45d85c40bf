"""Variables, and the other things that must be known before any condition or block is read."""

from collections.abc import Collection
from functools import cached_property

from lantern.loader.assembly.original import Original
from lantern.loader.assembly.variables import read_variable
from lantern.loader.checked import Checked, currency_names
from lantern.loader.diagnostics import Correction, Reporter, Suggestion
from lantern.loader.index import SECTIONS, Index, Role, Symbol, SymbolKind
from lantern.loader.suggestions import Vocabularies, suggestion
from lantern.story.model import CREW_LOST
from lantern.story.quoting import quoted
from lantern.story.source import Node, rule_word

RESERVED = ("and", "or", "not", "true", "false", "has", "visited", "crew", "actor", "credits")

# Kinds of id that authors take for one another, each with the advice for one that is under the wrong key.
_MIXED_UP: tuple[dict[SymbolKind, str], ...] = (
    {
        "scene": "that is a scene: use `goto`",
        "ending": "that is an ending: use `end`",
        "routine": "that is a routine: use `call`",
        "shared choice": "that is a shared choice: use `offer`",
        "deck": "that is a deck: use `draw`",
    },
    {
        "item": "that is an item: use `give` or `take`",
        "variable": "that is a variable: use `set` or `add`",
        "clock": "that is a clock: use `tick`",
        "achievement": "that is an achievement: use `achieve`",
    },
)
_UNKNOWN_CODES = {"scene": "unknown-scene", "ending": "unknown-ending"}
RULE_KINDS: dict[str, SymbolKind] = {"foe": "foe", "vehicle": "vehicle"}
"""What only rule systems name. They ask for one by this word, and their facts about one start with it."""


def unknown_code(kind: SymbolKind) -> str:
    return _UNKNOWN_CODES.get(kind, "unknown-name")


class Declarations:
    def __init__(self, checked: Checked, reporter: Reporter, translator: Original) -> None:
        self.checked, self.reporter, self.translator = checked, reporter, translator
        self.shown, self.keep, self.forms = translator.shown, translator.keep, translator.forms
        self.keep_own, self.report = translator.keep_own, reporter.report
        self.vocabularies = Vocabularies()
        self._spellings: dict[int, tuple[Collection[str], dict[str, str]]] = {}
        self._ids: dict[SymbolKind, Collection[str]] = {kind: self.section(key) for kind, key in SECTIONS.items()}
        self._ids["ending"] = dict.fromkeys([*self.section("endings"), CREW_LOST])
        self.index = Index(reporter.sources)
        for kind, key in SECTIONS.items():
            for name, node in self.section(key).items():
                self.index.define(Symbol(kind, name), node)
        for node in checked.continued:
            self.index.add(Symbol("deck", node.text()), "decks", node)
        self.variables = {name: read_variable(self, node) for name, node in self.section("vars").items()}
        self._check_namespace()

    def section(self, key: str) -> dict[str, Node]:
        return self.checked.sections.get(key, {})

    def ids(self, kind: SymbolKind) -> Collection[str]:
        return self._ids[kind]

    def header(self, key: str) -> Node:
        return self.checked.header[key]

    def suggest(self, word: str, known: Collection[str]) -> str:
        known = self.vocabularies.of(known)
        if meant := next((id_ for id_ in self._ids_shown_as.get(word.casefold(), ()) if id_ in known), None):
            return Suggestion.of(f'that is what players see: write "{meant}"', Correction(word, meant))
        return suggestion(word, known)

    @cached_property
    def _ids_shown_as(self) -> dict[str, list[str]]:
        ids = {name: ["credits"] for name in currency_names(self.checked.header)}
        for section in self.checked.sections.values():
            for id_, node in section.items():
                if shown := node["title"].text() or node["name"].text():
                    ids.setdefault(shown.casefold(), []).append(id_)
        return ids

    @cached_property
    def _opposites(self) -> dict[str, str]:
        named = ((node["opposite"].text(), id_) for id_, node in self.section("vars").items())
        return {rule_word(opposite): id_ for opposite, id_ in named if opposite}

    def opposite_advice(self, word: str) -> str | None:
        """For the `opposite` of a stat, taken for a variable."""
        if not (stat := self._opposites.get(rule_word(word))):
            return None
        kind = self.variables[stat].kind
        return (
            f"that is only the other end of `{stat}`. For its value write `{kind.low + kind.high} - {stat}`, "
            f"and to raise it, `add: {{{stat}: -20%}}`"
        )

    def name(self, node: Node, known: Collection[str], what: str, code: str = "unknown-name") -> str | None:
        name = node.value
        if not isinstance(name, str):
            return None
        kind = RULE_KINDS.get(what)
        if name in known:
            if kind:
                self.index.add(Symbol(kind, name), "rules", node)
            return name
        advice = self.suggest(name, known)
        if code == "unknown-skill" and "skills" in self.checked.keywords.sections:
            advice += "\nOr add your own, in a `skills` section at the top level."
        elif kind == "foe" and any(map(str.isdigit, name)):
            advice += "\nFor two of a kind, list its id twice."
        self.report(code, node.at, f"there is no {what} {quoted(name)}", advice)
        return None

    def reference(self, node: Node, kind: SymbolKind, role: Role) -> str | None:
        """The id of something of that kind."""
        if name := self.name(node, self.ids(kind), kind, unknown_code(kind)):
            self.index.add(Symbol(kind, name), role, node)
        return name

    def target(
        self, node: Node, kind: SymbolKind, role: Role, known: Collection[str] | None = None, what: str | None = None
    ) -> str | None:
        """The id that a key of a block acts on. One of another kind is told which key it takes.

        `known` and `what` are for a message that should not speak of all of the ids of that kind.
        """
        name = node.text()
        if name in self._ids[kind]:
            self.index.add(Symbol(kind, name), role, node)
            return name
        if kind == "variable" and (advice := self._why_unchangeable(name)):
            self.report(unknown_code(kind), node.at, f"there is no {what or kind} {quoted(name)}", advice)
            return None
        for other, advice in next(kinds for kinds in _MIXED_UP if kind in kinds).items():
            if name in self.ids(other):
                self.report(unknown_code(kind), node.at, f"there is no {what or kind} {quoted(name)}", advice)
                return None
        return self.name(node, self.ids(kind) if known is None else known, what or kind, unknown_code(kind))

    def _why_unchangeable(self, name: str) -> str | None:
        if name in self.ids("condition"):
            return "that is in `conditions`, and is worked out each time: change the variables that it uses"
        return self.opposite_advice(name)

    def word(self, node: Node, known: Collection[str], what: str, code: str = "unknown-name") -> str | None:
        if not isinstance(node.value, str):
            return None
        if node.value in known:
            return self.name(node, known, what, code)
        if id(known) not in self._spellings:
            self._spellings[id(known)] = known, {rule_word(word): word for word in known}
        spellings = self._spellings[id(known)][1]
        return spellings.get(rule_word(node.value)) or self.name(node, known, what, code)

    def _check_namespace(self) -> None:
        seen: dict[str, Node] = {}
        for key in ("vars", "clocks", "conditions"):
            for name, node in self.section(key).items():
                if name in RESERVED:
                    message = f"{quoted(name)} is a word of the condition language, so it cannot be an id here"
                    self.report("wrong-type", node.heading, message, f'choose another name, such as "my_{name}"')
                elif name in seen:
                    self.reporter.report_twice(name, *sorted([seen[name].heading, node.heading]))
                seen[name] = node
