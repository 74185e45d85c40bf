"""Finds the choices and cards that each `reset` names, once all of them have been read."""

from collections.abc import Mapping

from lantern.loader.assembly.declarations import Declarations
from lantern.loader.index import Symbol, symbols_to
from lantern.story.blocks import Choice, Deck
from lantern.story.effects import Reset
from lantern.story.quoting import quoted
from lantern.story.source import Node
from lantern.story.wording import alternatives


class Resets:
    def __init__(self, declared: Declarations) -> None:
        self._declared = declared
        self._waiting: list[tuple[Reset, Node, str]] = []

    def read(self, node: Node, owner: str) -> Reset:
        reset = Reset([])
        self._waiting += [(reset, entry, owner) for entry in node.each() if entry.text()]
        return reset

    def resolve(self, choices: Mapping[str, Choice], decks: Mapping[str, Deck]) -> None:
        by_name: dict[str, list[Choice]] = {}
        for choice in choices.values() if self._waiting else ():
            parts = _path(choice)
            for start in range(len(parts)):
                by_name.setdefault(".".join(parts[start:]), []).append(choice)
        for reset, node, owner in self._waiting:
            name = node.text()
            near = choices.get(f"{owner}:{name}") or choices.get(f"shared_choices.{name}:{name}")
            if not near and name in decks:
                self._declared.index.add(Symbol("deck", name), "reset", node)
                named = [card.choice for card in decks[name].cards.values()]
            else:
                named = self._one_of([near] if near else by_name.get(name, []), node, by_name)
            reset.places.extend(choice.block.place for choice in named if choice.once)
            if named and not any(choice.once for choice in named):
                message = f"nothing that {quoted(name)} names is `once`, so there is nothing to reset"
                self._declared.report("idle-reset", node.at, message, "give it `once: true`, or remove this")

    def _one_of(self, found: list[Choice], node: Node, known: Mapping[str, object]) -> list[Choice]:
        name = node.text()
        if len(found) == 1:
            self._declared.index.add_path(symbols_to(found[0]), "reset", node)
            return found
        if found:
            short = [".".join(_path(choice)[1:]) for choice in found[:4]]
            names = short if len(set(short)) == len(short) else [".".join(_path(choice)) for choice in found[:4]]
            advice = "say which: " + alternatives([quoted(each) for each in names])
            self._declared.report("unknown-name", node.at, f"more than one choice or card is {quoted(name)}", advice)
        else:
            self._declared.name(node, known, "choice, card or deck")
        return []


def _path(choice: Choice) -> list[str]:
    """Its section, its owner's ids and its own. Any end of this is a name for it."""
    return [choice.block.owner.partition(".")[0], *(symbol.name for symbol in symbols_to(choice))]
