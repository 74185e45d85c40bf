"""Faults in an adventure's shape: recursion, and scenes that can finish without leaving."""

from collections.abc import Collection

from lantern.loader.diagnostics import Findings, other_place, quoted
from lantern.loader.ordering import in_order
from lantern.machine.procedure import Procedure
from lantern.story.blocks import Block, Branch, Call, Menu, Pick, Steps
from lantern.story.model import Story
from lantern.story.reach import owners_run

_SCENES = "scenes."


def check_structure(story: Story, damaged: Collection[str], findings: Findings) -> None:
    runs = _owners_run(story)
    order, cycles = in_order(runs)
    for cycle in cycles:
        names = " runs ".join(owner.partition(".")[2] for owner in cycle)
        at = runs[cycle[0]][cycle[1]].at
        findings.report("recursion", at, f"this comes back to itself: {names}", "use `goto` to make a loop")
    ends = _LooseEnds(story, damaged)
    for owner in order:
        ends.judge_owner(owner)
    for name, scene in story.scenes.items():
        step = scene.block.step
        if isinstance(step, Menu) and step.hub:
            if step.otherwise and ends.find(step.otherwise):
                message = "in a hub, `otherwise` must leave"
                findings.report("dead-end", step.otherwise.at, message, "give it a `goto` or an `end`")
        elif loose := ends.find(scene.block):
            advice = "give it a `goto` or an `end`"
            if loose is not scene.block:
                where = other_place(loose.at, scene.block.at)
                advice = f"play stops after the block at {where}: give that, or the scene, a `goto` or an `end`"
            elif isinstance(step, Branch):
                advice = "end its `branch` with a block that has no `if`, or give the scene a `goto` or an `end`"
            findings.report("dead-end", scene.block.at, f"the scene {quoted(name)} can finish without leaving", advice)


def _owners_run(story: Story) -> dict[str, dict[str, Block]]:
    """For each routine, `when_full` and shared choice: the others that it can run, and a block that does."""
    runs: dict[str, dict[str, Block]] = {}
    for place, block in story.blocks.items():
        if not place.startswith(_SCENES):
            runs.setdefault(block.owner, {}).update(dict.fromkeys(owners_run(block), block))
    return runs


class _LooseEnds:
    """Finds, by shape alone, a block after which play would have nowhere to go."""

    def __init__(self, story: Story, damaged: Collection[str]) -> None:
        self._story, self._damaged = story, damaged
        self._finishing: set[str] = set()

    def judge_owner(self, owner: str) -> None:
        """Owners must be judged after those that they run."""
        section, _, name = owner.partition(".")
        block = self._story.shared_choices[name].block if section == "shared_choices" else self._story.blocks[owner]
        if self.find(block):
            self._finishing.add(owner)

    def find(self, block: Block) -> Block | None:
        step = block.step
        if block.exit or block.place in self._damaged:
            return None
        if step is None:
            return block
        if isinstance(step, Call):
            return block if f"routines.{step.routine}" in self._finishing else None
        if isinstance(step, Steps):
            ends = [self.find(part) for part in step.sequence] or [block]
            return ends[-1] if all(ends) else None
        inner = step.outcomes.values() if isinstance(step, Procedure) else step.blocks()
        for part in inner:
            if loose := self.find(part):
                return loose
        return block if self._can_be_passed(block) else None

    def _can_be_passed(self, block: Block) -> bool:
        """Whether its step can finish without running any block written inside it."""
        step = block.step
        if isinstance(step, Menu):
            if any(f"shared_choices.{name}" in self._finishing for name in step.offers):
                return True
            choices = self._story.choices_of(step)
            return not step.otherwise and all(choice.once or choice.condition or choice.needs for choice in choices)
        if isinstance(step, Branch):
            return all(condition for condition, _ in step.arms)
        if isinstance(step, Procedure):
            return any(outcome not in step.outcomes for outcome in step.outline().possible)
        return isinstance(step, Pick)
