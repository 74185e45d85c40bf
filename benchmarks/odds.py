"""Times the exact odds of an author's dice, and fails if those of ordinary size take 50 ms.

Run it with `.venv/bin/python benchmarks/odds.py`.
"""

import sys
import time
from pathlib import Path
from statistics import median

from lantern.distributions import highest
from lantern.loader.filesystem import Memory
from lantern.loader.loading import load_from
from lantern.machine.adventure import initial_state
from lantern.machine.game import Game
from lantern.machine.inspecting import previews
from lantern.story.rolls import total_of

MOST_SECONDS = 0.05
ORDINARY = ["dice: 20D20kh5, at_least: 90", "dice: 99D6, at_least: 350", "dice: 20D20, against: 20D20"]
AT_THE_LIMITS = ["dice: 99D20kh98, at_least: 1000", "dice: 99D1000, against: 99D1000"]
STORY = """
format: 1
id: odds
title: Odds
rules: none
start: table
scenes: {table: {choices: {go: {label: Go, roll: {%s}}}}}
"""


def seconds_for(roll: str) -> float:
    """To work out what a menu shows, with nothing remembered from the time before."""
    adventure = load_from(Memory({"odds.yaml": (STORY % roll).encode()}), Path("odds.yaml")).adventure
    assert adventure
    game = Game.opening(adventure, initial_state(adventure, adventure.party(None)))
    highest.cache_clear()
    total_of.cache_clear()
    began = time.perf_counter()
    assert previews(game)["go"].odds
    return time.perf_counter() - began


def main() -> None:
    times = {roll: median(seconds_for(roll) for _ in range(7)) for roll in ORDINARY + AT_THE_LIMITS}
    print("| Roll | Time |\n|---|--:|")
    for roll, seconds in times.items():
        print(f"| `{roll}` | {seconds * 1000:,.1f} ms |")
    if any(times[roll] >= MOST_SECONDS for roll in ORDINARY):
        sys.exit("Too slow.")


if __name__ == "__main__":
    main()
