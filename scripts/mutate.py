"""Makes one small mistake at a time in an area of the engine, and prints those that no test notices.

Each mutant lives in the memory of a forked process, so no file changes. It meets only the tests that run its line.
"""

import argparse
import ast
import gc
import importlib
import os
import pickle
import re
import resource
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter, defaultdict
from collections.abc import Callable
from functools import partial
from hashlib import sha256
from pathlib import Path
from types import FrameType
from typing import Any

import pytest
from mutations import Mutant, mutants_of

ROOT = Path(__file__).resolve().parent.parent
SOURCE = ROOT / "engine" / "lantern"

# The files of each area, and the tests that hold it to account.
AREAS = {
    "machine": (
        "dice.py distributions.py machine/*.py story/*.py steps/*.py",
        "test_dice.py machine story steps loader/assembly session/edits session/test_campaigns.py rules/star_heist",
    ),
    "prover": ("analysis/prover/**/*.py", "analysis/prover"),
    "wanderstar": ("rules/wanderstar/**/*.py", "rules/wanderstar"),
    "star_heist": ("rules/star_heist/*.py", "rules/star_heist"),
    "wanderer": ("rules/wanderer/**/*.py", "rules/wanderer"),
    "space": ("rules/space/*.py", "rules/space"),
    "kit": ("rules/kit/*.py", "rules/kit rules/star_heist rules/space"),
}
WORDING = {"lessons.py", "views.py", "board.py"}
MOST_MEMORY = 12 << 30
"""Of address space, which the stacks of oxidd's threads use up quickly."""

Line = tuple[str, int]


def in_a_fork(work: Callable[[], Any]) -> Any:
    """What `work` returns, or None if its process dies first."""
    reading, writing = os.pipe()
    if not (child := os.fork()):
        try:
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
            with open(writing, "wb") as pipe:
                pickle.dump(work(), pipe)
        except BaseException:
            traceback.print_exc(file=sys.__stderr__)
        finally:
            os._exit(0)
    os.close(writing)
    with open(reading, "rb") as pipe:
        answer = pipe.read()
    os.waitpid(child, 0)
    return pickle.loads(answer) if answer else None


