"""The order in which blocks run.

Each method does a little and returns the next move, or None once the game has a prompt. So neither
a long chain of scenes nor a deep chain of routines grows Python's own stack.

An `isinstance` that fails is slow on a struct. So the likeliest case comes first, or a final class is tested by `type`.
"""

from collections.abc import Callable
from typing import Any, assert_never

from lantern.machine.adventure import FINALE, RULES_PLACE, Adventure
from lantern.machine.decks import deal, hand_decision, held
from lantern.machine.effects import apply_effects
from lantern.machine.events import AutoChosen, EndingReached, Resolved, SceneEntered
from lantern.machine.procedure import Interlude, Next, Outcome, Procedure
from lantern.machine.prompts import STORY, Decision, Ended, Prompt, Stuck
from lantern.machine.state import AnyFrame, AtDeal, AtHand, AtMenu, InCall, InClocks, InProcedure, State
from lantern.machine.world import World
from lantern.story.blocks import Block, Branch, Call, Draw, End, Exit, Goto, Menu, ProcedureStep, Repeat, Steps
from lantern.story.model import CREW_LOST

Continuation = tuple[Callable[[Any], "Continuation"], Any] | None


class Interpreter(World[Any]):
    prompt: Prompt

    def __init__(self, adventure: Adventure, state: State) -> None:
        super().__init__(adventure, adventure.rules.roster, state, adventure.rules.member_type)
        self.adventure = adventure
        self.rules = adventure.rules
        self._entered: set[str] | None = None
        """The places of the blocks that have run, in a game that keeps them."""

    def open_story(self, _: None = None) -> Continuation:
        if not self.preface:
            self.rules.share_out(self)
            return self.enter_scene(self.scene)
        place, self.preface = self.preface[0], self.preface[1:]
        return self.begin, place

    def enter_scene(self, scene_id: str) -> Continuation:
        self.scene = scene_id
        scene = self.adventure.scenes[scene_id]
        self.emit(SceneEntered(scene_id, scene.title))
        return self.enter, scene.block

    def enter(self, block: Block) -> Continuation:
        if self._entered is not None:
            self._entered.add(block.place)
        if block.text:
            self.narrate(block.text)
        if block.effects:
            items, members = self.items, self.crew.members
            filled = apply_effects(self, block.effects)
            if self.items is not items or self.crew.members is not members:
                self.rules.share_out(self)
            if filled:
                return self._run_clocks(InClocks(block.place, filled))
        return self.finish(block) if block.step is None else self.run_step(block)

    def run_step(self, block: Block) -> Continuation:
        step = block.step
        if step is None:
            return self.finish(block)
        if isinstance(step, Menu):
            return self._offer(block, step)
        if isinstance(step, ProcedureStep):
            return self.begin(block.place)
        if isinstance(step, Branch):
            for condition, arm in step.arms:
                if self.holds(condition):
                    return self.enter, arm
        elif isinstance(step, Steps):
            if step.sequence:
                return self.enter, step.sequence[0]
        elif isinstance(step, Call):
            return self._call(block, self.adventure.routines[step.routine])
        elif isinstance(step, Repeat):
            if self.holds(step.condition):
                return self.enter, step.body
        elif isinstance(step, Draw):
            return self._draw(block, step)
        else:
            assert_never(step)
        return self.finish, block

    def run_again(self, frame: AnyFrame) -> Continuation:
        """Looks afresh at a waiting menu or draw. Chance deals again only if it has left no card, or no pick."""
        block = self.adventure.blocks[frame.place]
        if isinstance(frame, AtHand) and isinstance(draw := block.step, Draw) and draw.hand and not draw.deals_all:
            options = hand_decision(self, draw, frame.cards).options
            if held(self, draw, frame.cards) and any(option.enabled for option in options):
                return self.play_cards(block, draw, frame.cards)
        return self.run_step, block

    def _call(self, caller: Block, called: Block) -> Continuation:
        self.stack.append(InCall(caller.place))
        return self.enter, called

    def _draw(self, block: Block, draw: Draw) -> Continuation:
        dealing = deal(self, draw)
        if len(dealing.cards) > dealing.count:
            self.stack.append(AtDeal(block.place))
            self.prompt = dealing
            return None
        if dealing.cards or draw.offers:
            return self.play_cards(block, draw, dealing.cards)
        return self._draw_nothing(block, draw)

    def _draw_nothing(self, block: Block, draw: Draw) -> Continuation:
        otherwise = self.adventure.decks[draw.deck].otherwise
        return self._call(block, otherwise) if otherwise else (self.finish, block)

    def play_cards(self, block: Block, draw: Draw, cards: tuple[str, ...]) -> Continuation:
        if not draw.hand:
            card = self.adventure.decks[draw.deck].cards[cards[0]].choice
            self.spend(card)
            return self._call(block, card.block)
        decision = hand_decision(self, draw, cards)
        if not any(option.enabled for option in decision.options):
            return self._draw_nothing(block, draw)
        self.stack.append(AtHand(block.place, cards))
        self.prompt = decision
        return None

    def menu_decision(self, menu: Menu) -> Decision:
        options = []
        for choice in self.adventure.choices_of(menu) if menu.offers else menu.choices:
            option = self.option_for(choice)
            if option is not None:
                options.append(option)
        return Decision(STORY, tuple(options))

    def _offer(self, block: Block, menu: Menu) -> Continuation:
        decision = self.menu_decision(menu)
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

    def finish(self, block: Block) -> Continuation:
        """The block's step is over: it leaves, or hands back."""
        if block.exit is not None:
            return self.leave(block.exit) if isinstance(block.exit, Exit) else self._return()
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

    def _return(self) -> Continuation:
        """Only procedures can be waiting between a routine's own blocks and its call."""
        while isinstance(frame := self.stack.pop(), InProcedure):
            self.procedure(frame.place).abandon(self, frame.progress)
        return self._carry_on(frame.place)

    def _carry_on(self, place: str) -> Continuation:
        block = self.adventure.blocks[place]
        again = block.step.hub if isinstance(block.step, Menu) else isinstance(block.step, Repeat)
        return self.run_step if again else self.finish, block

    def _run_clocks(self, frame: InClocks) -> Continuation:
        if frame.waiting:
            self.stack.append(InClocks(frame.place, frame.waiting[1:], frame.exit))
            return self.enter, self.adventure.clocks[frame.waiting[0]].when_full
        if frame.exit is not None:
            return self.leave, frame.exit
        return self.run_step, self.adventure.blocks[frame.place]

    def leave(self, way_out: Exit) -> Continuation:
        while self.stack:
            frame = self.stack.pop()
            if isinstance(frame, InProcedure):
                self.procedure(frame.place).abandon(self, frame.progress)
            elif isinstance(frame, InClocks) and not self.all_lost:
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
        block = self.adventure.blocks.get(place)
        procedure = self.adventure.procedure_at(place) if block is None else block.step
        assert isinstance(procedure, Procedure)
        return procedure

    def begin(self, place: str) -> Continuation:
        procedure = self.procedure(place)
        return self.follow(place, procedure, procedure.begin(self))

    def follow(self, place: str, procedure: Procedure, next_: Next) -> Continuation:
        """Does what a procedure has said it does next."""
        if self.all_lost:
            return self._lose_crew(place, procedure, next_)
        if type(next_) is Outcome:
            return self._conclude(place, procedure, next_.name)
        if type(next_) is Interlude:
            self.stack.append(InProcedure(place, next_.progress))
            return self.enter, next_.block
        question = procedure.ask(self, next_)
        if type(question) is Decision:
            enabled = [option for option in question.options if option.why is None]
            if len(enabled) == 1:
                self.emit(AutoChosen(question.about, question.subject or question.detail, enabled[0], question.lessons))
                return self._follow_later, (place, procedure, procedure.chose(self, next_, enabled[0].id))
        self.stack.append(InProcedure(place, next_))
        self.prompt = question
        return None

    def _lose_crew(self, place: str, procedure: Procedure, next_: Next) -> Continuation:
        if not isinstance(next_, Outcome):
            procedure.abandon(self, next_.progress if isinstance(next_, Interlude) else next_)
        return self.leave, End(CREW_LOST)

    def _follow_later(self, arguments: tuple[str, Procedure, Next]) -> Continuation:
        place, procedure, next_ = arguments
        return self.follow(place, procedure, next_)

    def _conclude(self, place: str, procedure: Procedure, outcome: str) -> Continuation:
        if not place.startswith(RULES_PLACE):
            if outcome:
                self.emit(Resolved(place, outcome))
            block = procedure.outcomes.get(outcome)
            return (self.enter, block) if block else (self.finish, self.adventure.blocks[place])
        if self.ending is not None:
            self.prompt = Ended(self.ending)
            return None
        if self.stack:
            # An aside is over, and may have changed what the menu beneath it offers.
            return self.run_again(self.stack.pop())
        return self.open_story, None
