"""What each name in a condition or between braces stands for."""

from collections.abc import Callable, Collection, Mapping
from functools import cached_property
from typing import Any

from msgspec import Struct

from lantern.loader.assembly.declarations import RULE_KINDS, Declarations
from lantern.loader.assembly.pronoun_advice import is_slip, verb_advice, with_ending, word_advice
from lantern.loader.assembly.variables import ERROR_KIND
from lantern.loader.diagnostics import Correction, Suggestion, did_you_mean
from lantern.loader.index import Symbol, SymbolKind
from lantern.loader.suggestions import Vocabulary, nearest
from lantern.machine.rules import Rules
from lantern.story import expressions as ex
from lantern.story.people import PERSON_WORDS, PRONOUN_WORDS
from lantern.story.quoting import quoted
from lantern.story.source import rule_word
from lantern.story.values import CHARACTER, CREDITS, FLAG, NOBODY, PRONOUNS, TEXT, Kind, number

# The schema's letters, digits and underscore. Naming what is left out compiles four times as fast.
ID_CHARACTER = r"[^\x00-/:-@\[-^`{-\xbf\xd7\xf7\u2000-\u303f\ud800-\U0010ffff]"
NAME = rf"(?![0-9]){ID_CHARACTER}+(?:\.{ID_CHARACTER}+)*"

Mention = tuple[Symbol, int, int]
"""A symbol, and where in a value its name starts and ends."""

_AFTER_THE_DOT: dict[str, SymbolKind] = {"has": "item", "visited": "scene", "crew": "character"}
_LARGEST_CREW = 99
_BEFORE_A_DOT = (
    "before a dot goes a character, `has`, `visited`, `can_draw`, `crew`, `anyone` or `everyone`. "
    "To remember anything else, such as a choice, `set` a variable."
)


class TypedExpression(Struct, frozen=True):
    expression: ex.Expression
    kind: Kind


ERROR = TypedExpression(ex.Constant(False), ERROR_KIND)


class UnknownNameError(Exception):
    def __init__(self, message: str, help: str, code: str = "unknown-name") -> None:
        self.message, self.help, self.code = message, help, code


