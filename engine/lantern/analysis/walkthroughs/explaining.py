"""Where a game is and what it waits for, in an author's terms."""

from collections.abc import Sequence

from lantern.analysis.answering import waiting_step
from lantern.analysis.naming import place_name
from lantern.analysis.parts import Drew, is_chance_node, outcomes_of
from lantern.analysis.walkthroughs.model import Mismatch
from lantern.analysis.walkthroughs.rollouts import rules_are_asking
from lantern.dice import SIDES
from lantern.loader.suggestions import suggestion
from lantern.machine import inspecting
from lantern.machine.decks import deal
from lantern.machine.game import Game
from lantern.machine.prompts import Deal, Decision, Ended, Roll, Stuck
from lantern.machine.state import InProcedure
from lantern.steps.ask import Ask
from lantern.steps.roll import DiceRoll
from lantern.steps.table import RandomTable
from lantern.story.blocks import Block, Choice, Draw
from lantern.story.rolls import DiceExpression
from lantern.story.wording import counted, in_english

STUCK_BECAUSE = {"no_choice": "no choice is left", "loop": "it goes round for ever without asking anything"}
_OUTRANKED = "another card has a higher `priority`"


def waiting_chance_node(game: Game) -> Block | None:
    """The test, fight, roll, table or riddle that is asking, if the story turns on it."""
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
        return f"{where} the game wants {_dice_name(game, prompt)}: {prompt.label}"
    if isinstance(prompt, Deal):
        wanted = f'{counted(prompt.count, "card")} from "{prompt.deck}"'
        return f"{where} the game draws {wanted}: {', '.join(prompt.cards)}"
    return f"{where} the game wants some text: {prompt.label}"


def _dice_name(game: Game, roll: Roll) -> str:
    """The rule systems write two six-sided dice as `2D`."""
    terms = inspecting.pool_terms(game)
    if terms and terms.handful.reading == "digits":
        return "D66"
    return f"{roll.count}D{roll.sides if terms or roll.sides != SIDES else ''}"


def what_comes_first(game: Game) -> str | None:
    """For a game that waits on something which a walkthrough cannot leave out."""
    if isinstance(game.prompt, Deal) and not rules_are_asking(game):
        return f'first give the `draw` from "{game.prompt.deck}": {in_english(game.prompt.cards, "or")}'
    if (block := waiting_chance_node(game)) is None:
        return None
    keys = "`text` or the `outcome`" if isinstance(block.step, Ask) else "`outcome`"
    return f"first give the {keys} of {step_name(block)}: {in_english(outcomes_of(block), 'or')}"


def dice_in_hand(game: Game) -> str:
    """What an author's dice can come to now, and what they are up against."""
    step = waiting_step(game)
    if not isinstance(step, DiceRoll | RandomTable):
        return ""
    said = _reach_of(step.dice, game)
    if isinstance(step, DiceRoll) and step.against:
        return f"{said}, and {_reach_of(step.against, game)}"
    if isinstance(step, DiceRoll) and (mark := step.at_least or step.at_most):
        return f"{said}, and a success is at {'least' if step.at_least else 'most'} {mark.evaluate(game)}"
    return said


def _reach_of(dice: DiceExpression, game: Game) -> str:
    ends = [sorted(it.sign * it.value((face,) * it.count) for face in (1, it.sides)) for it in dice.handfuls(game)]
    low, high = (sum(end) + dice.modifier(game) for end in zip(*ends, strict=True))
    return f"`{dice.source}` is from {low} to {high} here"


def not_dealt(game: Game, cards: Sequence[str], drawn: Sequence[Drew]) -> Mismatch:
    """`drawn` is what has been dealt with no say for chance since the last answer."""
    prompt = game.prompt
    if not isinstance(prompt, Deal):
        if drawn:
            fault = f'the deck "{drawn[0].deck}" could deal only {in_english(drawn[0].cards)}'
            return Mismatch("draw", fault)
        return Mismatch("draw", "nothing is being drawn")
    missing = next((card for card in cards if card not in prompt.cards), None)
    if missing is None:
        return Mismatch("draw", f"this draw deals {counted(prompt.count, 'card')}, not {len(cards)}")
    if (card := game.adventure.decks[prompt.deck].cards.get(missing)) is None:
        fault = f'the deck "{prompt.deck}" has no card "{missing}"'
        return Mismatch("draw", fault, suggestion(missing, prompt.cards))
    return Mismatch("draw", f'"{missing}" cannot be drawn', _why_hidden(game, card.choice) or _OUTRANKED)


def _why_hidden(game: Game, choice: Choice) -> str | None:
    if choice.condition and not game.holds(choice.condition):
        return f"it is hidden by `if: {choice.condition.source}`"
    return None if game.is_listed(choice) else "it can be taken only once"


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
            return _why_hidden(game, choice) or _why_not_in_hand(game, wanted)
    return None


def _why_not_in_hand(game: Game, card: str) -> str | None:
    if not isinstance(draw := waiting_step(game), Draw):
        return None
    return "it is not in the hand that was dealt" if card in deal(game, draw).cards else _OUTRANKED
