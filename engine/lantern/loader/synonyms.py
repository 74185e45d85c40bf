"""What writers who come from other games call things. These are only ever suggested, never accepted."""

from collections.abc import Collection
from functools import cache
from pathlib import Path

import yaml

from lantern import rules
from lantern.story.source import rule_word


@cache
def _synonyms() -> list[tuple[str, list[str]]]:
    own = Path(__file__).with_suffix(".yaml")
    paths = [own, *sorted(Path(rules.__file__).parent.glob(f"*/{own.name}"))]
    return [entry for path in paths for entry in yaml.load(path.read_bytes(), yaml.CBaseLoader).items()]


def our_word_for(word: str, known: Collection[str]) -> str | None:
    """None unless it is among those that would do here."""
    guess = rule_word(word)
    return next((ours for ours, theirs in _synonyms() if guess in theirs and ours in known), None)
