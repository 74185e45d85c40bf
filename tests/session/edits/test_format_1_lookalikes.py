"""A released save at one of several lookalikes meets an edit of the steps round it."""

import re
from pathlib import PurePath

import pytest

from lantern.session.saves.folders import SaveFolder
from lantern.session.session import Session
from lantern.session.storage.memory import MemoryStorage
from tests.kit import adventure
from tests.session.frozen import frozen_slot, games_of, slotted, story_text
from tests.session.games import notices

NEW_STEPS = {"t": "text: So.", "x": "test: {skill: athletics, success: {}, failure: {}}"}


def place_after(story, choice, waiting, order):
    """`order` has a letter for each step: A for the first as it was, a for it reworded, or one of `NEW_STEPS`."""
    text = story_text(story)
    written = re.search(rf"(?s){choice}:\n.*?steps:\n((?: {{10}}- [^\n]*\n)+)", text)[1]
    old = dict(zip("ABC", (line[12:] for line in written.splitlines()), strict=False))
    steps = NEW_STEPS | old | {letter.lower(): step.replace("The ", "A ") for letter, step in old.items()}
    edited = adventure(text.replace(written, "".join(f"{'':10}- {steps[letter]}\n" for letter in order)))
    place = f"{choice}/steps.{'ABC'.index(waiting)}"
    slots = (frozen_slot(edited, turn["slot"]) for turns in games_of(story) for turn in slotted(turns))
    slot = next(it for it in slots if any(f["place"].endswith(place) for f in it.read().snapshot.state["stack"]))
    session = Session.resume(edited, slot, into=SaveFolder(MemoryStorage(), PurePath()).slot())
    return None if "fell-back" in notices(session.events) else order[int(session.game.stack[0].place[-1])]


@pytest.mark.parametrize(
    ("choice", "order", "found"),
    [
        ("stalls", "xABC", "B"),
        ("stalls", "AxBC", "B"),
        ("stalls", "BC", "B"),
        ("stalls", "ACB", "B"),
        ("stalls", "tAbC", "b"),
        ("stalls", "AC", None),
        ("stalls", "BAC", None),
        ("booths", "ACB", "B"),
        ("booths", "AbC", "b"),
        ("booths", "AC", None),
    ],
)
def test_a_block_with_text_is_found_where_the_release_found_it(choice, order, found):
    assert place_after("wanderstar_market", choice, "B", order) == found


@pytest.mark.parametrize(("order", "found"), [("tABC", "B"), ("ABx", "B"), ("xAB", None), ("BAC", None), ("AC", None)])
def test_a_block_with_no_text_is_found_only_if_the_same_answers_lead_to_it(order, found):
    assert place_after("arcade", "silent", "B", order) == found


@pytest.mark.parametrize(("order", "found"), [("tAB", "A"), ("BA", "A"), ("B", None)])
def test_a_test_for_one_is_not_taken_for_a_test_of_the_crew(order, found):
    assert place_after("arcade", "mixed", "A", order) == found
