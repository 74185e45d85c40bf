"""A game that takes answers one after another without being frozen in between."""

from typing import Self

from lantern.machine.adventure import RULES_PLACE, Adventure
from lantern.machine.answers import checked
from lantern.machine.decks import deal, hand_decision
from lantern.machine.events import SceneEntered
from lantern.machine.interpreter import Continuation, Interpreter
from lantern.machine.prompts import Answer, Choose, Dealt, Decision, Dice, Ended, Prompt, Stuck, TakeAside, Typed
from lantern.machine.state import AtHand, AtMenu, InCall, InProcedure, State
from lantern.story.blocks import Block, Choice, Draw, Menu

MOST_MOVES = 500_000
"""Play that goes on this long without asking anything counts as a loop, even if its state never repeats."""

MOST_ROLLS = 10_000
"""Seeded dice and draws that come this often with nothing to ask the player are taken to be in a loop."""

_USUAL_MOVES = 64
_EVENTS_KEPT_OF_A_LOOP = 200


class Game(Interpreter):
    """`prompt` is what it waits for. `events` grows until its owner clears it."""

    @classmethod
    def opening(cls, adventure: Adventure, state: State) -> Self:
        """Plays from a state that has not yet entered its scene."""
        game = cls(adventure, state)
        game.play(game.open_story())
        return game

    @classmethod
    def waiting(cls, adventure: Adventure, state: State) -> Self:
        game = cls(adventure, state)
        game.prompt = game._current_prompt()
        return game

    def answer(self, answer: Answer) -> None:
        """Plays on to the next prompt. Raises `RefusedError`, with nothing changed, if the answer does not fit."""
        answer = checked(self, self.rules.asides, self.prompt, answer)
        if type(answer) is TakeAside:
            self.play(self.begin(RULES_PLACE + answer.aside))
            return
        frame = self.stack.pop()
        if type(frame) is InProcedure:
            self.play(self._answer_procedure(frame, answer))
        elif isinstance(answer, Choose):
            self.play(self._choose(self.adventure.blocks[frame.place], answer))
        else:
            block = self.adventure.blocks[frame.place]
            assert isinstance(answer, Dealt)
            assert isinstance(block.step, Draw)
            self.play(self.play_cards(block, block.step, answer.cards))

    def advice(self) -> str | None:
        """What a careful player picks at a decision of the rules. None at any other prompt."""
        if isinstance(self.prompt, Decision) and isinstance(frame := self.stack[-1], InProcedure):
            return self.procedure(frame.place).advise(self, frame.progress, self.prompt)
        return None

    def ask_again(self) -> None:
        """Looks afresh at the waiting step, which an edit to the adventure may have left with nothing to ask."""
        if not self.stack:
            self.prompt = self._current_prompt()
            return
        self.stuck = None
        frame = self.stack.pop()
        if isinstance(frame, InProcedure):
            procedure = self.procedure(frame.place)
            self.play(self.follow(frame.place, procedure, procedure.refit(self, frame.progress)))
        else:
            self.play(self.run_again(frame))

    def play(self, move: Continuation) -> None:
        left = _USUAL_MOVES
        while move is not None and left:
            method, argument = move
            move = method(argument)
            left -= 1
        if move is not None:
            self._play_detecting_loops(move)

    def _play_detecting_loops(self, move: Continuation) -> None:
        """Compares the state with one kept at ever longer intervals, which finds any loop (Brent's method)."""
        kept: tuple[Continuation, State] | None = None
        for count in range(1, MOST_MOVES):
            if move is None:
                return
            if kept is not None and move == kept[0] and self._is_back_at(kept[1]):
                break
            if count.bit_count() == 1:
                kept = move, self.freeze()
            move = move[0](move[1])
        self._drop_repeats()
        self.stop_looping()

    def stop_looping(self) -> None:
        """Gives up on play that would go on for ever without a decision."""
        self.stack.clear()
        self.stuck = "loop"
        self.prompt = Stuck(self.stuck)

    def _is_back_at(self, state: State) -> bool:
        return self.credits == state.credits and tuple(self.values.items()) == state.values and self.freeze() == state

    def _drop_repeats(self) -> None:
        """The player needs to see a loop once."""
        del self.events[_EVENTS_KEPT_OF_A_LOOP:]
        entered = set()
        for index, event in enumerate(self.events):
            if isinstance(event, SceneEntered):
                if event in entered:
                    del self.events[index:]
                    return
                entered.add(event)

    def _answer_procedure(self, frame: InProcedure, answer: Answer) -> Continuation:
        procedure = self.procedure(frame.place)
        if type(answer) is Dice:
            next_ = procedure.rolled(self, frame.progress, answer.faces)
        elif isinstance(answer, Choose):
            next_ = procedure.chose(self, frame.progress, answer.option)
        else:
            assert isinstance(answer, Typed)
            next_ = procedure.typed(self, frame.progress, answer.text)
        return self.follow(frame.place, procedure, next_)

    def _choose(self, block: Block, answer: Choose) -> Continuation:
        menu = block.step
        if isinstance(menu, Menu):
            for choice in menu.choices:
                if choice.id == answer.option:
                    return self.follow_choice(block.place, choice)
        elif isinstance(menu, Draw) and answer.option not in menu.offers:
            return self.follow_choice(block.place, self.adventure.decks[menu.deck].cards[answer.option].choice)
        return self.follow_choice(block.place, self.adventure.shared_choices[answer.option])

    def follow_choice(self, menu_place: str, choice: Choice) -> Continuation:
        if choice.block.parent is None:
            self.stack.append(InCall(menu_place))
        self.take(choice)
        return self.enter(choice.block)

    def _current_prompt(self) -> Prompt:
        if self.stuck:
            return Stuck(self.stuck)
        if not self.stack:
            assert self.ending is not None
            return Ended(self.ending)
        frame = self.stack[-1]
        if isinstance(frame, InProcedure):
            return self.procedure(frame.place).ask(self, frame.progress)
        menu = self.adventure.blocks[frame.place].step
        if isinstance(menu, Draw):
            return hand_decision(self, menu, frame.cards) if isinstance(frame, AtHand) else deal(self, menu)
        assert isinstance(menu, Menu)
        return self.menu_decision(menu)

    @property
    def at_story_menu(self) -> bool:
        return bool(self.stack) and isinstance(self.stack[-1], AtMenu) and not self.stuck