class Scope:
    """A declared name beats a built-in one, so a new built-in name never breaks an adventure."""

    def __init__(
        self,
        declared: Declarations,
        rules: Rules[Any, Any],
        condition: Callable[[str], TypedExpression],
        can_draw: Callable[[str], TypedExpression],
    ) -> None:
        self._declared, self._rules, self._named_condition, self._can_draw = declared, rules, condition, can_draw

    def resolve(self, name: str, mentions: list[Mention], offset: int = 0) -> TypedExpression:
        """Adds the symbols in it to `mentions`, even if it then fails. `offset` is where it starts in its value."""
        head, _, rest = name.partition(".")
        after_head = offset + len(head) + 1
        if rest and head in _AFTER_THE_DOT:
            typed = self._story_fact(head, rest)
            if head != "crew" or rest in self._rules.roster:
                mentions.append((Symbol(_AFTER_THE_DOT[head], rest), after_head, offset + len(name)))
            return typed
        if deck := self.deck_in(name) or self.deck_in(name, "labels"):
            mentions.append((Symbol("deck", deck), after_head, offset + len(name)))
            if deck not in self._declared.section("decks"):
                raise self._unknown("deck", deck, self._declared.section("decks"))
            return self._can_draw(deck) if head == "can_draw" else TypedExpression(ex.DeckLabels(deck), TEXT)
        kind, subject = self._single(head)
        if kind:
            mentions.append((Symbol(kind, head), offset, offset + len(head)))
        if subject and (not rest or subject.kind is ERROR_KIND):
            return subject
        if subject and subject.kind.name == "character":
            return self._about(subject.expression, head, rest)
        if subject and subject.kind == PRONOUNS:
            if rest not in PRONOUN_WORDS:
                message = f"there is no pronoun or verb {quoted(rest)}"
                raise UnknownNameError(message, word_advice(head, rest) or verb_advice(head, rest))
            return TypedExpression(ex.PronounWord(subject.expression, rest), TEXT)
        if fact := _lookup(self._rules.facts, name):
            prefix, *words = fact.name.split(".")
            if (kind := RULE_KINDS.get(prefix)) and words[0] in self._declared.ids(kind):
                mentions.append((Symbol(kind, words[0]), after_head, after_head + len(rest.partition(".")[0])))
            return TypedExpression(ex.CrewFact(fact), fact.kind)
        if rest and (fact := _lookup(self._rules.facts, head)) and fact.kind.name == "character":
            return self._about(ex.CrewFact(fact), head, rest)
        if rest and head in ("anyone", "everyone"):
            if fact := _lookup(self._member_flags, rest):
                return TypedExpression(ex.AnyMember(fact) if head == "anyone" else ex.EveryMember(fact), FLAG)
            raise self._unknown("true-or-false fact about a character", rest, self._member_flags)
        raise self._unknown_name(name)

    def recognises(self, name: str) -> bool:
        """It stands for something, or is a slip for a name that does."""
        return self.knows(name) or bool(nearest(name, self._values) or self._declared.opposite_advice(name))

    def deck_in(self, name: str, word: str = "can_draw") -> str | None:
        """The id after that word, unless the author has given something that name."""
        head, _, rest = name.partition(".")
        return rest if rest and head == word and not self.declares(head) else None

    def declares(self, name: str) -> bool:
        return self._single(name)[0] is not None

    def _single(self, name: str) -> tuple[SymbolKind | None, TypedExpression | None]:
        declared = self._declared
        if name in declared.variables:
            return "variable", TypedExpression(ex.VariableRef(name), declared.variables[name].kind)
        if clock := declared.section("clocks").get(name):
            return "clock", TypedExpression(ex.VariableRef(name), number(0, clock["size"].number()))
        if name in declared.section("conditions"):
            return "condition", self._named_condition(name)
        if name == "actor":
            return None, TypedExpression(ex.Actor(), CHARACTER)
        if name == "credits":
            return None, TypedExpression(ex.Credits(), CREDITS)
        if name in self._rules.roster:
            return "character", TypedExpression(ex.Constant(name), CHARACTER)
        return None, TypedExpression(ex.Constant(None), CHARACTER) if name == NOBODY else None

    def _story_fact(self, head: str, name: str) -> TypedExpression:
        if head == "has":
            if name not in self._declared.section("items"):
                raise self._unknown("item", name, self._declared.section("items"))
            return TypedExpression(ex.Has(name), FLAG)
        if head == "visited":
            if name not in self._declared.section("scenes"):
                raise self._unknown("scene", name, self._declared.section("scenes"), "unknown-scene")
            return TypedExpression(ex.Visited(name), FLAG)
        if name in self._rules.roster:
            return TypedExpression(ex.Here(ex.Constant(name)), FLAG)
        if name == "size":
            return TypedExpression(ex.CrewSize(), number(0, _LARGEST_CREW))
        if name == "names":
            return TypedExpression(ex.CrewNames(), TEXT)
        raise self._unknown("character", name, self._about_the_crew)

    def _about(self, who: ex.Expression, head: str, name: str) -> TypedExpression:
        if name in ("here", "lost"):
            return TypedExpression(ex.Here(who) if name == "here" else ex.Lost(who), FLAG)
        if name in PERSON_WORDS:
            return TypedExpression(ex.PersonWord(who, name), TEXT)
        if fact := _lookup(self._rules.member_facts, name):
            # It is 0 for someone who is not here.
            kind = number(min(0, fact.kind.low), max(0, fact.kind.high)) if fact.kind.name == "number" else fact.kind
            return TypedExpression(ex.MemberFact(who, fact), kind)
        code = "unknown-skill" if name.startswith("skill.") else "unknown-name"
        error = self._unknown("fact about a character", name, self._about_a_member, code)
        if advice := word_advice(head, name):
            error.help = advice
        elif name.isalpha() and not is_slip(name, self._about_a_member):
            error.help += f"\nIf it is a verb, write `{with_ending(head, name)}`."
        raise error

    def names_after(self, head: str) -> list[str]:
        """The words that can follow `head` and a dot, or with no head those that can start a name."""
        section, facts = self._declared.section, self._rules.facts
        if not head:
            built_in = (*self._subjects, *(name.partition(".")[0] for name in facts), NOBODY)
            return [*dict.fromkeys([*self._values, *built_in])]
        first, _, rest = head.partition(".")
        subject = self._single(first)[1]
        kind = subject.kind if subject else facts[first].kind if first in facts else None
        known: Collection[str]
        if first in _AFTER_THE_DOT:
            known = self._about_the_crew if first == "crew" else self._declared.ids(_AFTER_THE_DOT[first])
        elif kind and (kind.name == "character" or kind == PRONOUNS):
            known = PRONOUN_WORDS if kind == PRONOUNS else self._about_a_member
        elif first in ("can_draw", "labels") and not subject:
            known = section("decks")
        elif first in ("anyone", "everyone") and not subject:
            known = self._member_flags
        else:
            known, rest = facts, head
        start = f"{rest}." if rest else ""
        return [*dict.fromkeys(name[len(start) :].partition(".")[0] for name in known if name.startswith(start))]

    def suggest(self, word: str, known: Collection[str]) -> str:
        return self._declared.suggest(word, known)

    def _unknown(self, what: str, name: str, known: Collection[str], code: str = "unknown-name") -> UnknownNameError:
        return UnknownNameError(f"there is no {what} {quoted(name)}", self._declared.suggest(name, known), code)

    def _unknown_name(self, name: str) -> UnknownNameError:
        return UnknownNameError(f"there is no variable or other name {quoted(name)}", self._advice_on(name))

    def _advice_on(self, name: str) -> str:
        declared = self._declared
        if name in declared.section("items"):
            return did_you_mean(name, f"has.{name}")
        if name in self._options:
            return Suggestion.of(f"an option goes in quotes: '{name}'", Correction(name, f"'{name}'"))
        if advice := declared.opposite_advice(name):
            return advice
        head, dot, rest = name.partition(".")
        subject = nearest(head, self._subjects) if dot else None
        if subject and subject != head and self.knows(f"{subject}.{rest}"):
            return did_you_mean(name, f"{subject}.{rest}")
        if not nearest(name, self._values):
            if name in declared.section("scenes"):
                return did_you_mean(name, f"visited.{name}")
            if name in declared.section("decks"):
                return did_you_mean(name, f"can_draw.{name}")
            if meant := nearest(name, self._built_in):
                return did_you_mean(name, meant)
            if dot:
                return _BEFORE_A_DOT
        return declared.suggest(name, self._values)

    def knows(self, name: str) -> bool:
        mentions: list[Mention] = []
        try:
            self.resolve(name, mentions)
        except UnknownNameError:
            return False
        finally:
            self._declared.index.misspelt.update(mention[0] for mention in mentions)
        return True

    @cached_property
    def _options(self) -> set[str]:
        return {option for variable in self._declared.variables.values() for option in variable.kind.options}

    @cached_property
    def _subjects(self) -> Vocabulary:
        holders = (name for name, variable in self._declared.variables.items() if variable.kind.name == "character")
        built_in = ("has", "visited", "can_draw", "labels", "crew", "anyone", "everyone")
        return Vocabulary(["actor", *self._rules.roster, *holders, *built_in])

    @cached_property
    def _values(self) -> Vocabulary:
        section = self._declared.section
        return Vocabulary([*section("vars"), *section("clocks"), *section("conditions"), "actor", "credits"])

    @cached_property
    def _built_in(self) -> Vocabulary:
        return Vocabulary([*self._rules.facts, *self._rules.roster])

    @cached_property
    def _about_the_crew(self) -> Vocabulary:
        return Vocabulary([*self._rules.roster, "size", "names"])

    @cached_property
    def _about_a_member(self) -> Vocabulary:
        return Vocabulary([*self._rules.member_facts, "here", "lost", *PERSON_WORDS])

    @cached_property
    def _member_flags(self) -> dict[str, ex.Fact]:
        return {key: fact for key, fact in self._rules.member_facts.items() if fact.kind.name == "flag"}


def _lookup(facts: Mapping[str, ex.Fact], name: str) -> ex.Fact | None:
    return facts.get(name) or facts.get(rule_word(name))
