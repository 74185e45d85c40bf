"""What the web page says beside the map. Every word of the author's goes through `safe`."""

import html
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import assert_never

from lantern.analysis.map.captions import STYLES, edge_words
from lantern.analysis.map.graph import Graph, Node, deck_blocks
from lantern.analysis.naming import as_written, formula, place_name
from lantern.loader.diagnostics import Diagnostic
from lantern.machine.adventure import Adventure
from lantern.steps.ask import Ask
from lantern.steps.roll import DiceRoll
from lantern.steps.table import RandomTable
from lantern.story.blocks import Block, Branch, Call, Deck, Draw, Menu, ProcedureStep, Repeat, Return, Steps
from lantern.story.edges import children
from lantern.story.source import Position
from lantern.story.text import Text, printable


def safe(text: str) -> str:
    return html.escape(printable(text))


def panels(graph: Graph) -> Iterator[str]:
    yield f'<section id="about-all">{"".join(_overview(graph))}</section>'
    arriving: dict[str, dict[str, None]] = {}
    for node in graph.nodes.values():
        for edge in node.exits:
            arriving.setdefault(edge.to, {})[node.id] = None
    for node in graph.nodes.values():
        about = "".join(_about(graph, node, arriving.get(node.id, ())))
        yield f'<section id="about-{node.id}" hidden>{about}</section>'


def _overview(graph: Graph) -> Iterator[str]:
    adventure = graph.adventure
    yield f'<h2>{safe(adventure.title)}</h2><p class="prose">{safe(adventure.summary)}</p>'
    yield f"<p>Scenes: {len(adventure.scenes)}. Click one to read it. Drag to move; Ctrl and the wheel zoom.</p>"
    yield "<h3>Key</h3>"
    for style in STYLES.values():
        yield f'<div><span class="key" style="background: {style.fill}"></span>{style.meaning}</div>'
    yield "<p>A dashed arrow depends on chance, and one that ends in a ring ticks a clock.</p>"
    yield "<p>Arrows from the chosen scene are blue, and arrows to it are orange.</p>"
    yield _list("Endings", (_link(node) for node in graph.nodes.values() if node.kind == "ending"))
    owners = {id(fault): _link(node) for node in graph.nodes.values() for fault in node.faults}
    yield _list("Faults", (f"{owners.get(id(fault), '')} {_fault(fault)}" for fault in graph.faults))


def _about(graph: Graph, node: Node, sources: Iterable[str]) -> Iterator[str]:
    yield f"<h2>{safe(node.title)}</h2>"
    yield f'<p class="aside">{node.kind} {safe(node.name)}{f", {_where(node.at)}" if node.at else ""}</p>'
    yield _list("Faults", map(_fault, node.faults))
    if node.kind == "ending":
        yield from _text(graph.adventure.endings[node.name].text)
    if node.block:
        yield from _text(node.block.text)
    exits = dict.fromkeys(node.exits)
    for heading, fills in (("Leads to", False), ("Can fill", True)):
        ways = (edge for edge in exits if edge.fills == fills)
        yield _list(heading, (f"{_link(graph.nodes[way.to])} {_remark(edge_words(way))}" for way in ways))
    yield _list(
        "Filled from" if node.kind == "clock" else "Reached from", (_link(graph.nodes[source]) for source in sources)
    )
    if node.block:
        yield _list("What can happen", _inner_blocks(graph.adventure, node.block))
    if node.kind == "deck":
        yield _list("Cards", _cards(graph.adventure, graph.adventure.decks[node.name]))


def _cards(adventure: Adventure, deck: Deck) -> Iterator[str]:
    for name, block in deck_blocks(deck):
        terms = []
        if block is not deck.otherwise:
            card = deck.cards[name]
            terms += [f"weight {card.weight}"] * (card.weight != 1) + [f"priority {card.priority}"] * bool(
                card.priority
            )
        yield _entry(adventure, block, name, terms)


