"""Declaring what conditions and text can ask about a member."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Generic

from lantern.machine.crew import MemberT
from lantern.story.expressions import Fact
from lantern.story.values import FLAG, Kind, Value


class MemberFacts(dict[str, Fact], Generic[MemberT]):
    def add(self, name: str, read: Callable[[MemberT], Value], topic: str | None = None, kind: Kind = FLAG) -> None:
        self[name] = Fact(name, kind, lambda crew, who: read(crew.member(who)), topic)

    def add_each(
        self,
        prefix: str,
        words: Iterable[str],
        read: Callable[[str, MemberT], Value],
        topic: str | None = None,
        kind: Kind = FLAG,
    ) -> None:
        """One fact for each word, such as `skill.blade` for the prefix `skill.`."""
        for word in words:
            self.add(prefix + word, partial(read, word), topic, kind)
