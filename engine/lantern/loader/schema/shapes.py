"""A JSON Schema, taken one level at a time.

Most levels of an adventure repeat one seen before, so jsonschema's verdicts are remembered, and no message has a
whole scene in it.
"""

import re
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from jsonschema import Draft202012Validator, ValidationError

from lantern.story.quoting import quoted
from lantern.story.source import flag_in, number_in

Schema = Mapping[str, Any]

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
        self._verdicts: dict[object, list[ValidationError]] = {}

    @cached_property
    def properties(self) -> "dict[str, Shape]":
        return {key: self._shapes.of(schema) for key, schema in self.schema.get("properties", {}).items()}

    @cached_property
    def parts(self) -> "dict[str, Shape]":
        inner = ("items", "additionalProperties", "propertyNames")
        return {key: self._shapes.of(self.schema[key]) for key in inner if isinstance(self.schema.get(key), dict)}

    @cached_property
    def _validator(self) -> Draft202012Validator:
        level = {key: value for key, value in self.schema.items() if key not in self.parts}
        return Draft202012Validator(level | {"properties": dict.fromkeys(self.properties, True)})

    def errors(self, outline: object, instance: Callable[[], Any]) -> list[ValidationError]:
        found = self._verdicts.get(outline)
        if found is None:
            found = self._verdicts[outline] = list(self._validator.iter_errors(instance()))
        return found

    def accepts(self, name: str) -> bool:
        return not self.errors(name, lambda: name)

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
