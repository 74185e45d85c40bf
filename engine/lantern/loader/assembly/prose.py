"""Reads an author's text into paragraphs, emphasis and inserted values."""

import re
import zlib
from typing import get_args

from lantern.loader.assembly.declarations import Declarations
from lantern.loader.assembly.expressions import ExpressionReader
from lantern.loader.assembly.scope import ERROR, NAME, Mention, UnknownNameError
from lantern.loader.assembly.stray_keys import report_stray_key
from lantern.story.expressions import Expression, PersonWord
from lantern.story.source import Node, single_spaced
from lantern.story.text import Interpolation, Order, Passage, Span, Template, Text

_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_EMPHASIS = re.compile(r"(?<![A-Za-z0-9*])\*(?![\s*])([^*]+)(?<!\s)\*(?![A-Za-z0-9*])")
_BRACES = re.compile(rf"\{{\{{|\}}\}}|\{{ ?({NAME}) ?\}}")
_ORDERS: tuple[Order, ...] = get_args(Order)


class ProseReader:
    def __init__(self, declared: Declarations, expressions: ExpressionReader) -> None:
        self._declared, self._expressions = declared, expressions
        self._fixed: dict[str, Template] = {}

    def text(self, node: Node, place: str) -> Text:
        return tuple(self._passage(entry, place) for entry in node.each())

    def label(self, node: Node) -> Template:
        return self._template(node.text(), node, 0, set())

    def _passage(self, node: Node, place: str) -> Passage:
        if not node.is_mapping:
            return Passage((self._paragraphs(node),))
        condition = self._expressions.condition(node["if"])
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
        paragraphs = [*map(single_spaced, _BLANK_LINE.split(text) if "\n" in text else [text])]
        # Offsets are into the tidied text, which differs from what was typed only in its white space.
        tidied, offset, templates, reported = Node(" ".join(paragraphs), node.at), 0, [], set[str]()
        for paragraph in paragraphs:
            if paragraph:
                templates.append(self._template(paragraph, tidied, offset, reported))
            offset += len(paragraph) + 1
        return tuple(templates)

    def _template(self, text: str, node: Node, offset: int, reported: set[str]) -> Template:
        """`text` is at that offset of `node`. A mistake that a value repeats is `reported` once."""
        if text in self._fixed:
            return self._fixed[text]
        pieces: list[Span | Interpolation] = []
        for index, run in enumerate(_EMPHASIS.split(text) if "*" in text else [text]):
            pieces += self._pieces(run, index % 2 == 1, node, offset, reported)
            offset += len(run) + len("*")
        spans = tuple(piece for piece in pieces if isinstance(piece, Span))
        if len(spans) < len(pieces):
            return Template(tuple(pieces))
        self._fixed[text] = Template(spans, spans)
        return self._fixed[text]

    def _pieces(
        self, run: str, emphasis: bool, node: Node, offset: int, reported: set[str]
    ) -> list[Span | Interpolation]:
        pieces: list[Span | Interpolation] = []
        done = 0
        for match in _BRACES.finditer(run) if "{" in run or "}" in run else ():
            pieces.append(Span(run[done : match.start()] + ("" if match[1] else match[0][0]), emphasis))
            if match[1]:
                pieces.append(Interpolation(self._inserted(match, node, offset, reported), emphasis))
            done = match.end()
        pieces.append(Span(run[done:], emphasis))
        return [piece for piece in pieces if isinstance(piece, Interpolation) or piece.text]

    def _inserted(self, match: re.Match[str], node: Node, offset: int, reported: set[str]) -> Expression:
        declared, mentions = self._declared, list[Mention]()
        try:
            typed = self._expressions.scope.resolve(match[1], mentions, offset + match.start(1))
        except UnknownNameError as error:
            if match[0] not in reported:
                reported.add(match[0])
                at = declared.reporter.sources.within(
                    node.at, node.text(), offset + match.start(), offset + match.end()
                )
                declared.report(error.code, at, error.message, error.help)
            typed = ERROR
        for symbol, start, end in mentions:
            declared.index.add(symbol, "text", node, start, end)
        return PersonWord(typed.expression, "name") if typed.kind.name == "character" else typed.expression
