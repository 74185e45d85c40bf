"""Reads an author's text into paragraphs, emphasis and inserted values."""

import re
import zlib
from typing import get_args

from lantern.loader.assembly.conditions import Conditions
from lantern.loader.assembly.declarations import Declarations
from lantern.loader.assembly.scope import NAME, UnknownNameError
from lantern.loader.assembly.stray_keys import report_stray_key
from lantern.story.expressions import Constant, Expression, PersonWord
from lantern.story.source import Node
from lantern.story.text import Insert, Order, Passage, Span, Template, Text

_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_GAPS = re.compile(r"[ \t\n]+")
_EMPHASIS = re.compile(r"(?<![A-Za-z0-9*])\*(?![\s*])([^*]+)(?<!\s)\*(?![A-Za-z0-9*])")
_BRACES = re.compile(rf"\{{\{{|\}}\}}|\{{ ?({NAME}) ?\}}")
_ORDERS: tuple[Order, ...] = get_args(Order)


class ProseReader:
    def __init__(self, declared: Declarations, conditions: Conditions) -> None:
        self._declared, self._conditions = declared, conditions
        self._fixed: dict[str, Template] = {}

    def text(self, node: Node, place: str) -> Text:
        return tuple(self._passage(entry, place) for entry in node.each())

    def label(self, node: Node) -> Template:
        return self._template(node.text(), node)

    def _passage(self, node: Node, place: str) -> Passage:
        if not node.is_mapping:
            return Passage((self._paragraphs(node),))
        condition = self._conditions.read(node["if"], self._declared.reporter)
        forms = [key for key in ("text", *_ORDERS) if key in node]
        if len(forms) > 1:
            message = f"a paragraph cannot have both `{forms[0]}` and `{forms[1]}`"
            self._declared.report("conflicting-keys", node[forms[1]].heading, message, "make it two paragraphs")
        elif not forms and not node.rejected:
            self._declared.report("missing-key", node.at, "this paragraph has no `text`", "add `text:`")
        for order in _ORDERS:
            if order in node:
                variants = node[order].each()
                words = zlib.crc32("\n".join(variant.text() for variant in variants).encode())
                return Passage(tuple(map(self._paragraphs, variants)), condition, order, f"{place}#{words:x}")
        return Passage((tuple(part for entry in node["text"].each() for part in self._paragraphs(entry)),), condition)

    def _paragraphs(self, node: Node) -> tuple[Template, ...]:
        text = node.text()
        if ":" in text:
            report_stray_key(node, self._declared)
        if "\n" not in text and "  " not in text and "\t" not in text:
            paragraphs = [text.strip(" ")]
        else:
            paragraphs = [_GAPS.sub(" ", paragraph).strip(" ") for paragraph in _BLANK_LINE.split(text)]
        return tuple(self._template(paragraph, node) for paragraph in paragraphs if paragraph)

    def _template(self, text: str, node: Node) -> Template:
        if text in self._fixed:
            return self._fixed[text]
        pieces: list[Span | Insert] = []
        for index, run in enumerate(_EMPHASIS.split(text) if "*" in text else [text]):
            pieces += self._pieces(run, index % 2 == 1, node)
        spans = tuple(piece for piece in pieces if isinstance(piece, Span))
        if len(spans) < len(pieces):
            return Template(tuple(pieces))
        self._fixed[text] = Template(spans, spans)
        return self._fixed[text]

    def _pieces(self, run: str, emphasis: bool, node: Node) -> list[Span | Insert]:
        pieces: list[Span | Insert] = []
        done = 0
        for match in _BRACES.finditer(run) if "{" in run or "}" in run else ():
            pieces.append(Span(run[done : match.start()] + ("" if match[1] else match[0][0]), emphasis))
            if match[1]:
                pieces.append(Insert(self._inserted(match, node), emphasis))
            done = match.end()
        pieces.append(Span(run[done:], emphasis))
        return [piece for piece in pieces if isinstance(piece, Insert) or piece.text]

    def _inserted(self, match: re.Match[str], node: Node) -> Expression:
        try:
            typed = self._conditions.scope.resolve(match[1])
        except UnknownNameError as error:
            start = max(0, node.text().find(match[0]))
            at = self._declared.reporter.sources.within(node.at, node.text(), start, start + len(match[0]))
            self._declared.report(error.code, at, error.message, error.help)
            return Constant(None)
        return PersonWord(typed.expression, "name") if typed.kind.name == "character" else typed.expression
