"""What a `test` step is under all rules: the player says who tries, dice are thrown, and it succeeds or fails."""

import re
from collections.abc import Sequence
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from lantern.machine.gambles import FAILURE, SUCCESS, Gamble
from lantern.machine.procedure import Next, Outcome, Progress
from lantern.machine.prompts import Decision, Option, Question
from lantern.machine.reader import Reader
from lantern.machine.views import Preview
from lantern.machine.world import World
from lantern.story.blocks import Outline, Who
from lantern.story.expressions import Condition
from lantern.story.source import Node
from lantern.story.text import Template


class Circumstance(Struct, frozen=True, eq=False):
    """An `edge` or a `hindrance`. What it does to the roll is for each system to say."""

    condition: Condition | None
    """None if the test has none."""
    label: Template | None
    """In the original, since a roll that is under way keeps it."""

    def applying(self, world: World[Any]) -> tuple[str, ...]:
        """Its label while it holds, which may be empty, and otherwise nothing. `World.retold` shows it."""
        if self.condition is None or not world.holds(self.condition):
            return ()
        return (self.label.line(world) if self.label else "",)


_ABSENT = Circumstance(None, None)


def read_circumstance(test: Node, key: str, reader: Reader) -> Circumstance:
    written = test.entries()
    if key not in written and f"{key}_label" not in written:
        return _ABSENT
    label = test[f"{key}_label"]
    if label and not test[key]:
        reader.report("missing-key", label.heading, f"`{key}_label` has no `{key}` to name", f"add `{key}`")
    return Circumstance(reader.condition(test[key]), reader.kept_label(label) if label else None)


def plain_outline(who: Who) -> Outline:
    """Of a test that can always go either way, and changes nothing."""
    both = (SUCCESS, FAILURE)
    return Outline(possible=both, certain=both, passes=(SUCCESS,), who=who, if_absent=FAILURE, sets_actor=True)


class Check(Gamble, frozen=True, eq=False, kw_only=True):
    """A system supplies `forecast`, `offer`, `commit`, `roll` and `rolled`, and amends the outline."""

    who: Who

    untried: ClassVar[Progress]
    """Its progress before anyone has been picked."""

    def forecast(self, world: World[Any], present: Sequence[str]) -> Preview:
        """The best that any of those present could do, without spending anything."""
        raise NotImplementedError

    def offer(self, world: World[Any], progress: Any) -> Decision:
        raise NotImplementedError

    def commit(self, world: World[Any], progress: Any, option: str) -> tuple[str, Progress]:
        """Spends whatever one of the offer's options costs. Returns who tries, and the progress that has them roll."""
        raise NotImplementedError

    def roll(self, world: World[Any], progress: Any) -> Question:
        raise NotImplementedError

    def choosing(self, progress: Any) -> bool:
        return bool(progress == self.untried)

    def can_be_tried(self, world: World[Any], progress: Any) -> bool:
        return bool(world.present(self.who))

    def concede(self, world: World[Any]) -> None:
        """Someone is here, but nobody can try. Says so."""

    def as_action(self, world: World[Any], who: str, option: Option) -> Option:
        """The option of a fight's action that leads straight here, with the odds that `who` would have."""
        return option

    def outline(self) -> Outline:
        return plain_outline(self.who)

    def preview(self, world: World[Any]) -> Preview | None:
        present = world.present(self.who)
        if not present:
            return None
        preview, decision = self.forecast(world, present), self.offer(world, self.untried)
        best, ways = decision.best_free, sum(option.enabled for option in decision.options)
        return replace(preview, roller=self.roller(best.id) if best else None, is_open=preview.is_open or ways > 1)

    def roller(self, option: str) -> str | None:
        """Each system's ids for an attempt start with the roller's."""
        return re.split("[+:]", option)[0]

    def begin(self, world: World[Any]) -> Next:
        if self.can_be_tried(world, self.untried):
            return self.untried
        if world.present(self.who):
            self.concede(world)
        return Outcome(FAILURE)

    def fits(self, world: World[Any], progress: Any) -> bool:
        return not self.choosing(progress) or self.can_be_tried(world, progress)

    def ask(self, world: World[Any], progress: Any) -> Question:
        return self.offer(world, progress) if self.choosing(progress) else self.roll(world, progress)

    def chose(self, world: World[Any], progress: Any, option: str) -> Next:
        world.actor, rolling = self.commit(world, progress, option)
        return rolling
