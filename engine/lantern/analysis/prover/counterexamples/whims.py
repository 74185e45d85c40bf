"""One random player. Each has tastes and luck of their own, which takes games to extremes that even odds would not."""

from collections import defaultdict
from random import Random

from lantern.analysis.prover.counterexamples.answers import representative_answers
from lantern.machine.game import Game
from lantern.machine.prompts import Answer, Choose, Deal, Dealt, Dice, Roll, TakeAside

_ASIDES_ARE_RARER = 0.2


class Whims:
    def __init__(self, chance: Random) -> None:
        self._chance = chance
        self._stubbornness = chance.choice((0, 0, 1, 3))
        self._care = chance.choice((0.5, 0.9, 1))
        self._luck = chance.choice((None, None, min, max))
        self._tastes: defaultdict[Answer, float] = defaultdict(lambda: 0.02 + chance.random() ** self._stubbornness)

    def answer(self, game: Game) -> Answer:
        chance, prompt = self._chance, game.prompt
        if isinstance(prompt, Roll):
            faces = range(1, prompt.sides + 1)
            pick = self._luck
            return Dice(
                tuple(pick(chance.choices(faces, k=2)) if pick else chance.choice(faces) for _ in range(prompt.count))
            )
        if isinstance(prompt, Deal):
            return Dealt(tuple(chance.sample(prompt.cards, prompt.count)))
        if not game.at_story_menu and chance.random() < self._care and (advice := game.advice()):
            return Choose(advice)
        answers = list(representative_answers(game))
        weights = [_ASIDES_ARE_RARER if isinstance(it, TakeAside) else self._tastes[it] for it in answers]
        return chance.choices(answers, weights)[0]
