"""How much of an adventure's text a game reads."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from lantern.analysis.naming import place_name
from lantern.analysis.parts import Part, ending_key
from lantern.machine.adventure import Adventure
from lantern.story.scripts import word_count
from lantern.story.source import Position
from lantern.story.text import Alternatives, Passage, Piece, Span, Text


class TextRead(Struct, frozen=True, gc=False):
    words: int
    distinct_words: int
    """Counting each passage once, however often it came round."""
    keys: list[str]
    """Of the conditional passages among them."""


def _words_in(passage: Passage) -> int:
    """In all of its variants."""
    return sum(word_count(_sample(paragraph.pieces)) for variant in passage.variants for paragraph in variant)


def _sample(pieces: Sequence[Piece]) -> str:
    """An inserted value is one word, and of two alternatives the longer counts."""
    return "".join(
        max(map(_sample, piece.forms), key=len)
        if isinstance(piece, Alternatives)
        else piece.text
        if isinstance(piece, Span)
        else "x"
        for piece in pieces
    )


def _texts(adventure: Adventure) -> Iterator[tuple[str, str, Position, Text]]:
    for place, block in adventure.blocks.items():
        if block.text:
            yield place, place_name(place), block.at, block.text
    for name, ending in adventure.endings.items():
        if ending.at is not None:
            yield ending_key(name), f"ending {name}", ending.at, ending.text
    for place, remark in adventure.remarks.items():
        yield place, place_name(place), remark.at, remark.text


class TextIndex:
    """The adventure's passages, known by identity because hashing one would read the whole of it."""

    def __init__(self, adventure: Adventure) -> None:
        self.adventure = adventure
        self._words: dict[int, int] = {}
        self._unvaried: set[int] = set()
        self._conditional: dict[int, Part] = {}
        for key, name, at, text in _texts(adventure):
            for index, passage in enumerate(text):
                self._words[id(passage)] = _words_in(passage)
                if len(passage.variants) <= 1:
                    self._unvaried.add(id(passage))
                if passage.condition is not None:
                    shown = f"{name} if {passage.condition.source}"
                    self._conditional[id(passage)] = Part("text", f"{key}#{index}", shown, at)
        self.words = sum(self._words.values())
        self.conditional_parts = list(self._conditional.values())

    def text_read(self, passages: Sequence[Passage]) -> TextRead:
        """Text that varies counts as its average variant each time."""
        identities = list(map(id, passages))
        read = set(identities)
        conditional = [self._conditional[key].key for key in self._conditional.keys() & read]
        if read <= self._unvaried:
            words_of = self._words.__getitem__
            return TextRead(sum(map(words_of, identities)), sum(map(words_of, read)), conditional)
        times = Counter(identities)
        words = distinct = 0
        for identity, passage in dict(zip(identities, passages, strict=True)).items():
            variants, written = len(passage.variants) or 1, self._words.get(identity)
            if written is None:
                # Text that belongs to the rules, or to the `crew_lost` that every adventure gets.
                words += _words_in(passage) * times[identity] // variants
            else:
                words += written * times[identity] // variants
                distinct += written if times[identity] >= variants else written * times[identity] // variants
        return TextRead(words, distinct, conditional)
