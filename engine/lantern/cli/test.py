"""`lantern test`."""

import argparse
import os
import sys
from pathlib import Path

from lantern.analysis.walkthroughs.checking import passed_over, run_walkthrough, walkthrough_called, walkthroughs_of
from lantern.analysis.walkthroughs.coverage import coverage_lines
from lantern.cli.failure import FAILURE, CommandError
from lantern.cli.loading import playable
from lantern.cli.locating import locate_all
from lantern.cli.this_folder import add_adventure, named_or_here
from lantern.loader.loading import Loaded, load
from lantern.loader.locating import WALKTHROUGHS, hides_yaml, home_of, main_file
from lantern.machine.prompts import RefusedError
from lantern.story.quoting import shell_word
from lantern.story.text import printable


def configure(parser: argparse.ArgumentParser) -> None:
    add_adventure(parser, "a path, a bundled adventure, or a folder of adventures")
    parser.add_argument("only", nargs="*", default=[], metavar="WALKTHROUGH", help="run only these: names or files")


def run(arguments: argparse.Namespace) -> int:
    named = named_or_here(arguments.adventure)
    if os.path.isfile(named) and (home := home_of(Path(named))) and _is_walkthrough_of(home, named):
        return _test(home, [named, *arguments.only])
    found = locate_all([named])
    status = _report_passed_over(found.misnamed)
    if len(found.adventures) == 1:
        return max(status, _test(found.adventures[0], arguments.only))
    for path in found.adventures:
        try:
            status = max(status, _test(path, arguments.only))
        except CommandError as error:
            print(printable(f"lantern: {path}: {error}"), file=sys.stderr)
            status = max(status, error.status)
        print()
    return status


def _is_walkthrough_of(adventure: Path, file: str) -> bool:
    return Path(file).resolve().is_relative_to((adventure / WALKTHROUGHS).resolve())


def _test(path: Path, only: list[str]) -> int:
    loaded = load(path)
    adventure = playable(loaded)
    try:
        files = [walkthrough_called(name, path) for name in only] or walkthroughs_of(path)
    except RefusedError as error:
        raise CommandError(error.message) from None
    unrun = [] if only else passed_over(path)
    _report_passed_over(unrun)
    if not files:
        folder = main_file(path).parent / WALKTHROUGHS
        advice = f"`lantern simulate {shell_word(path)} --examples {shell_word(folder)}` writes some."
        raise CommandError(f"there are no walkthroughs in {folder}. {advice}", FAILURE)
    print(printable(adventure.title))
    results = [_report(file, loaded) for file in files]
    passed = [met for met in results if met is not None]
    print(f"\n{len(passed)} passed, {len(results) - len(passed)} failed.")
    if not only and len(passed) == len(results):
        print(*coverage_lines(adventure, set().union(*passed)), sep="\n")
    return 0 if len(passed) == len(results) and not any(map(hides_yaml, unrun)) else FAILURE


def _report_passed_over(files: list[Path]) -> int:
    for file in files:
        print(printable(f"lantern: {file} is not run, because its name does not end in .yaml."), file=sys.stderr)
    return FAILURE if files else 0


def _report(file: Path, loaded: Loaded) -> set[str] | None:
    """Returns what it covers, or None if it fails."""
    run = run_walkthrough(file, loaded, may_stick=False)
    if run.walkthrough is None or run.runner is None or run.fault:
        print(printable(f"  FAILED  {file.name}\n\n{run.fault}\n"))
        return None
    description = " ".join(run.walkthrough.document["description"].text().split())
    print(printable(f"  ok      {file.name}  {description}").rstrip())
    return run.runner.game.met()
