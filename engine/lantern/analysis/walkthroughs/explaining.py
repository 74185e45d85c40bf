"""Where a game is and what it waits for, in an author's terms."""

from lantern.analysis.naming import place_name
from lantern.analysis.parts import is_chance_node
from lantern.machine.game import Game
from lantern.machine.prompts import Decision, Ended, Roll, Stuck
from lantern.machine.state import InProcedure
from lantern.story.blocks import Block

STUCK_BECAUSE = {"no_choice": "no choice is left", "loop": "it goes round for ever without asking anything"}


def waiting_chance_node(game: Game) -> Block | None:
    """The test, fight or table that is asking, if the story turns on it."""
    if not game.stack or not isinstance(game.stack[-1], InProcedure):
        return None
    block = game.adventure.blocks.get(game.stack[-1].place)
    return block if block and is_chance_node(block) else None


def step_name(block: Block) -> str:
    return f"the {block.step_key} at {place_name(block.place)}"


def describe_prompt(game: Game) -> str:
    prompt = game.prompt
    if isinstance(prompt, Ended):
        return f'the game has ended, in "{prompt.ending}"'
    if isinstance(prompt, Stuck):
        return f'the game is stuck in scene "{game.scene}": {STUCK_BECAUSE[prompt.reason]}'
    where = f'in scene "{game.scene}"'
    if isinstance(prompt, Decision):
        offers = (f"{o.id}" if o.enabled else f"{o.id} (disabled)" for o in prompt.options)
        return f"on offer {where}: {', '.join(offers)}"
    if isinstance(prompt, Roll):
        return f"{where} the game wants {prompt.count}D: {prompt.label}"
    return f"{where} the game wants some text: {prompt.label}"


def id_advice(game: Game, wanted: str) -> str | None:
    """For an option named as the player sees it: by its label, by its number in the menu, or by a scene."""
    options = game.prompt.options if isinstance(game.prompt, Decision) else ()
    for number, option in enumerate(options, 1):
        if wanted.casefold() in (str(number), option.label.casefold()):
            return f'a step names a choice by its id: write "{option.id}"'
    if wanted in game.adventure.scenes:
        return f"that is a scene, and a step names a choice; to check where the game is, write `scene: {wanted}`"
    return None


def why_not_offered(game: Game, wanted: str) -> str | None:
    """For an option that the waiting prompt knows but will not take."""
    if not isinstance(game.prompt, Decision):
        return None
    for option in game.prompt.options:
        if option.id == wanted:
            return f"it is disabled: {option.why}"
    for choice in game.adventure.choices_at(game.stack[-1].place):
        if choice.id == wanted:
            if choice.condition is None or game.holds(choice.condition):
                return "it can be taken only once"
            return f"it is hidden by `if: {choice.condition.source}`"
    return None
