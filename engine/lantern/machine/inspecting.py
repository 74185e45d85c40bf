"""Things that a front end can show about a waiting game. None of them changes it."""

from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.machine.events import ClockMoved, CreditsChanged, Event, ItemLost, VariableChanged
from lantern.machine.forks import Peek
from lantern.machine.game import Game
from lantern.machine.prompts import ATTEMPT, Choose, Decision
from lantern.machine.stakes import effects_of, gamble_at, price_of, stakes_of
from lantern.machine.state import InProcedure
from lantern.machine.throwing import DiceStep, Thrown
from lantern.machine.views import Board, PoolTerms, Preview, Stakes
from lantern.story.blocks import Branch, Choice, Steps


def previews(game: Game) -> dict[str, Preview]:
    """By option, the dice or the fight that it leads to with no other decision or titled scene on the way."""
    if not isinstance(game.prompt, Decision):
        return {}
    if gamble_at(game, game.stack[-1].place):
        return {option: Preview(stakes=stakes) for option, stakes in _stakes_by_option(game, game.prompt)}
    found = {choice.id: _preview(game, choice, peek) for choice, peek in peeks(game)}
    return {option: preview for option, preview in found.items() if preview != Preview()}


def peeks(game: Game, only: str | None = None) -> Iterator[tuple[Choice, Peek]]:
    """Each of the author's choices that can be taken now, with where it leads, unless that is a secret."""
    assert isinstance(game.prompt, Decision)
    place, open_at = game.stack[-1].place, dict[str, Choice]()
    wanted = {option.id for option in game.prompt.options if option.enabled and only in (None, option.id)}
    for choice in game.adventure.choices_at(place):
        if choice.id in wanted and not choice.hides_odds:
            peek = Peek(game, open_at)
            if game.at_story_menu:
                peek.stack.pop()
                peek.play(peek.follow_choice(place, choice))
            else:
                peek.answer(Choose(choice.id))
            yield choice, peek


def _preview(game: Game, choice: Choice, peek: Peek) -> Preview:
    """A fight words its own actions' odds. They are one move among many, so each also says what it is good for."""
    found, is_action = peek.found or Preview(), not game.at_story_menu
    stakes = Stakes()
    if peek.found and gamble_at(peek, peek.place):
        stakes = stakes_of(peek, peek.place, found.roller, with_gain=is_action)
    elif is_action:
        stakes = effects_of(game, choice)
    if is_action:
        found, stakes = Preview(is_open=found.is_open), replace(stakes, once=choice.once)
    return replace(found, stakes=stakes, spends=any(map(_is_spending, peek.events)))


def _is_spending(event: Event) -> bool:
    match event:
        case CreditsChanged():
            return event.change < 0
        case ClockMoved():
            return event.change > 0
        case VariableChanged(before=int(before), value=int(value)):
            return value < before
    return isinstance(event, ItemLost)


def _stakes_by_option(game: Game, decision: Decision) -> Iterator[tuple[str, Stakes]]:
    gamble, by_roller = gamble_at(game, game.stack[-1].place), dict[str | None, Stakes]()
    assert gamble is not None
    for option in (option.id for option in decision.options if option.enabled):
        if decision.about != ATTEMPT:
            yield option, price_of(game, option)
            continue
        if (roller := gamble.roller(option)) not in by_roller:
            by_roller[roller] = stakes_in_hand(game, roller)
        yield option, by_roller[roller]


def stakes_in_hand(game: Game, roller: str | None = None) -> Stakes:
    """Of the roll that the game waits at. With no `task`, that is the label of the choice that it is written in."""
    blocks, place = game.adventure.blocks, game.stack[-1].place
    stakes = stakes_of(game, place, roller)
    while (parent := blocks[place].parent) and isinstance(blocks[parent].step, Branch | Steps):
        place = parent
    choice = game.adventure.choices.get(place)
    return replace(stakes, task=choice.label.line(game)) if choice and not stakes.task else stakes


def board(game: Game) -> Board | None:
    """The fight in hand, even while a story block has interrupted it."""
    for frame in reversed(game.stack):
        if isinstance(frame, InProcedure) and (found := game.procedure(frame.place).board(game, frame.progress)):
            return found
    return None


def pool_terms(game: Game) -> PoolTerms | None:
    """None unless it waits for an author's dice."""
    if game.stack and isinstance(frame := game.stack[-1], InProcedure):
        step = game.procedure(frame.place)
        return step.pool_terms(game, frame.progress.faces) if isinstance(step, DiceStep) else None
    return None


def thrown(game: Game) -> Faces:
    """The dice that have fallen so far, in a roll or a table that asks for several pools."""
    progress = frame.progress if game.stack and isinstance(frame := game.stack[-1], InProcedure) else None
    return tuple(chain.from_iterable(progress.faces)) if isinstance(progress, Thrown) else ()
