"""Makes a witness that was found by chance fit to show: without its detours, and ending where the player ends up."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from lantern.analysis.prover.budget import OverBudgetError
from lantern.analysis.prover.counterexamples.real_play import Driver, Witness
from lantern.analysis.prover.counterexamples.traps import Trap
from lantern.analysis.prover.counterexamples.whims import Whims
from lantern.machine.game import Game
from lantern.machine.prompts import Answer, Decision, RefusedError, TextPrompt
from lantern.machine.state import State

_ANSWERS_TO_SETTLE = 600


def shortened(driver: Driver, start: State, witness: Witness, serves: Callable[[Game], bool]) -> Witness:
    """Leaves out ever shorter runs of answers, while the game still `serves`."""
    answers = witness.answers

    def still_serves(fewer: tuple[Answer, ...]) -> bool:
        game = driver.resume(start)
        try:
            for answer in fewer:
                driver.go_on(game, answer)
        except RefusedError:
            return False
        return game.scene == witness.scene and serves(game)

    with suppress(OverBudgetError):
        lengths = [len(answers) >> shift for shift in range(1, len(answers).bit_length())]
        for length in sorted({*lengths, 3, 2, 1}, reverse=True):
            at = 0
            while at + length <= len(answers):
                if still_serves(fewer := answers[:at] + answers[at + length :]):
                    answers = fewer
                else:
                    at += length if length > 3 else 1
    return Witness(witness.party, answers, witness.scene)


def played_out(driver: Driver, start: State, witness: Witness) -> tuple[Witness, Trap | None]:
    """Plays a game that has no way out onward, until it halts or has shown which scenes it goes round."""
    game = driver.resume(start)
    for answer in witness.answers:
        driver.go_on(game, answer)
    chance, more, scenes, asked = Random(0), list[Answer](), [game.scene], []
    while not game.stuck and len(more) < _ANSWERS_TO_SETTLE:
        if game.ending is not None:
            return witness, None
        asked.append(isinstance(game.prompt, Decision | TextPrompt))
        more.append(Whims(chance).answer(game))
        driver.go_on(game, more[-1])
        scenes.append(game.scene)
    if game.stuck:
        return Witness(witness.party, witness.answers + tuple(more), game.scene), None
    late = set(scenes[len(more) // 2 :])
    since = max((index + 1 for index, scene in enumerate(scenes) if scene not in late), default=0)
    trap = Trap(tuple(dict.fromkeys(scenes[since:])), {}, True, any(asked[len(more) // 2 :]), True)
    return Witness(witness.party, witness.answers + tuple(more[:since]), scenes[since]), trap
