"""The `test` step: one Wanderer against 8 or against someone, or the whole crew."""

from collections.abc import Callable, Container, Sequence
from fractions import Fraction
from functools import cache, lru_cache, partial
from typing import ClassVar

from msgspec.structs import replace

from lantern.dice import Faces, show, totals
from lantern.i18n import N_, _, per_language, translated
from lantern.machine.events import AutoChosen, Message
from lantern.machine.gambles import FAILURE, SUCCESS, read_framing
from lantern.machine.procedure import Next, Outcome, Progress
from lantern.machine.prompts import Decision, Roll
from lantern.machine.reader import Reader
from lantern.machine.views import Preview
from lantern.machine.world import World
from lantern.rules.kit.checks import Check, Circumstance, plain_outline, read_circumstance
from lantern.rules.kit.wording import event
from lantern.rules.wanderstar.attempts import Attempt, Challenge, Factor, Offer, against_target, offer
from lantern.rules.wanderstar.crew import MOMENTUM, Crew, Member
from lantern.rules.wanderstar.declarations import Declarations
from lantern.rules.wanderstar.events import sentence
from lantern.rules.wanderstar.odds import verdicts
from lantern.rules.wanderstar.rolling import VERDICTS, commit, mark, roll_for, shown_total, throw
from lantern.rules.wanderstar.sheets import Tag
from lantern.rules.wanderstar.skills import CHARACTERISTICS, RANKS, skill_name
from lantern.story.blocks import Outline, Who
from lantern.story.rolls import headed
from lantern.story.source import Node, rule_word
from lantern.story.wording import alternatives, signed

_PASSES = (SUCCESS, "boxcars", "bare_success")
_OUTCOMES = (*_PASSES, FAILURE, "snake_eyes", "near_miss")
# These follow the opponent's dice, so they say whose result it is.
_OPPOSED_VERDICTS = {
    "boxcars": N_("Your boxcars! An exceptional success."),
    "success": N_("You win."),
    "failure": N_("You lose."),
    "snake_eyes": N_("Your snake eyes! A disastrous failure."),
}


class Testing(Progress, frozen=True, omit_defaults=True):
    attempt: Attempt | None = None
    natural: int | None = None
    """The player's dice, while the opponent has yet to roll."""
    passed: tuple[str, ...] = ()
    failed: tuple[str, ...] = ()


@cache
def _every_verdict(bonus: int, foe_bonus: int | None) -> frozenset[tuple[str, ...]]:
    rivals = [None] if foe_bonus is None else [natural + foe_bonus for natural in totals(2)]
    return frozenset(verdicts(natural, bonus, rival) for natural in totals(2) for rival in rivals)


def _outcome(counts_as: tuple[str, ...], written: Container[str]) -> str:
    return counts_as[0] if counts_as[0] in written else counts_as[-1]


@lru_cache(maxsize=1 << 10)
def _outline(who: Who, bonuses: frozenset[int], foe_bonus: int | None, written: tuple[str, ...]) -> Outline:
    reached = [{_outcome(it, written) for it in _every_verdict(bonus, foe_bonus)} for bonus in bonuses]
    return replace(
        plain_outline(who),
        possible=tuple(name for name in _OUTCOMES if name == FAILURE or any(name in each for each in reached)),
        certain=tuple(name for name in _OUTCOMES if all(name in each for each in reached)),
        passes=_PASSES,
        changes=frozenset({MOMENTUM}),
    )


@event
def _opposed(name: str, faces: Faces, bonus: int, yours: int, verdict: str) -> Message:
    total = sum(faces) + bonus
    result = _("{total} against your {yours}.", total=shown_total(total), yours=shown_total(yours))
    roll = headed(name, f"{show(faces)}  {signed(bonus)}  =  {result}")
    won = verdict in _PASSES
    tie = [_("You are defending, so a tie is yours.") if won else _("A tie goes against you.")] * (total == yours)
    return Message("  ".join([roll, *tie, translated(_OPPOSED_VERDICTS[verdict])]), "good" if won else "bad")


