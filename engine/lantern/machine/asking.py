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
from lantern.machine.table import Table
from lantern.story.blocks import Menu, Pick, RandomTable
from lantern.story.spelling import normal
from lantern.story.text import printable
from lantern.story.wording import listed


def menu_decision(table: Table[Any], menu: Menu) -> Decision:
    options = []
    for choice in table.adventure.choices_of(menu) if menu.offers else menu.choices:
        option = table.option_for(choice)
        if option is not None:
            options.append(option)
    return Decision(STORY, tuple(options))


def pick_decision(table: Table[Any], pick: Pick) -> Decision:
    options = tuple(Option(who, table.person(who).name) for who in table.present(pick.who))
    return Decision("pick", options, pick.label.line(table) if pick.label else "Who?")


def table_roll(random_table: RandomTable) -> Roll:
    return Roll(random_table.dice, "table", random_table.name)


def current_prompt(table: Table[Any]) -> Prompt:
    if table.stuck:
        return Stuck(table.stuck)
    if not table.stack:
        assert table.ending is not None
        return Ended(table.ending)
    frame = table.stack[-1]
    if isinstance(frame, InProcedure):
        procedure = table.adventure.procedure_at(frame.place)
        assert procedure is not None
        return procedure.ask(table, frame.progress)
    step = table.adventure.blocks[frame.place].step
    if isinstance(step, Menu):
        return menu_decision(table, step)
    if isinstance(step, Pick):
        return pick_decision(table, step)
    assert isinstance(step, RandomTable)
    return table_roll(step)


def checked(table: Table[Any], prompt: Prompt, answer: Answer) -> Answer:
    """The answer as the machine will use it. Raises `RefusedError` if it does not fit the prompt."""
    if isinstance(prompt, Decision):
        if isinstance(answer, Choose):
            _check_option(prompt, answer.option)
            return answer
        if isinstance(answer, TakeAside):
            _check_aside(table, prompt, answer.aside)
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


def _check_aside(table: Table[Any], decision: Decision, wanted: str) -> None:
    aside = table.rules.asides.get(wanted)
    if aside is None:
        raise RefusedError("unknown-option", f'These rules have no "{printable(wanted[:60])}".')
    why_not = aside.why_not(table) if decision.about == STORY else f"{aside.label} has to wait for a story choice."
    if why_not:
        raise RefusedError("disabled-option", why_not)
