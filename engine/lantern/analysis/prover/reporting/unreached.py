"""What no game can come to, and whom a game can be without. Each is reported at its cause and not beyond."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from lantern.analysis.components import components
from lantern.analysis.prover.model import Model
from lantern.analysis.prover.reach import Reach
from lantern.analysis.prover.reporting.faults import some_of
from lantern.loader.diagnostics import Diagnostic
from lantern.story.blocks import Block, Choice, End, Goto
from lantern.story.edges import reachable
from lantern.story.expressions import Constant, VariableRef
from lantern.story.model import CREW_LOST
from lantern.story.quoting import quoted


class Unreached:
    def __init__(self, model: Model, reach: Reach) -> None:
        self._adventure, self._graph, self._reach = model.adventure, model.graph, reach
        self._reachable = reach.nodes
        self._covered = {edge.covers for edge in reach.edges}

    def diagnostics(self) -> Iterator[Diagnostic]:
        yield from self._endings()
        yield from self._scenes()
        yield from self._choices()
        yield from self._clocks()
        yield from self._absences()

    @cached_property
    def _exits(self) -> defaultdict[str, list[Block]]:
        exits = defaultdict(list)
        for block in self._adventure.blocks.values():
            if isinstance(block.exit, End):
                exits[block.exit.ending].append(block)
        return exits

    def _endings(self) -> Iterator[Diagnostic]:
        for name, ending in self._adventure.endings.items():
            if ending.at and name in self._reach.fatal_endings:
                help = "whatever the dice, no crew gets through what is on the way: do less harm, or add a way"
                yield Diagnostic("unreachable-ending", ending.at, f"no game can end in {quoted(name)}", help)
            elif name != CREW_LOST and ending.at and self._graph.endings[name] not in self._reachable:
                if self._is_spare(ending.at.file, self._exits[name]):
                    continue
                help = f"add `end: {name}` where it should happen, or remove it"
                if ways := self._exits[name]:
                    help = f"play never comes to `end: {name}`, in {some_of(_owners(ways))}"
                yield Diagnostic("unreachable-ending", ending.at, f"no game can end in {quoted(name)}", help)

    def _is_spare(self, file: str, ways: list[Block]) -> bool:
        """A file of rules, which has no scenes, may bring an ending for routines that this story never calls."""
        scenes = [scene.block for scene in self._adventure.scenes.values()]
        if not ways or any(block.at.file != file for block in ways) or any(block.at.file == file for block in scenes):
            return False
        return set(ways).isdisjoint(reachable(self._adventure, scenes))

    def _scenes(self) -> Iterator[Diagnostic]:
        """Leaves out a scene that is unreachable only because another is, unless the two lead to each other."""
        scenes = self._adventure.scenes
        missed = [name for name, node in self._graph.scenes.items() if node not in self._reachable]
        numbers = {name: number for number, name in enumerate(missed)}
        links = [[numbers[to] for to in self._leads_to(scenes[name].block) if to in numbers] for name in missed]
        group, _ = components(links, list(numbers.values()))
        beyond = {group[to] for source, out in enumerate(links) for to in out if group[to] != group[source]}
        for number, name in enumerate(missed):
            if group[number] not in beyond:
                help = "lead to it with a `goto` that play can come to, or remove it"
                if cut_off := [missed[to] for to in dict.fromkeys(links[number]) if group[to] in beyond]:
                    help += f". That would also open the way to {some_of(cut_off)}"
                yield Diagnostic("unreachable-scene", scenes[name].block.at, f"no game can reach {quoted(name)}", help)

    def _leads_to(self, scene: Block) -> list[str]:
        return [block.exit.scene for block in reachable(self._adventure, [scene]) if isinstance(block.exit, Goto)]

    def _choices(self) -> Iterator[Diagnostic]:
        adventure = self._adventure
        untaken = {choice.block: choice for choice in adventure.choices.values() if choice not in self._covered}
        if not untaken:
            return
        unfilled = (clock for name, clock in adventure.clocks.items() if name not in self._covered)
        silent = [clock.when_full for clock in unfilled if clock.when_full]
        entered = [adventure.scenes[name].block for name, node in self._graph.scenes.items() if node in self._reachable]
        for block in reachable(self._adventure, entered, {*untaken, *silent}):
            if block in untaken:
                message = f"the choice {quoted(untaken[block].id)} can never be picked"
                yield Diagnostic("never-available", block.at, message, _why_not(untaken[block]))

    def _clocks(self) -> Iterator[Diagnostic]:
        for name, clock in self._adventure.clocks.items():
            if name not in self._covered and clock.start < clock.size:
                message = f"the clock {quoted(name)} can never fill all {clock.size} of its segments"
                yield Diagnostic("clock-never-fills", clock.at, message, "tick it in more places, or make it smaller")

    def _absences(self) -> Iterator[Diagnostic]:
        for who in self._reach.absences:
            if who.named and who.at:
                ids = [str(named.value) for named in who.named if isinstance(named, Constant)]
                held = [named.name for named in who.named if isinstance(named, VariableRef)]
                message = "nobody that this names is sure to be here"
                if len(who.named) == len(ids) == 1:
                    message = f"{quoted(ids[0])} may have stayed behind or been lost"
                guard = " or ".join([*(f"crew.{name}" for name in ids), *(f"{name}.here" for name in held)])
                help = f"put it behind {f'`if: {guard}`' if guard else 'a condition'}, or name `actor` as well"
                yield Diagnostic("may-be-absent", who.at, message, help)


def _owners(blocks: list[Block]) -> list[str]:
    return list(dict.fromkeys(block.owner.partition(".")[2] for block in blocks))


def _why_not(choice: Choice) -> str:
    conditions = [quoted(condition.source) for condition in (choice.condition, *choice.requirements) if condition]
    if not conditions:
        return "play never comes to its menu"
    return (
        f"play never comes to its menu while {' and '.join(conditions)} {'holds' if len(conditions) == 1 else 'hold'}"
    )
