"""Builds nodes, with their positions, from the YAML parser's events."""

import re
from typing import Any

import yaml
from msgspec import Struct
from msgspec.structs import replace

from lantern.loader.diagnostics import Reporter
from lantern.loader.libyaml import CParser
from lantern.loader.limits import DEEPEST_NESTING, MOST_EXPANDED_CHARACTERS, MOST_VALUES, Quota
from lantern.loader.syntax.errors import ODD_SPACES, QUOTE_IT, ParseError, malformed, odd_space, too_deep
from lantern.loader.syntax.truncation import Truncations, cut_by_brackets, cut_by_hash, has_tight_hash
from lantern.story.patterns import deferred
from lantern.story.scripts import joins_without_a_space
from lantern.story.source import Node, Position, number_in
from lantern.story.text import tidy

_ODD_START = deferred(f"(?:\\w+:)?([{ODD_SPACES}])")
_MERGE = "<<"
_GAP = r"(?<=[^ \t\n])[ \t\n]++(?=[^ \t\n])"


class Tree(Struct):
    root: Node
    truncations: Truncations
    repeats: dict[Position, list[Position]] = {}
    """For a key that its mapping has again, where."""


class _Anchor(Struct):
    node: Node
    values: int
    characters: int
    depth: int


class _Open(Struct):
    """A list or mapping whose end has not been reached. A mapping's children are keys and values in turn."""

    event: Any
    children: list[Node]
    values: int
    characters: int
    depth: int = 0


def compose(file: str, text: str, reporter: Reporter, quota: Quota) -> Tree:
    """Raises `ParseError` at the first fault that leaves the rest in doubt. Others are reported."""
    composer = _Composer(file, text, reporter, quota)
    try:
        return composer.build()
    except yaml.MarkedYAMLError as error:
        ended = composer.last_event.end_mark.line + 1 if composer.last_event else 0
        raise malformed(reporter.sources, file, error, composer.last, ended) from None


def _with_whole_numbers(children: list[Node]) -> list[Node]:
    """Between braces, YAML reads `max: 1,000` as `max: 1` and a key `000` that has no value."""
    joined = children[:2]
    for key, value in zip(children[2::2], children[3::2], strict=True):
        before = joined[-1]
        if value.value is None and (key.at.line, key.at.column - 1) == (
            before.at.line,
            before.at.column + before.at.width,
        ):
            number = f"{before.text()},{key.text()}"
            if number_in(number) is not None:
                joined[-1] = Node(number, replace(before.at, width=len(number)))
                continue
        joined += (key, value)
    return joined


def _refolded(text: str, typed: str) -> str:
    """YAML puts a space for each line break, and Chinese and Japanese want none. A space that was typed stays."""
    gaps, typed_gaps = (re.findall(_GAP, it) for it in (text, typed))
    if len(gaps) != len(typed_gaps):  # An escape has made or hidden one.
        return text
    breaks = iter("\n" in gap for gap in typed_gaps)

    def folded(gap: re.Match[str]) -> str:
        is_tight = next(breaks) and gap[0] == " " and joins_without_a_space(text[gap.start() - 1], text[gap.end()])
        return "" if is_tight else gap[0]

    return re.sub(_GAP, folded, text)


