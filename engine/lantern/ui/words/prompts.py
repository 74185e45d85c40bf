"""What the game is waiting for, in words."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from lantern.machine import inspecting
from lantern.machine.game import Game
from lantern.machine.prompts import Decision, Option, Roll, Stuck, TextPrompt
from lantern.machine.views import Board, Preview
from lantern.story.wording import counted, percent
from lantern.ui.words.paragraphs import Paragraph, paragraph

_CHECKS = {None: "", True: ": yes", False: ": no"}


class Entry(Struct, frozen=True):
    """One row of a menu. `about` is a page on it, such as a character's sheet."""

    id: str
    label: str
    detail: str = ""
    odds: str = ""
    risk: str = ""
    why: str | None = None
    about: tuple[Paragraph, ...] = ()
    leads_to: str = ""
    """The test or fight that a story choice starts."""
    checked: bool | None = None
    """Whether it is on, if picking it turns something on and off."""


def entries(game: Game, decision: Decision) -> tuple[Entry, ...]:
    """A story choice that leads straight to a test says so, with the best odds."""
    previews = inspecting.previews(game)
    return tuple(_entry(option, previews.get(option.id)) for option in decision.options)


def _entry(option: Option, preview: Preview | None) -> Entry:
    odds = preview.odds if preview else option.odds
    return Entry(
        option.id,
        option.label,
        option.detail,
        "" if odds is None else percent(odds),
        option.risk,
        option.why,
        leads_to=preview.label if preview else "",
    )


def heading(title: str, detail: str) -> str:
    return f"{title}  {detail}" if detail else title


def entry_paragraphs(title: str, offered: Sequence[Entry]) -> Iterator[Paragraph]:
    if title:
        yield paragraph("question", title)
    for number, entry in enumerate(offered, 1):
        notes = (
            [entry.leads_to, entry.detail, entry.odds, entry.risk]
            if entry.why is None
            else [entry.detail, f"not available: {entry.why}"]
        )
        aside = "; ".join(note for note in notes if note)
        yield paragraph("option", f"{number}. {entry.label}{_CHECKS[entry.checked]}" + (f" ({aside})" if aside else ""))


def board_paragraphs(board: Board) -> Iterator[Paragraph]:
    yield paragraph("section", board.title)
    for row in board.rows:
        name, *cells = row.cells
        roles = [word for word, holds in (("foe", row.hostile), ("acting", row.acting), ("out", row.out)) if holds]
        facts = [f"{column} {cell}".strip() for column, cell in zip(board.columns[1:], cells, strict=False) if cell]
        yield paragraph("fact", "; ".join(facts), label=f"{name} ({', '.join(roles)})" if roles else name)


def describe_roll(roll: Roll) -> str:
    handful = counted(roll.count, "die", "dice")
    return f"{roll.label}: roll {handful}" + (f" for {roll.roller}." if roll.roller else ".")


def describe_text_prompt(prompt: TextPrompt) -> str:
    return f"{prompt.label} (Enter for {prompt.default})" if prompt.default else prompt.label


def describe_stuck(stuck: Stuck) -> str:
    cause = "no choice is left" if stuck.reason == "no_choice" else "the story goes round in a loop"
    return f"You are stuck: {cause}. The fault is the adventure's, not yours."


def prompt_paragraphs(game: Game) -> list[Paragraph]:
    """The whole prompt as the plain player has it: the fight at a glance, and a numbered menu."""
    match prompt := game.prompt:
        case Decision():
            board = inspecting.board(game)
            return [
                *(board_paragraphs(board) if board else ()),
                *entry_paragraphs(heading(prompt.title, prompt.detail), entries(game, prompt)),
            ]
        case Roll():
            return [paragraph("question", describe_roll(prompt))]
        case TextPrompt():
            return [paragraph("question", describe_text_prompt(prompt))]
        case Stuck():
            return [paragraph("notice", describe_stuck(prompt), "bad")]
    return []
