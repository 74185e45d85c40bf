"""What a story's opening sets up, and so what a game that starts at a later scene goes without."""

from collections.abc import Iterator

from lantern.analysis.parts import is_chance_node
from lantern.loader.assembly.footprints import names_read
from lantern.machine.adventure import Adventure
from lantern.steps.ask import Ask
from lantern.steps.roll import DiceRoll
from lantern.story.blocks import Block, Goto
from lantern.story.edges import reachable
from lantern.story.effects import Assign
from lantern.story.text import Template


def skipped_stats(adventure: Adventure, at: str) -> list[str]:
    """The variables that the player sees, or that one is `out_of`, which are first given a value before that scene."""
    seen = {*adventure.displays, *names_read(it.out_of for it in adventure.displays.values())}
    given = {name for block in _opening(adventure, at) for name in _given_by(block)}
    return [name for name in adventure.variables if name in seen and name in given]


def _opening(adventure: Adventure, at: str) -> Iterator[Block]:
    """The first scene, and those that follow for as long as there is only one way on."""
    scene, passed = adventure.start, {at}
    while scene not in passed:
        passed.add(scene)
        yield from _set_up(adventure, scene)
        blocks = reachable(adventure, [adventure.scenes[scene].block])
        onward = {block.exit.scene for block in blocks if isinstance(block.exit, Goto)}
        if len(onward) == 1:
            scene = onward.pop()


def _set_up(adventure: Adventure, scene: str) -> list[Block]:
    """What hangs on a roll's outcome is play, and is left out. A choice may well be part of making a character."""
    root = [adventure.scenes[scene].block]
    return reachable(adventure, root, {it for it in reachable(adventure, root) if is_chance_node(it)})


def _given_by(block: Block) -> Iterator[str]:
    if isinstance(block.step, DiceRoll | Ask) and block.step.into:
        yield block.step.into
    for effect in block.effects:
        for name, value in effect.values if isinstance(effect, Assign) else ():
            if isinstance(value, Template) or name not in names_read([value]):
                yield name
