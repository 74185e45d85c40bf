"""Searches real play for what an outline says that the player can always bring about.

The prover lets the rules interrupt as they like, and then counts on the same promises again. So a promise is kept
if it can be had with no interruption, or if there is an interruption after which every promise is kept.
"""

from collections import defaultdict
from random import Random

from lantern.analysis.prover.cfg.dead_code import is_inert
from lantern.machine.procedure import Interlude, Outcome
from lantern.machine.prompts import Choose, Decision, Roll, Stuck
from tests.conformance.players import FAIR, HIGH, LOW, NARROW, LoadedDice, any_answer
from tests.conformance.referee import Referee, is_available, require

MOST_ROLLOUTS, MOST_ANSWERS, LONGEST_ROLLOUT = 600, 1500, 300
FIRST_DICE = [([HIGH], [LOW]), ([LOW], [HIGH]), ([LOW], [LOW]), ([HIGH], [HIGH])]
LATER_DICE = [(NARROW, [FAIR]), (NARROW, [LOW, HIGH, FAIR]), ([LOW, HIGH, FAIR], NARROW), ([HIGH], [LOW])]


class Rollout(Referee):
    """Plays from a checkpoint until its procedure ends, an action is taken, or an interruption has run."""

    def __init__(self, adventure, checkpoint, outlines):
        super().__init__(adventure, checkpoint.state, outlines)
        self.place = place = checkpoint.run.place
        self.over = self.left = self.interrupting = False
        self.outcome = self.after_interruption = None
        self.runs[place], procedure = checkpoint.run, self.procedure(place)
        resumes = checkpoint.progress is not None
        next_ = procedure.resume(self, checkpoint.progress) if resumes else procedure.begin(self)
        self.play(self.follow(place, procedure, next_))

    def follow(self, place, procedure, next_):
        if place == self.place and not self.all_lost:
            if self.interrupting:
                self.over, self.after_interruption = True, self.checkpoints[-1]
            elif isinstance(next_, Outcome):
                self.over, self.outcome = True, next_.name
            elif isinstance(next_, Interlude):
                self.over = any(action.block is next_.block for action in self.outline(place).actions)
                self.interrupting = not is_inert(next_.block)
        return None if self.over else super().follow(place, procedure, next_)

    def leave(self, way_out):
        self.over, self.left = True, not self.all_lost


class Search:
    """It looks for each action on offer, and for each end: an outcome and an actor, where None stands for any."""

    def __init__(self, adventure, checkpoint, outlines):
        self.adventure, self.checkpoint, self.outlines = adventure, checkpoint, outlines
        self.run, self.chance = checkpoint.run, Random(0)
        run, outline = self.run, self.run.outline
        promised = (bool(run.about) or not checkpoint.state.crew.members) and not run.altered
        outcomes = outline.certain if promised else ()
        actors = run.about if outline.sets_actor and not run.interludes else ()
        self.ends = {(outcome, actor) for outcome in outcomes or [None] for actor in actors or [None]}
        self.actions = set(outline.actions if promised else ())
        self.survivable = False
        self.final_options, self.interruptions_tried = defaultdict(set), set()

    def check(self):
        if not self.succeeds():
            outline, crew = self.run.outline, self.checkpoint.state.crew
            where = f"{self.run.place}, after {[block.place for block in self.run.interludes]}"
            require(not self.actions, "`forced` or `actions`", where, f"an action is never offered to {crew}")
            claim = ("`certain`" if outline.certain else "`possible`") + " or `sets_actor`" * outline.sets_actor
            claim += " or `forced`" * bool(outline.interruptions) + " or `spares`" * outline.spares
            require(not self.ends, claim, where, f"found no way to {self.ends} for {crew}")

    def succeeds(self):
        answers = 0
        for number in range(MOST_ROLLOUTS):
            dice = FIRST_DICE[number] if number < len(FIRST_DICE) else LATER_DICE[number % len(LATER_DICE)]
            answers += self._roll_out(LoadedDice(self.chance, *dice), careful=number % 3 == 0)
            if not self.ends and not self.actions:
                return True
            if answers > MOST_ANSWERS or not answers:
                break
        return not (self.survivable or self.run.outline.spares)  # A crew that is past saving is not stuck.

    def _roll_out(self, dice, careful):
        game, answers = Rollout(self.adventure, self.checkpoint, self.outlines), 0
        rolled_at = set()
        while not game.over and not isinstance(game.prompt, Stuck) and answers < LONGEST_ROLLOUT:
            answers += 1
            if isinstance(game.prompt, Roll):
                if (state := (game.stack[-1], game.crew)) in rolled_at:
                    break  # A tie, which loaded dice may throw for ever.
                rolled_at.add(state)
                game.answer(dice.throw(game))
            elif isinstance(game.prompt, Decision) and game.stack[-1].place == game.place:
                self._decide(game, careful)
            else:
                game.answer(any_answer(game, self.chance, careful=True))
        self._note_end(game)
        return answers

    def _decide(self, game, careful):
        """It passes over the actions, and any option with which this actor has ended a rollout at once."""
        offered = [option.id for option in game.prompt.options if option.enabled]
        self.actions = {action for action in self.actions if action.id not in offered and is_available(game, action)}
        actor, actions = game.actor, self.run.outline.actions
        if any(action.id in offered for action in actions):
            require(not self.actions, "`actions`", game.place, f"only {offered} are offered")
        passed_over = self.final_options[actor] | {action.id for action in actions}
        options = [option for option in offered if option not in passed_over] or offered
        advice = game.advice() if careful else None
        option = advice if advice in options else self.chance.choice(options)
        game.answer(Choose(option))
        if game.over:
            self.final_options[actor].add(option)

    def _note_end(self, game):
        is_forced = game.outcome in self.run.outline.forced
        had_interludes = not all(map(is_inert, self.run.interludes))
        if game.left or (is_forced and had_interludes) or self._holds_after(game.after_interruption):
            self.ends, self.actions = set(), set()
        elif is_forced:
            self.actions = set()
        if game.outcome is not None:
            self.ends -= {(outcome, actor) for outcome in (game.outcome, None) for actor in (game.actor, None)}
        self.survivable |= not game.all_lost

    def _holds_after(self, checkpoint):
        if checkpoint is None or checkpoint.run.interludes in self.interruptions_tried:
            return False
        self.interruptions_tried.add(checkpoint.run.interludes)
        return Search(self.adventure, checkpoint, self.outlines).succeeds()
