"""Whether the exact model can come to some states of a coarse one, and if not, which fields are in the way."""

from collections.abc import Iterator
from heapq import heappop, heappush
from itertools import count, islice

from msgspec import Struct

from lantern.analysis.prover.counterexamples.distances import Distances
from lantern.analysis.prover.fixpoints.reachability import Backward
from lantern.analysis.prover.model import Model, Region
from lantern.analysis.prover.refinement.samples import Sample, Samples
from lantern.analysis.prover.symbolic.bit_vectors import States

_SAMPLES_FOLLOWED = 4
_SPARE_STEPS = 500
_DEAD_ENDS_READ, _COST_OF_A_ROUND = 6, 4


class Unreachable(Struct, frozen=True):
    region: Region
    """The goal, and all that leads to it."""


class Blocked(Struct, frozen=True):
    by: int
    """Forgotten fields. None may have been found."""


class _Step(Struct, frozen=True):
    node: int
    states: States
    before: "_Step | Sample"
    by: int = -1
    """The number of its edge."""


def way_in(model: Model, goal: Region, reachable: Region, samples: Samples) -> Sample | Blocked | Unreachable:
    """Works back from the goal as far as a sample, and then tries to go forward from that in the exact model."""
    backward = _back_to_a_sample(model, goal, reachable, samples)
    if not backward.stopped:
        return Unreachable(backward.region)
    found = _follow(model, backward, len(goal), samples)
    if isinstance(found, Blocked):
        # The nearest way may need what another does without.
        strict = _back_to_a_sample(model.keeping(model.kept, strict=True), goal, reachable, samples)
        if strict.stopped and isinstance(other := _follow(model, strict, len(goal), samples), Sample):
            return other
    return found if isinstance(found, Sample) or found.by else Blocked(_nearest_guard(model, backward))


def _back_to_a_sample(model: Model, goal: Region, reachable: Region, samples: Samples) -> Backward:
    return Backward(model, goal, reachable, lambda node, states: any(samples.within(node, states)))


def _follow(model: Model, backward: Backward, at_the_goal: int, samples: Samples) -> Sample | Blocked:
    distances, ages = Distances(backward.history, at_the_goal), count()
    met = backward.history[-1:] if len(backward.history) > at_the_goal else backward.history
    queue: list[tuple[int, int, _Step]] = []
    seen: set[tuple[int, States]] = set()

    def push(step: _Step) -> int | None:
        distance = distances.of(step.node, step.states)
        if distance is not None and (step.node, step.states) not in seen:
            seen.add((step.node, step.states))
            heappush(queue, (distance, next(ages), step))
        return distance

    for node, states in met:
        for sample in islice(samples.within(node, states), _SAMPLES_FOLLOWED):
            push(_Step(node, sample.states, sample))
    dead_ends: list[tuple[int, _Step]] = []
    for _ in range(_SPARE_STEPS + 2 * len(backward.history)):
        if not queue:
            break
        distance, _, step = heappop(queue)
        if distance == 0:
            return _arrival(model.exact, step, distances)
        onward = []
        for index in model.edge_order.out_of[step.node]:
            if (target := model.edges[index].target) in distances.leading:
                model.encoding.charge(states := model.exact.transitions[index].image(step.states))
                onward.append(push(_Step(target, states, step, index)))
        if not any(it is not None and it < distance for it in onward):
            dead_ends.append((distance, step))
    return Blocked(_best_obstacles(model, distances, dead_ends))


def _arrival(exact: Model, last: _Step, distances: Distances) -> Sample:
    """Its path holds only the states that lead to the goal by these very edges."""
    goal = distances.nearer_than(1, last.node)
    assert goal is not None
    step, path = last, [(last.node, last.states & goal)]
    while isinstance(before := step.before, _Step):
        path.append((before.node, before.states & exact.transitions[step.by].may_preimage(path[-1][1])))
        step = before
    return Sample((*before.path[:-1], *reversed(path)), before.game)


def _best_obstacles(model: Model, distances: Distances, dead_ends: list[tuple[int, _Step]]) -> int:
    """The cheapest. An edge that changes no kept field only passes the time, and another could do that as well."""
    nearest = sorted(dead_ends, key=lambda dead_end: dead_end[0])
    chosen = nearest[:_DEAD_ENDS_READ] + dead_ends[:_DEAD_ENDS_READ]
    found = [it for dead_end in chosen for it in _obstacles(model, distances, *dead_end)]
    ranked = sorted(found, key=lambda it: (not it[0], model.fields.cost(it[1])))
    fields = 0
    for matters, core in ranked:
        if not fields or (matters and model.fields.cost(fields | core) <= _COST_OF_A_ROUND):
            fields |= core
    return fields


def _obstacles(model: Model, distances: Distances, distance: int, step: _Step) -> Iterator[tuple[bool, int]]:
    """For each way on that only the coarse model has: whether it changes a kept field, and the fields that shut it."""
    encoding, forgotten = model.encoding, model.exact.tracked_at(step.node) & ~model.kept
    for index in model.edge_order.out_of[step.node]:
        nearer, coarse = distances.nearer_than(distance, model.edges[index].target), model.transitions[index]
        if nearer is None or not (coarse.may_preimage(nearer) & model.possibly(step.states)).satisfiable():
            continue
        wanted, states, core = model.exact.transitions[index].may_preimage(nearer), step.states, 0
        encoding.charge(wanted)
        for field in sorted(model.fields.within(encoding.support(wanted, forgotten)), key=lambda it: -it.width):
            if ((freed := states.exists(encoding.variables_of(field.mask))) & wanted).satisfiable():
                core |= field.mask
            else:
                states = freed
        if core:
            yield bool(coarse.writes), core


def _nearest_guard(model: Model, backward: Backward) -> int:
    """Failing all else: what is read on the last edge towards the goal that reads anything forgotten."""
    for node in dict.fromkeys(node for node, _ in backward.history):
        for index in model.edge_order.into[node]:
            if model.edges[index].source in backward.region:
                wanted = model.exact.transitions[index].may_preimage(backward.region[node])
                forgotten = model.exact.tracked_at(model.edges[index].source) & ~model.kept
                if fields := model.encoding.support(wanted, forgotten):
                    return fields
    return 0
