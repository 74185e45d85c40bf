"""`lantern play`: works out which game is wanted, and hands it to a front end."""

import argparse
import sys
from collections.abc import Callable
from functools import cached_property
from pathlib import Path

from msgspec.structs import replace

from lantern.cli import play_options
from lantern.cli.failure import FAILURE, CommandError, warn, writing
from lantern.cli.loading import playable, translated_into
from lantern.cli.locating import locate
from lantern.cli.setup_options import command_error, setup_from
from lantern.i18n import _, language, named
from lantern.loader.filesystem import DISK
from lantern.loader.loading import load
from lantern.loader.locating import bundled_adventures
from lantern.machine.prompts import RefusedError, Stuck
from lantern.session.events import Notice
from lantern.session.records import Save
from lantern.session.saves.autosave import save_in
from lantern.session.saves.folders import SaveFolder
from lantern.session.saves.opening import continued, keep_new
from lantern.session.saves.root import Saves
from lantern.session.saves.slots import AUTOSAVE
from lantern.session.session import Session
from lantern.session.setup import Setup
from lantern.session.storage.files import write_new
from lantern.session.storage.interface import reason
from lantern.session.timeline import gap, transcript
from lantern.session.watching import Watcher
from lantern.ui.words.paragraphs import one_line

configure = play_options.configure


def run(arguments: argparse.Namespace) -> int:
    play_options.check(arguments)
    try:
        launch = _Launch(arguments)
        with language(launch.adventure.language):
            if arguments.export_save is not None:
                return launch.export_save(Path(arguments.export_save))
            if arguments.transcript is not None:
                return launch.export_transcript(Path(arguments.transcript))
            return launch.play()
    except RefusedError as error:
        raise command_error(error) from None


