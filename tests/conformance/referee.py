"""A game that holds every procedure, effect and fact to what its rule system declares."""

from lantern.machine.game import Game
from lantern.machine.procedure import FINISHED, Aside, Interlude, Outcome
from lantern.machine.prompts import Choose, Decision, Dice, Roll, TakeAside, Typed
from lantern.story.blocks import CREDITS_TOPIC


def facts_of(game):
    rules = game.rules
    facts = {(fact, None): fact.read(game.crew) for fact in rules.facts.values()}
    facts |= {(fact, who): fact.read(game.crew, who) for fact in rules.member_facts.values() for who in game.living}
    for (fact, _), value in facts.items():
        assert fact.kind.admits(value), (fact.name, value)
    return facts


class Watched:
    def __init__(self, procedure, is_in_story):
        self._procedure, self._is_in_story = procedure, is_in_story

    def __getattr__(self, name):
        method = getattr(self._procedure, name)
        if name not in ("begin", "chose", "rolled", "typed", "resume", "abandon"):
            return method
        return lambda game, *arguments: self._watch(name, method, game, arguments)

    def _watch(self, name, method, game, arguments):
        outline = self._procedure.outline()
        before, facts, living, actor = game.freeze(), game.facts(), game.living, game.actor
        about = game.present(outline.who) if outline.who else living
        next_ = method(game, *arguments)
        after = game.freeze()
        assert (after.values, after.items, after.scene) == (before.values, before.items, before.scene)
        if not self._is_in_story:
            return next_
        assert after.credits == before.credits or CREDITS_TOPIC in outline.changes
        changed = {fact.topic for (fact, who), value in game.facts().items() if facts.get((fact, who), value) != value}
        assert changed <= outline.changes
        assert set(game.living) <= set(living)
        if game.living != living:
            assert outline.lethal
        elif game.actor != actor:
            assert outline.moves_actor or outline.actions or (outline.sets_actor and game.actor in about)
        if name == "begin" and not about and outline.if_absent:
            assert (next_, after) == (Outcome(outline.if_absent), before)
        elif isinstance(next_, Outcome) and game.living:
            assert next_.name in (outline.possible or [FINISHED.name])
        elif isinstance(next_, Interlude):
            assert next_.block in [part.block for part in (*outline.actions, *outline.interruptions)]
        return next_


class Referee(Game):
    _facts = None, None

    def facts(self):
        if self._facts[0] is not self.crew:
            self._facts = self.crew, facts_of(self)
        return self._facts[1]

    def procedure(self, place):
        procedure = super().procedure(place)
        return Watched(procedure, not place.startswith("rules.") or isinstance(procedure, Aside))


def any_answer(game, chance, careful=False):
    prompt = game.prompt
    if isinstance(prompt, Roll):
        return Dice(tuple(chance.randint(1, 6) for _ in range(prompt.count)))
    if not isinstance(prompt, Decision):
        return Typed("Pat *{0}*")
    if game.at_story_menu:
        asides = [name for name, aside in game.rules.asides.items() if aside.why_not(game) is None]
        if asides and chance.random() < 0.5:
            return TakeAside(chance.choice(asides))
    if careful and (advice := game.advice()):
        return Choose(advice)
    return Choose(chance.choice([option.id for option in prompt.options if option.enabled]))
