"""`lantern map`."""

import argparse
import os
import sys
from importlib.util import find_spec
from pathlib import Path

from lantern.analysis.map.dot import dot
from lantern.analysis.map.graph import Graph, graph_of
from lantern.analysis.map.mermaid import mermaid
from lantern.analysis.validation import validate
from lantern.cli.failure import AT_FAULT, CommandError
from lantern.cli.loading import locate, playable

_FORMATS_BY_SUFFIX = {".html": "html", ".htm": "html", ".dot": "dot", ".gv": "dot"}
_MOST_BOXES_ON_A_PAGE = 1000


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("adventure", metavar="ADVENTURE", help="a path, or the id of a bundled adventure")
    add("--format", choices=("mermaid", "dot", "html"), help="by default, what the file's name suggests, or mermaid")
    add("--output", type=Path, metavar="FILE", help="write to this file instead of standard output")
    add("--no-prove", action="store_true", help="skip the proof, and mark only the faults found without it")


def run(arguments: argparse.Namespace) -> int:
    output: Path | None = arguments.output
    format_ = arguments.format or _FORMATS_BY_SUFFIX.get(output.suffix.lower() if output else "", "mermaid")
    if output and output.suffix.lower() in (".yaml", ".yml") and os.path.lexists(output):
        raise CommandError(f"the map would replace {output}. Give it a name of its own, such as map.html.")
    validation = validate(locate(arguments.adventure), prove=not arguments.no_prove)
    loaded = validation.loaded
    graph = graph_of(loaded.draft or playable(loaded), loaded.sources, validation.diagnostics)
    drawn = {"mermaid": mermaid, "dot": dot, "html": _page}[format_](graph).encode()
    if output:
        output.write_bytes(drawn)
    else:
        sys.stdout.buffer.write(drawn)
    if errors := sum(fault.severity == "error" for fault in graph.faults):
        raise CommandError(f"the map shows {errors} error{'s' * (errors != 1)}: see `lantern validate`.", AT_FAULT)
    return 0


def _page(graph: Graph) -> str:
    if find_spec("pygraphviz") is None:
        raise CommandError("a map as a web page needs one more package: pip install 'cold-lantern[map]'")
    if len(graph.stops) > _MOST_BOXES_ON_A_PAGE:
        raise CommandError(f"a page holds at most {_MOST_BOXES_ON_A_PAGE:,} scenes and endings. Use --format dot.")
    from lantern.analysis.map.page import page

    return page(graph)
