"""Single games out of a simulation, played again by their numbers to be written down."""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from lantern.analysis.parts import parts
from lantern.analysis.simulation.player import Scenario, play_game
from lantern.analysis.simulation.tally import UNFINISHED, Tally
from lantern.analysis.walkthroughs.writing import exact_walkthrough, short_walkthrough
from lantern.machine.adventure import Adventure
from lantern.machine.prompts import Answer
from lantern.session.setup import Setup

_COVERED = {
    "ending": ("{}", "A way to the ending {}"),
    "scene": ("through_{}", "A way through {}"),
    "card": ("playing_{}", "A way to play {}"),
    "achievement": ("earning_{}", "A way to earn {}"),
}
"""The name and the description of an example, by the kind of part that it is for."""


class Example(Struct, frozen=True):
    name: str
    walkthrough: str
    setup: Setup
    answers: list[Answer]


def halted_examples(adventure: Adventure, setup: Setup, scenario: Scenario, tally: Tally) -> Iterator[Example]:
    """In the order of the report's `stuck`."""
    for (reason, scene), number in tally.examples_of_halts():
        name, description = ("unfinished", "A game that does not end")
        if reason != UNFINISHED:
            name, description = f"stuck_in_{scene}", f"A game that gets stuck in {scene}"
        answers = play_game(adventure, scenario, number).answers
        own = _setup_of(number, setup, scenario)
        yield Example(name, exact_walkthrough(adventure, own, answers, description), own, answers)


def covering_examples(adventure: Adventure, setup: Setup, scenario: Scenario, tally: Tally) -> Iterator[Example]:
    """A game for each ending, then one for each scene, card or achievement that those leave out, rarest first."""
    wanted = [part for part in parts(adventure) if part.kind in _COVERED and part.key in tally.first_to_meet]
    covered: set[str] = set()
    for part in sorted(wanted, key=lambda part: (part.kind != "ending", tally.met[part.key])):
        if part.key not in covered:
            number = tally.first_to_meet[part.key]
            game = play_game(adventure, scenario, number)
            covered |= game.met()
            name, description = (words.format(part.name) for words in _COVERED[part.kind])
            own = _setup_of(number, setup, scenario)
            yield Example(
                name.replace(".", "_"), short_walkthrough(adventure, own, game.answers, description), own, game.answers
            )


def _setup_of(number: int, setup: Setup, scenario: Scenario) -> Setup:
    return replace(setup, values=scenario.typed_inheritance(number) | setup.values)
