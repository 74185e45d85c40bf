"""Reads an author's text into passages and their paragraphs."""

import re
import zlib
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import get_args

from lantern.i18n.english import Language
from lantern.loader.assembly.declarations import Declarations
from lantern.loader.assembly.expressions import ExpressionReader
from lantern.loader.assembly.markup import Markup
from lantern.loader.assembly.stray_keys import report_stray_key
from lantern.story.source import Node, single_spaced
from lantern.story.text import NOTE, Interpolation, KeptLine, Order, Passage, Piece, Span, Template, Text, Untranslated

_BLANK_LINE = re.compile(r"\n[ \t]*\n")
_LITERAL_BLOCK = re.compile(r"(?:[&!]\S*\s+)*\|")
_ORDERS: tuple[Order, ...] = get_args(Order)
_FORMS = ("text", *_ORDERS, "verse", "verbatim", "image")


def path_in(node: Node) -> str:
    return str(PurePosixPath(node.text().strip()))


class ProseReader:
    def __init__(self, declared: Declarations, expressions: ExpressionReader) -> None:
        self._declared, self._expressions, self._translator = declared, expressions, declared.translator
        self._unmarked: dict[str, Template] = {}
        self.images: list[tuple[str, Node]] = []
        """Each picture's path, with the value that gives it. Assembly has no files, so they are checked afterwards."""

    def text(self, node: Node, place: str) -> Text:
        return tuple([self._passage(entry, place) for entry in node.each()])

    def label(self, node: Node) -> Template:
        if self._translator.is_translation and (found := self._translator.translation(node.text(), node)):
            return self._translated([single_spaced(found.text())], found)[0]
        text = node.text()
        return self._unmarked.get(text) or self._as_written([text], node)[0]

    def kept(self, node: Node, text: str, variable: str = NOTE) -> Template:
        """A note or a text variable's value. A game keeps it in the original, and it is translated when it is shown."""
        [original] = self._as_written([text], node)
        if self._translator.is_translation:
            has_words = any(not isinstance(piece, Interpolation) for piece in original.pieces)
            found = self._translator.translation(text, node) if has_words else Node(text, node.at)
            if found:
                [shown] = self._translated([single_spaced(found.text())], found)
                self._translator.retold.append(KeptLine(variable, original, shown))
        return original

    def starting_text(self, variable: str, node: Node, text: str) -> None:
        """Like `kept`, for the `start` of a text variable, in which nothing is inserted."""
        if (shown := self._translator.words(text, node, "start")) != text:
            self._translator.retold.append(KeptLine(variable, _template(Span(text)), _template(Span(shown))))

    def _passage(self, node: Node, place: str) -> Passage:
        if not node.is_mapping:
            return Passage((self._paragraphs(node),))
        condition = self._expressions.condition(node["if"])
        forms = [key for key in _FORMS if key in node]
        if len(forms) > 1:
            message = f"a paragraph cannot have both `{forms[0]}` and `{forms[1]}`"
            self._declared.report("conflicting-keys", node[forms[1]].heading, message, "make it two paragraphs")
        elif "alt" in node and "image" not in node and not node.rejected:
            self._declared.report("missing-key", node["alt"].heading, "this `alt` has no `image`", "add `image:`")
        elif not forms and not node.rejected:
            self._declared.report("missing-key", node.at, "this paragraph has no `text`", "add `text:`")
        for order in _ORDERS:
            if order in node:
                variants = node[order].each()
                words = zlib.crc32("\n".join(variant.text() for variant in variants).encode())
                return Passage(tuple(map(self._paragraphs, variants)), condition, order, f"{place}#{words:x}")
        if "verse" in node:
            self._check_lines_are_kept(node, "verse")
            return Passage((self._paragraphs(node["verse"], _stanza),), condition, layout="verse")
        if "verbatim" in node:
            self._check_lines_are_kept(node, "verbatim")
            return Passage((self._verbatim(node["verbatim"]),), condition, layout="verbatim")
        if "image" in node:
            return Passage(((self._alt(node),),), condition, image=self.image(node["image"]))
        return Passage((tuple(part for entry in node["text"].each() for part in self._paragraphs(entry)),), condition)

    def image(self, node: Node) -> str:
        path = path_in(node)
        if isinstance(node.value, str):
            self.images.append((path, node))
        return path

    def _alt(self, node: Node) -> Template:
        if not node["alt"].text() and not node.rejected and not node["alt"].rejected:
            advice = "add `alt:`, saying what it shows. Players who cannot see the picture read that."
            self._declared.report("missing-key", node["image"].heading, "this picture has no `alt`", advice)
        return self.label(node["alt"])

    def _check_lines_are_kept(self, entry: Node, key: str) -> None:
        node, sources = entry[key], self._declared.reporter.sources
        text, typed = node.text().strip(), sources.line(node.at)[node.at.column - 1 :]
        if text and not _LITERAL_BLOCK.match(typed) and "\\n" not in typed:
            first, last = (sources.within(node.at, text, at, at + 1) for at in (0, len(text) - 1))
            if first.line != last.line:
                message = "YAML joins these lines into one"
                self._declared.report("lost-text", node.heading, message, f"write `{key}: |`, with the lines under it")

    def _paragraphs(self, node: Node, tidied: Callable[[str], str] = single_spaced) -> tuple[Template, ...]:
        text = node.text()
        if ":" in text:
            report_stray_key(node, self._declared)
        paragraphs = _split(text, tidied)
        originals = self._as_written(paragraphs, node)
        if not self._translator.is_translation:
            return originals
        templates: list[Template] = []
        for source, original in zip(paragraphs, originals, strict=True):
            found = self._translator.translation(source, node)
            templates += self._translated(_split(found.text(), tidied), found) if found else [original]
        return tuple(templates)

    def _verbatim(self, node: Node) -> tuple[Template, ...]:
        text = _lines_kept(node.text())
        if found := self._translator.translation(text, node, hint="Shown exactly as it is typed."):
            text = _lines_kept(found.text())
        return (_template(Span(text)),) if text else ()

    def _as_written(self, paragraphs: list[str], node: Node) -> tuple[Template, ...]:
        templates = self._templates(paragraphs, node, self._translator.language.original)
        if not self._translator.is_translation:
            return templates
        return tuple(Untranslated(it.pieces) if it.fixed is None else it for it in templates)

    def _translated(self, paragraphs: list[str], node: Node) -> tuple[Template, ...]:
        return self._templates(paragraphs, node, self._translator.language)

    def _templates(self, paragraphs: list[str], node: Node, language: Language) -> tuple[Template, ...]:
        markup, offset, templates = None, 0, []
        for text in paragraphs:
            if "*" in text or "{" in text or "}" in text:
                # Offsets are into the tidied text, which differs from what was typed only in its white space.
                markup = markup or Markup(
                    Node(" ".join(paragraphs), node.at), self._declared, self._expressions, language
                )
                templates.append(_template(*markup.pieces(offset, offset + len(text))))
            else:
                if text not in self._unmarked:
                    spans = (Span(text),) if text else ()
                    self._unmarked[text] = Template(spans, spans)
                templates.append(self._unmarked[text])
            offset += len(text) + 1
        return tuple(templates)


def _split(text: str, tidied: Callable[[str], str]) -> list[str]:
    return [*filter(None, map(tidied, _BLANK_LINE.split(text) if "\n" in text else [text]))]


def _template(*pieces: Piece) -> Template:
    spans = tuple(piece for piece in pieces if isinstance(piece, Span))
    return Template(pieces) if len(spans) < len(pieces) else Template(spans, spans)


def _stanza(text: str) -> str:
    """Each line keeps its indentation."""
    lines = ((line, single_spaced(line)) for line in text.expandtabs(4).split("\n"))
    return "\n".join(" " * (len(line) - len(line.lstrip(" "))) + words for line, words in lines if words)


def _lines_kept(text: str) -> str:
    return "\n".join(line.rstrip(" ") for line in text.expandtabs().split("\n")).strip("\n")
