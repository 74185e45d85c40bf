"""Times simulation and validation beside another Lantern, such as a release: `against_another.py PATH/TO/python`."""

import sys
import tempfile
from pathlib import Path

import make_story
from processes import LANTERN, Job, side_by_side

ADVENTURES = Path(__file__).parent.parent / "adventures"
SCENES, GAMES = 2_000, 300


def main(other_python: str, scratch: Path) -> None:
    make_story.main(SCENES, scratch)
    stories = [*(file.parent for file in sorted(ADVENTURES.glob("*/adventure.yaml"))), scratch / "story.yaml"]
    simulating = f"simulate --policy careful --jobs 1 --seed 1 --runs {GAMES}".split()
    print("| Command | Story | This | The other | Ratio |\n|---|---|--:|--:|--:|")
    for command in (["validate"], simulating):
        for story in stories:
            jobs = (Job([*start, *command, str(story)], scratch) for start in (LANTERN, [other_python, *LANTERN[1:]]))
            ours, theirs = (run.seconds for run in side_by_side(*jobs, rounds=5))
            print(
                f"| `{command[0]}` | {story.name} | {ours:.2f} s | {theirs:.2f} s | {ours / theirs:.2f}× |", flush=True
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(sys.argv[1], Path(temporary))
