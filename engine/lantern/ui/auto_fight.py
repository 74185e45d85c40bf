"""A crew that fights on by itself, until something needs a real decision."""

from lantern.i18n import _
from lantern.machine import inspecting
from lantern.machine.game import Game
from lantern.machine.prompts import Choose, Decision, RefusedError, Roll


def can_auto_fight(game: Game) -> bool:
    return isinstance(game.prompt, Decision) and game.prompt.routine and inspecting.board(game) is not None


class AutoFight:
    def __init__(self) -> None:
        self.is_on = False

    def start(self, game: Game) -> None:
        if not can_auto_fight(game):
            why = _("This one is for you to decide.") if inspecting.board(game) else _("Auto is for fights.")
            raise RefusedError("wrong-answer", why)
        self.is_on = True

    def stop(self) -> None:
        self.is_on = False

    def answer(self, game: Game) -> Choose | None:
        """None if the player must give it. It waits for their own dice, and then goes on."""
        self.is_on = self.is_on and (isinstance(game.prompt, Roll) or can_auto_fight(game))
        advice = game.advice() if self.is_on else None
        return Choose(advice) if advice else None
