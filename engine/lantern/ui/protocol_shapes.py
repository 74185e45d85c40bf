"""A game, its prompt and its events as the JSON protocol gives them. Every name here is kept for good."""

from collections.abc import Iterator
from typing import Any

import msgspec

from lantern.i18n import translated
from lantern.machine.events import AutoChosen, Chose, Event, Narration, Resolved, RuleEvent
from lantern.machine.game import Game
from lantern.machine.prompts import Decision, Ended, Option, Prompt, Roll, TextPrompt
from lantern.session.events import Notice
from lantern.story.text import plain
from lantern.ui.words.prompts import heading

Shape = dict[str, Any]


def game_shape(game: Game) -> Shape:
    adventure, living = game.adventure, game.living
    return {
        "scene": game.scene,
        "vars": {name: game.values[name] for name in adventure.variables},
        "clocks": {name: game.values[name] for name in adventure.clocks},
        "items": list(game.items),
        "credits": game.credits,
        "crew": {who: {"alive": who in living, **game.rules.summary(game.crew, who)} for who in game.members},
        "journal": [note.text for note in game.journal],
        "asides": list(_asides(game)),
        "prompt": _prompt_shape(game.prompt),
    }


def _asides(game: Game) -> Iterator[Shape]:
    if game.at_story_menu:
        for aside_id, aside in game.rules.asides.items():
            yield _option_shape(Option(aside_id, translated(aside.label), why=aside.why_not(game)))


def _prompt_shape(prompt: Prompt) -> Shape:
    match prompt:
        case Decision():
            options = [_option_shape(option) for option in prompt.options]
            return {
                "kind": "choice",
                "about": prompt.about,
                **_filled(title=heading(prompt.title, prompt.detail)),
                "options": options,
            }
        case Roll():
            return {"kind": "dice", "count": prompt.count, "about": prompt.about, "label": prompt.label}
        case TextPrompt():
            return {"kind": "text", "label": prompt.label, **_filled(default=prompt.default)}
        case Ended():
            return {"kind": "end", "ending": prompt.ending}
    return {"kind": "stuck"}


def _option_shape(option: Option) -> Shape:
    odds = "" if option.odds is None else f"{option.odds.numerator}/{option.odds.denominator}"
    extras = _filled(why=option.why or "", odds=odds, detail=option.detail, risk=option.risk)
    return {"id": option.id, "label": option.label, "enabled": option.enabled, **extras}


def _filled(**fields: str) -> Shape:
    return {name: text for name, text in fields.items() if text}


def event_shape(event: Event) -> Shape:
    """A place in the story and the fields of a rule's event are Lantern's own business, so they are left out."""
    match event:
        case Narration():
            return {"type": "narration", "text": plain(event.prose)}
        case RuleEvent():
            told = event.message()
            return {"type": "rule", "text": told.text, "tone": told.tone}
        case AutoChosen():
            return {"type": "unasked", "about": event.about, "option": _option_shape(event.option)}
        case Chose():
            return {"type": "chose", "label": event.label}
        case Notice():
            return {"type": "notice", "code": event.code, "text": event.text}
        case Resolved():
            return {"type": "resolved", "outcome": event.outcome}
    shape: Shape = msgspec.json.decode(msgspec.json.encode(event))
    return shape
