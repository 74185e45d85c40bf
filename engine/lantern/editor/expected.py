"""What the schema wants at a place in a file.

Three marks in it are for the editor. `x-names` and `x-keys` list the sections whose ids a value, or a mapping's keys,
may be, and `x-expression` is on a condition, an amount or dice.
"""

import re
from functools import cache

from msgspec import Struct

from lantern.analysis.simulation.plan_files import plan_schema
from lantern.analysis.walkthroughs.reading import walkthrough_schema
from lantern.editor.cursor import Cursor
from lantern.editor.workspace import Document
from lantern.loader.assembly.shown_as_typed import inserts_values
from lantern.loader.schema.parts import definitions
from lantern.loader.schema.shapes import Schema, Shape, Shapes
from lantern.rules import DEFAULT_RULES, SYSTEMS
from lantern.story.source import rule_word

_OPEN_BRACE = re.compile(r"(?<!\{)(?:\{\{)*\{([^{}:]*)\Z")
_LONGEST_HEAD = 2_000


class Expected(Struct, frozen=True):
    shape: Shape
    marks: Schema
    """Its schema. An element of a list has the list's too."""
    expression: str | None
    """As much as has been typed of it, if the cursor is in one."""


def expected_at(document: Document, cursor: Cursor) -> Expected | None:
    shape = _root(document.role, _rules_of(document))
    marks = shape.schema
    for step in cursor.path:
        if step is None:
            inner = shape.parts.get("items")
        else:
            inner = shape.properties.get(step) or shape.parts.get("additionalProperties")
        if inner is None:
            return None
        shape, marks = inner, {**marks, **inner.schema} if step is None else inner.schema
    return Expected(shape, marks, _expression(cursor, marks) if cursor.may_be_value else None)


def _expression(cursor: Cursor, marks: Schema) -> str | None:
    brace = _OPEN_BRACE.search(cursor.typed[-_LONGEST_HEAD:])
    if marks.get("x-expression"):
        return brace[1] if brace else cursor.typed
    return brace[1] if brace and marks.get("x-prose") and inserts_values(cursor.path) else None


def _rules_of(document: Document) -> str:
    for loaded in document.reading.loads:
        if loaded.checked:
            return loaded.checked.rules
    written = re.search(r"""(?m)^rules: *["']?([\w -]+)""", document.buffers.text(document.reading.main))
    return rule_word(written[1]) if written and rule_word(written[1]) in SYSTEMS else DEFAULT_RULES


@cache
def _root(role: str, rules: str) -> Shape:
    if role in ("walkthrough", "plan"):
        schema = walkthrough_schema() if role == "walkthrough" else plan_schema()
        return Shapes(schema).of(schema)
    known = definitions(rules)
    return Shapes({"$defs": known}).of(known["adventure" if role == "main" else "included"])
