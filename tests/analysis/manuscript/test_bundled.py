"""Holds manuscripts to what games show and to what is in the files, by no code that makes them."""

import re
from functools import cache
from pathlib import Path
from random import Random

import pytest

from lantern.bundled import bundled
from lantern.loader.loading import load
from lantern.loader.locating import bundled_adventures
from lantern.machine.adventure import initial_state
from lantern.machine.events import Narration, SceneEntered, VariedNarration
from lantern.machine.game import Game
from lantern.machine.prompts import Decision, Ended, Stuck
from lantern.story.text import plain
from tests.analysis.manuscript.reading import lines_in, manuscript
from tests.conformance.players import any_answer
from tests.kit import sweep

ADVENTURES = sweep(bundled_adventures())
ANSWERS = 1500


@cache
def opened(name):
    loaded = load(Path(bundled("adventures")) / name)
    return loaded.adventure, lines_in(manuscript(loaded))


def squeezed(text):
    return "".join(text.split())


def pattern(text):
    """Of all that a line can come to. A verb's ending may change the letter before it."""
    text = re.sub(r"\w?\{[\w.]+\.s\}|\{[^{}:]*\}", "\0", squeezed(text))
    marks = {"\0": ".*", "|": "|", "}": "|)"}
    parts = re.findall(r"\{[^{}:]*:|.", text)
    return re.compile("".join("(?:" if len(it) > 1 else marks.get(it, re.escape(it)) for it in parts))


def shown_in_games(adventure):
    chance, answers, ids = Random(1), 0, {choice.id for choice in adventure.choices.values()}
    while answers < ANSWERS:
        game = Game.opening(adventure, initial_state(adventure, adventure.party()))
        while answers < ANSWERS and not isinstance(game.prompt, Ended | Stuck):
            if isinstance(game.prompt, Decision) and game.at_story_menu:
                yield from (option.label for option in game.prompt.options if option.id in ids)
            game.answer(any_answer(game, chance))
            answers += 1
        yield from (note.text for note in game.freeze().journal)
        for event in game.events:
            match event:
                case Narration(prose):
                    yield plain(prose)
                case VariedNarration(variants=variants):
                    yield from (plain(prose) for variant in variants for prose in variant)
                case SceneEntered(title=title) if title:
                    yield title


@pytest.mark.parametrize("name", ADVENTURES)
def test_all_that_games_show_is_there(name):
    adventure, lines = opened(name)
    fixed = {squeezed(line.text) for line in lines}
    # One that is only braces would match anything.
    varying = [it for line in lines if "{" in line.text and not (it := pattern(line.text)).fullmatch("\1")]
    shown = set(shown_in_games(adventure))
    left = (it for it in shown if squeezed(it) not in fixed)
    assert len(shown) > 200
    assert [it for it in left if not any(each.fullmatch(squeezed(it)) for each in varying)] == []


@pytest.mark.parametrize("name", ADVENTURES)
def test_each_line_starts_at_its_place_and_none_is_there_twice(name):
    lines = opened(name)[1]
    typed = cache(lambda file: (Path(bundled("adventures")) / name / file).read_text(encoding="utf-8").split("\n"))

    def letters(text):
        return re.sub(r"\\n|\W", "", text)

    for text, file, line in lines:
        first, onward = letters(typed(file)[line - 1]), letters("".join(typed(file)[line - 1 : line + 40]))
        assert 0 <= onward.find(letters(text)) <= max(len(first) - 1, 0), (text, file, line)
    assert len(set(lines)) == len(lines) > 200
