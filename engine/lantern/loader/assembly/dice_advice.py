"""Dice in the notations of rulebooks and other dice rollers, and how to write them here."""

import re

from lantern.story.patterns import deferred

_POOL = r"(?P<count>[0-9]{1,2}) ?d(?P<sides>[0-9]{1,4}),? ?\(?"
_END = r"(?P<end>lowest|highest|low|high|worst|best|l|h)"
_HOW_MANY = r"(?: ?the)? ?(?P<before>[0-9]{1,2})? ?" + _END + r"? ?(?P<after>[0-9]{1,2})?(?![\w.])"
_KEEP_OR_DROP = deferred(rf"{_POOL}(?P<verb>keep|take|drop|k|d|- ?(?=[lh]\b)){_HOW_MANY}", re.IGNORECASE)
_EDGE = deferred(r"d([0-9]{1,4})\b.*?\b(dis)?adv(?:antage)?\b", re.IGNORECASE)
_CHANGING_SIDES = deferred(r"(?<![^\W0-9])d(?: ?[({]| [^\W0-9])", re.IGNORECASE)
_CHANGING_COUNT = deferred(r"(?:\{(\w{1,40})\} ?|\b([^\W0-9]\w{0,39}) )(d[0-9]{1,4})\b", re.IGNORECASE)

FIXED_SIDES = (
    "dice cannot be kept in a variable, nor can their sides. Their number and what is added can: `(n)D6 + bonus`. "
    "For other sides, use a `branch` with a roll for each"
)


def respelling(dice: str) -> str | None:
    if match := _KEEP_OR_DROP.search(dice):
        count, number = int(match["count"]), int(match["before"] or match["after"] or 1)
        keeps = match["verb"].lower() in ("keep", "take", "k")
        is_low = match["end"][0].lower() in "lw" if match["end"] else not keeps
        kept = number if keeps else count - number
        end = "lowest" if is_low == keeps else "highest"
        if 0 < kept <= count:
            return f"write `{count}D{match['sides']}k{end[0]}{kept}`, which keeps the {end} {kept}"
    if match := _EDGE.search(dice):
        return f"write `2D{match[1]}k{'l' if match[2] else 'h'}1`, which keeps the {'lower' if match[2] else 'higher'}"
    if match := _CHANGING_COUNT.search(dice):
        return f"for as many dice as a variable says, write `({match[1] or match[2]}){match[3].upper()}`"
    return FIXED_SIDES if _CHANGING_SIDES.search(dice) else None
