"""The ways in which a Wanderer can attempt something, each with its odds."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from lantern.dice import Faces, show
from lantern.i18n import N_, _, per_language, translated
from lantern.machine.prompts import ATTEMPT, Decision, Option
from lantern.rules.wanderstar.catalogue import edges_among
from lantern.rules.wanderstar.crew import MOST_MOMENTUM, Member
from lantern.rules.wanderstar.names import NODE_NAMES, name_of
from lantern.rules.wanderstar.odds import ADVANTAGE, DISADVANTAGE, TARGET, kept, odds_of_success
from lantern.rules.wanderstar.sheets import Sheet, Tag
from lantern.rules.wanderstar.skills import CHARACTERISTIC_NAMES, PHYSICAL, SKILLS, TRAINED, rank_name, skill_name
from lantern.story.rolls import headed
from lantern.story.wording import labelled, listed, percent, signed

WITH_ADVANTAGE = "+advantage"
_EDGE_COST, _CHARACTERISTIC_COST = 1, 2

Factor = str | Tag
"""A reason for Advantage or Disadvantage: the id of one of the rules' own, or a Boon, Bane, item or author's label."""

_FACTORS = {
    **CHARACTERISTIC_NAMES,
    **NODE_NAMES,
    "aim": N_("Aim"),
    "auto": N_("Auto"),
    "auto_fire": N_("Auto fire"),
    "blind_sensors": N_("Blind sensors"),
    "called_shot": N_("Called shot"),
    "cover": N_("Cover"),
    "crowd": N_("Crowd"),
    "easy_target": N_("Easy target"),
    "evasive_action": N_("Evasive action"),
    "failing_systems": N_("Failing systems"),
    "footwork": N_("Footwork"),
    "hard_going": N_("Hard going"),
    "nimble_target": N_("Nimble target"),
    "off_balance": N_("Off balance"),
    "order": N_("An order"),
    "preparation": N_("Preparation"),
    "prone": N_("Prone"),
    "range": N_("Range"),
    "recoil": N_("Recoil"),
    "silent": N_("Silent fire"),
    "spread": N_("Spread"),
    "stalled": N_("Stalled"),
}


def factor_name(factor: Factor) -> str:
    return translated(_FACTORS[factor]) if isinstance(factor, str) else name_of(factor)


def factor_names(factors: Iterable[Factor]) -> str:
    return listed([factor_name(factor) for factor in factors])


def advantage_note(edge: Factor) -> str:
    return _("Advantage ({edge})", edge=factor_name(edge))


def disadvantage_note(hindrances: Iterable[Factor]) -> str:
    return _("Disadvantage ({hindrances})", hindrances=factor_names(hindrances))


def as_subject(edge: Factor) -> str:
    """A name can open a sentence. An author's phrase, such as `something to offer her`, reads better in brackets."""
    return advantage_note(edge) if isinstance(edge, Tag) and name_of(edge)[:1].islower() else factor_name(edge)


class Challenge(Struct, frozen=True, cache_hash=True, gc=False):
    """A test as it stands for whoever tries it. `skills` pairs each with the characteristic that it uses here."""

    skills: tuple[tuple[str, str], ...]
    situations: tuple[str, ...] = ()
    tools: tuple[Tag, ...] = ()
    edges: tuple[Factor, ...] = ()
    hindrances: tuple[Factor, ...] = ()
    free_edge: Factor = ""
    """A source of Advantage that costs nothing."""
    foe_bonus: int | None = None


@cache
def with_characteristics(*skills: str) -> tuple[tuple[str, str], ...]:
    """Each skill with the characteristic that it usually goes with."""
    return tuple([(skill, SKILLS[skill]) for skill in skills])


class Attempt(Struct, frozen=True, omit_defaults=True, cache_hash=True, gc=False):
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


class Approach(Struct, frozen=True, eq=False, gc=False):
    id: str
    attempt: Attempt
    odds: Fraction
    chance: float
    """The odds again, for quick comparison."""


class _Ways(Struct, frozen=True, eq=False, gc=False):
    """What one Wanderer can do about a challenge. `chance` is the best that they can afford."""

    sheet: Sheet
    momentum: int
    names_skill: bool
    approaches: tuple[Approach, ...]
    affordable: tuple[Approach, ...]
    chance: float


def affordable(member: Member, challenge: Challenge) -> tuple[Approach, ...]:
    """The roll as things stand, and then the roll with Advantage if there is a source that they can pay for."""
    return _ways(member, challenge).affordable


def _ways(member: Member, challenge: Challenge) -> _Ways:
    if member.items and (edges := member.edges):
        challenge = replace(challenge, tools=challenge.tools + edges)
    return _ways_with(member.id, member.sheet, member.lasting, member.momentum, challenge)


@lru_cache(maxsize=1 << 14)
def _ways_with(who: str, sheet: Sheet, lasting: tuple[str, ...], momentum: int, challenge: Challenge) -> _Ways:
    groups = _approaches(who, sheet, lasting, challenge)
    best = tuple(max(it, key=lambda each: (each.attempt.cost <= momentum, each.chance)) for it in groups if it)
    usable = tuple([it for it in best if it.attempt.cost <= momentum])
    return _Ways(sheet, momentum, len(challenge.skills) > 1, best, usable, max([it.chance for it in usable]))


