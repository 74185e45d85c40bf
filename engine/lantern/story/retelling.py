"""Translates text that a game keeps in the original with values already in it: a note, or a text variable's value.

What it inserted is read back by matching it against the original. Anything else that its translation asks is as it
stands now.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextvars import ContextVar
from itertools import islice, product
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict, replace

from lantern.i18n import current, language, named
from lantern.story.expressions import (
    Constant,
    CrewNames,
    Environment,
    Expression,
    InCurrency,
    MemberFact,
    PersonWord,
    PronounWord,
    VariableRef,
)
from lantern.story.source import number_in
from lantern.story.text import NOTE, Alternatives, Interpolation, KeptLine, Piece, Span, Template, closed_up
from lantern.story.values import PRONOUNS, Value
from lantern.story.wording import listed

_MOST_READINGS = 256
"""Of one line. One with more combinations of alternatives may be left in the original."""
_DEEPEST = 30
"""A text variable may have been set to itself and a little more, many times over."""
# Between them, these fall in every plural category.
_NUMBERS = (1, 5, 2, 3, 0, 11, 100, 10**6)

_depth = ContextVar("depth", default=0)

Bindings = dict[Expression, Any]


class _Reading(NamedTuple):
    """One way that a line can come out: its words, with an insertion between each two."""

    words: tuple[str, ...]
    inserted: tuple[Interpolation, ...]
    assumed: Bindings
    translation: Template


class Retellings:
    def __init__(self, lines: Iterable[KeptLine] = ()) -> None:
        self._lines: dict[str, list[KeptLine]] = {}
        for line in lines:
            self._lines.setdefault(line.variable, []).append(line)
        self._readings: dict[str, list[_Reading]] = {}

    def retold(self, text: str, variable: str, env: Environment) -> str:
        """A variable that only the player fills has no lines, so what they typed is left alone."""
        if variable not in self._lines or current() is current().original or _depth.get() > _DEEPEST:
            return text
        for reading in self._readings_of(variable):
            found = _between(text, reading.words)
            # A line that is only another variable would be told for ever. That variable's own lines are here too.
            if found is not None and (
                variable == NOTE or text not in found or not any(it.translate for it in reading.inserted)
            ):
                bindings = reading.assumed | _inserted(zip(reading.inserted, found, strict=True), env)
                deeper = _depth.set(_depth.get() + 1)
                try:
                    return Template(_bound(reading.translation.pieces, bindings)).line(env)
                finally:
                    _depth.reset(deeper)
        return text

    def _readings_of(self, variable: str) -> list[_Reading]:
        """With those of any variable that is copied into it. Those with most words come first."""
        if variable not in self._readings:
            sources, readings = [variable], list[_Reading]()
            with language(current().original):
                for line in (line for source in sources for line in self._lines.get(source, ())):
                    readings += _readings(line.original, line.translation)
                    match line.original.pieces:
                        case [Interpolation(VariableRef(copied))] if copied not in sources:
                            sources.append(copied)
            self._readings[variable] = sorted(readings, key=lambda it: -sum(map(len, it.words)))
        return self._readings[variable]


def _inserted(found: Iterable[tuple[Interpolation, str]], env: Environment) -> Bindings:
    bindings: Bindings = {}
    said: dict[Expression, list[tuple[PersonWord | PronounWord, str]]] = {}
    for piece, text in found:
        match expression := piece.expression:
            case PersonWord(who) | PronounWord(who):
                said.setdefault(who, []).append((expression, text))
            case InCurrency(amount):
                digits = "".join(filter(str.isdecimal, text))[:18]
                bindings[amount] = int(digits or 0) * (-1 if text.startswith("−") else 1)
            case MemberFact(who, fact) if fact.retold:
                bindings[expression] = fact.retold(text, env.person(who.evaluate(env)).pronouns)
            case CrewNames():
                bindings[expression] = listed([env.person(who).name for who in _among(text, env)]) or text
            case _ if piece.translate:
                bindings[expression] = text
            case _:
                number = number_in(text)
                bindings[expression] = named(text) if number is None else number
    for who, words in said.items():
        bindings |= _whoever(who, words, env)
    return bindings


def _readings(original: Template, translation: Template) -> Iterator[_Reading]:
    forks = {it.expression: it for it in _alternatives(original.pieces)}
    for values in islice(product(*map(_telling_values, forks.values())), _MOST_READINGS):
        assumed = dict(zip(forks, values, strict=True))
        words, inserted = [""], []
        for piece in closed_up(_taken(original.pieces, assumed)):
            if isinstance(piece, Span):
                words[-1] += piece.text
            else:
                inserted.append(piece)
                words.append("")
        yield _Reading(tuple(words), tuple(inserted), assumed, translation)


def _alternatives(pieces: Iterable[Piece]) -> Iterator[Alternatives]:
    for piece in pieces:
        if isinstance(piece, Alternatives):
            yield piece
            yield from (inner for form in piece.forms for inner in _alternatives(form))


def _telling_values(fork: Alternatives) -> list[Any]:
    """One that leads to each of its forms."""
    by_form: dict[int, Any] = {}
    for value in fork.samples or _NUMBERS:
        by_form.setdefault(fork.index(value), value)
    return [*by_form.values()]


def _taken(pieces: Iterable[Piece], assumed: Bindings) -> Iterator[Span | Interpolation | None]:
    for piece in pieces:
        if isinstance(piece, Alternatives):
            form = piece.forms[piece.index(assumed[piece.expression])]
            yield from _taken(form, assumed) if form else [None]
        else:
            yield piece


def _between(text: str, words: Sequence[str]) -> list[str] | None:
    """What stands between those words, if the text is made of them."""
    if len(words) == 1:
        return [] if text == words[0] else None
    start, end = len(words[0]), len(text) - len(words[-1])
    if start > end or not (text.startswith(words[0]) and text.endswith(words[-1])):
        return None
    found = []
    for word in words[1:-1]:
        if (at := text.find(word, start, end)) < 0:
            return None
        found.append(text[start:at])
        start = at + len(word)
    return [*found, text[start:end]]


def _among(text: str, env: Environment) -> list[str]:
    with language(current().original):
        return [who for who in _everyone(env) if env.person(who).name in text]


def _everyone(env: Environment) -> list[str]:
    return [*env.members, *(member.id for member in env.crew.away)]


def _whoever(who: Expression, words: Sequence[tuple[PersonWord | PronounWord, str]], env: Environment) -> Bindings:
    """Who `who` was when those words were said of them. If nobody fits, the words stay as they are."""
    others = PRONOUNS.options if isinstance(words[0][0], PronounWord) else _everyone(env)
    with language(current().original):
        for candidate in (who.evaluate(env), *others):
            if all(_bound(word, {who: candidate}).evaluate(env) == text for word, text in words):
                return {who: candidate}
    return dict(words)


def _bound(part: Any, bindings: Mapping[Any, Value]) -> Any:
    """Pieces of text or an expression, with those values in place of the expressions that gave them."""
    if isinstance(part, tuple):
        return tuple(_bound(inner, bindings) for inner in part)
    if isinstance(part, Expression) and part in bindings:
        return Constant(bindings[part])
    if isinstance(part, Interpolation | Alternatives) or (isinstance(part, Expression) and part.parts()):
        whole: Struct = part
        return replace(whole, **{name: _bound(inner, bindings) for name, inner in asdict(whole).items()})
    return part
