"""Nothing saved depends on the name of a class or on a struct's list of fields."""

import json
import shutil
import subprocess
import sys

import pytest
from msgspec.structs import replace

from lantern.machine.prompts import Decision
from lantern.session.saves.root import Saves
from lantern.session.timeline import Timeline
from lantern.ui.protocol_shapes import game_shape
from tests.kit import DATA, adventure
from tests.session.frozen import (
    FAIRS,
    STORIES,
    choices_before,
    frozen_slot,
    games_of,
    shown,
    slotted,
    story_text,
    told_up_to,
)
from tests.session.games import begin, choose, notices, prose, resume

ROUTES = {"call": ["booths", "pay"], "test": ["stalls"], "ring": ["ring"], "end": ["leave"]}


@pytest.mark.slow
def test_saves_resume_in_an_engine_whose_classes_are_renamed_and_extended(saves):
    for rules in FAIRS:
        for slot, route in ROUTES.items():
            session = choose(begin(story_text(f"{rules}_market"), saves, slot, physical=slot == "test"), *route)
            if slot == "ring":
                choose(session, session.prompt.options[0].id)
            while slot == "end" and isinstance(session.prompt, Decision):
                choose(session, session.game.advice())
    copy = shutil.copytree(saves.folder, saves.folder.with_name("copy"))
    command = [sys.executable, "-m", "tests.session.refactored", copy]
    refactored = subprocess.run(command, cwd=DATA.parent.parent, capture_output=True, text=True)
    assert refactored.returncode == 0, refactored.stderr
    assert without_extra_fields(refactored.stdout) == seen_after_an_edit(saves.folder)


def without_extra_fields(text):
    return json.loads(text, object_hook=lambda data: {key: data[key] for key in data if key != "extra_field"})


def seen_after_an_edit(folder):
    saves, seen = Saves.at(folder), []
    for rules in FAIRS:
        for slot in ROUTES:
            session = resume(story_text(f"{rules}_market", edited=True), saves, slot)
            assert notices(session.events) == ["edited"], (rules, slot)
            assert session.crew_name == (f"{rules}_market/crew-1" if slot == "end" else None)
            seen += [game_shape(session.game), prose(session.transcript())]
            session.undo()
            seen.append(game_shape(session.game))
    return seen


def check_released_saves():
    for story in STORIES:
        versions = {edited: adventure(story_text(story, edited)) for edited in (False, True)}
        for turns in games_of(story):
            # A game's saves share its history, which is the slow part to read.
            slot = frozen_slot(versions[False], slotted(turns)[-1]["slot"])
            history = slot.history(slot.read())
            for edited, played in versions.items():
                for turn in slotted(turns, edited):
                    check_released_save(played, history, turns, turn)


def check_released_save(played, history, turns, turn):
    save = frozen_slot(played, turn["slot"]).read()
    timeline = Timeline(save.game, replace(save.setup, physical=True), history)
    assert notices(timeline.resume(played, save.turn, save.snapshot, played.digest)) == [], turn["slot"]
    assert seen_in(timeline, turn["shown"]) == turn["shown"], turn["slot"]
    assert prose(timeline.transcript()) == told_up_to(turns, turn), turn["slot"]
    if earlier := next(choices_before(turns, turn), None):
        timeline.go_back()
        assert seen_in(timeline, earlier) == earlier, turn["slot"]


def seen_in(timeline, like):
    shape = without_extra_fields(json.dumps(game_shape(timeline.live.game)))
    shape["vars"].pop("added", None)
    return shown(shape, like)
