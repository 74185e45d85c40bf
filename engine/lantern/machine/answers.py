"""Whether an answer fits the prompt."""

import unicodedata
from collections.abc import Mapping
from typing import Any

from lantern.dice import Faces
from lantern.i18n import _, ngettext, translated
from lantern.machine.procedure import Aside
from lantern.machine.prompts import (
    LONGEST_TEXT,
    STORY,
    Answer,
    Choose,
    Deal,
    Dealt,
    Decision,
    Dice,
    Prompt,
    RefusedError,
    Roll,
    Stuck,
    TakeAside,
    TextPrompt,
    Typed,
)
from lantern.machine.world import World
from lantern.story.text import printable, tidy
from lantern.story.wording import alternatives, listed


def checked(world: World[Any], asides: Mapping[str, Aside], prompt: Prompt, answer: Answer) -> Answer:
    """The answer as the machine will use it. Raises `RefusedError` if it does not fit the prompt."""
    if type(prompt) is Decision:
        if isinstance(answer, Choose):
            for option in prompt.options:
                if option.id == answer.option:
                    if option.why is None:
                        return answer
                    raise RefusedError("disabled-option", option.why)
            raise _no_such_option(prompt, answer.option)
        if isinstance(answer, TakeAside):
            _check_aside(world, asides, prompt, answer.aside)
            return answer
        raise RefusedError("wrong-answer", _("The game is waiting for a choice."))
    if isinstance(prompt, Roll):
        if not isinstance(answer, Dice):
            raise RefusedError("wrong-answer", _("The game is waiting for dice."))
        _check_dice(prompt, answer.faces)
        return answer
    if isinstance(prompt, Deal):
        if not isinstance(answer, Dealt):
            raise RefusedError("wrong-answer", _("The game is waiting for a draw."))
        return _checked_deal(prompt, answer.cards)
    if isinstance(prompt, TextPrompt):
        if not isinstance(answer, Typed):
            raise RefusedError("wrong-answer", _("The game is waiting for some text."))
        text = " ".join(tidy(answer.text).split())
        text = prompt.default if _looks_blank(text) else text
        if not text or (len(text) > LONGEST_TEXT and text != prompt.default):
            raise RefusedError("bad-text", _("Type between 1 and {most} characters.", most=LONGEST_TEXT))
        return Typed(text)
    if isinstance(prompt, Stuck):
        raise RefusedError("stuck", _("The story cannot go on from here. Undo to try another way."))
    raise RefusedError("game-over", _("The game has ended."))


def _looks_blank(text: str) -> bool:
    """Format characters, such as a zero-width space, show nothing."""
    return all(letter == " " or unicodedata.category(letter) == "Cf" for letter in text)


def _check_dice(roll: Roll, faces: Faces) -> None:
    if len(faces) != roll.count or not _are_faces(faces, roll.sides):
        fault = ngettext(
            "This roll needs one die, from 1 to {sides}.",
            "This roll needs {n} dice, each from 1 to {sides}.",
            roll.count,
            sides=roll.sides,
        )
        raise RefusedError("bad-dice", fault)


def _are_faces(faces: Faces, sides: int) -> bool:
    for face in faces:  # noqa: SIM110 - `all` takes three times as long.
        if type(face) is not int or not 0 < face <= sides:
            return False
    return True


def _checked_deal(deal: Deal, cards: tuple[str, ...]) -> Dealt:
    """A hand is always in the order declared."""
    wanted = set(cards)
    dealt = tuple(card for card in deal.cards if card in wanted)
    if not len(dealt) == len(cards) == deal.count:
        fault = ngettext(
            "This draw needs one card of {cards}.",
            "This draw needs {n} different cards of {cards}.",
            deal.count,
            cards=listed(deal.cards),
        )
        raise RefusedError("bad-draw", fault)
    return Dealt(dealt)


def _no_such_option(decision: Decision, wanted: str) -> RefusedError:
    offered = alternatives([option.id for option in decision.options if option.enabled])
    fault = _('There is no option "{id}". Choose {ids}.', id=printable(wanted[:60]), ids=offered)
    return RefusedError("unknown-option", fault)


def _check_aside(world: World[Any], asides: Mapping[str, Aside], decision: Decision, wanted: str) -> None:
    aside = asides.get(wanted)
    if aside is None:
        raise RefusedError("unknown-option", _('These rules have no "{id}".', id=printable(wanted[:60])))
    if decision.about != STORY:
        raise RefusedError(
            "disabled-option", _("{aside} has to wait for a story choice.", aside=translated(aside.label))
        )
    if why_not := aside.why_not(world):
        raise RefusedError("disabled-option", why_not)