def _inner_blocks(adventure: Adventure, block: Block) -> Iterator[str]:
    names: dict[str, str] = {}
    match step := block.step:
        case ProcedureStep():
            names = {inner.place: f"{block.step_key}: {name}" for name, inner in step.outcomes.items()}
            if question := _question(step):
                yield _remark(f"{block.step_key}: {question}")
        case Branch():
            names = {arm.place: f"if {condition.source}" if condition else "otherwise" for condition, arm in step.arms}
        case Call():
            yield _remark(f"routine {step.routine}")
        case Repeat():
            names = {step.body.place: f"repeat while {step.condition.source}" if step.condition else "repeat"}
        case Draw():
            dealt = "every card" if step.deals_all else f"a hand of {step.hand}" if step.hand else "a card"
            yield _remark(f"{dealt} from deck {step.deck}")
        case None | Menu() | Steps():
            pass
        case _:
            assert_never(step)
    for inner in children(block):
        yield _entry(adventure, inner, names.get(inner.place) or place_name(inner.place).rpartition(" > ")[2])
    if isinstance(block.exit, Return):
        yield _remark("return")


def _question(step: ProcedureStep) -> str:
    """What an author's own dice, or a request for text, put to the player."""
    if isinstance(step, Ask):
        return as_written(step.label)
    if isinstance(step, RandomTable):
        return step.dice.source
    if not isinstance(step, DiceRoll):
        return ""
    marks = (("at least", step.at_least), ("at most", step.at_most))
    terms = [f"{words} {formula(mark)}" for words, mark in marks if mark]
    terms += [f"against {step.against.source}"] if step.against else []
    return ", ".join([step.dice.source, *terms, *([f"into {step.into}"] if step.into else [])])


def _entry(adventure: Adventure, block: Block, name: str, more: Iterable[str] = ()) -> str:
    heading = _remark(name)
    if choice := adventure.choices.get(block.place):
        gates = (("if", choice.condition), ("needs", choice.needs))
        terms = [f"{key} {condition.source}" for key, condition in gates if condition] + ["once"] * choice.once
        paid = choice.cost.charge.amounts if choice.cost else ()
        terms += [f"costs {formula(amount, 6)} {formula(purse)}" for purse, amount in paid]
        heading = f"<b>{safe(as_written(choice.label))}</b> {_remark('; '.join([choice.id, *terms, *more]))}"
    return heading + "".join(_text(block.text)) + _list("", _inner_blocks(adventure, block))


def _text(text: Text) -> Iterator[str]:
    for passage in text:
        terms = [f"if {passage.condition.source}"] if passage.condition else []
        if passage.image:
            picture = f"picture {passage.image}: {as_written(passage.variants[0][0])}"
            yield f'<p class="prose">{_remark("; ".join([*terms, picture]))}</p>'
            continue
        gap = " " if passage.layout == "prose" else "\n"
        for number, variant in enumerate(passage.variants, 1):
            lead = _remark("; ".join(terms + ([f"{passage.order} {number}"] if passage.order else [])))
            for paragraph in variant:
                yield f'<p class="{passage.layout}">{lead}{gap if lead else ""}{safe(as_written(paragraph))}</p>'
                lead = ""


def _remark(words: str) -> str:
    return f'<span class="aside">[{safe(words)}]</span>' if words else ""


def _list(heading: str, entries: Iterable[str]) -> str:
    items = "".join(f"<li>{entry}</li>" for entry in entries)
    return f"{f'<h3>{heading}</h3>' if heading else ''}<ul>{items}</ul>" if items else ""


def _link(node: Node) -> str:
    return f'<a href="#{node.id}">{safe(node.title)}</a>'


def _where(at: Position) -> str:
    return safe(f"{Path(at.file).name}:{at.line}")


def _fault(fault: Diagnostic) -> str:
    said = f"{safe(fault.message)} {_remark(fault.help)}"
    return f'<span class="{fault.severity}">{fault.code}</span> at {_where(fault.at)}: {said}'
