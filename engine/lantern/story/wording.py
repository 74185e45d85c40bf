"""Ids, numbers and lists as people read them."""

from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from lantern.i18n import _


def spoken(word: str) -> str:
    """An author's own id in a sentence: `old_key` is `old key`. The rules' words are marked messages instead."""
    return word.replace("_", " ")


@cache
def titled(word: str) -> str:
    """An author's own id as the name of a skill or the like: `star_charts` is `Star Charts`."""
    return spoken(word).title()


def default_name(id_: str) -> str:
    """What something is called when its author gives only an id: `old_key` is `Old key`."""
    return id_[:1].upper() + spoken(id_[1:])


def counted(number: int, noun: str) -> str:
    """`1 error`, `2 errors`, in English for authors. What a player reads uses `ngettext`."""
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def percent(odds: Fraction | float) -> str:
    """Only what is impossible shows as 0%, and only what is certain as 100%."""
    rounded = int(odds * 100 + Fraction(1, 2))
    if rounded == 0 and odds > 0:
        return "<1%"
    return ">99%" if rounded == 100 and odds < 1 else f"{rounded}%"


def numeral(number: int) -> str:
    """With a true minus sign."""
    return str(number).replace("-", "−")


def signed(bonus: int) -> str:
    return f"{bonus:+}".replace("-", "−")


def listed(names: Sequence[str]) -> str:
    """`Ada`, `Ada and Bo`, `Ada, Bo and Cy`."""
    return _("{others} and {last}", others=", ".join(names[:-1]), last=names[-1]) if len(names) > 1 else "".join(names)


def alternatives(names: Sequence[str]) -> str:
    """`Ada, Bo or Cy`."""
    return _("{others} or {last}", others=", ".join(names[:-1]), last=names[-1]) if len(names) > 1 else "".join(names)


def labelled(label: str, text: str) -> str:
    """`Label: text`, or whichever of the two there is."""
    return _("{label}: {text}", label=label, text=text) if label and text else label or text


def full_stop(text: str) -> str:
    return text if not text or text.endswith((".", "!", "?", "…", "。")) else f"{text}."
