"""The order in which a player meets a story's scenes and endings."""

from collections.abc import Iterator

from lantern.analysis.manuscript.ordering import reading_order
from lantern.story.blocks import Block, Draw, End, Goto
from lantern.story.edges import references, subtree
from lantern.story.model import Story

_STRAYS = "strays"


def met_and_unmet(story: Story) -> tuple[list[str], list[str]]:
    """Owners, such as `scenes.hall`, and endings: those that `start` leads to, and the others."""
    graph = _graph(story)
    met = reading_order(graph, f"scenes.{story.start}")
    known = set(met)
    rest = {node: [it for it in others if it not in known] for node, others in graph.items() if node not in known}
    led_to = {it for others in rest.values() for it in others}
    return met, reading_order(rest | {_STRAYS: sorted(rest, key=led_to.__contains__)}, _STRAYS)[1:]


def _graph(story: Story) -> dict[str, list[str]]:
    """Routines and decks are nodes too, so that their exits are not listed again for each scene that uses them."""
    graph: dict[str, list[str]] = {}
    for name, scene in story.scenes.items():
        graph[f"scenes.{name}"] = _successors(scene.block)
    for name, routine in story.routines.items():
        graph[f"routines.{name}"] = _successors(routine)
    for name, choice in story.shared_choices.items():
        graph[f"shared_choices.{name}"] = _successors(choice.block)
    for name, deck in story.decks.items():
        blocks = [*(card.choice.block for card in deck.cards.values()), *filter(None, [deck.otherwise])]
        graph[f"decks.{name}"] = list(dict.fromkeys(it for block in blocks for it in _successors(block)))
    for name, clock in story.clocks.items():
        graph[f"clocks.{name}"] = _successors(clock.when_full) if clock.when_full else []
    return graph | {f"endings.{name}": [] for name in story.endings}


def _successors(block: Block) -> list[str]:
    """A block's own exit is taken after those inside it, and a clock fills only in time."""
    inside = [it for inner in subtree(block) for it in _leads_to(inner, inner is not block)]
    found = dict.fromkeys([*inside, *_leads_to(block, True)])
    return sorted(found, key=lambda it: it.startswith("clocks."))


def _leads_to(block: Block, with_exit: bool) -> Iterator[str]:
    if isinstance(block.step, Draw):
        yield f"decks.{block.step.deck}"
    yield from (it.owner for it in references(block) if it.section != "decks")
    if with_exit and isinstance(block.exit, Goto):
        yield f"scenes.{block.exit.scene}"
    elif with_exit and isinstance(block.exit, End):
        yield f"endings.{block.exit.ending}"
