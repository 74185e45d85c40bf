"""The order of a turn's menu. A small screen shows only its first few rows, so those are the moves worth making."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

from lantern.machine.prompts import Option

HOPELESS = Fraction(3, 20)
"""A roll with worse odds goes to the foot of the menu."""
REPEATED = 0.5
"""How the appeal of an attack falls when it is only another target for the same weapon."""
_UNROLLED = 0.3


def is_promising(option: Option) -> bool:
    return option.enabled and (option.odds is None or option.odds >= HOPELESS)


def appeal_of(option: Option) -> float:
    """For a move that the rules cannot value, such as an author's action. It is about its odds."""
    return _UNROLLED if option.odds is None else float(option.odds)


def by_appeal(moves: Iterable[tuple[Option, float]]) -> list[Option]:
    """The promising, then the hopeless, and then those that cannot be made."""
    ranked = sorted(moves, key=lambda move: (move[0].enabled, is_promising(move[0]), move[1]), reverse=True)
    return [option for option, _appeal in ranked]


def ranked(attacks: Sequence[Option], others: Iterable[Option]) -> list[Option]:
    """The first attack is the best, and stays at the top."""
    moves = [(option, appeal_of(option) * REPEATED) for option in attacks[1:]]
    return [attacks[0], *by_appeal([*moves, *((option, appeal_of(option)) for option in others)])]
