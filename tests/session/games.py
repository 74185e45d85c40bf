"""Ways to play a session, and the command, in tests."""

import io
import json
import sys
from contextlib import redirect_stderr, redirect_stdout
from types import SimpleNamespace
from unittest.mock import patch

from lantern.cli import main
from lantern.machine.events import Narration
from lantern.machine.prompts import Choose
from lantern.session.events import Notice
from lantern.session.session import Session
from lantern.session.setup import Setup
from lantern.story.text import plain
from tests.kit import DATA, adventure

NIGHT_SHIFT = DATA / "night_shift.yaml"

COUNTER = """
    vars: {count: {start: 0, max: 100000}}
    pregens: [echo]
    scenes:
      hall:
        title: The Hall
        text: A hall.
        choices:
          more: {label: More, add: {count: 1}}
          leave: {label: Leave, end: out}
    endings: {out: {title: Out, text: Done.}}
"""


def begin(story, saves=None, slot="auto", **setup):
    session = Session.new(adventure(story), Setup(**{"seed": 1, **setup}))
    if saves:
        session.keep_in(saves.folder_of(session.adventure.id).slot(slot))
    return session


def resume(story, saves, slot="auto"):
    return Session.resume(adventure(story), saves.folder_of(adventure(story).id).slot(slot))


def choose(session, *options):
    for option in options:
        session.answer(Choose(option))
    return session


def offered(session):
    return [option.id for option in session.prompt.options]


def notices(events):
    return [event.code for event in events if isinstance(event, Notice)]


def prose(events):
    return [plain(event.prose) for event in events if isinstance(event, Narration)]


def files(folder):
    return {str(path.relative_to(folder)): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def lantern(*words, lines=()):
    """Runs the command. Each line is bytes as they are, or data to send as JSON."""
    typed = b"".join((line if isinstance(line, bytes) else json.dumps(line).encode()) + b"\n" for line in lines)
    out, err = io.StringIO(), io.StringIO()
    with patch.object(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed))), redirect_stdout(out), redirect_stderr(err):
        try:
            status = main([str(word) for word in words])
        except SystemExit as leaving:
            status = leaving.code
    return SimpleNamespace(status=status, out=out.getvalue(), err=err.getvalue())


def play_json(story, *words, lines=()):
    result = lantern("play", story, "--json", *words, lines=lines)
    result.replies = [json.loads(line) for line in result.out.splitlines()]
    result.last = result.replies[-1] if result.replies else None
    return result


def picks(*options):
    return [{"choose": option} for option in options]
