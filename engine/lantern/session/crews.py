"""The crew of a finished game, kept for the next adventure."""

from collections.abc import Container, Iterable, Mapping
from datetime import UTC, datetime
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct, field
from msgspec.structs import replace

from lantern.i18n import _, language, named
from lantern.machine.adventure import NEW_CHARACTER, Adventure, Party
from lantern.machine.game import Game
from lantern.machine.prompts import Ended, RefusedError
from lantern.machine.state import Absentee
from lantern.rules import rule_system
from lantern.session import envelope
from lantern.story.values import Value
from lantern.story.wording import listed


class Away(Struct, frozen=True):
    """Someone who is alive, but was not with the crew at the end."""

    name: str
    sheet: Any


class KeptCrew(envelope.Sealed, frozen=True, kw_only=True):
    FORMAT = 1

    game: str = ""
    adventure: str
    title: str
    ending: str = ""
    """The title of the ending that they reached."""
    saved_at: Annotated[datetime, Meta(tz=True)] = datetime.fromtimestamp(0, UTC)
    rules: str
    names: dict[str, str]
    """Of the living."""
    sheets: dict[str, Any]
    order: tuple[str, ...] = ()
    """Their ids, because a formatter may sort the keys of `sheets`. Without it, those give the order."""
    dead: dict[str, str] = field(default_factory=dict)
    """The names of everyone lost, in this adventure or an earlier one."""
    away: dict[str, Away] = field(default_factory=dict)
    credits: int
    vars: dict[str, Value] = field(default_factory=dict)


def crew_of(adventure: Adventure, party: Party) -> KeptCrew:
    rules = adventure.rules
    return KeptCrew(
        adventure=adventure.id,
        title=adventure.title,
        rules=rules.name,
        names={who: sheet.person.name for who, sheet in party.sheets.items()},
        sheets=msgspec.to_builtins(dict(party.sheets)),
        order=tuple(party.sheets),
        dead={absentee.id: absentee.name for absentee in party.absentees if absentee.lost},
        credits=party.credits or 0,
        vars=dict(party.vars),
    )


def leaves_a_crew(game: Game, carried: KeptCrew | None) -> bool:
    """A story with no rules leaves one, perhaps of nobody, only as part of a campaign."""
    if not isinstance(game.prompt, Ended) or game.all_lost:
        return False
    return game.rules.has_characters or bool(game.adventure.passes_on) or carried is not None


def survivors(game: Game, game_id: str, carried: KeptCrew | None) -> KeptCrew:
    """What a finished game leaves. The variables passed on, the dead and those away add to what the crew came with."""
    with language(game.adventure.untranslated.language):
        return _survivors(game, game_id, carried)


def _survivors(game: Game, game_id: str, carried: KeptCrew | None) -> KeptCrew:
    adventure, living = game.adventure.untranslated, game.living
    assert game.ending is not None
    own = {it: game.values[name] for name in adventure.passes_on for it in adventure.names_of(name)}
    passed_on = (carried.vars if carried else {}) | own
    party = Party(sheets={who: game.crew.kept_sheet(who) for who in living}, credits=game.credits, vars=passed_on)
    dead = (carried.dead if carried else {}) | {who: game.person(who).name for who in game.members}
    return replace(
        crew_of(adventure, party),
        game=game_id,
        ending=adventure.endings[game.ending].title,
        saved_at=datetime.now(UTC),
        dead={who: name for who, name in dead.items() if who not in living},
        away=_away(game, carried),
    )


def _away(game: Game, carried: KeptCrew | None) -> dict[str, Away]:
    crew, earlier = game.crew, _everyone_alive(carried) if carried else {}
    left = {it.id: Away(it.name, msgspec.to_builtins(crew.kept_sheet(it.id))) for it in crew.away}
    return {who: away for who, away in (earlier | left).items() if who not in game.members}


def _everyone_alive(kept: KeptCrew) -> dict[str, Away]:
    return kept.away | {who: Away(kept.names.get(who, who), sheet) for who, sheet in kept.sheets.items()}


def encode_crew(kept: KeptCrew) -> dict[str, Any]:
    return envelope.sealed(kept)


def decode_crew(data: Mapping[str, Any]) -> KeptCrew:
    return envelope.unsealed(data, KeptCrew)


