"""Works out dice that give a `roll` or a `table` the outcome wanted, however unlikely that is."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from lantern.dice import FACES, Faces
from lantern.machine.throwing import DiceStep
from lantern.machine.world import World
from lantern.steps.roll import DiceRoll
from lantern.steps.table import RandomTable
from lantern.story.rolls import Handful
from lantern.story.rows import Totals

Runs = list[tuple[int, int]]
"""A set of numbers, as the first and last of each run of them."""

_FAR = 10**60
_ANY: Runs = [(-_FAR, _FAR)]


def aimed(
    world: World[Any],
    step: DiceStep,
    thrown: Sequence[Faces],
    is_wanted: Callable[[str], bool],
    random: Callable[[], float],
) -> Faces:
    """The next pool's faces. They leave a wanted outcome in reach if any do, and favour no likely total."""
    handfuls = list(step.handfuls(world, thrown))
    own = len(step.dice.pools) if isinstance(step, DiceRoll) else len(handfuls)
    signs = [handful.sign * (1 if index < own else -1) for index, handful in enumerate(handfuls)]
    now, fallen = len(thrown), [handful.value(faces) for handful, faces in zip(handfuls, thrown, strict=False)]
    others = [(total := sum(sign * value for sign, value in zip(signs, fallen, strict=False)), total)]
    for sign, handful in zip(signs[now + 1 :], handfuls[now + 1 :], strict=True):
        others = _plus(others, _times(sign, _values(handful)))
    values, useful = _values(handfuls[now]), Runs()
    for outcome, firsts, sums in _ways(world, step):
        if is_wanted(outcome) and (not fallen or _both(firsts, [(fallen[0], fallen[0])])):
            needed = _times(signs[now], _plus(sums, _times(-1, others)))
            useful += _both(needed, values if fallen else _both(values, firsts))
    return _faces(handfuls[now], _one_of(_merged(useful) or values, random), random)


def _ways(world: World[Any], step: DiceStep) -> Iterator[tuple[str, Runs, Runs]]:
    """An outcome, what the first pool must show for it, and what all the pools must come to, less any `against`."""
    if isinstance(step, RandomTable):
        modifier = step.dice.modifier(world)
        for row, totals in step.totals.items():
            yield row, _ANY, _plus(_runs(totals), [(-modifier, -modifier)])
    elif isinstance(step, DiceRoll) and step.results:
        ordinary = _ANY
        for natural, totals in step.naturals.items():
            [(low, high)] = _runs(totals)
            ordinary = _both(ordinary, [(-_FAR, low - 1), (high + 1, _FAR)])
            yield from ((name, [(low, high)], _ANY) for name in (natural, step.outcome_of(natural)))
        target = step.at_least or step.at_most
        mark = step.against.modifier(world) if step.against else target.evaluate(world) if target else 0
        mark -= step.dice.modifier(world)
        sides = ((-_FAR, mark - 1), (mark, mark), (mark + 1, _FAR))
        for result, side in zip(step.sides_of_the_mark(), sides, strict=True):
            yield step.outcome_of(result), ordinary, [side]


def _values(handful: Handful) -> Runs:
    if handful.reading == "digits":
        return [(10 * tens + FACES[0], 10 * tens + FACES[-1]) for tens in FACES]
    return [(handful.value((1,) * handful.count), handful.value((handful.sides,) * handful.count))]


def _faces(handful: Handful, value: int, random: Callable[[], float]) -> Faces:
    count, sides = handful.count, handful.sides
    if handful.reading == "digits":
        return divmod(value, 10)
    if handful.reading == "successes":
        return (sides,) * value + (1,) * (count - value)
    kept, faces = count if handful.is_plain else handful.number, []
    for left in reversed(range(kept)):
        faces.append(_one_of([(max(1, value - left * sides), min(sides, value - left))], random))
        value -= faces[-1]
    return (*faces, *(1 if handful.reading == "highest" else sides,) * (count - kept))


def _runs(totals: Totals) -> Runs:
    return [(-_FAR if totals.low is None else totals.low, _FAR if totals.high is None else totals.high)]


def _times(sign: int, runs: Runs) -> Runs:
    return runs if sign > 0 else [(-high, -low) for low, high in runs]


def _plus(left: Runs, right: Runs) -> Runs:
    return _merged((a + c, b + d) for a, b in left for c, d in right)


def _both(left: Runs, right: Runs) -> Runs:
    return _merged((max(a, c), min(b, d)) for a, b in left for c, d in right)


def _merged(runs: Iterable[tuple[int, int]]) -> Runs:
    merged = Runs()
    for low, high in sorted(run for run in runs if run[0] <= run[1]):
        if merged and low <= merged[-1][1] + 1:
            merged[-1] = merged[-1][0], max(high, merged[-1][1])
        else:
            merged.append((low, high))
    return merged


def _one_of(runs: Runs, random: Callable[[], float]) -> int:
    low, high = runs[int(random() * len(runs))]
    return low + int(random() * (high - low + 1))
