"""Listens to the translator's pass, and keeps what the author typed with the place where it is typed."""

import re
from collections.abc import Iterator
from functools import cache

from msgspec import Struct

from lantern.loader.assembly.adventure import assemble
from lantern.loader.assembly.translating import Translator
from lantern.loader.diagnostics import Reporter
from lantern.loader.loading import Loaded
from lantern.loader.translations.model import Translation
from lantern.story.source import Node, Position
from lantern.story.wording import FORMS_APART

_VISIBLE = re.compile(r"\S")
_BLANK_LINE = re.compile(r"\n[ \t]*\n")


class Typed(Struct, frozen=True):
    """Words as they are in a file."""

    text: str
    value: Node
    """The scalar or the key that they are part of."""
    offset: int
    has_markup: bool
    is_untranslated: bool

    @property
    def identity(self) -> tuple[Position, int]:
        """The same for all that an alias repeats."""
        return self.value.at, self.offset


Collected = dict[Node, list[Typed]]
"""By the value that holds the words, or that is under them if they are a key."""


def collect(loaded: Loaded, translation: Translation | None) -> Collected:
    assert loaded.adventure and loaded.checked
    collector = _Collector(loaded, translation)
    assemble(loaded.checked, Reporter(), collector)
    if author := loaded.checked.header["author"]:  # Nobody translates it.
        collector.found[author] = [Typed(author.text(), author, 0, False, False)] if author.text().strip() else []
    return collector.found


class _Collector(Translator):
    """It swaps nothing, so assembly asks it just what it asks for a new translation."""

    def __init__(self, loaded: Loaded, translation: Translation | None) -> None:
        assert loaded.checked
        super().__init__(loaded.checked, translation.lines if translation else ())
        self._is_translating = translation is not None
        self.found: Collected = {}
        self._read: dict[Node, int] = {}
        """How many of a value's visible characters have been asked about."""
        self._asked: set[tuple[str, Node, str]] = set()
        self._visible, self._typed_in = cache(_visible), cache(_typed_in)

    def translation(self, source: str, owner: Node, key: str = "", hint: str = "") -> None:
        """Without a key, it is given each paragraph of a value in turn, and again wherever an alias repeats it."""
        if key or not source.strip() or id(owner) not in self._contexts:
            return
        visible, read = self._visible(owner), self._read.get(owner, 0)
        if read < len(visible):
            self._read[owner] = read + len(_VISIBLE.findall(source))
            has_markup = not hint  # Only verbatim text comes with one.
            typed = Typed(source, owner, visible[read], has_markup, self._is_translating)
            self.found.setdefault(owner, []).extend(
                _paragraphs(found, has_markup) if (found := super().translation(source, owner)) else [typed]
            )

    def words(self, text: str, owner: Node, key: str = "", hint: str = "") -> str:
        if text.strip() and id(owner) in self._contexts and (text, owner, key) not in self._asked:
            self._asked.add((text, owner, key))
            places = list(self._where_typed(text, owner, key))
            if found := super().translation(text, owner, key):
                holder = places[0][0] if places else owner[key] or owner
                self._add(holder, Typed(found.text(), found, 0, False, False))
            else:
                for holder, value in places:
                    self._add(holder, Typed(value.text(), value, 0, False, self._is_translating))
        return text

    def keep(self, text: str, owner: Node, key: str = "", hint: str = "") -> str:
        """A translator is asked for such words once, but an author must mend them wherever they are."""
        return self.words(text, owner, key)

    def forms(self, owner: Node, key: str, hint: str) -> list[Node]:
        """A riddle's answers, which no player sees."""
        return owner[key].each()

    def _add(self, holder: Node, typed: Typed) -> None:
        known = self.found.setdefault(holder, [])
        if all(it.identity != typed.identity for it in known):
            known.append(typed)

    def _where_typed(self, text: str, owner: Node, key: str) -> Iterator[tuple[Node, Node]]:
        """Each holder, with the scalar or key. There is none for a name that was made from an id."""
        node = owner[key] if key else owner
        if not key and owner.key_at and f".{self._contexts[id(owner)]}".endswith(f".{text}"):
            yield owner, Node(text, owner.key_at)
        elif text in (typed := self._typed_in(node)):
            yield typed[text]
        elif all(form in typed for form in text.split(FORMS_APART)):
            yield from (typed[form] for form in text.split(FORMS_APART))


def _visible(value: Node) -> list[int]:
    """Tidying changes only white space, so these offsets find a paragraph in the value that it came from."""
    return [found.start() for found in _VISIBLE.finditer(value.text())]


def _typed_in(node: Node) -> dict[str, tuple[Node, Node]]:
    """The value itself, or the members of a list of words, which may be one level down."""
    values = (it for inner in node.entries().values() or [node] for it in inner.each())
    return {it.text(): (it, it) for it in values if it.text()}


def _paragraphs(translated: Node, has_markup: bool) -> Iterator[Typed]:
    """A translator may make several of one."""
    text, start = translated.text(), 0
    for part in _BLANK_LINE.split(text) if has_markup else [text]:
        start = text.index(part, start)
        if part.strip():
            yield Typed(part.strip("\n"), translated, start + len(part) - len(part.lstrip()), has_markup, False)
        start += len(part)
