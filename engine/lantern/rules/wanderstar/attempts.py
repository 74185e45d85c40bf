"""The ways in which a Wanderer can attempt something, each with its odds."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache
from itertools import chain

from msgspec import Struct
from msgspec.structs import replace

from lantern.i18n import _
from lantern.machine.prompts import Decision, Option
from lantern.rules.wanderstar.crew import MOST_MOMENTUM, Member
from lantern.rules.wanderstar.factors import Factor, as_subject, disadvantage_note, factor_name, factor_names
from lantern.rules.wanderstar.odds import TARGET, odds_of, opposed_odds, succeeds
from lantern.rules.wanderstar.sheets import Sheet, Tag
from lantern.rules.wanderstar.skills import PHYSICAL, SKILLS, TRAINED, rank_name, skill_name
from lantern.story.wording import percent, signed

WITH_ADVANTAGE = "+advantage"
_EDGE_COST, _CHARACTERISTIC_COST = 1, 2


class Challenge(Struct, frozen=True, cache_hash=True):
    """A test as it stands for whoever tries it. `skills` pairs each with the characteristic that it uses here."""

    skills: tuple[tuple[str, str], ...]
    situations: tuple[str, ...] = ()
    tools: tuple[Tag, ...] = ()
    edges: tuple[Factor, ...] = ()
    hindrances: tuple[Factor, ...] = ()
    free_edge: Factor = ""
    """A source of Advantage that costs nothing."""
    foe_bonus: int | None = None


def with_characteristics(*skills: str) -> tuple[tuple[str, str], ...]:
    """Each skill with the characteristic that it usually goes with."""
    return tuple([(skill, SKILLS[skill]) for skill in skills])


class Attempt(Struct, frozen=True, omit_defaults=True):
    """One Wanderer's roll, settled but for the dice. `edge` is the source of Advantage that `cost` pays for."""

    who: str
    skill: str
    bonus: int
    hindrances: tuple[Factor, ...] = ()
    banes: tuple[str, ...] = ()
    edge: Factor = ""
    cost: int = 0

    @property
    def mode(self) -> int:
        return bool(self.edge) - bool(self.hindrances)


class Approach(Struct, frozen=True, eq=False):
    id: str
    attempt: Attempt
    odds: Fraction
    chance: float
    """The odds again, for quick comparison."""


def approaches(member: Member, challenge: Challenge) -> tuple[Approach, ...]:
    """The roll as things stand, and then the roll with Advantage if there is a source."""
    spendable = min(member.momentum, _CHARACTERISTIC_COST)
    return _approaches(member.id, member.sheet, member.lasting, spendable, challenge)


def affordable(member: Member, challenge: Challenge) -> list[Approach]:
    return [approach for approach in approaches(member, challenge) if approach.attempt.cost <= member.momentum]


@lru_cache(maxsize=1 << 14)
def _approaches(
    who: str, sheet: Sheet, lasting: tuple[str, ...], momentum: int, challenge: Challenge
) -> tuple[Approach, ...]:
    plain, paid = [], []
    for skill, characteristic in challenge.skills:
        banes = [bane for bane in sheet.banes if bane.bears_on(skill, challenge.situations)]
        injury = "maimed" if characteristic in PHYSICAL else "broken"
        weak = [characteristic] * (characteristic in sheet.disadvantages) + [injury] * (injury in lasting)
        hindrances, invoked = (*banes, *weak, *challenge.hindrances), tuple([bane.name for bane in banes])
        attempt = Attempt(who, skill, sheet.rank(skill), hindrances, invoked, challenge.free_edge)
        plain.append(_approach(attempt, challenge))
        tags = [tag for tag in sheet.boons + challenge.tools if tag.bears_on(skill, challenge.situations)]
        sources = [(edge, _EDGE_COST) for edge in (*tags, *challenge.edges)]
        sources += [(characteristic, _CHARACTERISTIC_COST)] * (characteristic in sheet.advantages)
        if sources and not challenge.free_edge:
            paid.append(_approach(replace(attempt, edge=sources[0][0], cost=sources[0][1]), challenge))
    return tuple(max(it, key=lambda each: (each.attempt.cost <= momentum, each.chance)) for it in (plain, paid) if it)


