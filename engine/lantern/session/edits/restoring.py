"""Turns a snapshot back into a game, in an adventure that may have been edited since."""

from collections.abc import Container, Iterable, Iterator

import msgspec
from msgspec.structs import replace

from lantern.i18n import _
from lantern.machine.adventure import Adventure
from lantern.machine.game import Game
from lantern.machine.state import Absentee, AnyFrame, AtHand, InCall, InClocks, InProcedure, State
from lantern.machine.throwing import terms_thrown
from lantern.session.codec import decode_rules_part, decode_state, decode_story_part
from lantern.session.edits.landmarks import find
from lantern.session.edits.renaming import Renaming
from lantern.session.records import SNAPSHOT_FORMAT, Landmark, Snapshot
from lantern.session.setup import value_warnings
from lantern.story.blocks import Block, Draw, End, Exit, Goto, Menu
from lantern.story.edges import edges, target
from lantern.story.values import Value


class _GoneError(Exception):
    """Something that the game cannot go on without is no longer in the adventure."""


def restore(adventure: Adventure, snapshot: Snapshot, absentees: tuple[Absentee, ...] = ()) -> Game | None:
    """None if it no longer fits. If an edit has left its step nothing to ask, the game has played on and has events."""
    if snapshot.rules != adventure.rules.name:
        return None
    try:
        if is_earlier := snapshot.format < SNAPSHOT_FORMAT:
            from lantern.session.migrations import migrated  # Few games need it.

            snapshot = migrated(snapshot)
        if snapshot.digest == adventure.digest:
            state = replace(decode_state(adventure, snapshot.state), absentees=absentees)
            if is_earlier:
                adventure.rules.refit(game := Game(adventure, state), str)
                state = game.freeze()
            return Game.waiting(adventure, state)
        edit = _Edit(adventure, snapshot)
        state = edit.carry_over(decode_story_part(snapshot.state))
        game = Game(adventure, replace(decode_rules_part(adventure, state), absentees=absentees))
        adventure.rules.refit(game, edit.renaming.item)
        for frame in game.stack:
            if isinstance(frame, InProcedure) and not game.procedure(frame.place).fits(game, frame.progress):
                return None
        game.ask_again()
    # A lookup fails when the crew or a procedure holds the id of something that the author has removed.
    except (_GoneError, LookupError, msgspec.ValidationError):
        return None
    return game


def edit_warnings(game: Game, snapshot: Snapshot) -> Iterator[str]:
    """A sentence for each thing that an edit has changed or taken away, in the game restored from that snapshot."""
    adventure, state = game.adventure, snapshot.state
    edit = _Edit(adventure, snapshot)
    secret = {name for name, clock in adventure.clocks.items() if clock.hidden}
    for old, value in state["values"].items():
        name = edit.renaming.value(old)
        if edit.is_retyped(old, value):
            yield _('The type of "{name}" has changed, so it has its starting value.', name=name)
        elif name not in secret:
            yield from value_warnings(adventure, {name: value})
    for item in state["items"]:
        if edit.renaming.item(item) not in adventure.items:
            yield _('The item "{item}" is gone.', item=item)
    for achievement in state.get("achieved", ()):
        if edit.renaming.achievement(achievement) not in adventure.achievements:
            yield _('The achievement "{achievement}" is gone.', achievement=achievement)
    if _has_lost_dice(game, snapshot):
        yield _("The dice of this roll have changed, so some must be thrown again.")


def _has_lost_dice(game: Game, snapshot: Snapshot) -> bool:
    match snapshot.state["stack"]:
        case [*_, {"progress": {"faces": faces, "sides": _}}] if game.stack and not game.events:
            return terms_thrown(game.stack[-1]) < len(faces)
    return False


