"""Maps offsets in a scalar's value back to the text of its file.

Folding and indentation change only white space, so the nth visible character of a value is the nth that was typed,
once quotation marks and escapes are allowed for.
"""

import re
import sys
import unicodedata
from array import array
from bisect import bisect_left

from lantern.story.text import printable

_REST_OF_LINE = "[^\n\r\x85\u2028\u2029]*"
_OPENING = rf"""(?:[&!]\S*(?:\s|#{_REST_OF_LINE})*)*(?:(?P<quote>["'])|[|>]{_REST_OF_LINE})?"""
"""Any anchor or tag, and then a quotation mark or the header of a block scalar."""
_HEX = r"x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8}"
_TOKENS = {
    '"': rf'(?P<run>[^\s\\]+)|\\(?P<hex>{_HEX})|\\(?P<one>["/\\])|\\[\s\S]',
    "'": r"(?P<run>[^\s']+)|'(?P<one>')",
    None: r"(?P<run>\S+)",
}
"""By quotation mark. A `run` is typed just as it is read, and an escape in no group stands for nothing visible."""


class SourceMap:
    def __init__(self, text: str, offset: int, value: str, verbatim: bool = False) -> None:
        """The scalar starts at that offset of `text`. If `verbatim`, nothing in it is YAML's."""
        opening = None if verbatim else re.compile(_OPENING).match(text, offset)
        self._text, self._value = text, value
        self._tokens = re.compile(_TOKENS[opening["quote"] if opening else None])
        self._read = _visible_at(re.compile(_TOKENS[None]), value, 0)[0]
        self._starts, self._ends = _visible_at(
            self._tokens, text, opening.end() if opening else offset, len(self._read)
        )

    def span(self, start: int, end: int) -> tuple[int, int] | None:
        """Where `value[start:end]` is in the text. None if something else is there."""
        first, last = bisect_left(self._read, start), bisect_left(self._read, end) - 1
        if not first <= last < len(self._starts):
            return None
        span = self._starts[first], self._ends[last]
        typed = "".join(map(_meant, self._tokens.finditer(self._text, *span)))
        return span if _visible(typed) == _visible(self._value[start:end]) else None


def _visible_at(
    tokens: re.Pattern[str], text: str, offset: int, most: int = sys.maxsize
) -> tuple["array[int]", "array[int]"]:
    """Where each visible character starts, and where it ends."""
    starts, ends = array("I"), array("I")
    for token in tokens.finditer(text, offset):
        start, end = token.span()
        if token.lastgroup != "run":
            count = len(_visible(_meant(token)))
            starts.extend([start] * count)
            ends.extend([end] * count)
        elif token[0].isascii() or _visible(token[0]) == token[0]:
            starts.extend(range(start, end))
            ends.extend(range(start + 1, end + 1))
        else:
            places = [at for at in range(start, end) for _ in _visible(text[at])]
            starts.extend(places)
            ends.extend(at + 1 for at in places)
        if len(starts) >= most:
            break
    return starts, ends


def _meant(token: re.Match[str]) -> str:
    if token.lastgroup == "hex":
        return chr(min(int(token["hex"][1:], 16), sys.maxunicode))
    return token[token.lastgroup] if token.lastgroup else ""


def _visible(text: str) -> str:
    """An accent counts by itself, since one that was typed as an escape is joined to its letter in the value."""
    return unicodedata.normalize("NFD", "".join(printable(text).split()))
