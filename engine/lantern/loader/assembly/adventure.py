"""Reads each section of an adventure and puts the whole together."""

from collections.abc import Collection

from lantern.loader.assembly.blocks import BlockReader
from lantern.machine.adventure import Adventure
from lantern.story.model import CREW_LOST, Clock, DefaultEnding, Ending, Item, Scene
from lantern.story.source import Node
from lantern.story.values import Money
from lantern.story.wording import default_name


def assemble(reader: BlockReader) -> Adventure:
    section, header = reader.section, reader.header
    endings: dict[str, Ending | DefaultEnding] = {
        name: Ending(node["title"].text(default_name(name)), reader.ending_text(name, node["text"]), node.heading)
        for name, node in section("endings").items()
    }
    endings.setdefault(CREW_LOST, DefaultEnding())
    adventure = Adventure(
        id=header("id").text(),
        title=header("title").text(),
        author=header("author").text(),
        summary=header("summary").text(),
        money=_money(header("currency"), reader.rules.money),
        start=reader.name(header("start"), section("scenes"), "scene", "unknown-scene") or "",
        variables=reader.variables,
        clocks={name: _clock(reader, name, node) for name, node in section("clocks").items()},
        named_conditions={name: node.heading for name, node in section("conditions").items()},
        items={
            name: Item(node["name"].text(default_name(name)), node["description"].text(), node.heading)
            for name, node in section("items").items()
        },
        scenes={
            name: Scene(node["title"].text(), reader.owned(node, f"scenes.{name}"))
            for name, node in section("scenes").items()
        },
        routines={name: reader.owned(node, f"routines.{name}") for name, node in section("routines").items()},
        shared_choices={name: reader.shared_choice(name, node) for name, node in section("shared_choices").items()},
        endings=endings,
        blocks=reader.blocks,
        choices=reader.choices,
        renamed={kind: _renamed(reader, kind) for kind in section("renamed")},
        open_crew=header("open_crew").flag(),
        inherits=_carried(reader, "inherits", "set"),
        passes_on=_carried(reader, "passes_on", "read"),
        digest=reader.reporter.sources.digest,
        rules=reader.rules,
    )
    if adventure.inherits and not adventure.open_crew:
        message = "only a crew from a finished game can bring facts, and this adventure does not take one"
        reader.report("missing-key", header("inherits").heading, message, "add `open_crew: true`")
    return adventure


def _money(currency: Node, usual: str) -> Money:
    forms = [_with_amount(name.text()) or usual for name in currency.each()] or [usual]
    return Money(forms[0], forms[-1])


def _with_amount(currency: str) -> str:
    """A word goes after the amount, and a sign such as £ before it."""
    shown = currency.replace("{", "{{").replace("}", "}}")
    return "{:,} " + shown if any(map(str.isalpha, currency)) else shown and shown + "{:,}"


def _clock(reader: BlockReader, name: str, node: Node) -> Clock:
    size, start = node["size"].number(), node["start"].number()
    if start > size > 0:
        reader.report("wrong-type", node["start"].at, f"`start` should be at most the size, {size}", "lower it")
    when_full = reader.owned(node["when_full"], f"clocks.{name}") if "when_full" in node else None
    return Clock(
        node["name"].text(default_name(name)), size, start, node["description"].text(), when_full, node.heading
    )


def _carried(reader: BlockReader, key: str, use: str) -> tuple[str, ...]:
    """Inheriting a variable sets it, and passing it on reads it."""
    names = (reader.name(node, reader.variables, "variable") for node in reader.header(key).each())
    carried = tuple(dict.fromkeys(filter(None, names)))
    reader.uses |= {(use, name) for name in carried}
    return carried


def _renamed(reader: BlockReader, kind: str) -> dict[str, str]:
    """Each old id with the id it has today, however many times it was renamed."""
    nodes = reader.section(f"renamed.{kind}")
    known: Collection[str] = reader.endings if kind == "endings" else reader.section(kind)
    if kind == "choices":
        known = {choice.id for choice in reader.choices.values()}
    renamed = {}
    for old, node in nodes.items():
        owner = old.rpartition(".")[0]
        followed = {old}
        while node.text() not in known:
            later = next((key for key in (f"{owner}.{node.text()}", node.text()) if key in nodes), None)
            if later is None or later in followed:
                break
            followed.add(later)
            node = nodes[later]
        code = {"scenes": "unknown-scene", "endings": "unknown-ending"}.get(kind, "unknown-name")
        if new := reader.name(node, known, "variable" if kind == "vars" else kind.removesuffix("s"), code):
            renamed[old] = new
    return renamed