class _Composer:
    def __init__(self, file: str, text: str, reporter: Reporter, quota: Quota) -> None:
        self.file, self.text, self.reporter, self.left = file, text, reporter, quota
        self.repeats: dict[Position, list[Position]] = {}
        self.has_tight_hash = has_tight_hash(text)
        self.anchors: dict[str, _Anchor] = {}
        self.unused: dict[Position, _Anchor] = {}
        self.truncations: Truncations = {}
        self.last: Position | None = None
        self.last_event: Any = None
        """Where the last complete value starts, and the event that ended it."""

    def build(self) -> Tree:
        self._count_quickly()
        documents = [node for node in self._documents() if node.value is not None]
        for at in self.unused:
            self.reporter.report(
                "unused-anchor", at, "a word after & is an anchor, and nothing uses this one", QUOTE_IT
            )
        if not documents:
            raise ParseError("empty-file", Position(self.file, 1, 1), "this file is empty", "write in it, or remove it")
        if len(documents) > 1:
            raise ParseError("yaml-syntax", documents[1].at, "`---` above starts a second document", "remove that line")
        return Tree(documents[0], self.truncations, self.repeats)

    def _count_quickly(self) -> None:
        """Counts in C if there could be too many values, since building them first would take too long."""
        most = self.left.values
        if 2 * len(self.text) > most and 2 * sum(self.text.count(mark) for mark in ",:-[{?") > most:
            try:
                events = CParser(self.text).raw_parse()
            except yaml.YAMLError:
                return
            if events > most:
                raise _too_large(Position(self.file, 1, 1))

    def _documents(self) -> list[Node]:
        left, file, has_tight_hash = self.left, self.file, self.has_tight_hash
        stack = [top := _Open(None, [], 0, 0)]
        event: Any
        for event in iter(CParser(self.text).get_event, None):
            kind = type(event)
            if kind is yaml.ScalarEvent:
                # Most of a load is spent here, so `_position` is written out.
                start, end, text = event.start_mark, event.end_mark, event.value
                line, column = start.line, start.column
                node = Node(text, Position(file, line + 1, column + 1, end.column - column if end.line == line else 0))
                if has_tight_hash or not (text and text.isascii() and text.isprintable()):
                    self._tidy(node, event)
                left.characters -= len(text)
                if event.anchor or event.tag:
                    self._label(event, _Anchor(node, 1, len(text), 0))
            elif kind is yaml.MappingStartEvent or kind is yaml.SequenceStartEvent:
                stack.append(top := _Open(event, [], left.values, left.characters))
                if len(stack) > DEEPEST_NESTING + 1:
                    raise too_deep(self._position(event, event))
                continue
            elif kind is yaml.MappingEndEvent or kind is yaml.SequenceEndEvent:
                closed, top = stack.pop(), stack[-1]
                node = self._close(closed, event)
                if closed.depth >= top.depth:
                    top.depth = closed.depth + 1
            elif kind is yaml.AliasEvent:
                node = self._alias(event, stack)
            else:
                continue
            top.children.append(node)
            if node.value is not None:
                self.last, self.last_event = node.at, event
            left.values -= 1
            if left.values < 0 or left.characters < 0:
                raise _too_large(node.at)
        return top.children

    def _position(self, first: Any, last: Any) -> Position:
        start, end = first.start_mark, last.end_mark
        line, column = start.line, start.column
        return Position(self.file, line + 1, column + 1, end.column - column if end.line == line else 0)

    def _tidy(self, node: Node, event: Any) -> None:
        text: str = event.value
        if not event.style:
            self._refuse_odd_space(text, node.at)
            end = event.end_mark
            if self.has_tight_hash:
                self.truncations |= cut_by_hash(node.at, self._lines()[end.line], end.line + 1, end.column)
            if not text:
                node.value = None
                return
        if "\n" in text and event.style != "|":
            typed = self._lines()[event.start_mark.line + 1 : event.end_mark.line]
            if any(not line.strip() for line in typed):
                # Outside `|`, YAML has joined the lines and kept one break for each blank line.
                text = text.replace("\n", "\n\n")
        if event.style != "|" and event.end_mark.line > event.start_mark.line and not text.isascii():
            text = _refolded(text, self._typed(event))
        node.value = tidy(text.replace("\u2028", "\n").replace("\u2029", "\n\n"))

    def _typed(self, event: Any) -> str:
        """A scalar of several lines, without its quotation marks or its header."""
        start, end = event.start_mark, event.end_mark
        first, *middle, last = [*self._lines()[start.line : end.line + 1], ""][: end.line - start.line + 1]
        first = re.sub(r"^(?:[&!]\S*\s*)*(?:>.*|[\"'])?", "", first[start.column :])
        return "\n".join([first, *middle, last[: end.column - (event.style in ("'", '"'))]])

    def _refuse_odd_space(self, text: str, at: Position) -> None:
        """To YAML it is a letter, so an indent or a whole `key: value` has become part of some text."""
        odd = _ODD_START.match(text)
        if odd and (odd.start(1) == 0 or not self._lines()[at.line - 1][: at.column - 1].strip(" -")):
            raise odd_space(Position(at.file, at.line, at.column + odd.start(1)), odd[1])

    def _lines(self) -> list[str]:
        return self.reporter.sources.lines(self.file)

    def _label(self, event: Any, anchor: _Anchor) -> None:
        at = anchor.node.at
        if event.tag:
            self.reporter.report("yaml-syntax", at, "a word after ! is a YAML tag, and tags are refused", QUOTE_IT)
        if event.anchor:
            self.anchors[event.anchor] = self.unused[at] = anchor

    def _close(self, closed: _Open, end: Any) -> Node:
        event, children = closed.event, closed.children
        at = self._position(event, end)
        if type(end) is yaml.MappingEndEvent:
            node = Node(
                self._entries(_with_whole_numbers(children) if event.flow_style and len(children) > 2 else children), at
            )
        else:
            node = Node(children, at)
            if event.flow_style:
                self.truncations |= cut_by_brackets(at, children)
        self.left.values -= 1
        if event.anchor or event.tag:
            values, characters = closed.values - self.left.values + 1, closed.characters - self.left.characters
            self._label(event, _Anchor(node, values, characters, closed.depth + 1))
        return node

    def _entries(self, children: list[Node]) -> dict[str, Node]:
        entries: dict[str, Node] = {}
        merged: list[Node] = []
        pairs = iter(children)
        for key in pairs:
            name, value = key.value, next(pairs)
            value.key_at = key.at
            if not isinstance(name, str):
                self.reporter.report("yaml-syntax", key.at, "YAML reads this as a key that is not a word", QUOTE_IT)
            elif name == _MERGE:
                merged += value.each()
            elif name in entries:
                self.reporter.report_twice(name, entries[name].heading, key.at)
                self.repeats.setdefault(entries[name].heading, []).append(key.at)
            else:
                entries[name] = value
        return self._inherited(merged) | entries if merged else entries

    def _inherited(self, merged: list[Node]) -> dict[str, Node]:
        inherited: dict[str, Node] = {}
        for source in merged:
            if not source.is_mapping:
                self.reporter.report("wrong-type", source.at, "`<<` can only merge a mapping", "use the alias of one")
            inherited |= {name: node for name, node in source.entries().items() if name not in inherited}
        return inherited

    def _alias(self, event: Any, stack: list[_Open]) -> Node:
        at = self._position(event, event)
        if any(unfinished.event.anchor == event.anchor for unfinished in stack[1:]):
            raise ParseError(
                "limit", at, "this alias is inside its own anchor, so it expands for ever", "use `goto` to loop"
            )
        if event.anchor not in self.anchors:
            message = "a word after * is an alias, and no anchor above has this name"
            raise ParseError("yaml-syntax", at, message, QUOTE_IT, may_be_prose=True)
        anchor = self.anchors[event.anchor]
        self.unused.pop(anchor.node.at, None)
        self.left.values -= anchor.values - 1
        self.left.characters -= anchor.characters
        stack[-1].depth = max(stack[-1].depth, anchor.depth)
        if len(stack) + anchor.depth > DEEPEST_NESTING + 1:
            raise too_deep(at)
        if self.left.values <= 0 or self.left.characters < 0:
            raise _too_large(at)
        return Node(anchor.node.value, anchor.node.at)


def _too_large(at: Position) -> ParseError:
    most = f"{MOST_VALUES:,} values or {MOST_EXPANDED_CHARACTERS:,} characters"
    message = f"with its aliases expanded, this has more than {most}"
    return ParseError("limit", at, message, "use a routine for what repeats")
