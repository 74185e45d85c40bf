"""The prompt that a waiting game shows, and whether an answer fits it."""

from typing import Any

from lantern.dice import FACES
from lantern.machine.prompts import (
    LONGEST_TEXT,
    STORY,
    Answer,
    Choose,
    Decision,
    Dice,
    Ended,
    Option,
    Prompt,
    RefusedError,
    Roll,
    Stuck,
    TakeAside,
    TextPrompt,
    Typed,
)
from lantern.machine.state import InProcedure
from lantern.machine.world import World
from lantern.story.blocks import Menu, Pick, RandomTable
from lantern.story.spelling import normal
from lantern.story.text import printable
from lantern.story.wording import listed


def menu_decision(world: World[Any], menu: Menu) -> Decision:
    options = []
    for choice in world.adventure.choices_of(menu) if menu.offers else menu.choices:
        option = world.option_for(choice)
        if option is not None:
            options.append(option)
    return Decision(STORY, tuple(options))


def pick_decision(world: World[Any], pick: Pick) -> Decision:
    options = tuple(Option(who, world.person(who).name) for who in world.present(pick.who))
    return Decision("pick", options, pick.label.line(world) if pick.label else "Who?")


def table_roll(random_table: RandomTable) -> Roll:
    return Roll(random_table.dice, "table", random_table.name)


def current_prompt(world: World[Any]) -> Prompt:
    if world.stuck:
        return Stuck(world.stuck)
    if not world.stack:
        assert world.ending is not None
        return Ended(world.ending)
    frame = world.stack[-1]
    if isinstance(frame, InProcedure):
        procedure = world.adventure.procedure_at(frame.place)
        assert procedure is not None
        return procedure.ask(world, frame.progress)
    step = world.adventure.blocks[frame.place].step
    if isinstance(step, Menu):
        return menu_decision(world, step)
    if isinstance(step, Pick):
        return pick_decision(world, step)
    assert isinstance(step, RandomTable)
    return table_roll(step)


def checked(world: World[Any], prompt: Prompt, answer: Answer) -> Answer:
    """The answer as the machine will use it. Raises `RefusedError` if it does not fit the prompt."""
    if isinstance(prompt, Decision):
        if isinstance(answer, Choose):
            _check_option(prompt, answer.option)
            return answer
        if isinstance(answer, TakeAside):
            _check_aside(world, prompt, answer.aside)
            return answer
        raise RefusedError("wrong-answer", "The game is waiting for a choice.")
    if isinstance(prompt, Roll):
        if not isinstance(answer, Dice):
            raise RefusedError("wrong-answer", "The game is waiting for dice.")
        if len(answer.faces) != prompt.count or not all(type(face) is int and face in FACES for face in answer.faces):
            wanted = "one die," if prompt.count == 1 else f"{prompt.count} dice, each"
            raise RefusedError("bad-dice", f"This roll needs {wanted} from 1 to 6.")
        return answer
    if isinstance(prompt, TextPrompt):
        if not isinstance(answer, Typed):
            raise RefusedError("wrong-answer", "The game is waiting for some text.")
        text = " ".join(normal(printable(answer.text)).split()) or prompt.default
        if not 0 < len(text) <= LONGEST_TEXT:
            raise RefusedError("bad-text", f"Type between 1 and {LONGEST_TEXT} characters.")
        return Typed(text)
    if isinstance(prompt, Stuck):
        raise RefusedError("stuck", "The story cannot go on from here. Undo to try another way.")
    raise RefusedError("game-over", "The game has ended.")


def _check_option(decision: Decision, wanted: str) -> None:
    for option in decision.options:
        if option.id == wanted:
            if option.why is None:
                return
            raise RefusedError("disabled-option", option.why)
    offered = listed([option.id for option in decision.options if option.enabled], "or")
    raise RefusedError("unknown-option", f'There is no option "{printable(wanted[:60])}". Choose {offered}.')


def _check_aside(world: World[Any], decision: Decision, wanted: str) -> None:
    aside = world.rules.asides.get(wanted)
    if aside is None:
        raise RefusedError("unknown-option", f'These rules have no "{printable(wanted[:60])}".')
    why_not = aside.why_not(world) if decision.about == STORY else f"{aside.label} has to wait for a story choice."
    if why_not:
        raise RefusedError("disabled-option", why_not)
