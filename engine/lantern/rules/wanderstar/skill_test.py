"""The `test` step: one Wanderer or the whole crew, against 8 or against someone."""

from collections.abc import Collection
from fractions import Fraction
from typing import Any, ClassVar

from msgspec import Struct
from msgspec.structs import replace

from lantern.dice import Faces, signed, totals
from lantern.machine.outline import Outline
from lantern.machine.procedure import Next, Outcome, Procedure, Progress
from lantern.machine.prompts import Decision, Question, Roll
from lantern.machine.reader import Reader
from lantern.machine.table import Table
from lantern.machine.views import Preview
from lantern.rules.wanderstar.attempts import Attempt, Challenge, Offer, commit, mark, offer, roll_for, throw
from lantern.rules.wanderstar.codex import Codex
from lantern.rules.wanderstar.crew import MOMENTUM, Crew
from lantern.rules.wanderstar.events import CrewTested, Opposed, Trying
from lantern.rules.wanderstar.odds import TARGET, verdicts
from lantern.rules.wanderstar.skills import CHARACTERISTICS, RANKS, titled
from lantern.story.blocks import Who
from lantern.story.expressions import Condition
from lantern.story.people import listed
from lantern.story.source import Node, rule_word

_PASSES = ("success", "boxcars", "bare_success")
_OUTCOMES = (*_PASSES, "failure", "snake_eyes", "near_miss")


class Testing(Progress, frozen=True, omit_defaults=True):
    attempt: Attempt | None = None
    natural: int | None = None
    """The player's dice, while the opponent has yet to roll."""
    passed: tuple[str, ...] = ()
    failed: tuple[str, ...] = ()


_UNTRIED = Testing()


class Circumstance(Struct, frozen=True):
    """An `edge` or a `hindrance`."""

    condition: Condition
    label: str


class SkillTest(Procedure, frozen=True, eq=False):
    codex: Codex
    challenge: Challenge
    who: Who
    edge: Circumstance | None
    hindrance: Circumstance | None
    opponent: str
    name: str
    """The skills, as the player reads them."""
    title: str
    lesson: str

    progress_type: ClassVar[Any] = Testing
    everyone: ClassVar[bool] = False

    def outline(self) -> Outline:
        reached = [self._reached_with(bonus) for bonus in self._bonuses()]
        return Outline(
            possible=tuple(name for name in _OUTCOMES if name == "failure" or any(name in each for each in reached)),
            certain=tuple(name for name in _OUTCOMES if all(name in each for each in reached)),
            passes=_PASSES,
            who=self.who,
            if_absent="failure",
            sets_actor=True,
            changes=frozenset({MOMENTUM}),
        )

    def _bonuses(self) -> set[int]:
        if self.codex.open_crew:
            return set(RANKS.values())
        return {sheet.rank(skill) for sheet in self.codex.roster.values() for skill, _ in self.challenge.skills}

    def _reached_with(self, bonus: int) -> set[str]:
        foe_bonus = self.challenge.foe_bonus
        rivals = [None] if foe_bonus is None else [natural + foe_bonus for natural in totals(2)]
        return {self._outcome(verdicts(natural, bonus, rival)) for natural in totals(2) for rival in rivals}

    def _outcome(self, counts_as: tuple[str, ...]) -> str:
        return counts_as[0] if counts_as[0] in self.outcomes else counts_as[-1]

    def offer_to(self, table: Table[Crew], candidates: Collection[str], title: str = "") -> Offer:
        challenge = self.challenge
        tools = self.codex.tools_among(table.items) if table.items else ()
        edges, hindrances = _labels(table, self.edge), _labels(table, self.hindrance)
        if tools or edges or hindrances:
            challenge = replace(challenge, tools=tools, edges=edges, hindrances=hindrances)
        members = tuple([member for member in table.crew.members if member.id in candidates])
        return offer(members, challenge, title, self.lesson)

    def _offer(self, table: Table[Crew], progress: Testing) -> Offer:
        return self.offer_to(table, table.present(self.who), f"Who tries?  {self.title}")

    def begin(self, table: Table[Crew]) -> Next:
        return _UNTRIED if table.present(self.who) else Outcome("failure")

    def ask(self, table: Table[Crew], progress: Testing) -> Question:
        if progress.attempt is None:
            return self._offer(table, progress).decision
        if progress.natural is None:
            return roll_for(table, progress.attempt, "test")
        return Roll(2, "opposition", f"Opposing {titled(progress.attempt.skill)}", self.opponent)

    def chose(self, table: Table[Crew], progress: Testing, option: str) -> Next:
        offered = self._offer(table, progress)
        attempt = offered.attempts[option]
        table.actor = attempt.who
        if not (attempt.cost or self.everyone) and len(offered.attempts) > 1:
            table.emit(Trying(table.crew.member(attempt.who).name))
        commit(table, attempt)
        return Testing(attempt, None, progress.passed, progress.failed)

    def rolled(self, table: Table[Crew], progress: Testing, faces: Faces) -> Next:
        attempt, foe_bonus = progress.attempt, self.challenge.foe_bonus
        assert attempt is not None
        if progress.natural is None:
            natural = throw(table, attempt, faces, named=self.everyone, opposed=foe_bonus is not None)
            if foe_bonus is not None:
                return replace(progress, natural=natural)
            return self._conclude(table, progress, attempt.who, verdicts(natural, attempt.bonus))
        assert foe_bonus is not None
        counts_as = verdicts(progress.natural, attempt.bonus, sum(faces) + foe_bonus)
        table.emit(Opposed(self.opponent, faces, foe_bonus, progress.natural + attempt.bonus, counts_as[0]))
        if counts_as[-1] == "failure":
            mark(table, attempt)
        return self._conclude(table, progress, attempt.who, counts_as)

    def _conclude(self, table: Table[Crew], progress: Testing, who: str, counts_as: tuple[str, ...]) -> Next:
        return Outcome(self._outcome(counts_as))

    def fits(self, table: Table[Crew], progress: Testing) -> bool:
        if progress.attempt is None:
            return bool(self._waiting(table, progress))
        return progress.natural is None or self.challenge.foe_bonus is not None

    def _waiting(self, table: Table[Crew], progress: Testing) -> list[str]:
        return [who for who in table.present(self.who) if who not in progress.passed + progress.failed]

    def advise(self, table: Table[Crew], progress: Testing, decision: Decision) -> str:
        return self._offer(table, progress).best.option.id

    def preview(self, table: Table[Crew]) -> Preview | None:
        if not table.present(self.who):
            return None
        best = self._offer(table, _UNTRIED).best
        return Preview(titled(best.attempt.skill), best.odds)


