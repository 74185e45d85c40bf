"""A step that is new to the engine plays with only its module and its schema, and is never taken on trust."""

import sys

import pytest

from lantern import steps
from lantern.analysis.validation import validate
from lantern.machine.prompts import Choose
from lantern.session.saves.root import Saves
from tests.kit import Play, whole
from tests.session.games import begin, notices, resume

MODULE = """
from lantern.machine.effects import apply_effects
from lantern.machine.procedure import FINISHED, BuiltInStep
from lantern.story.blocks import Outline
from lantern.story.effects import Add
from lantern.story.expressions import Constant

class Tally(BuiltInStep, frozen=True, eq=False):
    variable: str

    def outline(self):
        return Outline(possible=())

    def begin(self, world):
        apply_effects(world, (Add(((self.variable, Constant(1)),)),))
        return FINISHED

def read(node, reader):
    return Tally({}, reader.variable(node, "number"))
"""
STORY = """
vars: {votes: {start: 0, max: 9}}
scenes:
  porch: {choices: {enter: {label: Enter, goto: hall}}}
  hall: {steps: [%s, %s], end: crew_lost}
"""
TALLY, MENU = "{tally: votes}", "{choices: {stay: {label: Stay, if: votes < 9}, go: {label: Go}}}"


@pytest.fixture(autouse=True)
def _tally(add_key, tmp_path, monkeypatch):
    (tmp_path / "tally.py").write_text(MODULE)
    monkeypatch.setattr(steps, "__path__", [*steps.__path__, str(tmp_path)])
    add_key("steps", "tally")
    yield
    sys.modules.pop("lantern.steps.tally", None)


def test_it_plays():
    assert Play(STORY % (TALLY, MENU)).choose("enter").values == {"votes": 1}


@pytest.mark.parametrize(("step", "expected"), [(TALLY, ["proof-unknown"]), ("{tally: vtoes}", ["unknown-name"])])
def test_its_variable_is_checked_and_nothing_is_proved_without_a_rule(tmp_path, step, expected):
    (tmp_path / "story.yaml").write_text(whole(STORY % (step, MENU)))
    assert [found.code for found in validate(tmp_path / "story.yaml").diagnostics][-1:] == expected


def test_an_edit_cannot_make_it_run_twice(tmp_path):
    saves = Saves(tmp_path / "saves")
    begin(STORY % (TALLY, MENU), saves).answer(Choose("enter"))
    session = resume(STORY % (MENU, TALLY), saves)
    assert ("fell-back" in notices(session.events), session.game.values) == (True, {"votes": 0})
