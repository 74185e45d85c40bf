"""Ways to answer any prompt."""

from itertools import pairwise

from lantern.analysis.answering import any_cards, waiting_step
from lantern.dice import FACES, SIDES
from lantern.machine.prompts import Choose, Deal, Decision, Dice, Roll, TakeAside, Typed
from lantern.steps.ask import Ask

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
        return Dice(tuple(self._chance.choices(_stretched(faces, roll.sides), k=roll.count)))


def _stretched(faces, sides):
    """The same part of a die with any number of sides. A lone 1 or 6 is its very end."""
    if len(faces) == 1:
        return (1 + (faces[0] - 1) * (sides - 1) // (SIDES - 1),)
    return range((faces[0] - 1) * sides // SIDES + 1, -(-faces[-1] * sides // SIDES) + 1)


def any_answer(game, chance, careful=False):
    prompt = game.prompt
    if isinstance(prompt, Roll):
        return Dice(tuple(chance.randint(1, prompt.sides) for _ in range(prompt.count)))
    if isinstance(prompt, Deal):
        return any_cards(prompt, chance.random)
    if not isinstance(prompt, Decision):
        if isinstance(step := waiting_step(game), Ask) and step.accepts:
            return Typed(step.text_for(chance.choice(step.outline().possible)))
        return Typed("Pat *{0}*")
    if game.at_story_menu:
        asides = [name for name, aside in game.rules.asides.items() if aside.why_not(game) is None]
        if asides and chance.random() < 0.5:
            return TakeAside(chance.choice(asides))
    if careful and (advice := game.advice()):
        return Choose(advice)
    return Choose(chance.choice([option.id for option in prompt.options if option.enabled]))
