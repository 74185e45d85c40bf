"""Whether a game is as a step of a walkthrough expects."""

import re
from collections.abc import Iterator, Sequence

from lantern.analysis.naming import expression_name
from lantern.analysis.walkthroughs.model import Mismatch, Step
from lantern.machine.events import Event, Narration, Noted, RuleEvent, VariedNarration
from lantern.machine.game import Game
from lantern.machine.prompts import Decision
from lantern.story.expressions import Condition
from lantern.story.text import plain
from lantern.story.values import NOBODY, as_typed
from lantern.story.wording import in_english

_LONGEST_QUOTE = 600
_ALIKE = str.maketrans("‘’“”−–—", "''\"\"---", "*")


def mismatch_in(step: Step, game: Game, events: Sequence[Event]) -> Mismatch | None:
    """`events` are those since the walkthrough last did something."""
    if step.scene is not None and step.scene != game.scene:
        return Mismatch("scene", f'the game is in scene "{game.scene}", not "{step.scene}"')
    for condition in step.expect:
        if not game.holds(condition):
            return Mismatch("expect", f"`{condition.source}` is not true", _readings(condition, game))
    return _mismatch_in_state(step, game) or _mismatch_in_text(step, events) or _mismatch_in_menu(step, game)


def on_offer(game: Game) -> list[str]:
    return [option.id for option in game.prompt.options if option.enabled] if isinstance(game.prompt, Decision) else []


def _mismatch_in_state(step: Step, game: Game) -> Mismatch | None:
    for name, value in step.vars.items():
        if game.values[name] != value:
            return Mismatch("vars", f'{name} is "{as_typed(game.values[name])}", not "{as_typed(value)}"')
    if step.crew is not None and set(step.crew) != set(game.living):
        return Mismatch(
            "crew", f"the crew is {in_english(game.living) or NOBODY}, not {in_english(step.crew) or NOBODY}"
        )
    for wanted in step.achieved:
        if wanted not in game.achieved:
            return Mismatch("achieved", f'"{wanted}" has not been earned')
    for unwanted in step.not_achieved:
        if unwanted in game.achieved:
            return Mismatch("not_achieved", f'"{unwanted}" has been earned')
    return None


def _mismatch_in_menu(step: Step, game: Game) -> Mismatch | None:
    for wanted in step.offered:
        if wanted not in on_offer(game):
            return Mismatch("offered", f'"{wanted}" is not on offer')
    for unwanted in step.not_offered:
        if unwanted in on_offer(game):
            return Mismatch("not_offered", f'"{unwanted}" is on offer')
    return None


def _mismatch_in_text(step: Step, events: Sequence[Event]) -> Mismatch | None:
    if not step.see and not step.not_see:
        return None
    text = " ".join(_shown(events))
    for wanted in step.see:
        if _loose(wanted) not in _loose(text):
            quote = text if len(text) <= _LONGEST_QUOTE else f"...{text[-_LONGEST_QUOTE:]}"
            return Mismatch("see", f'the text does not say "{wanted}"', f"it says: {quote}" if text else "")
    for unwanted in step.not_see:
        if _loose(unwanted) in _loose(text):
            return Mismatch("not_see", f'the text says "{unwanted}"')
    return None


def _shown(events: Sequence[Event]) -> Iterator[str]:
    """Of text that varies, every variant counts as shown."""
    for event in events:
        if isinstance(event, Narration):
            yield plain(event.prose)
        elif isinstance(event, VariedNarration):
            yield from (plain(prose) for variant in event.variants for prose in variant)
        elif isinstance(event, Noted):
            yield event.note
        elif isinstance(event, RuleEvent):
            yield event.message().text


def _loose(text: str) -> str:
    return re.sub(r"\s+", " ", text.translate(_ALIKE)).strip().casefold()


def _readings(condition: Condition, game: Game) -> str:
    """The present value of each name in the condition."""
    readings: dict[str, str] = {}
    waiting = [condition.expression]
    while waiting:
        part = waiting.pop()
        name = expression_name(part)
        if name is None:
            waiting += reversed(part.parts())
        else:
            readings[name] = as_typed(part.evaluate(game))
    return ", ".join(f"{name} is {value}" for name, value in readings.items())
