"""The `test` step: one character rolls against a difficulty, or against someone."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.i18n import N_, _, translated
from lantern.machine.gambles import FAILURE, SUCCESS
from lantern.machine.procedure import Next, Outcome, Progress
from lantern.machine.prompts import ATTEMPT, Decision, Option, Question
from lantern.machine.views import Preview
from lantern.machine.world import World
from lantern.rules.kit.checks import Check, Circumstance
from lantern.rules.kit.wording import report, term
from lantern.rules.space.catalogue import subject_name
from lantern.rules.space.crew import STUDY, USED, Crew
from lantern.rules.space.pools import Approach, Pool, Shifts, contenders, total_shift
from lantern.rules.space.rolls import DIFFICULTIES, Challenge, Contest
from lantern.rules.space.sheets import STATS, surest_pool
from lantern.story.blocks import Outline
from lantern.story.wording import clauses, labelled

HARDEST = max(DIFFICULTIES.values())
_PREVIEWS = (N_("{stat}, easy"), N_("{stat}, moderate"), N_("{stat}, hard"))
_DEMANDS = (N_("Easy: 1 success"), N_("Moderate: 2 successes"), N_("Hard: 3 successes"))


class Attempt(Progress, frozen=True):
    """One character's try with one stat. With neither roll, the player has yet to say who tries."""

    check: Challenge | None = None
    contest: Contest | None = None

    def shown(self, world: World[Crew]) -> Challenge | Contest:
        """With the author's labels as the player reads them, and so not to be kept."""
        if self.check:
            return self.check
        assert self.contest is not None
        return replace(self.contest, theirs=self.contest.theirs.retold(world))


