"""How to get what an author wanted from a function, dice or a sum that expressions do not have."""

from lantern.story.patterns import deferred

_DICE = deferred(r"[0-9]*[dD][0-9]+\w*|[0-9]+[dD]")
_ROUNDED = "`/` already rounds down, so write `a / 2`. To round up, write `(a + 1) / 2`"
_FUNCTIONS = {
    **dict.fromkeys(("floor", "int", "trunc", "rounddown", "round_down"), f"leave it out: {_ROUNDED}"),
    **dict.fromkeys(("round", "ceil", "ceiling", "roundup", "round_up"), f"every number is whole: {_ROUNDED}"),
    "abs": "write `max(n, -n)`",
    "clamp": "write `max(low, min(n, high))`",
    "min": "write `min`, in small letters",
    "max": "write `max`, in small letters",
    **dict.fromkeys(("if", "iif", "ifelse", "when"), "write `if(condition, a, b)`, in small letters"),
}

BONUS = "for a number that depends on a condition, write `if(condition, a, b)`, as in `if(has.sword, 2, 0)`"


def to_roll(dice: str) -> str:
    return (
        "dice are thrown by a `roll` step. Keep its total in a variable, and use that in the next part of `steps`:\n"
        f"steps:\n  - roll: {{dice: {dice}, into: rolled}}\n  - credits: rolled"
    )


def for_dice(token: str) -> str | None:
    return to_roll(token[:40]) if _DICE.fullmatch(token) else None


def for_function(name: str) -> str | None:
    return _FUNCTIONS.get(name.lower().removeprefix("math."))
