"""Which outcomes of a fight luck and the player's decisions can always bring about."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from lantern.dice import SIDES
from lantern.rules.kit.outcomes import LOST, WON
from lantern.rules.wanderstar.fight.battlefield import Encounter
from lantern.rules.wanderstar.fight.effects import Arrival, Departure, Hits
from lantern.rules.wanderstar.foes import Foe
from lantern.rules.wanderstar.weapons import PERSONAL, UNARMED
from lantern.story.blocks import Block
from lantern.story.edges import references, subtree
from lantern.story.effects import Effect


def certain_outcomes(encounter: Encounter, anywhere: Collection[Effect]) -> tuple[str, ...]:
    """With the best dice a Wanderer goes first, avoids every attack and lands every blow, if only with bare hands.

    That holds unless one of the author's events leaves the fight or kills, which the prover allows for itself.
    `anywhere` is every effect on a fight in the whole adventure.
    """
    events = encounter.story.events
    first = _effects([event.block for event in events if event.round == 1], anywhere)
    gets_a_turn = not any(isinstance(effect, Departure | Hits) for effect in first)
    airborne = encounter.vehicle is not None and encounter.vehicle.flies
    can_win = all(map(_beatable_unarmed, _possible_foes(encounter, anywhere))) and not airborne
    return (WON,) * can_win + tuple(sorted(encounter.story.stakes, reverse=True)) * gets_a_turn


def forced_outcomes(encounter: Encounter, anywhere: Collection[Effect]) -> tuple[str, ...]:
    """A stunning Blast can end the fight between two turns, with no roll to avoid it. So can an event."""
    weapons = [foe.weapon for foe in _possible_foes(encounter, anywhere) if foe.weapon]
    stunned = any({"stun", "blast"}.issubset(weapon.traits) for weapon in weapons)
    effects = _effects([event.block for event in encounter.story.events], anywhere)
    return (LOST,) * stunned + (WON,) * any(isinstance(effect, Departure | Hits) for effect in effects)


def _possible_foes(encounter: Encounter, anywhere: Collection[Effect]) -> list[Foe]:
    effects = _effects([event.block for event in encounter.story.events], anywhere)
    return [*encounter.foes, *(foe for effect in effects if isinstance(effect, Arrival) for foe in effect.foes)]


def _effects(blocks: Iterable[Block], anywhere: Collection[Effect]) -> Iterator[Effect]:
    """A routine, a shared choice or a full clock is written elsewhere, so it could have any of them."""
    for block in chain.from_iterable(map(subtree, blocks)):
        yield from block.effects
        if references(block):
            yield from anywhere


def _beatable_unarmed(foe: Foe) -> bool:
    """A Blast can leave a Wanderer with no roll at all."""
    blasts = foe.weapon is not None and "blast" in foe.weapon.traits
    return foe.scale == PERSONAL and (foe.armor or 0) <= UNARMED.damage * SIDES and not (blasts or foe.flies)
