"""Does each job at one size and at ten times that, and fails if time or space grows more than twelvefold.

Run it with `.venv/bin/python benchmarks/growth.py`.
"""

import sys
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path
from random import Random
from typing import NamedTuple

from processes import LANTERN, Job, run, side_by_side

MOST_GROWTH = 12
HEAD = "format: 1\nid: large\ntitle: Large\nstart: s0\ncrew: {kit: {name: Kit}}\nendings: {out: {title: Out}}\n"


def story(size: int, scenes: Iterable[str], more: str = "") -> str:
    written = "".join(f"  s{number}:{scene}\n" for number, scene in enumerate(scenes))
    return f"{HEAD}{more}scenes:\n{written}  s{size}: {{end: out}}\n"


def maze(size: int) -> str:
    chance = Random(size)
    scene = " {{choices: {{on: {{label: On, goto: s{}}}, off: {{label: Off, goto: s{}}}}}}}"
    return story(size, (scene.format(n + 1, chance.randrange(size)) for n in range(size)))


def misspelt_jumps(size: int) -> str:
    return story(size, (f" {{goto: s{n + 1}x}}" for n in range(size)))


def misspelt_variables(size: int) -> str:
    variables = "vars:\n" + "".join(f"  seen_{n}: false\n" for n in range(size))
    scene = " {{set: {{seen_{0}: true}}, text: [{{if: sene_{0}, text: Again.}}], goto: s{1}}}"
    return story(size, (scene.format(n, n + 1) for n in range(size)), variables)


def stray_colons(size: int) -> str:
    return story(size, (f"\n    text: A sign says: keep out.\n    goto: s{n + 1}" for n in range(size)))


def diary(size: int) -> str:
    scene = " {{choices: {{on: {{label: On, once: true, note: We passed milestone {0}., goto: s{1}}}}}}}"
    return story(size, (scene.format(n, n + 1) for n in range(size)))


def menu(size: int) -> str:
    choices = "".join(f"      c{n}: {{label: Look at shelf {n}, once: true, text: Dust.}}\n" for n in range(size))
    return story(1, [f"\n    choices:\n{choices}      leave: {{label: Leave, goto: s1}}"])


class Row(NamedTuple):
    name: str
    size: int
    text: Callable[[int], str]
    words: str
    evidence: str
    """Is in the output about once for each unit of size, which shows that the whole job was done."""
    status: int = 0
    moves: Callable[[int], int] = lambda size: 0
    played_before: bool = False


ROWS = [
    Row("An HTML map of tangled scenes", 100, maze, "map --format html", 'class="node'),
    Row("A Mermaid map of the same", 100, maze, "map --format mermaid", ":::"),
    Row("Misspelt jumps", 100, misspelt_jumps, "validate", "did you mean", 1),
    Row("Misspelt jumps", 1000, misspelt_jumps, "validate", "did you mean", 1),
    Row("Misspelt variables", 100, misspelt_variables, "validate", "did you mean", 1),
    Row("Misspelt variables", 1000, misspelt_variables, "validate", "did you mean", 1),
    Row("Stray colons", 200, stray_colons, "validate", "yaml-syntax", 1),
    Row("Turns, each with a `once` choice and a note", 200, diary, "play --plain", "milestone", moves=lambda n: n),
    Row("Reopening those, to read the journal", 200, diary, "play --plain", "milestone", played_before=True),
    Row("Choices in a menu, for five moves", 300, menu, "play --plain", "Look at shelf", moves=lambda n: 5),
]


def job(row: Row, size: int, scratch: Path) -> Job:
    folder = Path(tempfile.mkdtemp(dir=scratch))
    (folder / "adventure.yaml").write_text(row.text(size))
    command, typed = [*LANTERN, *row.words.split(), "."], "1\n" * row.moves(size)
    if row.played_before:
        command, typed = [*command, "--saves", "saves"], "journal\n"
        run(Job(command, folder, typed="1\n" * (size - 1)))
    return Job(command, folder, row.status, typed)


def main(scratch: Path) -> bool:
    print("| Job | Sizes | Time | Peak memory | Saves on disk |\n|---|--:|--:|--:|--:|")
    worst = 0.0
    for row in ROWS:
        sizes = row.size, 10 * row.size
        small, large = runs = side_by_side(*(job(row, size, scratch) for size in sizes), rounds=3)
        if any(done.output.count(row.evidence) < size - 1 for done, size in zip(runs, sizes, strict=True)):
            sys.exit(f"{row.name} was not done in full:\n{large.output[-2000:]}")
        cells = [row.name, "{:,} and {:,}".format(*sizes)]
        for before, after, form in (
            (small.seconds, large.seconds, "{:.2f} s"),
            (small.megabytes, large.megabytes, "{:.0f} MB"),
            (small.saved_bytes / 1000, large.saved_bytes / 1000, "{:,.0f} kB"),
        ):
            cells.append(f"{form.format(after)}, {after / before:.1f}×" if before else "")
            worst = max(worst, after / before if before else 0)
        print(f"| {' | '.join(cells)} |", flush=True)
    return worst <= MOST_GROWTH


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(0 if main(Path(temporary)) else f"Something grew more than {MOST_GROWTH} times.")