def is_same_crew(crew: KeptCrew, other: KeptCrew) -> bool:
    """Sheets are compared as the rules read them, since an older file lacks their new fields, as it does `away`."""
    if replace(crew, saved_at=other.saved_at, order=other.order, sheets=other.sheets, away=other.away) != other:
        return False
    try:
        ours, theirs = (_decoded(_in_order(kept), rule_system(crew.rules).sheet_type) for kept in (crew, other))
    except msgspec.ValidationError:
        return False
    return ours == theirs


def _in_order(kept: KeptCrew) -> dict[str, Any]:
    return dict.fromkeys(kept.order) | kept.sheets


def _decoded(sheets: Mapping[str, Any], sheet_type: Any) -> dict[str, Any]:
    return {who: msgspec.convert(sheet, sheet_type) for who, sheet in sheets.items()}


def sheets_of(adventure: Adventure, kept: KeptCrew) -> dict[str, Any]:
    """Raises `RefusedError` if the adventure cannot take this crew."""
    title = adventure.title
    if not adventure.open_crew:
        closed = _("{title} is written for its own characters only.", title=title)
        fault = closed if adventure.rules.has_characters else _("{title} follows no earlier game.", title=title)
        raise RefusedError("closed-crew", fault)
    if kept.rules != adventure.rules.name:
        fault = _("That crew plays by {rules}, and {title} does not.", rules=kept.rules, title=title)
        if kept.rules == "none":
            fault = _("{title} has rules, and cannot follow a story that has none.", title=title)
        raise RefusedError("other-rules", fault)
    return _readable(adventure, _in_order(kept))


def _readable(adventure: Adventure, sheets: Mapping[str, Any]) -> dict[str, Any]:
    try:
        return _decoded(sheets, adventure.rules.sheet_type)
    except msgspec.ValidationError as error:
        raise RefusedError("damaged-save", _("That crew's sheets cannot be read ({detail}).", detail=error)) from None


def known_to(adventure: Adventure, kept: KeptCrew) -> dict[str, Any]:
    """The kept sheets of the adventure's own characters. With no rules play changes no sheet, and the new one wins."""
    own = {who: it.sheet for who, it in _everyone_alive(kept).items() if who in adventure.rules.roster}
    return _readable(adventure, own) if adventure.rules.has_characters else {}


def recruits_for(adventure: Adventure, kept: KeptCrew) -> dict[str, Any]:
    """Those whom the adventure offers at the start, but for any who are in that crew or died in it."""
    known, unavailable = known_to(adventure, kept), kept.sheets | kept.dead
    return {who: known.get(who, sheet) for who, sheet in adventure.starters.items() if who not in unavailable}


def party_from(adventure: Adventure, kept: KeptCrew, ids: Iterable[str] | None = None) -> Party:
    """Those who go on take the whole purse. The adventure's own characters, and new ones, may join them."""
    veterans, chooses = sheets_of(adventure, kept), adventure.rules.has_characters
    offered = veterans | recruits_for(adventure, kept)
    if not chooses:
        own = {who: sheet for who, sheet in adventure.rules.roster.items() if who in offered}
        offered = own | offered | own
    wanted = list((veterans if chooses else offered) if ids is None else ids)
    for who in wanted:
        if who in kept.dead:
            raise RefusedError("unknown-character", _("{name} did not survive.", name=named(kept.dead[who])))
        if who not in offered and not (who == NEW_CHARACTER and adventure.welcomes_newcomers):
            fault = _('There is no character "{name}". Choose from {names}.', name=who, names=listed([*offered]))
            raise RefusedError("unknown-character", fault)
    if not chooses and set(wanted) != set(offered):
        raise RefusedError("unknown-character", _("This story has no characters to choose from."))
    if chooses and not veterans:
        raise RefusedError("unknown-character", _("Nobody in that crew survived."))
    if chooses and not veterans.keys() & wanted:
        raise RefusedError("unknown-character", _("Take at least one of {names}.", names=listed([*veterans])))
    return Party(
        sheets={who: sheet for who, sheet in offered.items() if who in wanted},
        newcomers=sum(who not in offered for who in wanted),
        credits=kept.credits,
        vars=kept.vars,
        absentees=absentees_of(kept, None if ids is None else wanted),
    )


def absentees_of(kept: KeptCrew, coming: Container[str] | None) -> tuple[Absentee, ...]:
    """`coming` is None when all of the crew do."""
    here = kept.sheets if coming is None else coming
    behind = {who: it.name for who, it in _everyone_alive(kept).items() if who not in here}
    return tuple(Absentee(who, name, who in kept.dead) for who, name in (behind | kept.dead).items())
