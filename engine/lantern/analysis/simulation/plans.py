"""A plan: rules by which a simulated player chooses, looking at the state of the game."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from pathlib import Path

from msgspec import Struct

from lantern.machine.forks import Peek
from lantern.machine.game import Game
from lantern.machine.interpreter import Continuation
from lantern.machine.prompts import STORY, Decision
from lantern.story.blocks import Block, Draw
from lantern.story.expressions import Condition


class Rule(Struct, frozen=True):
    """As it bears on one waiting block. A `choose` is one of these for each of its patterns."""

    avoids: bool
    condition: Condition | None
    ids: frozenset[str]


class Plan(Struct, frozen=True, kw_only=True):
    path: Path
    digest: str
    """Of its file and those that it includes."""
    description: str
    rules: dict[str, list[Rule]]
    """By the place of a waiting block, so that a menu costs only the rules that name something in it."""
    best_odds: bool

    def narrowed(self, game: Game, ids: Sequence[str]) -> tuple[Sequence[str], bool]:
        """Those of `ids` that are left to pick among, and whether a `choose` named them."""
        for rule in self.rules.get(game.stack[-1].place, ()):
            if rule.ids.isdisjoint(ids) or not game.holds(rule.condition):
                continue
            if not rule.avoids:
                return [id_ for id_ in ids if id_ in rule.ids], True
            ids = [id_ for id_ in ids if id_ not in rule.ids] or ids
        return ids, False

    def settle(self, game: Game, left: Sequence[str], random: Callable[[], float]) -> str:
        """A pick that no rule has made."""
        picked = left[int(random() * len(left))]
        if not (self.best_odds and len(left) > 1 and isinstance(game.prompt, Decision)):
            return picked
        if (own := _odds(game, game.prompt, picked)) is None:
            return picked
        odds = {picked: own} | {id_: _odds(game, game.prompt, id_) or 0 for id_ in left if id_ != picked}
        return max(odds, key=odds.__getitem__)


class _Glance(Peek):
    """It stops short of a draw, since finding which cards can be dealt is most of the cost of looking ahead."""

    def _draw(self, block: Block, draw: Draw) -> Continuation:
        return None


def _odds(game: Game, decision: Decision, id_: str) -> Fraction | None:
    """As the player is shown them. A fight works out those of its own options."""
    if decision.about != STORY:
        return next(option.odds for option in decision.options if option.id == id_)
    place = game.stack[-1].place
    choice = next(it for it in game.adventure.choices_at(place) if it.id == id_)
    if choice.hides_odds:
        return None
    ahead = _Glance(game)
    ahead.stack.pop()
    ahead.play(ahead.follow_choice(place, choice))
    return ahead.found.odds if ahead.found else None
