"""How long the real terminal player takes to start, and to answer a key: `.venv/bin/python benchmarks/keys.py`.

A key is timed from its being sent to the pseudo-terminal until the whole next screen has come back, autosave included.
"""

import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles
from time import perf_counter

sys.path.insert(0, str(Path(__file__).parent.parent))

from tests.ui.console import ENTER, Console
from tests.ui.wandering import keys_to_an_ending

KEY_LIMIT, START_LIMIT = 30, 500
SAMPLE = 40
ENDLESS = """
format: 1
id: endless
title: Endless
start: hall
pregens: [edda, echo, bram, ace]
scenes:
  hall:
    choices:
      search:
        label: Search the hall
        test: {skill: recon, success: {text: You find a coin., credits: 1}, failure: {text: You find dust.}}
      leave: {label: Leave, end: gone}
endings:
  gone: {title: Gone, text: You leave.}
"""


def timed(game: Console, key: str) -> float:
    began = perf_counter()
    game.press(key)
    return (perf_counter() - began) * 1000


def start(folder: Path) -> float:
    began = perf_counter()
    with closing(Console("play", "--crew", "edda,echo,bram,ace", saves=folder)) as game:
        game.frame()
        return (perf_counter() - began) * 1000


def long_game(folder: Path) -> list[float]:
    """The window is tall enough that no key goes on reading, so each is an input."""
    path = folder / "endless.yaml"
    path.write_text(ENDLESS)
    with closing(Console("play", path, "--crew", "edda,echo,bram,ace", saves=folder, rows=50)) as game:
        game.frame()
        return [timed(game, ENTER) for _ in range(2000 + SAMPLE)]


def whole_game(folder: Path) -> list[float]:
    with closing(Console("play", "--seed", 1, saves=folder)) as game:
        game.frame().press(ENTER)
        return [timed(game, key) for key in keys_to_an_ending(game, seed=1)]


def report(what: str, times: list[float], limit: int) -> bool:
    high = quantiles(times, n=20, method="inclusive")[-1]
    print(f"{what:<40} median {median(times):6.1f} ms   95th percentile {high:6.1f} ms   limit {limit} ms")
    return high <= limit


def main() -> int:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        keys = long_game(folder)
        within = [
            report("A key, from input 10", keys[9 : 9 + SAMPLE], KEY_LIMIT),
            report("A key, from input 2,000", keys[1999 : 1999 + SAMPLE], KEY_LIMIT),
            report("A key, through The Cold Lantern", whole_game(folder / "whole"), KEY_LIMIT),
            report("The Cold Lantern's first prompt", [start(folder / str(run)) for run in range(10)], START_LIMIT),
        ]
    return 0 if all(within) else 1


if __name__ == "__main__":
    sys.exit(main())
