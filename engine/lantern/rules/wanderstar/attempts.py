"""The ways in which a Wanderer can attempt something, each with its odds."""

from collections.abc import Mapping
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from lantern.machine.prompts import Decision, Option
from lantern.rules.wanderstar.crew import MOST_MOMENTUM, Member
from lantern.rules.wanderstar.odds import odds_of, opposed_odds, succeeds
from lantern.rules.wanderstar.sheets import Sheet, Tag
from lantern.rules.wanderstar.skills import PHYSICAL, SKILLS, TRAINED, rank_name
from lantern.story.wording import listed, percent, signed, titled

WITH_ADVANTAGE = "+advantage"
_EDGE_COST, _CHARACTERISTIC_COST = 1, 2


class Challenge(Struct, frozen=True, cache_hash=True):
    """A test as it stands for whoever tries it. `skills` pairs each with the characteristic that it uses here."""

    skills: tuple[tuple[str, str], ...]
    situations: tuple[str, ...] = ()
    tools: tuple[Tag, ...] = ()
    edges: tuple[str, ...] = ()
    hindrances: tuple[str, ...] = ()
    free_edge: str = ""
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
    hindrances: tuple[str, ...] = ()
    banes: tuple[str, ...] = ()
    edge: str = ""
    cost: int = 0

    @property
    def mode(self) -> int:
        return bool(self.edge) - bool(self.hindrances)


class Approach(Struct, frozen=True, eq=False):
    attempt: Attempt
    option: Option
    odds: Fraction
    chance: float
    """The odds again, for quick comparison."""
    lessons: tuple[str, ...]


def approaches(member: Member, challenge: Challenge) -> tuple[Approach, ...]:
    """The roll as things stand, and then the roll with Advantage if there is a source."""
    return _approaches(member.id, member.sheet, member.lasting, member.momentum, challenge)


def affordable(member: Member, challenge: Challenge) -> list[Approach]:
    return [approach for approach in approaches(member, challenge) if approach.option.why is None]


@lru_cache(maxsize=1 << 14)
def _approaches(
    who: str, sheet: Sheet, lasting: tuple[str, ...], momentum: int, challenge: Challenge
) -> tuple[Approach, ...]:
    plain, pressed = [], []
    for skill, characteristic in challenge.skills:
        banes = tuple(bane.name for bane in sheet.banes if bane.bears_on(skill, challenge.situations))
        injury = "maimed" if characteristic in PHYSICAL else "broken"
        weak = [titled(characteristic)] * (characteristic in sheet.disadvantages) + [titled(injury)] * (
            injury in lasting
        )
        attempt = Attempt(
            who, skill, sheet.rank(skill), (*banes, *weak, *challenge.hindrances), banes, challenge.free_edge
        )
        plain.append(attempt)
        tags = [tag.name for tag in sheet.boons + challenge.tools if tag.bears_on(skill, challenge.situations)]
        sources = [(edge, _EDGE_COST) for edge in (*tags, *challenge.edges)]
        sources += [(titled(characteristic), _CHARACTERISTIC_COST)] * (characteristic in sheet.advantages)
        if sources and not challenge.free_edge:
            pressed.append(replace(attempt, edge=sources[0][0], cost=sources[0][1]))
    best = [
        max(attempts, key=lambda attempt: (attempt.cost <= momentum, _odds(attempt, challenge)))
        for attempts in (plain, pressed)
        if attempts
    ]
    return tuple(_approach(attempt, sheet, momentum, challenge) for attempt in best)


def _odds(attempt: Attempt, challenge: Challenge) -> Fraction:
    if challenge.foe_bonus is None:
        return odds_of(succeeds, attempt.mode, attempt.bonus)
    return opposed_odds(attempt.mode, attempt.bonus, challenge.foe_bonus)


def _approach(attempt: Attempt, sheet: Sheet, momentum: int, challenge: Challenge) -> Approach:
    odds, name = _odds(attempt, challenge), sheet.short_name
    detail = terms(attempt, momentum)
    option = Option(
        attempt.who + WITH_ADVANTAGE * bool(attempt.cost),
        name,
        f"{titled(attempt.skill)}: {detail}" if len(challenge.skills) > 1 else detail,
        odds,
        why=f"{name} has {momentum or 'no'} Momentum." if attempt.cost > momentum else None,
        group=attempt.who,
    )
    lessons = ("advantage",) if attempt.cost else ("disadvantage",) * bool(attempt.hindrances)
    return Approach(attempt, option, odds, float(odds), lessons)


def terms(attempt: Attempt, momentum: int) -> str:
    """What bears on the roll, or what paying for Advantage changes."""
    if attempt.cost:
        effect = f"{_subject(attempt)} cancels it" if attempt.hindrances else edge_effect(attempt)
        return f"{effect[:1].upper()}{effect[1:]}, for {attempt.cost} Momentum"
    rank = rank_name(attempt.bonus) + ("" if attempt.bonus == TRAINED else f" {signed(attempt.bonus)}")
    if attempt.edge:
        return f"{rank}, {edge_effect(attempt)}"
    if attempt.hindrances:
        return f"{rank}, {listed(attempt.hindrances)} (Disadvantage{', +1 Momentum' * (momentum < MOST_MOMENTUM)})"
    return rank


def _subject(attempt: Attempt) -> str:
    """A name can open a sentence. An author's phrase, such as `something to offer her`, reads better in brackets."""
    return f"Advantage ({attempt.edge})" if attempt.edge[:1].islower() else attempt.edge


def edge_effect(attempt: Attempt) -> str:
    if attempt.hindrances:
        return f"{_subject(attempt)} cancels {listed(attempt.hindrances)}"
    return f"Advantage from {attempt.edge}"


class Offer(Struct, frozen=True, eq=False):
    decision: Decision
    attempts: Mapping[str, Attempt]
    """The enabled options."""
    best: Approach
    """The best odds, at the lowest price."""
    plain: Approach
    """The best odds that cost nothing."""

    def summed_up(self, option: Option, *notes: str) -> Option:
        """An option that leads to this offer, with the odds as things stand and what Momentum would make of them."""
        if hindrances := self.plain.attempt.hindrances:
            notes += (f"Disadvantage ({listed(hindrances)})",)
        if price := self.best.attempt.cost:
            notes += (f"{percent(self.best.odds)} for {price} Momentum",)
        return replace(option, detail=", ".join(filter(None, notes)), odds=self.plain.odds)


@lru_cache(maxsize=1 << 13)
def offer(members: tuple[Member, ...], challenge: Challenge, title: str, detail: str, lesson: str = "test") -> Offer:
    """The `attempt` prompt, with whoever has the best chance at the top."""
    ranked = sorted(members, key=lambda member: -max([each.chance for each in affordable(member, challenge)]))
    ways = [approach for member in ranked for approach in approaches(member, challenge)]
    enabled = [approach for approach in ways if approach.option.why is None]
    lessons = tuple(dict.fromkeys([lesson, *(each for approach in enabled for each in approach.lessons)]))
    return Offer(
        Decision("attempt", tuple([approach.option for approach in ways]), title, lessons, detail=detail),
        {approach.option.id: approach.attempt for approach in enabled},
        max(enabled, key=lambda approach: (approach.chance, -approach.attempt.cost)),
        max([approach for approach in enabled if not approach.attempt.cost], key=lambda approach: approach.chance),
    )
