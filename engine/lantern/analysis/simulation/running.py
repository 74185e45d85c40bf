"""Plays the games, on as many cores as pay for their own start-up."""

import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from lantern.analysis.simulation.plan_files import read_plan
from lantern.analysis.simulation.plans import Plan
from lantern.analysis.simulation.player import Scenario, play_game
from lantern.analysis.simulation.tally import Tally
from lantern.analysis.simulation.text_index import TextIndex
from lantern.loader.diagnostics import Reporter
from lantern.loader.loading import load
from lantern.loader.recursion import deep_stack

_SECONDS_ALONE = 0.25
"""How long the first process plays by itself to learn the pace. A batch for another takes about as long."""

_MOST_WORKERS_ON_WINDOWS = 61


class SimulationError(Exception):
    pass


class _Source(NamedTuple):
    """What a worker reads again for itself, since an adventure and its conditions cannot be sent to it."""

    path: Path
    digest: str


def simulate(
    path: Path,
    text_index: TextIndex,
    scenario: Scenario,
    runs: int,
    jobs: int,
    each_game: bool,
    progress: Callable[[int], None],
) -> Tally:
    tally, adventure = Tally(each_game), text_index.adventure
    began = time.monotonic()
    for number in range(runs):
        # The rest is shared out only if it would take several times as long as what has been played.
        if jobs > 1 and time.monotonic() - began > _SECONDS_ALONE and runs > 4 * number > 0:
            batches = [range(first, min(first + number, runs)) for first in range(number, runs, number)]
            plan = _Source(scenario.plan.path, scenario.plan.digest) if scenario.plan else None
            play = partial(_play_batch, _Source(path, adventure.digest), plan, replace(scenario, plan=None), each_game)
            for batch in _in_parallel(play, batches, jobs):
                tally.absorb(batch)
                progress(tally.games)
            break
        tally.add(number, play_game(adventure, scenario, number), text_index)
        progress(tally.games)
    return tally


def _in_parallel(play: Callable[[range], Tally], batches: list[range], jobs: int) -> Iterator[Tally]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    workers = min(jobs, len(batches), _MOST_WORKERS_ON_WINDOWS if sys.platform == "win32" else jobs)
    pool = ProcessPoolExecutor(workers, initializer=_become_worker)
    try:
        yield from pool.map(play, batches)
    except BrokenExecutor:
        raise SimulationError("one of the simulation's processes was stopped. Try fewer --jobs.") from None
    finally:
        pool.shutdown(cancel_futures=True)


def _become_worker() -> None:
    # Ctrl-C reaches every process in the group. Only the first should act on it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    """A process that is killed cannot tell its workers, and they would wait for work for ever."""
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


@cache
def _opened(story: _Source, plan_file: _Source | None) -> tuple[TextIndex, Plan | None]:
    loaded = load(story.path)
    if loaded.adventure is None or loaded.adventure.digest != story.digest:
        raise SimulationError("the adventure was edited during the simulation. Run it again.")
    plan = read_plan(plan_file.path, loaded, Reporter()) if plan_file else None
    if plan_file and (plan is None or plan.digest != plan_file.digest):
        raise SimulationError("the plan was edited during the simulation. Run it again.")
    return TextIndex(loaded.adventure), plan


@deep_stack()
def _play_batch(
    story: _Source, plan_file: _Source | None, scenario: Scenario, each_game: bool, numbers: range
) -> Tally:
    text_index, plan = _opened(story, plan_file)
    adventure, scenario, tally = text_index.adventure, replace(scenario, plan=plan), Tally(each_game)
    for number in numbers:
        tally.add(number, play_game(adventure, scenario, number), text_index)
    return tally
