"""A game's prompt as a front end asks it."""

from collections.abc import Mapping

from lantern.i18n import _
from lantern.machine.game import Game
from lantern.machine.prompts import Decision, Roll
from lantern.machine.views import Board, Preview
from lantern.ui.front_end import Menu, TextField
from lantern.ui.typed_dice import LONGEST_THROW, typing_advice
from lantern.ui.words.prompts import describe_roll, entries, roll_detail


def menu_for(game: Game, decision: Decision, previews: Mapping[str, Preview], board: Board | None) -> Menu:
    # The default is the careful move in a fight, and the best odds at a test. A story choice is the player's.
    advised = board or any(option.odds is not None for option in decision.options)
    return Menu(decision.title, entries(decision, previews), game.advice() if advised else None, detail=decision.detail)


def dice_field(game: Game, roll: Roll) -> TextField:
    detail = " ".join(filter(None, (typing_advice(roll), roll_detail(game))))
    return TextField(describe_roll(game, roll), digits=True, detail=detail, longest=LONGEST_THROW)


def retry_label() -> str:
    return _("Undo, and try another way")
