"""One simulated game."""

from collections.abc import Callable
from random import Random
from typing import Literal, NamedTuple, assert_never

from msgspec import Struct

from lantern.analysis.answering import any_cards, stock_text, waiting_step
from lantern.analysis.parts import WatchedGame
from lantern.analysis.simulation.choosing import Chooser
from lantern.analysis.simulation.circles import ANSWERS_BETWEEN_LOOKS, standing
from lantern.analysis.simulation.inheritance import drawn
from lantern.analysis.simulation.plans import Plan
from lantern.analysis.simulation.preferences import Ranks
from lantern.machine.adventure import RULES_PLACE, Adventure
from lantern.machine.events import ClockMoved, Rolled
from lantern.machine.game import Game
from lantern.machine.interpreter import Continuation
from lantern.machine.procedure import Next, Procedure
from lantern.machine.prompts import (
    STORY,
    Answer,
    Choose,
    Deal,
    Decision,
    Dice,
    Ended,
    Roll,
    Stuck,
    TakeAside,
    TextPrompt,
    Typed,
)
from lantern.machine.state import State
from lantern.steps.ask import Ask
from lantern.steps.roll import DiceRoll
from lantern.steps.table import RandomTable
from lantern.story.blocks import Block, Choice
from lantern.story.text import Passage, Template, Text
from lantern.story.values import Kind, Value, as_typed

Policy = Literal["random", "careful"]


class Scenario(Struct, frozen=True, kw_only=True):
    """Everything that decides how a numbered game goes."""

    start: State
    policy: Policy
    ranks: Ranks
    plan: Plan | None = None
    seed: int
    most_steps: int
    stops_circling: bool = False
    """A game that is getting nowhere is given up before `most_steps`."""
    inherited: tuple[tuple[str, Kind], ...] = ()
    """The variables that start with a value drawn for each game."""

    def inheritance(self, number: int) -> dict[str, Value]:
        """It has dice of its own, so that a game starts alike under every plan and policy."""
        if not self.inherited:
            return {}
        crew = self.start.crew.ids
        return drawn(self.inherited, crew, Random(f"{self.seed}:{number}:inherited"))

    def typed_inheritance(self, number: int) -> dict[str, str]:
        """As `--set` would give it."""
        return {name: as_typed(value) for name, value in self.inheritance(number).items()}


class Site(NamedTuple):
    """A procedure as one game met it. A routine's is another site in each scene that calls it."""

    place: str
    scene: str
    title: str


