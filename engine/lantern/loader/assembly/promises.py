"""Reads what an author promises of every game."""

from typing import Literal

from lantern.loader.assembly.blocks import BlockReader
from lantern.loader.index import SymbolKind
from lantern.story.model import Promise
from lantern.story.quoting import quoted
from lantern.story.source import Node

_KINDS: tuple[Literal["always", "sometimes", "in_reach"], ...] = ("always", "sometimes", "in_reach")


def read_promise(reader: BlockReader, name: str, node: Node) -> Promise | None:
    conditions = {key: reader.condition(node[key]) for key in ("always", "sometimes", "if")}
    named = [_goal(reader, entry) for entry in node["in_reach"].each()]
    kinds = [kind for key in node.entries() for kind in _KINDS if kind == key]
    if not kinds:
        if not node.rejected:
            advice = "add `always`, `sometimes` or `in_reach`"
            reader.report("missing-key", node.heading, f"{quoted(name)} does not promise anything", advice)
        return None
    kind, *others = kinds
    if others:
        message = f"a promise cannot have both `{kind}` and `{others[0]}`"
        reader.report("conflicting-keys", node[others[0]].heading, message, "make it two promises")
    elif kind != "in_reach" and "if" in node:
        joined = "`not (A) or B`" if kind == "always" else "`A and B`"
        advice = f"put it in the condition, as in {joined}"
        reader.report("conflicting-keys", node["if"].heading, "only `in_reach` takes an `if`", advice)
    elif kind != "sometimes" and "walkthrough" in node:
        message, advice = "only `sometimes` takes a `walkthrough`", "remove it: one game cannot show what holds of all"
        reader.report("conflicting-keys", node["walkthrough"].heading, message, advice)
    elif not node[kind].rejected and not (named or conditions.get(kind)):
        wanted = "list the endings or scenes, as in [saved]" if kind == "in_reach" else "give it a condition"
        reader.report("missing-key", node[kind].heading, f"`{kind}` is empty", wanted)
    condition = conditions["if" if kind == "in_reach" else kind]
    return Promise(kind, condition, tuple(filter(None, named)), node.heading, node["walkthrough"].text())


def _goal(reader: BlockReader, node: Node) -> str | None:
    kinds: tuple[SymbolKind, ...] = ("ending", "scene")
    for kind in kinds:
        if node.text() in reader.ids(kind):
            return reader.reference(node, kind, "in_reach")
    return reader.name(node, [name for kind in kinds for name in reader.ids(kind)], "ending or scene", "unknown-ending")
