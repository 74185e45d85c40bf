"""Tells the entering of a scene from being in it, for the scenes that a promise keeps in reach."""

from lantern.analysis.prover.cfg.graph import CallContext
from lantern.analysis.prover.cfg.layout import StoryLayout
from lantern.machine.adventure import Adventure
from lantern.story.blocks import Block
from lantern.story.model import Promise


def promised_scenes(adventure: Adventure, promise: Promise) -> frozenset[str]:
    """An id that is both an ending and a scene means the ending."""
    return frozenset(name for name in promise.endings if name not in adventure.endings)


class LayoutWithEntrances(StoryLayout):
    """A hub or a loop comes back to its scene's own node. In these scenes it gets a second one to come back to."""

    def _step(self, node: int, block: Block, then: int, context: CallContext) -> None:
        if node == self.graph.scenes.get(context.scene) and self._is_promised(context.scene):
            node = self.builder.onward(self.builder.edge(node))
        super()._step(node, block, then, context)

    def _is_promised(self, scene: str) -> bool:
        return any(scene in promised_scenes(self.adventure, it) for it in self.adventure.promises.values())
