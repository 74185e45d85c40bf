"""A walkthrough to a given ending, from a new game or a saved one."""

from collections.abc import Callable, Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from lantern.analysis.prover.counterexamples.whims import Whims
from lantern.analysis.prover.fixpoints.initial_states import every_party
from lantern.analysis.prover.reporting.faults import crew_ids
from lantern.analysis.prover.solving import NoWay, way_from, way_to
from lantern.analysis.walkthroughs.writing import exact_walkthrough, replayed, short_walkthrough
from lantern.machine.adventure import Adventure
from lantern.machine.game import Game
from lantern.machine.prompts import Answer, Choose, Ended
from lantern.session.crews import crew_of
from lantern.session.session import Session
from lantern.session.setup import Setup, first_state
from lantern.story.model import CREW_LOST
from lantern.story.quoting import quoted


class Solution(Struct, frozen=True):
    walkthrough: str


def from_the_start(
    adventure: Adventure, ending: str, setup: Setup, progress: Callable[[str], None]
) -> Solution | NoWay:
    """If the setup names no crew, it tries everyone first, and then any crew."""
    if ending == CREW_LOST and setup == Setup():  # One is more easily lost than many.
        return _with_any_crew(adventure, ending, progress)
    found = _with_one_of(adventure, ending, [setup], progress)
    if isinstance(found, Solution) or setup.crew is not None or setup.carried is not None:
        return found
    if setup == Setup():
        return _with_any_crew(adventure, ending, progress)
    if (parties := every_party(replace(adventure, open_crew=False))) is None:
        return "none found"
    setups = [replace(setup, crew=crew_ids(party)) for party in parties]
    return _with_one_of(adventure, ending, setups, progress) if len(setups) > 1 else found


def _with_one_of(
    adventure: Adventure, ending: str, setups: list[Setup], progress: Callable[[str], None]
) -> Solution | NoWay:
    games = [Game.opening(adventure, first_state(adventure, setup)) for setup in setups]
    way = way_from(replace(adventure, start=setups[0].at or adventure.start), ending, games, progress=progress)
    return way if isinstance(way, str) else _written(adventure, ending, setups[way[0]], way[1])


def _with_any_crew(adventure: Adventure, ending: str, progress: Callable[[str], None]) -> Solution | NoWay:
    if isinstance(witness := way_to(adventure, ending, progress=progress), str):
        return witness
    party = witness.party
    setup = Setup(crew=crew_ids(party), carried=None if party.credits is None else crew_of(adventure, party))
    return _written(adventure, ending, setup, witness.answers)


def _written(adventure: Adventure, ending: str, setup: Setup, answers: Sequence[Answer]) -> Solution:
    whole = _to_the_end(adventure, setup, answers)
    return Solution(short_walkthrough(adventure, setup, whole, _purpose(adventure, ending)))


def from_a_save(session: Session, ending: str, progress: Callable[[str], None]) -> Solution | NoWay:
    """It begins with the game so far. Raises `RefusedError` if no walkthrough would replay that."""
    adventure, setup, game, saved = session.adventure, session.setup, replayed(session)[0], session.answers()
    way = way_from(replace(adventure, start=game.scene), ending, [game], progress=progress)
    if isinstance(way, str):
        return way
    answers = _to_the_end(adventure, setup, (*saved, *way[1]))
    return Solution(exact_walkthrough(adventure, setup, answers, _purpose(adventure, ending), saved_after=len(saved)))


def _to_the_end(adventure: Adventure, setup: Setup, answers: Sequence[Answer]) -> list[Answer]:
    """The rules may have more to ask after an ending's text."""
    game, whims, all_answers = Game.opening(adventure, first_state(adventure, setup)), Whims(Random(0)), list(answers)
    for answer in answers:
        game.answer(answer)
    while not isinstance(game.prompt, Ended):
        all_answers.append(Choose(advice) if (advice := game.advice()) else whims.answer(game))
        game.answer(all_answers[-1])
    return all_answers


def _purpose(adventure: Adventure, ending: str) -> str:
    return f"A way to {quoted(adventure.endings[ending].title)}"
