"""Reads the entries of the player's journal."""

from typing import cast, get_args

from lantern.loader.assembly.values import ValueReader
from lantern.story.journal import EntryKind, JournalEntry
from lantern.story.source import Node

_KINDS = get_args(EntryKind)


def read_journal_entry(reader: ValueReader, id_: str, node: Node) -> JournalEntry:
    kind = reader.word(node["kind"], _KINDS, "`kind` of journal entry called")
    for key in ("kept", "broken") if kind in ("person", "evidence") else ():
        if key in node:
            advice = "remove it, or write `kind: promise`"
            reader.report("conflicting-keys", node[key].heading, f"only a promise can be `{key}`", advice)
    text = reader.text(node["text"], f"journal.{id_}")
    if not all(passage.is_plain for passage in text):
        message = "a journal entry is one plain paragraph, and reads the same each time that it is opened"
        reader.report("conflicting-keys", node["text"].heading, message, "use only `text` and `if` here")
    condition, kept, broken = (reader.condition(node[key]) for key in ("if", "kept", "broken"))
    return JournalEntry(cast(EntryKind, kind or "person"), reader.shown(node, "name"), condition, text, kept, broken)
