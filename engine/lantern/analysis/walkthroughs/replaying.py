"""Turns answers into a game that can be read or played on. It has no slot, so no save is touched."""

from collections.abc import Iterable
from pathlib import Path

from msgspec.structs import replace

from lantern.analysis.walkthroughs.checking import run_walkthrough, walkthrough_called
from lantern.loader.loading import Loaded
from lantern.machine.adventure import Adventure
from lantern.machine.prompts import Answer, Dealt, RefusedError
from lantern.session.session import Session
from lantern.session.setup import Setup


def replayed(adventure: Adventure, setup: Setup, answers: Iterable[Answer]) -> Session:
    """Its dice are physical, since the answers include them."""
    session = Session.new(adventure, replace(setup, physical=True))
    draws: list[Dealt] = []
    for answer in (*answers, None):
        if isinstance(answer, Dealt):
            draws.append(answer)
            continue
        if draws:
            session.fix_draws(draws)
            draws = []
        if answer is not None:
            session.answer(answer)
    return session


def replay(loaded: Loaded, path: Path, seed: int | None = None) -> Session:
    """Raises `RefusedError` if the game does not go as the walkthrough says."""
    run = run_walkthrough(walkthrough_called(str(path), loaded.sources.files[0]), loaded)
    if run.fault or run.walkthrough is None or run.runner is None or loaded.adventure is None:
        raise RefusedError("bad-walkthrough", f"the walkthrough cannot be followed.\n{run.fault}")
    return replayed(loaded.adventure, replace(run.walkthrough.setup, seed=seed), run.runner.answers)
