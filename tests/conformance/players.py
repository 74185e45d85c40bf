"""Ways to answer any prompt."""

from itertools import pairwise

from lantern.dice import FACES, SIDES
from lantern.machine.prompts import Choose, Decision, Dice, Roll, TakeAside, Typed

LOW, HIGH, FAIR = (1,), (SIDES,), tuple(FACES)
NARROW = list(pairwise(FACES))
"""Two faces each. Between them they give any total readily, however many dice are thrown."""


class LoadedDice:
    """Each kind of roll keeps to some faces: drawn from `ours` if one of the crew throws it, and else from `theirs`."""

    def __init__(self, chance, ours, theirs):
        self._chance, self._biases, self._faces = chance, (theirs, ours), {}

    def throw(self, game):
        roll = game.prompt
        is_ours = any(roll.roller == game.person(who).name for who in game.living)
        faces = self._faces.setdefault((roll.about, is_ours), self._chance.choice(self._biases[is_ours]))
        return Dice(tuple(self._chance.choices(faces, k=roll.count)))


def any_answer(game, chance, careful=False):
    prompt = game.prompt
    if isinstance(prompt, Roll):
        return Dice(tuple(chance.randint(1, 6) for _ in range(prompt.count)))
    if not isinstance(prompt, Decision):
        return Typed("Pat *{0}*")
    if game.at_story_menu:
        asides = [name for name, aside in game.rules.asides.items() if aside.why_not(game) is None]
        if asides and chance.random() < 0.5:
            return TakeAside(chance.choice(asides))
    if careful and (advice := game.advice()):
        return Choose(advice)
    return Choose(chance.choice([option.id for option in prompt.options if option.enabled]))
