"""Where an entry of a YAML mapping ends, and how to add one in the style of those around it."""

import re
from collections.abc import Mapping, Sequence
from pathlib import Path

from lantern.editor.buffers import Buffers
from lantern.editor.text import LINE_BREAK, Edit, line_start
from lantern.loader.diagnostics import Reporter
from lantern.loader.documents import parse_file
from lantern.loader.limits import Quota
from lantern.loader.sources import SourceSpan
from lantern.story.source import Node

Entry = Mapping[str, "str | Entry"]
"""Text is YAML that can stand in a block or between braces."""

_LINE = re.compile(r"(?:\r\n|[\r\n]|)( *)([^\r\n]*)")
_FLOW = re.compile(r"(?:&\S+\s+)?\{")
_INDENT = re.compile(r"[\r\n]( +)[^\s#]")


def entry_end(text: str, key: int) -> int:
    """The end of the last line under the key at that offset. A comment further out belongs to what follows."""
    lines, column = _LINE.finditer(text, key), key - line_start(text, key)
    end = next(lines).end()
    for line in lines:
        indent, words = len(line[1]), line[2].rstrip()
        if words and (indent > column or (indent == column and words[:2] in ("-", "- ", "}", "]"))):
            end = line.end()
        elif words and not words.startswith("#"):
            break
    return end


def with_entry(path: Path, buffers: Buffers, entry: Entry, after: Sequence[str] = ()) -> Edit | None:
    """Adds what the file lacks of those nested keys, after the entry with the keys `after` if it is beside that one.

    None if the file does not parse, or has no place for it.
    """
    reporter, text = Reporter(), buffers.text(path)
    tree = parse_file(buffers, path, reporter, Quota())
    if tree is None or reporter.has_errors:
        return None
    node, after = tree.root, list(after)
    while (key := next(iter(entry))) in node:
        inner = entry[key]
        if isinstance(inner, str):
            return None
        node, entry, after = node[key], inner, after[1:] if after[:1] == [key] else []
    span = reporter.sources.extent(node.at)
    if node.is_mapping and (opening := _FLOW.match(text, span.start)):
        return _in_flow(text, span, opening.end(), node, entry)
    if not node.is_mapping and node.value is not None:
        return None
    step = len(indent[1]) if (indent := _INDENT.search(text)) else 2
    own = {name: it for name, it in node.entries().items() if it.heading > node.heading or node is tree.root}
    beside = [*own][: [*own].index("scenes")] if node is tree.root and "scenes" in own else [*own]
    last = own[after[0]] if after and after[0] in own else own[(beside or [*own])[-1]] if own else node
    start = reporter.sources.extent(last.heading).start
    end, column = entry_end(text, start), start - line_start(text, start) + (0 if own else step)
    is_spaced = node is tree.root or (len(own) > 1 and re.search(r"\n\s*\n *\Z", text[max(0, start - 200) : start]))
    lines = [""] * (2 if is_spaced else 1) + [" " * column + line for line in _block(entry, step)]
    line_break = found[0] if (found := LINE_BREAK.search(text)) else "\n"
    return Edit(SourceSpan(str(path), end, end), line_break.join(lines))


def _in_flow(text: str, span: SourceSpan, inside: int, node: Node, entry: Entry) -> Edit:
    """It goes last if the mapping is on one line."""
    words = _flow(entry)[1:-1]
    if node.entries() and node.at.width:
        end = len(text[: span.end - 1].rstrip(" ,"))
        return Edit(SourceSpan(span.file, end, end), f", {words}")
    return Edit(SourceSpan(span.file, inside, inside), f"{words}, " if node.entries() else words)


def _flow(entry: "str | Entry") -> str:
    if isinstance(entry, str):
        return entry
    return "{" + ", ".join(f"{key}: {_flow(inner)}" for key, inner in entry.items()) + "}"


def _block(entry: Entry, step: int) -> list[str]:
    lines = []
    for key, inner in entry.items():
        if isinstance(inner, str):
            lines.append(f"{key}: {inner}")
        else:
            lines += [f"{key}:", *(" " * step + line for line in _block(inner, step))]
    return lines
