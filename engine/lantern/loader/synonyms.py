"""What writers who come from other games call things. These are only ever suggested, never accepted."""

from collections.abc import Collection
from functools import cache
from importlib import import_module
from importlib.util import find_spec

from lantern.rules import SYSTEMS
from lantern.story.source import rule_word

SYNONYMS = {
    "play": ["run", "start", "open"],
    "new": ["create", "init"],
    "validate": ["check", "lint"],
    "vars": ["variables", "flags"],
    "crew": ["characters", "party", "heroes", "players"],
    "foes": ["monsters", "enemies", "opponents"],
    "scenes": ["rooms", "passages", "locations"],
    "choices": ["options"],
    "currency": ["money"],
    "credits": ["gold", "money", "coins", "silver", "cash", "cost", "price"],
    "text": ["description", "prose", "string"],
    "title": ["name"],
    "name": ["title"],
    "label": ["name", "title"],
    "goto": ["next", "go", "to", "target", "scene"],
    "end": ["ending", "finish"],
    "if": ["when", "condition"],
    "needs": ["requires"],
    "give": ["gain", "get", "item", "items"],
    "take": ["remove", "lose"],
    "test": ["check"],
    "roll": ["test", "check"],
    "repeat": ["loop", "while"],
    "ask": ["input", "prompt"],
    "decks": ["storylets"],
    "fight": ["combat", "battle"],
    "hazard": ["damage", "harm", "trap"],
    "size": ["segments", "max"],
    "hits": ["hp", "health", "hit_points"],
    "gear": ["inventory", "equipment", "items"],
    "weapon": ["damage"],
    "characteristics": ["stats", "attributes", "abilities"],
    "hindrance": ["difficulty", "dc", "disadvantage"],
    "at_least": ["dc", "target", "difficulty"],
    "edge": ["advantage"],
    "success": ["pass"],
    "won": ["victory", "success"],
    "lost": ["defeat", "failure"],
}
"""A rule system's folder may have such a table too, in a module of this name."""


@cache
def _synonyms() -> list[tuple[str, list[str]]]:
    modules = filter(find_spec, (f"lantern.rules.{system}.synonyms" for system in SYSTEMS))
    tables = [SYNONYMS, *(import_module(module).SYNONYMS for module in modules)]
    return [entry for table in tables for entry in table.items()]


def our_word_for(word: str, known: Collection[str]) -> str | None:
    """None unless it is among those that would do here."""
    guess = rule_word(word)
    return next((ours for ours, theirs in _synonyms() if guess in theirs and ours in known), None)
