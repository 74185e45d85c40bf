"""Every bundled adventure, and so every rule system, saves and finds its place again at every prompt."""

from random import Random

import pytest
from msgspec.structs import replace

from lantern.loader.locating import bundled_adventures
from lantern.machine.prompts import Choose, Decision, Ended, Roll, Typed
from lantern.session.chance import SeededRandom
from lantern.session.edits.restoring import restore
from tests.kit import adventure, sweep
from tests.session.games import begin, resume


@pytest.mark.parametrize("name", sweep(bundled_adventures()))
def test_reloading_changes_nothing_with_or_without_an_edit(saves, name):
    path = bundled_adventures()[name]
    story, random, chance = adventure(path), Random(1), SeededRandom(1)
    touched = replace(story, digest="another")
    session = begin(path, saves, physical=True)
    for _ in range(100):
        snapshot = saves.folder_of(story.id).slot().read().snapshot
        for game in (restore(story, snapshot), restore(touched, snapshot)):
            assert (game.freeze(), game.prompt) == (session.state, session.prompt)
        match session.prompt:
            case Ended():
                break
            case Decision(options=options):
                session.answer(Choose(random.choice([option.id for option in options if option.enabled])))
            case Roll() as roll:
                session.answer(chance.roll("", roll))
            case _:
                session.answer(Typed("Pat"))
    assert resume(path, saves).transcript() == session.transcript()
