"""Faults in an adventure's shape: recursion, and scenes that can finish without leaving."""

from collections.abc import Collection, Iterable
from typing import assert_never

from lantern.loader.assembly.ordering import topological_order
from lantern.loader.diagnostics import Reporter, other_place
from lantern.story.blocks import Block, Branch, Call, Choice, Deck, Draw, Menu, ProcedureStep, Repeat, Return, Steps
from lantern.story.edges import children, references, subtree
from lantern.story.model import Story
from lantern.story.quoting import quoted

_SCENES = "scenes."
_NO_HUB = "A menu in `steps` or `branch` is asked once. To have it come back, `goto` a second scene that holds it."


def check_structure(story: Story, damaged: Collection[str], reporter: Reporter) -> None:
    runs = _owners_run(story)
    order, cycles = topological_order(runs)
    for cycle in cycles:
        names = " runs ".join(owner.partition(".")[2] for owner in cycle)
        at = runs[cycle[0]][cycle[1]].at
        reporter.report("recursion", at, f"this comes back to itself: {names}", "use `goto` to make a loop")
    ends = _LooseEnds(story, damaged)
    for owner in order:
        ends.judge_owner(owner)
    for name, scene in story.scenes.items():
        step = scene.block.step
        if isinstance(step, Menu) and step.hub:
            if step.otherwise and ends.find(step.otherwise):
                message = "in a hub, `otherwise` must leave"
                reporter.report("dead-end", step.otherwise.at, message, "give it a `goto` or an `end`")
        elif loose := ends.find(scene.block):
            advice = "give it a `goto` or an `end`"
            if loose is not scene.block:
                where = other_place(loose.at, scene.block.at)
                advice = f"play stops after the block at {where}: give that, or the scene, a `goto` or an `end`"
            elif isinstance(step, Draw):
                advice += ". To draw again and again, let it `goto` itself"
            elif isinstance(step, Branch):
                advice = "end its `branch` with a block that has no `if`, or give the scene a `goto` or an `end`"
            if _ends_in_menu(scene.block, loose):
                advice += f".\n{_NO_HUB}"
            reporter.report("dead-end", scene.block.at, f"the scene {quoted(name)} can finish without leaving", advice)


def _ends_in_menu(block: Block, loose: Block) -> bool:
    """Whether play stops after a menu that is inside the scene's `steps` or `branch`."""
    if isinstance(block.step, Menu):
        return loose in subtree(block)
    return isinstance(block.step, Steps | Branch) and any(_ends_in_menu(inner, loose) for inner in children(block))


def _owners_run(story: Story) -> dict[str, dict[str, Block]]:
    """For each routine, `when_full`, shared choice and card: the others that it can run, and a block that does."""
    runs: dict[str, dict[str, Block]] = {}
    for place, block in story.blocks.items():
        if not place.startswith(_SCENES):
            runs.setdefault(block.owner, {}).update((reference.owner, block) for reference in references(block))
    return runs


class _LooseEnds:
    """Finds, by shape alone, a block after which play would have nowhere to go."""

    def __init__(self, story: Story, damaged: Collection[str]) -> None:
        self._story, self._damaged = story, damaged
        self._finishing: set[str] = set()

    def judge_owner(self, owner: str) -> None:
        """Owners must be judged after those that they run."""
        block = self._story.block_of(owner)
        if block and (self.find(block) or any(isinstance(inner.exit, Return) for inner in subtree(block))):
            self._finishing.add(owner)

    def find(self, block: Block) -> Block | None:
        if block.exit or block.place in self._damaged:
            return None
        match step := block.step:
            case None:
                return block
            case Call():
                return block if f"routines.{step.routine}" in self._finishing else None
            case Steps():
                ends = [self.find(part) for part in step.sequence] or [block]
                return ends[-1] if all(ends) else None
            case Menu():
                return self._first(children(block)) or (block if self._can_be_passed(step) else None)
            case Branch():
                return self._first(children(block)) or (block if all(arm[0] for arm in step.arms) else None)
            case Repeat():
                return block if step.condition else None
            case Draw():
                return block if self._can_finish(step) else None
            case ProcedureStep():
                possible = step.outline().possible
                has_blocks = possible and all(outcome in step.outcomes for outcome in possible)
                return self._first(step.outcomes.values()) or (None if has_blocks else block)
            case _:
                assert_never(step)

    def _first(self, blocks: Iterable[Block]) -> Block | None:
        return next(filter(None, map(self.find, blocks)), None)

    def _can_finish(self, draw: Draw) -> bool:
        deck = self._story.decks[draw.deck]
        if any(f"decks.{name}" in self._finishing for name in draw.owners) or self._can_finish_one(draw.offers):
            return True
        cards = [card.choice for card in deck.cards.values()]
        offers = [self._story.shared_choices[name] for name in draw.offers]
        may_fail = all(map(_can_be_shut, cards)) or _can_be_crowded_out(deck, draw)
        return not deck.otherwise and may_fail and all(map(_can_be_shut, offers))

    def _can_finish_one(self, offers: Iterable[str]) -> bool:
        return any(f"shared_choices.{name}" in self._finishing for name in offers)

    def _can_be_passed(self, menu: Menu) -> bool:
        """Whether it can finish without running any block written inside it."""
        if self._can_finish_one(menu.offers):
            return True
        return not menu.otherwise and all(map(_can_be_shut, self._story.choices_of(menu)))


def _can_be_shut(choice: Choice) -> bool:
    return bool(choice.once or choice.condition or choice.requirements)


def _can_be_crowded_out(deck: Deck, draw: Draw) -> bool:
    """Whether cards that can be disabled may outrank every card that is always there, or fill the hand."""
    sure = max(card.priority for card in deck.cards.values() if not _can_be_shut(card.choice))
    gated = [card.priority for card in deck.cards.values() if card.choice.requirements]
    return any(priority > sure for priority in gated) or gated.count(sure) >= (draw.hand or 1)
