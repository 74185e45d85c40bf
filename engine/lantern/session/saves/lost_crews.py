"""Keeps a crew again from its finished game, where its file was written over, damaged or left behind."""

from collections import Counter
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from lantern.loader.loading import load
from lantern.loader.locating import bundled_adventures, holds_adventure
from lantern.machine.adventure import Adventure
from lantern.session.crews import leaves_a_crew, survivors
from lantern.session.edits.restoring import restore
from lantern.session.records import Save
from lantern.session.saves.folders import SaveFolder
from lantern.session.saves.identity import Matcher
from lantern.session.setup import absentees
from lantern.story.model import CREW_LOST


def restore_crews(save_folder: SaveFolder, moved_to: Path | None = None) -> None:
    """Each save's adventure is looked for at `moved_to`, and then where it was last played."""
    finished = {(save.game, save.turn): save for _, save in save_folder.saves() if _left_a_crew(save)}
    lacking = Counter(game for game, _ in finished) - Counter(kept.game for _, kept in save_folder.crews())
    for save in finished.values():
        played = _adventure_of(save, moved_to) if lacking[save.game] else None
        game = restore(played, save.snapshot, absentees(save.setup)) if played else None
        if game and leaves_a_crew(game, save.setup.carried):
            kept = replace(survivors(game, save.game, save.setup.carried), saved_at=save.saved_at)
            # A folder that cannot be written to can still be listed.
            with suppress(OSError):
                save_folder.keep_crew(kept, game, own=None, is_news=False)


def _left_a_crew(save: Save) -> bool:
    if save.ending is None:
        return False
    is_format_1 = save.checkpoint is None
    return save.snapshot.state["ending"] != CREW_LOST if is_format_1 else save.crew_file is not None


def _adventure_of(save: Save, moved_to: Path | None) -> Adventure | None:
    for path in (moved_to, Path(save.path) if save.path else bundled_adventures().get(save.adventure)):
        adventure = load(path).adventure if path and holds_adventure(path) else None
        if adventure and Matcher(adventure, path).match(save):
            return adventure
    return None
