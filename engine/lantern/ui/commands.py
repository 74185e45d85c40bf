"""What a player can do during a game besides answering it."""

from collections.abc import Iterator

from msgspec.structs import replace

from lantern.machine import inspecting
from lantern.machine.game import Game
from lantern.machine.prompts import Decision, Ended, Prompt, TextPrompt
from lantern.rules.kit.ways_out import GO_BACK
from lantern.session.session import Session
from lantern.story.wording import spoken
from lantern.ui.front_end import BACK, ESCAPE, QUIT, Command

CREW = Command("c", "crew", "The crew's sheets", pinned=True)
JOURNAL = Command("j", "journal", "Notes, clocks, items and money", pinned=True)
HELP = Command("?", "help", "What you can do, and the rules", pinned=True)
UNDO = Command("u", "undo", "Take back your last choice. The dice stay the same", pinned=True)
AUTO = Command("a", "auto", "Fight on until something needs a real decision", hint="fight on")
SAVE = Command("s", "save", "Keep this moment under a name", argument="NAME")
LOAD = Command("l", "load", "Go back to a saved moment", argument="NAME")
DICE = Command("d", "dice", "Switch between dice rolled for you and your own")
TRANSCRIPT = Command("t", "transcript", "Write the story so far to a Markdown file")
WALKTHROUGH = Command("w", "walkthrough", "Write this game out for lantern test")
DEBUG = Command("v", "debug", "Variables, hidden choices, and where you are in the files", hint="debug")
MENU = Command(ESCAPE, "menu", "These as a menu", listed=False)


def commands(session: Session) -> tuple[Command, ...]:
    """One that cannot be used just now is still there, to say why. Only its hint and its place in the menu go."""
    prompt = session.prompt
    return (
        CREW,
        JOURNAL,
        replace(UNDO, pinned=not session.setup.iron),
        HELP,
        AUTO if can_auto_fight(session.game) else replace(AUTO, hint="", listed=False),
        *_asides(session),
        SAVE,
        LOAD,
        *([] if isinstance(prompt, Ended) else [DICE]),
        TRANSCRIPT,
        replace(WALKTHROUGH, listed=session.authoring),
        *([DEBUG] if session.authoring else []),
        _escape(prompt),
        QUIT,
    )


def _escape(prompt: Prompt) -> Command:
    if isinstance(prompt, Decision) and any(option.id == GO_BACK for option in prompt.options):
        return BACK
    return replace(MENU, hint="menu") if isinstance(prompt, TextPrompt) else MENU


def can_auto_fight(game: Game) -> bool:
    return isinstance(game.prompt, Decision) and game.prompt.routine and inspecting.board(game) is not None


def _asides(session: Session) -> Iterator[Command]:
    game = session.game
    for aside_id, aside in game.rules.asides.items():
        usable = game.at_story_menu and aside.why_not(game) is None
        yield Command(
            aside.key,
            spoken(aside_id),
            f"{aside.label}, at any story choice",
            hint=aside.label.lower() if usable else "",
            listed=usable,
        )