def _retold(world: World[Crew], attempt: Attempt) -> Attempt:
    """With the author's labels as the player reads them. No other tag that bears on a roll applies to nothing."""
    if not (attempt.edge or attempt.hindrances):
        return attempt
    shown = partial(_shown, world)
    return replace(attempt, edge=shown(attempt.edge), hindrances=tuple(map(shown, attempt.hindrances)))


def _shown(world: World[Crew], factor: Factor) -> Factor:
    return Tag(world.retold(factor.name), ()) if isinstance(factor, Tag) and not factor.applies else factor


def _is_told(world: World[Crew]) -> bool:
    return bool(world.events) and isinstance(world.events[-1], AutoChosen)


def _skill_names(challenge: Challenge) -> str:
    return alternatives([skill_name(skill) for skill, _characteristic in challenge.skills])


def _opponent_name(opponent: str) -> str:
    return opponent or _("The opponent")


@lru_cache(maxsize=1 << 12)
def _offer_among(members: tuple[Member, ...], candidates: tuple[str, ...], challenge: Challenge) -> Offer:
    return offer(tuple([member for member in members if member.id in candidates]), challenge)


@per_language
def _who_tries(offered: Offer, everyone: bool, opponent: str, defending: bool) -> Decision:
    title = _("Everyone rolls.") if everyone else _("Who tries?")
    skills, foe_bonus = _skill_names(offered.challenge), offered.challenge.foe_bonus
    if foe_bonus is None:
        return offered.decision(title, against_target(skills))
    source = N_("{skills}, against {name} (2D6{bonus})")
    if defending:
        source = N_("{skills}, defending against {name} (2D6{bonus}), so you win a tie")
    detail = translated(source, skills=skills, name=_opponent_name(opponent), bonus=signed(foe_bonus + defending))
    return offered.decision(title, detail, "opposed")


