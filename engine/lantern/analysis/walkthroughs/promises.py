"""Plays the walkthroughs that `sometimes` promises name. One real game settles such a promise."""

from collections.abc import Iterator

from lantern.analysis.walkthroughs.checking import run_walkthrough, walkthroughs_by_name
from lantern.loader.diagnostics import Diagnostic
from lantern.loader.loading import Loaded
from lantern.loader.locating import bare_name
from lantern.loader.suggestions import suggestion
from lantern.story.model import Promise
from lantern.story.quoting import quoted


def unshown(loaded: Loaded, promises: dict[str, Promise]) -> Iterator[Diagnostic]:
    for name, promise in promises.items():
        if reason := _why_not(loaded, promise):
            message = f"the walkthrough {quoted(promise.walkthrough)} does not show the promise {quoted(name)}"
            yield Diagnostic("proof-unknown", promise.at, message, reason)


def _why_not(loaded: Loaded, promise: Promise) -> str:
    name, own = bare_name(promise.walkthrough), walkthroughs_by_name(loaded.sources.files[0])
    if name not in own:
        return f"There is none of that name: {suggestion(name, own)}" if own else "The adventure has no walkthroughs."
    run = run_walkthrough(own[name], loaded)
    if run.fault or run.walkthrough is None or run.runner is None:
        return "It fails, and `lantern test` says where."
    if run.walkthrough.setup.at is not None or run.walkthrough.setup.values:
        return "It has `at` or `set`, so it may not be a game that a player can have."
    game, condition = run.runner.game, promise.condition
    if not (game.at_story_menu or game.ending):
        return "It must stop at a story menu or an ending."
    return "" if condition is None or game.holds(condition) else f"{quoted(condition.source)} is false where it stops."
