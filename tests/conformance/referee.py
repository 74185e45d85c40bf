"""A game that objects when a procedure, an effect or a fact does what its rule system declares that it cannot."""

from msgspec import Struct
from msgspec.structs import replace

from lantern.machine.adventure import RULES_PLACE
from lantern.machine.game import Game
from lantern.machine.procedure import FINISHED, Aside, BuiltInStep, Interlude, Outcome
from lantern.machine.state import State
from lantern.story.blocks import CREDITS_TOPIC, Outline
from lantern.story.edges import reachable
from lantern.story.effects import RuleEffect


class FalseClaimError(AssertionError):
    def __init__(self, claim, where, detail):
        super().__init__(f"{claim} is false at {where}: {detail}")
        self.claim = claim


def require(holds, claim, where, detail=""):
    if not holds:
        raise FalseClaimError(claim, where, detail)


class Run(Struct, frozen=True):
    """One run of a procedure, so far."""

    place: str
    outline: Outline
    about: tuple[str, ...]
    """Those of `who` that were here when it began."""
    interludes: tuple = ()
    altered: bool = False
    """An action may have had an effect of the rules, after which nothing is certain."""


class Checkpoint(Struct, frozen=True):
    """Where a procedure begins, or takes up `progress` after an interlude."""

    state: State
    run: Run
    progress: object = None


def is_available(game, action):
    option = game.option_for(action)
    return option is not None and option.enabled


class Before:
    """A game as it was before the rules had their turn, which may change the facts of some topics."""

    def __init__(self, game, topics, claim, where):
        self.game, self.topics, self.claim, self.where = game, topics, claim, where
        self.state, self.living, self.actor = game.freeze(), game.living, game.actor

    def check_facts(self):
        game, old, new = self.game, self.state.crew, self.game.crew
        require(game.credits == self.state.credits or CREDITS_TOPIC in self.topics, self.claim, self.where, "credits")
        require(set(game.living) <= set(self.living), self.claim, self.where, "someone joined")
        if new is not old:
            subjects = [(game.rules.facts, ()), *((game.rules.member_facts, (who,)) for who in game.living)]
            changed = [
                fact.name
                for facts, who in subjects
                for fact in facts.values()
                if fact.topic not in self.topics and fact.read(old, *who) != fact.read(new, *who)
            ]
            require(not changed, self.claim, self.where, changed)

    def check_story(self, spent=frozenset()):
        was = replace(self.state, spent=self.state.spent | spent)
        now = replace(self.game.freeze(), crew=was.crew, actor=was.actor, credits=was.credits)
        require(now == was, self.claim, self.where, "the story's own state changed")

    def check_only_facts_changed(self):
        self.check_facts()
        self.check_story()
        require(self.game.living == self.living, self.claim, self.where, "someone was lost")
        require(self.game.actor == self.actor, self.claim, self.where, "the actor changed")


class WatchedProcedure:
    def __init__(self, procedure, place):
        self._procedure, self._place = procedure, place

    def __getattr__(self, name):
        method = getattr(self._procedure, name)
        if name not in ("begin", "chose", "rolled", "typed", "resume", "abandon"):
            return method
        return lambda game, *arguments: self._watch(name, method, game, arguments)

    def _watch(self, name, method, game, arguments):
        if name == "begin":
            outline = game.outline(self._place)
            about = game.present(outline.who) if outline.who else game.living
            game.runs[self._place] = Run(self._place, outline, about)
        if self._place not in game.runs:  # It began before the checkpoint that this game started from.
            return method(game, *arguments)
        run = game.runs[self._place]
        before = Before(game, run.outline.changes, "`changes`", run.place)
        if name in ("begin", "resume"):
            game.checkpoints.append(Checkpoint(before.state, run, *arguments))
        available = [action for action in run.outline.actions if name == "chose" and is_available(game, action)]
        next_ = method(game, *arguments)
        if game.all_lost and not isinstance(self._procedure, Aside):
            _check_losses(game, run, before)
            return next_
        block = next_.block if isinstance(next_, Interlude) else None
        action = next((action for action in available if action.block is block), None)
        if name == "abandon" or isinstance(self._procedure, Aside):
            before.claim = "`changes`" if name == "abandon" else "an aside's promise"
            before.check_only_facts_changed()
        if block:
            game.runs[run.place] = _with_interlude(game, run, block, action)
        before.check_facts()
        if not isinstance(self._procedure, BuiltInStep):
            before.check_story(frozenset([block.place] if action and action.once else []))
        _check_losses(game, run, before)
        if not action:
            _check_actor(game, run, before, settled=isinstance(next_, Outcome | Interlude))
        if name == "begin" and not run.about and run.outline.if_absent is not None:
            at_once = (next_, game.freeze()) == (Outcome(run.outline.if_absent), before.state)
            require(at_once, "`if_absent`", run.place, next_)
        elif isinstance(next_, Outcome):
            require(next_.name in (run.outline.possible or [FINISHED.name]), "`possible`", run.place, next_.name)
        return next_


