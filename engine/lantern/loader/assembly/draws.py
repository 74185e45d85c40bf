"""Reads each `draw`, and checks that the cards of its deck suit the way that it deals them."""

from lantern.loader.assembly.declarations import Declarations
from lantern.loader.diagnostics import other_place
from lantern.story.blocks import Draw
from lantern.story.quoting import quoted
from lantern.story.source import Node, Position, number_in, rule_word

_ONLY_IN_A_HAND = ("needs", "cost")


class Draws:
    def __init__(self, declared: Declarations) -> None:
        self._declared = declared
        self._decks = declared.section("decks")
        self._owners = {name: _owners_in(name, deck) for name, deck in self._decks.items()}
        self._in_hands: dict[str, None] = {}
        self._singly: dict[str, Position] = {}

    def read(self, node: Node, offers: tuple[str, ...]) -> Draw:
        """`offers` are the shared choices that its `offer` names."""
        written = node["deck"] if node.is_mapping else node
        deck = self._declared.target(written, "deck", "draw")
        deals_all = self._deals_all(node["hand"])
        hand = max(1, len(self.cards_of(node))) if deals_all else node["hand"].number() or None
        if "offer" in node and "hand" not in node and not node.rejected:
            message = "`offer` lists choices beside a hand, and this `draw` has no `hand`"
            self._declared.report("missing-key", node["offer"].heading, message, "add `hand: 3` or `hand: all`")
        elif deck and hand:
            self._in_hands[deck] = None
        elif deck and "hand" not in node and not node.rejected:
            self._singly.setdefault(deck, written.at)
        return Draw(written.text(), hand, self._owners.get(written.text(), ()), offers, deals_all)

    def cards_of(self, draw: Node) -> dict[str, Node]:
        deck = self._decks.get((draw["deck"] if draw.is_mapping else draw).text())
        return {} if deck is None else deck["cards"].entries()

    def _deals_all(self, hand: Node) -> bool:
        if not isinstance(hand.value, str) or number_in(hand.value) is not None:
            return False
        if rule_word(hand.value) != "all":
            message = f"`hand` should be a whole number or `all`, but it is {quoted(hand.value)}"
            self._declared.report("wrong-type", hand.at, message, "write `hand: 3` or `hand: all`")
        return True

    def check(self) -> None:
        """Once every draw has been read."""
        report = self._declared.report
        for name, deck in self._decks.items():
            cards = deck["cards"].entries()
            if not (cards or deck.rejected or deck["cards"].rejected):
                advice = "add `cards:`, here or under the same deck id in an included file"
                report("missing-key", deck.heading, f"the deck {quoted(name)} has no cards", advice)
            for id_, card in cards.items():
                if name in self._in_hands and "label" not in card and not card.rejected:
                    message = f"the card {quoted(id_)} is dealt in a `hand`, and has no `label`"
                    report("missing-key", card.heading, message, "add `label:`, which is what the menu shows")
                if name in self._singly and (key := next(filter(card.__contains__, _ONLY_IN_A_HAND), None)):
                    where = other_place(self._singly[name], card[key].heading)
                    message = f"`{key}` is for a card that the player picks, and the `draw` at {where} runs it unasked"
                    advice = "give that draw a `hand`, or use `if` here" + " and pay in its effects" * (key == "cost")
                    report("conflicting-keys", card[key].heading, message, advice)


def _owners_in(name: str, deck: Node) -> tuple[str, ...]:
    return (*(f"{name}.{card}" for card in deck["cards"].entries()), *([name] if "otherwise" in deck else []))
