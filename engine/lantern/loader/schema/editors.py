"""The schema as editors and other tools need it."""

from copy import deepcopy

from lantern.loader.schema.parts import DEFINITION, Json, factored_definitions, objects_in
from lantern.rules import DEFAULT_RULES, SYSTEMS
from lantern.story.source import NUMBER

_SPELLINGS = {"integer": NUMBER, "boolean": "[Yy][Ee][Ss]|[Nn][Oo]|[Tt][Rr][Uu][Ee]|[Ff][Aa][Ll][Ss][Ee]"}


def editor_schema(rules: str | None = None) -> Json:
    """One self-contained schema for a main or an included file. With no `rules`, the file's own key decides."""
    names = [rules] if rules else list(SYSTEMS)
    schema: Json = {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "A Lantern adventure, format 1",
        "description": "The main file of an adventure, or a file that it includes.",
    }
    chosen: Json = {"$ref": f"{DEFINITION}{rules or DEFAULT_RULES}.adventure"}
    for name in names:
        if name != (rules or DEFAULT_RULES):
            spelling = "".join("[ _-]" if letter == "_" else f"[{letter}{letter.upper()}]" for letter in name)
            named = {"required": ["rules"], "properties": {"rules": {"description": name, "pattern": f"^{spelling}$"}}}
            chosen = {"if": named, "then": {"$ref": f"{DEFINITION}{name}.adventure"}, "else": chosen}
    return schema | chosen | {"$defs": {key: value for name in names for key, value in _for_editors(name).items()}}


def _for_editors(rules: str) -> Json:
    merged, block_keys = factored_definitions(rules)
    # `additionalProperties` cannot see into `allOf`, so a pattern names those keys. `unevaluatedProperties` can,
    # but the YAML language server in many editors ignores it, and would let any key through.
    any_block_key = f"^({'|'.join(block_keys)})$(?!\\n)"
    for schema in objects_in(merged):
        if schema.pop("x-block", False):
            schema |= {"allOf": [{"$ref": f"{DEFINITION}block_keys"}], "patternProperties": {any_block_key: {}}}
    merged["block_keys"] = {"properties": block_keys}
    del merged["included"]
    main = merged["adventure"]
    required = main.pop("required")
    main["dependentRequired"] = {
        key: [other for other in required if other != key] for key in [*required, "rules", "include"]
    }
    for schema in objects_in(merged):
        if isinstance(schema.get("$ref"), str):
            schema["$ref"] = schema["$ref"].replace(DEFINITION, f"{DEFINITION}{rules}.")
    return {f"{rules}.{name}": schema for name, schema in _widened(merged, main).items()}


def for_other_tools(schema: Json) -> Json:
    """A copy of a walkthrough's schema, or of any that is whole as it is."""
    own = deepcopy(schema)
    return _widened(own, own)


def _widened(schema: Json, root: Json) -> Json:
    """Other tools give scalars a type before they look at a schema: `12` is never text, and `yes` may not be a flag."""
    for part in objects_in(schema):
        for key in [key for key in part if key.startswith("x-")]:
            del part[key]
        if isinstance(types := part.get("type"), str | list):
            types = [types] if isinstance(types, str) else types
            wider = ["number", "boolean"] if "string" in types else []
            if not wider and (spellings := [_SPELLINGS[kind] for kind in types if kind in _SPELLINGS]):
                wider, part["pattern"] = ["string"], f"^({'|'.join(spellings)})$"
            if {"object", "array"} & set(types) and not part.keys() & {"required", "minItems"} and part is not root:
                wider.append("null")
            part["type"] = list(dict.fromkeys([*types, *wider]))
    return schema
