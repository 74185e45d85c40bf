"""What differs between writing systems: spaces between words, digits, and the direction of text."""

import re
import unicodedata
from math import ceil

_KANA_AND_HAN = (
    "\u2e80-\u2fdf\u3005-\u3007\u3040-\u312f\u31a0-\u31ff\u3400-\u9fff\uf900-\ufaff\uff66-\uff9f\U00020000-\U0003ffff"
)
_WIDE_PUNCTUATION = "\u3000-\u3004\u3008-\u303f\ufe30-\ufe4f\uff01-\uff65"
_THAI_AND_KIN = "\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff"
_EITHER_WIDTH = "*{}“”‘’…—―·"
"""An author's markup, and punctuation that Chinese and Japanese share with other languages."""
_LETTERS_IN_A_WORD = {_KANA_AND_HAN: 2, _THAI_AND_KIN: 5}
"""On average, in scripts that do not mark where words end."""
_ISOLATE = "[\u2066-\u2069]"
_END_OF_ISOLATE = "\u2069"


def joins_without_a_space(before: str, after: str) -> bool:
    """Whether a line that ends with one character runs straight into a line that starts with the other."""
    if max(before, after) < _KANA_AND_HAN[0]:  # The patterns are slow to compile.
        return False
    if any(re.match(f"[{_WIDE_PUNCTUATION}]", it) for it in (before, after)):
        return True
    wide = [bool(re.match(f"[{_KANA_AND_HAN}]", it)) for it in (before, after)]
    return all(wide) or (any(wide) and (before in _EITHER_WIDTH or after in _EITHER_WIDTH))


def _joint(found: re.Match[str]) -> str:
    before, after = found.string[found.start() - 1 : found.start()], found.string[found.end() : found.end() + 1]
    return "" if "\n" in found[0] and before and after and joins_without_a_space(before, after) else " "


def lines_joined(text: str) -> str:
    return text.replace("\n", " ") if text.isascii() or "\n" not in text else re.sub("[ \t\n]+", _joint, text)


def word_count(text: str) -> int:
    if text.isascii():
        return len(text.split())
    count = 0
    for script, letters in _LETTERS_IN_A_WORD.items():
        # A zero-width space says exactly where a word ends.
        is_marked = "\u200b" in text and script == _THAI_AND_KIN
        runs = re.findall(f"[{script}]+", text)
        count += len(runs) if is_marked else ceil(sum(map(len, runs)) / letters)
        text = re.sub(f"[{script}]+", " ", text)
    return count + sum(any(map(str.isalnum, word)) for word in re.split(f"[\\s\u200b{_WIDE_PUNCTUATION}]", text))


def plain_digits(text: str) -> str:
    """A keyboard may give `１` or `١` for 1, and wide forms of the marks that go with numbers."""
    if text.isascii():
        return text
    narrow = re.sub("[\uff01-\uff5e\u3000]", lambda wide: unicodedata.normalize("NFKC", wide[0]), text)
    return (
        re.sub(r"\d", lambda digit: str(int(digit[0])), narrow).replace("。", ".").replace("、", ",").replace("،", ",")
    )


def isolates_paired(text: str) -> str:
    """One that is left open would turn round whatever is put after the text, such as a choice's odds."""
    if text.isascii() or not re.search(_ISOLATE, text):
        return text
    unpaired, opened = set[int](), list[int]()
    for mark in re.finditer(rf"{_ISOLATE}|\n\s*\n", text):
        if mark[0][0] == "\n":
            unpaired.update(opened)
            opened.clear()
        elif mark[0] != _END_OF_ISOLATE:
            opened.append(mark.start())
        elif opened:
            opened.pop()
        else:
            unpaired.add(mark.start())
    unpaired.update(opened)
    return "".join(letter for index, letter in enumerate(text) if index not in unpaired)
