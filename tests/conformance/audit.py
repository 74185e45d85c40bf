"""Plays an adventure under the referee with varied crews, and searches on from each new kind of checkpoint."""

from collections import Counter
from pathlib import Path
from random import Random

from lantern.machine.adventure import Party, initial_state
from lantern.machine.prompts import Choose, Decision, Ended, Roll, Stuck, TakeAside
from lantern.story.blocks import ProcedureStep
from lantern.story.effects import Note
from tests import kit
from tests.conformance.players import FAIR, HIGH, LOW, LoadedDice, any_answer
from tests.conformance.reachability import Search
from tests.conformance.referee import Referee, require

STORIES = Path(__file__).parent / "stories"
"""One for each rule system, named after it. Its first character is a weak one."""

ANY_DICE = [FAIR, FAIR, LOW, HIGH]
ANSWERS_FOR_A_CREW = 300
MOST_EXTREMES = 4


def story_of(rules, open_crew=False):
    return kit.adventure((STORIES / f"{rules}.yaml").read_text(encoding="utf-8") + "open_crew: true\n" * open_crew)


def audit_system(rules):
    """With the story's own crews, and again with an open crew. Returns the places played."""
    closed, opened = story_of(rules), story_of(rules, open_crew=True)
    _check_passes(closed)
    played = audit(closed, roster_parties(closed), ANSWERS_FOR_A_CREW)
    return played | audit(opened, extreme_parties(opened), ANSWERS_FOR_A_CREW // 2)


def roster_parties(adventure):
    """Everyone together, and each alone."""
    alone = adventure.starters if adventure.rules.has_characters else ()
    return [adventure.party(), *(adventure.party([who]) for who in alone)]


def extreme_parties(adventure):
    """What earlier games could have made of the first character: some versions alone, and one with a stranger."""
    rules = adventure.rules
    first = next(iter(rules.roster), None)
    sheets = rules.extremes(rules.roster[first]) if first and adventure.open_crew else ()
    crews = [{first: sheet} for sheet in sheets[:MOST_EXTREMES]]
    crews += [{"stranger": sheet, first: sheets[0]} for sheet in sheets[-1:]]
    return [Party(sheets=crew, credits=0) for crew in crews]


def audit(adventure, parties, answers):
    """Gives each party that many answers. Returns the places of the blocks and asides that were played."""
    outlines, searched, played, chance = {}, set(), set(), Random(0)
    for party in parties:
        for game in _games(adventure, party, answers, outlines, chance):
            played |= game.entered | game.runs.keys()
            for checkpoint in game.checkpoints:
                if _follows_a_choice(checkpoint.run) and (kind := _kind(adventure, party, checkpoint)) not in searched:
                    searched.add(kind)
                    Search(adventure, checkpoint, outlines).check()
    return played


def _follows_a_choice(run):
    """A search looks beyond an interruption only if it has to."""
    return not run.interludes or any(action.block is run.interludes[-1] for action in run.outline.actions)


def _kind(adventure, party, checkpoint):
    """One search is made for each: where it is, after which action or with which party, and how badly all are hurt."""
    run, crew = checkpoint.run, checkpoint.state.crew
    statuses = [adventure.rules.status(crew, who) for who in run.about if who in crew.living]
    least_harm = min((status.hurt + len(status.conditions) for status in statuses), default=None)
    return run.place, run.interludes[-1:] or id(party), min(least_harm or 0, 3), bool(statuses)


def _games(adventure, party, answers, outlines, chance):
    """At a story menu it takes whatever it has tried least, so that a few games meet everything."""
    tried = Counter()
    while answers > 0:
        game = Referee(adventure, initial_state(adventure, party), outlines)
        game.play(game.open_story())
        dice, careful = LoadedDice(chance, ANY_DICE, ANY_DICE), False
        while (answers := answers - 1) > 0 and not isinstance(game.prompt, Ended | Stuck):
            if options := _story_options(game, tried):
                answer = min(options, key=lambda option: (tried[game.scene, option], chance.random()))
                tried[game.scene, answer] += 1
                dice, careful = LoadedDice(chance, ANY_DICE, ANY_DICE), chance.random() < 0.5
            else:
                answer = dice.throw(game) if isinstance(game.prompt, Roll) else any_answer(game, chance, careful)
            game.answer(answer)
        yield game


def _story_options(game, tried):
    """All that a story menu offers, or a procedure's untried actions."""
    if not isinstance(game.prompt, Decision):
        return []
    options = [Choose(option.id) for option in game.prompt.options if option.enabled]
    if game.at_story_menu:
        return options + [TakeAside(name) for name, aside in game.rules.asides.items() if aside.why_not(game) is None]
    actions = [Choose(action.id) for action in game.outline(game.stack[-1].place).actions]
    return [option for option in options if option in actions and not tried[game.scene, option]]


def _check_passes(adventure):
    """In `STORIES`, the outcomes that a player would call success are those with a `note`."""
    for place, block in adventure.blocks.items():
        if isinstance(step := block.step, ProcedureStep):
            noted = {name for name, it in step.outcomes.items() if any(isinstance(each, Note) for each in it.effects)}
            require(noted == step.outcomes.keys() & step.outline().passes, "`passes`", place, noted)
