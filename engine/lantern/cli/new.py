"""`lantern new`."""

import argparse
import json
import os
import re
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from uuid import uuid4

import yaml
from msgspec import Struct

from lantern import rules
from lantern.analysis.walkthroughs.reading import walkthrough_schema
from lantern.cli.failure import CommandError, writing
from lantern.loader.assembly.scope import ID_CHARACTER
from lantern.loader.locating import MAIN_FILE, WALKTHROUGHS, bundled_adventures
from lantern.loader.schema.editors import editor_schema, for_other_tools
from lantern.loader.suggestions import suggestion
from lantern.session.storage.files import write_all
from lantern.story.quoting import shell_word
from lantern.story.source import rule_word
from lantern.story.spelling import normal
from lantern.story.text import printable
from lantern.ui.front_end import Controls, Invocation, Menu, quit_command
from lantern.ui.startup import open_front_end
from lantern.ui.words.prompts import Entry

_SCHEMA = "adventure.schema.json"
_WALKTHROUGH_SCHEMA = "walkthrough.schema.json"
_STARTER_ID, _STARTER_TITLE = "my_adventure", "My Adventure"
_LONGEST_ID = 40
_LATIN_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")


class Starter(Struct, frozen=True):
    rules: str
    path: str
    """Within its rule system's folder."""
    label: str
    detail: str

    @property
    def folder(self) -> Path:
        return Path(rules.__file__).parent / self.rules / self.path


STARTERS = {
    "choice": Starter("none", "starters/choice", "A choice story", "stats, a typed name and no dice"),
    "gamebook": Starter("none", "starters/gamebook", "A gamebook", "rolled stats, combat, luck and provisions"),
    "2d6": Starter("none", "starters/2d6", "A 2D6 game", "succeed, succeed at a cost, or miss"),
    "d20": Starter("none", "starters/d20", "A d20 game", "modifiers, advantage and hit points"),
    "wanderstar": Starter("wanderstar", "starter", "Wanderstar", "built-in rules: skills, wounds and fights"),
    "space": Starter("space", "starter", "S.P.A.C.E.", "built-in rules: light, and any stat can solve a problem"),
    "star_heist": Starter("star_heist", "starter", "Star Heist", "built-in rules: robbing trains in space"),
    "wanderer": Starter("wanderer", "starter", "Wanderer", "built-in rules: sword and sorcery, with a life to roll up"),
}
"""In the order of the menu. The first for a rule system is the one that `--rules` gives."""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="a folder to put it in, which is made if need be")
    about = f"the kind of story: {', '.join(STARTERS)}. With neither this nor --rules, a terminal asks"
    parser.add_argument("--starter", metavar="NAME", help=about)
    about = f"the rule system: {', '.join(rules.SYSTEMS)}. In a script it is {rules.DEFAULT_RULES} unless given"
    parser.add_argument("--rules", metavar="NAME", help=about)
    parser.add_argument("--plain", action="store_true", help="ask in plain text, for screen readers")


def run(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    starter: Starter | None
    if arguments.starter is None and arguments.rules is None and sys.stdin.isatty() and sys.stdout.isatty():
        _check_clear(folder, [MAIN_FILE])
        starter = _asked(arguments.plain)
    else:
        starter = _named(arguments.starter, arguments.rules)
    if starter is None:
        print("Nothing was written.")
        return 0
    files = _files(starter, Path(os.path.abspath(folder)).name)
    _check_clear(folder, files)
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


def _asked(plain: bool) -> Starter | None:
    entries = tuple(Entry(name, starter.label, starter.detail) for name, starter in STARTERS.items())
    with open_front_end(plain) as front:
        reply = front.choose(Menu("What would you like to write?", entries, entries[0].id), Controls((quit_command(),)))
        return None if isinstance(reply, Invocation) else STARTERS[reply]
    return None


def _named(name: str | None, rules_name: str | None) -> Starter:
    system = rules.DEFAULT_RULES if rules_name is None else rule_word(rules_name)
    if system not in rules.SYSTEMS:
        advice = f"write `--starter {system}`" if system in STARTERS else suggestion(system, rules.SYSTEMS)
        raise CommandError(f'there are no rules called "{rules_name}": {advice}')
    if name is None:
        return next(starter for starter in STARTERS.values() if starter.rules == system)
    if (word := rule_word(name)) not in STARTERS:
        raise CommandError(f'there is no starter called "{name}": {suggestion(word, STARTERS)}')
    if rules_name is not None and STARTERS[word].rules != system:
        raise CommandError(f"the {word} starter has `rules: {STARTERS[word].rules}`, so leave out --rules.")
    return STARTERS[word]


def _check_clear(folder: Path, names: Iterable[str]) -> None:
    for name in names:
        in_the_way = [path for path in (folder / name).parents if os.path.lexists(path) and not path.is_dir()]
        if in_the_way or os.path.lexists(folder / name):
            raise CommandError(f"{[*in_the_way, folder / name][0]} is already there, so nothing was written.")


def _files(starter: Starter, folder_name: str) -> dict[str, str]:
    """The text of each file, by its path within the new folder."""
    title = " ".join(word[0].upper() + word[1:] for word in re.findall(r"[^\s_-]+", printable(folder_name)))
    header = {"id": _id_for(folder_name), "title": title or _STARTER_TITLE}
    files = {
        path.name: _linked(_SCHEMA, path.read_text(encoding="utf-8")) for path in sorted(starter.folder.glob("*.yaml"))
    }
    story = files[MAIN_FILE].replace(
        f"id: {_STARTER_ID}\n", yaml.safe_dump({"id": header["id"]}, allow_unicode=True), 1
    )
    story = story.replace(
        f"title: {_STARTER_TITLE}\n", yaml.safe_dump({"title": header["title"]}, allow_unicode=True), 1
    )
    ifid = f"ifid: {str(uuid4()).upper()}  # this story's own number in catalogues: never change it"
    files[MAIN_FILE] = story.replace("\nstart:", f"\n{ifid}\nstart:", 1)
    for path in sorted((starter.folder / WALKTHROUGHS).glob("*.yaml")):
        files[f"{WALKTHROUGHS}/{path.name}"] = _linked(f"../{_WALKTHROUGH_SCHEMA}", path.read_text(encoding="utf-8"))
    schemas = {_SCHEMA: editor_schema(starter.rules), _WALKTHROUGH_SCHEMA: for_other_tools(walkthrough_schema())}
    return files | {name: json.dumps(schema, indent=1) + "\n" for name, schema in schemas.items()}


def _id_for(folder_name: str) -> str:
    """Saves go by id, so it must not be a bundled adventure's."""
    letters = _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", folder_name).lower())
    words = re.findall(f"{ID_CHARACTER}+", normal(re.sub("['’]", "", letters)).replace("_", " "))
    name = "_".join(words)[:_LONGEST_ID] or _STARTER_ID
    return f"my_{name}" if name in bundled_adventures() else name


def _linked(schema: str, text: str) -> str:
    return f"# yaml-language-server: $schema={schema}\n{text}"
