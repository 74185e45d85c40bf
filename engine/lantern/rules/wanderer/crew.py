"""Everything that the rules track during a game."""

from lantern.machine import crew
from lantern.rules.wanderer.sheets import Scores, Sheet

ABILITIES, HISTORY = "abilities", "history"
"""The topics of facts."""
ID_STEM = "wanderer"
"""Of the characters that players make."""

Member = crew.Member[Sheet]


class Crew(crew.Crew[Member], frozen=True):
    sway: Scores = ()
    """What the story has added to the throws of the term in hand."""

    def sheet(self, who: str) -> Sheet:
        return self.member(who).sheet
