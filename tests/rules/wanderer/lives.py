"""Short ways to bring a character to some point in a life."""

from random import Random

from lantern.machine.adventure import initial_state
from lantern.machine.game import Game
from lantern.machine.prompts import Choose, Decision, Dice, Ended, Roll, Typed
from tests.kit import Play, adventure

PASS, FAIL = (6, 6), (1, 1)


def story(life="{}", more="", crew="{pat: {name: Pat}}"):
    return f"""rules: wanderer
crew: {crew}
scenes:
  years:
    life: {life}
    goto: after
  after:
    choices: {{stop: {{label: Stop, end: over}}}}
endings: {{over: {{title: Over, text: Over.}}}}
{more}
"""


class Life(Play):
    """Starts at the choice of boon, with every characteristic at 7 unless it is given."""

    def __init__(self, source=None, **scores):
        super().__init__(source or story())
        for name in ("strength", "dexterity", "endurance", "intelligence", "education", "social_standing"):
            score = scores.get(name, 7)
            self.roll(score // 2, score - score // 2)

    @property
    def sheet(self):
        return self.state.crew.members[0].sheet

    @property
    def about(self):
        return self.prompt.about

    def enlist(self, career, boon="none"):
        return self.choose(boon, career).roll(*PASS)

    def serve(self, promoted=False, magic=6):
        """From the achievement throw to the question of staying on. Training is always Strength."""
        self.roll(*PASS)
        if self.about == "promotion":
            self.roll(*(PASS if promoted else FAIL))
        self.choose("pastimes")
        self.roll(*[1] * self.prompt.count)
        if self.about == "ageing":
            self.roll(*PASS)
        return self.roll(magic) if self.about == "magic" else self

    def stay(self):
        return self.choose("stay").roll(*PASS)

    def serve_terms(self, count, promoted=False):
        for _ in range(count - 1):
            self.serve(promoted).stay()
        return self.serve(promoted)

    def fail(self, calamity=6):
        return self.roll(*FAIL).roll(calamity)


def random_game(source, seed, on_decision=lambda prompt: None):
    """Played to its end. Some seeds always stay on and some have loaded dice, so that long lives are common."""
    loaded, dice = adventure(source), Random(seed)
    game = Game.opening(loaded, initial_state(loaded, loaded.party()))
    while not isinstance(prompt := game.prompt, Ended):
        if isinstance(prompt, Decision):
            on_decision(prompt)
            enabled = [option.id for option in prompt.options if option.enabled]
            game.answer(Choose("stay" if "stay" in enabled and seed % 2 else dice.choice(enabled)))
        elif isinstance(prompt, Roll):
            game.answer(Dice(tuple(max(dice.randint(1, 6), seed % 5) for _ in range(prompt.count))))
        else:
            game.answer(Typed("No"))
    return game


VETERAN = "{name: Pat, careers: [{career: soldier, terms: 1}], skills: {blade: 2, bow: 0}, gear: [sword]}"


def scene(*steps, crew=f"{{pat: {VETERAN}}}"):
    return f"""rules: wanderer
crew: {crew}
scenes:
  a: {{steps: [{", ".join(steps)}], goto: b}}
  b: {{choices: {{stop: {{label: Stop, end: over}}}}}}
endings: {{over: {{title: Over, text: Over.}}}}
"""
