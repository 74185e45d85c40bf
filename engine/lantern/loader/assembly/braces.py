"""Finds the braces in an author's text, and tells those that are meant as an expression from those that are words."""

import re
from itertools import pairwise
from typing import NamedTuple

from lantern.loader.assembly.scope import Scope
from lantern.loader.assembly.tokens import Token, tokens_in
from lantern.loader.synonyms import our_word_for
from lantern.story.source import MINUS_SIGNS, flag_in

_MARK = re.compile(r"\{\{|\}\}|\\\||[{|}]")
_HEAD = re.compile(r"[^{}:]*")
_KEYWORDS = {"and", "or", "not"}
_FUNCTIONS = {"min", "max", "money"}
_ONLY_IN_EXPRESSIONS = {*"<>=+%≥≤≠×÷", "==", "!=", "<=", ">=", "=>", "=<", "<>", "&&", "||"}
_ALSO_IN_WORDS = {*"*/", *MINUS_SIGNS, *_KEYWORDS}


class Braces(NamedTuple):
    """Offsets in the text, of one pair of braces and of the marks that are directly inside it."""

    opening: int
    head_end: int
    """The expression runs to here: a colon, or any brace."""
    bars: list[int]
    closing: int


def braces_in(text: str, start: int, end: int) -> dict[int, Braces]:
    """Each pair, by where it opens. `}}` closes two pairs, unless a `{{` is waiting for it."""
    pairs: dict[int, Braces] = {}
    unclosed: list[tuple[int, list[int]]] = []
    doubled = [0]
    while mark := _MARK.search(text, start, end):
        start = mark.end()
        if mark[0] == "{":
            unclosed.append((mark.start(), []))
            doubled.append(0)
        elif mark[0] == "{{":
            doubled[-1] += 1
        elif mark[0] == "}}" and doubled[-1]:
            doubled[-1] -= 1
        elif mark[0] == "|" and unclosed:
            unclosed[-1][1].append(mark.start())
        elif mark[0][0] == "}" and unclosed:
            opening, bars = unclosed.pop()
            doubled.pop()
            pairs[opening] = Braces(opening, head_end(text, opening, end), bars, mark.start())
            start = mark.start() + 1
    return pairs


def head_end(text: str, opening: int, end: int) -> int:
    head = _HEAD.match(text, opening + 1, end)
    assert head
    return head.end()


def is_literal(head: str) -> bool:
    """Such as the 3 of `{3}`, which nobody would put between braces in order to insert it."""
    tokens = tokens_in(head)
    return len(tokens) == 1 and (tokens[0].lastgroup != "name" or flag_in(tokens[0][0]) is not None)


def is_attempt(head: str, has_colon: bool, has_bar: bool, scope: Scope) -> bool:
    """Whether what cannot be read was meant as an expression. `{Exit, pursued}` and `{Note: cold}` were not."""
    tokens = tokens_in(head)
    if tokens and tokens[0][0] == "if" and has_colon:
        tokens = tokens[1:]
    words = {token[0] for token in tokens}
    is_phrase = any(_is_word(one) and _is_word(other) for one, other in pairwise(tokens))
    called = {one[0] for one, other in pairwise(tokens) if other[0] == "("}
    if called & _FUNCTIONS or ("if" in called and "," in words and not is_phrase):
        return True
    if has_colon and has_bar and not is_phrase:
        return True
    names = [token[0] for token in tokens if _is_word(token)]
    if (has_colon and has_bar) or words & _ONLY_IN_EXPRESSIONS:
        return any(map(scope.recognises, names))
    if is_phrase or not (has_colon or words & _ALSO_IN_WORDS):
        return False
    # `{Gold: 5}` and `{price: 5}` are words, although `gold` and `credits` are names.
    return any(
        scope.recognises(name) for name in names if scope.declares(name) or (name[0].islower() and not _is_money(name))
    )


def _is_money(name: str) -> bool:
    return our_word_for(name, ["credits"]) is not None


def _is_word(token: Token) -> bool:
    return token.lastgroup == "name" and token[0] not in _KEYWORDS
