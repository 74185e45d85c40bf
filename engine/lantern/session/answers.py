"""Answers as the JSON protocol writes them, which is also how witnesses and the history hold them."""

from typing import Any

from lantern.i18n import _
from lantern.machine.prompts import Answer, Choose, Dealt, Dice, RefusedError, TakeAside, Typed
from lantern.story.spelling import normal


def encode_answer(answer: Answer) -> dict[str, Any]:
    match answer:
        case Choose():
            return {"choose": answer.option}
        case Dice():
            return {"dice": list(answer.faces)}
        case Dealt():
            return {"draw": list(answer.cards)}
        case Typed():
            return {"text": answer.text}
        case TakeAside():
            return {"aside": answer.aside}


def decode_answer(data: object) -> Answer:
    """Raises `RefusedError` if the data is not an answer. Whether it fits the prompt is the machine's to say."""
    match list(data.items()) if isinstance(data, dict) else None:
        case [("choose", str(option))]:
            return Choose(normal(option))
        case [("dice", list(faces) | tuple(faces))]:
            return Dice(tuple(faces))
        case [("draw", list(cards) | tuple(cards))] if all(isinstance(card, str) for card in cards):
            return Dealt(tuple(map(normal, cards)))
        case [("text", str(text))]:
            return Typed(normal(text))
        case [("aside", str(aside))]:
            return TakeAside(normal(aside))
        case [("choose" | "take" | "text" | "aside" | "note" as key, _value)]:
            raise RefusedError("bad-answer", _('"{key}" takes a string.', key=key))
        case [("draw", _value)]:
            raise RefusedError("bad-draw", _('"draw" takes a list of the ids of cards.'))
        case [("dice", _value)]:
            raise RefusedError("bad-dice", _('"dice" takes a list of faces, such as [4, 6].'))
    raise RefusedError(
        "bad-answer",
        _(
            'An answer is an object with one key: "choose", "take", "dice", "draw", "text", "aside", "note", "erase", '
            '"command" or "undo".'
        ),
    )
