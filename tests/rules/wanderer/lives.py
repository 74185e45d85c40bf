"""Short ways to bring a character to some point in a life."""

from tests.kit import Play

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
