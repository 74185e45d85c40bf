"""Says what became of a promise."""

from collections.abc import Iterator

from lantern.analysis.prover.model import Model
from lantern.analysis.prover.refutation import Ruling
from lantern.analysis.prover.reporting.doubts import hangs_on, scene_at, weak_point
from lantern.analysis.prover.reporting.faults import retold, with_witness
from lantern.loader.diagnostics import Diagnostic
from lantern.story.model import Promise
from lantern.story.quoting import quoted
from lantern.story.wording import alternatives

_ADVICE = {
    "always": "Promise it of variables that change in fewer places, or set a flag where it would stop being so.",
    "sometimes": "Write a walkthrough that shows it, and name that under `walkthrough`.",
}


def promise_report(model: Model, name: str, promise: Promise, ruling: Ruling) -> Iterator[Diagnostic]:
    """The ruling is on the promise's `claim_of`."""
    source = quoted(promise.condition.source) if promise.condition else ""
    broken = f"the promise {quoted(name)} is broken"
    if ruling.is_open:
        yield undecided(name, promise, _doubt(model, promise, ruling))
    elif promise.kind == "sometimes":
        if ruling.holds:
            message = f"{broken}: {source} holds at no story menu or ending of any game"
            yield Diagnostic("promise-broken", promise.at, message, "make it possible, or change the promise")
    elif ruling.faults:
        witness, goal = ruling.faults[0].witness, alternatives([quoted(goal) for goal in promise.goals])
        game, help = retold(model.adventure, ruling.regions if goal else None, witness, promise.at, goal)
        where = f"the ending {quoted(game.ending)}" if game.ending else f"a menu in {quoted(game.scene)}"
        way = "way back into" if promise.scenes(model.adventure) == {game.scene} == {*promise.goals} else "way to"
        fault = f"no {way} {goal}" if goal else f"{source} false"
        message = f"{broken}: a player can come to {where} with {fault}"
        yield with_witness(model.adventure, Diagnostic("promise-broken", promise.at, message, help), witness)


def undecided(name: str, promise: Promise, help: str) -> Diagnostic:
    return Diagnostic("proof-unknown", promise.at, f"could not decide whether the promise {quoted(name)} is kept", help)


def _doubt(model: Model, promise: Promise, ruling: Ruling) -> str:
    regions = ruling.regions
    if not (regions and regions.unproved):
        assert ruling.gave_up is not None
        return f"The proof gave up: {ruling.gave_up.reason}. {ruling.gave_up.advice}".strip()
    if promise.kind == "in_reach":
        node, advice = weak_point(
            regions, [node for node in regions.not_winning if node in model.graph.menus] or regions.unproved
        )
        deadly = any(edge.deadly for other in regions.not_winning for edge in model.graph.leaving[other])
        harm = " A hazard on the way may be more than a hurt crew can survive." * deadly
        narrower = " Or let the promise's `if` leave more to spare." * bool(promise.condition)
        return f"The doubt is in {scene_at(model, node)}.{harm} {advice}{narrower}"
    assert promise.condition is not None
    node = min(regions.unproved, key=lambda node: model.edge_order.component[node])
    place = scene_at(model, node) if model.graph.scene_of[node] else "an ending"
    return f"The first doubt is in {place}. {hangs_on(model, [promise.condition.expression])}{_ADVICE[promise.kind]}"
