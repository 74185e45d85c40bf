"""`lantern solve`, and the line that a slow command shows meanwhile."""

import io
import threading
from functools import partial

import pytest

from lantern.analysis.prover.budget import Budget
from lantern.analysis.prover.solving import way_from, way_to
from lantern.analysis.walkthroughs import solving
from lantern.cli import status_line
from lantern.loader.loading import load
from lantern.machine.prompts import Choose
from lantern.session.saves.root import Saves
from lantern.session.session import Session
from lantern.session.setup import Setup

VAULT = """\
format: 1
id: vault
title: Vault
start: hall
crew: {kit: {name: Kit}, ada: {name: Ada}}
vars: {burnt: false, turns: {max: 9}}
scenes:
  hall:
    choices:
      burn: {label: Burn the map, once: true, set: {burnt: true}}
      turn: {label: Turn the dial, add: {turns: 1}}
      open: {label: Open it, if: turns == 7 and not burnt, roll: {dice: D100, at_least: 100, success: {end: rich}}}
      brood: {label: Brood, if: crew.size == 1, end: alone}
      leave: {label: Leave, goto: street}
  street: {choices: {home: {label: Home, end: poor}}}
endings: {rich: {title: Rich}, poor: {title: Poor}, alone: {title: Alone}}
"""


@pytest.fixture
def vault(tmp_path):
    (tmp_path / "vault" / "walkthroughs").mkdir(parents=True)
    (tmp_path / "vault" / "adventure.yaml").write_text(VAULT, encoding="utf-8")
    return tmp_path / "vault"


def solved(lantern, vault, ending, *options):
    status, out, err = lantern("solve", vault, ending, *options)
    assert (status, err) == (0, "")
    (vault / "walkthroughs" / "solved.yaml").write_text(out, encoding="utf-8")
    assert f"ending: {ending}" in out
    assert lantern("test", vault)[0] == 0
    return out


def saved(vault, saves, *choices):
    adventure = load(vault).adventure
    session = Session.new(adventure, Setup(seed=1), vault)
    session.keep_in(Saves.at(str(saves)).folder_for(adventure, vault).slot("mine"), vault)
    for choice in choices:
        session.answer(Choose(choice))
    return {path: path.read_bytes() for path in saves.rglob("*") if path.is_file()}


def test_it_prints_a_walkthrough_that_passes(lantern, vault):
    assert solved(lantern, vault, "rich").count("- turn") == 7


def test_it_takes_any_crew_unless_one_is_named(lantern, vault):
    assert "crew: [kit]" in solved(lantern, vault, "alone")
    assert "crew: [ada]" in solved(lantern, vault, "alone", "--crew", "ada")
    assert "crew: [kit]" in solved(lantern, vault, "alone", "--set", "turns=2")
    status, out, err = lantern("solve", vault, "alone", "--crew", "kit,ada")
    assert (status, out, "none exists" in err) == (1, "", True)


def test_it_starts_where_it_is_told(lantern, vault):
    assert solved(lantern, vault, "rich", "--set", "turns=6").count("- turn") == 1
    assert "at: street" in solved(lantern, vault, "poor", "--at", "street")
    for options in (("--at", "street"), ("--set", "burnt=true"), ("--set", "turns=8")):
        assert "none exists" in lantern("solve", vault, "rich", *options)[2]


def test_it_goes_on_from_a_save_and_leaves_it_alone(lantern, vault, tmp_path):
    before = saved(vault, tmp_path / "saves", "turn", "turn")
    out = solved(lantern, vault, "rich", "--slot", "mine", "--saves", tmp_path / "saves")
    assert out.partition("From here on")[0].count("- turn") == 3
    assert {path: path.read_bytes() for path in (tmp_path / "saves").rglob("*") if path.is_file()} == before


def test_it_says_when_a_save_has_no_way_there(lantern, vault, tmp_path):
    saved(vault, tmp_path / "saves", "burn")
    status, _, err = lantern("solve", vault, "rich", "--slot", "mine", "--saves", tmp_path / "saves")
    assert (status, "from that save: none exists" in err) == (1, True)


def test_it_does_not_say_that_none_exists_when_it_only_gave_up(lantern, vault, monkeypatch):
    for search in (way_to, way_from):
        monkeypatch.setattr(solving, search.__name__, partial(search, budget=Budget(moves=3)))
    status, _, err = lantern("solve", vault, "rich")
    assert (status, "was found, though one may exist" in err) == (1, True)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("rish",), 'did you mean "rich"'),
        (("rich", "--slot", "a", "--at", "hall"), "--at"),
        (("rich", "--slot", "none"), "none"),
    ],
)
def test_a_wrong_command(lantern, vault, tmp_path, words, said):
    status, out, err = lantern("solve", vault, *words, "--saves", tmp_path / "saves")
    assert (status, out, said in err) == (2, "", True)


class Terminal(io.StringIO):
    def __init__(self):
        super().__init__()
        self.told = threading.Event()

    def isatty(self):
        return True

    def flush(self):
        if "playing" in self.getvalue():
            self.told.set()


def test_a_slow_command_says_what_it_is_doing_and_then_clears_the_line(monkeypatch):
    monkeypatch.setattr("sys.stderr", terminal := Terminal())
    monkeypatch.setattr(status_line, "QUIET_SECONDS", 0)
    with status_line.status_line("Checking \x1b[31mred") as progress:
        progress("playing")
        terminal.told.wait()
    assert "\x1b[31m" not in terminal.getvalue()
    assert terminal.getvalue().endswith("s): playing\r\x1b[K")


def test_a_quick_command_shows_nothing(monkeypatch):
    monkeypatch.setattr("sys.stderr", terminal := Terminal())
    monkeypatch.setattr(status_line, "QUIET_SECONDS", 3600)
    with status_line.status_line("Checking") as progress:
        progress("playing")
    assert terminal.getvalue() == ""


def test_with_no_ending_it_offers_those_that_the_author_wrote(lantern):
    lantern("new", "tale", "--starter", "choice")
    wanted = "name an ending too: choose from under_the_throne, a_new_queen or a_fair_copy"
    assert wanted in lantern("solve", "tale").err
