"""Reads blocks and their steps. This is the `Reader` that rule systems are lent."""

from collections.abc import Collection, Sequence
from functools import cache

from msgspec import Struct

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


class _Keys(Struct, frozen=True):
    """A block's keys, by what they do."""

    effects: tuple[str, ...]
    """In the order that they run."""
    steps: tuple[str, ...]
    exits: tuple[str, ...]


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
        self._effect_keys = [key for key in keys.story_effects + keys.rule_effects if key != "text"]
        self._step_keys = {*keys.story_steps, *keys.rule_steps} - {"otherwise", *_EXITS}
        self._keys_of = cache(self._sorted_out)  # Few blocks have keys unlike those of one before.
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
        parts = node.entries()
        return {name: self._inner(parts[name], name) for name in names if name in parts}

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
        keys = self._keys_of(tuple(parts))
        way_out = self._exit(parts, keys.exits) if keys.exits else None
        effects, effect_keys = self._read_effects(parts, keys.effects) if keys.effects else ((), ())
        if "otherwise" in parts and "choices" not in parts and "offer" not in parts and not node.rejected:
            self.damaged.add(place)
            advice = "in a `branch`, end with a block that has no `if`"
            self.report("missing-key", parts["otherwise"].heading, "`otherwise` has no `choices` beside it", advice)
        key, step = (keys.steps[0], self._step(node, keys.steps)) if keys.steps else ("", None)
        effects = (cost.charge, *effects) if cost else effects
        self._place = outer
        block = Block(place, self._owner, node, parent, following, text, effects, step, way_out, key, effect_keys)
        self.blocks[place] = block
        return block

    def _sorted_out(self, keys: tuple[str, ...]) -> _Keys:
        return _Keys(
            tuple(key for key in self._effect_keys if key in keys),
            tuple(key for key in keys if key in self._step_keys and not (key == "offer" and "choices" in keys)),
            tuple(key for key in _EXITS if key in keys),
        )

    def _read_effects(
        self, parts: dict[str, Node], keys: tuple[str, ...]
    ) -> tuple[tuple[Effect, ...], tuple[str, ...]]:
        effects: list[Effect] = []
        effect_keys: tuple[str, ...] = ()
        for key in keys:
            if key == "reset":
                effects.append(self.resets.read(parts[key], self._owner))
            elif key in self.checked.keywords.story_effects:
                effects += self._effects.read(key, parts[key])
            elif effect := self.rules.read_effect(key, parts[key], self):
                effects.append(effect)
                effect_keys += (key,)
        return tuple(effects), effect_keys

    def _exit(self, parts: dict[str, Node], keys: tuple[str, ...]) -> Exit | Return | None:
        way_out, ways = None, []
        for key in keys:
            if way := self._way_out(key, parts[key]):
                way_out = way
                ways.append(key)
        if len(ways) > 1:
            self._conflict(parts, sorted(ways, key=[*parts].index), "a block can leave only one way")
        return way_out

    def _way_out(self, key: str, node: Node) -> Exit | Return | None:
        if key == "goto":
            self.target(node, "scene", "goto")
            return story.Goto(node.text())
        if key == "end":
            self.target(node, "ending", "end")
            return story.End(node.text())
        if not node.flag(default=True):
            return None
        if not self._owner.startswith("routines."):
            advice = "leave with `goto` or `end`, or move these blocks into a routine and `call` it"
            message = "`return` leaves a routine, and this block is not written in one"
            self.report("conflicting-keys", node.heading, message, advice)
        return Return()

    def _conflict(self, parts: dict[str, Node], keys: Sequence[str], advice: str) -> None:
        self.damaged.add(self._place)
        message = f"a block cannot have both `{keys[0]}` and `{keys[1]}`"
        self.report("conflicting-keys", parts[keys[1]].heading, message, advice)

    def _step(self, node: Node, keys: tuple[str, ...]) -> Step:
        """Any after the first is a mistake, and is read only for the mistakes in it."""
        if len(keys) > 1:
            self._conflict(node.entries(), keys, self._advice_on_steps(node, keys))
        steps = [self._read_step(key, node) for key in keys]
        return steps[0]

    def _advice_on_steps(self, node: Node, keys: tuple[str, ...]) -> str:
        if set(keys) == {"draw", "offer"}:
            return "put `offer` inside the `draw`, as in `draw: {deck: work, hand: 3, offer: [leave]}`"
        if self._is_hub(node) and (other := next((key for key in keys if key not in _MENUS), None)):
            return f"keep `{other}` here, and `goto` a second scene that has the menu. It then stays a hub"
        return "list them under `steps`, one to a block"

    def _read_step(self, key: str, holder: Node) -> Step:
        node = holder[key]
        if node.rejected:
            self.damaged.add(self._place)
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
        offers = self._offers(node["offer"], own) if "offer" in node else ()
        return story.Menu(
            tuple([self._own_choice(name, choice, self._place) for name, choice in own.items()]),
            offers,
            self._inner(node["otherwise"], "otherwise") if "otherwise" in node else None,
            hub=self._is_hub(node),
        )

    def _is_hub(self, node: Node) -> bool:
        is_scene = self._place == self._owner and self._owner.startswith("scenes.")
        parts = node.entries()
        return is_scene and ("choices" in parts or "offer" in parts) and "goto" not in parts and "end" not in parts

    def _own_choice(self, name: str, node: Node, parent: str | None) -> Choice:
        self.index.define(Symbol("choice", name, self._owner), node)
        return self._choice(name, node, parent)

    def _choice(self, name: str, node: Node, parent: str | None) -> Choice:
        place, parts = f"{self._owner}:{name}", node.entries()
        if ("needs" in parts) != ("why" in parts) and not node.rejected:
            has, lacks = ("needs", "why") if "needs" in node else ("why", "needs")
            advice = "`needs` is the condition, and `why` is what the player is told while it does not hold"
            if has == "why" and "cost" in node:
                advice = "remove it: Lantern words the reason when a `cost` cannot be paid"
            self.report("missing-key", node[has].heading, f"`{has}` has no `{lacks}` beside it", advice)
        cost = read_cost(self, self._effects, parts["cost"], place) if "cost" in parts else None
        block = self._block(node, place, parent, cost=cost)
        if place in self.choices:
            self.reporter.report_twice(name, *sorted([self.choices[place].block.at, node.heading]))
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
