"""Files that a player or an author takes away from a game."""

from pathlib import Path

from lantern.loader.locating import WALKTHROUGHS, main_file
from lantern.machine.prompts import RefusedError
from lantern.session.files import reason, write_new
from lantern.session.saves import Saves
from lantern.session.session import Session
from lantern.ui.words.events import event_lines, notice_lines
from lantern.ui.words.lines import Line
from lantern.ui.words.markdown import markdown


def transcript(session: Session, saves: Saves) -> list[Line]:
    adventure = session.adventure
    text = markdown(adventure.title, event_lines(adventure, session.transcript()))
    return notice_lines(f"The story so far is in\n{saves.export(adventure.id, 'transcript.md', text)}")


def walkthrough(session: Session, saves: Saves, path: Path) -> list[Line]:
    """An author's goes where `lantern test` looks. A player's goes among their saves."""
    # Few games need this, and it is slow to import.
    from lantern.analysis.walkthroughs.writing import walkthrough_of

    name, text = f"{session.game.ending or session.game.scene}.yaml", walkthrough_of(session)
    folder = main_file(path).parent / WALKTHROUGHS
    try:
        written = write_new(folder, name, text) if session.authoring else saves.export(session.adventure.id, name, text)
    except OSError as error:
        raise RefusedError("save-failed", f"Could not write to {folder}: {reason(error)}.") from None
    return notice_lines(f"This game is written out as a walkthrough in\n{written}")