class StatCheck(Check, frozen=True, eq=False, kw_only=True):
    approach: Approach
    subjects: tuple[str, ...]
    """Those of its situations that can be studied."""
    difficulty: int
    opponent: Pool | None
    edge: Circumstance
    hindrance: Circumstance

    progress_type = Attempt
    untried = Attempt()

    def outline(self) -> Outline:
        worst = min(HARDEST, self.difficulty + (self.hindrance.condition is not None))
        anyone_can = self.opponent is not None or surest_pool(self.approach.stats) >= worst
        # The player cannot pick someone for whom the check is impossible.
        free_choice = anyone_can or len(self.who.named or ()) == 1
        return replace(
            super().outline(),
            certain=(SUCCESS, FAILURE) if anyone_can else (FAILURE,),
            sets_actor=free_choice,
            moves_actor=not free_choice,
            changes=frozenset({STUDY, USED}),
        )

    def _shifts(self, world: World[Crew]) -> Shifts:
        shifts = ((self.edge, -1), (self.hindrance, 1))
        return tuple([(label, shift) for it, shift in shifts for label in it.applying(world)])

    def _needed(self, world: World[Crew]) -> int:
        return max(1, min(HARDEST, self.difficulty + total_shift(self._shifts(world))))

    def _theirs(self, world: World[Crew], opponent: Pool) -> Pool:
        """An edge never takes the last die, so a contest can always be lost."""
        theirs = replace(opponent, circumstances=self._shifts(world))
        return theirs if theirs.dice else opponent

    def _attempts(self, world: World[Crew], members: Iterable[str]) -> Sequence[Challenge | Contest]:
        """Each character's best stat and each stat's best character, best first. More dice are never worse."""
        pools = [pool for who in members for pool in self.approach.pools(world.crew.member(who))]
        pools = contenders(pools, lambda pool: pool.dice, lambda pool: pool.who, lambda pool: pool.stat)
        if self.opponent:
            theirs = self._theirs(world, self.opponent)
            return [Contest(pool, theirs, "test") for pool in pools]
        needed = self._needed(world)
        return [Challenge(pool, needed) for pool in pools]

    def _offered(self, world: World[Crew]) -> dict[str, Challenge | Contest]:
        return {f"{it.pool.who}:{it.pool.stat}": it for it in self._attempts(world, world.present(self.who))}

    def forecast(self, world: World[Crew], present: Sequence[str]) -> Preview:
        best = self._attempts(world, present)[0]
        if best.impossible:
            source = N_("{stat}, impossible")
        else:
            source = _PREVIEWS[best.needed - 1] if isinstance(best, Challenge) else N_("{stat}, contest")
        label, subjects = translated(source, stat=term(STATS, best.pool.stat)), map(subject_name, self.subjects)
        return Preview(labelled(label, ", ".join(subjects)), best.odds)

    def as_action(self, world: World[Crew], who: str, option: Option) -> Option:
        best = self._attempts(world, [who])[0]
        return replace(
            option,
            detail=best.pool.makeup,
            odds=best.odds,
            risk=best.impossible or "",
            spends=option.spends or best.pool.studied,
        )

    def can_be_tried(self, world: World[Crew], progress: Attempt) -> bool:
        return any(attempt.odds for attempt in self._attempts(world, world.present(self.who)))

    def concede(self, world: World[Crew]) -> None:
        best = self._attempts(world, world.present(self.who))[0]
        world.actor, world.crew = best.pool.who, replace(world.crew, used=best.pool.stat)
        words = {"name": best.pool.roller, "pool": best.pool.makeup, "why": best.impossible}
        world.emit(report(N_("{name}, {pool}.  {why}  Failure."), "bad", "pools", "checks", **words))

    def offer(self, world: World[Crew], progress: Attempt) -> Decision:
        attempts = self._offered(world)
        pools = [attempt.pool for attempt in attempts.values()]
        lessons = ["stats", "pools", "contests" if self.opponent else "checks"]
        lessons += ["quirks"] * any(pool.stat not in self.approach.stats for pool in pools)
        lessons += ["study"] * (bool(self.subjects) and bool(world.crew.used))
        options = tuple(self._option(world, id_, attempt) for id_, attempt in attempts.items())
        question = _("Who tries?") if len({pool.who for pool in pools}) > 1 else _("How?")
        return Decision(ATTEMPT, options, question, tuple(lessons), detail=self._terms(world))

    def _option(self, world: World[Crew], id_: str, attempt: Challenge | Contest) -> Option:
        pool = attempt.pool
        manner = self.approach.manner(world, pool)
        group = id_ if manner else pool.who
        return Option(id_, manner or pool.roller, pool.makeup, attempt.odds, why=attempt.impossible, group=group)

    def _terms(self, world: World[Crew]) -> str:
        if self.opponent:
            theirs = self._theirs(world, self.opponent).retold(world)
            return _("Against {name}: {pool}", name=theirs.roller, pool=theirs.makeup)
        reasons = clauses(
            translated(
                N_("harder for {why}") if shift > 0 else N_("easier for {why}"),
                why=world.retold(label) if label else _("circumstances"),
            )
            for label, shift in self._shifts(world)
        )
        return translated(_DEMANDS[self._needed(world) - 1]) + (reasons and f" ({reasons})")

    def commit(self, world: World[Crew], progress: Attempt, option: str) -> tuple[str, Attempt]:
        attempt = self._offered(world)[option]
        world.crew = replace(world.crew, used=attempt.pool.stat)
        attempt.pool.commit(world)
        return attempt.pool.who, Attempt(attempt) if isinstance(attempt, Challenge) else Attempt(contest=attempt)

    def roll(self, world: World[Crew], progress: Attempt) -> Question:
        trial = progress.shown(world)
        return trial.roll if isinstance(trial, Contest) else trial.pool.roll("test")

    def rolled(self, world: World[Crew], progress: Attempt, faces: Faces) -> Next:
        result = progress.shown(world).rolled(world, faces)
        if isinstance(result, Contest):
            assert progress.contest is not None
            return Attempt(contest=replace(progress.contest, scored=result.scored))
        return Outcome(SUCCESS if result else FAILURE)
