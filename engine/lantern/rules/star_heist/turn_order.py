"""The order of a fight. The player sets it, and the Conductor's final say is that the two sides take turns."""

from lantern.rules.kit.battle import Participant
from lantern.rules.star_heist.crew import Crew

Order = tuple[Participant, ...]


def unplaced(crew: Crew, order: Order) -> Order:
    everyone = [Participant(bandit.id, False) for bandit in crew.free] + [
        Participant(enemy.id, True) for enemy in crew.battle.standing
    ]
    return tuple(turn for turn in everyone if turn not in order)


def candidates(crew: Crew, order: Order, ambush: bool) -> Order:
    """Who may take the next place: the side that did not take the last, if it has anyone left."""
    hostile = not order[-1].hostile if order else ambush
    waiting = unplaced(crew, order)
    return tuple(turn for turn in waiting if turn.hostile == hostile) or waiting


def filled(crew: Crew, order: Order, ambush: bool, forced_only: bool = False) -> Order:
    """The rest as listed; with `forced_only`, just as far as there is no choice."""
    while (open_to := candidates(crew, order, ambush)) and not (forced_only and len(open_to) > 1):
        order += open_to[:1]
    return order
