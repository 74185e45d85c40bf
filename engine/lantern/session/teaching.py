"""Each rule is explained once, the first time that it matters."""

from collections.abc import Iterator
from itertools import islice

from lantern.i18n import _, translated
from lantern.machine.adventure import Adventure
from lantern.machine.events import AutoChosen, ClockMoved, Event, RuleEvent, VariableChanged
from lantern.machine.prompts import Decision, Prompt
from lantern.session.events import Taught

MOST_AT_ONCE = 3


def new_lessons(
    adventure: Adventure, cause: Event | Prompt, taught: set[str], most: int = MOST_AT_ONCE
) -> Iterator[Taught]:
    """Adds them to `taught`. Nobody reads more than a few at once, so the rest wait until they next matter."""
    untaught = (lesson for lesson in _lessons(adventure, cause) if lesson.lesson not in taught)
    for lesson in islice(untaught, most):
        taught.add(lesson.lesson)
        yield lesson


def _lessons(adventure: Adventure, cause: Event | Prompt) -> Iterator[Taught]:
    if isinstance(cause, ClockMoved):
        text = _("A clock fills as something draws nearer, for good or ill. The journal keeps track of them all.")
        yield Taught("clocks", _("Clocks"), text)
        if description := adventure.clocks[cause.clock].description:
            yield Taught(f"clocks.{cause.clock}", cause.name, description)
    elif isinstance(cause, VariableChanged):
        if description := adventure.displays[cause.variable].description:
            yield Taught(f"vars.{cause.variable}", cause.name, description)
    elif isinstance(cause, RuleEvent | AutoChosen | Decision):
        for key in (cause.message() if isinstance(cause, RuleEvent) else cause).lessons:
            lesson = adventure.rules.lessons[key]
            yield Taught(key, translated(lesson.title), translated(lesson.text))
