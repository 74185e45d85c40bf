"""Times the proof of each bundled adventure, and the refusal of files past a limit.

Run it with `.venv/bin/python benchmarks/validating.py`.
"""

import sys
import tempfile
from pathlib import Path

from processes import LANTERN, Job, side_by_side

from lantern.loader import limits
from lantern.loader.locating import bundled_adventures

HEAD = "format: 1\nid: large\ntitle: Large\nstart: a\n"
DOUBLING_ALIASES = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
PAST_A_LIMIT = {
    "Too many bytes": lambda: {"adventure": "#" * (limits.MOST_BYTES + 1)},
    "Too many files": lambda: (
        {"adventure": HEAD + "include: '*.yaml'"} | {f"part{n}": "" for n in range(limits.MOST_FILES)}
    ),
    "Too many values": lambda: {"adventure": "- x\n" * (limits.MOST_VALUES + 1)},
    "Too many lists": lambda: {"adventure": "- []\n" * limits.MOST_VALUES},
    "Aliases that double 40 times": lambda: {"adventure": DOUBLING_ALIASES},
    "Nesting 100,000 deep": lambda: {"adventure": "[" * 100_000},
}


def row(what: str, job: Job, expected: str) -> None:
    (run,) = side_by_side(job, rounds=5)
    if expected not in run.output:
        sys.exit(f"{what} did not give {expected}:\n{run.output}")
    print(f"| {what} | {run.seconds:.2f} s | {run.megabytes:.0f} MB |", flush=True)


def main(scratch: Path) -> None:
    print("| `validate --strict` | Time | Memory |\n|---|--:|--:|")
    for name in bundled_adventures():
        row(f"`{name}`", Job([*LANTERN, "validate", "--strict", name], scratch), "proved")
    print("\n| Refusing | Time | Memory |\n|---|--:|--:|")
    for what, files in PAST_A_LIMIT.items():
        folder = scratch / what
        folder.mkdir()
        for name, text in files().items():
            (folder / f"{name}.yaml").write_text(text)
        row(what, Job([*LANTERN, "validate"], folder, status=1), "error[limit]")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
