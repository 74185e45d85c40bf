"""Writes a game out as a walkthrough."""

import json
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import msgspec
import yaml

from lantern.analysis.answering import waiting_step
from lantern.analysis.parts import WatchedGame, parts
from lantern.analysis.walkthroughs.model import Step
from lantern.analysis.walkthroughs.outcomes import first_result
from lantern.analysis.walkthroughs.runner import MismatchError, Runner
from lantern.machine.adventure import Adventure
from lantern.machine.answers import checked
from lantern.machine.events import Chose, Event, Picked
from lantern.machine.game import Game
from lantern.machine.prompts import Answer, Choose, Dealt, Dice, Ended, RefusedError, Roll, TakeAside, Typed
from lantern.session.crews import encode_crew
from lantern.session.session import Session
from lantern.session.setup import Setup, first_state
from lantern.steps.roll import DiceRoll
from lantern.story.blocks import Draw

_NO_FOLDING = 1 << 20


class _Entry(NamedTuple):
    scene: str
    step: Step
    remark: str = ""
    """What its dice are for."""


def walkthrough_of(session: Session) -> str:
    """Raises `RefusedError` if no walkthrough would replay this game."""
    game, entries = replayed(session)
    return _document(session.setup, entries, _ending(game), "")


def replayed(session: Session) -> tuple[Game, list[_Entry]]:
    """The game that its answers lead to today, and its steps. Raises `RefusedError` if that is not where it is."""
    setup, answers, played = session.setup, session.answers(), session.game
    edited = "The adventure has been edited since this game began, and the same answers no longer lead here."
    try:
        game, entries = _written_down(session.adventure, setup, answers)
    except RefusedError:
        raise RefusedError("untrue-walkthrough", edited) from None
    # Seeded dice that roll for ever are cut short.
    if played.stuck != "loop" and _position(game) != _position(played):
        raise RefusedError("untrue-walkthrough", edited)
    return game, entries


def exact_walkthrough(
    adventure: Adventure, setup: Setup, answers: Iterable[Answer], description: str = "", saved_after: int | None = None
) -> str:
    """With every decision and every die, so that it replays the very same game."""
    game, entries = _written_down(adventure, setup, answers, saved_after)
    return _document(setup, entries, _ending(game), description)


def _written_down(
    adventure: Adventure, setup: Setup, answers: Iterable[Answer], saved_after: int | None = None
) -> tuple[Game, list[_Entry]]:
    game = Game.opening(adventure, first_state(adventure, setup))
    entries: list[_Entry] = []
    for number, answer in enumerate(answers):
        remark = _remark(game)
        # What the game makes of typed text holds nothing that a file cannot.
        step = _step_for(checked(game, game.rules.asides, game.prompt, answer))
        if number == saved_after:
            entries.append(_Entry(game.scene, step, f"From here on is not in the save. {remark}"))
        else:
            _extend(entries, _Entry(game.scene, step, remark))
        game.answer(answer)
    return game, entries


def _remark(game: Game) -> str:
    roll = game.prompt
    return ": ".join(filter(None, (roll.roller, roll.label))) if isinstance(roll, Roll) else ""


def _position(game: Game) -> tuple[object, ...]:
    return game.scene, game.ending, [frame.place for frame in game.stack], game.living


def _ending(game: Game) -> str | None:
    return game.prompt.ending if isinstance(game.prompt, Ended) else None


def short_walkthrough(adventure: Adventure, setup: Setup, answers: Sequence[Answer], description: str = "") -> str:
    """With only the story's choices, draws, outcomes and kept dice, if those are enough to go the same way."""
    start = first_state(adventure, setup)
    game = WatchedGame(adventure, start)
    game.play(game.open_story())
    entries: list[_Entry] = []
    for answer in answers:
        scene, step, remark = game.scene, waiting_step(game), _remark(game)
        is_kept = (isinstance(step, DiceRoll) and step.into) or (isinstance(step, Draw) and not step.hand)
        game.events.clear()
        game.answer(answer)
        if is_kept or (isinstance(answer, Choose) and _is_story_choice(game.events)):
            _extend(entries, _Entry(scene, _step_for(answer), remark))
        if not is_kept and (result := first_result(adventure, game.events)):
            _extend(entries, _Entry(scene, Step(outcome=result.outcome)))
    runner = Runner(adventure, start)
    try:
        for entry in entries:
            runner.follow(entry.step)
        if game.ending is not None:
            runner.finish(game.ending)
    except MismatchError:
        return exact_walkthrough(adventure, setup, answers, description)
    missed = game.met() - runner.game.met()
    if any(part.key in missed for part in parts(adventure) if part.kind in ("scene", "card", "achievement")):
        return exact_walkthrough(adventure, setup, answers, description)
    return _document(setup, entries, game.ending, description)


def _is_story_choice(events: Sequence[Event]) -> bool:
    return any(isinstance(event, Chose | Picked) for event in events)


def _step_for(answer: Answer) -> Step:
    match answer:
        case Choose():
            return Step(choose=answer.option)
        case Dice():
            return Step(dice=answer.faces)
        case Dealt():
            return Step(draw=answer.cards)
        case Typed():
            return Step(text=answer.text)
        case TakeAside():
            return Step(aside=answer.aside)


def _extend(entries: list[_Entry], entry: _Entry) -> None:
    """Dice or an outcome share a line with the choice that led to them."""
    last, step = entries[-1].step if entries else None, entry.step
    if last and last.choose and last == Step(choose=last.choose) and (step.dice or step.outcome):
        entries[-1] = _Entry(
            entries[-1].scene, msgspec.structs.replace(step, choose=last.choose), entries[-1].remark + entry.remark
        )
    else:
        entries.append(entry)


def _shortest(step: Step) -> object:
    if step.draw and len(step.draw) == 1:
        return {"draw": step.draw[0]}
    return step.choose if step == Step(choose=step.choose) else step


def _inline(value: Any) -> str:
    """The value as YAML on one line, quoted wherever it has to be."""
    plain = json.loads(msgspec.json.encode(value))
    return yaml.safe_dump([plain], default_flow_style=True, allow_unicode=True, sort_keys=False, width=_NO_FOLDING)[
        1:-2
    ]


def _document(setup: Setup, entries: Sequence[_Entry], ending: str | None, description: str) -> str:
    header = {"description": description, "crew": setup.crew, "at": setup.at, "set": setup.values}
    lines = [f"{key}: {_inline(value)}" for key, value in header.items() if value]
    lines.append("steps:" if entries else "steps: []")
    last_scene = None
    for scene, step, remark in entries:
        if scene != last_scene:
            lines.append(f"  # {scene}")
        line = f"  - {_inline(_shortest(step))}"
        comment = " ".join("".join(letter if letter.isprintable() else " " for letter in remark).split())
        lines.append(f"{line}  # {comment}" if comment else line)
        last_scene = scene
    if ending is not None:
        lines.append(f"ending: {_inline(ending)}")
    if setup.carried is not None:
        lines += [
            "kept_crew: |",
            *(f"  {line}" for line in json.dumps(encode_crew(setup.carried), indent=1).split("\n")),
        ]
    return "\n".join(lines) + "\n"
