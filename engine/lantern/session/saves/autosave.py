"""Keeps a game in its slot. A failure is told to the player and never stops play."""

from datetime import UTC, datetime
from pathlib import PurePath

from lantern.i18n import _, language
from lantern.machine.adventure import Adventure
from lantern.machine.prompts import Ended, RefusedError
from lantern.session.crews import leaves_a_crew, survivors
from lantern.session.events import Notice
from lantern.session.records import Save
from lantern.session.saves.folders import SaveFolder
from lantern.session.saves.minhash import sketch
from lantern.session.saves.slots import Slot
from lantern.session.storage.interface import reason
from lantern.session.timeline import Timeline
from lantern.story.wording import default_name


class Autosave:
    def __init__(self, slot: Slot) -> None:
        self.slot = slot
        self.save_folder = SaveFolder(slot.storage, slot.folder)
        self.failure: str | None = None
        """Why the last save failed. None if it did not."""
        self.crew_file: PurePath | None = None
        """Where the crew is kept, while the game stands at its ending."""
        self.achieved: set[str] = set()
        """All that it has seen earned, so that one undone while saving fails is still kept."""
        self._crew_stem: str | None = None
        self._had_ended = False

    def adopt(self, save: Save) -> None:
        """Goes on with that save's game, whose crew may be kept already."""
        self._crew_stem, self._had_ended = save.crew_file, save.ending is not None

    def keep(self, timeline: Timeline, path: str) -> tuple[Notice, ...]:
        """A run of failures is told once, and so is its end."""
        before = self.failure
        try:
            self.write(timeline, path, self.slot, checkpoint=False)
            self.failure = None
        except OSError as error:
            self.failure = failure_words(self.slot, error)
        notices = self.slot.take_notices()
        if self.failure and not before:
            advice = _("You can play on, and every turn will try again.")
            return (*notices, Notice("save-failed", f"{self.failure} {advice}", "bad"))
        if before and not self.failure:
            return (*notices, Notice("saved", _("Saving works again, and nothing was lost.")))
        return notices

    def write(self, timeline: Timeline, path: str, slot: Slot, checkpoint: bool) -> None:
        # First, so that a crash leaves no finished game without its crew.
        self._keep_trophies_and_crew(timeline)
        game = timeline.live.game
        adventure = game.adventure.untranslated
        with language(adventure.language):
            crew = tuple(game.person(who).name for who in game.living or game.members)
            ending = adventure.endings[game.prompt.ending].title if isinstance(game.prompt, Ended) else None
        save = Save(
            adventure=adventure.id,
            title=adventure.title,
            path=path,
            scene=adventure.scenes[game.scene].title or _heading(adventure, timeline) or default_name(game.scene),
            crew=crew,
            ending=ending,
            saved_at=datetime.now(UTC),
            game=timeline.game_id,
            turn=timeline.turn,
            setup=timeline.setup,
            snapshot=timeline.snapshot,
            last_turn=timeline.history.text_of(timeline.turn),
            digest=adventure.digest,
            sketch=sketch(adventure),
            checkpoint=checkpoint,
            # A checkpoint that is played on begins a line of its own, which has left no crew yet.
            crew_file=self._crew_stem if self.crew_file or not checkpoint else None,
        )
        slot.write(save, timeline.history)

    def _keep_trophies_and_crew(self, timeline: Timeline) -> None:
        game = timeline.live.game
        self.crew_file = None
        self.achieved.update(game.achieved)
        self.save_folder.add_found("achievements", self.achieved)
        if game.ending is not None:
            self.save_folder.add_found("endings", {game.ending})
        if leaves_a_crew(game, timeline.setup.carried):
            kept = survivors(game, timeline.game_id, timeline.setup.carried)
            self._crew_stem = self.save_folder.keep_crew(kept, game, self._crew_stem, not self._had_ended)
            self.crew_file = self.save_folder.crew_file(self._crew_stem)
        self._had_ended = isinstance(game.prompt, Ended)


def _heading(adventure: Adventure, timeline: Timeline) -> str:
    """An edit may have removed its scene."""
    entered = timeline.heading
    scene = entered and adventure.scenes.get(entered.scene)
    return scene.title if scene else entered.title if entered else ""


def failure_words(slot: Slot, error: OSError) -> str:
    return _("Could not save in {folder}: {reason}.", folder=slot.folder, reason=reason(error))


def save_in(slot: Slot, adventure_id: str) -> Save:
    save = slot.read()
    if save is None:
        raise RefusedError("empty-slot", _('There is no save called "{name}".', name=slot.name))
    if save.adventure != adventure_id:
        fault = _("The save {path} belongs to another adventure, {title}.", path=slot.path, title=save.title)
        raise RefusedError("damaged-save", fault)
    return save
