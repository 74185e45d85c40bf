"""The `test` step: one character rolls against a difficulty, or against someone."""

from collections.abc import Iterable
from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from lantern.dice import Faces
from lantern.machine.procedure import Next, Outcome, Procedure, Progress
from lantern.machine.prompts import Decision, Option, Question
from lantern.machine.views import Preview
from lantern.machine.world import World
from lantern.rules.kit.circumstances import Circumstance
from lantern.rules.kit.outcomes import FAILURE, SUCCESS
from lantern.rules.space.crew import Crew
from lantern.rules.space.events import Impossible
from lantern.rules.space.facts import STUDY, USED
from lantern.rules.space.odds import DIFFICULTIES, demand
from lantern.rules.space.pools import Approach, Pool, contenders, gather
from lantern.rules.space.rolls import Check, Contest
from lantern.rules.space.sheets import STATS, surest_pool
from lantern.story.blocks import Outline, Who
from lantern.story.wording import spoken

HARDEST = max(DIFFICULTIES.values())


class Opponent(Struct, frozen=True, eq=False):
    name: str
    stat: str
    dice: int


class Attempt(Progress, frozen=True):
    """With neither, the player has yet to say who tries."""

    check: Check | None = None
    contest: Contest | None = None


class Way(Struct, frozen=True):
    """One character's try with one stat."""

    pool: Pool
    attempt: Attempt
    odds: Fraction
    impossible: str | None = None

    @property
    def id(self) -> str:
        return f"{self.pool.who}:{self.pool.stat}"


class Test(Procedure, frozen=True, eq=False, kw_only=True):
    approach: Approach
    subjects: tuple[str, ...]
    """Those of its situations that can be studied."""
    who: Who
    difficulty: int
    opponent: Opponent | None
    edge: Circumstance
    hindrance: Circumstance

    progress_type = Attempt

    def outline(self) -> Outline:
        worst = min(HARDEST, self.difficulty + (self.hindrance.condition is not None))
        anyone_can = self.opponent is not None or surest_pool(self.approach.stats) >= worst
        # The player cannot pick someone for whom the check is impossible.
        free_choice = anyone_can or len(self.who.named or ()) == 1
        return Outline(
            possible=(SUCCESS, FAILURE),
            certain=(SUCCESS, FAILURE) if anyone_can else (FAILURE,),
            passes=(SUCCESS,),
            who=self.who,
            if_absent=FAILURE,
            sets_actor=free_choice,
            moves_actor=not free_choice,
            changes=frozenset({STUDY, USED}),
        )

    def _shifts(self, world: World[Crew]) -> list[tuple[str, int]]:
        """What moves the difficulty, or the opponent's dice, and which way."""
        shifts = ((self.edge, -1), (self.hindrance, 1))
        return [(label, shift) for it, shift in shifts for label in it.applying(world, "circumstances")]

    def _needed(self, world: World[Crew]) -> int:
        return max(1, min(HARDEST, self.difficulty + sum(shift for _, shift in self._shifts(world))))

    def _theirs(self, world: World[Crew], opponent: Opponent) -> Pool:
        """An edge never takes the last die, so a contest can always be lost."""
        shifts = self._shifts(world)
        if opponent.dice + sum(shift for _, shift in shifts) < 1:
            shifts = []
        return gather(opponent.name, opponent.stat, opponent.dice, shifts)

    def ways(self, world: World[Crew], members: Iterable[str]) -> list[Way]:
        """Each character's best stat and each stat's best character, best first."""
        pools = [pool for who in members for pool in self.approach.pools(world.crew.member(who))]
        if self.opponent:
            theirs = self._theirs(world, self.opponent)
            contests = [Contest(pool, theirs, "test") for pool in pools]
            ways = [Way(it.ours, Attempt(contest=it), it.odds) for it in contests]
        else:
            needed = self._needed(world)
            checks = [Check(pool, needed) for pool in pools]
            ways = [Way(it.pool, Attempt(check=it), it.odds, it.impossible) for it in checks]
        ways.sort(key=lambda way: -way.pool.dice)
        return contenders(ways, lambda way: way.odds, lambda way: way.pool.who, lambda way: way.pool.stat)

    def preview(self, world: World[Crew]) -> Preview | None:
        ways = self.ways(world, world.present(self.who))
        if not ways:
            return None
        kind = "contest" if self.opponent else list(DIFFICULTIES)[self._needed(world) - 1]
        label = f"{STATS[ways[0].pool.stat]}, {'impossible' if ways[0].impossible else kind}"
        subjects = ", ".join(map(spoken, self.subjects))
        return Preview(label + (subjects and f": {subjects}"), ways[0].odds)

    def begin(self, world: World[Crew]) -> Next:
        ways = self.ways(world, world.present(self.who))
        if ways and not ways[0].impossible:
            return Attempt()
        for way in ways[:1]:
            self._step_up(world, way.pool)
            world.emit(Impossible(way.pool.name, way.pool.makeup, way.impossible or ""))
        return Outcome(FAILURE)

    def fits(self, world: World[Crew], progress: Attempt) -> bool:
        return progress != Attempt() or any(way.odds for way in self.ways(world, world.present(self.who)))

    def ask(self, world: World[Crew], progress: Attempt) -> Question:
        if progress.check:
            return progress.check.pool.roll("test")
        if progress.contest:
            return progress.contest.roll
        ways = self.ways(world, world.present(self.who))
        lessons = ["stats", "pools", "contests" if self.opponent else "checks"]
        lessons += ["quirks"] * any(way.pool.stat not in self.approach.stats for way in ways)
        lessons += ["study"] * (bool(self.subjects) and bool(world.crew.used))
        question = "Who tries?" if len({way.pool.who for way in ways}) > 1 else "How?"
        options = tuple(self._option(world, way) for way in ways)
        return Decision("attempt", options, question, tuple(lessons), detail=self._terms(world))

    def _option(self, world: World[Crew], way: Way) -> Option:
        manner = self.approach.manner(world, way.pool.stat)
        label = f"{way.pool.name} {manner}" if manner else way.pool.name
        group = way.id if manner else way.pool.who
        return Option(way.id, label, way.pool.makeup, way.odds, why=way.impossible, group=group)

    def _terms(self, world: World[Crew]) -> str:
        if self.opponent:
            return f"Against {self.opponent.name}: {self._theirs(world, self.opponent).makeup}"
        reasons = [f"{'harder' if shift > 0 else 'easier'} for {label}" for label, shift in self._shifts(world)]
        return demand(self._needed(world)) + (f" ({'; '.join(reasons)})" if reasons else "")

    def chose(self, world: World[Crew], progress: Attempt, option: str) -> Next:
        way = next(way for way in self.ways(world, world.present(self.who)) if way.id == option)
        self._step_up(world, way.pool)
        way.pool.commit(world)
        return way.attempt

    def _step_up(self, world: World[Crew], pool: Pool) -> None:
        world.actor = pool.who
        world.crew = replace(world.crew, used=pool.stat)

    def rolled(self, world: World[Crew], progress: Attempt, faces: Faces) -> Next:
        if progress.contest:
            result = progress.contest.rolled(world, faces)
        else:
            assert progress.check is not None
            result = progress.check.passes(world, faces)
        if isinstance(result, Contest):
            return Attempt(contest=result)
        return Outcome(SUCCESS if result else FAILURE)
