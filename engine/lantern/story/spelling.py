"""When two ways of typing a name are one name, and the order that people expect names in."""

import string
import unicodedata

from lantern.story.patterns import deferred
from lantern.story.scripts import plain_digits

# NFC would swap these ideographs, which stand in people's names, for others that look different.
_NOT_VARIANT_IDEOGRAPHS = deferred("[^\uf900-\ufaff\U0002f800-\U0002fa1f]+")
# Unicode does not take these letters apart, though a player with no key for them would.
_STROKED = str.maketrans(dict(zip("øłđħŧıðæœþ", [*"oldhtid", "ae", "oe", "th"], strict=True)))
_KATAKANA_AS_HIRAGANA = {code: code - 0x60 for code in range(0x30A1, 0x30F7)}
_ALIKE = _STROKED | _KATAKANA_AS_HIRAGANA
_IGNORED = ("P", "Z", "C")
_DIGITS = deferred(r"([0-9]+)")


def normal(text: str) -> str:
    """An accent can be part of its letter or typed after it. This is the first form, Unicode's NFC."""
    if text.isascii() or unicodedata.is_normalized("NFC", text):
        return text
    return _NOT_VARIANT_IDEOGRAPHS.sub(lambda run: unicodedata.normalize("NFC", run[0]), text)


def folded(text: str) -> str:
    """Without case, accents, spacing or punctuation. Marks that spell a word, as in Hindi or Japanese, stay."""
    letters = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", text).casefold()).translate(_ALIKE)
    letters = plain_digits(letters)
    return "".join(letter for letter in letters if not _is_ignored(letter))


def _is_ignored(letter: str) -> bool:
    is_accent = "\u0300" <= letter <= "\u036f" or "\u0591" <= letter <= "\u05c7" or "\u064b" <= letter <= "\u0655"
    return is_accent or letter in string.punctuation + "\u02bc\ufe0f" or unicodedata.category(letter)[0] in _IGNORED


def natural(name: object) -> tuple[list[tuple[int, str]], str]:
    """A key that sorts `act2` before `act10`."""
    parts = _DIGITS.split(normal(str(name)))
    key = [(len(part.lstrip("0")), part.lstrip("0")) if at % 2 else (0, part) for at, part in enumerate(parts)]
    return key, str(name)
