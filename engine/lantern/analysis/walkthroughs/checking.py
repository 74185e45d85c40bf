"""Runs one walkthrough's file, and says where it went wrong."""

import os
from pathlib import Path

from msgspec import Struct

from lantern.analysis.walkthroughs.explaining import describe_prompt
from lantern.analysis.walkthroughs.model import Mismatch, Walkthrough
from lantern.analysis.walkthroughs.reading import read_walkthrough
from lantern.analysis.walkthroughs.runner import MismatchError, Runner
from lantern.i18n import language
from lantern.i18n.english import ENGLISH
from lantern.loader.diagnostics import Reporter
from lantern.loader.excerpts import render
from lantern.loader.file_names import as_stored
from lantern.loader.loading import Loaded
from lantern.loader.locating import WALKTHROUGHS, YAML_SUFFIXES, bare_name, main_file
from lantern.loader.suggestions import suggestion
from lantern.machine.prompts import RefusedError
from lantern.session.setup import first_state
from lantern.story.spelling import natural, normal
from lantern.story.text import printable

_MEND_THE_TRAP = "the fault is in the adventure: see `lantern explain soft-lock`"


class Run(Struct, frozen=True):
    walkthrough: Walkthrough | None
    runner: Runner | None
    """As far as it got."""
    fault: str
    """Rendered diagnostics. Empty if the game went as written."""


def walkthroughs_of(adventure_path: Path) -> list[Path]:
    return _ending_in(YAML_SUFFIXES, adventure_path)


def walkthroughs_by_name(adventure_path: Path) -> dict[str, Path]:
    return {normal(file.stem): file for file in walkthroughs_of(adventure_path)}


def passed_over(adventure_path: Path) -> list[Path]:
    """Files that were probably meant as walkthroughs, under the names that editors give by default."""
    return _ending_in((".txt", ".rtf", ""), adventure_path)


def _ending_in(suffixes: tuple[str, ...], adventure_path: Path) -> list[Path]:
    paths = (main_file(adventure_path).parent / WALKTHROUGHS).rglob("*")
    return sorted(
        (p for p in paths if p.suffix.lower() in suffixes and p.name[0] != "." and not p.is_dir()), key=natural
    )


def walkthrough_called(name: str, adventure_path: Path) -> Path:
    """`name` is a file, or one of the adventure's own walkthroughs. Raises `RefusedError` if it is neither."""
    if os.path.isfile(path := as_stored(Path(name))):
        return path
    own = walkthroughs_by_name(adventure_path)
    bare = bare_name(name)
    if bare in own:
        return own[bare]
    advice = f": {suggestion(Path(bare).name, own)}" if own else "."
    raise RefusedError("unknown-walkthrough", f'there is no walkthrough "{name}"{advice}')


def run_walkthrough(path: Path, loaded: Loaded, may_stick: bool = True) -> Run:
    """It is played in the language that the adventure is written in."""
    reporter = Reporter()
    with language(ENGLISH):
        walkthrough = read_walkthrough(path, loaded, reporter)
    if walkthrough is None or loaded.adventure is None:
        return Run(None, None, render(reporter.diagnostics, reporter.sources))
    adventure = loaded.adventure.untranslated
    with language(adventure.language):
        return _run(walkthrough, Runner(adventure, first_state(adventure, walkthrough.setup)), reporter, may_stick)


def _run(walkthrough: Walkthrough, runner: Runner, reporter: Reporter, may_stick: bool) -> Run:
    node, where = walkthrough.document, "at the start"
    try:
        for number, step in enumerate(walkthrough.steps):
            node, where = walkthrough.document["steps"].each()[number], f"step {number + 1}"
            runner.follow(step)
        if runner.game.stuck and not may_stick:
            raise MismatchError(Mismatch("choose", "the player is left with no way on", _MEND_THE_TRAP))
        if walkthrough.ending is not None:
            node, where = walkthrough.document, "after the last step"
            runner.finish(walkthrough.ending)
    except MismatchError as error:
        mismatch = error.mismatch
        if mismatch.within:
            node, where = node["repeat"].each()[mismatch.within[1]], f"{where}, round {mismatch.within[0]}"
        reporter.report("walkthrough-failed", node[mismatch.key].at, f"{where}: {mismatch.message}", mismatch.help)
        shown = render(reporter.diagnostics, reporter.sources)
        return Run(walkthrough, runner, f"{shown}\n      = {printable(describe_prompt(runner.game))}")
    return Run(walkthrough, runner, "")
