"""Keeps a game in its slot. A failure is told to the player and never stops play."""

from datetime import UTC, datetime

from lantern.machine.prompts import Ended, RefusedError
from lantern.session.crews import sheets_text, survivors
from lantern.session.events import Notice
from lantern.session.files import reason
from lantern.session.records import Save
from lantern.session.saves import Saves
from lantern.session.slots import Slot
from lantern.session.timeline import Timeline
from lantern.story.wording import default_name


class Autosave:
    def __init__(self, slot: Slot) -> None:
        self.slot = slot
        self.saves = Saves(slot.folder.parent)
        self.failure: str | None = None
        """Why the last save failed. None if it did not."""
        self.crew_name: str | None = None

    def keep(self, timeline: Timeline, path: str) -> tuple[Notice, ...]:
        """A run of failures is told once, and so is its end."""
        before = self.failure
        try:
            # First, so that a crash leaves no finished game without its crew.
            self._keep_ending_and_crew(timeline)
            self.slot.write(save_of(timeline, path), timeline.history)
            self.failure = None
        except OSError as error:
            self.failure = failure_words(self.slot, error)
        notices = self.slot.take_notices()
        if self.failure and not before:
            return (*notices, Notice("save-failed", f"{self.failure} You can play on, and every turn will try again."))
        if before and not self.failure:
            return (*notices, Notice("saved", "Saving works again, and nothing was lost."))
        return notices

    def _keep_ending_and_crew(self, timeline: Timeline) -> None:
        game = timeline.moment.game
        self.crew_name = None
        if game.ending is not None and game.ending not in self.saves.endings_found(game.adventure.id):
            self.saves.add_ending(game.adventure.id, game.ending)
        if isinstance(game.prompt, Ended) and game.living:
            kept = survivors(game, timeline.game_id, timeline.setup.carried)
            self.crew_name = self.saves.keep_crew(kept, sheets_text(game))


def failure_words(slot: Slot, error: OSError) -> str:
    return f"Could not save in {slot.folder}: {reason(error)}."


def save_of(timeline: Timeline, path: str) -> Save:
    game = timeline.moment.game
    adventure = game.adventure
    return Save(
        adventure=adventure.id,
        title=adventure.title,
        path=path,
        scene=adventure.scenes[game.scene].title or timeline.title or default_name(game.scene),
        crew=tuple(game.person(who).name for who in game.living or game.members),
        ending=adventure.endings[game.prompt.ending].title if isinstance(game.prompt, Ended) else None,
        saved_at=datetime.now(UTC),
        game=timeline.game_id,
        turn=timeline.turn,
        setup=timeline.setup,
        snapshot=timeline.snapshot,
    )


def save_in(slot: Slot, adventure_id: str) -> Save:
    save = slot.read()
    if save is None:
        raise RefusedError("empty-slot", f'There is no save called "{slot.name}".')
    if save.adventure != adventure_id:
        raise RefusedError("damaged-save", f"The save {slot.path} belongs to another adventure, {save.title}.")
    return save
