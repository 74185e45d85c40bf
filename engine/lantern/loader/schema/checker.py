"""Checks nodes against a JSON Schema, and words what jsonschema finds.

The schema also says what a scalar is: `No` is text where text is wanted, and false where a flag is.
"""

from collections.abc import Callable
from typing import TYPE_CHECKING

from lantern.loader.diagnostics import Reporter
from lantern.loader.schema import habits
from lantern.loader.schema.shapes import TYPE_WORDS, Errors, Schema, Shape, Shapes
from lantern.loader.suggestions import nearest, run_together, suggestion
from lantern.loader.syntax.composer import Tree
from lantern.loader.syntax.errors import QUOTE_IT
from lantern.loader.syntax.truncation import Truncations
from lantern.story.patterns import deferred
from lantern.story.quoting import quoted
from lantern.story.source import Node, Position, single_spaced
from lantern.story.wording import alternatives

if TYPE_CHECKING:
    from jsonschema import ValidationError

_DIGITS_APART = deferred(r"\W?[0-9]+([.,'’_\s][0-9]+)+")
_CALL = deferred(r"\b(min|max|if) ?\(")
_AS_A_LIST = "put several between [ ], or each on a line of its own after a dash and a space."
_NULLS = {"~", "null", "Null", "NULL"}


