"""The order in which blocks run.

Each method does a little and returns the next move, or None once the game has a prompt. So neither
a long chain of scenes nor a deep chain of routines grows Python's own stack.
"""

from collections.abc import Callable
from typing import Any

from lantern.machine.adventure import FINALE, RULES_PLACE
from lantern.machine.asking import menu_decision, pick_decision, table_roll
from lantern.machine.effects import apply_effects
from lantern.machine.events import EndingReached, Resolved, SceneEntered, Unasked
from lantern.machine.procedure import Interlude, Next, Outcome, Procedure
from lantern.machine.prompts import Decision, Ended, Prompt, Stuck
from lantern.machine.state import AtMenu, AtPick, AtTable, InCall, InClocks, InProcedure
from lantern.machine.world import World
from lantern.story.blocks import Block, Branch, Call, End, Exit, Goto, Menu, Pick, RandomTable, Steps
from lantern.story.model import CREW_LOST

Move = tuple[Callable[[Any], "Move"], Any] | None


class Flow(World[Any]):
    prompt: Prompt

    def open_story(self, _: None = None) -> Move:
        if not self.preface:
            return self.enter_scene(self.scene)
        place, self.preface = self.preface[0], self.preface[1:]
        return self.begin, place

    def enter_scene(self, scene_id: str) -> Move:
        self.scene = scene_id
        scene = self.adventure.scenes[scene_id]
        self.emit(SceneEntered(scene_id, scene.title))
        return self.enter, scene.block

    def enter(self, block: Block) -> Move:
        if block.text:
            self.narrate(block.text)
        if block.effects and (filled := apply_effects(self, block.effects)):
            return self._run_clocks(InClocks(block.place, filled))
        return self.run_step(block)

    def run_step(self, block: Block) -> Move:
        step = block.step
        if step is None:
            return self.finish(block)
        if isinstance(step, Menu):
            return self._offer(block, step)
        if isinstance(step, Procedure):
            return self.begin(block.place)
        if isinstance(step, Branch):
            for condition, arm in step.arms:
                if self.holds(condition):
                    return self.enter, arm
        elif isinstance(step, Steps):
            if step.sequence:
                return self.enter, step.sequence[0]
        elif isinstance(step, Call):
            self.stack.append(InCall(block.place))
            return self.enter, self.adventure.routines[step.routine]
        elif isinstance(step, Pick):
            decision = pick_decision(self, step)
            if len(decision.options) > 1:
                self.stack.append(AtPick(block.place))
                self.prompt = decision
                return None
            if decision.options:
                self.actor = decision.options[0].id
        else:
            assert isinstance(step, RandomTable)
            self.stack.append(AtTable(block.place))
            self.prompt = table_roll(step)
            return None
        return self.finish, block

    def _offer(self, block: Block, menu: Menu) -> Move:
        decision = menu_decision(self, menu)
        for option in decision.options:
            if option.why is None:
                self.stack.append(AtMenu(block.place))
                self.prompt = decision
                return None
        if menu.otherwise:
            return self.enter, menu.otherwise
        if not menu.hub:
            return self.finish, block
        self.stack.append(AtMenu(block.place))
        self.stuck = "no_choice"
        self.prompt = Stuck(self.stuck)
        return None

    def finish(self, block: Block) -> Move:
        """The block's step is over: it leaves, or hands back."""
        if block.exit is not None:
            return self.leave(block.exit)
        if block.following is not None:
            return self.enter, self.adventure.blocks[block.following]
        if block.parent is not None:
            return self._carry_on(block.parent)
        frame = self.stack.pop()
        if isinstance(frame, InClocks):
            return self._run_clocks, frame
        if isinstance(frame, InProcedure):
            procedure = self.procedure(frame.place)
            return self.follow(frame.place, procedure, procedure.resume(self, frame.progress))
        return self._carry_on(frame.place)

    def _carry_on(self, place: str) -> Move:
        block = self.adventure.blocks[place]
        return self.run_step if isinstance(block.step, Menu) and block.step.hub else self.finish, block

    def _run_clocks(self, frame: InClocks) -> Move:
        if frame.waiting:
            self.stack.append(InClocks(frame.place, frame.waiting[1:], frame.exit))
            return self.enter, self.adventure.clocks[frame.waiting[0]].when_full
        if frame.exit is not None:
            return self.leave, frame.exit
        return self.run_step, self.adventure.blocks[frame.place]

    def leave(self, way_out: Exit) -> Move:
        while self.stack:
            frame = self.stack.pop()
            if isinstance(frame, InProcedure):
                self.procedure(frame.place).abandon(self, frame.progress)
            elif isinstance(frame, InClocks) and self.living:
                return self._run_clocks, InClocks(frame.place, frame.waiting, frame.exit or way_out)
        self.visited.add(self.scene)
        self.rules.leave_scene(self)
        if isinstance(way_out, Goto):
            return self.enter_scene(way_out.scene)
        self.ending = way_out.ending
        ending = self.adventure.endings[self.ending]
        self.emit(EndingReached(self.ending, ending.title))
        self.narrate(ending.text)
        if self.rules.finale is not None and self.living:
            return self.begin, FINALE
        self.prompt = Ended(self.ending)
        return None

    def procedure(self, place: str) -> Procedure:
        procedure = self.adventure.procedure_at(place)
        assert procedure is not None
        return procedure

    def begin(self, place: str) -> Move:
        procedure = self.procedure(place)
        return self.follow(place, procedure, procedure.begin(self))

    def follow(self, place: str, procedure: Procedure, next_: Next) -> Move:
        """Does what a procedure has said it does next."""
        if not self.living and self.members:
            if not isinstance(next_, Outcome):
                procedure.abandon(self, next_.progress if isinstance(next_, Interlude) else next_)
            return self.leave, End(CREW_LOST)
        if isinstance(next_, Outcome):
            return self._conclude(place, procedure, next_.name)
        if isinstance(next_, Interlude):
            self.stack.append(InProcedure(place, next_.progress))
            return self.enter, next_.block
        question = procedure.ask(self, next_)
        if isinstance(question, Decision):
            enabled = [option for option in question.options if option.why is None]
            if len(enabled) == 1:
                self.emit(Unasked(question.about, question.title, enabled[0], question.lessons))
                return self._follow_later, (place, procedure, procedure.chose(self, next_, enabled[0].id))
        self.stack.append(InProcedure(place, next_))
        self.prompt = question
        return None

    def _follow_later(self, arguments: tuple[str, Procedure, Next]) -> Move:
        return self.follow(*arguments)

    def _conclude(self, place: str, procedure: Procedure, outcome: str) -> Move:
        if not place.startswith(RULES_PLACE):
            self.emit(Resolved(place, outcome))
            block = procedure.outcomes.get(outcome)
            return (self.enter, block) if block else (self.finish, self.adventure.blocks[place])
        if self.ending is not None:
            self.prompt = Ended(self.ending)
            return None
        if self.stack:
            # An aside is over, and may have changed what the menu beneath it offers.
            return self.run_step, self.adventure.blocks[self.stack.pop().place]
        return self.open_story, None
