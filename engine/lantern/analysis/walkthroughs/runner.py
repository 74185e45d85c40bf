"""Plays a walkthrough's steps on the real machine."""

from collections.abc import Callable, Iterable
from random import Random

from msgspec.structs import replace

from lantern.analysis.answering import cards_with, waiting_step
from lantern.analysis.parts import Drew, WatchedGame
from lantern.analysis.walkthroughs.expectations import mismatch_in, on_offer
from lantern.analysis.walkthroughs.explaining import (
    dice_in_hand,
    id_advice,
    not_dealt,
    step_name,
    waiting_chance_node,
    what_comes_first,
    why_not_offered,
)
from lantern.analysis.walkthroughs.model import ANY, Mismatch, Step
from lantern.analysis.walkthroughs.outcomes import Result, first_result, possible_results
from lantern.analysis.walkthroughs.rollouts import Goal, Rollout, rules_are_asking, search
from lantern.analysis.walkthroughs.rounds import MOST_ROUNDS, Loop, loops_around
from lantern.dice import Faces
from lantern.loader.suggestions import nearest, suggestion
from lantern.machine import inspecting
from lantern.machine.adventure import Adventure
from lantern.machine.game import Game
from lantern.machine.prompts import (
    Answer,
    Choose,
    Deal,
    Dealt,
    Dice,
    Ended,
    RefusedError,
    Roll,
    TakeAside,
    TextPrompt,
    Typed,
)
from lantern.machine.state import InProcedure, State
from lantern.machine.throwing import DiceStep, terms_thrown
from lantern.story.wording import counted

_NO_GOAL = Goal()


class MismatchError(Exception):
    """The game does not go as the walkthrough says."""

    def __init__(self, mismatch: Mismatch) -> None:
        super().__init__(mismatch.message)
        self.mismatch = mismatch


