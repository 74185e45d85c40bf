"""Plays a walkthrough's steps on the real machine."""

import re
from collections.abc import Callable, Iterable

from lantern.analysis.parts import WatchedGame, outcomes_of
from lantern.analysis.walkthroughs.expectations import mismatch_in, on_offer
from lantern.analysis.walkthroughs.explaining import id_advice, step_name, waiting_chance_node, why_not_offered
from lantern.analysis.walkthroughs.model import ANY_OUTCOME, Mismatch, Step
from lantern.analysis.walkthroughs.rollouts import Rollout, first_outcome, rules_are_asking, search
from lantern.loader.suggestions import nearest, suggestion
from lantern.machine.adventure import Adventure
from lantern.machine.game import Game
from lantern.machine.prompts import Answer, Choose, Dice, Ended, RefusedError, Roll, TakeAside, TextPrompt, Typed
from lantern.machine.state import State
from lantern.story.source import number_in, rule_word
from lantern.story.wording import alternatives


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

    def follow(self, step: Step) -> None:
        acts = list(_acts_in(step))
        if acts or (step.outcome is not None and rules_are_asking(self.game)):
            self._text_from = len(self.game.events)
        for key, answer, is_wanted in acts:
            self._act(key, answer, is_wanted)
        if step.outcome is not None:
            result = first_outcome(self.game.adventure, self.game.events[self._last_answer_from :])
            if rules_are_asking(self.game) and not (acts and result):
                self._bring_about(step, step.outcome)
                return
            _check_outcome(step.outcome, result)
        mismatch = self._mismatch(step, self.game)
        if mismatch and not self._reach(lambda game: self._mismatch(step, game) is None):
            raise MismatchError(self._with_outcome_advice(mismatch))

    def finish(self, ending: str) -> None:
        if self.game.ending not in (None, ending) or not self._reach(lambda game: game.prompt == Ended(ending)):
            self._settle()
            ended = self.game.ending
            fault = f'the game ends in "{ended}", not "{ending}"' if ended else f'the game has not reached "{ending}"'
            raise MismatchError(self._with_outcome_advice(Mismatch("ending", fault)))

    def _act(self, key: str, answer: Answer, is_wanted: Callable[[Game], bool]) -> None:
        if not self._reach(is_wanted):
            self._settle()
            if isinstance(answer, Choose):
                raise MismatchError(self._with_outcome_advice(_not_on_offer(self.game, answer.option)))
        try:
            self._answer([answer])
        except RefusedError as refusal:
            raise MismatchError(self._with_outcome_advice(_refused(self.game, key, answer, refusal))) from None

    def _bring_about(self, step: Step, outcome: str) -> None:
        near_miss: Mismatch | None = None

        def arrived(rollout: Rollout) -> bool:
            nonlocal near_miss
            if rollout.result is None or not _is(rollout.result, outcome):
                return False
            mismatch = self._mismatch(step, rollout.game)
            near_miss = near_miss or mismatch
            return mismatch is None

        def has_outcome(rollout: Rollout) -> bool:
            return rollout.result is not None and _is(rollout.result, outcome)

        if rollout := search(self.game, arrived, through_chance=True):
            self._answer(rollout.answers)
            return
        if near_miss and (rollout := search(self.game, has_outcome, through_chance=True)):
            self._answer(rollout.answers)
            raise MismatchError(self._mismatch(step, self.game) or near_miss)
        self._settle()
        mismatch = _out_of_reach(self.game, outcome)
        if not mismatch.help and self._reach(lambda game: game.at_story_menu):
            mismatch = Mismatch(mismatch.key, mismatch.message, "a choice comes up part-way through: give it a step")
        raise MismatchError(mismatch)

    def _reach(self, arrived: Callable[[Game], bool]) -> bool:
        """Plays on, past nothing that the story turns on, until `arrived` holds."""
        if arrived(self.game):
            return True
        rollout = (
            search(self.game, lambda rollout: arrived(rollout.game), False) if rules_are_asking(self.game) else None
        )
        self._answer(rollout.answers if rollout else ())
        return rollout is not None

    def _settle(self) -> None:
        """Plays out what needs no saying, so that a failure is described from where the author thinks they are."""
        self._reach(lambda game: not rules_are_asking(game) or waiting_chance_node(game) is not None)

    def _answer(self, answers: Iterable[Answer]) -> None:
        for answer in answers:
            before = len(self.game.events)
            self.game.answer(answer)
            self.answers.append(answer)
            self._last_answer_from = before

    def _mismatch(self, step: Step, game: Game) -> Mismatch | None:
        """`game` is the game itself, or a rollout that began where it now is."""
        ahead = [] if game is self.game else game.events
        return mismatch_in(step, game, self.game.events[self._text_from :] + ahead)

    def _with_outcome_advice(self, mismatch: Mismatch) -> Mismatch:
        block = waiting_chance_node(self.game)
        if block is None or (mismatch.help and mismatch.key == "choose"):
            return mismatch
        advice = f"first give the `outcome` of {step_name(block)}: {alternatives(outcomes_of(block))}"
        return Mismatch(mismatch.key, mismatch.message, "; ".join(filter(None, (mismatch.help, advice))))


