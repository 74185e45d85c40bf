"""Which endings lie ahead of a scene, going by the story's shape and not by its conditions."""

from collections import defaultdict
from collections.abc import Iterator

from lantern.story.blocks import Block, End, Goto
from lantern.story.edges import references
from lantern.story.model import Story

_ENDINGS = "endings."


def forking_scenes(story: Story) -> set[str]:
    """The scenes from which more than one ending can still be reached."""
    sources: defaultdict[str, set[str]] = defaultdict(set)
    for block in story.blocks.values():
        for target in _leads_to(block):
            sources[target].add(block.owner)
    # Each place need learn of only two endings, which keeps this linear however many there are.
    endings: defaultdict[str, set[str]] = defaultdict(set)
    for ending in story.endings:
        waiting = [_ENDINGS + ending]
        while waiting:
            for source in sources[waiting.pop()]:
                if len(endings[source]) < 2 and ending not in endings[source]:
                    endings[source].add(ending)
                    waiting.append(source)
    before_several = {place for place, reached in endings.items() if len(reached) > 1}
    return {name for name, scene in story.scenes.items() if scene.block.owner in before_several}


def _leads_to(block: Block) -> Iterator[str]:
    yield from (reference.owner for reference in references(block))
    match block.exit:
        case Goto(scene):
            yield f"scenes.{scene}"
        case End(ending):
            yield _ENDINGS + ending
