"""What the web page says beside the map. Every word of the author's goes through `safe`."""

import html
from collections.abc import Iterable, Iterator
from pathlib import Path

from lantern.analysis.map.captions import LOOKS, way_words
from lantern.analysis.map.graph import Graph, Stop
from lantern.analysis.naming import as_written, place_name
from lantern.analysis.parts import outcome_blocks
from lantern.loader.diagnostics import Diagnostic
from lantern.machine.adventure import Adventure
from lantern.story.blocks import Block, Branch, Call
from lantern.story.edges import children
from lantern.story.source import Position
from lantern.story.text import Text, printable


def safe(text: str) -> str:
    return html.escape(printable(text))


def panels(graph: Graph) -> Iterator[str]:
    yield f'<section id="about-all">{"".join(_overview(graph))}</section>'
    arriving: dict[str, dict[str, None]] = {}
    for stop in graph.stops.values():
        for way in stop.ways:
            arriving.setdefault(way.to, {})[stop.id] = None
    for stop in graph.stops.values():
        about = "".join(_about(graph, stop, arriving.get(stop.id, ())))
        yield f'<section id="about-{stop.id}" hidden>{about}</section>'


def _overview(graph: Graph) -> Iterator[str]:
    adventure = graph.adventure
    yield f'<h2>{safe(adventure.title)}</h2><p class="prose">{safe(adventure.summary)}</p>'
    yield f"<p>Scenes: {len(adventure.scenes)}. Click one to read it. Drag to move; Ctrl and the wheel zoom.</p>"
    yield "<h3>Key</h3>"
    for look in LOOKS.values():
        yield f'<div><span class="key" style="background: {look.fill}"></span>{look.meaning}</div>'
    yield "<p>A dashed arrow depends on dice. Arrows from the chosen scene are blue, and arrows to it are orange.</p>"
    yield _list("Endings", (_link(stop) for stop in graph.stops.values() if stop.kind == "ending"))
    owners = {id(fault): _link(stop) for stop in graph.stops.values() for fault in stop.faults}
    yield _list("Faults", (f"{owners.get(id(fault), '')} {_fault(fault)}" for fault in graph.faults))


def _about(graph: Graph, stop: Stop, sources: Iterable[str]) -> Iterator[str]:
    yield f"<h2>{safe(stop.title)}</h2>"
    yield f'<p class="aside">{stop.kind} {safe(stop.name)}{f", {_where(stop.at)}" if stop.at else ""}</p>'
    yield _list("Faults", map(_fault, stop.faults))
    if stop.kind == "ending":
        yield from _text(graph.adventure.endings[stop.name].text)
    if stop.block:
        yield from _text(stop.block.text)
    ways = dict.fromkeys(stop.ways)
    yield _list("Leads to", (f"{_link(graph.stops[w.to])} {_remark(way_words(w))}" for w in ways))
    yield _list("Reached from", (_link(graph.stops[source]) for source in sources))
    if stop.block:
        yield _list("What can happen", _inner_blocks(graph.adventure, stop.block))


def _inner_blocks(adventure: Adventure, block: Block) -> Iterator[str]:
    step = block.step
    names = {inner.place: f"{block.step_key}: {name}" for name, inner in outcome_blocks(block).items()}
    if isinstance(step, Branch):
        names = {arm.place: f"if {condition.source}" if condition else "otherwise" for condition, arm in step.arms}
    if isinstance(step, Call):
        yield _remark(f"routine {step.routine}")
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


def _link(stop: Stop) -> str:
    return f'<a href="#{stop.id}">{safe(stop.title)}</a>'


def _where(at: Position) -> str:
    return safe(f"{Path(at.file).name}:{at.line}")


def _fault(fault: Diagnostic) -> str:
    said = f"{safe(fault.message)} {_remark(fault.help)}"
    return f'<span class="{fault.severity}">{fault.code}</span> at {_where(fault.at)}: {said}'
