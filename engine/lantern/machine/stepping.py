"""The machine as pure functions of an adventure and a state."""

from lantern.machine.adventure import CREATION, DOWNTIME, Adventure, Party
from lantern.machine.events import Event
from lantern.machine.game import Game
from lantern.machine.prompts import Answer, Prompt
from lantern.machine.state import State
from lantern.story.values import CREDITS

Stepped = tuple[State, tuple[Event, ...]]


def setting_out(adventure: Adventure, party: Party) -> State:
    """The state before anything has run. Replace its `scene` or `values` to start somewhere else."""
    rules = adventure.rules
    values = adventure.starting_values()
    for name in party.vars.keys() & adventure.inherits:
        values[name] = adventure.variables[name].kind.fitted(party.vars[name], values[name])
    veterans = party.credits is not None
    purse = sum(rules.purse(sheet) for sheet in party.sheets.values()) if party.credits is None else party.credits
    return State(
        scene=adventure.start,
        values=tuple(values.items()),
        credits=CREDITS.clamp(purse),
        crew=rules.muster(party.sheets),
        absentees=party.absentees,
        preface=(DOWNTIME,) * (veterans and rules.downtime is not None) + (CREATION,) * party.newcomers,
    )


def start(adventure: Adventure, party: Party) -> Stepped:
    game = Game.opening(adventure, setting_out(adventure, party))
    return game.freeze(), tuple(game.events)


def pending(adventure: Adventure, state: State) -> Prompt:
    return Game.waiting(adventure, state).prompt


def step(adventure: Adventure, state: State, answer: Answer) -> Stepped:
    """Raises `RefusedError` if the answer does not fit what is pending."""
    game = Game.waiting(adventure, state)
    game.answer(answer)
    return game.freeze(), tuple(game.events)
