"""Warnings about things that an adventure declares and then makes no use of."""

from collections.abc import Iterator

from lantern.loader.diagnostics import Diagnostic
from lantern.loader.loading import Loaded
from lantern.story.model import Story
from lantern.story.quoting import quoted


def lint(story: Story, loaded: Loaded) -> Iterator[Diagnostic]:
    uses = loaded.uses
    for name, variable in story.variables.items():
        if ("read", name) not in uses:
            advice = "test it in an `if`, show it in text, or remove it"
            yield Diagnostic("unused-variable", variable.at, f"the variable {quoted(name)} is never read", advice)
        elif ("set", name) not in uses:
            advice = "change it with `set` or `add`, or remove it"
            yield Diagnostic("unset-variable", variable.at, f"the variable {quoted(name)} never changes", advice)
    declared = (
        ("ungiven-item", "item", "give", "given", {name: item.at for name, item in story.items.items()}),
        ("unused-routine", "routine", "call", "called", {name: block.at for name, block in story.routines.items()}),
        (
            "unused-choice",
            "shared choice",
            "offer",
            "offered",
            {c.id: c.block.at for c in story.shared_choices.values()},
        ),
        ("unused-condition", "condition", "read", "used", story.named_conditions),
    )
    for code, what, use, used, positions in declared:
        for name, at in positions.items():
            if (use, name) not in uses:
                advice = f"{'name it in an `if`' if use == 'read' else f'`{use}` it somewhere'}, or remove it"
                yield Diagnostic(code, at, f"the {what} {quoted(name)} is never {used}", advice)
