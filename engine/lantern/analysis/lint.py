"""Warnings about things that an adventure declares and then makes no use of."""

from collections.abc import Iterator

from lantern.loader.diagnostics import Diagnostic
from lantern.loader.index import Index, SymbolKind
from lantern.story.quoting import quoted

_UNUSED: dict[SymbolKind, tuple[str, str, str]] = {
    "variable": ("unused-variable", "is never read", "test it in an `if`, show it in text, or remove it"),
    "item": ("ungiven-item", "is never given", "`give` it somewhere, or remove it"),
    "routine": ("unused-routine", "is never called", "`call` it somewhere, or remove it"),
    "shared choice": ("unused-choice", "is never offered", "`offer` it somewhere, or remove it"),
    "deck": ("unused-deck", "is never drawn from", "`draw` from it somewhere, or remove it"),
    "achievement": ("unearned-achievement", "is never earned", "`achieve` it somewhere, or remove it"),
    "condition": ("unused-condition", "is never used", "use it in an `if` or another expression, or remove it"),
}
_UNSET = ("unset-variable", "never changes", "change it with `set` or `add`, or remove it")


def lint(index: Index) -> Iterator[Diagnostic]:
    read = index.with_role("condition", "text", "value", "who", "passes_on", "show", "cost") | index.misspelt
    # Asking whether an item is held is no use of one that is never given, and so it is with `can_draw`.
    used = index.with_role("give", "call", "offer", "draw", "achieve") | {
        symbol for symbol in read if symbol.kind not in ("item", "deck")
    }
    # One that is shown and never changes is a fixed part of the player's sheet.
    changed = index.with_role("set", "add", "into", "inherits", "show", "cost")
    for definition in index.definitions(*_UNUSED):
        symbol = definition.symbol
        if symbol not in used:
            code, fault, advice = _UNUSED[symbol.kind]
        elif symbol.kind == "variable" and symbol not in changed:
            code, fault, advice = _UNSET
        else:
            continue
        yield Diagnostic(code, definition.at, f"the {symbol.kind} {quoted(symbol.name)} {fault}", advice)
