"""What the web page says beside the map. Every word of the author's goes through `safe`."""

import html
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import assert_never

from lantern.analysis.map.captions import STYLES, edge_words
from lantern.analysis.map.graph import Graph, Node
from lantern.analysis.naming import as_written, place_name
from lantern.loader.diagnostics import Diagnostic
from lantern.machine.adventure import Adventure
from lantern.story.blocks import Block, Branch, Call, Menu, ProcedureStep, Steps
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
    yield "<p>A dashed arrow depends on dice. Arrows from the chosen scene are blue, and arrows to it are orange.</p>"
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
    yield _list("Leads to", (f"{_link(graph.nodes[w.to])} {_remark(edge_words(w))}" for w in exits))
    yield _list("Reached from", (_link(graph.nodes[source]) for source in sources))
    if node.block:
        yield _list("What can happen", _inner_blocks(graph.adventure, node.block))


def _inner_blocks(adventure: Adventure, block: Block) -> Iterator[str]:
    names: dict[str, str] = {}
    match step := block.step:
        case ProcedureStep():
            names = {inner.place: f"{block.step_key}: {name}" for name, inner in step.outcomes.items()}
        case Branch():
            names = {arm.place: f"if {condition.source}" if condition else "otherwise" for condition, arm in step.arms}
        case Call():
            yield _remark(f"routine {step.routine}")
        case None | Menu() | Steps():
            pass
        case _:
            assert_never(step)
    for inner in children(block):
        heading = _remark(names.get(inner.place) or place_name(inner.place).rpartition(" > ")[2])
        if choice := adventure.choices.get(inner.place):
            gates = (("if", choice.condition), ("needs", choice.needs))
            terms = [f"{key} {condition.source}" for key, condition in gates if condition] + ["once"] * choice.once
            heading = f"<b>{safe(as_written(choice.label))}</b> {_remark('; '.join([choice.id, *terms]))}"
        yield heading + "".join(_text(inner.text)) + _list("", _inner_blocks(adventure, inner))


def _text(text: Text) -> Iterator[str]:
    for passage in text:
        terms = [f"if {passage.condition.source}"] if passage.condition else []
        for number, variant in enumerate(passage.variants, 1):
            lead = _remark("; ".join(terms + ([f"{passage.order} {number}"] if passage.order else [])))
            for paragraph in variant:
                yield f'<p class="prose">{lead} {safe(as_written(paragraph))}</p>'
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
