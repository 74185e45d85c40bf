"""How a waiting block is found again after an edit.

A place such as `scenes.hall/steps.2` means something else once a step is inserted before it, so it is never trusted.
A menu is known by its choices. Any other block is known by what it does, and by its fingerprint if it has lookalikes.
"""

import re
from collections.abc import Callable, Mapping

from lantern.machine.adventure import Adventure
from lantern.machine.state import AnyFrame, InClocks
from lantern.session.edits.fingerprints import fingerprint
from lantern.session.edits.renaming import Renaming, owner_of
from lantern.session.edits.side_effects import tally, would_repeat
from lantern.session.records import Landmark
from lantern.story.blocks import Block, Call, Draw, Menu
from lantern.story.edges import subtree
from lantern.story.effects import Tick

_POSITION = re.compile(r"/(steps|branch)\.[0-9]+")
_WRAPPING = re.compile(rf"{_POSITION.pattern}|/repeat(?![^/])")
_TICK = "tick"
_MOST_CHOICES = 20
"""A spread of this many tells a longer menu from any other, and the history holds them each time it is shown."""


def landmark_of(adventure: Adventure, frame: AnyFrame) -> Landmark | None:
    block, owner = adventure.blocks.get(frame.place), owner_block(adventure, frame.place)
    if block is None or owner is None:
        return None
    step = None if isinstance(frame, InClocks) else block.step
    kind = _kind_of(block) if step else _TICK
    routine = step.routine if isinstance(step, Call) else None
    deck = step.deck if isinstance(step, Draw) else None
    choices = tuple(choice.id for choice in step.choices) if isinstance(step, Menu) else ()
    alike = [] if choices else _lookalikes(owner, block.place, kind, routine or deck)
    return Landmark(
        kind=kind,
        routine=routine,
        deck=deck,
        choices=choices[:: 1 + (len(choices) - 1) // _MOST_CHOICES if choices else 1],
        lookalikes=tuple(map(fingerprint, alike)),
        index=alike.index(block) if alike else 0,
        side_effects={name: counts for name, counts in tally(adventure, block, owner).items() if counts[0]},
    )


def find(adventure: Adventure, renaming: Renaming, old_place: str, landmark: Landmark) -> Block | None:
    """None if the block is gone, if two could be it, or if going on from it would do something a second time."""
    place = renaming.place(old_place)
    owner = owner_block(adventure, place)
    if owner is None:
        return None
    if landmark.choices:
        wanted = {renaming.place(f"{owner_of(old_place)}:{choice}") for choice in landmark.choices}
        block = _menu_offering(owner, wanted, place)
    else:
        alike = candidates(adventure, renaming, old_place, landmark)
        block = _among(alike, landmark, {}) or _among(alike, landmark, renaming.former_ids())
    return None if block is None or would_repeat(landmark.side_effects, tally(adventure, block, owner)) else block


def candidates(adventure: Adventure, renaming: Renaming, old_place: str, landmark: Landmark) -> list[Block]:
    """The blocks that fit a landmark in all but its fingerprints."""
    place, routine = renaming.place(old_place), landmark.routine and renaming.routine(landmark.routine)
    owner, deck = owner_block(adventure, place), landmark.deck and renaming.deck(landmark.deck)
    return _lookalikes(owner, place, landmark.kind, routine or deck) if owner else []


def _kind_of(block: Block) -> str:
    return "choices" if isinstance(block.step, Menu) else block.step_key


def owner_block(adventure: Adventure, place: str) -> Block | None:
    return adventure.block_of(owner_of(place))


def _lookalikes(owner: Block, place: str, kind: str, runs: str | None) -> list[Block]:
    """The blocks of that kind whose places differ from this one in nothing but positions and repeats."""
    route = _WRAPPING.sub("", place)
    return [block for block in subtree(owner) if _WRAPPING.sub("", block.place) == route and _does(block, kind, runs)]


def _does(block: Block, kind: str, runs: str | None) -> bool:
    """`runs` is the routine of a call, or the deck of a draw."""
    if kind == _TICK:
        return any(isinstance(effect, Tick) for effect in block.effects)
    step = block.step
    own = step.routine if isinstance(step, Call) else step.deck if isinstance(step, Draw) else None
    return _kind_of(block) == kind and own == runs


def _among(blocks: list[Block], landmark: Landmark, former: Mapping[str, str]) -> Block | None:
    before, now, index = landmark.lookalikes, tuple(fingerprint(it, former) for it in blocks), landmark.index
    own = before[index]
    if now.count(own) == before.count(own):
        return [block for block, found in zip(blocks, now, strict=True) if found == own][before[:index].count(own)]
    only_it_changed = len(now) == len(before) and now == (*before[:index], now[index], *before[index + 1 :])
    all_changed_alike = len(now) == len(before) and len(set(now)) == len(set(before)) == 1
    return blocks[index] if only_it_changed or all_changed_alike else None


def _menu_offering(owner: Block, wanted: set[str], place: str) -> Block | None:
    """The menu with most of those choices. One whose choices are all new is known only if its place is a name."""

    def shared(block: Block) -> int:
        return sum(choice.block.place in wanted for choice in block.step.choices) if isinstance(block.step, Menu) else 0

    menus = [block for block in subtree(owner) if isinstance(block.step, Menu)]
    named = [] if _POSITION.search(place) else [block for block in menus if block.place == place]
    best = _best(menus, shared)
    if named and (shared(named[0]) or not best):
        return named[0]
    return best[0] if len(best) == 1 else None


def _best(blocks: list[Block], score: Callable[[Block], int]) -> list[Block]:
    top = max(map(score, blocks), default=0)
    return [block for block in blocks if top and score(block) == top]
