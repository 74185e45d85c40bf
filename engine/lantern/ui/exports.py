"""Files that a player or an author takes away from a game."""

from pathlib import Path

from lantern.i18n import _
from lantern.loader.locating import WALKTHROUGHS, main_file
from lantern.machine.prompts import RefusedError
from lantern.session.saves.folders import SaveFolder
from lantern.session.session import Session
from lantern.session.storage.files import write_new
from lantern.session.storage.interface import reason
from lantern.session.timeline import gap
from lantern.ui.words.events import event_paragraphs, notice_paragraphs
from lantern.ui.words.markdown import markdown
from lantern.ui.words.paragraphs import Paragraph


def transcript(session: Session, save_folder: SaveFolder) -> list[Paragraph]:
    adventure = session.adventure
    events = session.transcript()
    written = save_folder.export("transcript.md", markdown(adventure.title, event_paragraphs(adventure, events)))
    if gap() in events:
        text = _("The story so far, but for what a damaged history has lost, is in\n{path}", path=written)
        return notice_paragraphs(text)
    return notice_paragraphs(_("The story so far is in\n{path}", path=written))


def walkthrough(session: Session, save_folder: SaveFolder, path: Path) -> list[Paragraph]:
    """An author's goes where `lantern test` looks. A player's goes among their saves."""
    # Few games need this, and it is slow to import.
    from lantern.analysis.walkthroughs.writing import walkthrough_of

    name, text = f"{session.game.ending or session.game.scene}.yaml", walkthrough_of(session)
    folder = main_file(path).parent / WALKTHROUGHS
    try:
        written = write_new(folder, name, text) if session.authoring else save_folder.export(name, text)
    except OSError as error:
        fault = _("Could not write to {folder}: {reason}.", folder=folder, reason=reason(error))
        raise RefusedError("save-failed", fault) from None
    return notice_paragraphs(_("This game is written out as a walkthrough in\n{path}", path=written))
