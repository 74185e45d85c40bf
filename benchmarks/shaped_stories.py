"""Seeded stories in three shapes that authors often write, and how long the prover takes over them.

Run it with `.venv/bin/python benchmarks/shaped_stories.py [SEEDS]`.
"""

import json
import sys
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any

from lantern.analysis.validation import validate

SHAPES = {"stats": 200, "shop": 40, "days": 60}
"""How many menus, goods or storylets each has at full scale."""
STATS = [f"stat_{letter}" for letter in "abcdefghijkl"]
LAST_DAY, QUIET_DAY = 30, 12

Scenes = dict[str, Any]


class Writer:
    """With a lock, one menu is open only while one of the first two stats is at least `threshold`."""

    def __init__(self, seed: int, percentages: bool, lock: bool, threshold: int) -> None:
        self.chance, self.percentages, self.lock = Random(seed), percentages, lock
        self.gate = " or ".join(f"{stat} >= {threshold}" for stat in STATS[:2])

    def changes(self) -> dict[str, int | str]:
        sizes = {
            stat: self.chance.choice((-1, 1)) * self.chance.randint(2, 10) for stat in self.chance.sample(STATS, 2)
        }
        return {stat: f"{2 * size}%" if self.percentages else size for stat, size in sizes.items()}

    def test(self) -> str:
        return f"{self.chance.choice(STATS)} {self.chance.choice(('>', '<'))} {self.chance.randint(38, 62)}"

    def stats(self, menus: int) -> Scenes:
        scenes: Scenes = {}
        for number in range(menus):
            choices: Scenes = {name: {"label": name, "add": self.changes()} for name in ("left", "ahead", "right")}
            if self.chance.random() < 1 / 3:
                choices["right"]["if"] = self.test()
            if self.lock and number == menus - 5:
                choices = {"only": {"label": "Go on", "if": self.gate}}
            for choice in choices.values():
                choice["goto"] = f"part_{number + 1}" if number + 1 < menus else "reckoning"
            scenes[f"part_{number}"] = {"choices": choices}
        return scenes

    def shop(self, goods: int) -> Scenes:
        stall: Scenes = {"haul": {"label": "Haul", "credits": 9, "once": self.lock}}
        for number in range(goods):
            price = self.chance.randint(4, 90)
            terms = {"once": True, "if": f"credits >= {price}", "credits": -price, "add": self.changes()}
            stall[f"ware_{number}"] = {"label": "Buy", **terms}
        stall["coach"] = {"label": "Take the coach", "if": "credits >= 40", "goto": "reckoning"}
        return {"payday": {"credits": 250, "goto": "stall"}, "stall": {"choices": stall}}

    def days(self, storylets: int) -> Scenes:
        town: Scenes = {"idle": {"label": "Idle", "add": {STATS[0]: 1}} | ({"if": self.gate} if self.lock else {})}
        for number in range(storylets):
            terms = [f"day >= {self.chance.randrange(QUIET_DAY)}", *[self.test()] * (self.chance.random() < 0.5)]
            terms += [f"day != {QUIET_DAY}"] * self.lock
            town[f"tale_{number}"] = {"label": "Go", "once": True, "if": " and ".join(terms), "add": self.changes()}
        for stat in STATS[:2] * self.lock:
            town[f"ruin_{stat}"] = {"label": "Go", "once": True, "if": f"day < {QUIET_DAY}", "add": {stat: -12}}
        dusk = {"add": {"day": 1}, "branch": [{"if": f"day == {LAST_DAY}", "goto": "reckoning"}], "goto": "town"}
        return {"town": {"choices": {name: it | {"goto": "dusk"} for name, it in town.items()}}, "dusk": dusk}


def written(
    shape: str, seed: int, percentages: bool = False, lock: bool = False, scale: float = 1, threshold: int = 45
) -> str:
    scenes = getattr(Writer(seed, percentages, lock, threshold), shape)(int(SHAPES[shape] * scale))
    start = next(iter(scenes))
    scenes["reckoning"] = {
        "branch": [{"if": f"{stat} > 55", "end": "remembered"} for stat in STATS],
        "end": "forgotten",
    }
    story = {
        "format": 1,
        "id": shape,
        "title": shape,
        "rules": "none",
        "start": start,
        "vars": {stat: {"start": 50, "max": 100} for stat in STATS} | {"day": {"max": LAST_DAY}},
        "scenes": scenes,
        "endings": {"remembered": {"title": "Remembered"}, "forgotten": {"title": "Forgotten"}},
    }
    return "".join(f"{key}: {json.dumps(value)}\n" for key, value in story.items())


def main(seeds: int) -> None:
    with TemporaryDirectory() as folder:
        path = Path(folder, "adventure.yaml")
        for shape, lock in product(SHAPES, (False, True)):
            verdicts, slowest = Counter[str](), 0.0
            for seed, percentages in product(range(seeds), (False, True)):
                path.write_text(written(shape, seed, percentages, lock), encoding="utf-8")
                began = process_time()
                verdicts[validate(path).proof] += 1
                slowest = max(slowest, process_time() - began)
            print(f"{shape}{' with a lock' * lock}: {dict(verdicts)}, the slowest in {slowest:.1f} s", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 20)
