"""`lantern new`."""

import argparse
import json
import os
import re
import unicodedata
from pathlib import Path

import yaml

from lantern import rules
from lantern.analysis.walkthroughs.reading import walkthrough_schema
from lantern.cli.failure import CommandError, writing
from lantern.loader.assembly.scope import ID_CHARACTER
from lantern.loader.locating import MAIN_FILE, WALKTHROUGHS, bundled_adventures
from lantern.loader.schema.editors import editor_schema, widened
from lantern.loader.suggestions import suggestion
from lantern.session.storage.files import write_all
from lantern.story.quoting import shell_word
from lantern.story.source import rule_word
from lantern.story.spelling import normal
from lantern.story.text import printable

_SCHEMA = "adventure.schema.json"
_WALKTHROUGH_SCHEMA = "walkthrough.schema.json"
_STARTER_ID, _STARTER_TITLE = "my_adventure", "My Adventure"
_LONGEST_ID = 40
_LATIN_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a folder to put it in, which is made if need be")
    systems = ", ".join(rules.SYSTEMS)
    parser.add_argument("--rules", default=rules.DEFAULT_RULES, metavar="NAME", help=f"the rule system: {systems}")


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    system = rule_word(arguments.rules)
    if system not in rules.SYSTEMS:
        raise CommandError(f'there are no rules called "{arguments.rules}": {suggestion(system, rules.SYSTEMS)}')
    files = _starter(system, Path(os.path.abspath(folder)).name)
    for name in files:
        in_the_way = [path for path in (folder / name).parents if os.path.lexists(path) and not path.is_dir()]
        if in_the_way or os.path.lexists(folder / name):
            raise CommandError(f"{[*in_the_way, folder / name][0]} is already there, so nothing was written.")
    with writing("adventure", folder):
        write_all(folder, files)
    quoted = shell_word(folder)
    print(
        printable(
            f"Your adventure is in {folder / MAIN_FILE}. Open it in a text editor, and try:\n\n"
            f"  lantern play {quoted} --watch    play it, picking up each edit that you save\n"
            f"  lantern validate {quoted}        look for mistakes\n"
            f"  lantern test {quoted}            run its walkthrough"
        )
    )
    return 0


def _starter(system: str, folder_name: str) -> dict[str, str]:
    """The text of each file, by its path within the new folder."""
    starter = Path(rules.__file__).parent / system / "starter"
    title = " ".join(word[0].upper() + word[1:] for word in re.findall(r"[^\s_-]+", printable(folder_name)))
    header = {"id": _id_for(folder_name), "title": title or _STARTER_TITLE}
    story = (starter / MAIN_FILE).read_text(encoding="utf-8")
    story = story.replace(f"id: {_STARTER_ID}\n", yaml.safe_dump({"id": header["id"]}, allow_unicode=True), 1)
    story = story.replace(
        f"title: {_STARTER_TITLE}\n", yaml.safe_dump({"title": header["title"]}, allow_unicode=True), 1
    )
    files = {MAIN_FILE: _linked(_SCHEMA, story)}
    for path in sorted((starter / WALKTHROUGHS).glob("*.yaml")):
        files[f"{WALKTHROUGHS}/{path.name}"] = _linked(f"../{_WALKTHROUGH_SCHEMA}", path.read_text(encoding="utf-8"))
    steps = walkthrough_schema()
    schemas = {_SCHEMA: editor_schema(system), _WALKTHROUGH_SCHEMA: widened(steps, steps)}
    return files | {name: json.dumps(schema, indent=1) + "\n" for name, schema in schemas.items()}


def _id_for(folder_name: str) -> str:
    """Saves go by id, so it must not be a bundled adventure's."""
    letters = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", folder_name).lower())
    words = re.findall(f"{ID_CHARACTER}+", normal(re.sub("['’]", "", letters)).replace("_", " "))
    name = "_".join(words)[:_LONGEST_ID] or _STARTER_ID
    return f"my_{name}" if name in bundled_adventures() else name


def _linked(schema: str, text: str) -> str:
    return f"# yaml-language-server: $schema={schema}\n{text}"
