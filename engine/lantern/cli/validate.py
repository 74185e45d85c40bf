"""`lantern validate`."""

import json
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from lantern.analysis.reports import annotation, as_data, verdict_line
from lantern.analysis.validation import Validation, misnamed, validate
from lantern.cli.failure import FAILURE, writing
from lantern.cli.locating import locate_all
from lantern.cli.status_line import status_line
from lantern.cli.this_folder import named_or_here
from lantern.loader.excerpts import render
from lantern.loader.locating import shown_path


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "paths", nargs="*", default=[], metavar="PATH", help="an adventure, or a folder of them; by default, this one"
    )
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")
    parser.add_argument("--no-prove", action="store_true", help="skip the proof that no player can get stuck")
    parser.add_argument("--format", choices=("text", "json", "github"), default="text")
    parser.add_argument("--witnesses", type=Path, metavar="DIR", help="write each game that shows a fault there")


def run(arguments: Namespace) -> int:
    passed, reports = True, []
    found, ids = locate_all(arguments.paths or [named_or_here(None)]), dict[str, Path]()
    for path in [*found.adventures, *found.misnamed]:
        with status_line(f"Checking {shown_path(path)}") as progress:
            is_misnamed = path in found.misnamed
            validation = misnamed(path) if is_misnamed else validate(path, not arguments.no_prove, ids, progress)
        passed &= validation.passes(arguments.strict)
        if arguments.format == "json":
            reports.append(as_data(shown_path(path), validation))
        elif arguments.format == "github":
            for diagnostic in validation.diagnostics:
                print(annotation(diagnostic))
            # The prefix keeps a file's name from being read as a workflow command.
            print("Checked", verdict_line(shown_path(path), validation))
        else:
            if validation.diagnostics:
                print(render(validation.diagnostics, validation.loaded.sources), end="\n\n")
            print(verdict_line(shown_path(path), validation))
            if not arguments.witnesses and any(each.witness is not None for each in validation.diagnostics):
                print(
                    "`--witnesses DIR` writes each of those games to a file, and `lantern play --replay FILE` plays it."
                )
        if arguments.witnesses:
            with writing("witnesses", arguments.witnesses):
                _write_witnesses(arguments.witnesses, validation)
    if arguments.format == "json":
        print(json.dumps({"adventures": reports}, indent=2))
    return 0 if passed else FAILURE


def _write_witnesses(folder: Path, validation: Validation) -> None:
    from lantern.analysis.walkthroughs.witnesses import write_witnesses

    if adventure := validation.loaded.adventure:
        for path in write_witnesses(folder, adventure, validation.diagnostics):
            print(f"Wrote {path}. `lantern play --replay` plays it.", file=sys.stderr)
