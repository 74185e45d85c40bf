"""What a simulated player picks: by `--prefer`, then by the plan, then by the policy."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from lantern.analysis.answering import any_option
from lantern.analysis.simulation.plans import Plan
from lantern.analysis.simulation.preferences import Preferences, Ranks
from lantern.machine.game import Game
from lantern.machine.prompts import Decision


class Chooser:
    """For one game."""

    def __init__(self, ranks: Ranks, plan: Plan | None, careful: bool, random: Callable[[], float]) -> None:
        self._preferences = Preferences(ranks) if ranks else None
        self._plan, self._careful, self._random = plan, careful, random

    def option(self, game: Game, decision: Decision) -> str:
        if not (self._preferences or self._plan):
            return self._advice(game) or any_option(decision, self._random)
        wanted, left = self._wanted(game, [option.id for option in decision.options if option.why is None])
        if wanted:
            return wanted
        if advice := self._advice(game):
            return advice if advice in left else _next_best(decision, left)
        return self._plan.settle(game, left, self._random) if self._plan else any_option(decision, self._random)

    def riddle_answer(self, game: Game, answers: Sequence[str]) -> str:
        wanted, left = self._wanted(game, answers)
        return wanted or self._any_of(left)

    def _wanted(self, game: Game, ids: Sequence[str]) -> tuple[str | None, Sequence[str]]:
        """Also those that the plan has not struck out."""
        if self._preferences and (preferred := self._preferences.pick(game, ids)):
            return preferred, ids
        left, is_chosen = self._plan.narrowed(game, ids) if self._plan else (ids, False)
        return self._any_of(left) if is_chosen else None, left

    def _advice(self, game: Game) -> str | None:
        return game.advice() if self._careful else None

    def _any_of(self, ids: Sequence[str]) -> str:
        return ids[int(self._random() * len(ids))]


def _next_best(decision: Decision, left: Sequence[str]) -> str:
    best = replace(decision, options=tuple(option for option in decision.options if option.id in left)).best_free
    return best.id if best else left[0]
