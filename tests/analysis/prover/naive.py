"""Tries every game on the real machine. It shares no code with the prover."""

from collections import defaultdict
from itertools import combinations, combinations_with_replacement, product

from lantern.machine.adventure import initial_state
from lantern.machine.events import Chose, ClockMoved, SceneEntered
from lantern.machine.game import Game
from lantern.machine.prompts import Choose, Deal, Dealt, Decision, Dice, Roll, TakeAside, TextPrompt, Typed
from lantern.session.answers import decode_answer
from lantern.session.crews import decode_crew, party_from


class TooBigError(Exception):
    pass


class Watched(Game):
    """Keeps the events of a loop, which a player is shown only the start of."""

    def _drop_repeats(self):
        pass

    def spend(self, choice):
        self.emit(Chose(choice.block.place, "even a card, of which a player is not told"))
        super().spend(choice)


def answers(game):
    prompt = game.prompt
    if isinstance(prompt, Roll):
        faces = range(1, prompt.sides + 1)
        in_order = prompt.about in ("table", "roll", "against")
        return [
            *map(
                Dice,
                product(faces, repeat=prompt.count) if in_order else combinations_with_replacement(faces, prompt.count),
            )
        ]
    if isinstance(prompt, Deal):
        return [*map(Dealt, combinations(prompt.cards, prompt.count))]
    if isinstance(prompt, TextPrompt):
        return [Typed("Sam"), Typed("The Tide!")]
    if not isinstance(prompt, Decision):
        return []
    asides = game.rules.asides.items() if prompt.about == "story" else ()
    found = [TakeAside(name) for name, aside in asides if aside.why_not(game) is None]
    return found + [Choose(option.id) for option in prompt.options if option.enabled]


def opening(adventure, party):
    return Watched.opening(adventure, initial_state(adventure, party))


def subsets(adventure):
    if not adventure.rules.has_characters:
        return [adventure.party()]
    roster = list(adventure.starters)
    return [adventure.party(crew) for size in range(len(roster)) for crew in combinations(roster, size + 1)]


def replayed(adventure, diagnostic):
    if diagnostic.kept_crew:
        party = party_from(adventure, decode_crew(diagnostic.kept_crew), diagnostic.crew)
    else:
        party = adventure.party(diagnostic.crew)
    game = opening(adventure, party)
    for answer in diagnostic.witness:
        game.answer(decode_answer(answer))
    return game


class Search:
    def __init__(self, adventure, games, most=20_000):
        self.adventure = adventure
        self.scenes, self.choices, self.filled, self.endings = set(), set(), set(), set()
        self.games, self.sources = {}, defaultdict(set)
        self.entering = defaultdict(set)
        """For each scene, the states from which one answer enters it."""
        queue = [state for game in games if (state := self._met(game))]
        for state in queue:
            for answer in answers(self.games[state]) if state.ending is None else ():
                game = Watched.waiting(adventure, state)
                game.answer(answer)
                queue += filter(None, [self._met(game)])
                self.sources[game.freeze()].add(state)
                for event in game.events:
                    if isinstance(event, SceneEntered):
                        self.entering[event.scene].add(state)
            if len(queue) > most:
                raise TooBigError

    def _met(self, game):
        """The game's state, if it is new."""
        self.scenes |= {event.scene for event in game.events if isinstance(event, SceneEntered)}
        self.choices |= {event.place for event in game.events if isinstance(event, Chose)}
        self.filled |= {e.clock for e in game.events if isinstance(e, ClockMoved) and e.filled == e.size}
        self.endings.add(game.ending)
        state = game.freeze()
        return state if self.games.setdefault(state, game) is game else None

    @property
    def hopeless(self):
        """The games, not yet over, from which nobody can live to see an ending."""
        hopeful = self._leading_to(lambda game: game.ending and not game.all_lost)
        return [game for state, game in self.games.items() if state not in hopeful and not game.ending]

    def _leading_to(self, is_goal, scenes=()):
        hopeful = [state for state, game in self.games.items() if is_goal(game)]
        hopeful += [state for scene in scenes for state in self.entering[scene]]
        seen = set(hopeful)
        for state in hopeful:
            hopeful += self.sources[state] - seen
            seen |= self.sources[state]
        return seen

    def breaking(self, promise):
        """The games that break an `always` or an `in_reach`."""
        if promise.kind == "always":
            return [game for game in self._shown() if not game.holds(promise.condition)]
        scenes = set(promise.goals) - self.adventure.endings.keys()
        hopeful = self._leading_to(lambda game: game.ending in promise.goals, scenes)
        menus = (game for game in self._shown() if not game.ending and game.holds(promise.condition))
        return [game for game in menus if game.freeze() not in hopeful]

    def keeps(self, promise):
        if promise.kind == "sometimes":
            return any(game.holds(promise.condition) for game in self._shown())
        return not self.breaking(promise)

    def _shown(self):
        return (it for it in self.games.values() if it.ending or getattr(it.prompt, "about", None) == "story")