class _Edit:
    def __init__(self, adventure: Adventure, snapshot: Snapshot) -> None:
        self.adventure = adventure
        self.landmarks = snapshot.landmarks
        self.texts = snapshot.texts
        self.renaming = Renaming(adventure, snapshot.renamed)

    def carry_over(self, state: State) -> State:
        adventure, renaming = self.adventure, self.renaming
        ending = state.ending and renaming.ending(state.ending)
        scene = renaming.scene(state.scene)
        if ending and scene not in adventure.scenes:
            scene = adventure.start
        # A loop leaves no place to go on from, and the edit may well have been made to mend it.
        if scene not in adventure.scenes or (ending and ending not in adventure.endings) or state.stuck == "loop":
            raise _GoneError
        return replace(
            state,
            scene=scene,
            ending=ending,
            stack=self._stack(state, scene),
            values=tuple(self._values(state).items()),
            items=_still_in(adventure.items, map(renaming.item, state.items)),
            achieved=_still_in(adventure.achievements, map(renaming.achievement, state.achieved)),
            visited=frozenset(map(renaming.scene, state.visited)),
            spent=frozenset(map(self._spent, state.spent)),
        )

    def _spent(self, old: str) -> str:
        """A `once` choice stays taken if the author has made a shared choice of it."""
        place = self.renaming.place(old)
        shared = self.adventure.shared_choices.get(place.rpartition(":")[2])
        return shared.block.place if shared and place not in self.adventure.choices else place

    def _values(self, state: State) -> dict[str, Value]:
        values, kinds = self.adventure.starting_values(), self.adventure.kinds()
        for old, value in state.values:
            if (name := self.renaming.value(old)) in kinds and not self.is_retyped(old, value):
                values[name] = kinds[name].fitted(value, values[name])
        return values

    def is_retyped(self, old: str, value: Value) -> bool:
        """Whether it has become text or ceased to be. What was typed could otherwise pass for a character's id."""
        variable = self.adventure.variables.get(self.renaming.value(old))
        if variable is None or value in variable.kind.options:
            return False
        return (old in self.texts) != (variable.kind.name == "text")

    def _stack(self, state: State, scene: str) -> tuple[AnyFrame, ...]:
        """Each frame must still lie in something that the frame beneath it runs."""
        stack: list[AnyFrame] = []
        running: Iterable[Block | None] = [self.adventure.scenes[scene].block]
        for frame, landmark in zip(state.stack, self.landmarks, strict=True):
            if landmark is not None:
                block = self._block(frame, landmark)
                if self._outermost(block) not in running:
                    raise _GoneError
                frame = replace(frame, place=block.place)
                if isinstance(frame, AtHand) and isinstance(draw := block.step, Draw):
                    frame = replace(frame, cards=self.renaming.cards(draw.deck, frame.cards))
                running = self._run_by(frame, block)
            stack.append(self._clocks(frame) if isinstance(frame, InClocks) else frame)
        return tuple(stack)

    def _block(self, frame: AnyFrame, landmark: Landmark) -> Block:
        block = find(self.adventure, self.renaming, frame.place, landmark)
        if block is None:
            raise _GoneError
        return block

    def _outermost(self, block: Block) -> Block:
        while block.parent is not None:
            block = self.adventure.blocks[block.parent]
        return block

    def _run_by(self, frame: AnyFrame, block: Block) -> list[Block | None]:
        adventure = self.adventure
        # What is under way goes on, though the edit has it tick another clock or no longer offers the choice.
        if isinstance(frame, InClocks):
            return [clock.when_full for clock in adventure.clocks.values()]
        if isinstance(frame, InCall) and isinstance(block.step, Menu):
            return [choice.block for choice in adventure.shared_choices.values()]
        run = [target(adventure, edge) for edge in edges(block)]
        if isinstance(frame, InCall) and isinstance(block.step, Draw):
            run += (choice.block for choice in adventure.shared_choices.values())
        return run

    def _clocks(self, frame: InClocks) -> InClocks:
        clocks = self.adventure.clocks
        waiting = [name for name in map(self.renaming.value, frame.waiting) if name in clocks]
        return InClocks(
            frame.place,
            tuple(name for name in waiting if clocks[name].when_full),
            frame.exit and self._exit(frame.exit),
        )

    def _exit(self, way_out: Exit) -> Exit:
        if isinstance(way_out, Goto):
            if (scene := self.renaming.scene(way_out.scene)) in self.adventure.scenes:
                return Goto(scene)
        elif (ending := self.renaming.ending(way_out.ending)) in self.adventure.endings:
            return End(ending)
        raise _GoneError


def _still_in(declared: Container[str], ids: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(id_ for id_ in ids if id_ in declared))
