"""The `ask` step: the player types something, which is kept or matched against the author's answers."""

import re
from itertools import pairwise
from typing import Any

from lantern.machine.effects import apply_effects
from lantern.machine.events import Answered
from lantern.machine.procedure import FINISHED, BuiltInStep, Next, Outcome, Progress
from lantern.machine.prompts import LONGEST_TEXT, TextPrompt
from lantern.machine.reader import Reader
from lantern.machine.world import World
from lantern.story.blocks import Outline
from lantern.story.effects import Assign
from lantern.story.expressions import Constant
from lantern.story.quoting import quoted
from lantern.story.source import Node
from lantern.story.spelling import folded
from lantern.story.text import Template

OTHERWISE = "otherwise"

_ACCEPTS_HINT = "What a player may type for this answer. Give as many as serve, with | between them."
_THOUSANDS = re.compile(r"[0-9]{1,3},[0-9]{3}")


class Ask(BuiltInStep, frozen=True, eq=False):
    label: Template
    into: str | None
    accepts: dict[str, tuple[str, ...]]
    """By answer, as the author wrote them."""
    answers: dict[str, str]
    """Each answer, by what it accepts when `folded`."""
    original_answers: dict[str, str]

    repeatable = True

    def outline(self) -> Outline:
        possible = (*self.accepts, OTHERWISE) if self.accepts else ()
        return Outline(possible=possible, certain=possible)

    def text_for(self, outcome: str) -> str:
        """Something to type that leads there, for a game that nobody is playing."""
        if outcome in self.accepts:
            return self.accepts[outcome][0]
        # Nothing that is all punctuation can be an answer.
        return "Sam" if folded("Sam") not in self.answers else "?"

    def in_original(self, text: str) -> str:
        """What to type in the original for the same outcome."""
        outcome = self.answers.get(folded(text))
        return text if outcome is None or outcome == self.original_answers.get(folded(text)) else self.text_for(outcome)

    def begin(self, world: World[Any]) -> Next:
        return Progress()

    def ask(self, world: World[Any], progress: Progress) -> TextPrompt:
        return TextPrompt(self.label.line(world), self._default(world))

    def _default(self, world: World[Any]) -> str:
        return world.retold(str(world.values[self.into]), self.into) if self.into and not self.accepts else ""

    def typed(self, world: World[Any], progress: Progress, text: str) -> Next:
        world.emit(Answered(self.label.line(world), text))
        if self.into:
            kept = world.values[self.into] if text == self._default(world) else text
            apply_effects(world, (Assign(((self.into, Constant(kept)),)),))
        return Outcome(self.answers.get(folded(text), OTHERWISE)) if self.accepts else FINISHED


def read(node: Node, reader: Reader) -> Ask:
    entries, answers = node["answers"].entries(), dict[str, str]()
    for name, entry in entries.items():
        if name == OTHERWISE:
            reader.report("wrong-type", entry.heading, "`otherwise` cannot be an answer", "line it up with `answers`")
        _check_commas(entry["accepts"], reader)
        for accepted in reader.forms(entry, "accepts", _ACCEPTS_HINT):
            _accept(accepted, name, answers, reader)
    # A translation takes the original's words too, where they mean nothing else.
    original = {folded(it.text()): name for name, entry in entries.items() for it in entry["accepts"].each()}
    if not node.rejected and "answers" not in node:
        if OTHERWISE in node:
            reader.report("missing-key", node[OTHERWISE].heading, "`otherwise` has no `answers` beside it", "add them")
        elif "into" not in node:
            advice = "add `into:` and a text variable to keep it in, or `answers:` to match it against"
            reader.report("missing-key", node.heading, "nothing is done with what the player types", advice)
    outcomes = {name: reader.outcome(entry, f"answers.{name}") for name, entry in entries.items()}
    return Ask(
        outcomes | reader.outcomes(node, (OTHERWISE,)),
        reader.label(node["label"]),
        reader.variable(node["into"], "text"),
        {name: tuple(each.text() for each in entry["accepts"].each()) for name, entry in entries.items()},
        original | answers,
        original,
    )


def _check_commas(node: Node, reader: Reader) -> None:
    """Either mistake would let in the wrong answers, and nothing in play would show it."""
    if isinstance(node.value, str) and "," in node.value:
        advice = 'write `[one, other]` for several, or `["one, with its comma"]`'
        reader.report("wrong-type", node.at, "this could be one answer or several", advice)
    for before, after in pairwise(node.each()):
        is_adjacent = (before.at.line, before.at.column + len(before.text()) + 1) == (after.at.line, after.at.column)
        if is_adjacent and _THOUSANDS.fullmatch(number := f"{before.text()},{after.text()}"):
            advice = "put it in quotes, or put a space after the comma if you mean two"
            reader.report("wrong-type", before.at, f"YAML cuts {quoted(number)} into two answers", advice)
            break


def _accept(node: Node, name: str, answers: dict[str, str], reader: Reader) -> None:
    if not isinstance(text := node.value, str):
        return
    if len(text) > LONGEST_TEXT:
        reader.report("limit", node.at, f"a player can type at most {LONGEST_TEXT} characters", "shorten this")
    elif not (key := folded(text)):
        message = f"nothing is left of {quoted(text)} once spaces and punctuation are ignored"
        reader.report("wrong-type", node.at, message, "write a word or a number")
    elif answers.setdefault(key, name) != name:
        message = f"{quoted(text)} is also accepted by {quoted(answers[key])}"
        reader.report("duplicate-key", node.at, message, "case, accents, spacing and punctuation make no difference")
