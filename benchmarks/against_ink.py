"""Times Lantern beside inkjs on the same generated stories, as whole processes.

Run it with `.venv/bin/python benchmarks/against_ink.py`. It needs Node.js and npm, and a POSIX system.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

import make_story

HERE = Path(__file__).resolve().parent
LANTERN = [sys.executable, "-m", "lantern"]
ROUNDS = 7
SIMULATED_SCENES, SIMULATED_GAMES = 200, 2000


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str


def run(command: list[str], folder: Path) -> Run:
    """Standard input is empty, so `play` stops at its first prompt."""
    with tempfile.TemporaryDirectory() as saves, tempfile.TemporaryFile("w+") as output:
        environment = os.environ | {"NODE_PATH": str(folder.parent / "node_modules"), "LANTERN_SAVES": saves}
        began = time.perf_counter()
        process = subprocess.Popen(command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, stdout=output)
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        output.seek(0)
        if status:
            sys.exit(f"{' '.join(command)} failed:\n{output.read()}")
        return Run(seconds, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10), output.read())


def side_by_side(*jobs: tuple[list[str], Path], rounds: int = ROUNDS) -> list[Run]:
    """The median run of each. They take turns, so a busy moment slows them alike."""
    runs = zip(*([run(*job) for job in jobs] for _ in range(rounds)), strict=True)
    return [same[0]._replace(seconds=median(one.seconds for one in same)) for same in runs]


def row(what: str, ours: float, theirs: float, unit: str, target: float) -> None:
    verdict = "met" if ours / theirs <= target else "missed"
    print(
        f"| {what} | {ours:.2f} {unit} | {theirs:.2f} {unit} | {ours / theirs:.2f}× | {target}×, {verdict} |",
        flush=True,
    )


def main(scratch: Path) -> None:
    subprocess.run(["npm", "install", "--silent", "--prefix", scratch, "inkjs@2.4"], check=True)
    small, large, huge = (scratch / str(scenes) for scenes in (SIMULATED_SCENES, 2_000, 20_000))
    for folder in (small, large, huge):
        make_story.main(int(folder.name), folder)
    compile_ink = [str(scratch / "node_modules/.bin/inkjs-compiler"), "story.ink", "-o", "story.json"]
    validate = [*LANTERN, "validate", "story.yaml"]

    print("| What | Lantern | inkjs | Ratio | Target |\n|---|---|---|---|---|")
    ink, proving, loading = side_by_side((compile_ink, large), (validate, large), ([*validate, "--no-prove"], large))
    row("`validate`, 2,000 scenes", proving.seconds, ink.seconds, "s", 1.0)
    row("`validate --no-prove`, 2,000 scenes", loading.seconds, ink.seconds, "s", 0.5)
    ink, playing = side_by_side((compile_ink, small), ([*LANTERN, "play", "--plain", "story.yaml"], small))
    row("`play --plain` to the first prompt, 200 scenes", playing.seconds, ink.seconds, "s", 0.7)
    options = f"--policy random --jobs 1 --seed 1 --format json --runs {SIMULATED_GAMES}".split()
    simulations = side_by_side(
        ([*LANTERN, "simulate", "story.yaml", *options], small),
        (["node", str(HERE / "ink_random.js"), "story.json", str(SIMULATED_GAMES)], small),
        rounds=3,
    )
    ours, theirs = (1e6 * one.seconds / json.loads(one.output)["story_choices"] for one in simulations)
    row("`simulate`, a story choice", ours, theirs, "µs", 0.67)

    print("\n| `validate` | 2,000 scenes | 20,000 scenes | Growth |\n|---|---|---|---|")
    before, after = side_by_side((validate, large), (validate, huge), rounds=3)
    print(f"| Time | {before.seconds:.2f} s | {after.seconds:.2f} s | {after.seconds / before.seconds:.1f}× |")
    print(
        f"| Memory | {before.megabytes:.0f} MB | {after.megabytes:.0f} MB | {after.megabytes / before.megabytes:.1f}× |"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
