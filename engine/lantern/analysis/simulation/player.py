"""One simulated game."""

from collections.abc import Callable
from math import floor
from random import Random
from typing import Literal, assert_never

from msgspec import Struct

from lantern.analysis.answering import any_cards, any_option, stock_text, waiting_step
from lantern.analysis.parts import WatchedGame
from lantern.analysis.simulation.choosing import Chooser
from lantern.analysis.simulation.circles import ANSWERS_BETWEEN_LOOKS, standing
from lantern.analysis.simulation.inheritance import drawn
from lantern.analysis.simulation.menus import fixed_options
from lantern.analysis.simulation.plans import Plan
from lantern.analysis.simulation.preferences import Ranks
from lantern.machine.adventure import RULES_PLACE, Adventure
from lantern.machine.events import ClockMoved, Rolled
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
from lantern.story.blocks import Block, Choice, Menu
from lantern.story.text import Passage, Template, Text
from lantern.story.values import Kind, Value, as_typed

Policy = Literal["random", "careful"]

_TITLED = {DiceRoll, RandomTable}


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


class Site(Struct, frozen=True, gc=False, cache_hash=True):
    """A procedure as one game met it. A routine's is another site in each scene that calls it."""

    place: str
    scene: str
    title: str


class SimulatedGame(WatchedGame):
    """Nobody reads it, so it notes passages and counts choices instead of putting them into words."""

    # Python looks up attributes and methods more slowly on an object whose `__dict__` has thirty entries or more.
    __slots__ = (
        "_examined",
        "_fixed_options",
        "_sites",
        "answers",
        "begun",
        "cards_played",
        "hurt",
        "inherited",
        "last_roll",
        "outcomes",
        "passages",
        "story_choices",
        "taken",
    )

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
        self._fixed_options = fixed_options(adventure)

    def menu_decision(self, menu: Menu) -> Decision:
        options = []
        for choice, fixed in self._fixed_options(menu):
            if fixed is None:
                if option := self.option_for(choice):
                    options.append(option)
            elif (choice.condition is None and not choice.once) or self.is_listed(choice):
                options.append(fixed)
        return Decision(STORY, tuple(options))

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
        if choice.once or choice.block.parent is None:
            self.spend(choice)

    def spend(self, choice: Choice) -> None:
        """A single card is spent without being taken."""
        if choice.block.parent is None and choice.block.owner.startswith("decks."):
            self.cards_played.append(choice.block.owner)
        WatchedGame.spend(self, choice)

    def begin(self, place: str) -> Continuation:
        procedure = self.procedure(place)
        title = self._title(procedure) if type(procedure) in _TITLED else ""
        site = self._sites[place] = Site(place, self.scene, title)
        self.begun.append(site)
        return self.follow(place, procedure, procedure.begin(self))

    def _title(self, procedure: Procedure) -> str:
        if isinstance(procedure, DiceRoll):
            name, opponent = procedure.name.line(self), procedure.opponent.line(self)
            return f"{name or 'Roll'} against {opponent}" if opponent else name
        return procedure.name.line(self) if isinstance(procedure, RandomTable) and procedure.name else ""

    def _conclude(self, place: str, procedure: Procedure, outcome: str) -> Continuation:
        if outcome and not place.startswith(RULES_PLACE):
            self.last_roll = self._sites[place]
            self.outcomes.append((self.last_roll, self._rolled() if type(procedure) is DiceRoll else outcome))
        return WatchedGame._conclude(self, place, procedure, outcome)

    def _rolled(self) -> str:
        """A critical or a fumble with no block of its own is counted apart all the same."""
        return next(event.outcome for event in reversed(self.events) if isinstance(event, Rolled))

    def enter_scene(self, scene_id: str) -> Continuation:
        self.last_roll = None
        return WatchedGame.enter_scene(self, scene_id)

    def follow(self, place: str, procedure: Procedure, next_: Next) -> Continuation:
        # The story may heal what a procedure has just done before there is another prompt.
        if self.crew is not self._examined:
            self.notice_harm()
        return WatchedGame.follow(self, place, procedure, next_)

    def _lose_crew(self, place: str, procedure: Procedure, next_: Next) -> Continuation:
        self.last_roll = self._sites[place]
        return WatchedGame._lose_crew(self, place, procedure, next_)

    def notice_harm(self) -> None:
        if self.crew is not self._examined:
            self._examined = self.crew
            self.hurt = self.hurt or any(self.rules.status(self.crew, who).hurt for who in self.members)


class _WithHiddenClocks(SimulatedGame):
    """A hidden clock tells nobody that it has filled, so this looks."""

    __slots__ = ("_hidden",)

    def __init__(self, adventure: Adventure, state: State, inherited: dict[str, Value]) -> None:
        super().__init__(adventure, state, inherited)
        self._hidden = [(name, clock.size) for name, clock in adventure.clocks.items() if clock.hidden]

    def enter(self, block: Block) -> Continuation:
        if not block.effects:
            return SimulatedGame.enter(self, block)
        filling = [(name, size) for name, size in self._hidden if self.values[name] != size]
        move = SimulatedGame.enter(self, block)
        self.events += [ClockMoved(name, name, 0, size, size) for name, size in filling if self.values[name] == size]
        return move


def play_game(adventure: Adventure, scenario: Scenario, number: int) -> SimulatedGame:
    """Plays to an ending, a dead stop or the cap. The seed and the number alone decide what happens."""
    random = Random(f"{scenario.seed}:{number}").random
    kind = _WithHiddenClocks if any(clock.hidden for clock in adventure.clocks.values()) else SimulatedGame
    game = kind(adventure, scenario.start, scenario.inheritance(number))
    game.play(game.open_story())
    careful = scenario.policy == "careful"
    chooser = Chooser(scenario.ranks, scenario.plan, careful, random)
    is_aimless = not (careful or scenario.ranks or scenario.plan)
    standings: set[object] = set()
    asides_tried: set[str] = set()
    answer: Answer
    for step in range(scenario.most_steps):
        if scenario.stops_circling and step and not step % ANSWERS_BETWEEN_LOOKS:
            if (now := standing(game)) in standings:
                break
            standings.add(now)
        prompt = game.prompt
        if type(prompt) is Decision:
            aside = _aside(game, asides_tried) if careful and prompt.about == STORY else None
            answer = aside or Choose(any_option(prompt, random) if is_aimless else chooser.option(game, prompt))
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
    faces: list[int] = []
    while len(faces) < roll.count:
        faces.append(floor(random() * roll.sides) + 1)
    return Dice(tuple(faces))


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
