"""A manuscript's last line, by which one that is safe to replace is told from anything that a person has written."""

import re
import zlib

_WORDS = "Written by lantern export, which tells by this number whether it has been edited:"
_SEAL = re.compile(rf"`{re.escape(_WORDS)} ([0-9]+)`")


def sealed(text: str) -> str:
    return f"{text}\n`{_WORDS} {_check(text)}`\n"


def is_manuscript(text: str) -> bool:
    return _SEAL.search(text) is not None


def is_untouched(text: str) -> bool:
    """It may have been sent to a proofreader, and have come back with the only copy of their corrections."""
    seal = _SEAL.search(text)
    return seal is not None and seal[1] == _check(text[: seal.start()] + text[seal.end() :])


def _check(text: str) -> str:
    """Editors and Git change white space unasked."""
    return str(zlib.crc32(" ".join(text.split()).encode()))
