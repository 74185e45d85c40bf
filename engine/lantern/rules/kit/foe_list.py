"""An adventure's `foes`, and which of them ever fight."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from lantern.machine.reader import Reader
from lantern.story.source import Node

Foe = TypeVar("Foe")


class FoeList(Generic[Foe]):
    def __init__(self, reader: Reader, read_foe: Callable[[str, Node, Reader], Foe]) -> None:
        self.by_id = {id_: read_foe(id_, node, reader) for id_, node in reader.section("foes").items()}
        self._fought: set[str] = set()

    def named(self, nodes: Iterable[Node], reader: Reader) -> tuple[Foe, ...]:
        return tuple(self.by_id[id_] for node in nodes if (id_ := reader.name(node, self.by_id, "foe")))

    def joining(self, node: Node, reader: Reader) -> tuple[Foe, ...]:
        """Reads a list of foes who start a fight or arrive in one."""
        self._fought.update(each.text() for each in node.each())
        return self.named(node.each(), reader)

    def review(self, reader: Reader) -> None:
        for id_, node in reader.section("foes").items():
            if id_ not in self._fought:
                help_ = "list it in a fight's `foes` or in `foes_arrive`, or remove it"
                reader.report("unused-foe", node.heading, f'the foe "{id_}" is in no fight', help_)
