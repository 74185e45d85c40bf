"""What every rule system must do, tried on every bundled adventure and on the system's own story."""

import json
import random
from fractions import Fraction
from itertools import product

import pytest
import yaml

from lantern.dice import throws
from lantern.loader.locating import bundled_adventures, heading
from lantern.machine.adventure import Party, initial_state
from lantern.machine.events import AutoChosen, Resolved, RuleEvent
from lantern.machine.game import Game
from lantern.machine.inspecting import board, previews
from lantern.machine.prompts import Choose, Decision, Dice, Ended, Option, Roll, Stuck
from lantern.machine.state import InProcedure
from lantern.machine.throwing import terms_thrown
from lantern.rules import SYSTEMS
from lantern.session.codec import decode_state, encode_state
from lantern.steps.roll import DiceRoll
from lantern.story.text import printable
from tests.conformance.audit import STORIES
from tests.conformance.players import any_answer
from tests.kit import adventure, pending, step, sweep

GAMES = 8
MOST_ANSWERS = 5000
ADVENTURES = bundled_adventures() | {rules: STORIES / f"{rules}.yaml" for rules in SYSTEMS}


@pytest.fixture(params=sweep(ADVENTURES))
def story(request):
    return adventure(ADVENTURES[request.param])


def moments(story, games=GAMES):
    """Whole games, paused at each prompt. Every other one follows the rules' advice."""
    for seed in range(games):
        chance = random.Random(seed)
        roster, crew = list(story.starters), None
        if story.rules.has_characters:
            crew = chance.sample(roster, chance.randint(1, len(roster)))
            crew += ["new"] * (seed % 4 == 3 and story.welcomes_newcomers)
        game = Game.opening(story, initial_state(story, story.party(crew)))
        for _ in range(MOST_ANSWERS):
            yield game
            if isinstance(game.prompt, Ended | Stuck):
                break
            game.events.clear()
            game.answer(any_answer(game, chance, careful=seed % 2))
        assert isinstance(game.prompt, Ended)


def test_every_system_has_an_adventure():
    assert {heading(path).rules for path in bundled_adventures().values()} == set(SYSTEMS)


def test_games_finish_and_facts_keep_to_their_kinds(story):
    rules, crews = story.rules, {game.crew for game in moments(story)}
    readings = {(fact, fact.read(crew)) for crew in crews for fact in rules.facts.values()}
    readings |= {
        (it, it.read(crew, who)) for crew in crews for it in rules.member_facts.values() for who in crew.living
    }
    assert [(fact.name, value) for fact, value in readings if not fact.kind.admits(value)] == []


@pytest.mark.slow
def test_saving_and_reloading_after_every_input_changes_nothing(story):
    for game in moments(story):
        state = game.freeze()
        reloaded = decode_state(story, json.loads(json.dumps(encode_state(state))))
        assert (reloaded, hash(reloaded), pending(story, reloaded)) == (state, hash(state), game.prompt)


def test_progress_fits_the_procedure_that_made_it(story):
    """Otherwise any edit to the adventure would send a saved game back to its last menu."""
    frames = ((game, frame) for game in moments(story) for frame in game.stack if isinstance(frame, InProcedure))
    assert {game.procedure(frame.place).fits(game, frame.progress) for game, frame in frames} == {True}


@pytest.mark.slow
def test_everything_can_be_shown_and_looking_changes_nothing(story):
    rules = story.rules
    for game in moments(story, games=4):
        state = game.freeze()
        told = [event.message() for event in game.events if isinstance(event, RuleEvent)]
        assert all(line.text and line.text == printable(line.text) for line in told)
        assert {lesson for line in told for lesson in line.lessons} <= set(rules.lessons)
        if isinstance(game.prompt, Decision):
            options = {option.id: option for option in game.prompt.options}
            assert len(options) == len(game.prompt.options)
            assert set(game.prompt.lessons) <= set(rules.lessons)
            assert all(option.why != "" and 0 <= (option.odds or 0) <= 1 for option in options.values())
            assert game.advice() is None or options[game.advice()].enabled
            ahead = previews(game).values()
            assert all(it.label or it.rows or it.stakes.text or it.spends or it.stakes.is_certain for it in ahead)
            assert game.prompt.obvious in ("", *(it.id for it in options.values() if it.enabled and not it.spends))
        if fight := board(game):
            assert {len(row.cells) for row in fight.rows} == {len(fight.columns)}
        for who in game.members:
            assert rules.view(game.crew.kept_sheet(who)).sections
            assert json.dumps([rules.summary(game.crew, who), rules.status(game.crew, who).conditions])
        assert game.freeze() == state


