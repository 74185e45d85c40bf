"""When two ways of typing a name are one name, and the order that people expect names in."""

import re
import unicodedata

# NFC would swap these ideographs, which stand in people's names, for others that look different.
_NOT_VARIANT_IDEOGRAPHS = re.compile("[^\uf900-\ufaff\U0002f800-\U0002fa1f]+")
_DIGITS = re.compile(r"([0-9]+)")


def normal(text: str) -> str:
    """An accent can be part of its letter or typed after it. This is the first form, Unicode's NFC."""
    if text.isascii() or unicodedata.is_normalized("NFC", text):
        return text
    return _NOT_VARIANT_IDEOGRAPHS.sub(lambda run: unicodedata.normalize("NFC", run[0]), text)


def natural(name: object) -> tuple[list[tuple[int, str]], str]:
    """A key that sorts `act2` before `act10`."""
    parts = _DIGITS.split(normal(str(name)))
    key = [(len(part.lstrip("0")), part.lstrip("0")) if at % 2 else (0, part) for at, part in enumerate(parts)]
    return key, str(name)
