"""Makes `go{you.s}` give "goes", and `worry{you.s}` "worries"."""

import re
from collections.abc import Iterable

from msgspec.structs import replace

from lantern.story.expressions import Compare, Constant, PersonWord, PronounWord
from lantern.story.text import Alternatives, Interpolation, Piece, Span
from lantern.story.verbs import third_person

_LAST_WORD = re.compile(r"\b[A-Za-z]+$")
_S = Constant("s")


def with_verbs_spelt(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    spelt: list[Piece] = []
    for piece in pieces:
        if spelt and isinstance(piece, Interpolation) and _is_ending(piece):
            spelt[-1:] = _ended(spelt[-1], piece)
        else:
            spelt.append(piece)
    return tuple(spelt)


def _is_ending(piece: Interpolation) -> bool:
    return isinstance(piece.expression, PersonWord | PronounWord) and piece.expression.word == "s"


def _ended(before: Piece, ending: Interpolation) -> tuple[Piece, ...]:
    """A verb that takes more than an `s` becomes a choice between its two forms."""
    if isinstance(before, Alternatives) and all(before.forms) and _S not in before.expression.parts():
        return (replace(before, forms=tuple((*form[:-1], *_ended(form[-1], ending)) for form in before.forms)),)
    if not isinstance(before, Span) or not (word := _LAST_WORD.search(before.text)):
        return before, ending
    if (singular := third_person(word[0])) == f"{word[0]}s":
        return before, ending
    forms = (replace(before, text=singular),), (replace(before, text=word[0]),)
    verb = Alternatives(Compare(ending.expression, _S, "=="), forms)
    return (replace(before, text=before.text[: word.start()]), verb) if word.start() else (verb,)
