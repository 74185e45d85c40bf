"""Whether a scene can be come to only by way of one choice, going by the story's shape."""

from collections import defaultdict

from lantern.story.blocks import Block, Goto
from lantern.story.edges import references
from lantern.story.model import Story

_MOST_BLOCKS = 200
"""A scene with this many blocks behind it is taken to have other ways in."""


class WaysIn:
    def __init__(self, story: Story) -> None:
        self._story = story
        self._sources: defaultdict[str, list[Block]] = defaultdict(list)
        for block in story.blocks.values():
            for reference in references(block):
                self._sources[reference.owner].append(block)
            if isinstance(block.exit, Goto):
                self._sources[f"scenes.{block.exit.scene}"].append(block)

    def all_pass(self, place: str, scene: str) -> bool:
        """Searches backwards from the scene, for a way to the start that avoids the block at `place`."""
        story = self._story
        if scene not in story.scenes:
            return False
        found = [story.scenes[scene].block]
        seen = {place, found[0].place}
        for block in found:
            if block is story.scenes[story.start].block or len(found) > _MOST_BLOCKS:
                return False
            for source in [story.blocks[block.parent]] if block.parent else self._sources[block.owner]:
                if source.place not in seen:
                    seen.add(source.place)
                    found.append(source)
        return True