class SimulatedGame(WatchedGame):
    """Nobody reads it, so it notes passages and counts choices instead of putting them into words."""

    def __init__(self, adventure: Adventure, state: State, inherited: dict[str, Value]) -> None:
        super().__init__(adventure, state)
        self.values.update(inherited)
        self.inherited = inherited
        self.passages: list[Passage] = []
        self.story_choices = 0
        self.taken: list[str] = []
        """The place of each choice, and of each answer to a riddle."""
        self.cards_played: list[str] = []
        """The owner of each."""
        self.begun: list[Site] = []
        self.outcomes: list[tuple[Site, str]] = []
        self.last_roll: Site | None = None
        """The latest to have an outcome or lose the crew, if no choice or scene has come since."""
        self._sites: dict[str, Site] = {}
        self.answers: list[Answer] = []
        self.hurt = False
        self._examined = state.crew
        self._hidden = [(name, clock.size) for name, clock in adventure.clocks.items() if clock.hidden]

    def enter(self, block: Block) -> Continuation:
        """A hidden clock tells nobody that it has filled, so this looks."""
        self._entered.add(block.place)
        if not (self._hidden and block.effects):
            return Game.enter(self, block)
        filling = [(name, size) for name, size in self._hidden if self.values[name] != size]
        move = Game.enter(self, block)
        self.events += [ClockMoved(name, name, 0, size, size) for name, size in filling if self.values[name] == size]
        return move

    def narrate(self, text: Text) -> None:
        for passage in text:
            if passage.condition is None or self.holds(passage.condition):
                self.passages.append(passage)

    def note(self, note: Template) -> None:
        """No condition reads the journal."""

    def take(self, choice: Choice) -> None:
        self.story_choices += 1
        self.last_roll = None
        self.taken.append(choice.block.place)
        self.spend(choice)

    def spend(self, choice: Choice) -> None:
        """A single card is spent without being taken."""
        if choice.block.parent is None and choice.block.owner.startswith("decks."):
            self.cards_played.append(choice.block.owner)
        WatchedGame.spend(self, choice)

    def begin(self, place: str) -> Continuation:
        site = self._sites[place] = Site(place, self.scene, self._title(self.procedure(place)))
        self.begun.append(site)
        return WatchedGame.begin(self, place)

    def _title(self, procedure: Procedure) -> str:
        if isinstance(procedure, DiceRoll):
            name, opponent = procedure.name.line(self), procedure.opponent.line(self)
            return f"{name or 'Roll'} against {opponent}" if opponent else name
        return procedure.name.line(self) if isinstance(procedure, RandomTable) and procedure.name else ""

    def _conclude(self, place: str, procedure: Procedure, outcome: str) -> Continuation:
        if outcome and not place.startswith(RULES_PLACE):
            self.last_roll = self._sites[place]
            # A critical or a fumble with no block of its own is counted apart all the same.
            rolls = (event.outcome for event in reversed(self.events) if isinstance(event, Rolled))
            self.outcomes.append((self.last_roll, next(rolls) if isinstance(procedure, DiceRoll) else outcome))
        return WatchedGame._conclude(self, place, procedure, outcome)

    def enter_scene(self, scene_id: str) -> Continuation:
        self.last_roll = None
        return WatchedGame.enter_scene(self, scene_id)

    def follow(self, place: str, procedure: Procedure, next_: Next) -> Continuation:
        # The story may heal what a procedure has just done before there is another prompt.
        self.notice_harm()
        if self.all_lost:
            self.last_roll = self._sites[place]
        return WatchedGame.follow(self, place, procedure, next_)

    def notice_harm(self) -> None:
        if self.crew is not self._examined and not self.hurt:
            self._examined = self.crew
            self.hurt = any(self.rules.status(self.crew, who).hurt for who in self.members)


def play_game(adventure: Adventure, scenario: Scenario, number: int) -> SimulatedGame:
    """Plays to an ending, a dead stop or the cap. The seed and the number alone decide what happens."""
    random = Random(f"{scenario.seed}:{number}").random
    game = SimulatedGame(adventure, scenario.start, scenario.inheritance(number))
    game.play(game.open_story())
    careful = scenario.policy == "careful"
    chooser = Chooser(scenario.ranks, scenario.plan, careful, random)
    standings: set[object] = set()
    asides_tried: set[str] = set()
    answer: Answer | None
    for step in range(scenario.most_steps):
        if scenario.stops_circling and step and not step % ANSWERS_BETWEEN_LOOKS:
            if (now := standing(game)) in standings:
                break
            standings.add(now)
        prompt = game.prompt
        if isinstance(prompt, Decision):
            answer = _aside(game, asides_tried) if careful and prompt.about == STORY else None
            if answer is None:
                answer = Choose(chooser.option(game, prompt))
        elif isinstance(prompt, Roll):
            answer = _throw(prompt, random)
        elif isinstance(prompt, TextPrompt):
            answer = _type(game, prompt, chooser)
        elif isinstance(prompt, Deal):
            answer = any_cards(prompt, random)
        elif isinstance(prompt, Ended | Stuck):
            break
        else:
            assert_never(prompt)
        game.answer(answer)
        game.answers.append(answer)
    game.notice_harm()
    return game


def _throw(roll: Roll, random: Callable[[], float]) -> Dice:
    sides = roll.sides
    return Dice(tuple([int(random() * sides) + 1 for _ in range(roll.count)]))


def _type(game: SimulatedGame, prompt: TextPrompt, chooser: Chooser) -> Typed:
    """A riddle is like a menu of its answers, with a wrong one among them."""
    if isinstance(step := waiting_step(game), Ask) and (answers := step.outline().possible):
        answer = chooser.riddle_answer(game, answers)
        game.taken.append(f"{game.stack[-1].place}/{answer}")
        return Typed(step.text_for(answer))
    return stock_text(prompt)


def _aside(game: SimulatedGame, tried: set[str]) -> TakeAside | None:
    """Each aside is tried once between two story choices, since nothing promises that it ever runs out."""
    for name, aside in game.rules.asides.items():
        if aside.advised and name not in tried and aside.why_not(game) is None:
            tried.add(name)
            return TakeAside(name)
    tried.clear()
    return None
