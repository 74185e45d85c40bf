"""A game's prompt as a front end asks it."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from lantern.i18n import _
from lantern.machine.game import Game
from lantern.machine.prompts import Decision, Roll
from lantern.machine.views import Board, Preview
from lantern.rules.kit.fight_story import MORE, RETREAT, SURRENDER
from lantern.ui.front_end import Menu, TextField
from lantern.ui.typed_dice import LONGEST_THROW, typing_advice
from lantern.ui.words.prompts import Entry, describe_roll, entries, roll_detail


def menu_for(game: Game, decision: Decision, previews: Mapping[str, Preview], board: Board | None) -> Menu:
    stakes, offered = entries(game, decision, previews)
    # The default is the careful move in a fight, and the best odds at a test. A story choice is the player's.
    advice = game.advice() if board or any(option.odds is not None for option in decision.options) else None
    return Menu(decision.title, offered, advice and _free(decision, offered, advice), None, decision.detail, stakes)


def _free(decision: Decision, offered: Sequence[Entry], advice: str) -> str | None:
    """Enter never spends anything."""
    free = [entry.id for entry in offered if entry.why is None and not entry.spends]
    if advice in free:
        return advice
    moves = (option for option in decision.options if option.id in free and option.id not in (MORE, RETREAT, SURRENDER))
    best = replace(decision, options=tuple(moves)).best_free
    return best.id if best else None


def dice_field(game: Game, roll: Roll) -> TextField:
    detail = " ".join(filter(None, (typing_advice(roll), roll_detail(game))))
    return TextField(describe_roll(game, roll), digits=True, detail=detail, longest=LONGEST_THROW)


def retry_label() -> str:
    return _("Undo, and try another way")
