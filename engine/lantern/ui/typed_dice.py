"""The faces of real dice, as a player types them."""

import re

from lantern.i18n import _
from lantern.machine.prompts import Dice, Roll
from lantern.story.scripts import plain_digits

LONGEST_THROW = 1_000
"""Characters, which is room for the most dice with the most sides."""

_BETWEEN = re.compile(r"[\s,+\[\]]+")
_FACE = re.compile(r"[0-9]{1,4}")
_MARKED_WITH_ZEROS = {10: "0", 100: "00", 1_000: "000"}


def read_dice(roll: Roll, typed: str) -> Dice:
    """`4 6` or `4,6`, and `46` if no face has two digits. What is not a face becomes one that the machine refuses."""
    words = [word for word in _BETWEEN.split(plain_digits(typed)) if word]
    return Dice(tuple(_face(word, roll.sides) for word in (words if roll.sides >= 10 else "".join(words))))


def typing_advice(roll: Roll) -> str:
    zeros = _MARKED_WITH_ZEROS.get(roll.sides)
    spaces = _("Put spaces between them.") if roll.count > 1 and roll.sides >= 10 else ""
    return " ".join(filter(None, (spaces, zeros and _("{zeros} counts as {sides}.", zeros=zeros, sides=roll.sides))))


def _face(word: str, sides: int) -> int:
    if not _FACE.fullmatch(word):
        return 0
    return int(word) or (sides if sides in _MARKED_WITH_ZEROS else 0)
