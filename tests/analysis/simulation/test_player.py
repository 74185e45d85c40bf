"""A simulated game takes short cuts, and must still be the game that a player has."""

from lantern.analysis.simulation.player import SimulatedGame
from lantern.machine.adventure import initial_state
from lantern.machine.forks import Peek
from lantern.machine.game import Game
from lantern.machine.prompts import Choose
from tests.kit import adventure

SHOP = """
rules: none
vars: {coins: {start: 0, max: 9}}
shared_choices: {wait: {label: Wait, once: true}}
scenes:
  shop:
    offer: [wait]
    choices:
      work: {label: "*Work* hard", add: {coins: 1}}
      count: {label: "Count {coins}"}
      boast: {label: Boast, if: coins > 1}
      tip: {label: Tip, needs: coins > 0, why: Broke.}
      buy: {label: Buy, cost: {coins: 2}}
      leave: {label: Leave, end: done}
endings: {done: }
"""


def begun(story):
    game = SimulatedGame(story, initial_state(story, story.party()), {})
    game.play(game.open_story())
    return game


def test_its_menus_are_those_of_a_real_game():
    story = adventure(SHOP)
    simulated, real = begun(story), Game.opening(story, initial_state(story, story.party()))
    for option in ("work", "wait", "work", "buy", "leave"):
        assert simulated.prompt == real.prompt
        simulated.answer(Choose(option))
        real.answer(Choose(option))


def test_looking_ahead_meets_nothing():
    game = begun(story := adventure(SHOP))
    before, ahead = game.met(), Peek(game)
    place = ahead.stack.pop().place
    ahead.play(ahead.follow_choice(place, story.choices_at(place)[0]))
    assert ahead.values["coins"] == 1
    assert game.met() == before


def test_it_has_few_enough_attributes_for_quick_lookups():
    assert len(vars(begun(adventure(SHOP)))) < 30
