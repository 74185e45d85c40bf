"""Measures The Cold Lantern's exported page in Chromium, on Linux. It fails if a figure is past its limit."""

import random
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from processes import LANTERN, Job, run

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from lantern.loader.locating import bundled_adventures
from tests.export.browsers import DESKTOP, Page, chromium

STARTS, GAMES = 7, 3
_TICKS_A_SECOND = 100

# From the click until the answer is stored, drawn and laid out.
_ANSWER = """
const [option, done] = arguments;
const main = document.querySelector("main"), began = performance.now();
document.querySelector(`[data-option="${option}"]`).click();
new MutationObserver((_, observer) => {
  if (main.dataset.prompt === "busy") return;
  observer.disconnect();
  main.getBoundingClientRect();
  done(performance.now() - began);
}).observe(main, { attributes: true });
"""
# Asking again and again would cost time of its own.
_NOTE_THE_PROMPT = """
window.prompted = new Promise((resolve) =>
  new MutationObserver(({ 0: { target } }) => target.dataset.prompt === "choice" && resolve(performance.now()))
    .observe(document, { subtree: true, attributeFilter: ["data-prompt"] }));
"""


def cpu_seconds(process: int) -> float:
    """Of that process and all that it has started."""
    try:
        fields = Path(f"/proc/{process}/stat").read_text().rpartition(")")[2].split()
        children = [it for task in Path(f"/proc/{process}/task").glob("*/children") for it in task.read_text().split()]
    except OSError:
        return 0
    return sum(map(int, fields[11:15])) / _TICKS_A_SECOND + sum(map(cpu_seconds, map(int, children)))


def start(page: Page, path: Path) -> tuple[float, float, float]:
    """The seconds to the title and to the first prompt, and the seconds of CPU that those took."""
    page.emulate(DESKTOP, motion="no-preference")
    page.before_each_load(_NOTE_THE_PROMPT)
    time.sleep(2)  # The browser's own start is not the page's.
    before = cpu_seconds(page.driver.service.process.pid)
    page.driver.get(f"{path.as_uri()}#seed=1")
    prompted = page.driver.execute_async_script("prompted.then(arguments[0])")
    spent = cpu_seconds(page.driver.service.process.pid) - before
    painted = page.run("return performance.getEntriesByName('first-contentful-paint')[0].startTime")
    return painted / 1000, prompted / 1000, spent


def answers(page: Page, path: Path, seed: int) -> list[float]:
    page.emulate(DESKTOP, motion="no-preference")
    state, chance, times = page.open(path, f"#seed={seed}"), random.Random(seed), []
    while state == "choice":
        time.sleep(0.3)
        times.append(page.driver.execute_async_script(_ANSWER, chance.choice(page.options)))
        state = page.settle()
    return times


def in_french(folder: Path) -> Path:
    """The same words under `language: fr`, which costs the page all that a story in French would."""
    copy = shutil.copytree(bundled_adventures()["cold_lantern"], folder / "french")
    with (copy / "adventure.yaml").open("a", encoding="utf-8") as file:
        file.write("language: fr\n")
    run(Job([*LANTERN, "export", "french", "--no-prove", "--output", "french.html"], folder))
    return folder / "french.html"


def main() -> int:
    with tempfile.TemporaryDirectory() as folder:
        export, path = Job([*LANTERN, "export", "cold_lantern"], Path(folder)), Path(folder, "cold_lantern.html")
        _first, *later = (run(export).seconds for _ in range(1 + STARTS))
        french, starts, french_starts = in_french(Path(folder)), [], []
        for _ in range(STARTS):
            with chromium() as page:
                starts.append(start(page, path))
            with chromium() as page:
                french_starts.append(start(page, french))
        with chromium() as page:
            games = [answers(page, path, seed) for seed in range(GAMES)]
        size, french_size = path.stat().st_size, french.stat().st_size
    title, prompt, cpu = map(median, zip(*starts, strict=True))
    times = [each for game in games for each in game[:-1]]
    figures = [
        ("Size", size / 10**6, 9, "MB"),
        ("A second export, with its proof", median(later), 3, "s"),
        ("The title is painted", title, 0.5, "s"),
        ("The first prompt", prompt, None, "s"),
        ("The first prompt, in CPU time", cpu, 3, "s"),
        ("Size, in French", french_size / 10**6, 9, "MB"),
        ("The first prompt in French, in CPU time", median(it[2] for it in french_starts), 3, "s"),
        (f"An answer: median of {len(times)}", median(times), 30, "ms"),
        ("An answer: 95th percentile", quantiles(times, n=20)[-1], 30, "ms"),
        ("The last answer, with the ending's recap", median(game[-1] for game in games), None, "ms"),
    ]
    for name, figure, _limit, unit in figures:
        print(f"| {name} | {figure:.3g} {unit} |")
    return any(limit and figure > limit for _name, figure, limit, _unit in figures)


if __name__ == "__main__":
    sys.exit(main())
