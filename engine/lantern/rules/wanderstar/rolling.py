"""Making an attempt: paying for it, rolling, and the Momentum and marks that come of it."""

from msgspec.structs import replace

from lantern.dice import Faces
from lantern.i18n import N_, _, per_language, translated
from lantern.machine.events import Message
from lantern.machine.prompts import Roll
from lantern.machine.world import World
from lantern.rules.kit.wording import event
from lantern.rules.wanderstar.attempts import Attempt, as_subject, factor_name, factor_names, thrown
from lantern.rules.wanderstar.crew import MOST_MOMENTUM, Crew
from lantern.rules.wanderstar.events import sentence
from lantern.rules.wanderstar.odds import DISADVANTAGE, TARGET, dice_for, kept, succeeds, verdicts
from lantern.rules.wanderstar.skills import TRAINED, rank_name, skill_name
from lantern.story.wording import signed

VERDICTS = {
    "boxcars": N_("Boxcars! An exceptional success."),
    "bare_success": N_("Success, barely."),
    "success": N_("Success."),
    "near_miss": N_("Failure, by one."),
    "failure": N_("Failure."),
    "snake_eyes": N_("Snake eyes! A disastrous failure."),
}


def shown_total(total: int) -> str:
    return signed(total).removeprefix("+")


@event
def _tested(roller: str, attempt: Attempt, faces: Faces, natural: int, opposed: bool) -> Message:
    """`roller` is empty when the player has just picked who tries. An opposed test has no verdict yet."""
    bonus, total = attempt.bonus, shown_total(natural + attempt.bonus)
    heading = ", ".join(filter(None, (roller, skill_name(attempt.skill))))
    roll = f"{thrown(heading, attempt.mode, faces, attempt.edge, attempt.hindrances)}  {signed(bonus)}"
    roll += f" {rank_name(bonus)}"
    lessons = ("ranks",) * (bonus != TRAINED) + ("banes",) * bool(attempt.banes)
    if opposed:
        return Message(f"{roll}  =  {total}.", lessons=lessons)
    result, verdict = _("{total} against {target}.", total=total, target=TARGET), verdicts(natural, bonus)[0]
    lessons += ("naturals",) * (verdict in ("boxcars", "snake_eyes"))
    text = f"{roll}  =  {result}  {translated(VERDICTS[verdict])}"
    return Message(text, "good" if succeeds(natural, bonus) else "bad", lessons)


@event
def _spent(attempt: Attempt | None, **facts: object) -> Message:
    if attempt is None:
        text = N_("{name} spends {spent} Momentum ({left} left): another reaction.")
    elif attempt.hindrances:
        facts |= {"edge": as_subject(attempt.edge), "hindrances": factor_names(attempt.hindrances)}
        text = N_("{name} spends {spent} Momentum ({left} left): {edge} cancels {hindrances}.")
    else:
        facts["edge"] = factor_name(attempt.edge)
        text = N_("{name} spends {spent} Momentum ({left} left): Advantage from {edge}.")
    return Message(translated(text, **facts), lessons=("momentum", "boons"))


def spend(world: World[Crew], who: str, cost: int, attempt: Attempt | None = None) -> None:
    """It buys the edge of `attempt`, or with none a reaction."""
    member = world.crew.member(who)
    world.crew = world.crew.amended(who, momentum=member.momentum - cost)
    world.emit(_spent(attempt, name=member.name, spent=cost, left=member.momentum - cost))


def commit(world: World[Crew], attempt: Attempt) -> None:
    """Pays for the attempt and notes its Banes, which count even when they are cancelled."""
    if attempt.cost:
        spend(world, attempt.who, attempt.cost, attempt)
    if attempt.banes:
        invoked = world.crew.member(attempt.who).invoked
        world.crew = world.crew.amended(attempt.who, invoked=tuple(dict.fromkeys(invoked + attempt.banes)))


def roll_for(world: World[Crew], attempt: Attempt, about: str) -> Roll:
    return _roll(attempt, about, world.crew.member(attempt.who).name)


@per_language
def _roll(attempt: Attempt, about: str, roller: str) -> Roll:
    return Roll(dice_for(attempt.mode), about, skill_name(attempt.skill), roller)


def throw(world: World[Crew], attempt: Attempt, faces: Faces, *, named: bool = True, opposed: bool = False) -> int:
    """Tells of the roll and settles its Momentum and, unless it is opposed, its mark. Returns the natural total."""
    mode, member = attempt.mode, world.crew.member(attempt.who)
    natural = sum(kept(mode, faces))
    world.emit(_tested(member.name if named else "", attempt, faces, natural, opposed))
    if mode == DISADVANTAGE and member.momentum < MOST_MOMENTUM:
        world.crew = world.crew.amended(member.id, momentum=member.momentum + 1)
        text = N_("{name} gains 1 Momentum ({momentum} now) for the Disadvantage.")
        world.emit(sentence(text, "plain", "momentum", name=member.name, momentum=member.momentum + 1))
    if not opposed and not succeeds(natural, attempt.bonus):
        mark(world, attempt)
    return natural


def mark(world: World[Crew], attempt: Attempt) -> None:
    """A failure marks a Trained skill, once a game."""
    crew, entry = world.crew, (attempt.who, attempt.skill)
    if attempt.bonus >= TRAINED and entry not in crew.marks:
        world.crew = replace(crew, marks=(*crew.marks, entry))
        name = crew.member(attempt.who).name
        world.emit(sentence(N_("{name} marks {skill}."), "plain", "marks", name=name, skill=attempt.skill))