class CrewTest(SkillTest, frozen=True, eq=False):
    """Everyone in `who` rolls. The first whose roll went the way of the whole becomes the actor."""

    must_pass: str

    everyone: ClassVar[bool] = True

    def outline(self) -> Outline:
        return replace(super().outline(), sets_actor=False, moves_actor=True)

    def _needed(self, rollers: int) -> int:
        return {"all": rollers, "half": (rollers + 1) // 2, "one": 1}[self.must_pass]

    def _offer(self, table: Table[Crew], progress: Testing) -> Offer:
        return self.offer_to(table, self._waiting(table, progress)[:1], f"Everyone rolls.  {self.title}")

    def _conclude(self, table: Table[Crew], progress: Testing, who: str, counts_as: tuple[str, ...]) -> Next:
        passed = counts_as[-1] == "success"
        progress = Testing(None, None, progress.passed + (who,) * passed, progress.failed + (who,) * (not passed))
        if self._waiting(table, progress):
            return progress
        rollers = len(progress.passed + progress.failed)
        enough = len(progress.passed) >= self._needed(rollers)
        if rollers > 1:
            table.emit(CrewTested(len(progress.passed), rollers, self._needed(rollers)))
        table.actor = (progress.passed if enough else progress.failed)[0]
        return Outcome("success" if enough else "failure")

    def preview(self, table: Table[Crew]) -> Preview | None:
        rollers = table.present(self.who)
        if not rollers:
            return None
        by_passes = [Fraction(1)]
        for who in rollers:
            odds = self.offer_to(table, (who,)).best.odds
            after = [share * (1 - odds) for share in by_passes] + [Fraction(0)]
            for passes, share in enumerate(by_passes):
                after[passes + 1] += share * odds
            by_passes = after
        label = f"{self.name}, everyone" if len(rollers) > 1 else self.name
        return Preview(label, sum(by_passes[self._needed(len(rollers)) :], Fraction(0)))


def _labels(table: Table[Crew], circumstance: Circumstance | None) -> tuple[str, ...]:
    return (circumstance.label,) if circumstance and table.holds(circumstance.condition) else ()


def read_test(codex: Codex, node: Node, reader: Reader) -> SkillTest:
    skills = [
        word for each in node["skill"].each() if (word := reader.word(each, codex.skills, "skill", "unknown-skill"))
    ]
    characteristic = reader.word(node["characteristic"], CHARACTERISTICS, "characteristic")
    opposed, must_pass = node["opposed"], reader.word(node["must_pass"], ("all", "half", "one"), "`must_pass` setting")
    everyone = bool(node["must_pass"]) or rule_word(node["who"].text()) == "all"
    _refuse_outcomes(node, reader, everyone)
    challenge = Challenge(
        tuple((skill, characteristic or codex.skills[skill]) for skill in skills),
        codex.read_situations(node["situation"]),
        foe_bonus=opposed["bonus"].number() if opposed else None,
    )
    name, opponent = listed([titled(skill) for skill in skills], "or"), opposed["name"].text("The opponent")
    target = f"against {opponent} (2D6{signed(opposed['bonus'].number())})" if opposed else f"{TARGET} or more"
    fields = (
        reader.outcomes(node, _OUTCOMES),
        codex,
        challenge,
        reader.who(node["who"]),
        _read_circumstance(node, reader, "edge", "Preparation"),
        _read_circumstance(node, reader, "hindrance", "Hard going"),
        opponent,
        name,
        f"{name}, {target}",
        "opposed" if opposed else "test",
    )
    return CrewTest(*fields, must_pass or "all") if everyone else SkillTest(*fields)


def _read_circumstance(node: Node, reader: Reader, key: str, label: str) -> Circumstance | None:
    condition = reader.condition(node[key])
    return Circumstance(condition, node[f"{key}_label"].text() or label) if condition else None


def _refuse_outcomes(node: Node, reader: Reader, everyone: bool) -> None:
    margins = ("bare_success", "near_miss")
    for key in (*margins, "boxcars", "snake_eyes") if everyone else margins if node["opposed"] else ():
        if key in node:
            sort = "a test that everyone rolls" if everyone else "an opposed test"
            reader.report(
                "conflicting-keys", node[key].heading, f"{sort} has no `{key}`", "use `success` and `failure`"
            )
