"""Which outcomes of a fight luck and the player's decisions can always bring about."""

from collections.abc import Iterable, Iterator

from lantern.dice import SIDES
from lantern.rules.kit.outcomes import LOST, WON
from lantern.rules.wanderstar.fight.battlefield import Encounter
from lantern.rules.wanderstar.fight.effects import Arrival, OnFoes
from lantern.rules.wanderstar.foes import Foe
from lantern.rules.wanderstar.weapons import PERSONAL, UNARMED
from lantern.story.edges import references, subtree
from lantern.story.effects import Effect


def certain_outcomes(encounter: Encounter) -> tuple[str, ...]:
    """With the best dice a Wanderer goes first, avoids every attack and lands every blow, if only with bare hands.

    That holds unless one of the author's events leaves the fight or kills, which the prover allows for itself.
    """
    gets_a_turn = not _can_rout(_effects(encounter, in_round=1))
    airborne = encounter.vehicle is not None and encounter.vehicle.flies
    can_win = all(map(_beatable_unarmed, _possible_foes(encounter))) and not airborne
    return (WON,) * can_win + tuple(sorted(encounter.story.stakes, reverse=True)) * gets_a_turn


def forced_outcomes(encounter: Encounter) -> tuple[str, ...]:
    """A stunning Blast can end the fight between two turns, with no roll to avoid it. So can an event."""
    stunned = any(foe.weapon and {"stun", "blast"}.issubset(foe.weapon.traits) for foe in _possible_foes(encounter))
    return (LOST,) * stunned + (WON,) * _can_rout(_effects(encounter))


def _can_rout(effects: Iterable[Effect]) -> bool:
    return any(isinstance(effect, OnFoes) and effect.can_rout for effect in effects)


def _possible_foes(encounter: Encounter) -> list[Foe]:
    return [*encounter.foes, *(foe for it in _effects(encounter) if isinstance(it, Arrival) for foe in it.foes)]


def _effects(encounter: Encounter, in_round: int | None = None) -> Iterator[Effect]:
    """What its events can do. A routine, a shared choice or a full clock is written elsewhere, so could do anything."""
    for event in encounter.story.events:
        for block in subtree(event.block) if in_round in (None, event.round) else ():
            yield from block.effects
            if references(block):
                yield from encounter.declared.fight_effects


def _beatable_unarmed(foe: Foe) -> bool:
    """A Blast can leave a Wanderer with no roll at all."""
    blasts = foe.weapon is not None and "blast" in foe.weapon.traits
    return foe.scale == PERSONAL and (foe.armor or 0) <= UNARMED.damage * SIDES and not (blasts or foe.flies)
