"""Measures The Shore with `lantern simulate`: each route, each size of crew, and the season without each job.

Run it with `.venv/bin/python benchmarks/the_shore.py`.
"""

import json
import os
import subprocess
import tempfile
from collections import Counter
from pathlib import Path
from statistics import mean
from typing import Any

from processes import LANTERN

import lantern
from lantern.loader.locating import bundled_adventures

ROUTES = ("by_the_lantern", "by_offcut", "by_the_chords", "no_route", "stay_put")
CREWS = ("echo,bram", "bram", "ace", "echo", "edda")
USUAL_PLAN = "by_offcut"
GAMES, FEWER_GAMES = 500, 200
Report = dict[str, Any]


def simulate(games: int, *words: str) -> Report:
    """The rest of the past is drawn afresh for each game, but every crew owes the whole Cr24,000."""
    command = [*LANTERN, "simulate", "the_shore", "--policy", "careful", "--set", "debt_cleared=false"]
    command += ["--runs", str(games), "--format", "json", "--each-game", *words]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def worth(report: Report) -> list[int]:
    return [game["credits"] - game["variables"]["debt"] for game in report["games"]]


def paid(report: Report) -> float:
    return report["achievements"]["paid_in_full"]["share"]


def row(name: str, report: Report) -> str:
    out_of_debt = mean(game["variables"]["debt"] == 0 for game in report["games"])
    shares = (paid(report), out_of_debt, report["text_seen"], report["hurt"]["share"], report["lost"]["share"])
    counts = f"{report['numbers']['jobs_done']['mean']:.1f} | {report['length']['mean']:.0f}"
    return f"| {name} | {counts} | {' | '.join(f'{share:.0%}' for share in shares)} |"


def without(job: str, scratch: Path) -> Report:
    usual = os.path.relpath(bundled_adventures()["the_shore"] / "plans" / f"{USUAL_PLAN}.yaml", scratch)
    plan = scratch / "plan.yaml"
    plan.write_text(json.dumps({"otherwise": "best_odds", "rules": [{"avoid": job}, {"include": usual}]}))
    return simulate(FEWER_GAMES, "--plan", str(plan))


def main(scratch: Path) -> None:
    print("| Player | Jobs | Choices | Paid | Out of debt | Text seen | Hurt | Lost |\n|---|" + "--:|" * 7)
    at_random = simulate(GAMES)
    print(row("At random", at_random), flush=True)
    routes = {route: simulate(GAMES, "--plan", route) for route in ROUTES}
    for route, report in routes.items():
        print(row(f"`{route}`", report), flush=True)
    for crew in CREWS:
        print(row(crew, simulate(FEWER_GAMES, "--plan", USUAL_PLAN, "--crew", crew)), flush=True)
    print(f"\n{at_random['words_written']:,} words; {routes[USUAL_PLAN]['words_per_game']:,.0f} in a planned game")

    richest = Counter(ROUTES[game.index(max(game))] for game in zip(*map(worth, routes.values()), strict=True))
    print("\nEnds richest:", ", ".join(f"{route} {richest[route] / GAMES:.0%}" for route in ROUTES))

    print("\n| Shunning | Paid | Change in worth | Richer without it |\n|---|--:|--:|--:|")
    usual = worth(routes[USUAL_PLAN])[:FEWER_GAMES]
    decks = lantern.load("the_shore").decks
    for job in (f"{name}.{card}" for name, deck in decks.items() if name.startswith("work_") for card in deck.cards):
        report = without(job, scratch)
        gains = [after - before for before, after in zip(usual, worth(report), strict=True)]
        richer = mean(gain > 0 for gain in gains)
        print(f"| {job} | {paid(report):.0%} | {mean(gains):+,.0f} | {richer:.0%} |", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary))
