"""Gives a recorded turn's answers again, in an adventure that has been edited since."""

from lantern.machine.adventure import Adventure
from lantern.machine.events import Chose
from lantern.machine.game import Game
from lantern.machine.prompts import Answer, Choose, Deal, Dealt, Decision, RefusedError
from lantern.session.answers import decode_answer
from lantern.session.edits.renaming import Renaming
from lantern.session.history import HistoryEntry
from lantern.session.records import Turn
from lantern.session.setup import Setup, first_state
from lantern.story.blocks import Draw


def unopened(adventure: Adventure, setup: Setup) -> Game | None:
    """The game as its first turn found it. None if the setup no longer fits."""
    try:
        return Game(adventure, first_state(adventure, setup))
    except RefusedError:
        return None


def replay(game: Game, turn: Turn, before: HistoryEntry | None) -> bool:
    """Whether the game took every answer. The first turn has no entry before it."""
    if before is None:
        game.play(game.open_story())
    renaming = Renaming(game.adventure, before.snapshot.renamed if before and before.snapshot else {})
    try:
        for answer in map(decode_answer, turn.answers):
            if not isinstance(answer, Dealt):
                game.answer(_renamed(game, answer, turn, renaming))
            elif isinstance(game.prompt, Deal) and not _deals_a_hand(game):
                game.answer(Dealt(renaming.cards(game.prompt.deck, answer.cards)))
        # A hand ends the turn, and which cards it holds changes nothing that is told.
        if isinstance(game.prompt, Deal) and _deals_a_hand(game):
            game.answer(Dealt(game.prompt.cards[: game.prompt.count]))
    except RefusedError:
        return False
    return True


def _deals_a_hand(game: Game) -> bool:
    step = game.adventure.blocks[game.stack[-1].place].step
    return isinstance(step, Draw) and step.hand is not None


def _renamed(game: Game, answer: Answer, turn: Turn, renaming: Renaming) -> Answer:
    chosen = next((event for event in turn.events if isinstance(event, Chose)), None)
    if chosen and isinstance(answer, Choose) and isinstance(game.prompt, Decision):
        place = renaming.place(chosen.place)
        if chosen.place.endswith(f":{answer.option}"):
            return Choose(place.rpartition(":")[2])
    return answer


def position(game: Game) -> tuple[object, ...]:
    """Where the story stands, which a replay has to arrive at."""
    return game.scene, game.ending, game.values, set(game.items), game.credits, [frame.place for frame in game.stack]
