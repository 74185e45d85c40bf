import pytest

from lantern.machine.prompts import LONGEST_TEXT, RefusedError, TextPrompt
from tests.kit import Play

RIDDLE = """answers: {tide: {accepts: [the tide, Marée], text: right},
    moon: {accepts: [moon, Straße, चाँद], text: near}},
    otherwise: {text: wrong}"""


def asking(keys, start=""):
    return Play(
        f'rules: none\nvars: {{name: {{type: text, start: "{start}"}}}}\nendings: {{done: {{}}}}\n'
        f"scenes: {{a: {{ask: {{label: Well?, {keys}}}, end: done}}}}"
    )


@pytest.mark.parametrize("text", ["Zoë", "*{name}* \\", "007", "x" * LONGEST_TEXT])
def test_what_is_typed_is_kept_as_it_is(text):
    assert asking("into: name").type(text).values["name"] == text


def test_an_empty_answer_keeps_what_is_there():
    game = asking("into: name", "Wren")
    assert game.prompt == TextPrompt("Well?", "Wren")
    assert game.type("  ").values["name"] == "Wren"


@pytest.mark.parametrize(
    ("keys", "text"), [("into: name", ""), ("into: name", "\u200b \ufeff"), (RIDDLE, " "), ("into: name", "x" * 201)]
)
def test_nothing_or_too_much_is_refused(keys, text):
    with pytest.raises(RefusedError):
        asking(keys).type(text)


@pytest.mark.parametrize(
    ("typed", "text"),
    [
        *((typed, "right") for typed in ("the tide", "THE  TIDE!", "thetide", "“The tide.”", "maree", "MARE\u0301E")),
        *((typed, "near") for typed in ("Moon?", "ｍｏｏｎ", "STRASSE", "चाँद")),
        *((typed, "wrong") for typed in ("tide", "the tides", "?", "चद")),
    ],
)
def test_case_accents_spacing_and_punctuation_do_not_matter(typed, text):
    assert asking(RIDDLE).type(typed).narration == text


def test_a_riddle_may_keep_the_guess_and_never_offers_the_last_one():
    game = asking('into: name, answers: {tide: {accepts: tide}}, otherwise: {text: "Not {name}."}', "fog")
    assert game.prompt == TextPrompt("Well?")
    assert game.type("rain").narration == "Not rain."
