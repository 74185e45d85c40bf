"""Short ways for tests to load an adventure from text and play it with given dice."""

import json
import re
from functools import cache
from pathlib import Path
from textwrap import dedent

import pytest

from lantern.loader.diagnostics import Reporter
from lantern.loader.excerpts import render
from lantern.loader.filesystem import Memory
from lantern.loader.loading import load, load_from
from lantern.loader.locating import bundled_adventures
from lantern.machine.adventure import Party, initial_state
from lantern.machine.events import Narration, RuleEvent
from lantern.machine.game import Game
from lantern.machine.prompts import Choose, Dice, TakeAside, Typed
from lantern.session.codec import decode_state, encode_state
from lantern.story.source import Node, Position
from lantern.story.text import plain

DATA = Path(__file__).parent / "data"

_loaded = {}


def sweep(names):
    """Parameters for stories. Of the bundled adventures, all but one are left to `scripts/test --slow`."""
    slow = bundled_adventures().keys() - {"after_you"}
    return [pytest.param(name, marks=[pytest.mark.slow] * (name in slow)) for name in names]


def whole(text):
    """Adds the header keys that are left out. They go at the end, so line numbers stay as written."""
    text = dedent(text).lstrip("\n")
    first_scene = re.search(r"^scenes:\s*\{?\s*(?:#.*\s*)*(\w+):", text, re.MULTILINE)
    header = {"format": 1, "id": "sample", "title": "Sample", "start": first_scene[1] if first_scene else "start"}
    missing = [f"{key}: {value}\n" for key, value in header.items() if not re.search(f"^{key}:", text, re.MULTILINE)]
    return text.rstrip("\n") + "\n" + "".join(missing)


def load_files(contents):
    """The first is the main file."""
    return load_from(Memory(contents), Path(next(iter(contents))))


def load_bytes(data):
    return load_files({"story.yaml": data})


def load_text(text):
    return load_bytes(whole(text).encode())


def playable(loaded):
    assert loaded.adventure, render(loaded.diagnostics, loaded.sources)
    _loaded[loaded.adventure] = loaded
    return loaded.adventure


@cache
def adventure(source):
    """From YAML text, or from a `Path`."""
    return playable(load(source) if isinstance(source, Path) else load_text(source))


def codes(text):
    return [diagnostic.code for diagnostic in load_text(text).diagnostics]


def start(adventure, party):
    game = Game.opening(adventure, initial_state(adventure, party))
    return game.freeze(), tuple(game.events)


def pending(adventure, state):
    return Game.waiting(adventure, state).prompt


def step(adventure, state, answer):
    game = Game.waiting(adventure, state)
    game.answer(answer)
    return game.freeze(), tuple(game.events)


class Play:
    """Drives the pure machine. `events` and `text` are those of the last step; `history` has every event."""

    reloads = False

    def __init__(self, story, crew=None):
        self.adventure = adventure(story) if isinstance(story, str | Path) else story
        self.history = []
        self._keep(*start(self.adventure, crew if isinstance(crew, Party) else self.adventure.party(crew)))

    def _keep(self, state, events):
        if self.reloads:
            reloaded = decode_state(self.adventure, json.loads(json.dumps(encode_state(state))))
            assert reloaded == state
            assert hash(reloaded) == hash(state)
            state = reloaded
        self.state, self.events = state, events
        self.history += events
        self.prompt = pending(self.adventure, state)
        return self

    def answer(self, answer):
        return self._keep(*step(self.adventure, self.state, answer))

    def choose(self, *options):
        for option in options:
            self.answer(Choose(option))
        return self

    def roll(self, *faces):
        return self.answer(Dice(faces))

    def type(self, text):
        return self.answer(Typed(text))

    def aside(self, aside):
        return self.answer(TakeAside(aside))

    @property
    def game(self):
        return Game.waiting(self.adventure, self.state)

    @property
    def options(self):
        return {option.id: option for option in self.prompt.options}

    @property
    def values(self):
        return dict(self.state.values)

    @property
    def journal(self):
        return tuple(note.text for note in self.state.journal)

    @property
    def text(self):
        told = [event for event in self.events if isinstance(event, Narration | RuleEvent)]
        return "\n".join(plain(event.prose) if isinstance(event, Narration) else event.message().text for event in told)

    @property
    def narration(self):
        return "\n".join(plain(event.prose) for event in self.events if isinstance(event, Narration))

    def holds(self, source):
        reporter = Reporter()
        condition = _loaded[self.adventure].condition(Node(source, Position("condition", 1, 1)), reporter)
        assert not reporter.diagnostics, reporter.diagnostics
        return self.game.holds(condition)
