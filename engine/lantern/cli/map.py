"""`lantern map`."""

import argparse
import os
import sys
from collections.abc import Callable
from functools import partial
from importlib.util import find_spec
from pathlib import Path

from lantern.analysis.map.dot import dot
from lantern.analysis.map.graph import Graph, graph_of
from lantern.analysis.map.mermaid import mermaid, too_large
from lantern.analysis.validation import validate
from lantern.cli.extras import needs_extra
from lantern.cli.failure import FAILURE, CommandError
from lantern.cli.loading import playable
from lantern.cli.locating import locate
from lantern.cli.this_folder import add_adventure, named_or_here
from lantern.loader.locating import YAML_SUFFIXES
from lantern.session.storage.files import write_over
from lantern.session.storage.interface import reason
from lantern.story.text import printable
from lantern.story.wording import counted

_FORMATS_BY_SUFFIX = {".html": "html", ".htm": "html", ".dot": "dot", ".gv": "dot"}
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".pdf")
_MOST_BOXES_ON_A_PAGE = 10_000


def configure(parser: argparse.ArgumentParser) -> None:
    add_adventure(parser)
    add = parser.add_argument
    add("--format", choices=("mermaid", "dot", "html"), help="by default, what the file's name suggests, or mermaid")
    add("-o", "--output", type=Path, metavar="FILE", help="write to this file instead of standard output")
    add("--no-prove", action="store_true", help="skip the proof, and mark only the faults found without it")


def run(arguments: argparse.Namespace) -> int:
    output: Path | None = arguments.output
    format_ = arguments.format or _FORMATS_BY_SUFFIX.get(output.suffix.lower() if output else "", "mermaid")
    if output:
        _check_name(output)
    validation = validate(locate(named_or_here(arguments.adventure)), prove=not arguments.no_prove)
    loaded = validation.loaded
    graph = graph_of(loaded.whole_draft or playable(loaded), loaded.sources, validation.diagnostics)
    chart = partial(_chart, asked_for=bool(arguments.format))
    drawers: dict[str, Callable[[Graph], str]] = {"mermaid": chart, "dot": dot, "html": _page}
    drawn = drawers[format_](graph).encode()
    if output:
        _write(output, drawn)
        advice = f"Wrote {output}." + (" Open it in your browser." if format_ == "html" else "")
    else:
        sys.stdout.buffer.write(drawn)
        sys.stdout.buffer.flush()
        advice = "" if arguments.format else "\nThat is Mermaid text. For a picture, add --output map.html"
    if advice and sys.stdout.isatty():
        print(printable(advice), file=sys.stderr)
    if errors := sum(fault.severity == "error" for fault in graph.faults):
        raise CommandError(f"the map shows {counted(errors, 'error')}: see `lantern validate`.", FAILURE)
    return 0


def _check_name(output: Path) -> None:
    suffix = output.suffix.lower()
    if suffix in YAML_SUFFIXES and os.path.lexists(output):
        raise CommandError(f"the map would replace {output}. Give it a name of its own, such as map.html.")
    if suffix in _PICTURES:
        raise CommandError(f"a map cannot be a {suffix} file. For a picture, use {output.with_suffix('.html')}")


def _write(output: Path, drawn: bytes) -> None:
    try:
        write_over(output, drawn)
    except FileNotFoundError:
        raise CommandError(f"there is no folder {output.parent} to put the map in.") from None
    except OSError as error:
        raise CommandError(f"the map cannot be written to {output}: {reason(error).lower()}.") from None


def _chart(graph: Graph, asked_for: bool) -> str:
    """Whoever names the format may have a Mermaid of their own, with its limits raised."""
    chart = mermaid(graph)
    if limit := too_large(graph, chart):
        advice = f"Mermaid draws at most {limit}, and this map has more. For a web page (HTML), add --output map.html"
        if not asked_for:
            raise CommandError(advice)
        print(f"lantern: {advice}", file=sys.stderr)
    return chart


def _page(graph: Graph) -> str:
    if find_spec("pygraphviz") is None:
        raise CommandError(needs_extra("a map as a web page", "pygraphviz"))
    if len(graph.nodes) > _MOST_BOXES_ON_A_PAGE:
        raise CommandError(f"a page holds at most {_MOST_BOXES_ON_A_PAGE:,} scenes and endings. Use --format dot.")
    from lantern.analysis.map.page import page

    if (drawn := page(graph)) is None:
        raise CommandError(needs_extra("this map", "a pygraphviz that can draw it"))
    return drawn
