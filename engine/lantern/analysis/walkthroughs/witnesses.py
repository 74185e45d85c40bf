"""Writes the prover's witnesses out as walkthroughs."""

from collections.abc import Iterable
from pathlib import Path

from lantern.analysis.walkthroughs.writing import exact_walkthrough
from lantern.loader.diagnostics import Diagnostic
from lantern.machine.adventure import Adventure
from lantern.session.answers import decode_answer
from lantern.session.crews import decode_crew
from lantern.session.setup import Setup
from lantern.session.storage.files import write_new


def write_witnesses(folder: Path, adventure: Adventure, diagnostics: Iterable[Diagnostic]) -> list[Path]:
    written = []
    for found in diagnostics:
        if found.witness is not None:
            setup = Setup(crew=found.crew, carried=decode_crew(found.kept_crew) if found.kept_crew else None)
            answers = [decode_answer(dict(answer)) for answer in found.witness]
            text = exact_walkthrough(adventure, setup, answers, description=found.message)
            written.append(write_new(folder, f"{adventure.id}-{found.code}-line-{found.at.line}.yaml", text))
    return written
