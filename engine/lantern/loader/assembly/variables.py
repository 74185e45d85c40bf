"""Reads what each variable can hold, and what it starts as."""

from collections.abc import Callable, Collection
from typing import Protocol

from lantern.story import values
from lantern.story.model import Variable
from lantern.story.source import Node, Position, flag_in, number_in, single_spaced
from lantern.story.values import Kind

ERROR_KIND = Kind("text", options=("unknown",))
"""The kind of something whose mistake has been reported. It fits anywhere, so that mistake causes no others."""

_TYPES = {"character": values.CHARACTER, "text": values.TEXT, "pronouns": values.PRONOUNS}


class _Names(Protocol):
    @property
    def report(self) -> Callable[[str, Position, str, str], None]: ...
    def name(self, node: Node, known: Collection[str], what: str) -> str | None: ...
    def word(self, node: Node, known: Collection[str], what: str) -> str | None: ...


def read_variable(names: _Names, node: Node) -> Variable:
    kind = _kind(names, node)
    start = node["start"] if node.is_mapping else node
    default = {"flag": False, "number": kind.low, "option": next(iter(kind.options), None), "text": ""}.get(kind.name)
    if kind is ERROR_KIND or not isinstance(start.value, str):
        return Variable(kind, default, node.heading)
    value = {"flag": flag_in, "number": number_in, "text": single_spaced}.get(kind.name, str)(start.value)
    if kind.name == "character":
        message = "a character variable starts with nobody in it"
        names.report("conflicting-keys", start.heading, message, "remove `start`, and `set` it in a scene")
    elif kind.name == "option":
        names.name(start, kind.options, "option")
    elif kind.name == "text" and not kind.admits(value):
        names.report("limit", start.at, f"a text variable holds at most {values.LONGEST_VALUE:,} characters", "cut it")
    elif not kind.admits(value):
        advice = f"change it to {kind.wanted}"
        if kind.name == "number" and isinstance(value, int):
            limit = "max" if value > kind.high else "min"
            advice = f"{'write' if limit in node else 'add'} `{limit}: {value}`, or {advice}"
        elif kind.name == "number" and any(map(str.isalpha, start.value)):
            advice += ". To work it out or roll it, use `set` or a `roll` with `into` in the first scene"
        names.report("wrong-type", start.at, f"`start` should be {kind.wanted}", advice)
    return Variable(kind, value if kind.admits(value) else default, node.heading)


def _kind(names: _Names, node: Node) -> Kind:
    if node.rejected or any(child.rejected for child in node.entries().values()):
        return ERROR_KIND
    forms = [key for key in ("type", "options", "max" if "max" in node else "min") if key in node]
    if len(forms) > 1:
        message = f"a variable cannot have both `{forms[0]}` and `{forms[1]}`"
        names.report("conflicting-keys", node[forms[1]].heading, message, "remove one of them")
    elif "type" in node:
        return _TYPES.get(names.word(node["type"], _TYPES, "variable type") or "", ERROR_KIND)
    elif "options" in node:
        return values.option(*dict.fromkeys(option.text() for option in node["options"].each()))
    elif "max" in node:
        low, high = node["min"].number(), node["max"].number()
        if low <= high:
            return values.number(low, high)
        advice = "raise it" if "min" in node else "add a `min` below it, or raise it"
        names.report("wrong-type", node["max"].at, f"`max` should be at least `min`, which is {low}", advice)
    elif not forms and flag_in((node["start"] if node.is_mapping else node).text()) is not None:
        return values.FLAG
    elif forms or number_in(node["start"].text()) is not None:
        names.report("missing-key", node.heading, "a number needs a range", "add `max:`, as in {start: 0, max: 3}")
    else:
        advice = "write false, {start: 0, max: 3}, {start: coy, options: [coy, open]} or {type: text}"
        names.report("missing-key", node.heading, "this does not say what the variable can hold", advice)
    return ERROR_KIND
