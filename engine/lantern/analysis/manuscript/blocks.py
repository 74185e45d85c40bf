"""Takes down a block in the order in which it runs, with whatever it is the first to call, offer, draw or fill."""

from typing import assert_never

from lantern.analysis.manuscript import cues
from lantern.analysis.manuscript.model import Entry
from lantern.analysis.manuscript.pages import Pages, Work
from lantern.analysis.manuscript.values import Values
from lantern.loader.checked import Keywords
from lantern.story.blocks import Block, Branch, Call, Choice, Deck, Draw, Menu, ProcedureStep, Repeat, Steps
from lantern.story.edges import references
from lantern.story.model import Story


class Blocks:
    def __init__(self, story: Story, keywords: Keywords, values: Values, pages: Pages) -> None:
        self._story, self._values, self._pages = story, values, pages
        keys = dict.fromkeys(("why", "text", *keywords.story_effects, *keywords.rule_effects))
        self._ranks = {key: rank for rank, key in enumerate(keys)}
        self._has_words: dict[str, bool] = {}
        """For each owner that has been met."""

    def body(self, block: Block) -> Work:
        """All but its title or label, which is its opening."""
        node, last = block.written, len(self._ranks)
        self._values.further(node, "label")
        keys = (key for key in node.entries() if key not in ("title", "label", block.step_key))
        yield self._values.keyed(node, sorted(keys, key=lambda key: self._ranks.get(key, last)))
        if block.effects:
            yield from (self.first_meeting("clocks", it.name) for it in references(block) if it.section == "clocks")
        if block.step:
            yield self._values.keyed(node, [block.step_key])
            yield self._step(block)
        if way_out := cues.way_out(block):
            self._pages.add(Entry(after=way_out))

    def first_meeting(self, section: str, name: str) -> Work:
        if (owner := f"{section}.{name}") in self._has_words:
            return
        self._has_words[owner], start = False, len(self._pages.entries)
        if section == "shared_choices":
            yield self._choice(self._story.shared_choices[name])
        elif section == "decks":
            yield self._deck(name, self._story.decks[name])
        elif block := self._story.block_of(owner):
            yield self._under(f"Routine {name}" if section == "routines" else f"When {name} is full", block)
        self._has_words[owner] = len(self._pages.entries) > start

    def _meeting(self, section: str, name: str, cue: str) -> Work:
        if self._has_words.get(f"{section}.{name}"):
            self._pages.add(Entry(before=f"{cue} {name}, as above"))
        yield self.first_meeting(section, name)

    def _step(self, block: Block) -> Work:
        match step := block.step:
            case None:
                pass
            case Menu():
                yield from map(self._choice, step.choices)
                yield self._offers(step.offers)
                if step.otherwise:
                    yield self._under("If nothing can be picked", step.otherwise)
            case Branch():
                yield self._branch(step)
            case Steps():
                yield from map(self.body, step.sequence)
            case Call():
                yield self._meeting("routines", step.routine, "Routine")
            case Repeat():
                yield self._under(cues.sentence("repeated", cues.condition(step.body.written, "while")), step.body)
            case Draw():
                yield self._meeting("decks", step.deck, "Cards of")
                yield self._offers(step.offers)
            case ProcedureStep():
                yield self._procedure(step, block.step_key)
            case _:
                assert_never(step)

    def _under(self, cue: str, block: Block) -> Work:
        return self._pages.under(self._values.opening(Entry(before=cue), block.written, "label"), self.body(block))

    def _choice(self, choice: Choice, cue: str = "") -> Work:
        node = choice.block.written
        if cue and not self._values.has_words(node["label"]):
            return self._under(cues.sentence(f"{cue} {choice.id}", cues.terms(choice)), choice.block)
        opening = self._values.opening(Entry("choice", before=cue, after=cues.terms(choice)), node, "label")
        return self._pages.under(opening, self.body(choice.block))

    def _offers(self, names: tuple[str, ...]) -> Work:
        known = [name for name in names if f"shared_choices.{name}" in self._has_words]
        yield from (self.first_meeting("shared_choices", name) for name in names)
        if known:
            self._pages.add(Entry(before=f"Also offered, as above: {', '.join(known)}"))

    def _deck(self, name: str, deck: Deck) -> Work:
        yield from (self._choice(card.choice, "Card") for card in deck.cards.values())
        if deck.otherwise:
            yield self._under(f"If {name} has no card", deck.otherwise)

    def _branch(self, branch: Branch) -> Work:
        """An arm with nothing to read is left out, so `Otherwise` might have nothing to follow."""
        start, silent = len(self._pages.entries), list[str]()
        for _, arm in branch.arms:
            is_first, condition = len(self._pages.entries) == start, cues.condition(arm.written)
            if is_first:
                cue = condition or (f"unless {' or '.join(silent)}" if silent else "always")
                silent.append(condition.removeprefix("if "))
            else:
                cue = f"or {condition}" if condition else "otherwise"
            yield self._under(cues.sentence(cue), arm)

    def _procedure(self, step: ProcedureStep, key: str) -> Work:
        outline = step.outline()
        yield from (self._choice(action, "Action") for action in outline.actions)
        yield from (self._under(cues.interruption(key, it.block), it.block) for it in outline.interruptions)
        yield from (self._under(cues.outcome(key, name), outcome) for name, outcome in step.outcomes.items())