@lru_cache(maxsize=1 << 13)
def _approaches(who: str, sheet: Sheet, lasting: tuple[str, ...], challenge: Challenge) -> tuple[list[Approach], ...]:
    """With each of the skills: as things stand, and paying for Advantage."""
    plain, paid = [], []
    for skill, characteristic in challenge.skills:
        banes = [bane for bane in sheet.banes if bane.bears_on(skill, challenge.situations)]
        injury = "maimed" if characteristic in PHYSICAL else "broken"
        weak = [characteristic] * (characteristic in sheet.disadvantages) + [injury] * (injury in lasting)
        hindrances, invoked = (*banes, *weak, *challenge.hindrances), tuple([bane.name for bane in banes])
        attempt = Attempt(who, skill, sheet.rank(skill), hindrances, invoked, challenge.free_edge)
        plain.append(_approach(attempt, challenge))
        tags = [tag for tag in sheet.boons + challenge.tools if tag.bears_on(skill, challenge.situations)]
        gear = [tag for tag in edges_among(sheet.gear) if tag.bears_on(skill, challenge.situations)]
        sources = [(edge, _EDGE_COST) for edge in (*tags, *challenge.edges, *gear)]
        sources += [(characteristic, _CHARACTERISTIC_COST)] * (characteristic in sheet.advantages)
        if sources and not challenge.free_edge:
            paid.append(_approach(replace(attempt, edge=sources[0][0], cost=sources[0][1]), challenge))
    return plain, paid


def _approach(attempt: Attempt, challenge: Challenge) -> Approach:
    odds = odds_of_success(attempt.mode, attempt.bonus, challenge.foe_bonus)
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


def thrown(heading: str, mode: int, faces: Faces, edge: Factor, hindrances: tuple[Factor, ...]) -> str:
    """The name of a roll, why there is a third die, and the dice."""
    why = advantage_note(edge) if mode == ADVANTAGE else disadvantage_note(hindrances) if mode == DISADVANTAGE else ""
    return headed(", ".join(filter(None, (heading, why))), show(faces, kept(mode, faces)))


def against_target(skills: str) -> str:
    """The detail of a test's prompt. `skills` are already named."""
    return _("{skills}, {target} or more", skills=skills, target=TARGET)


class Offer:
    """Every way in which some of the crew can meet a challenge. Get one from `offer`, which remembers them."""

    def __init__(self, members: tuple[Member, ...], challenge: Challenge) -> None:
        self.challenge = challenge
        ways = [_ways(member, challenge) for member in members]
        self._ways = sorted(ways, key=attrgetter("chance"), reverse=True)
        self._affordable = [approach for each in self._ways for approach in each.affordable]
        self.attempts = {approach.id: approach.attempt for approach in self._affordable}
        """Those that can be paid for, by the ids of their options."""

    @cached_property
    def best(self) -> Approach:
        """The best odds, at the lowest price."""
        return max(self._affordable, key=lambda approach: (approach.chance, -approach.attempt.cost))

    @cached_property
    def plain(self) -> Approach:
        """The best odds that cost nothing."""
        return max([it for it in self._affordable if not it.attempt.cost], key=lambda approach: approach.chance)

    @property
    def boost(self) -> str:
        """What Momentum would make of the plain odds, and whose if it is not the same roller's."""
        boost, who = _notes(self.plain, self.best)[1], self.best.attempt.who
        name = next(ways.sheet.known_as for ways in self._ways if self.best in ways.affordable)
        return f"{name} {boost}" if boost and who != self.plain.attempt.who else boost

    @per_language
    def decision(self, title: str, detail: str, lesson: str = "test", /) -> Decision:
        """Whoever has the best chance is at the top."""
        options = [option for ways in self._ways for option in _options(ways)]
        notable = [it for it in self.attempts.values() if it.cost or it.hindrances]
        lessons = dict.fromkeys([lesson, *["advantage" if it.cost else "disadvantage" for it in notable]])
        return Decision(ATTEMPT, tuple(options), title, tuple(lessons), detail=detail)

    def summary(self, option: Option, *notes: str) -> Option:
        """An option that leads to this offer, with the odds as things stand and what Momentum would make of them."""
        detail = ", ".join(filter(None, notes + _notes(self.plain, self.best)))
        return replace(option, detail=detail, odds=self.plain.odds, is_open=len(self.attempts) > 1)


@per_language
def _options(ways: _Ways) -> list[Option]:
    lack = N_("{name} has {n} Momentum.") if ways.momentum else N_("{name} has no Momentum.")
    options = []
    for approach in ways.approaches:
        attempt = approach.attempt
        detail = labelled(skill_name(attempt.skill) * ways.names_skill, terms(attempt, ways.momentum))
        why = translated(lack, name=ways.sheet.known_as, n=ways.momentum) if attempt.cost > ways.momentum else None
        options.append(
            Option(
                approach.id,
                ways.sheet.known_as,
                detail,
                approach.odds,
                why=why,
                group=attempt.who,
                spends=bool(attempt.cost),
            )
        )
    return options


@per_language
def _notes(plain: Approach, best: Approach) -> tuple[str, str]:
    hindrances, cost = plain.attempt.hindrances, best.attempt.cost
    is_better = cost and percent(best.odds) != percent(plain.odds)
    return (
        disadvantage_note(hindrances) if hindrances else "",
        _("{odds} for {cost} Momentum", odds=percent(best.odds), cost=cost) if is_better else "",
    )


offer = lru_cache(maxsize=1 << 13)(Offer)
