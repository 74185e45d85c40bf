"""A place that a long game keeps coming back to: its heading, the purse, and the lines that tell of changes."""

import pytest

import lantern
from lantern.machine.prompts import Choose
from lantern.session.session import Session
from lantern.session.setup import Setup
from lantern.ui.terminal.bar import foot_rows
from lantern.ui.words.status import status_bar
from tests.kit import adventure
from tests.ui.terminal.test_layout import text_of
from tests.ui.web.tabs import Tab, texts

QUAY = """
rules: none
vars:
  debt: {start: 900, max: 9000, unit: credits, show: bar}
  standing: {start: -1, min: -3, max: 3, show: sheet}
  cargo: {start: fish, options: [none, fish, wine], show: sheet}
clocks: {tide: {size: 4}}
scenes:
  quay:
    title: The Quay
    choices:
      sell: {label: Sell, credits: 5000, set: {cargo: none}, add: {standing: 1}, goto: quay}
      stall: {label: Browse, goto: stall}
      inn: {label: Drink, goto: inn}
      leave: {label: Leave, end: out}
  stall: {choices: {back: {label: Back, goto: quay}}}
  inn: {title: The Inn, goto: quay}
endings: {out: {title: Out}}
"""


@pytest.fixture(scope="module")
def quay():
    return adventure(QUAY)


def test_a_heading_comes_again_only_after_another(plain, written):
    out = plain(["play", written(QUAY)], "1", "2", "1", "3", "1")
    assert [row for row in out.splitlines() if row in ("The Quay", "The Inn")] == ["The Quay", "The Inn", "The Quay"]


def test_the_events_keep_the_title_and_an_undo_forgets_the_heading(quay):
    game = lantern.play(quay)
    reply = game.send({"choose": "sell"})
    assert {"type": "scene_entered", "scene": "quay", "title": "The Quay"} in reply["events"]
    assert "The Quay" not in reply["text"]
    assert texts(game.send({"command": "transcript"})["page"]["paragraphs"]).count("The Quay") == 1
    game.send({"undo": True})
    assert "The Quay" in game.send({"choose": "sell"})["text"]


def test_a_page_that_is_drawn_again_has_the_heading_once():
    tab = Tab([], QUAY)
    tab("new", adventure="sample")
    tab.choose("sell", "sell", "sell")
    story = tab.command("undo")["story"]
    told = [text for turn in story["earlier"] for text in texts(turn)]
    assert [text for text in told if text in ("The Quay", "Sell")] == ["The Quay", "Sell", "Sell"]


@pytest.mark.parametrize("width", [59, 99])
def test_the_purse_is_named_and_follows_the_stats_even_when_empty(quay, width):
    session = Session.new(quay, Setup(seed=1))
    for purse in ("0 coins", "5,000 coins"):
        assert f"Debt 900 coins   Money {purse}" in text_of(foot_rows(status_bar(session.game), [], (), width))
        session.answer(Choose("sell"))


def test_a_story_with_no_money_has_no_purse(quay):
    status = lantern.play(quay, screen=True).reply["screen"]["status"]
    assert (status["money_name"], status["money"]) == ("Money", "0 coins")
    status = lantern.play(adventure(QUAY.replace("credits: 5000, ", "")), screen=True).reply["screen"]["status"]
    assert ("money_name" in status, status["money"]) == (False, "")


def test_nothing_and_nought_read_as_english(quay):
    text = lantern.play(quay).send({"choose": "sell"})["text"]
    assert {"Cargo: now none.", "Standing: up 1, to 0."} <= {*text.splitlines()}
