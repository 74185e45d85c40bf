"""Reads all of an adventure's files, checks their shape and gathers their sections."""

from pathlib import Path

from msgspec import Struct

from lantern.loader.diagnostics import REST_UNCHECKED, Reporter
from lantern.loader.documents import read_file
from lantern.loader.includes import included_files, is_inside
from lantern.loader.limits import Quota
from lantern.loader.locating import is_main_name, main_file
from lantern.loader.schema.checker import Checker
from lantern.loader.schema.parts import definitions, system_with_key
from lantern.loader.suggestions import suggestion
from lantern.loader.synonyms import our_word_for
from lantern.rules import DEFAULT_RULES, SYSTEMS
from lantern.story.quoting import quoted
from lantern.story.source import Node, Position, rule_word

FORMAT = 1


class Files(Struct):
    main: Node
    rules: str
    sections: dict[str, dict[str, Node]]
    """By top-level key. Those of `renamed` are `renamed.scenes` and so on."""


def read_files(path: Path, reporter: Reporter) -> Files | None:
    """None if a file cannot be read at all. The others are still checked, as far as they can be alone."""
    main_path, quota = main_file(path), Quota()
    if is_main_name(main_path.name) and not is_inside(main_path, main_path.parent):
        message = "this is a link to a file outside the adventure's folder"
        reporter.report("bad-include", Position(str(main_path), 1, 1), message, "move the file into the folder")
        return None
    main = read_file(main_path, reporter, quota)
    rules = main and _rules_of(main.root, reporter)
    if not main or not rules:
        return None

    def explain(key: str) -> str | None:
        return _where_it_belongs(key, rules, main.root)

    schema = {"$defs": definitions(rules)}
    checker = Checker(schema, reporter, explain)
    checker.check(main, schema["$defs"]["adventure"])
    faults = reporter.count
    paths = included_files(main_path, main.root["include"], reporter)
    if paths is None and reporter.count > faults:
        reporter.add_help(REST_UNCHECKED)
    trees = []
    for included in paths or ():
        trees.append(tree := read_file(included, reporter, quota))
        if tree:
            checker.check(tree, schema["$defs"]["included"])
        elif quota.bytes == 0 or quota.values <= 0:
            break
    if paths is None or not all(trees) or not main.root.is_mapping:
        return None
    roots = [main.root, *(tree.root for tree in trees if tree)]
    return Files(main.root, rules, _gathered(roots, reporter))


def currency_names(main: Node) -> list[str]:
    return [name.text().casefold() for name in main["currency"].each()]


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
                if name in gathered and key != "renamed":
                    reporter.report_twice(name, gathered[name].heading, node.heading)
                else:
                    gathered[name] = node
    return sections
