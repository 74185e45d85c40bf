"""What `lantern simulate` says beside its figures."""

import pytest


@pytest.mark.parametrize(("policy", "warned"), [("random", True), ("careful", False)])
def test_random_fighting_is_not_taken_for_a_hard_fight(lantern, story, policy, warned):
    story("foes: {rat: }\nscenes: {a: {fight: {foes: rat, won: , lost: }, end: out}}\nendings: {out: }")
    assert ("at random" in lantern("simulate", "story", "--runs", 2, "--jobs", 1, "--policy", policy).out) == warned
