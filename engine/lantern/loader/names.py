"""What each name in a condition or between braces stands for."""

from collections.abc import Callable, Collection, Mapping
from typing import Any

from msgspec import Struct

from lantern.loader.declarations import UNKNOWN, Declarations
from lantern.loader.diagnostics import quoted
from lantern.loader.suggestions import nearest
from lantern.machine.rules import Rules
from lantern.story import expressions as ex
from lantern.story.people import PERSON_WORDS
from lantern.story.source import rule_word
from lantern.story.values import CHARACTER, CREDITS, FLAG, NOBODY, TEXT, Kind, number

# The schema's letters, digits and underscore. Naming what is left out compiles four times as fast.
_ID_CHARACTER = r"[^\x00-/:-@\[-^`{-\xbf\xd7\xf7\u2000-\u303f\ud800-\U0010ffff]"
NAME = rf"(?![0-9]){_ID_CHARACTER}+(?:\.{_ID_CHARACTER}+)*"

_LARGEST_CREW = 99


class Meaning(Struct, frozen=True):
    expression: ex.Expression
    kind: Kind


MISTAKE = Meaning(ex.Constant(False), UNKNOWN)


class UnknownNameError(Exception):
    def __init__(self, message: str, help: str, code: str = "unknown-name") -> None:
        self.message, self.help, self.code = message, help, code


class Names:
    """A declared name beats a built-in one, so a new built-in name never breaks an adventure."""

    def __init__(self, declared: Declarations, rules: Rules[Any, Any], condition: Callable[[str], Meaning]) -> None:
        self._declared, self._rules, self._named_condition = declared, rules, condition

    def resolve(self, name: str) -> Meaning:
        head, _, rest = name.partition(".")
        if rest and head in ("has", "visited", "crew"):
            return self._story_fact(head, rest)
        subject = self._single(head)
        if subject and (not rest or subject.kind is UNKNOWN):
            return subject
        if subject and subject.kind.name == "character":
            return self._about(subject.expression, rest)
        if fact := _lookup(self._rules.facts, name):
            return Meaning(ex.CrewFact(fact), fact.kind)
        if rest and (fact := _lookup(self._rules.facts, head)) and fact.kind.name == "character":
            return self._about(ex.CrewFact(fact), rest)
        if rest and head in ("anyone", "everyone"):
            flags = {key: fact for key, fact in self._rules.member_facts.items() if fact.kind.name == "flag"}
            if fact := _lookup(flags, rest):
                return Meaning(ex.AnyMember(fact) if head == "anyone" else ex.EveryMember(fact), FLAG)
            raise self._unknown("true-or-false fact about a character", rest, flags)
        raise self._unknown_name(name)

    def _single(self, name: str) -> Meaning | None:
        declared = self._declared
        if name in declared.variables:
            declared.uses.add(("read", name))
            return Meaning(ex.Stored(name), declared.variables[name].kind)
        if name in declared.section("clocks"):
            return Meaning(ex.Stored(name), number(0, declared.section("clocks")[name]["size"].number()))
        if name in declared.section("conditions"):
            declared.uses.add(("read", name))
            return self._named_condition(name)
        if name == "actor":
            return Meaning(ex.Actor(), CHARACTER)
        if name == "credits":
            return Meaning(ex.Credits(), CREDITS)
        if name in self._rules.roster:
            return Meaning(ex.Constant(name), CHARACTER)
        return Meaning(ex.Constant(None), CHARACTER) if name == NOBODY else None

    def _story_fact(self, head: str, name: str) -> Meaning:
        if head == "has":
            if name not in self._declared.section("items"):
                raise self._unknown("item", name, self._declared.section("items"))
            return Meaning(ex.Has(name), FLAG)
        if head == "visited":
            if name not in self._declared.section("scenes"):
                raise self._unknown("scene", name, self._declared.section("scenes"), "unknown-scene")
            return Meaning(ex.Visited(name), FLAG)
        if name in self._rules.roster:
            return Meaning(ex.Here(ex.Constant(name)), FLAG)
        if name == "size":
            return Meaning(ex.CrewSize(), number(0, _LARGEST_CREW))
        if name == "names":
            return Meaning(ex.CrewNames(), TEXT)
        raise self._unknown("character", name, [*self._rules.roster, "size", "names"])

    def _about(self, who: ex.Expression, name: str) -> Meaning:
        if name in ("here", "lost"):
            return Meaning(ex.Here(who) if name == "here" else ex.Lost(who), FLAG)
        if name in PERSON_WORDS:
            return Meaning(ex.PersonWord(who, name), TEXT)
        if fact := _lookup(self._rules.member_facts, name):
            return Meaning(ex.MemberFact(who, fact), fact.kind)
        code = "unknown-skill" if name.startswith("skill.") else "unknown-name"
        raise self._unknown(
            "fact about a character", name, [*self._rules.member_facts, "here", "lost", *PERSON_WORDS], code
        )

    def _unknown(self, what: str, name: str, known: Collection[str], code: str = "unknown-name") -> UnknownNameError:
        return UnknownNameError(f"there is no {what} {quoted(name)}", self._declared.suggest(name, known), code)

    def _unknown_name(self, name: str) -> UnknownNameError:
        declared, rules = self._declared, self._rules
        message = f"there is no variable or other name {quoted(name)}"
        if name in declared.section("items"):
            return UnknownNameError(message, f'did you mean "has.{name}"?')
        if any(name in variable.kind.options for variable in declared.variables.values()):
            return UnknownNameError(message, f"an option goes in quotes: '{name}'")
        head, dot, rest = name.partition(".")
        subjects = ["actor", *rules.roster, *declared.variables]
        if (
            dot
            and (meant := nearest(head, [*subjects, "has", "visited", "crew", "anyone", "everyone"]))
            and meant != head
        ):
            return UnknownNameError(message, f'did you mean "{meant}.{rest}"?')
        known = [*declared.variables, *declared.section("clocks"), *declared.section("conditions"), "actor", "credits"]
        if name in declared.section("scenes") and not nearest(name, known):
            return UnknownNameError(message, f'did you mean "visited.{name}"?')
        meant = nearest(name, [*rules.facts, *rules.roster])
        return UnknownNameError(message, declared.suggest(name, [*known, meant] if meant else known))


def _lookup(facts: Mapping[str, ex.Fact], name: str) -> ex.Fact | None:
    return facts.get(name) or facts.get(rule_word(name))
