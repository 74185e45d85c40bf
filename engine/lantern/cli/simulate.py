"""`lantern simulate`."""

import argparse
import gc
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import msgspec

from lantern.analysis.simulation.display import halt_sentence, repeating_lines, report_lines
from lantern.analysis.simulation.inheritance import left_open
from lantern.analysis.simulation.plan_files import plan_called, read_plan
from lantern.analysis.simulation.plans import Plan
from lantern.analysis.simulation.player import Scenario
from lantern.analysis.simulation.preferences import rank_choices
from lantern.analysis.simulation.report import Report, report_on
from lantern.analysis.simulation.running import SimulationError, simulate
from lantern.analysis.simulation.tally import UNFINISHED, Tally
from lantern.analysis.simulation.text_index import TextIndex
from lantern.cli.failure import FAILURE, CommandError, writing
from lantern.cli.loading import playable
from lantern.cli.locating import locate
from lantern.cli.setup_options import add_crew_options, add_jump_options, command_error, setup_from
from lantern.cli.this_folder import add_adventure, named_or_here
from lantern.i18n import language
from lantern.loader.diagnostics import Reporter
from lantern.loader.excerpts import render
from lantern.loader.loading import Loaded, load
from lantern.machine.adventure import Adventure
from lantern.machine.prompts import RefusedError
from lantern.session.setup import Setup, first_state, inheritance_warnings
from lantern.session.storage.files import write_new
from lantern.story.source import number_in
from lantern.story.spelling import normal
from lantern.story.text import printable
from lantern.story.wording import listed

if TYPE_CHECKING:
    from lantern.analysis.simulation.examples import Example

_MOST_RUNS = 10_000_000
_MOST_JOBS = 256
_MOST_STEPS = 1_000_000
_LONGEST_EXAMPLE_SHOWN = 40
_PROGRESS_WIDTH = 30


def configure(parser: argparse.ArgumentParser) -> None:
    add_adventure(parser)
    add = parser.add_argument
    add("--runs", type=_up_to(_MOST_RUNS), default=1000, metavar="N", help="how many games (1000)")
    add("--seed", type=int, default=0, metavar="N", help="the same seed gives the same games (0)")
    add("--policy", choices=("random", "careful"), help="`careful` plays the rules well (random; careful with --plan)")
    add("--plan", metavar="FILE", help="rules to choose by: a path, or a name in the adventure's plans folder")
    add("--prefer", action="append", metavar="ID,SCENE.ID", help="choices, cards and answers to take, best first")
    add("--max-steps", type=_up_to(_MOST_STEPS), metavar="N", help="give up on a game after this many answers")
    add("--jobs", type=_up_to(_MOST_JOBS), default=os.cpu_count() or 1, metavar="N", help="cores to use (all)")
    add("--format", choices=("text", "json"), default="text")
    add("--each-game", action="store_true", help="with --format json, list how each game came out")
    add("--examples", type=Path, metavar="DIR", help="write example games there, as walkthroughs and transcripts")
    add_crew_options(parser)
    add_jump_options(parser)


def run(arguments: argparse.Namespace) -> int:
    if arguments.each_game and arguments.format != "json":
        raise CommandError("--each-game needs --format json.")
    path = locate(named_or_here(arguments.adventure))
    adventure = playable(loaded := load(path))
    setup = setup_from(arguments, adventure)
    for misfit in inheritance_warnings(adventure, setup):
        print(printable(f"lantern: {misfit}"), file=sys.stderr)
    scenario = _scenario(arguments, adventure, setup, None if arguments.plan is None else _plan(arguments.plan, loaded))
    text_index = TextIndex(adventure)
    # The adventure never becomes garbage, so the collector need not walk it again and again.
    gc.freeze()
    try:
        with _progress_bar(arguments.runs) as progress:
            tally = simulate(path, text_index, scenario, arguments.runs, arguments.jobs, arguments.each_game, progress)
    except SimulationError as error:
        raise CommandError(str(error), FAILURE) from None
    finally:
        gc.unfreeze()
    report = report_on(text_index, scenario, list(setup.crew or scenario.start.crew.ids), tally)
    if arguments.format == "json":
        print(msgspec.json.format(msgspec.json.encode(report)).decode())
    else:
        _show(report_lines(report, adventure, scenario.plan, _bar()))
        if scenario.inherited:
            names = listed([name for name, _ in scenario.inherited])
            _show(["", f"Inherited, and drawn at random for each game: {names}. --set or --from decides them."])
        _show(_halts(report, adventure, setup, scenario, tally))
    if arguments.examples:
        with writing("examples", arguments.examples):
            _write_examples(arguments.examples, adventure, setup, scenario, tally)
    return FAILURE if any(halt.reason != UNFINISHED for halt in report.stuck) else 0