def _check_losses(game, run, before):
    if lost := set(before.living) - set(game.living):
        require(run.outline.lethal, "`lethal`", run.place, lost)
        require(lost <= set(run.about) or run.interludes, "`who`", run.place, f"{lost} lost")


def _check_actor(game, run, before, settled):
    outline = run.outline
    if outline.moves_actor or not game.members:
        return
    if outline.sets_actor and run.about and not run.interludes:
        named = game.actor in run.about or not set(run.about) <= set(game.living)
        require(named or not settled, "`sets_actor` or `who`", run.place, game.actor)
    else:
        successor = before.actor if before.actor in game.living else game.living[0]
        require(game.actor == successor, "`moves_actor` or `sets_actor`", run.place, game.actor)


def _with_interlude(game, run, block, action):
    require(run.about, "`who`", run.place, "an interlude with nobody here")
    if action:
        effects = (effect for inner in reachable(game.adventure, [block]) for effect in inner.effects)
        run = replace(run, altered=run.altered or any(isinstance(effect, RuleEffect) for effect in effects))
    else:
        due = [each for each in run.outline.interruptions if each.block is block and game.holds(each.condition)]
        require(due, "`actions` or `interruptions`", run.place, block.place)
        require(due[0].repeats or block not in run.interludes, "`repeats`", run.place, block.place)
    return replace(run, interludes=(*run.interludes, block))


class WatchedRules:
    def __init__(self, rules):
        self._rules = rules

    def __getattr__(self, name):
        return getattr(self._rules, name)

    def leave_scene(self, game):
        before = Before(game, self._rules.scene_changes, "`scene_changes`", game.scene)
        self._rules.leave_scene(game)
        before.check_only_facts_changed()

    def share_out(self, game):
        before = Before(game, frozenset(), "`share_out`'s promise", game.scene)
        self._rules.share_out(game)
        before.check_only_facts_changed()


class Referee(Game):
    """`outlines` is shared between games, since some take long to work out."""

    def __init__(self, adventure, state, outlines):
        super().__init__(adventure, state)
        self.rules, self.outlines = WatchedRules(adventure.rules), outlines
        self.runs, self.checkpoints, self.entered = {}, [], set()

    def outline(self, place):
        if place not in self.outlines:
            self.outlines[place] = self.adventure.procedure_at(place).outline()
        return self.outlines[place]

    def procedure(self, place):
        """The prover assumes nothing of what makes a crew before the first scene, or follows the ending."""
        procedure = super().procedure(place)
        is_outlined = isinstance(procedure, Aside) or not place.startswith(RULES_PLACE)
        return WatchedProcedure(procedure, place) if is_outlined else procedure

    def enter(self, block):
        self.entered.add(block.place)
        if effects := [effect for effect in block.effects if isinstance(effect, RuleEffect)]:
            copy = Game(self.adventure, self.freeze())
            for effect in effects:
                before = Before(copy, effect.changes, "an effect's `changes`", block.place)
                effect.apply(copy)
                before.check_only_facts_changed()
        return super().enter(block)
