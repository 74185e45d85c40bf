"""Counts the words that a player reads."""

from collections import Counter
from collections.abc import Iterable

from lantern.analysis.manuscript.model import Entry, Line
from lantern.story.scripts import word_count
from lantern.story.spelling import natural


def words_by_file(entries: Iterable[Entry]) -> dict[str, int]:
    counts = Counter[str]()
    for line in filter(None, (entry.line for entry in entries)):
        counts[line.file] += _words_in(line)
    return {file: counts[file] for file in sorted(counts, key=natural)}


def _words_in(line: Line) -> int:
    """Every alternative is there to be read, so a bar parts two words. A dash by itself is none."""
    text = "".join(run.text if run.role == "words" else " " * (run.text == "|") for run in line.runs)
    return word_count(" ".join(word for word in text.split() if any(map(str.isalnum, word))))
