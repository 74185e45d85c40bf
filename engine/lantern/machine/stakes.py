"""What a roll puts at stake, worked out by playing each of its outcomes ahead and comparing them."""

from collections.abc import Iterator

from lantern.i18n import N_, _, translated
from lantern.machine.effects import apply_effects
from lantern.machine.events import ClockMoved, MemberJoined, MemberLeft, RuleEvent, Tone
from lantern.machine.forks import Rehearsal
from lantern.machine.gambles import FAILURE, SUCCESS, Gamble
from lantern.machine.game import Game
from lantern.machine.prompts import Choose
from lantern.machine.unsaid import unsaid
from lantern.machine.views import Stakes
from lantern.story.blocks import Choice
from lantern.story.source import single_spaced
from lantern.story.wording import clauses, signed, unstopped

_MOST_COSTS = 4
_MOST_THROWS = 3


def gamble_at(game: Game, place: str) -> Gamble | None:
    step = game.adventure.procedure_at(place)
    return step if isinstance(step, Gamble) and step.setbacks else None


def rehearse(
    game: Game, place: str, result: str, roller: str | None = None, throws: int = 0, stop_at: str = ""
) -> Rehearsal:
    """`game` is at that step, or about to begin it."""
    ahead, gamble = Rehearsal(game, throws), gamble_at(game, place)
    assert gamble is not None
    if ahead.stack and ahead.stack[-1].place == place:
        ahead.stack.pop()
    ahead.stop_at = stop_at
    if roller:
        ahead.actor = roller
    ahead.play(ahead.follow(place, gamble, gamble.suppose(ahead, result)))
    return ahead


def stakes_of(game: Game, place: str, roller: str | None = None, with_gain: bool = False) -> Stakes:
    gamble = gamble_at(game, place)
    assert gamble is not None
    framing, now = gamble.framing, Rehearsal(game)
    if roller:
        now.actor = roller
    task, label = (it.line(now) if it else "" for it in (framing.task, framing.label))
    # Success may roll for damage before it comes to what follows either way.
    won = rehearse(game, place, SUCCESS, roller, _MOST_THROWS)
    # If success asks something before the outcomes rejoin, what lies beyond may well come either way.
    is_pending = place not in won.finished and (won.scene, won.ending) == (game.scene, None)
    lost, *worse = (rehearse(game, place, setback, roller, stop_at=place * is_pending) for setback in gamble.setbacks)
    gains = _listed(_differences(game, rehearse(game, place, SUCCESS, roller), lost, "good")) if with_gain else ""
    if framing.hidden:
        return Stakes(task, label, "" if label else _("you will have to find out"), gains)
    costs = _differences(game, lost, won, "bad")
    further = [it for each in worse for it in _differences(game, each, won, "bad") if it not in costs]
    cost = _beyond(label, costs, game, lost) or ("" if label else _otherwise(game, lost, won))
    return Stakes(task, label, cost, gains, _listed(further))


def price_of(game: Game, option: str) -> Stakes:
    """For a choice of how a roll comes out, whose options are named after its outcomes."""
    gamble = gamble_at(game, game.stack[-1].place)
    assert gamble is not None
    taken, refused = Rehearsal(game), Rehearsal(game)
    taken.answer(Choose(option))
    refused.answer(Choose(SUCCESS if option == FAILURE else FAILURE))
    # Both have a price, so each is set against the game as it stands. Only what lies further ahead may be shared.
    unmoved = Rehearsal(game)
    unmoved.threats = refused.threats
    costs = _differences(game, taken, unmoved, "bad")
    if option != FAILURE:
        return Stakes(cost=_listed(costs), is_certain=True)
    label = gamble.framing.label.line(game) if gamble.framing.label else ""
    cost = _beyond(label, costs, game, taken) or ("" if label else _otherwise(game, taken, refused))
    return Stakes(label=label, cost="" if gamble.framing.hidden else cost, is_certain=True)


def effects_of(game: Game, action: Choice) -> Stakes:
    """For a fight's action that needs no roll. Its `cost` is left out, since that is shown with its label."""
    taken, paid = Rehearsal(game), Rehearsal(game)
    taken.answer(Choose(action.id))
    if action.cost:
        apply_effects(paid, (action.cost.charge,))
    effects = [*_differences(paid, taken, paid, "good"), *_differences(paid, taken, paid, "bad")]
    return Stakes(cost=_listed(effects), is_certain=True)


