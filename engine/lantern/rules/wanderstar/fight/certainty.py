"""Which outcomes of a fight luck and the player's decisions can always bring about."""

from collections.abc import Iterable, Iterator

from lantern.dice import SIDES
from lantern.machine.procedure import Procedure
from lantern.rules.wanderstar.fight.effects import Arrival, Departure, Hits
from lantern.rules.wanderstar.fight.field import Setting
from lantern.rules.wanderstar.foes import Foe
from lantern.rules.wanderstar.skill_test import SkillTest
from lantern.rules.wanderstar.weapons import PERSONAL, UNARMED
from lantern.story.blocks import Block, Call, Menu, Tick


def certain_outcomes(setting: Setting) -> tuple[str, ...]:
    """With the best dice a Wanderer goes first, avoids every attack and lands every blow, if only with bare hands."""
    events = setting.story.events
    first = list(_within(event.block for event in events if event.round == 1))
    every = list(_within(event.block for event in events))
    gets_a_turn = not any(map(_unforeseeable, first)) and not any(
        isinstance(effect, Departure | Hits) for block in first for effect in block.effects
    )
    latecomers = [foe for block in every for each in block.effects if isinstance(each, Arrival) for foe in each.foes]
    can_win = (
        not any(map(_unforeseeable, every))
        and all(map(_yields_to_fists, (*setting.foes, *latecomers)))
        and not (setting.vehicle and setting.vehicle.flies)
    )
    return ("won",) * can_win + ("lost", *["fled"] * setting.way_out) * gets_a_turn


def _within(blocks: Iterable[Block]) -> Iterator[Block]:
    for block in blocks:
        yield block
        if block.step:
            yield from _within(block.step.blocks())


def _unforeseeable(block: Block) -> bool:
    """It may leave, kill, or run blocks that are written elsewhere."""
    step = block.step
    elsewhere = isinstance(step, Call) or (isinstance(step, Menu) and bool(step.offers))
    lethal = isinstance(step, Procedure) and not isinstance(step, SkillTest)
    return bool(block.exit) or elsewhere or lethal or any(isinstance(effect, Tick) for effect in block.effects)


def _yields_to_fists(foe: Foe) -> bool:
    """A Blast can leave a Wanderer with no roll at all."""
    blasts = foe.weapon is not None and "blast" in foe.weapon.traits
    return foe.scale == PERSONAL and (foe.armor or 0) <= UNARMED.damage * SIDES and not blasts