class Trial:
    """A pytest plug-in, which takes over once the tests have been collected."""

    def __init__(self, files: list[Path], mutants: list[Mutant], patience: float) -> None:
        self.files, self.mutants, self.patience = {str(file) for file in files}, mutants, patience
        self.tally: Counter[str] = Counter()
        self.stories: set[str | Path] = set()
        self.failed = False

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> None:
        self.failed |= call.excinfo is not None and not call.excinfo.errisinstance(pytest.skip.Exception)

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        self.tests = [test for test in session.items if not re.search(r"[\[-]reloading[\]-]", test.name)]
        self.caches = [thing for thing in gc.get_objects() if self._hides_a_mutant(thing)]
        self.kit = sys.modules["tests.kit"]
        self.seconds, self.runners, stories = in_a_fork(self._survey)
        # Loading is most of a test's time, so it is done once, and again only for a mutant that it runs.
        _, self.loading = self._traced(lambda: [self.kit.adventure(story) for story in stories])
        self._forget()
        Mutant.find_functions()
        gc.freeze()
        kills: Counter[tuple[str, int]] = Counter()
        for mutant in self.mutants:
            tests = {test for line in mutant.lines_to_run(self.files) for test in self.runners.get(line, ())}
            order = self._likeliest_first(tests, mutant, kills)
            verdict, killer = in_a_fork(partial(self._judge, mutant, order)) or ("hung", None)
            self.tally[verdict] += 1
            if killer is not None:
                kills[mutant.owner, killer] += 1
            if verdict not in ("killed", "hung"):
                print(f"{verdict} {mutant.line} {mutant.name}", file=sys.__stdout__, flush=True)
        return True

    def _likeliest_first(self, tests: set[int], mutant: Mutant, kills: Counter[tuple[str, int]]) -> list[int]:
        """Those that have killed in this function, then those that run its rarer lines, and a few cases of each."""
        rarity = dict.fromkeys(tests, len(self.tests))
        for line in mutant.lines_around:
            runners = self.runners.get(line, ())
            for test in tests.intersection(runners):
                rarity[test] = min(rarity[test], len(runners))
        cases: Counter[str] = Counter()
        ranks = {}
        for test in sorted(tests, key=self.seconds.__getitem__):
            name, slow = self.tests[test].originalname, self.seconds[test] > self.patience
            cases[name] += 1
            ranks[test] = (slow, not kills[mutant.owner, test], cases[name] // 8, rarity[test])
        return sorted(ranks, key=ranks.__getitem__)

    def _hides_a_mutant(self, thing: object) -> bool:
        if type(thing).__name__ != "_lru_cache_wrapper" or thing.__module__ == "tests.kit":
            return False
        module = sys.modules.get(thing.__module__)
        return thing.__module__.startswith("tests.") or getattr(module, "__file__", None) in self.files

    def _forget(self) -> None:
        for cached in self.caches:
            cached.cache_clear()

    def _passes(self, test: int) -> bool:
        self.failed = False
        self.tests[test].ihook.pytest_runtest_protocol(item=self.tests[test], nextitem=None)
        return not self.failed

    def _traced(self, work: Callable[[], Any]) -> tuple[Any, set[Line]]:
        lines = set()

        def trace(frame: FrameType, *_: Any) -> Any:
            if frame.f_code.co_filename in self.files:
                lines.add((frame.f_code.co_filename, frame.f_lineno))
                return trace
            if frame.f_code is load:
                self.stories.add(frame.f_locals["source"])
            return None

        load = self.kit.adventure.__wrapped__.__code__
        sys.settrace(trace)
        result = work()
        sys.settrace(None)
        return result, lines

    def _survey(self) -> tuple[dict[int, float], dict[Line, list[int]], set[str | Path]]:
        """How long each test takes, which tests run each line, and the stories that they load."""
        seconds, runners, playable = {}, defaultdict(list), set()
        for test in range(len(self.tests)):
            self._forget()
            self.kit.adventure.cache_clear()
            self.stories.clear()
            began = time.process_time()
            passed, lines = self._traced(partial(self._passes, test))
            seconds[test] = time.process_time() - began
            if not passed:
                print(f"left out, as it fails already: {self.tests[test].nodeid}", file=sys.__stdout__, flush=True)
                continue
            if "prover" not in self.tests[test].nodeid.split("/"):  # Many of its stories load under rules of their own.
                playable |= self.stories
            for line in lines:
                runners[line].append(test)
        return seconds, dict(runners), playable

    def _judge(self, mutant: Mutant, tests: list[int]) -> tuple[str, int | None]:
        if not tests:
            return "unreached", None
        try:
            mutant.install()
        except Exception:
            return "killed", None  # Its module could not have been imported.
        # A loaded adventure may hold what the mutant's function made, such as a closure with the right code in it.
        if not self.loading.isdisjoint([*mutant.lines_around, *mutant.lines_to_run(self.files)]):
            self.kit.adventure.cache_clear()
        for test in tests:
            if time.process_time() > self.patience:
                return "outlasted", None
            signal.setitimer(signal.ITIMER_PROF, 1 + 2 * self.seconds[test])
            if not self._passes(test):
                return "killed", test
        return "survived", None


def drawn(mutant: Mutant, seed: int) -> float:
    """A number from 0 to 1 that edits elsewhere leave alone, so that a sample can be taken again."""
    return int.from_bytes(sha256(f"{seed} {mutant.name}".encode()).digest()[:4]) / 2**32


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("area", choices=AREAS)
    parser.add_argument("--share", type=float, default=1, help="the share of the mutants to try, from 0 to 1")
    parser.add_argument("--seed", type=int, default=0, help="picks that share")
    parser.add_argument("--patience", type=float, default=1, help="seconds of tests that a mutant must outlast")
    parser.add_argument("--again", type=Path, help="try only the mutants named in this earlier output")
    arguments = parser.parse_args()
    patterns, folders = AREAS[arguments.area]
    sys.path.insert(0, str(SOURCE.parent))
    files = sorted(file for pattern in patterns.split() for file in SOURCE.glob(pattern) if file.name not in WORDING)
    every = []
    for file in files:
        name = ".".join(file.relative_to(SOURCE.parent).with_suffix("").parts).removesuffix(".__init__")
        every += mutants_of(importlib.import_module(name), ast.parse(file.read_text(encoding="utf-8")))
    mutants = [mutant for mutant in every if drawn(mutant, arguments.seed) < arguments.share]
    if arguments.again:
        named = {line.split(" ", 2)[-1] for line in arguments.again.read_text(encoding="utf-8").splitlines()}
        mutants = [mutant for mutant in mutants if mutant.name in named]
    trial = Trial(files, mutants, arguments.patience)
    with tempfile.TemporaryDirectory() as scratch:
        options = ["-p", "no:terminal", "-p", "no:cacheprovider", "--capture=sys", f"--basetemp={scratch}/tests"]
        status = pytest.main([*options, *(str(ROOT / "tests" / folder) for folder in folders.split())], [trial])
    if trial.tally.total() < len(mutants):
        sys.exit(f"The tests could not be run (pytest's status is {status}). Try scripts/test.")
    print(f"Tried {len(mutants)} of {len(every)}:", ", ".join(f"{n} {verdict}" for verdict, n in trial.tally.items()))


if __name__ == "__main__":
    main()