def _acts_in(step: Step) -> Iterable[tuple[str, Answer, Callable[[Game], bool]]]:
    """Each with its key, and how to tell that the game is ready for it."""
    if step.aside is not None:
        yield "aside", TakeAside(step.aside), lambda game: game.at_story_menu
    if step.choose is not None:
        yield "choose", Choose(step.choose), lambda game: step.choose in on_offer(game)
    if step.text is not None:
        yield "text", Typed(step.text), lambda game: isinstance(game.prompt, TextPrompt)
    if step.dice is not None:
        yield "dice", Dice(step.dice), lambda game: isinstance(game.prompt, Roll)


def _is(result: str, outcome: str) -> bool:
    """A table's row answers to any total on it."""
    if (row := re.fullmatch(r"(\d+)-(\d+)", result)) and (total := number_in(outcome)) is not None:
        return int(row[1]) <= total <= int(row[2])
    return rule_word(outcome) in (ANY_OUTCOME, rule_word(result))


def _check_outcome(outcome: str, result: str | None) -> None:
    if result is None:
        raise MismatchError(Mismatch("outcome", f'nothing is being rolled, so nothing can end in "{outcome}"'))
    if not _is(result, outcome):
        raise MismatchError(Mismatch("outcome", f'the outcome was "{result}", not "{outcome}"'))


def _out_of_reach(game: Game, outcome: str) -> Mismatch:
    block = waiting_chance_node(game)
    if block is None:
        return Mismatch("outcome", f'nothing is being rolled that can end in "{outcome}"')
    if not any(_is(possible, outcome) for possible in outcomes_of(block)):
        fault = f'{step_name(block)} has no outcome "{outcome}"'
        return Mismatch("outcome", fault, suggestion(outcome, outcomes_of(block)))
    return Mismatch("outcome", f'found no way for {step_name(block)} to end in "{outcome}"')


def _not_on_offer(game: Game, wanted: str) -> Mismatch:
    likely = nearest(wanted, on_offer(game))
    hint = why_not_offered(game, wanted) or id_advice(game, wanted) or (f'did you mean "{likely}"?' if likely else "")
    return Mismatch("choose", f'"{wanted}" is not on offer', hint)


def _refused(game: Game, key: str, answer: Answer, refusal: RefusedError) -> Mismatch:
    asides = game.rules.asides
    unknown = isinstance(answer, TakeAside) and asides and answer.aside not in asides
    fault = refusal.message[0].lower() + refusal.message[1:].rstrip(".")
    return Mismatch(key, fault, suggestion(answer.aside, asides) if unknown and isinstance(answer, TakeAside) else "")
