"""`lantern schema`."""

import json
from argparse import ArgumentParser, Namespace

from lantern.loader.schema.editors import editor_schema
from lantern.rules import SYSTEMS
from lantern.story.source import rule_word


def configure(parser: ArgumentParser) -> None:
    about = "only this rule system, which is then assumed for included files too"
    parser.add_argument("--rules", type=rule_word, choices=SYSTEMS, help=about)


def run(arguments: Namespace) -> int:
    print(json.dumps(editor_schema(arguments.rules), indent=2))
    return 0
