"""Reads blocks and their steps. This is the `Reader` that rule systems are lent."""

from collections.abc import Collection

from lantern.loader.assembly.costs import read_cost
from lantern.loader.assembly.draws import Draws
from lantern.loader.assembly.original import Original
from lantern.loader.assembly.resets import Resets
from lantern.loader.assembly.values import ValueReader
from lantern.loader.checked import Checked
from lantern.loader.diagnostics import Reporter
from lantern.loader.index import Symbol
from lantern.rules import rule_system
from lantern.steps import step_readers
from lantern.story import blocks as story
from lantern.story.blocks import Block, Card, Choice, Cost, Deck, Exit, Return, Step
from lantern.story.effects import Effect
from lantern.story.source import Node

_EXITS = ("goto", "end", "return")
_MENUS = ("choices", "offer")


class BlockReader(ValueReader):
    def __init__(self, checked: Checked, reporter: Reporter, translator: Original) -> None:
        super().__init__(checked, reporter, translator)
        self.blocks: dict[str, Block] = {}
        self.choices: dict[str, Choice] = {}
        self.damaged: set[str] = set()
        """The places of blocks that lost a part to a mistake, and whose shape therefore says nothing."""
        self.resets = Resets(self)
        self.draws = Draws(self)
        self._place = self._owner = ""
        keys = checked.keywords
        effects = (key for key in keys.story_effects + keys.rule_effects if key != "text")
        self._effect_order = {key: rank for rank, key in enumerate(effects)}
        self._step_keys = {*keys.story_steps, *keys.rule_steps} - {"otherwise", *_EXITS}
        self.remarks: dict[str, Node] = {}
        self.use_rules(rule_system(checked.rules)(self))

    def remark(self, node: Node, place: str) -> None:
        self.remarks[place] = node

    def owned(self, node: Node, owner: str) -> Block:
        """A scene, a routine or a `when_full`."""
        self._owner = owner
        return self._block(node, owner, None)

    def shared_choice(self, name: str, node: Node) -> Choice:
        self._owner = f"shared_choices.{name}"
        return self._choice(name, node, None)

    def deck(self, name: str, node: Node) -> Deck:
        cards = {}
        for id_, card in node["cards"].entries().items():
            self._owner = f"decks.{name}.{id_}"
            self.index.define(Symbol("card", id_, f"decks.{name}"), card)
            cards[id_] = Card(self._choice(id_, card, None), card["weight"].number(1), card["priority"].number())
        otherwise = self.owned(node["otherwise"], f"decks.{name}") if "otherwise" in node else None
        return Deck(cards, otherwise, node.heading)

    def outcomes(self, node: Node, names: Collection[str]) -> dict[str, Block]:
        if node.rejected:
            self.damaged.add(self._place)
        return {name: self._inner(node[name], name) for name in names if name in node}

    def outcome(self, node: Node, name: str) -> Block:
        return self._inner(node, name)

    def interlude(self, node: Node, name: str) -> Block:
        return self._block(node, f"{self._place}/{name}", None)

    def actions(self, node: Node) -> tuple[Choice, ...]:
        return tuple(self._own_choice(name, action, None) for name, action in node.entries().items())

    def _inner(self, node: Node, name: str, following: str | None = None) -> Block:
        return self._block(node, f"{self._place}/{name}", self._place, following)

    def _block(
        self, node: Node, place: str, parent: str | None, following: str | None = None, cost: Cost | None = None
    ) -> Block:
        outer, self._place = self._place, place
        parts = node.entries()
        if node.rejected:
            self.damaged.add(place)
        text = self.text(parts["text"], place) if "text" in parts else ()
        way_out = self._exit(parts)
        (effects, effect_keys), (key, step) = self._read_effects(parts), self._step(node)
        effects = (cost.charge, *effects) if cost else effects
        self._place = outer
        block = Block(place, self._owner, node, parent, following, text, effects, step, way_out, key, effect_keys)
        self.blocks[place] = block
        return block

    def _read_effects(self, parts: dict[str, Node]) -> tuple[tuple[Effect, ...], tuple[str, ...]]:
        effects: list[Effect] = []
        effect_keys: tuple[str, ...] = ()
        order = self._effect_order
        for key in sorted(filter(order.__contains__, parts), key=order.__getitem__):
            if key == "reset":
                effects.append(self.resets.read(parts[key], self._owner))
            elif key in self.checked.keywords.story_effects:
                effects += self._effects.read(key, parts[key])
            elif effect := self.rules.read_effect(key, parts[key], self):
                effects.append(effect)
                effect_keys += (key,)
        return tuple(effects), effect_keys

    def _exit(self, parts: dict[str, Node]) -> Exit | Return | None:
        ways: dict[str, Exit | Return] = {}
        if "goto" in parts:
            self.target(parts["goto"], "scene", "goto")
            ways["goto"] = story.Goto(parts["goto"].text())
        if "end" in parts:
            self.target(parts["end"], "ending", "end")
            ways["end"] = story.End(parts["end"].text())
        if "return" in parts and parts["return"].flag(default=True):
            ways["return"] = Return()
            if not self._owner.startswith("routines."):
                advice = "leave with `goto` or `end`, or move these blocks into a routine and `call` it"
                message = "`return` leaves a routine, and this block is not written in one"
                self.report("conflicting-keys", parts["return"].heading, message, advice)
        if len(ways) > 1:
            self._conflict(parts, [key for key in parts if key in ways], "a block can leave only one way")
        return ways.popitem()[1] if ways else None

    def _conflict(self, parts: dict[str, Node], keys: list[str], advice: str) -> None:
        self.damaged.add(self._place)
        message = f"a block cannot have both `{keys[0]}` and `{keys[1]}`"
        self.report("conflicting-keys", parts[keys[1]].heading, message, advice)

    def _step(self, node: Node) -> tuple[str, Step | None]:
        parts = node.entries()
        if self._step_keys.isdisjoint(parts) and "otherwise" not in parts:
            return "", None
        keys = [key for key in parts if key in self._step_keys and not (key == "offer" and "choices" in parts)]
        if "otherwise" in parts and "choices" not in parts and "offer" not in parts and not node.rejected:
            self.damaged.add(self._place)
            advice = "in a `branch`, end with a block that has no `if`"
            self.report("missing-key", parts["otherwise"].heading, "`otherwise` has no `choices` beside it", advice)
        if not keys:
            return "", None
        if len(keys) > 1:
            advice = "list them under `steps`, one to a block"
            if set(keys) == {"draw", "offer"}:
                advice = "put `offer` inside the `draw`, as in `draw: {deck: work, hand: 3, offer: [leave]}`"
            elif self._is_hub(node) and (other := next((key for key in keys if key not in _MENUS), None)):
                advice = f"keep `{other}` here, and `goto` a second scene that has the menu. It then stays a hub"
            self._conflict(parts, keys, advice)
        if any(parts[key].rejected for key in keys):
            self.damaged.add(self._place)
        steps = [self._read_step(key, node) for key in keys]
        return keys[0], steps[0]

    def _read_step(self, key: str, holder: Node) -> Step:
        node = holder[key]
        match key:
            case "choices" | "offer":
                return self._menu(holder)
            case "branch":
                return self._branch(node.each())
            case "steps":
                places = [*(f"{self._place}/steps.{index + 1}" for index in range(len(node.each()) - 1)), None]
                return story.Steps(
                    tuple(self._inner(part, f"steps.{i}", places[i]) for i, part in enumerate(node.each()))
                )
            case "call":
                if not self.target(node, "routine", "call"):
                    self.damaged.add(self._place)
                return story.Call(node.text())
            case "repeat":
                return story.Repeat(self.condition(node["while"]), self._inner(node, "repeat"))
            case "draw":
                return self._draw(node)
            case _ if key in self.checked.keywords.rule_steps:
                return self.rules.read_procedure(key, node, self)
            case _ if key in step_readers():
                return step_readers()[key](node, self)
            case _:
                raise LookupError(f"the schema has the step `{key}`, and `lantern.steps` has no module for it")

    def _draw(self, node: Node) -> Step:
        draw = self.draws.read(node, self._offers(node["offer"], self.draws.cards_of(node)))
        if draw.deck not in self.ids("deck") or not self.draws.cards_of(node) or node["offer"].rejected:
            self.damaged.add(self._place)
        return draw

    def _branch(self, arms: list[Node]) -> Step:
        for arm in arms[:-1]:
            if "if" not in arm and not arm.rejected:
                message = "only the last block of a `branch` may have no `if`"
                self.report("missing-key", arm.at, message, "add `if:`, or move this block to the end")
        return story.Branch(
            tuple((self.condition(arm["if"]), self._inner(arm, f"branch.{i}")) for i, arm in enumerate(arms))
        )

    def _offers(self, node: Node, own: dict[str, Node]) -> tuple[str, ...]:
        """None may have the id of one of the menu's `own` choices or cards."""
        offers: dict[str, Node] = {}
        for entry in node.each():
            if not (name := self.target(entry, "shared choice", "offer")):
                self.damaged.add(self._place)
            elif name in own or name in offers:
                self.reporter.report_twice(name, (own | offers)[name].heading, entry.at)
            else:
                offers[name] = entry
        return tuple(offers)

    def _menu(self, node: Node) -> Step:
        own = node["choices"].entries()
        offers = self._offers(node["offer"], own)
        return story.Menu(
            tuple(self._own_choice(name, choice, self._place) for name, choice in own.items()),
            offers,
            self._inner(node["otherwise"], "otherwise") if "otherwise" in node else None,
            hub=self._is_hub(node),
        )

    def _is_hub(self, node: Node) -> bool:
        is_scene = self._place == self._owner and self._owner.startswith("scenes.")
        return is_scene and any(key in node for key in _MENUS) and "goto" not in node and "end" not in node

    def _own_choice(self, name: str, node: Node, parent: str | None) -> Choice:
        self.index.define(Symbol("choice", name, self._owner), node)
        return self._choice(name, node, parent)

    def _choice(self, name: str, node: Node, parent: str | None) -> Choice:
        place = f"{self._owner}:{name}"
        if ("needs" in node) != ("why" in node) and not node.rejected:
            has, lacks = ("needs", "why") if "needs" in node else ("why", "needs")
            advice = "`needs` is the condition, and `why` is what the player is told while it does not hold"
            if has == "why" and "cost" in node:
                advice = "remove it: Lantern words the reason when a `cost` cannot be paid"
            self.report("missing-key", node[has].heading, f"`{has}` has no `{lacks}` beside it", advice)
        cost = read_cost(self, self._effects, node["cost"], place) if "cost" in node else None
        block = self._block(node, place, parent, cost=cost)
        if place in self.choices:
            self.reporter.report_twice(name, *sorted([self.choices[place].block.at, node.heading]))
        parts = node.entries()
        self.choices[place] = choice = Choice(
            name,
            self.label(node["label"]),
            block,
            "once" in parts and parts["once"].flag(),
            self.condition(parts["if"]) if "if" in parts else None,
            self.condition(parts["needs"]) if "needs" in parts else None,
            self.label(parts["why"]) if "why" in parts else None,
            cost,
            "hide_odds" in parts and parts["hide_odds"].flag(),
        )
        return choice
