"""`lantern explain`."""

from argparse import ArgumentParser, Namespace
from textwrap import fill, indent

from lantern.cli.failure import CommandError
from lantern.loader.catalogue import catalogue
from lantern.loader.suggestions import nearest
from lantern.story.quoting import quoted


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("code", nargs="?", metavar="CODE", help="such as dead-end; without one, lists them all")


def run(arguments: Namespace) -> int:
    entries = catalogue()
    if arguments.code is None:
        for code, entry in entries.items():
            print(f"{entry.severity:8} {code:19} {entry.summary}")
        return 0
    code = arguments.code.lower().replace("_", "-").rpartition("[")[2].rstrip("]")
    if code not in entries:
        meant = nearest(code, entries)
        advice = f'Did you mean "{meant}"?' if meant else "`lantern explain` lists them."
        raise CommandError(f"there is no diagnostic {quoted(arguments.code)}. {advice}")
    entry = entries[code]
    print(f"{entry.severity}[{code}]\n\n{fill(entry.meaning, 78)}\n")
    print(f"Wrong:\n\n{indent(entry.wrong, '    ')}\nRight:\n\n{indent(entry.right, '    ')}", end="")
    return 0
