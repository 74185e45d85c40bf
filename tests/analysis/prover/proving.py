"""Proves stories written in a test. A line that should be reported ends in `# <- code`."""

import re
from textwrap import dedent

from lantern.analysis.prover import prove
from lantern.analysis.prover.budget import Budget
from lantern.analysis.prover.claims import nobody_is_stuck
from lantern.analysis.prover.counterexamples.origins import AnyCrew
from lantern.analysis.prover.fixpoints.reachability import Forward
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.analysis.prover.model import Model
from tests.analysis.prover.naive import replayed
from tests.kit import adventure

KIT = "crew: {kit: {name: Kit, skills: {recon: trained}}}\n"
PAIR = "crew: {kit: {name: Kit, credits: 300}, ada: {name: Ada, skills: {recon: trained}}}\n"
FOES = "foes: {rat: {name: Rat, damage: 1D, hits: 1}}"
ENDINGS = "endings: {done: {title: Done, text: Done.}}\n"
LOCKED = """
    vars: {lit: false}
    scenes:
      porch: {choices: {leave: {label: Leave, end: done}, enter: {label: Enter, goto: hall}}}
      hall: {choices: {sit: {label: Sit, once: true}, light: {label: Light, if: lit, set: {lit: false}}}}
    """


def story(text):
    """Kit and the ending `done` are supplied if the text has no crew or endings of its own."""
    text = dedent(text).lstrip("\n").rstrip() + "\n"
    text += "" if re.search("^(crew|pregens):", text, re.MULTILINE) else KIT
    return adventure(text + ("" if re.search("^endings:", text, re.MULTILINE) else ENDINGS))


def check(text, verdict, budget=None):
    """Asserts the verdict, and that the marked lines and no others are reported. Returns the diagnostics."""
    proof = prove(story(text), budget)
    lines = enumerate(dedent(text).lstrip("\n").splitlines(), 1)
    marked = [(number, code) for number, line in lines for code in re.findall(r"<- ([a-z-]+)", line)]
    assert sorted((found.at.line, found.code) for found in proof.diagnostics) == sorted(marked), proof
    assert proof.verdict == verdict
    return proof.diagnostics


def witnessed(text):
    """The one fault of a story, and the game that its witness leads to."""
    (fault,) = [found for found in check(text, "refuted") if found.witness is not None]
    return fault, replayed(story(text), fault)


def exact_regions(adventure, budget=None):
    model = Model(adventure, budget or Budget())
    with model.encoding.limited_to(model.budget.exact_work):
        return Regions(model, Forward(model, AnyCrew(model).region).region, nobody_is_stuck(adventure))
