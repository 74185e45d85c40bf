"""How alike two adventures are, judged from a short sample of each: a bottom-k MinHash of its ids and prose."""

import zlib
from collections.abc import Iterator
from functools import lru_cache
from heapq import nsmallest

from lantern.story.model import Story
from lantern.story.text import Span

_SIZE = 64
_WIDTH = 8


@lru_cache(maxsize=1)
def sketch(story: Story) -> str:
    hashes = {zlib.crc32(feature.encode()) for feature in _features(story.untranslated)}
    return "".join(f"{number:0{_WIDTH}x}" for number in nsmallest(_SIZE, hashes))


def similarity(first: str, second: str) -> float:
    """From 0 to 1: the share of all their features that both have."""
    ours, theirs = ({text[at : at + _WIDTH] for at in range(0, len(text), _WIDTH)} for text in (first, second))
    sample = sorted(ours | theirs)[:_SIZE]
    return len(ours.intersection(theirs, sample)) / len(sample)


def _features(story: Story) -> Iterator[str]:
    endings = {name: ending for name, ending in story.endings.items() if ending.at}
    for section in (story.blocks, story.variables, story.items, endings):
        yield from section
    texts = [block.text for block in story.blocks.values()] + [ending.text for ending in endings.values()]
    paragraphs = (part for text in texts for passage in text for variant in passage.variants for part in variant)
    for template in (*paragraphs, *(choice.label for choice in story.choices.values())):
        yield "".join(piece.text for piece in template.pieces if isinstance(piece, Span))
