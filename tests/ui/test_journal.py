"""The journal's people, promises and evidence, and the player's own notes."""

import pytest

import lantern
from lantern.session.session import MOST_NOTES
from tests.kit import adventure, codes
from tests.ui.web.tabs import texts

INN = """
rules: none
vars: {met: false, promised: false, paid: false, left: false}
journal:
  ann:
    kind: person
    name: Ann
    if: met
    text: [Keeps the inn., {if: promised, text: She trusts you.}]
  debt: {kind: Promise, if: promised, text: Pay Ann., kept: paid, broken: left}
  slate: {kind: evidence, name: The slate, if: met, text: "It is {paid: clean|full}."}
scenes:
  inn:
    choices:
      meet: {label: Meet, set: {met: true}}
      promise: {label: Promise, set: {promised: true}}
      pay: {label: Pay, set: {paid: true}}
      slip: {label: Slip out, set: {left: true}}
      sleep: {label: Sleep, end: out}
endings: {out: {title: Out}}
"""


def journal(*messages):
    game = lantern.play(adventure(INN))
    for message in messages:
        game.send({"choose": message} if isinstance(message, str) else message)
    paragraphs = game.send({"command": "journal"})["page"]["paragraphs"]
    return texts(paragraphs)


def test_it_has_what_the_player_has_come_to_know():
    assert journal() == ["Nothing yet."]
    assert journal("meet", "promise") == [
        *("Promises to keep", "Pay Ann."),
        *("Evidence", "The slate: It is full."),
        *("People", "Ann: Keeps the inn. She trusts you."),
    ]


def test_it_opens_with_the_promises_and_a_name_is_part_of_its_entry():
    game = lantern.play(adventure(INN + "clocks: {dusk: {size: 4}}"))
    game.send({"choose": "promise"})
    game.send({"choose": "meet"})
    page = game.send({"command": "journal"})["page"]["paragraphs"]
    assert texts(it for it in page if it["kind"] == "section") == ["Promises to keep", "Clocks", "Evidence", "People"]
    assert ("label" in page[-1], page[-1]["spans"][0]) == (False, {"text": "Ann", "strong": True})


@pytest.mark.parametrize(
    ("done", "heading"), [(["pay"], "Promises kept"), (["slip"], "Promises broken"), (["slip", "pay"], "Promises kept")]
)
def test_a_promise_is_kept_or_broken(done, heading):
    assert journal("promise", *done) == [heading, "Pay Ann."]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("kind: evidence", "kind: clue", "unknown-name"),
        ("kind: evidence", "kind: evidence, kept: met", "conflicting-keys"),
        ("text: Pay Ann.", "text: [{cycle: [One, Two]}]", "conflicting-keys"),
        ("broken: left", "broken: lefft", "unknown-name"),
    ],
)
def test_a_mistake_is_reported(old, new, code):
    assert codes(INN.replace(old, new)) == [code]


def test_a_note_is_one_line_of_text_and_outlasts_an_undo():
    notes = [{"note": "  {met}\n*Ann*\x1b[2J lies "}, {"note": "Second"}]
    assert journal("slip", *notes, {"undo": True}) == ["Your own notes", "1. {met} *Ann*[2J lies", "2. Second"]
    assert journal(*notes, {"erase": 1}) == ["Your own notes", "1. Second"]


@pytest.mark.parametrize(
    "message", [{"note": " "}, {"note": "x" * 201}, {"note": 3}, {"erase": 0}, {"erase": 2}, {"erase": True}]
)
def test_a_bad_note_changes_nothing(message):
    game = lantern.play(adventure(INN))
    game.send({"note": "Kept"})
    reply = game.send(message)
    assert (reply["error"]["code"] in ("bad-text", "bad-answer"), reply["notes"]) == (True, ["Kept"])


def test_there_is_a_limit_to_notes():
    game = lantern.play(adventure(INN))
    replies = [game.send({"note": "Again"}) for _ in range(MOST_NOTES + 1)]
    assert ["error" in reply for reply in replies[-2:]] == [False, True]


def test_notes_are_written_erased_and_saved_in_plain_mode(plain, written):
    plain(["play", written(INN)], "note Ask Ann about Tuesday", "note", "1", "Buy rope", "note Drop this", "note", "4")
    out = plain(["play", written(INN)], "journal")
    assert "Your own notes\n1. Ask Ann about Tuesday\n2. Buy rope\n\n" in out
    assert "note TEXT: Write a note of your own" in out