def _up_to(most: int) -> Callable[[str], int]:
    def number(text: str) -> int:
        found = number_in(text.replace(",", ""))
        if found is None or not 1 <= found <= most:
            raise argparse.ArgumentTypeError(f"give a number from 1 to {most:,}")
        return found

    return number


def _plan(name: str, loaded: Loaded) -> Plan:
    reporter = Reporter()
    try:
        plan = read_plan(plan_called(name, loaded), loaded, reporter)
    except RefusedError as error:
        raise command_error(error) from None
    if reporter.diagnostics:
        print(render(reporter.diagnostics, reporter.sources), end="\n\n", file=sys.stderr)
    if plan is None:
        raise CommandError("the plan cannot be followed.", FAILURE)
    return plan


def _scenario(arguments: argparse.Namespace, adventure: Adventure, setup: Setup, plan: Plan | None) -> Scenario:
    try:
        ranks = rank_choices(adventure, normal(" ".join(arguments.prefer or ())).replace(",", " ").split())
    except RefusedError as error:
        raise command_error(error) from None
    return Scenario(
        start=first_state(adventure, setup),
        policy=arguments.policy or ("careful" if plan else "random"),
        ranks=ranks,
        plan=plan,
        seed=arguments.seed,
        most_steps=arguments.max_steps or 2000 + 10 * len(adventure.blocks),
        stops_circling=plan is not None and not arguments.max_steps,
        inherited=left_open(adventure, setup),
    )


def _bar() -> str:
    return "█" if (sys.stdout.encoding or "").lower().startswith("utf") else "#"


def _show(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line))


@contextmanager
def _progress_bar(runs: int) -> Iterator[Callable[[int], None]]:
    drawn = -1

    def draw(games: int) -> None:
        nonlocal drawn
        if (percent := 100 * games // runs) > drawn:
            drawn, bar = percent, _bar() * (_PROGRESS_WIDTH * games // runs)
            print(f"\r[{bar:<{_PROGRESS_WIDTH}}] {percent:3}%", end="", file=sys.stderr, flush=True)

    try:
        yield draw if sys.stderr.isatty() else lambda games: None
    finally:
        if drawn >= 0:
            print("\r" + " " * (_PROGRESS_WIDTH + 7), end="\r", file=sys.stderr, flush=True)


def _halts(report: Report, adventure: Adventure, setup: Setup, scenario: Scenario, tally: Tally) -> Iterator[str]:
    if not report.stuck:
        return
    from lantern.analysis.simulation.examples import halted_examples

    for halt, example in zip(report.stuck, halted_examples(adventure, setup, scenario, tally), strict=True):
        yield f"\n{halt_sentence(halt)}"
        yield from repeating_lines(halt)
        lines = example.walkthrough.splitlines()
        if len(lines) <= _LONGEST_EXAMPLE_SHOWN:
            yield from ("", *(f"  {line}" for line in lines))
    yield "\n`--examples DIR` writes such a game to a file, and `lantern play --replay FILE` plays it."


def _write_examples(folder: Path, adventure: Adventure, setup: Setup, scenario: Scenario, tally: Tally) -> None:
    from lantern.analysis.simulation.examples import covering_examples, halted_examples

    for examples in (halted_examples, covering_examples):
        for example in examples(adventure, setup, scenario, tally):
            path = write_new(folder, f"{example.name}.yaml", example.walkthrough)
            transcript = write_new(folder, f"{path.stem}.md", _transcript(adventure, scenario, example))
            print(printable(f"Wrote {path} and {transcript.name}"), file=sys.stderr)


def _transcript(adventure: Adventure, scenario: Scenario, example: "Example") -> str:
    from lantern.analysis.walkthroughs.replaying import replayed
    from lantern.ui.words.events import event_paragraphs
    from lantern.ui.words.markdown import markdown

    with language(adventure.language):
        session = replayed(adventure, msgspec.structs.replace(example.setup, seed=scenario.seed), example.answers)
        return markdown(adventure.title, event_paragraphs(adventure, session.transcript()))