def _beyond(label: str, costs: list[str], now: Game, lost: Rehearsal) -> str:
    """The costs that the label has not told."""
    money = now.adventure.money.format(abs(lost.credits - now.credits))
    return _listed(unsaid(costs, label, {_("{thing} lost", thing=money): money}))


def _listed(parts: list[str]) -> str:
    parts = list(dict.fromkeys(parts))
    return clauses(parts if len(parts) <= _MOST_COSTS else [*parts[: _MOST_COSTS - 1], _("and more")])


def _differences(now: Game, this: Rehearsal, other: Rehearsal, tone: Tone) -> list[str]:
    """What the player would see come of `this` and not of the `other`. An ending follows its causes."""
    changes = [*_changes(now, this, other, tone)]
    is_over = this.ending not in (None, other.ending)
    return [*changes[: _MOST_COSTS - 1], _("the story ends there")] if is_over else changes


def _changes(now: Game, this: Rehearsal, other: Rehearsal, tone: Tone) -> Iterator[str]:
    """The gravest come first."""
    if tone == "bad":
        yield from (threat for place, threat in this.threats if (place, threat) not in other.threats)
    shared = set(_told(other, tone))
    yield from (told for told in _told(this, tone) if told not in shared)
    yield from _shifts(now, this, other, tone)
    items, money = now.adventure.items, now.adventure.money.format(abs(this.credits - now.credits))
    if tone == "bad":
        lost = (item for item in now.items if item in other.items and item not in this.items)
        yield from (_("{thing} lost", thing=items[item].name) for item in lost)
        yield from [_("{thing} lost", thing=money)] * (this.credits < min(now.credits, other.credits))
    else:
        gained = (item for item in this.items if item not in now.items and item not in other.items)
        yield from (_("{thing} gained", thing=items[item].name) for item in gained)
        yield from [_("{thing} gained", thing=money)] * (this.credits > max(now.credits, other.credits))


def _told(ahead: Rehearsal, tone: Tone) -> Iterator[str]:
    for event in ahead.events:
        if isinstance(event, RuleEvent) and (message := event.message()).tone == tone:
            yield unstopped(single_spaced(message.text))
        elif isinstance(event, MemberLeft) and tone == "bad":
            yield _("{name} leaves", name=event.name)
        elif isinstance(event, MemberJoined) and tone == "good":
            yield _("{name} joins", name=event.name)


def _shifts(now: Game, this: Rehearsal, other: Rehearsal, tone: Tone) -> Iterator[str]:
    """Unless the author says which way is better, any change that the other outcome lacks is told."""
    story = now.adventure
    filled = {it.clock for it in this.events if isinstance(it, ClockMoved) and it.filled == it.size}
    for name, value in this.changed.items():
        before, otherwise = now.values[name], other.values[name]
        clock, display = story.clocks.get(name), story.displays.get(name)
        if value in (before, otherwise):
            continue
        if type(value) is int and isinstance(before, int) and isinstance(otherwise, int):
            # Whatever part of it would come either way is left out.
            shift = value - (otherwise if min(before, value) < otherwise < max(before, value) else before)
            money = story.money_in(name)
            change = "+" * (shift > 0) + money.balance(shift) if money else signed(shift)
            if clock and not clock.hidden:
                source = (
                    N_("{clock} clock {change}, which fills it") if name in filled else N_("{clock} clock {change}")
                )
                yield translated(source, clock=clock.name, change=change)
            elif display and shift * display.better * (1 if tone == "good" else -1) >= 0:
                yield f"{display.name} {change}"
        elif display and isinstance(value, bool):
            yield display.name if value else _("no longer {name}", name=display.name)
        elif display:
            yield _("{name} changes", name=display.name)


def _otherwise(now: Game, lost: Rehearsal, won: Rehearsal) -> str:
    """For a failure that costs nothing that the player can see."""
    if lost.scene not in (now.scene, won.scene):
        return _("the story takes another turn")
    if any(value not in (now.values[name], won.values[name]) for name, value in lost.changed.items()):
        return _("the story will remember it")
    return _("you go without") if lost.standing != won.standing else _("nothing is lost")