class Checker:
    """A value that fails is reported and emptied, so that nothing after this meets an ill-shaped one."""

    def __init__(self, schema: Schema, reporter: Reporter, explain: Callable[[str], str | None] | None = None) -> None:
        """`explain` is for an adventure, and may say where a key that is unknown here belongs."""
        self._shapes, self._reporter, self._explain = Shapes(schema), reporter, explain
        self._truncations: Truncations = {}
        self._repeats: dict[Position, list[Position]] = {}

    def check(self, tree: Tree, definition: str = "") -> None:
        """Against the whole schema, or one of its `$defs`."""
        self._truncations, self._repeats = tree.truncations, tree.repeats
        root = self._shapes.root
        self._check(tree.root, self._shapes.of(root["$defs"][definition] if definition else root), None)

    def _check(self, node: Node, shape: Shape, name: str | None) -> None:
        """`name` is the key that the value is under, if any."""
        value = node.value
        if self._truncations and shape.prose:
            self._check_none_is_lost(node, shape, name)
        if isinstance(value, str) and (value not in _NULLS or "string" in shape.types):
            if shape.prose == "line":
                node.value = single_spaced(value)
            errors = shape.errors_in_scalar(value)
        elif isinstance(value, dict):
            errors = self._check_mapping(node, value, shape, name)
        elif isinstance(value, list):
            errors = shape.errors_in_list(len(value))
            if not errors and (items := shape.parts.get("items")):
                for element in value:
                    self._check(element, items, name)
        else:
            node.value = None
            errors = shape.errors_if_empty()
        for error in errors:
            self._report(error, node, shape, name)

    def _check_none_is_lost(self, node: Node, shape: Shape, name: str | None) -> None:
        cut = self._truncations.get(node.at)
        if cut and cut.key in (None, name) and ("array" in shape.types or not isinstance(node.value, list)):
            self._reporter.report("lost-text", cut.at, cut.message, QUOTE_IT)

    def _check_mapping(self, node: Node, entries: dict[str, Node], shape: Shape, name: str | None) -> Errors:
        keys = tuple(entries)
        if ")" in "".join(keys):
            entries = node.value = self._rejoined(entries)
            keys = tuple(entries)
        errors = shape.errors_in_mapping(keys)
        if "object" not in shape.types:
            return errors[:1]
        if errors and any(error.validator == "additionalProperties" for error in errors):
            entries = self._without_unknown_keys(node, shape, name)
            errors = ()
        properties, parts = shape.properties, shape.parts
        others, names = parts.get("additionalProperties"), parts.get("propertyNames")
        if others and "object" not in others.types and "array" not in others.types:
            entries = node.value = dict(map(self._parted, entries, entries.values()))
        for key, child in entries.items():
            if names and names.errors_in_scalar(key):
                wanted = names.schema.get("description", "choose another") + names.respelling(key)
                self._reporter.report("wrong-type", child.heading, f"{quoted(key)} cannot be an id here", wanted)
            if self._repeats and child.heading in self._repeats and (advice := habits.for_repeated_key(key, shape)):
                for again in self._repeats.pop(child.heading):
                    self._reporter.advise_on_repeat(key, child.heading, again, advice)
            if inner := properties.get(key, others):
                self._check(child, inner, key)
        return errors

    def _rejoined(self, entries: dict[str, Node]) -> dict[str, Node]:
        """Inside `{ }`, YAML reads `n: min(a, b)` as `n: min(a` and a key `b)`. That is reported, and put together."""
        kept: dict[str, Node] = {}
        cut: dict[str, Node] = {}
        for key, child in entries.items():
            last = next(reversed(kept), None)
            before = kept[last].text() if last is not None else ""
            if (
                last is not None
                and child.value is None
                and _CALL.search(before)
                and before.count("(") > before.count(")")
            ):
                kept[last] = cut[last] = Node(f"{before}, {key}", kept[last].at, kept[last].key_at)
            else:
                kept[key] = child
        for node in cut.values():
            message = "inside { }, YAML cuts this at its comma"
            self._reporter.report("wrong-type", node.at, message, f"put it in quotes: {quoted(node.text(), 200)}")
        return kept

    def _parted(self, key: str, child: Node) -> tuple[str, Node]:
        """A key that ran into its value is reported once, and then read as it was meant."""
        if child.value is not None or not (pair := run_together(key)):
            return key, child
        self._reporter.report("wrong-type", child.heading, f"{quoted(key)} has no value", suggestion(key, pair[:1]))
        return pair[0], Node(pair[1], child.heading)

    def _without_unknown_keys(self, node: Node, shape: Shape, name: str | None) -> dict[str, Node]:
        """A misspelt key is read as the key that was meant, so the mistakes beneath it are found too."""
        entries, known = node.entries(), shape.properties
        kept: dict[str, Node] = {}
        accounted = set(entries)
        for key, child in entries.items():
            if key in known:
                kept[key] = child
                continue
            elsewhere = (habits.for_unknown_key(key, child, shape) or self._explain(key)) if self._explain else None
            meant = nearest(key, known)
            if not meant and not elsewhere and (" " in key or child.value is None or shape.prose):
                advice = f"a comma or colon in text starts a new key: {QUOTE_IT}"
                accounted |= set(known)
            else:
                advice = elsewhere or suggestion(key, known)
            self._reporter.report("unknown-key", child.heading, f"{quoted(key)} is not a key of {_named(name)}", advice)
            if meant and meant not in accounted and not elsewhere:
                accounted.add(meant)
                if not isinstance(child.value, str | None):
                    kept[meant] = child
        node.value, node.rejected = kept, True
        for key in shape.schema.get("required", ()):
            if key not in accounted:
                self._report_missing(node, shape, name, key)
        return kept

    def _report_missing(self, node: Node, shape: Shape, name: str | None, key: str) -> None:
        meaning = shape.properties[key].schema.get("description", "") if key in shape.properties else ""
        advice = f"add `{key}:`. {meaning}".strip()
        self._reporter.report("missing-key", node.heading, f"{_named(name)} has no `{key}`", advice)

    def _report(self, error: "ValidationError", node: Node, shape: Shape, name: str | None) -> None:
        node.rejected = True
        if error.validator == "required":
            for key in shape.schema["required"]:
                if key not in node:
                    self._report_missing(node, shape, name, key)
            return
        limit, advice = error.validator_value, shape.schema.get("description", "change it")
        match error.validator:
            case "type":
                wanted = alternatives([words for kind, words in TYPE_WORDS.items() if kind in shape.types])
                takes_amounts = "integer" in shape.types and "object" in shape.types
                if "string" in shape.types and isinstance(node.value, list | dict) and not takes_amounts:
                    advice = QUOTE_IT
                elif "integer" in shape.types and _DIGITS_APART.fullmatch(node.text()):
                    advice = "write it as 1000 or 1,000, with no full stop, space or other comma between its digits"
                elif "object" in shape.types:
                    advice = habits.for_bare_variable(node, shape) or _mapping_advice(node, shape) or advice
                elif "integer" in shape.types:
                    advice = habits.for_changing_number(name, node) or advice
                elif "array" in shape.types and node.text():
                    advice = f"{_AS_A_LIST} {advice}"
            case "pattern" if "array" in shape.types:
                wanted, advice = "one name or a list", _AS_A_LIST
            case "pattern":
                wanted, advice = "written another way", advice + shape.respelling(node.text())
            case "minimum" | "maximum":
                wanted = f"at {'least' if error.validator == 'minimum' else 'most'} {limit:,}"
            case "minItems" | "minProperties" | "maxItems" | "maxProperties":
                wanted = f"{limit} or {'more' if str(error.validator).startswith('min') else 'fewer'} entries"
            case "enum":
                wanted, advice = (
                    "one of a few words",
                    suggestion(node.text(), [str(word) for word in shape.schema["enum"]]),
                )
            case _:
                wanted = "written another way"
        message = f"{_named(name)} should be {wanted}, but it is {_described(node)}"
        self._reporter.report("wrong-type", node.heading if node.value is None else node.at, message, advice)
        node.value = None


def _mapping_advice(node: Node, shape: Shape) -> str | None:
    """What to type, where a bare word or a list stands in place of keys with values."""
    if isinstance(node.value, list):
        form = "start each entry with a key and a colon, not with `-` or between [ ]."
        return f"{form} {shape.schema.get('description', '')}".strip()
    words = node.text()
    if words.isidentifier() and "goto" in shape.properties:
        return f"to go to a scene, write `{{goto: {quoted(words)[1:-1]}}}`; for an ending, use `end`"
    required = shape.schema.get("required", ())
    keys = [key for key in ("label", "dice") if key in required]
    keys += [key for key in ("text", "name") if key in shape.properties]
    return f"put it on the next line, further in, with `{keys[0]}:` before it" if words and keys else None


def _named(name: str | None) -> str:
    return "this file" if name is None else f"`{quoted(name)[1:-1]}`"


def _described(node: Node) -> str:
    if isinstance(node.value, str):
        return quoted(node.value)
    if isinstance(node.value, list):
        return f"a list of {len(node.value)}"
    return "keys with values" if node.value else "empty"