class _Launch:
    def __init__(self, arguments: argparse.Namespace) -> None:
        self.arguments = arguments
        self.path = locate(play_options.wanted_adventure(arguments))
        self.loaded = load(self.path)
        if arguments.language is not None:
            self.loaded = translated_into(arguments.language, self.loaded)
        self.adventure = playable(self.loaded)
        self.own_path = None if self.path in bundled_adventures().values() else self.path
        self.saves = Saves.at(arguments.saves)
        self.slot_name = AUTOSAVE if arguments.slot is None else arguments.slot
        self.authoring = play_options.is_authoring(arguments)
        self.saving = arguments.slot is not None or not (arguments.json or self.authoring)

    @cached_property
    def save_folder(self) -> SaveFolder:
        return self.saves.folder_for(self.adventure, self.own_path, self.slot_name)

    def export_save(self, target: Path) -> int:
        from lantern.session.saves import transfer

        slot = self.save_folder.slot_to_read(self.slot_name)
        content = transfer.packed(save_in(slot, self.adventure.id), slot)
        for notice in slot.take_notices():
            warn(one_line(notice.text))
        with writing("save", target):
            written = write_new(target.parent, target.name, content.decode())
        print(one_line(_("The save is in {path}", path=written)), file=sys.stderr)
        return 0

    def export_transcript(self, target: Path) -> int:
        from lantern.ui.words.events import event_paragraphs
        from lantern.ui.words.markdown import markdown

        slot = self.save_folder.slot_to_read(self.slot_name)
        save = save_in(slot, self.adventure.id)
        events = transcript(self.adventure, save, slot.history(save))
        if events == [gap()]:
            fault = _("the history of {path} has been lost, and its transcript with it.", path=slot.path)
            raise CommandError(fault, FAILURE)
        for notice in slot.take_notices():
            warn(one_line(notice.text))
        try:
            written = write_new(
                target.parent, target.name, markdown(named(save.title), event_paragraphs(self.adventure, events))
            )
        except OSError as error:
            fault = _("could not write the transcript to {path}: {reason}.", path=target, reason=reason(error))
            raise CommandError(fault, FAILURE) from None
        print(one_line(_("The transcript is in {path}", path=written)), file=sys.stderr)
        if gap() in events:
            warn(_("this game's history is damaged. The transcript says where part is missing."))
        return 0

    def play(self) -> int:
        arguments = self.arguments
        setup = setup_from(arguments, self.adventure)
        setup = replace(setup, seed=arguments.seed, physical=arguments.dice == "physical", iron=arguments.iron)
        if arguments.import_save is not None:
            session: Session | None = self._imported_session(Path(arguments.import_save))
        else:
            session = self._replayed_session() if arguments.replay is not None else self._saved_session()
        if arguments.json:
            from lantern.ui.protocol import serve

            return self._run(session or self._new_session(setup), lambda game: serve(game, arguments.screen))
        return self._play_with_person(session, setup)

    def _play_with_person(self, session: Session | None, setup: Setup) -> int:
        from lantern.ui.crew_menu import choose_crew
        from lantern.ui.game_loop import play
        from lantern.ui.startup import open_front_end

        with open_front_end(plain=self.arguments.plain) as front:
            if session is None:
                chosen = (
                    setup if setup.crew or self.authoring else choose_crew(front, self.adventure, self.saves, setup)
                )
                if chosen is None:
                    return 0
                session = self._new_session(chosen)
            self._run(session, lambda running: play(front, running, self.save_folder, self.path))
        return _status(session) if session else 0

    def _run(self, session: Session, front_end: Callable[[Session], object]) -> int:
        session.authoring, session.asks_all = self.authoring, self.arguments.ask_all
        if self.arguments.watch:
            session.watcher = Watcher(self.path, self.loaded)
        try:
            front_end(session)
        finally:
            self._on_exit(session)
        return _status(session)

    def _on_exit(self, session: Session) -> None:
        if failure := session.save_failure:
            warn(_("your latest turns are not saved. {why}", why=one_line(failure)))
        if self.arguments.record:
            _record(session, Path(self.arguments.record))

    def _new_session(self, setup: Setup) -> Session:
        session = Session.new(self.adventure, setup, self.own_path)
        if self.saving:
            keep_new(session, self.save_folder, self.slot_name)
        return session

    def _saved_session(self) -> Session | None:
        """The unfinished game in the slot, unless the options ask for another."""
        if not self.saving or play_options.wants_new_game(self.arguments):
            return None
        slot = self.save_folder.slot_to_read(self.slot_name)
        try:
            save = slot.read()
            if save is None or save.ending is not None or (self.arguments.iron and not save.setup.iron):
                return None
            session = continued(self.adventure, self.save_folder, self.slot_name, self.own_path)
        except RefusedError as error:
            advice = _("--new starts again and keeps it.")
            raise RefusedError(error.code, f"{error.message} {advice}") from None
        if not self.arguments.json:
            reminder = _('Continuing the game in slot "{slot}". --new starts another.', slot=slot.name)
            session.events = (Notice("continued", reminder), *session.events)
        # A program is asked for dice only if it says so. A person need not say so twice.
        return self._with_dice(session, session.setup.physical and not self.arguments.json)

    def _imported_session(self, file: Path) -> Session:
        from lantern.session.saves import transfer

        try:
            save = transfer.unpacked(DISK.read(file, transfer.MOST_BYTES + 1), file.name)
        except OSError as error:
            raise CommandError(_("{path} cannot be read: {reason}.", path=file, reason=reason(error))) from None
        if not isinstance(save, Save):
            raise CommandError(_("{path} is a crew. Bring it to a new game with --from.", path=file))
        slot = self.save_folder.slot(self.slot_name)
        if self.save_folder.is_checkpoint(slot):
            slot = self.save_folder.slot()
        session = transfer.opened(self.adventure, save, file.name, slot if self.saving else None, self.own_path)
        return self._with_dice(session, session.setup.physical and not self.arguments.json)

    def _replayed_session(self) -> Session:
        from lantern.analysis.walkthroughs.replaying import replay

        session = replay(self.loaded, Path(self.arguments.replay), self.arguments.seed)
        session.events = tuple(session.transcript())
        self._with_dice(session, usually_physical=False)
        if self.saving:
            keep_new(session, self.save_folder, self.slot_name, self.own_path)
        return session

    def _with_dice(self, session: Session, usually_physical: bool) -> Session:
        physical = self.arguments.dice == "physical" if self.arguments.dice else usually_physical
        if physical != session.setup.physical:
            session.events = (*session.events, *session.use_dice(physical))
        return session


def _status(session: Session) -> int:
    return FAILURE if isinstance(session.prompt, Stuck) else 0


def _record(session: Session, target: Path) -> None:
    from lantern.analysis.walkthroughs.writing import walkthrough_of

    target = target if target.suffix else target.parent / f"{target.name}.yaml"
    try:
        written = write_new(target.parent, target.name, walkthrough_of(session))
    except RefusedError as error:
        raise CommandError(_("no walkthrough was written. {why}", why=error.message), FAILURE) from None
    except OSError as error:
        fault = _("could not write the walkthrough to {path}: {reason}.", path=target, reason=reason(error))
        raise CommandError(fault, FAILURE) from None
    print(one_line(_("The walkthrough is in {path}", path=written)), file=sys.stderr)