def test_a_finished_crew_can_be_written_as_yaml_and_set_out_again(story):
    rules = story.rules
    for game in moments(story):
        if isinstance(game.prompt, Ended) and game.living:
            sheets = {who: game.crew.kept_sheet(who) for who in game.living}
            exported = {who: rules.export(sheet) for who, sheet in sheets.items()}
            sequel = adventure(
                yaml.safe_dump(
                    {"rules": rules.name, "start": "a", "crew": exported, "scenes": {"a": {"end": "crew_lost"}}}
                )
            )
            assert {who: rules.export(sheet) for who, sheet in sequel.rules.roster.items()} == exported
            assert Game.opening(story, initial_state(story, Party(sheets=sheets, credits=0))).living == game.living


class Enumeration:
    """The chance that the procedure in hand passes, found by playing every throw on the real machine."""

    def __init__(self, story, place):
        self.story, self.place, self.known = story, place, {}
        self.open = {}
        """The states being worked out, and whether a tie has led back to each."""
        self.passes = story.procedure_at(place).outline().passes

    def chance(self, state, answer=None):
        passed, again = self.after(state, answer) if answer else self.at(state)
        assert again == 0
        return passed

    def after(self, state, answer):
        """The chances of passing, and of a tie that leads back to a roll that is still being worked out."""
        state, events = step(self.story, state, answer)
        outcome = next((event.outcome for event in events if isinstance(event, Resolved)), None)
        return (Fraction(outcome in self.passes), 0) if outcome else self.at(state)

    def at(self, state):
        if state in self.open:
            self.open[state] = True
            return 0, 1
        if state not in self.known:
            self.open[state] = False
            passed, again = self.answered(state, pending(self.story, state))
            self.known[state] = (passed / (1 - again), 0) if self.open.pop(state) else (passed, again)
        return self.known[state]

    def answered(self, state, prompt):
        if isinstance(prompt, Decision):
            return max(self.after(state, Choose(one.id)) for one in prompt.options if one.enabled)
        if not isinstance(prompt, Roll):
            return Fraction(0), 0
        falls = throws(prompt.count)
        if isinstance(self.story.procedure_at(self.place), DiceRoll):
            falls = [(faces, 1) for faces in product(range(1, prompt.sides + 1), repeat=prompt.count)]
        results = [(self.after(state, Dice(faces)), ways) for faces, ways in falls]
        total = prompt.sides**prompt.count
        return tuple(Fraction(sum(each[part] * ways for each, ways in results), total) for part in (0, 1))


def shown_odds(game):
    """Each option that shows odds, with the answer that takes it, or None if the machine has taken it unasked."""
    if isinstance(game.prompt, Decision):
        return [(option, Choose(option.id)) for option in game.prompt.options if option.enabled]
    frame = game.stack[-1]
    if isinstance(roll := game.procedure(frame.place), DiceRoll):
        return [] if terms_thrown(frame) else [(Option("", "", roll.dice.source, roll.preview(game).odds), None)]
    return [(event.option, None) for event in game.events[-2:] if isinstance(event, AutoChosen)]


def test_shown_odds_equal_enumeration(story):
    tried = set()
    for game in moments(story):
        frame = game.stack[-1] if game.stack else None
        if not isinstance(frame, InProcedure) or board(game) or not game.procedure(frame.place).outline().passes:
            continue
        if story.blocks[frame.place].written["test"]["who"].value == "all":
            continue  # Each member is shown their own odds.
        for option, answer in shown_odds(game):
            if option.odds is not None and (option.odds, option.detail) not in tried and len(tried) < 12:
                tried.add((option.odds, option.detail))
                assert Enumeration(story, frame.place).chance(game.freeze(), answer) == option.odds, option
    assert tried
