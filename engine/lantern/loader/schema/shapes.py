"""A JSON Schema, taken one level at a time.

Most levels of an adventure repeat one seen before, so verdicts are remembered, and no message has a whole scene in it.
jsonschema is slow to import and to run, so it is asked only about what the compiled jsonschema-rs does not pass.
"""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

import jsonschema_rs

from lantern.story.quoting import quoted
from lantern.story.source import flag_in, number_in

if TYPE_CHECKING:
    from jsonschema import ValidationError

Schema = Mapping[str, Any]
Errors = Sequence["ValidationError"]

TYPE_WORDS = {
    "string": "text",
    "integer": "a whole number",
    "boolean": "true or false",
    "array": "a list",
    "object": "keys with values",
}


class Shape:
    """One level of a schema, with its references followed."""

    def __init__(self, schema: Schema, shapes: "Shapes") -> None:
        while "$ref" in schema:
            beside = {key: value for key, value in schema.items() if key != "$ref"}
            schema = {**shapes.root["$defs"][schema["$ref"].removeprefix("#/$defs/")], **beside}
        self.schema, self._shapes = schema, shapes
        types = schema.get("type", list(TYPE_WORDS))
        self.types = {types} if isinstance(types, str) else set(types)
        self.prose = schema.get("x-prose")
        self.is_text = "string" in self.types and not self.types & {"integer", "boolean"}
        self.reads_text = bool(schema.keys() & {"pattern", "enum", "const", "minLength", "maxLength"})
        self._verdicts: dict[str | tuple[str, ...] | int | None, Errors] = {}
        """By a scalar's text, a mapping's keys or a list's length."""

    @cached_property
    def properties(self) -> "dict[str, Shape]":
        return {key: self._shapes.of(schema) for key, schema in self.schema.get("properties", {}).items()}

    @cached_property
    def parts(self) -> "dict[str, Shape]":
        inner = ("items", "additionalProperties", "propertyNames")
        return {key: self._shapes.of(self.schema[key]) for key in inner if isinstance(self.schema.get(key), dict)}

    @cached_property
    def level(self) -> dict[str, Any]:
        """The schema, without what it says of the values inside."""
        level = {key: value for key, value in self.schema.items() if key not in self.parts}
        return level | {"properties": dict.fromkeys(self.properties, True)}

    @cached_property
    def _compiled(self) -> jsonschema_rs.Draft202012Validator:
        return jsonschema_rs.Draft202012Validator(self.level)

    def errors(self, instance: Any) -> Errors:
        if self._compiled.is_valid(instance):
            return ()
        from jsonschema import Draft202012Validator

        return list(Draft202012Validator(self.level).iter_errors(instance))

    def errors_in_scalar(self, text: str) -> Errors:
        if self.is_text and not self.reads_text:
            text = ""  # One verdict does for any.
        if (found := self._verdicts.get(text)) is None:
            found = self._verdicts[text] = self.errors(self.scalar(text))
        return found

    def errors_in_mapping(self, keys: tuple[str, ...]) -> Errors:
        if (found := self._verdicts.get(keys)) is None:
            found = self._verdicts[keys] = self.errors(dict.fromkeys(keys))
        return found

    def errors_in_list(self, length: int) -> Errors:
        if (found := self._verdicts.get(length)) is None:
            found = self._verdicts[length] = self.errors([None] * length)
        return found

    def errors_if_empty(self) -> Errors:
        if (found := self._verdicts.get(None)) is None:
            empty: Any = {} if "object" in self.types else [] if "array" in self.types else None
            found = self._verdicts[None] = self.errors(empty)
        return found

    def accepts(self, name: str) -> bool:
        return not self.errors_in_scalar(name)

    def respelling(self, name: str) -> str:
        """Advice for a name that only its spaces or hyphens spoil."""
        joined = re.sub(r"[ -]+", "_", name)
        return f" Write {quoted(joined)}." if self.accepts(joined) else ""

    def scalar(self, text: str) -> Any:
        if "integer" in self.types and (number := number_in(text)) is not None:
            return number
        if "boolean" in self.types and (flag := flag_in(text)) is not None:
            return flag
        return text if self.reads_text else ""


class Shapes:
    def __init__(self, root: Schema) -> None:
        self.root = root
        self._known: dict[int, Shape] = {}

    def of(self, schema: Schema) -> Shape:
        if id(schema) not in self._known:
            self._known[id(schema)] = Shape(schema, self)
        return self._known[id(schema)]
