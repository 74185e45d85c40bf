"""What can be typed at the cursor: keys, the rules' words and the story's own names."""

import re
from collections.abc import Collection, Iterable, Iterator
from itertools import islice
from typing import Literal

from msgspec import Struct

from lantern.analysis.naming import as_written
from lantern.editor.cursor import Cursor, cursor_at
from lantern.editor.expected import Expected, expected_at
from lantern.editor.text import word_at
from lantern.editor.workspace import Document
from lantern.loader.assembly.scope import UnknownNameError
from lantern.loader.index import KINDS
from lantern.loader.loading import Loaded
from lantern.story.model import CREW_LOST
from lantern.story.spelling import normal
from lantern.story.values import NOBODY

Kind = Literal["key", "word", "name", "variable"]

_MOST_OFFERED = 100
"""Of one kind. More are slow to send, and the editor asks again with each letter."""
_BACK = 300
_COMPARED = re.compile(r"""([\w.]+) *[=!]= *(['"]?)\w*\Z""")
_DOTTED = re.compile(r"([\w.]+)\.\w*\Z")
_OPERATORS = ("and", "or", "not", "true", "false", "min", "max")


class Candidate(Struct, frozen=True):
    label: str
    kind: Kind
    detail: str = ""
    meaning: str = ""
    """From the schema, so it holds none of the author's words."""
    after: str = ""


class Completion(Struct, frozen=True):
    start: int
    """Of the word that a candidate replaces, up to the cursor."""
    candidates: list[Candidate]


def complete(document: Document, offset: int, after_space: bool = False) -> Completion:
    """A space asks for candidates only at the start of a value, or else they would open all the time."""
    text = document.text
    start, end = word_at(text, offset)
    cursor = cursor_at(text, offset)
    expected = cursor and expected_at(document, cursor)
    if not cursor or not expected or (after_space and (cursor.typed or cursor.may_be_key)):
        return Completion(start, [])
    found: dict[str, Candidate] = {}
    for candidate in _candidates(document, cursor, expected, "" if text[end : end + 1] == ":" else ": "):
        found.setdefault(candidate.label, candidate)
    return Completion(start, [*found.values()])


def _narrowed(names: Collection[str], cursor: Cursor) -> Iterable[str]:
    """Of many, those that hold the word so far. Those that start with it come first."""
    if len(names) <= _MOST_OFFERED:
        return names
    word = normal(cursor.typed[word_at(cursor.typed, len(cursor.typed))[0] :]).lower()
    starting = [*islice((name for name in names if name.lower().startswith(word)), _MOST_OFFERED)]
    holding = (name for name in names if name.lower().find(word) > 0)
    return [*starting, *islice(holding, _MOST_OFFERED - len(starting))]


def _candidates(document: Document, cursor: Cursor, expected: Expected, colon: str) -> Iterator[Candidate]:
    loads, shape, marks = document.reading.loads, expected.shape, expected.marks
    is_one_word = not re.search(r"[^\w.]", cursor.typed)
    words = [it for it in marks.get("enum") or marks.get("examples", ()) if isinstance(it, str)]
    if cursor.may_be_key and is_one_word and "object" in shape.types:
        for key, inner in shape.properties.items():
            if key not in cursor.siblings:
                yield Candidate(key, "key", meaning=inner.schema.get("description", ""), after=colon)
        names = [name for loaded in loads for name in _names(loaded, cursor, marks.get("x-keys", ()))]
        names += (Candidate(word, "word") for word in words if not shape.properties and "string" not in shape.types)
        yield from (
            Candidate(it.label, it.kind, it.detail, after=colon) for it in names if it.label not in cursor.siblings
        )
    if not cursor.may_be_value or shape.types == {"object"}:
        return
    if expected.expression is not None:
        for loaded in loads:
            yield from _in_expression(loaded, cursor, expected.expression[-_BACK:])
    elif is_one_word:
        yield from (Candidate(word, "word") for word in words)
        yield from (Candidate(word, "word") for word in ("true", "false") if "boolean" in shape.types)
        for loaded in loads:
            yield from _names(loaded, cursor, marks.get("x-names", ()))


def _names(loaded: Loaded, cursor: Cursor, sections: Iterable[str]) -> Iterator[Candidate]:
    draft, checked = loaded.draft, loaded.checked
    assert draft and checked
    for section in sections:
        if section == "choices":
            labels = {choice.id: choice.label for choice in draft.choices.values()}
            yield from (Candidate(it, "name", as_written(labels[it])) for it in _narrowed(labels, cursor))
        elif section == "cards":
            decks = {card: name for name, deck in draft.decks.items() for card in deck.cards}
            yield from (Candidate(card, "name", decks[card]) for card in _narrowed(decks, cursor))
        elif section == "crew":
            yield from (Candidate(who, "name", sheet.person.name) for who, sheet in draft.rules.roster.items())
            holders = (name for name, variable in draft.variables.items() if variable.kind.name == "character")
            yield from (Candidate(name, "variable", "character") for name in ("actor", *holders))
        else:
            declared = _narrowed(checked.sections.get(section, ()), cursor)
            yield from (_declared(loaded, section, name) for name in declared)
            yield from [Candidate(CREW_LOST, "name")] * (section == "endings")


def _declared(loaded: Loaded, section: str, name: str) -> Candidate:
    assert loaded.checked and loaded.draft
    node = loaded.checked.sections[section][name]
    if section == "vars":
        kind = loaded.draft.variables[name].kind
        return Candidate(name, "variable", kind.wanted if kind.name in ("flag", "number") else kind.name)
    detail = node["title"].text() or node["name"].text() or node["label"].text() or KINDS.get(section, "")
    return Candidate(name, "variable" if section in ("clocks", "conditions") else "name", detail)


def _in_expression(loaded: Loaded, cursor: Cursor, typed: str) -> Iterator[Candidate]:
    assert loaded.expressions and loaded.checked and loaded.draft
    scope = loaded.expressions.scope
    if dotted := _DOTTED.search(typed):
        yield from _names(loaded, cursor, [{"has": "items", "visited": "scenes"}.get(dotted[1], "")])
        yield from (Candidate(name, "word") for name in _narrowed(scope.names_after(normal(dotted[1])), cursor))
        return
    if compared := _COMPARED.search(typed):
        options = _values_of(loaded, compared[1])
        yield from (Candidate(it if compared[2] else f"'{it}'", "word") for it in options)
        if compared[2] or options:
            return
    elif cursor.path[-2:-1] == ("set",) and typed == cursor.typed:
        variable = loaded.draft.variables.get(cursor.path[-1] or "")
        if variable and variable.kind.name == "character":
            yield from (*_names(loaded, cursor, ["crew"]), Candidate(NOBODY, "word"))
        yield from (Candidate(option, "word") for option in (variable.kind.options if variable else ()))
        if variable and variable.kind.name not in ("flag", "number"):
            return
    yield from _names(loaded, cursor, ["vars", "clocks", "conditions"])
    yield from (Candidate(name, "word") for name in (*_narrowed(scope.names_after(""), cursor), *_OPERATORS))


def _values_of(loaded: Loaded, name: str) -> Iterable[str]:
    assert loaded.expressions and loaded.draft
    try:
        kind = loaded.expressions.scope.resolve(normal(name), []).kind
    except UnknownNameError:
        return ()
    return loaded.draft.rules.roster if kind.name == "character" else kind.options if kind.name == "option" else ()