class Runner:
    """`answers` is everything that the game has been told, including what the steps left out."""

    def __init__(self, adventure: Adventure, start: State) -> None:
        self.game = WatchedGame(adventure, start)
        self.game.play(self.game.open_story())
        self.answers: list[Answer] = []
        self._text_from = 0
        self._last_answer_from = 0
        self._draws_from = 0
        """The first event that may be a draw which no step has accounted for."""

    def follow(self, step: Step) -> None:
        if step.repeat:
            self._repeat(step.repeat)
        acts = any(act is not None for act in (step.aside, step.choose, step.text, step.dice))
        if acts or (step.outcome is not None and rules_are_asking(self.game)):
            self._text_from = len(self.game.events)
        if step.aside is not None:
            self._act("aside", TakeAside(step.aside), lambda game: game.at_story_menu)
        if (option := step.choose) is not None:
            self._act("choose", Choose(option), lambda game: option in on_offer(game), Goal(cards=(option,)))
        if step.draw is not None:
            self._draw(step.draw, starts_text=not acts)
        if step.text is not None:
            self._act("text", Typed(step.text), lambda game: isinstance(game.prompt, TextPrompt))
        if step.dice is not None:
            self._throw(step.dice)
        if step.outcome is not None:
            result = first_result(self.game.adventure, self.game.events[self._last_answer_from :])
            if rules_are_asking(self.game) and not (acts and result):
                self._bring_about(step, Goal(step.outcome, step.offered))
                return
            self._check_outcome(step.outcome, result)
        mismatch = self._mismatch(step, self.game)
        if mismatch and not self._reach(lambda game: self._mismatch(step, game) is None, Goal(cards=step.offered)):
            raise MismatchError(self._with_advice(mismatch))

    def finish(self, ending: str) -> None:
        if self.game.ending not in (None, ending) or not self._reach(lambda game: game.prompt == Ended(ending)):
            self._settle()
            ended = self.game.ending
            fault = f'the game ends in "{ended}", not "{ending}"' if ended else f'the game has not reached "{ending}"'
            raise MismatchError(self._with_advice(Mismatch("ending", fault)))

    def _repeat(self, steps: tuple[Step, ...]) -> None:
        """The first round must be played. A round stops short if play leaves the loop that its choice is in."""
        option = steps[0].choose
        assert option is not None
        self._reach(lambda game: option in on_offer(game), Goal(cards=(option,)))
        for number in range(1, MOST_ROUNDS + 1):
            loop = next(reversed(loops_around(self.game)), ())
            for index, step in enumerate(steps):
                if index and self._leaves(loop, step):
                    break
                try:
                    self.follow(step)
                except MismatchError as error:
                    raise MismatchError(replace(error.mismatch, within=(number, index))) from None
            self._settle_within(loop, Goal(cards=(option,)))
            if option not in on_offer(self.game):
                return
        fault = f'"{option}" is still on offer after {MOST_ROUNDS:,} rounds'
        raise MismatchError(Mismatch("repeat", fault, "give the rounds outcomes that bring them to an end"))

    def _leaves(self, loop: Loop, step: Step) -> bool:
        """Whether the loop is over before this step. Dice or text that it gives are not to be played for it."""
        if step.dice is None and step.text is None and step.draw is None:
            self._settle_within(loop, Goal(cards=(step.choose,) if step.choose else ()))
        return loop not in loops_around(self.game)

    def _settle_within(self, loop: Loop, goal: Goal) -> None:
        """What comes after the loop is left for later steps."""
        self._reach(lambda game: _is_settled(game) or loop not in loops_around(game), goal)

    def _act(self, key: str, answer: Answer, is_wanted: Callable[[Game], bool], goal: Goal = _NO_GOAL) -> None:
        if not self._reach(is_wanted, goal):
            self._settle()
            if isinstance(answer, Choose):
                raise MismatchError(self._with_advice(_not_on_offer(self.game, answer.option)))
        try:
            self._answer([answer])
        except RefusedError as refusal:
            raise MismatchError(self._with_advice(_refused(self.game, key, answer, refusal))) from None

    def _throw(self, faces: Faces) -> None:
        """One list may hold the faces of several terms of one roll."""
        self._reach(_wants_dice)
        faces = _as_faces(self.game, faces)
        while isinstance(roll := self.game.prompt, Roll) and roll.count < len(faces) and _has_more_pools(self.game):
            first, faces = faces[: roll.count], faces[roll.count :]
            self._act("dice", Dice(first), _wants_dice)
            if not _is_part_thrown(self.game):
                raise MismatchError(Mismatch("dice", f"the roll is over, with {counted(len(faces), 'face')} left"))
            faces = _as_faces(self.game, faces)
        self._act("dice", Dice(faces), _wants_dice)

    def _draw(self, cards: tuple[str, ...], starts_text: bool) -> None:
        """A deck with too few cards to choose among has already dealt them, and then this only checks which."""

        def already_dealt(game: Game) -> int | None:
            events = game.events if game is not self.game else game.events[self._draws_from :]
            found = (at for at, event in enumerate(events) if isinstance(event, Drew) and _holds(event.cards, cards))
            return next(found, None)

        if not self._reach(lambda game: isinstance(game.prompt, Deal) or already_dealt(game) is not None):
            self._settle()
        deal = self.game.prompt
        if isinstance(deal, Deal) and _holds(deal.cards, cards) and len(cards) <= deal.count:
            if starts_text:
                self._text_from = len(self.game.events)
            self._answer([cards_with(cards, deal, Random(0).random)])
        elif (at := already_dealt(self.game)) is not None:
            self._draws_from += at + 1
        else:
            drawn = [event for event in self.game.events[self._draws_from :] if isinstance(event, Drew)]
            mismatch = not_dealt(self.game, cards, drawn)
            raise MismatchError(mismatch if isinstance(deal, Deal) else self._with_advice(mismatch))

    def _check_outcome(self, outcome: str, result: Result | None) -> None:
        if result is None:
            fault = f'nothing is being rolled, so nothing can end in "{outcome}"'
            raise MismatchError(self._with_advice(Mismatch("outcome", fault)))
        if not result.answers_to(outcome):
            raise MismatchError(Mismatch("outcome", f'the outcome was {result}, not "{outcome}"'))

    def _bring_about(self, step: Step, goal: Goal) -> None:
        near_miss: Mismatch | None = None

        def arrived(rollout: Rollout) -> bool:
            nonlocal near_miss
            if not has_outcome(rollout):
                return False
            mismatch = self._mismatch(step, rollout.game)
            near_miss = near_miss or mismatch
            return mismatch is None

        def has_outcome(rollout: Rollout) -> bool:
            return rollout.result is not None and rollout.result.answers_to(goal.outcome or ANY)

        if rollout := search(self.game, arrived, goal):
            self._answer(rollout.answers)
            return
        if near_miss and (rollout := search(self.game, has_outcome, goal)):
            self._answer(rollout.answers)
            raise MismatchError(self._mismatch(step, self.game) or near_miss)
        self._settle()
        mismatch = _out_of_reach(self.game, goal)
        if isinstance(self.game.prompt, Deal):
            raise MismatchError(self._with_advice(mismatch))
        if not mismatch.help and self._reach(lambda game: game.at_story_menu):
            mismatch = Mismatch(mismatch.key, mismatch.message, "a choice comes up part-way through: give it a step")
        elif not mismatch.help and self._reach(lambda game: isinstance(game.prompt, Deal)):
            mismatch = self._with_advice(mismatch)
        raise MismatchError(mismatch)

    def _reach(self, arrived: Callable[[Game], bool], goal: Goal = _NO_GOAL) -> bool:
        """Plays on, past nothing that the story turns on, until `arrived` holds."""
        if arrived(self.game):
            return True
        rollout = (
            search(self.game, lambda rollout: arrived(rollout.game), goal) if rules_are_asking(self.game) else None
        )
        self._answer(rollout.answers if rollout else ())
        return rollout is not None

    def _settle(self) -> None:
        """Plays out what needs no saying, so that a failure is described from where the author thinks they are."""
        self._reach(_is_settled)

    def _answer(self, answers: Iterable[Answer]) -> None:
        for answer in answers:
            before = len(self.game.events)
            self.game.answer(answer)
            self.answers.append(answer)
            self._last_answer_from = before
            self._draws_from = before + isinstance(answer, Dealt)

    def _mismatch(self, step: Step, game: Game) -> Mismatch | None:
        """`game` is the game itself, or a rollout that began where it now is."""
        ahead = [] if game is self.game else game.events
        return mismatch_in(step, game, self.game.events[self._text_from :] + ahead)

    def _with_advice(self, mismatch: Mismatch) -> Mismatch:
        advice = what_comes_first(self.game)
        if advice is None or (mismatch.help and mismatch.key == "choose"):
            return mismatch
        return Mismatch(mismatch.key, mismatch.message, "; ".join(filter(None, (mismatch.help, advice))))


