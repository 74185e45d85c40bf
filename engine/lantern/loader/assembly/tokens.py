"""Splits an expression into names, numbers, quoted words and symbols."""

import re
from functools import cache

from lantern.loader.assembly.scope import NAME
from lantern.story.source import DIGITS, MINUS_SIGNS

Token = re.Match[str]


@cache
def _pattern(in_call: bool) -> re.Pattern[str]:
    """Each is slow to compile."""
    digits = "[0-9]{1,18}" if in_call else DIGITS
    return re.compile(
        rf"""(?P<name>{NAME})|(?P<number>{digits}(?![\w.]))|(?P<quoted>['‘’][^'‘’]*['‘’]|["“”][^"“”]*["“”])"""
        rf"|(?P<symbol>[=!<>]=|[{MINUS_SIGNS}<>+()](?![<>]))|(?P<other>&&|\|\||=[<>]|<>|[\w.]+|\S)"
    )


FUNCTIONS_WITH_COMMAS = ("min", "max", "if")


def tokens_in(source: str, start: int = 0, end: int | None = None) -> list[Token]:
    """In `min(n + 4,100)` the comma parts the two values. Elsewhere it may stand between thousands."""
    tokens: list[Token] = []
    in_call, end = [False], len(source) if end is None else end
    while token := _pattern(in_call[-1]).search(source, start, end):
        if token[0] == "(":
            in_call.append(bool(tokens) and tokens[-1][0] in FUNCTIONS_WITH_COMMAS)
        elif token[0] == ")" and len(in_call) > 1:
            in_call.pop()
        tokens.append(token)
        start = token.end()
    return tokens


def names_in(source: str) -> list[str]:
    return [token[0] for token in _pattern(False).finditer(source) if token.lastgroup == "name"]
