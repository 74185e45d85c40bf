from typing import get_type_hints

import pytest

from lantern.analysis.prover import prove
from lantern.analysis.prover.cfg.built_in_steps import RULES, PickRule
from lantern.steps import step_readers
from lantern.steps.pick import Pick
from tests.analysis.prover.proving import story

PICKING = """
    vars: {guide: {type: character}}
    scenes:
      camp: {set: {guide: kit}, pick: guide, end: done}
"""


@pytest.mark.parametrize("key", step_readers())
def test_every_built_in_step_has_a_rule(key):
    assert get_type_hints(step_readers()[key])["return"] in RULES


def test_a_step_with_no_rule_leaves_the_proof_unknown(monkeypatch):
    assert prove(story(PICKING)).verdict == "proved"
    monkeypatch.delitem(RULES, Pick)
    proof = prove(story(PICKING))
    assert proof.verdict == "unknown"
    assert [found.message for found in proof.diagnostics] == ["the proof gave up: the prover has no rule for `pick`"]


def test_a_rule_that_reads_more_than_it_says_leaves_the_proof_unknown(monkeypatch):
    """The `set` before it has been left out of the graph by then."""
    monkeypatch.setattr(PickRule, "reads", lambda rule: ())
    proof = prove(story(PICKING))
    assert proof.verdict == "unknown"
    assert "guide" in proof.diagnostics[0].message