class SkillTest(Check, frozen=True, eq=False, kw_only=True):
    declared: Declarations
    challenge: Challenge
    edge: Circumstance
    free_edge: Circumstance
    hindrance: Circumstance
    opponent: str
    """Empty unless the author names one."""
    defending: bool
    """The player wins a tie. The challenge then has the opponent's bonus one lower, which comes to the same."""

    progress_type = Testing
    untried = Testing()
    everyone: ClassVar[bool] = False

    def outline(self) -> Outline:
        return _outline(self.who, frozenset(self._bonuses()), self.challenge.foe_bonus, tuple(self.outcomes))

    def _bonuses(self) -> set[int]:
        if self.declared.open_crew:
            return set(RANKS.values())
        return {
            sheet.rank(skill)
            for sheet in self.declared.roster.values()
            for skill, _characteristic in self.challenge.skills
        }

    def offer_to(self, world: World[Crew], candidates: tuple[str, ...], to_keep: bool = False) -> Offer:
        """One whose attempt is `to_keep` has the author's labels in the original."""
        challenge = self.challenge
        if world.items and (tools := self.declared.tools_among(world.items)):
            challenge = replace(challenge, tools=tools)
        if self.edge.condition or self.hindrance.condition or self.free_edge.condition:
            challenge = self._in_circumstances(world, challenge, to_keep)
        return _offer_among(world.crew.members, candidates, challenge)

    def _in_circumstances(self, world: World[Crew], challenge: Challenge, to_keep: bool) -> Challenge:
        def factors(circumstance: Circumstance, unlabelled: str) -> tuple[Factor, ...]:
            labels = circumstance.applying(world)
            return tuple([Tag(it if to_keep else world.retold(it), ()) if it else unlabelled for it in labels])

        edges, hindrances = factors(self.edge, "preparation"), factors(self.hindrance, "hard_going")
        if edges or hindrances:
            challenge = replace(challenge, edges=edges, hindrances=hindrances)
        for edge in factors(self.free_edge, "preparation"):
            challenge = replace(challenge, free_edge=edge)
        return challenge

    def _candidates(self, world: World[Crew], progress: Testing) -> tuple[str, ...]:
        return world.present(self.who)

    def forecast(self, world: World[Crew], present: Sequence[str]) -> Preview:
        offered = self.offer_to(world, tuple(present))
        return Preview(skill_name(offered.plain.attempt.skill), offered.plain.odds, boost=offered.boost)

    @property
    def setbacks(self) -> tuple[str, ...]:
        return (FAILURE, *(name for name in ("near_miss", "snake_eyes") if name in self.outcomes))

    def choosing(self, progress: Testing) -> bool:
        return progress.attempt is None

    def offer(self, world: World[Crew], progress: Testing) -> Decision:
        offered = self.offer_to(world, self._candidates(world, progress))
        return _who_tries(offered, self.everyone, self.opponent, self.defending)

    def advise(self, world: World[Crew], progress: Testing, decision: Decision) -> str:
        return self.offer_to(world, self._candidates(world, progress)).best.id

    def commit(self, world: World[Crew], progress: Testing, option: str) -> tuple[str, Testing]:
        attempts = self.offer_to(world, self._candidates(world, progress), to_keep=True).attempts
        attempt = attempts[option]
        if len(attempts) > 1 and not (attempt.cost or self.everyone or _is_told(world)):
            world.emit(sentence(N_("{name} tries."), name=world.crew.member(attempt.who).name))
        commit(world, _retold(world, attempt))
        return attempt.who, Testing(attempt, None, progress.passed, progress.failed)

    def roll(self, world: World[Crew], progress: Testing) -> Roll:
        assert progress.attempt is not None
        if progress.natural is None:
            return roll_for(world, progress.attempt, "test")
        label = _("Opposing {skill}", skill=skill_name(progress.attempt.skill))
        return Roll(2, "opposition", label, _opponent_name(self.opponent))

    def rolled(self, world: World[Crew], progress: Testing, faces: Faces) -> Next:
        attempt, foe_bonus = progress.attempt, self.challenge.foe_bonus
        assert attempt is not None
        if progress.natural is None:
            natural = throw(world, _retold(world, attempt), faces, named=self.everyone, opposed=foe_bonus is not None)
            if foe_bonus is not None:
                return replace(progress, natural=natural)
            return self._conclude(world, progress, attempt.who, verdicts(natural, attempt.bonus))
        assert foe_bonus is not None
        counts_as = verdicts(progress.natural, attempt.bonus, sum(faces) + foe_bonus)
        yours = progress.natural + attempt.bonus
        world.emit(_opposed(_opponent_name(self.opponent), faces, foe_bonus + self.defending, yours, counts_as[0]))
        if counts_as[-1] == FAILURE:
            mark(world, attempt)
        return self._conclude(world, progress, attempt.who, counts_as)

    def _conclude(self, world: World[Crew], progress: Testing, who: str, counts_as: tuple[str, ...]) -> Next:
        return Outcome(_outcome(counts_as, self.outcomes))

    def fits(self, world: World[Crew], progress: Testing) -> bool:
        return super().fits(world, progress) and (progress.natural is None or self.challenge.foe_bonus is not None)


@event
def _crew_tested(passed: int, rolled: int, needed: int) -> Message:
    count = _("{passed} of {rolled} passed; it takes {needed}.", passed=passed, rolled=rolled, needed=needed)
    verdict = translated(VERDICTS[SUCCESS if passed >= needed else FAILURE])
    return Message(f"{count}  {verdict}", "good" if passed >= needed else "bad", ("crew_test",))