def _approach(attempt: Attempt, challenge: Challenge) -> Approach:
    if challenge.foe_bonus is None:
        odds = odds_of(succeeds, attempt.mode, attempt.bonus)
    else:
        odds = opposed_odds(attempt.mode, attempt.bonus, challenge.foe_bonus)
    return Approach(attempt.who + WITH_ADVANTAGE * bool(attempt.cost), attempt, odds, float(odds))


def terms(attempt: Attempt, momentum: int) -> str:
    """What bears on the roll, or what paying for Advantage changes."""
    edge, hindrances = attempt.edge, attempt.hindrances
    if attempt.cost and hindrances:
        return _("{edge} cancels it, for {cost} Momentum", edge=as_subject(edge), cost=attempt.cost)
    if attempt.cost:
        return _("Advantage from {edge}, for {cost} Momentum", edge=factor_name(edge), cost=attempt.cost)
    rank = rank_name(attempt.bonus) + ("" if attempt.bonus == TRAINED else f" {signed(attempt.bonus)}")
    if not hindrances:
        return _("{rank}, Advantage from {edge}", rank=rank, edge=factor_name(edge)) if edge else rank
    causes = factor_names(hindrances)
    if edge:
        return _("{rank}, {edge} cancels {hindrances}", rank=rank, edge=as_subject(edge), hindrances=causes)
    if momentum < MOST_MOMENTUM:
        return _("{rank}, {hindrances} (Disadvantage, +1 Momentum)", rank=rank, hindrances=causes)
    return _("{rank}, {hindrances} (Disadvantage)", rank=rank, hindrances=causes)


def against_target(skills: str) -> str:
    """The detail of a test's prompt. `skills` are already named."""
    return _("{skills}, {target} or more", skills=skills, target=TARGET)


class Offer(Struct, frozen=True, eq=False):
    """It is cached, and so holds no words."""

    challenge: Challenge
    ways: tuple[tuple[Member, Approach], ...]
    """Whoever has the best chance comes first."""
    attempts: Mapping[str, Attempt]
    """Those that can be paid for, by the ids of their options."""
    best: Approach
    """The best odds, at the lowest price."""
    plain: Approach
    """The best odds that cost nothing."""
    lessons: tuple[str, ...]

    def decision(self, title: str, detail: str, lesson: str = "test") -> Decision:
        options = tuple([self._option(member, approach) for member, approach in self.ways])
        return Decision("attempt", options, title, (lesson, *self.lessons), detail=detail)

    def _option(self, member: Member, approach: Approach) -> Option:
        attempt, name, momentum, why = approach.attempt, member.name, member.momentum, None
        detail = terms(attempt, momentum)
        if len(self.challenge.skills) > 1:
            detail = f"{skill_name(attempt.skill)}: {detail}"
        if attempt.cost > momentum:
            why = (
                _("{name} has {n} Momentum.", name=name, n=momentum)
                if momentum
                else _("{name} has no Momentum.", name=name)
            )
        return Option(approach.id, name, detail, approach.odds, why=why, group=member.id)

    def summary(self, option: Option, *notes: str) -> Option:
        """An option that leads to this offer, with the odds as things stand and what Momentum would make of them."""
        if hindrances := self.plain.attempt.hindrances:
            notes += (disadvantage_note(hindrances),)
        if cost := self.best.attempt.cost:
            notes += (_("{odds} for {cost} Momentum", odds=percent(self.best.odds), cost=cost),)
        return replace(option, detail=", ".join(filter(None, notes)), odds=self.plain.odds)


@lru_cache(maxsize=1 << 13)
def offer(members: tuple[Member, ...], challenge: Challenge) -> Offer:
    each = [[(member, approach) for approach in approaches(member, challenge)] for member in members]
    each.sort(key=lambda ways: -max([it.chance for member, it in ways if it.attempt.cost <= member.momentum]))
    ways = tuple(chain.from_iterable(each))
    enabled = [approach for member, approach in ways if approach.attempt.cost <= member.momentum]
    attempts = {approach.id: approach.attempt for approach in enabled}
    lessons = ["advantage" if it.cost else "disadvantage" for it in attempts.values() if it.cost or it.hindrances]
    return Offer(
        challenge,
        ways,
        attempts,
        max(enabled, key=lambda approach: (approach.chance, -approach.attempt.cost)),
        max([approach for approach in enabled if not approach.attempt.cost], key=lambda approach: approach.chance),
        tuple(dict.fromkeys(lessons)),
    )
