"""Reads all of an adventure's files, checks their shape and gathers their sections."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

import lantern.rules
from lantern.loader.checked import Checked, currency_names
from lantern.loader.diagnostics import REST_UNCHECKED, Reporter
from lantern.loader.documents import read_text
from lantern.loader.file_cache import FileCache
from lantern.loader.filesystem import FileSystem, file_named
from lantern.loader.includes import included_files
from lantern.loader.libyaml import read_own
from lantern.loader.limits import Quota
from lantern.loader.locating import PLANS, is_main_name
from lantern.loader.schema.checker import Checker
from lantern.loader.schema.parts import definitions, keywords, system_with_key
from lantern.loader.suggestions import suggestion
from lantern.loader.synonyms import our_word_for
from lantern.loader.syntax.composer import Tree
from lantern.rules import DEFAULT_RULES, SYSTEMS
from lantern.story.quoting import quoted
from lantern.story.source import Node, Position, rule_word

FORMAT = 1


def check(files: FileSystem, main_path: Path, reporter: Reporter, known: FileCache) -> Checked | None:
    """None if the main file cannot be read, or the adventure is too large. Each file is checked as far as it can be."""
    own = file_named(files, main_path.parent, main_path.name) if is_main_name(main_path.name) else None
    if own and not own.target:
        message = "this is a link to a file outside the adventure's folder"
        reporter.report("bad-include", Position(str(main_path), 1, 1), message, "move the file into the folder")
        return None
    quota = Quota()
    checkers: dict[str, Checker] = {}

    def read(path: Path, check_shape: Callable[[Tree], None], setting: object = None) -> Node | None:
        text = read_text(files, path, reporter, quota)
        return None if text is None else known.root_of(str(path), text, reporter, quota, check_shape, setting)

    def check_as(tree: Tree, definition: str, system: str, main: Node) -> None:
        if system not in checkers:
            schema = {"$defs": definitions(system)}
            checkers[system] = Checker(schema, reporter, lambda key: _where_it_belongs(key, system, main))
        checkers[system].check(tree, definition)

    def check_main(tree: Tree) -> None:
        if system := _rules_of(tree.root, Reporter()):
            check_as(tree, "adventure", system, tree.root)

    main = read(main_path, check_main)
    system = main and _rules_of(main, reporter)
    if not main or not system:
        return None

    def check_included(tree: Tree) -> None:
        if not _is_plan(tree.root, main_path):
            check_as(tree, "included", system, main)

    faults = reporter.count
    paths = included_files(files, main_path, main["include"], reporter)
    if paths is None and reporter.count > faults:
        reporter.add_help(REST_UNCHECKED)
    roots, complete = [main], paths is not None
    for path in paths or ():
        if (root := read(path, check_included, (system, currency_names(main)))) is None:
            complete = False
            if quota.bytes == 0 or quota.values <= 0:
                return None
        elif not _is_plan(root, main_path):
            roots.append(root)
    if not main.is_mapping:
        return None
    keys = keywords(system)
    header = Node({key: node for key, node in main.entries().items() if key not in keys.sections}, main.at)
    sections = _gathered(roots, reporter if complete else Reporter()) | {"house": _house_tables(system)}
    decks = (name for root in roots for name, _deck in root["decks"].pairs())
    continued = tuple(name for name in decks if name.at != sections["decks"][name.text()].heading)
    return Checked(system, keys, reporter.sources.digest, header, sections, complete, continued)


def _is_plan(root: Node, main_path: Path) -> bool:
    """A folder of that name may hold story too, but only a plan has `rules`."""
    return "rules" in root and Path(root.at.file).parent == main_path.parent / PLANS


@cache
def _house_tables(system: str) -> dict[str, Node]:
    """They are read here so that they travel with the checked data."""
    path = Path(lantern.rules.__file__).parent / system / "house_tables.yaml"
    return Node.of(read_own(path), Position(str(path), 1, 1)).entries() if path.exists() else {}


def _where_it_belongs(key: str, rules: str, main: Node) -> str | None:
    """For a key that is unknown, but is no mere slip."""
    if key.casefold() in currency_names(main):
        return "that is what players see: write `credits`"
    other = system_with_key(key, rules)
    if not other:
        return None
    steps = definitions(rules)["block"]["properties"].values()
    ours = our_word_for(key, {name for step in steps for name in step.get("properties", ())})
    advice = f"`{key}` belongs to the {other} rules, and this adventure has `rules: {rules}`"
    return f"{advice}. The nearest thing there is `{ours}`." if ours else advice


def _rules_of(main: Node, reporter: Reporter) -> str | None:
    """None if there is no schema to judge the file by."""
    if main["format"].number() > FORMAT:
        message = f"this needs a newer lantern: it is in format {main['format'].number()}, and this one reads {FORMAT}"
        reporter.report("newer-format", main["format"].at, message, "update lantern")
        return None
    written = main["rules"].text(DEFAULT_RULES)
    if rule_word(written) not in SYSTEMS:
        message = f"there is no rule system {quoted(written)}"
        reporter.report("unknown-name", main["rules"].at, message, suggestion(written, SYSTEMS))
        reporter.add_help(REST_UNCHECKED)
        return None
    return rule_word(written)


def _gathered(roots: list[Node], reporter: Reporter) -> dict[str, dict[str, Node]]:
    sections: dict[str, dict[str, Node]] = {}
    for root in roots:
        renamed = {f"renamed.{kind}": node for kind, node in root["renamed"].entries().items()}
        for key, section in (root.entries() | renamed).items():
            gathered = sections.setdefault(key, {})
            for name, node in section.entries().items():
                if name in gathered and key == "decks":
                    gathered[name] = _continued(gathered[name], node, reporter)
                elif name in gathered and key != "renamed":
                    reporter.report_twice(name, gathered[name].heading, node.heading)
                else:
                    gathered[name] = node
    return sections


def _continued(deck: Node, more: Node, reporter: Reporter) -> Node:
    """One deck of the two. Neither is changed, since an alias may stand for it elsewhere."""
    cards = dict(deck["cards"].entries())
    for name, card in more["cards"].entries().items():
        if name in cards:
            reporter.report_twice(name, cards[name].heading, card.heading)
        else:
            cards[name] = card
    if "otherwise" in deck and "otherwise" in more:
        reporter.report_twice("otherwise", deck["otherwise"].heading, more["otherwise"].heading)
    all_cards = Node(cards, deck.at, rejected=deck["cards"].rejected or more["cards"].rejected)
    parts = more.entries() | deck.entries() | {"cards": all_cards}
    return Node(parts, deck.at, deck.key_at, rejected=deck.rejected or more.rejected)
