"""Braces in titles, names and descriptions, where nothing is inserted."""

from collections.abc import Iterator, Sequence

from lantern.loader.assembly.braces import braces_in
from lantern.loader.assembly.declarations import Declarations
from lantern.loader.assembly.scope import Scope
from lantern.loader.assembly.tokens import names_in
from lantern.story.source import Node

_KEYS = ("title", "name", "short_name", "pronouns", "description", "opposite", "summary", "author")
_ON_A_SHEET = "a sheet cannot change: give it a fixed one, such as `name: You`, and use the braces in `text`"
_ELSEWHERE = "braces work in `text`, labels and notes: move them there, or give the variable `show: bar`"


def inserts_values(keys: Sequence[str | None]) -> bool:
    """Whether braces work in the text under those keys. Deeper down, a `name` is a roll's."""
    return bool(keys) and keys[-1] != "verbatim" and not (len(keys) <= 3 and keys[-1] in _KEYS)


def check_braces(declared: Declarations, scope: Scope) -> None:
    for section, key, node in _values(declared):
        text = node.text()
        for braces in braces_in(text, 0, len(text)).values():
            if any(map(scope.knows, names_in(text[braces.opening + 1 : braces.head_end]))):
                at = declared.reporter.sources.within(node.at, text, braces.opening, braces.closing + 1)
                message = f"nothing is inserted in this `{key}`, so players will see these braces as they are"
                declared.report("braces-in-text", at, message, _ON_A_SHEET if section == "crew" else _ELSEWHERE)
                break


def _values(declared: Declarations) -> Iterator[tuple[str, str, Node]]:
    checked = declared.checked
    for section, entries in {"": {"": checked.header}, **checked.sections}.items():
        for entry in entries.values():
            for key, node in entry.entries().items():
                if key in _KEYS and "{" in node.text():
                    yield section, key, node
    for variable in declared.section("vars").values():
        if "{" in variable["start"].text():
            yield "vars", "start", variable["start"]
