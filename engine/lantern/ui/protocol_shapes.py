"""A game, its prompt and its events as the JSON protocol gives them. Every name here is kept for good."""

from collections.abc import Iterator, Mapping, Set
from fractions import Fraction
from typing import Any

import msgspec

from lantern.i18n import translated
from lantern.machine.events import AutoChosen, Chose, Event, Narration, Resolved, RuleEvent
from lantern.machine.game import Game
from lantern.machine.prompts import Decision, Ended, Option, Roll, TextPrompt
from lantern.machine.views import Preview
from lantern.session.events import Notice
from lantern.story.text import plain
from lantern.ui.words.prompts import heading, roll_detail
from lantern.ui.words.variables import Stat, stats

Shape = dict[str, Any]


def game_shape(game: Game, previews: Mapping[str, Preview] = {}) -> Shape:
    adventure, living = game.adventure, game.living
    return {
        "scene": game.scene,
        "vars": {name: game.values[name] for name in adventure.variables},
        "clocks": {name: game.values[name] for name, clock in adventure.clocks.items() if not clock.hidden},
        "shown": {stat.variable: _stat_shape(stat) for stat in stats(game)},
        "items": list(game.items),
        "credits": game.credits,
        "crew": {who: {"alive": who in living, **game.rules.summary(game.crew, who)} for who in game.members},
        "journal": [game.retold(note.text) for note in game.journal],
        "asides": list(_asides(game)),
        "prompt": _prompt_shape(game, previews),
    }


def achievements_shape(game: Game, found: Set[str]) -> Shape:
    every = game.adventure.achievements
    known = {
        name: {"name": it.name, **filled(description=it.description), "earned": name in found}
        for name, it in every.items()
        if name in found or not it.hidden
    }
    return {"achieved": list(game.achieved), "achievements": known, "hidden_achievements": len(every) - len(known)}


def _stat_shape(stat: Stat) -> Shape:
    return {
        "name": stat.name,
        "show": "bar" if stat.in_bar else "sheet",
        "value": stat.value,
        "text": stat.full_reading,
        **filled(description=stat.description),
        **({} if stat.out_of is None else {"out_of": stat.out_of}),
        **({"opposite": {"name": stat.opposite.name, "value": stat.opposite.value}} if stat.opposite else {}),
    }


def _asides(game: Game) -> Iterator[Shape]:
    if game.at_story_menu:
        for aside_id, aside in game.rules.asides.items():
            yield _option_shape(Option(aside_id, translated(aside.label), why=aside.why_not(game)))


def _prompt_shape(game: Game, previews: Mapping[str, Preview]) -> Shape:
    match prompt := game.prompt:
        case Decision():
            options = [_option_shape(option) | _preview_shape(previews.get(option.id)) for option in prompt.options]
            return {
                "kind": "choice",
                "about": prompt.about,
                **filled(title=heading(prompt.title, prompt.detail)),
                "options": options,
            }
        case Roll():
            return {
                "kind": "dice",
                "count": prompt.count,
                "sides": prompt.sides,
                "about": prompt.about,
                "label": prompt.label,
                **filled(detail=roll_detail(game)),
            }
        case TextPrompt():
            return {"kind": "text", "label": prompt.label, **filled(default=prompt.default)}
        case Ended():
            return {"kind": "end", "ending": prompt.ending}
    return {"kind": "stuck"}


def _option_shape(option: Option) -> Shape:
    extras = filled(why=option.why or "", odds=_fraction(option.odds), detail=option.detail, risk=option.risk)
    extras |= filled(price=option.price)
    spends = {"spends": True} if option.spends else {}
    return {"id": option.id, "label": option.label, "enabled": option.enabled, **extras, **spends}


def _preview_shape(preview: Preview | None) -> Shape:
    if preview is None:
        return {}
    rows = [{"label": label, "odds": _fraction(odds)} for label, odds in preview.rows]
    odds = filled(leads_to=preview.label, odds=_fraction(preview.odds), tie=_fraction(preview.tie))
    words = filled(roller=preview.roller or "", boost=preview.boost, stakes=preview.stakes.text)
    return odds | words | ({"rows": rows} if rows else {}) | ({"spends": True} if preview.spends else {})


def _fraction(odds: Fraction | None) -> str:
    return "" if odds is None else f"{odds.numerator}/{odds.denominator}"


def filled(**fields: str) -> Shape:
    return {name: text for name, text in fields.items() if text}


def _narration_shape(event: Narration) -> Shape:
    extras = filled(layout="" if event.layout == "prose" else event.layout, image=event.image)
    shape: Shape = {"type": "narration", "text": plain(event.prose), **extras}
    if any(span.emphasis or span.strong for span in event.prose):
        shape["spans"] = msgspec.to_builtins(list(event.prose))
    return shape


def event_shape(event: Event) -> Shape:
    """A place in the story and the fields of a rule's event are Lantern's own business, so they are left out."""
    match event:
        case Narration():
            return _narration_shape(event)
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
    return struct_shape(event)


def struct_shape(struct: msgspec.Struct) -> Shape:
    """By way of JSON, so that a tuple is a list here too."""
    shape: Shape = msgspec.json.decode(msgspec.json.encode(struct))
    return shape
