"""Says where a claim is in doubt, what that hangs on, and what would settle it."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress

from lantern.analysis.naming import expression_name
from lantern.analysis.prover.budget import OverBudgetError
from lantern.analysis.prover.counterexamples.traps import Trap
from lantern.analysis.prover.fixpoints.regions import Regions
from lantern.analysis.prover.inconclusive import InconclusiveError
from lantern.analysis.prover.model import Model
from lantern.analysis.prover.refutation import Ruling
from lantern.analysis.prover.reporting.faults import some_of
from lantern.analysis.prover.state.terms import Spent, Term, operands
from lantern.loader.diagnostics import Diagnostic
from lantern.machine.adventure import Adventure
from lantern.story.blocks import Block
from lantern.story.expressions import Expression
from lantern.story.quoting import quoted
from lantern.story.wording import alternatives

_PLACES_TRIED, _WORK_ON_ADVICE = 6, 20_000_000
_SIMPLIFY = (
    "Give numbers smaller ranges, let choices and branches test fewer variables, "
    "or close off parts of the story once they are done with."
)


def doubts(adventure: Adventure, ruling: Ruling) -> Iterator[Diagnostic]:
    """About getting stuck."""
    regions, error = ruling.regions, ruling.gave_up
    if regions and ruling.unconfirmed:
        yield from (_unconfirmed(regions, trap) for trap in ruling.unconfirmed)
    elif regions and regions.unproved and error and not error.scene:
        node, advice = weak_point(regions, regions.unproved)
        message = f"could not show that there is always a way on from {scene_at(regions.model, node)}: {error.reason}"
        yield Diagnostic("proof-unknown", _block_at(regions.model, node).at, message, advice)
    elif error:
        yield gave_up(adventure, error)


def gave_up(adventure: Adventure, error: InconclusiveError) -> Diagnostic:
    at = adventure.scenes[error.scene or adventure.start].block.at
    return Diagnostic("proof-unknown", at, f"the proof gave up: {error.reason}", error.advice or _SIMPLIFY)


def _unconfirmed(regions: Regions, trap: Trap) -> Diagnostic:
    scenes = some_of(trap.scenes)
    if trap.certain:
        message = f"a player may be able to get stuck in {scenes}, but no game that does was found"
    else:
        message = f"the way on from {scenes} depends on the dice or on how the crew is faring, and may be shut"
    at = regions.model.adventure.scenes[trap.scenes[0]].block.at
    return Diagnostic("proof-unknown", at, message, weak_point(regions, trap.states)[1])


def weak_point(regions: Regions, nodes: Iterable[int]) -> tuple[int, str]:
    """The place that most wants a way on that is always open, and advice. Each change is tried before it is offered."""
    model, graph = regions.model, regions.model.graph
    component = model.edge_order.component

    def urgency(node: int) -> tuple[bool, int, bool, int]:
        is_gated = all(edge.guard for edge in graph.leaving[node])
        return is_gated, component[node], node in graph.menus, len(graph.leaving[node])

    candidates = sorted((node for node in nodes if graph.scene_of[node]), key=urgency, reverse=True)[:_PLACES_TRIED]
    node, settles = candidates[0], False
    with suppress(OverBudgetError), model.encoding.limited_to(_WORK_ON_ADVICE):
        for candidate in candidates:
            if not Regions(
                model, regions.reachable, regions.claim, regions.component, [candidate], regions.winning
            ).unproved:
                node, settles = candidate, True
                break
    near = [other for other in regions.not_winning if component[other] == component[node]]
    way = "a choice with no condition" if node in graph.menus else "a way on with no condition"
    claim = regions.claim
    goal = (
        "an ending"
        if claim.is_about_getting_stuck
        else alternatives([*map(quoted, sorted(claim.endings | claim.scenes))])
    )
    effect = "That one change would settle it." if settles else "Other places may need the same."
    advice = f"Give {scene_at(model, node)} {way} that leads to {goal}. {effect}"
    return node, f"{hangs_on(model, guards_at(model, [node]) or guards_at(model, near))}{advice}"


def guards_at(model: Model, nodes: Iterable[int]) -> list[Term]:
    return [edge.guard for node in nodes for edge in model.graph.leaving[node] if edge.guard and edge.must]


def hangs_on(model: Model, conditions: Iterable[Term]) -> str:
    """Names what they read, the commonest first."""
    names = Counter(name for condition in conditions for name in _names(model.adventure, condition))
    return f"It hangs on {some_of([name for name, _ in names.most_common()])}. " if names else ""


def _names(adventure: Adventure, term: Term) -> Iterator[str]:
    if isinstance(term, Spent):
        yield adventure.choices[term.place].id
    elif isinstance(term, Expression) and (name := expression_name(term)):
        yield name
    else:
        yield from (name for operand in operands(term) for name in _names(adventure, operand))


def scene_at(model: Model, node: int) -> str:
    return quoted(model.graph.scene_of[node])


def _block_at(model: Model, node: int) -> Block:
    places = (place for (_, place), waiting in model.graph.waiting.items() if waiting == node)
    scene = model.adventure.scenes[model.graph.scene_of[node]].block
    return model.adventure.blocks[next(places, scene.place)]