class CrewTest(SkillTest, frozen=True, eq=False, kw_only=True):
    """Everyone in `who` rolls. The first whose roll went the way of the whole becomes the actor."""

    must_pass: str

    everyone: ClassVar[bool] = True

    def outline(self) -> Outline:
        return replace(super().outline(), sets_actor=False, moves_actor=True)

    def _needed(self, rollers: int) -> int:
        return {"all": rollers, "half": (rollers + 1) // 2, "one": 1}[self.must_pass]

    def _candidates(self, world: World[Crew], progress: Testing) -> tuple[str, ...]:
        """The next who has yet to roll."""
        return tuple([who for who in world.present(self.who) if who not in progress.passed + progress.failed][:1])

    def can_be_tried(self, world: World[Crew], progress: Testing) -> bool:
        return bool(self._candidates(world, progress))

    def _conclude(self, world: World[Crew], progress: Testing, who: str, counts_as: tuple[str, ...]) -> Next:
        passed = counts_as[-1] == SUCCESS
        progress = Testing(None, None, progress.passed + (who,) * passed, progress.failed + (who,) * (not passed))
        if self._candidates(world, progress):
            return progress
        rollers = len(progress.passed + progress.failed)
        enough = len(progress.passed) >= self._needed(rollers)
        if rollers > 1:
            world.emit(_crew_tested(len(progress.passed), rollers, self._needed(rollers)))
        world.actor = (progress.passed if enough else progress.failed)[0]
        return Outcome(SUCCESS if enough else FAILURE)

    def forecast(self, world: World[Crew], present: Sequence[str]) -> Preview:
        by_passes, offers = [Fraction(1)], [self.offer_to(world, (who,)) for who in present]
        for odds in (each.plain.odds for each in offers):
            after = [share * (1 - odds) for share in by_passes] + [Fraction(0)]
            for passes, share in enumerate(by_passes):
                after[passes + 1] += share * odds
            by_passes = after
        skills = _skill_names(self.challenge)
        label = _("{skills}, everyone", skills=skills) if len(present) > 1 else skills
        odds = sum(by_passes[self._needed(len(present)) :], Fraction(0))
        return Preview(label, odds, is_open=any(len(each.attempts) > 1 for each in offers))

    def roller(self, option: str) -> None:
        """No one of them has the odds, or bears the cost."""


def read_test(declared: Declarations, node: Node, reader: Reader) -> SkillTest:
    skills = [
        word for each in node["skill"].each() if (word := reader.word(each, declared.skills, "skill", "unknown-skill"))
    ]
    characteristic = reader.word(node["characteristic"], CHARACTERISTICS, "characteristic")
    opposed, must_pass = node["opposed"], reader.word(node["must_pass"], ("all", "half", "one"), "`must_pass` setting")
    everyone = bool(node["must_pass"]) or rule_word(node["who"].text()) == "all"
    defending = opposed["defending"].flag()
    _refuse_outcomes(node, reader, everyone)
    challenge = Challenge(
        tuple((skill, characteristic or declared.skills[skill]) for skill in skills),
        declared.read_situations(node["situation"]),
        foe_bonus=opposed["bonus"].number() - defending if opposed else None,
    )
    kind: Callable[..., SkillTest] = partial(CrewTest, must_pass=must_pass or "all") if everyone else SkillTest
    return kind(
        outcomes=reader.outcomes(node, _OUTCOMES),
        framing=read_framing(node, reader),
        declared=declared,
        challenge=challenge,
        who=reader.who(node["who"]),
        edge=read_circumstance(node, "edge", reader),
        free_edge=read_circumstance(node, "free_edge", reader),
        hindrance=read_circumstance(node, "hindrance", reader),
        opponent=reader.shown(opposed, "name"),
        defending=defending,
    )


def _refuse_outcomes(node: Node, reader: Reader, everyone: bool) -> None:
    margins = ("bare_success", "near_miss")
    for key in (*margins, "boxcars", "snake_eyes") if everyone else margins if node["opposed"] else ():
        if key in node:
            sort = "a test that everyone rolls" if everyone else "an opposed test"
            reader.report(
                "conflicting-keys", node[key].heading, f"{sort} has no `{key}`", "use `success` and `failure`"
            )
