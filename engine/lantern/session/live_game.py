"""A waiting game together with all that undo takes back."""

from collections.abc import Iterable, Iterator

from lantern.machine.events import Event, Narration, VariedNarration
from lantern.machine.game import MOST_ROLLS, Game
from lantern.machine.prompts import Answer, Deal, Roll
from lantern.machine.state import AnyFrame
from lantern.machine.throwing import terms_thrown
from lantern.session.chance import SeededRandom
from lantern.session.codec import encode_state
from lantern.session.edits.landmarks import landmark_of
from lantern.session.pacing import Pacer
from lantern.session.records import SNAPSHOT_FORMAT, Landmark, Snapshot
from lantern.session.teaching import MOST_AT_ONCE, new_lessons

_KEPT_OF_A_LOOP = 20


class LiveGame:
    def __init__(self, game: Game, chance: SeededRandom, taught: Iterable[str] = ()) -> None:
        self.game = game
        self.chance = chance
        self.taught = set(taught)
        self._landmarks: dict[tuple[type, str], Landmark | None] = {}

    def roll_on(self, dice: bool, pacer: Pacer) -> list[Answer]:
        """Gives, and returns, the answers that are not the player's: cards, seeded `dice` and what `pacer` settles."""
        game = self.game
        thrown: list[Answer] = []
        while answer := pacer.settle(game) or self._left_to_chance(dice):
            if len(thrown) == MOST_ROLLS:
                del game.events[_KEPT_OF_A_LOOP:], thrown[_KEPT_OF_A_LOOP:]
                game.stop_looping()
                break
            thrown.append(answer)
            game.answer(answer)
        return thrown

    def _left_to_chance(self, dice: bool) -> Answer | None:
        prompt, stack = self.game.prompt, self.game.stack
        if isinstance(prompt, Deal):
            return self.chance.deal(stack[-1].place, prompt)
        if dice and isinstance(prompt, Roll):
            return self.chance.roll(stack[-1].place, prompt, terms_thrown(stack[-1]))
        return None

    def give(self, answer: Answer) -> None:
        """A draw that is given uses up the seed's, so later ones fall as they would have."""
        prompt, stack = self.game.prompt, self.game.stack
        if isinstance(prompt, Deal):
            self.chance.deal(stack[-1].place, prompt)
        self.game.answer(answer)

    def take_events(self) -> tuple[Event, ...]:
        """What has happened since it was last asked, with varying text settled and lessons put in."""
        events = tuple(self._finished_events())
        self.game.events.clear()
        return events

    def _finished_events(self) -> Iterator[Event]:
        """A turn has room for only a few lessons, and those that the next decision needs have first claim on it."""
        game, taught = self.game, self.taught
        full = len(taught) + MOST_AT_ONCE
        for_prompt = list(new_lessons(game.adventure, game.prompt, taught))
        for event in game.events:
            if isinstance(event, VariedNarration):
                yield from map(Narration, self.chance.vary(event))
            else:
                yield event
                yield from new_lessons(game.adventure, event, taught, full - len(taught))
        yield from for_prompt

    def snapshot(self, earlier: Snapshot | None = None) -> Snapshot:
        adventure = self.game.adventure
        return Snapshot(
            format=SNAPSHOT_FORMAT,
            digest=adventure.digest,
            rules=adventure.rules.name,
            state=encode_state(self.game.freeze(), earlier.state if earlier else None),
            counts=dict(self.chance.counts),
            taught=tuple(sorted(self.taught)),
            landmarks=tuple(map(self._landmark, self.game.stack)),
            renamed={section: dict(table) for section, table in adventure.renamed.items() if table},
            aliases=self.chance.aliases,
            texts=tuple(name for name, variable in adventure.variables.items() if variable.kind.name == "text"),
        )

    def _landmark(self, frame: AnyFrame) -> Landmark | None:
        """Remembered, because making one reads the whole scene."""
        if (key := (type(frame), frame.place)) not in self._landmarks:
            self._landmarks[key] = landmark_of(self.game.adventure, frame)
        return self._landmarks[key]