def _is_settled(game: Game) -> bool:
    return not rules_are_asking(game) or waiting_chance_node(game) is not None


def _as_faces(game: Game, numbers: Faces) -> Faces:
    """A D66 may be given as it is read, `34`, and the highest face of a D10 or a D100 as it is marked, `00`."""
    terms = inspecting.pool_terms(game)
    if terms is None:
        return numbers
    pool = terms.handful
    if pool.reading == "digits" and 10 < numbers[0] < 100:
        return *divmod(numbers[0], 10), *numbers[1:]
    zero = pool.sides if pool.sides in (10, 100, 1000) else 0
    return *(number or zero for number in numbers[: pool.count]), *numbers[pool.count :]


def _wants_dice(game: Game) -> bool:
    return isinstance(game.prompt, Roll)


def _has_more_pools(game: Game) -> bool:
    step, frame = waiting_step(game), game.stack[-1]
    if not isinstance(step, DiceStep) or not isinstance(frame, InProcedure):
        return False
    return len(step.handfuls(game, frame.progress.faces)) > len(frame.progress.faces) + 1


def _is_part_thrown(game: Game) -> bool:
    return bool(game.stack) and terms_thrown(game.stack[-1]) > 0


def _holds(dealt: tuple[str, ...], wanted: tuple[str, ...]) -> bool:
    return wanted == (ANY,) or set(wanted) <= set(dealt)


def _out_of_reach(game: Game, goal: Goal) -> Mismatch:
    block, outcome = waiting_chance_node(game), goal.outcome or ""
    if block is None:
        return Mismatch("outcome", f'nothing is being rolled that can end in "{outcome}"')
    results = possible_results(game, block)
    if not any(result.answers_to(outcome) for result in results):
        names = dict.fromkeys(name for result in results for name in (result.outcome, result.alias) if name)
        fault = f'{step_name(block)} has no outcome "{outcome}"'
        return Mismatch("outcome", fault, suggestion(outcome, names))
    fault = f'found no way for {step_name(block)} to end in "{outcome}"'
    return Mismatch("outcome", fault, dice_in_hand(game))


def _not_on_offer(game: Game, wanted: str) -> Mismatch:
    likely = nearest(wanted, on_offer(game))
    hint = why_not_offered(game, wanted) or id_advice(game, wanted) or (f'did you mean "{likely}"?' if likely else "")
    return Mismatch("choose", f'"{wanted}" is not on offer', hint)


def _refused(game: Game, key: str, answer: Answer, refusal: RefusedError) -> Mismatch:
    asides = game.rules.asides
    unknown = isinstance(answer, TakeAside) and asides and answer.aside not in asides
    fault = refusal.message[0].lower() + refusal.message[1:].rstrip(".")
    return Mismatch(key, fault, suggestion(answer.aside, asides) if unknown and isinstance(answer, TakeAside) else "")
