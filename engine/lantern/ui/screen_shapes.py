"""The protocol's `screen`: all that the terminal shows, already in words, for a front end that only draws."""

from collections.abc import Iterable, Iterator, Mapping

import msgspec

from lantern.dice import read_shown
from lantern.i18n import _
from lantern.machine import inspecting
from lantern.machine.game import Game
from lantern.machine.prompts import Decision, Ended, Roll, Stuck
from lantern.machine.views import Board, Preview
from lantern.session.session import Session
from lantern.story.wording import percent
from lantern.ui.commands import commands
from lantern.ui.features import features
from lantern.ui.front_end import Action, Command
from lantern.ui.pages import Page
from lantern.ui.protocol_shapes import Shape, filled, struct_shape
from lantern.ui.questions import dice_field, menu_for, retry_label
from lantern.ui.words.paragraphs import Paragraph
from lantern.ui.words.prompts import Entry, worth_showing
from lantern.ui.words.status import status_bar
from lantern.ui.words.variables import Stat

_GAP = "  "
"""What stands between the parts of a roll's line, in every language."""
_NEED_A_HOST = (Action.SAVE, Action.LOAD, Action.LANGUAGE, Action.WALKTHROUGH, Action.DEBUG, Action.QUIT)


def screen_shape(session: Session, told: Iterable[Paragraph], previews: Mapping[str, Preview]) -> Shape:
    game, board = session.game, inspecting.board(session.game)
    return {
        "paragraphs": paragraph_shapes(told),
        **_question_shape(game, previews, board),
        **({"board": struct_shape(board)} if board else {}),
        "status": _status_shape(game),
        "commands": [command_shape(command) for command in offered_commands(session)],
        "pips": features(game.adventure).pips,
    }


def offered_commands(session: Session) -> Iterator[Command]:
    """Those of use just now that the protocol can carry out."""
    if isinstance(session.prompt, Ended | Stuck) and session.can_undo:
        yield Command(Action.RETRY, "", "", retry_label(), retry_label())
    for command in commands(session):
        if command.label and command.id not in _NEED_A_HOST and (command.id != Action.UNDO or command.pinned):
            yield command


def command_shape(command: Command) -> Shape:
    return {"id": str(command.id), "label": command.label, "purpose": command.purpose, **filled(key=command.key)}


def page_shape(page: Page) -> Shape:
    return {"title": page[0], "paragraphs": paragraph_shapes(page[1])}


def paragraph_shapes(paragraphs: Iterable[Paragraph]) -> list[Shape]:
    return [_paragraph_shape(para) for para in paragraphs]


def _paragraph_shape(para: Paragraph) -> Shape:
    return {
        "kind": para.kind,
        "spans": msgspec.to_builtins(list(para.prose)),
        **filled(tone="" if para.tone == "plain" else para.tone, label=para.label, image=para.image),
        **({"meter": msgspec.to_builtins(para.meter)} if para.meter else {}),
        **(_roll_shape(para.text) if para.kind == "rule" else {}),
    }


def _roll_shape(text: str) -> Shape:
    """Histories keep a rule's line as text, so its dice are read back from their notation. A name is never dice."""
    name, found, working = text.partition(f":{_GAP}")
    for title, rest in ((name, working), ("", text)) if found else ():
        parts = [read_shown(part) for part in rest.split(_GAP)]
        if any(isinstance(piece, tuple) for part in parts for piece in part):
            shaped = [[it if isinstance(it, str) else [die._asdict() for die in it] for it in part] for part in parts]
            return {"roll": {"name": title, "parts": shaped}}
    return {}


def _question_shape(game: Game, previews: Mapping[str, Preview], board: Board | None) -> Shape:
    match prompt := game.prompt:
        case Decision():
            menu = menu_for(game, prompt, previews, board)
            shown = {entry.id for entry in worth_showing(menu.entries)}
            entries = [
                entry_shape(entry)
                | ({} if entry.id in shown else {"minor": True})
                | filled(slowly=_slowly(entry, entry.id == prompt.obvious))
                for entry in menu.entries
            ]
            words = filled(title=menu.title, detail=menu.detail, stakes=menu.stakes, advice=menu.default or "")
            return {"question": {**words, "entries": entries}}
        case Roll():
            field = dice_field(game, prompt)
            return {"question": filled(title=field.label, detail=field.detail)}
    return {}


def _slowly(entry: Entry, is_obvious: bool) -> str:
    """What to call `choose`, for an entry that is best answered with `take`."""
    return _("Who rolls, and how") if entry.is_open else _("One step at a time") if is_obvious else ""


def entry_shape(entry: Entry) -> Shape:
    notes = filled(detail=entry.detail, risk=entry.risk, leads_to=entry.roll, tie=entry.tie_note, stakes=entry.stakes)
    outcomes = [{"label": label, "percentage": percent(odds)} for label, odds in entry.outcomes]
    return {
        "id": entry.id,
        "label": entry.label,
        **notes,
        **filled(odds_of=entry.odds_of, price=entry.price),
        **({} if entry.why is None else {"why": entry.why}),
        **({} if entry.odds is None else {"percentage": entry.percentage, "share": round(float(entry.odds), 3)}),
        **({"outcomes": outcomes} if outcomes else {}),
    }


def _status_shape(game: Game) -> Shape:
    bar = status_bar(game)
    members = [{"name": name, **struct_shape(status)} for name, status in bar.members]
    clocks = [{"name": it.name, "reading": it.reading, "meter": msgspec.to_builtins(it.meter)} for it in bar.clocks]
    stats = [_stat_shape(stat) for stat in bar.stats if stat.value is not False]
    return {"members": members, "stats": stats, "clocks": clocks, "money": bar.money} | filled(
        money_name=bar.money_name
    )


def _stat_shape(stat: Stat) -> Shape:
    """A flag is there by name alone, while it is true."""
    shape: Shape = {"name": stat.name, "reading": "" if stat.value is True else stat.reading}
    if other := stat.opposite:
        return shape | {"share": round(other.share, 3), "opposite": {"name": other.name, "value": other.value}}
    if stat.out_of and stat.out_of > 0 and isinstance(stat.value, int):
        return shape | {"share": round(min(1, max(0, stat.value / stat.out_of)), 3)}
    return shape
