"""Making an attempt: paying for it, rolling, and the Momentum and marks that come of it."""

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.i18n import N_
from lantern.machine.prompts import Roll
from lantern.machine.world import World
from lantern.rules.kit.wording import report
from lantern.rules.wanderstar.attempts import Attempt
from lantern.rules.wanderstar.crew import MOST_MOMENTUM, Crew
from lantern.rules.wanderstar.events import MomentumSpent, Tested
from lantern.rules.wanderstar.names import Lazy
from lantern.rules.wanderstar.odds import DISADVANTAGE, dice_for, kept, succeeds, verdicts
from lantern.rules.wanderstar.skills import TRAINED, skill_name


def spend(world: World[Crew], who: str, cost: int, attempt: Attempt | None = None) -> None:
    member = world.crew.member(who)
    world.crew = world.crew.amended(who, momentum=member.momentum - cost)
    world.emit(MomentumSpent(member.name, cost, member.momentum - cost, attempt))


def commit(world: World[Crew], attempt: Attempt) -> None:
    """Pays for the attempt and notes its Banes, which count even when they are cancelled."""
    if attempt.cost:
        spend(world, attempt.who, attempt.cost, attempt)
    if attempt.banes:
        invoked = world.crew.member(attempt.who).invoked
        world.crew = world.crew.amended(attempt.who, invoked=tuple(dict.fromkeys(invoked + attempt.banes)))


def roll_for(world: World[Crew], attempt: Attempt, about: str) -> Roll:
    return Roll(dice_for(attempt.mode), about, skill_name(attempt.skill), world.crew.member(attempt.who).name)


def throw(world: World[Crew], attempt: Attempt, faces: Faces, *, named: bool = True, opposed: bool = False) -> int:
    """Tells of the roll and settles its Momentum and, unless it is opposed, its mark. Returns the natural total."""
    mode, member = attempt.mode, world.crew.member(attempt.who)
    natural = sum(kept(mode, faces))
    verdict = None if opposed else verdicts(natural, attempt.bonus)[0]
    world.emit(Tested(member.name if named else "", attempt, faces, natural + attempt.bonus, verdict))
    if mode == DISADVANTAGE and member.momentum < MOST_MOMENTUM:
        world.crew = world.crew.amended(member.id, momentum=member.momentum + 1)
        text = N_("{name} gains 1 Momentum ({momentum} now) for the Disadvantage.")
        world.emit(report(text, "plain", "momentum", name=member.name, momentum=member.momentum + 1))
    if not opposed and not succeeds(natural, attempt.bonus):
        mark(world, attempt)
    return natural


def mark(world: World[Crew], attempt: Attempt) -> None:
    """A failure marks a Trained skill, once a game."""
    crew, entry = world.crew, (attempt.who, attempt.skill)
    if attempt.bonus >= TRAINED and entry not in crew.marks:
        world.crew = replace(crew, marks=(*crew.marks, entry))
        name, skill = crew.member(attempt.who).name, Lazy(skill_name, attempt.skill)
        world.emit(report(N_("{name} marks {skill}."), "plain", "marks", name=name, skill=skill))
