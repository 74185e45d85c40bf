"""How each test, fight, roll, table and riddle went, in each scene that met it and under each name that it had."""

from collections import Counter, defaultdict
from math import inf

from msgspec import Struct

from lantern.analysis.naming import as_written, place_name
from lantern.analysis.parts import outcomes_of
from lantern.analysis.simulation.player import Site
from lantern.analysis.simulation.tally import Tally, in_order
from lantern.loader.locating import shown_path
from lantern.machine.adventure import Adventure
from lantern.machine.procedure import Procedure
from lantern.steps.table import RandomTable
from lantern.story.blocks import Block
from lantern.story.rows import totals_in
from lantern.story.spelling import natural

_CUT_SHORT = "cut_short"


class Rolled(Struct):
    """`name` is where it is written, and `title` what the player sees an author's dice called."""

    name: str
    title: str
    scene: str
    kind: str
    file: str
    line: int
    times: int
    pass_rate: float | None
    outcomes: dict[str, int]
    labels: dict[str, str]
    """Of a table's rows."""
    endings: dict[str, int]
    """The games that ended straight after it."""


def rolled(adventure: Adventure, tally: Tally) -> list[Rolled]:
    """Those that were met and can go more than one way, by scene."""
    outcomes, endings = defaultdict[Site, Counter[str]](Counter), defaultdict[Site, Counter[str]](Counter)
    for (site, outcome), times in tally.outcomes.items():
        outcomes[site][outcome] = times
    for (site, ending), times in tally.last_rolls.items():
        endings[site][ending] = times
    for site, times in tally.begun.items():
        if unresolved := times - outcomes[site].total():
            outcomes[site][_CUT_SHORT] = unresolved
    scenes, places = ({name: at for at, name in enumerate(names)} for names in (adventure.scenes, adventure.blocks))
    sites = [site for site in outcomes if site.place in places and len(outcomes_of(adventure.blocks[site.place])) > 1]
    sites.sort(key=lambda site: (scenes[site.scene], places[site.place], natural(site.title), site.title))
    return [_row(adventure.blocks[site.place], site, outcomes[site], endings[site]) for site in sites]


def _row(block: Block, site: Site, outcomes: Counter[str], endings: Counter[str]) -> Rolled:
    step = block.step
    assert isinstance(step, Procedure)
    passes = step.outline().passes
    passed = sum(outcomes[name] for name in {*passes, *["critical"] * (block.step_key == "roll")})
    return Rolled(
        name=place_name(block.place),
        title=site.title,
        scene=site.scene,
        kind=block.step_key,
        file=shown_path(block.at.file),
        line=block.at.line,
        times=outcomes.total(),
        pass_rate=passed / outcomes.total() if passes else None,
        outcomes=in_order(outcomes, _row_order if isinstance(step, RandomTable) else natural),
        labels={row: as_written(label) for row, label in step.labels.items()} if isinstance(step, RandomTable) else {},
        endings=in_order(endings),
    )


def _row_order(row: str) -> float:
    totals = totals_in(row)
    return inf if totals is None else -inf if totals.low is None else totals.low
