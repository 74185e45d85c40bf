"""The findings of a simulation, as `--format json` prints them. A share is a fraction of the games, from 0 to 1."""

from bisect import bisect_right
from collections import Counter
from itertools import accumulate
from math import sqrt
from typing import Any

from msgspec import UNSET, Struct, UnsetType

from lantern.analysis.naming import place_name
from lantern.analysis.parts import achievement_key, parts
from lantern.analysis.simulation.player import Scenario, play_game
from lantern.analysis.simulation.results import GameResult
from lantern.analysis.simulation.rolls import Rolled, rolled
from lantern.analysis.simulation.tally import UNFINISHED, Tally, in_order
from lantern.analysis.simulation.text_index import TextIndex
from lantern.loader.locating import shown_path
from lantern.session.answers import encode_answer
from lantern.story.values import Value, as_typed

RARE = 0.01
_Z = 1.96

_Left = dict[str | None, Counter[Any]]
"""How often a variable was left with each value, by ending."""


class Rate(Struct):
    """`low` and `high` are the 95% Wilson interval."""

    share: float
    low: float
    high: float


class Length(Struct):
    """Story choices in a game."""

    mean: float
    shortest: int
    median: int
    longest: int


class DealtCard(Struct):
    """`played` is the rate of games in which it ran."""

    deck: str
    card: str
    dealt: int
    played: Rate


class Spread(Struct):
    """A number at the end of a game. `by_ending` is its mean in the games that end so."""

    mean: float
    lowest: int
    median: int
    highest: int
    by_ending: dict[str, float]


class Unseen(Struct):
    kind: str
    name: str
    file: str
    line: int
    games: int


class Halted(Struct):
    """`witness` is the shortest such game, as protocol answers, and `inherited` is what was drawn for it."""

    reason: str
    scene: str
    games: int
    witness: list[dict[str, Any]]
    inherited: dict[str, Value]
    repeating: dict[str, int]
    """By choice, the unfinished games that kept taking it, the commonest first."""


class Report(Struct, kw_only=True):
    adventure: str
    runs: int
    seed: int
    policy: str
    plan: str | None
    crew: list[str]
    story_choices: int
    endings: dict[str, int]
    ending_rates: dict[str, Rate]
    length: Length
    words_per_game: float
    words_written: int
    text_seen: float
    hurt: Rate
    lost: Rate
    lost_by_character: dict[str, int]
    clocks: dict[str, Rate]
    achievements: dict[str, Rate]
    credits: Spread
    numbers: dict[str, Spread]
    values: dict[str, dict[str, int]]
    tests: list[Rolled]
    cards: list[DealtCard]
    rarely_seen: list[Unseen]
    stuck: list[Halted]
    games: list[GameResult] | UnsetType


def rate(count: int, games: int) -> Rate:
    middle = (count + _Z**2 / 2) / (games + _Z**2)
    spread = _Z * sqrt(count * (games - count) / games + _Z**2 / 4) / (games + _Z**2)
    return Rate(count / games, round(max(0.0, middle - spread), 4), round(min(1.0, middle + spread), 4))


def report_on(text_index: TextIndex, scenario: Scenario, crew: list[str], tally: Tally) -> Report:
    adventure, games, lengths = text_index.adventure, tally.games, sorted(tally.lengths.elements())
    endings = [name for name, ending in adventure.endings.items() if ending.at or tally.endings[name]]
    kinds, left = adventure.kinds(), {name: _Left() for name in adventure.displays}
    for (name, ending, value), times in tally.shown.items():
        left[name].setdefault(ending, Counter())[value] = times
    money = _Left()
    for (ending, amount), times in tally.credits.items():
        money.setdefault(ending, Counter())[amount] = times
    return Report(
        adventure=adventure.id,
        runs=games,
        seed=scenario.seed,
        policy=scenario.policy,
        plan=scenario.plan.path.stem if scenario.plan else None,
        crew=crew,
        story_choices=sum(lengths),
        endings={name: tally.endings[name] for name in endings},
        ending_rates={name: rate(tally.endings[name], games) for name in endings},
        length=Length(sum(lengths) / games, lengths[0], lengths[games // 2], lengths[-1]),
        words_per_game=tally.words / games,
        words_written=text_index.words,
        text_seen=tally.distinct_words / games / (text_index.words or 1),
        hurt=rate(tally.with_hurt, games),
        lost=rate(tally.with_loss, games),
        lost_by_character=in_order(tally.lost),
        clocks={name: rate(tally.filled[name], games) for name in adventure.clocks},
        achievements={name: rate(tally.met[achievement_key(name)], games) for name in adventure.achievements},
        credits=_spread(money, endings),
        numbers={name: _spread(left[name], endings) for name in left if kinds[name].name == "number"},
        values={name: _counts(left[name]) for name in left if kinds[name].name not in ("number", "text")},
        tests=rolled(adventure, tally),
        cards=[
            DealtCard(name, id_, tally.dealt[name, id_], rate(tally.met[card.choice.block.place], games))
            for name, deck in adventure.decks.items()
            for id_, card in deck.cards.items()
        ],
        rarely_seen=[
            Unseen(part.kind, part.name, shown_path(part.at.file), part.at.line, tally.met[part.key])
            for part in (*parts(adventure), *text_index.conditional_parts)
            if tally.met[part.key] < RARE * games
        ],
        stuck=[
            Halted(
                *halt,
                games=tally.halts[halt],
                witness=[*map(encode_answer, play_game(adventure, scenario, number).answers)],
                inherited=scenario.inheritance(number),
                repeating=_repeating(tally) if halt[0] == UNFINISHED else {},
            )
            for halt, number in tally.examples_of_halts()
        ],
        games=tally.results if tally.each_game else UNSET,
    )


def _repeating(tally: Tally) -> dict[str, int]:
    places = sorted(tally.repeating, key=lambda place: (-tally.repeating[place], place))
    return {place_name(place): tally.repeating[place] for place in places}


def _spread(left: _Left, endings: list[str]) -> Spread:
    counts = sum(left.values(), Counter[int]())
    values = sorted(counts)
    median = values[bisect_right(list(accumulate(counts[value] for value in values)), counts.total() // 2)]
    return Spread(_mean(counts), values[0], median, values[-1], {it: _mean(left[it]) for it in endings if it in left})


def _mean(counts: Counter[int]) -> float:
    return sum(value * times for value, times in counts.items()) / counts.total()


def _counts(left: _Left) -> dict[str, int]:
    counts = sum(left.values(), Counter[Value]())
    return in_order(Counter({as_typed(value): times for value, times in counts.items()}))
