"""Times Lantern beside inkjs on the same generated stories, as whole processes.

Run it with `.venv/bin/python benchmarks/against_ink.py`. It needs Node.js and npm, and a POSIX system.
"""

import json
import subprocess
import tempfile
from pathlib import Path

import make_story
from processes import LANTERN, Job, side_by_side

HERE = Path(__file__).resolve().parent
SIMULATED_SCENES, SIMULATED_GAMES = 200, 2000


def row(what: str, ours: float, theirs: float, unit: str, target: float) -> None:
    verdict = "met" if ours / theirs <= target else "missed"
    print(
        f"| {what} | {ours:.2f} {unit} | {theirs:.2f} {unit} | {ours / theirs:.2f}× | {target:.2f}×, {verdict} |",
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
    ink, proving, loading = side_by_side(
        Job(compile_ink, large), Job(validate, large), Job([*validate, "--no-prove"], large)
    )
    row("`validate`, 2,000 scenes", proving.seconds, ink.seconds, "s", 0.38)
    row("`validate --no-prove`, 2,000 scenes", loading.seconds, ink.seconds, "s", 0.30)
    ink, playing = side_by_side(Job(compile_ink, small), Job([*LANTERN, "play", "--plain", "story.yaml"], small))
    row("`play --plain` to the first prompt, 200 scenes", playing.seconds, ink.seconds, "s", 0.50)
    options = f"--policy random --jobs 1 --seed 1 --format json --runs {SIMULATED_GAMES}".split()
    simulations = side_by_side(
        Job([*LANTERN, "simulate", "story.yaml", *options], small),
        Job(["node", str(HERE / "ink_random.js"), "story.json", str(SIMULATED_GAMES)], small),
        rounds=3,
    )
    ours, theirs = (1e6 * one.seconds / json.loads(one.output)["story_choices"] for one in simulations)
    row("`simulate`, a story choice", ours, theirs, "µs", 0.33)

    print("\n| `validate` | 2,000 scenes | 20,000 scenes | Growth |\n|---|---|---|---|")
    before, after = side_by_side(Job(validate, large), Job(validate, huge), rounds=3)
    print(f"| Time | {before.seconds:.2f} s | {after.seconds:.2f} s | {after.seconds / before.seconds:.1f}× |")
    print(
        f"| Memory | {before.megabytes:.0f} MB | {after.megabytes:.0f} MB | {after.megabytes / before.megabytes:.1f}× |"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
