"""Plays the games, on as many cores as pay for their own start-up."""

import signal
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path

from lantern.analysis.simulation.manuscript import Manuscript
from lantern.analysis.simulation.player import Plan, play_game
from lantern.analysis.simulation.tally import Tally
from lantern.loader.loading import load
from lantern.machine.adventure import Adventure

_SECONDS_ALONE = 0.25
"""How long the first process plays by itself to learn the pace. A batch for another takes about as long."""


class AdventureChangedError(Exception):
    pass


def simulate(
    path: Path, manuscript: Manuscript, plan: Plan, runs: int, jobs: int, progress: Callable[[int], None]
) -> Tally:
    tally, adventure = Tally(), manuscript.adventure
    began = time.monotonic()
    for number in range(runs):
        # The rest is shared out only if it would take several times as long as what has been played.
        if jobs > 1 and time.monotonic() - began > _SECONDS_ALONE and runs > 4 * number > 0:
            batches = [range(first, min(first + number, runs)) for first in range(number, runs, number)]
            for batch in _in_parallel(partial(_play_batch, path, adventure.digest, plan), batches, jobs):
                tally.absorb(batch)
                progress(tally.games)
            break
        tally.add(number, play_game(adventure, plan, number), manuscript)
        progress(tally.games)
    return tally


def _in_parallel(play: Callable[[range], Tally], batches: list[range], jobs: int) -> Iterator[Tally]:
    from concurrent.futures import ProcessPoolExecutor

    # Ctrl-C reaches every process in the group. Only the first should act on it.
    pool = ProcessPoolExecutor(min(jobs, len(batches)), None, signal.signal, (signal.SIGINT, signal.SIG_IGN))
    try:
        yield from pool.map(play, batches)
    finally:
        pool.shutdown(cancel_futures=True)


@cache
def _opened(path: Path, digest: str) -> tuple[Adventure, Manuscript]:
    adventure = load(path).adventure
    if adventure is None or adventure.digest != digest:
        raise AdventureChangedError
    return adventure, Manuscript(adventure)


def _play_batch(path: Path, digest: str, plan: Plan, numbers: range) -> Tally:
    adventure, manuscript = _opened(path, digest)
    tally = Tally()
    for number in numbers:
        tally.add(number, play_game(adventure, plan, number), manuscript)
    return tally
