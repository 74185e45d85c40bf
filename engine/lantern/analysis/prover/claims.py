"""What the prover can be asked. Each question has one form: from these states, one of these goals is in reach.

A goal is an ending, or the entering of a scene. With none, that says that no game comes to those states at all.
"""

from typing import Literal

from msgspec import Struct

from lantern.analysis.prover.model import Model, Region
from lantern.analysis.prover.state.terms import AllOf
from lantern.machine.adventure import Adventure
from lantern.machine.events import SceneEntered
from lantern.machine.game import Game
from lantern.story.expressions import Expression, Not
from lantern.story.model import CREW_LOST, Promise


class Claim(Struct, frozen=True):
    scope: Literal["everywhere", "menus", "menus and endings", "an ending"]
    endings: frozenset[str] = frozenset()
    condition: Expression | None = None
    scenes: frozenset[str] = frozenset()
    ending: str = ""
    """The one that it is about."""
    any_witness_will_do: bool = False
    """A game that refutes it is good news, and need not be the shortest."""

    @property
    def is_about_getting_stuck(self) -> bool:
        """A crew that is past saving is not stuck, though it has no ending of the author's in reach."""
        return self.scope == "everywhere"

    @property
    def has_goals(self) -> bool:
        return bool(self.endings or self.scenes)

    def goals(self, model: Model) -> list[int]:
        nodes = [model.graph.endings[ending] for ending in sorted(self.endings)]
        nodes += [model.graph.scenes[scene] for scene in sorted(self.scenes)]
        return nodes if self.is_about_getting_stuck else [*nodes, *_wipe_out(model, CREW_LOST in self.endings)]

    def covered(self, model: Model, region: Region) -> Region:
        """The states of a region that it may be about."""
        graph, always = model.graph, model.encoding.always
        if self.scope == "everywhere":
            return {node: states for node, states in region.items() if node != graph.wiped_out}
        if self.scope == "an ending":
            nodes = [graph.endings[self.ending], *_wipe_out(model, self.ending == CREW_LOST)]
            return model.within(dict.fromkeys(nodes, always), region)
        shown = graph.story_menus | dict.fromkeys(graph.final_nodes if self.scope == "menus and endings" else ())
        terms = {node: AllOf(tuple(filter(None, (shown[node], self.condition)))) for node in shown if node in region}
        return model.within({node: model.possibly(model.evaluator.of(term)) for node, term in terms.items()}, region)

    def covers(self, game: Game) -> bool:
        """Whether it is about a real game as that stands."""
        if self.scope == "everywhere":
            return game.ending is None
        if self.scope == "an ending":
            return game.ending == self.ending
        is_shown = game.at_story_menu or (self.scope == "menus and endings" and game.ending is not None)
        return is_shown and (self.condition is None or self.condition.evaluate(game))

    def is_met(self, game: Game) -> bool:
        """Whether a real game's last answer took it to a goal. It may have left a scene again since."""
        if self.scenes and any(isinstance(it, SceneEntered) and it.scene in self.scenes for it in game.events):
            return True
        return game.ending in self.endings and not (game.all_lost and self.is_about_getting_stuck)


def _wipe_out(model: Model, wanted: bool) -> list[int]:
    return [model.graph.wiped_out] if wanted and model.graph.wiped_out is not None else []


def nobody_is_stuck(adventure: Adventure) -> Claim:
    return Claim("everywhere", frozenset(adventure.endings))


def nobody_ends_in(ending: str) -> Claim:
    return Claim("an ending", ending=ending, any_witness_will_do=True)


def claim_of(adventure: Adventure, promise: Promise) -> Claim:
    """For `sometimes` it is the opposite of the promise: that the condition never holds."""
    condition = promise.condition.expression if promise.condition else None
    if promise.kind == "in_reach":
        scenes = promise.scenes(adventure)
        return Claim("menus", frozenset(promise.goals) - scenes, condition, scenes)
    assert condition is not None
    if promise.kind == "always":
        return Claim("menus and endings", condition=Not(condition))
    return Claim("menus and endings", condition=condition, any_witness_will_do=True)
