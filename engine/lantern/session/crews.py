"""The crew of a finished game, kept for the next adventure."""

from collections.abc import Container, Iterable, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated, Any

import msgspec
import yaml
from msgspec import Meta, field

from lantern.loader.locating import YAML_SUFFIXES
from lantern.loader.sources import decoded
from lantern.machine.adventure import NEW_CHARACTER, Adventure, Party
from lantern.machine.game import Game
from lantern.machine.prompts import RefusedError
from lantern.machine.state import Absentee
from lantern.session import envelope
from lantern.session.storage.files import reason
from lantern.story.values import Value
from lantern.story.wording import listed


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


def survivors(game: Game, game_id: str, carried: KeptCrew | None) -> KeptCrew:
    """What a finished game leaves. The variables passed on and the dead add to those that the crew arrived with."""
    adventure, living = game.adventure, game.living
    assert game.ending is not None
    passed_on = (carried.vars if carried else {}) | {name: game.values[name] for name in adventure.passes_on}
    party = Party(
        sheets={who: game.crew.member(who).kept_sheet for who in living}, credits=game.credits, vars=passed_on
    )
    dead = (carried.dead if carried else {}) | {who: game.person(who).name for who in game.members}
    return msgspec.structs.replace(
        crew_of(adventure, party),
        game=game_id,
        ending=adventure.endings[game.ending].title,
        saved_at=datetime.now(UTC),
        dead={who: name for who, name in dead.items() if who not in living},
    )


def sheets_text(game: Game) -> str:
    """The living as YAML that an adventure can include."""
    sheets = {who: game.rules.export(game.crew.member(who).kept_sheet) for who in game.living}
    plain_data = msgspec.json.decode(msgspec.json.encode({"crew": sheets}))
    text = yaml.safe_dump(plain_data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)
    return f"{_heading_of(text)}\n{text}"


def is_unedited(text: str) -> bool:
    """Whether a file of sheets is as a game left it."""
    heading, _, sheets = "\n".join(text.splitlines()).partition("\n")
    return heading.rstrip() == _heading_of(sheets)


def read_sheets(path: Path) -> str:
    return decoded(path.read_bytes())


def _heading_of(sheets: str) -> str:
    # Editors tidy the ends of lines and of files unasked, and that is no edit.
    tidy = "".join(f"{line.rstrip()}\n" for line in sheets.splitlines() if line.strip())
    return f"# A kept crew, for `lantern play --from` or an adventure's `include`. {envelope.checksum(tidy.encode())}"


def encode_crew(kept: KeptCrew) -> dict[str, Any]:
    return envelope.sealed(kept)


def decode_crew(data: Mapping[str, Any]) -> KeptCrew:
    return envelope.unsealed(data, KeptCrew)


def read_crew(path: Path) -> KeptCrew:
    try:
        return envelope.from_bytes(path.read_bytes(), KeptCrew)
    except RefusedError as error:
        raise RefusedError(error.code, f"The crew file {path} {error.message}.") from None
    except OSError as error:
        raise RefusedError("damaged-save", f"The crew file {path} cannot be read: {reason(error)}.") from None


def read_crew_or_sheets(path: Path) -> KeptCrew:
    """A file of sheets stands for the crew file beside it, unless that would pass over someone's edits."""
    if path.suffix.lower() not in YAML_SUFFIXES:
        return read_crew(path)
    try:
        text = read_sheets(path)
    except OSError as error:
        raise RefusedError("damaged-save", f"The sheets in {path} cannot be read: {reason(error)}.") from None
    crew_file = path.with_suffix(".json")
    if not is_unedited(text):
        fault = f"The sheets in {path} are not as a game left them. To play with those, `include` them in an adventure."
        advice = f" The crew as it was kept is in {crew_file}." if crew_file.is_file() else ""
        raise RefusedError("damaged-save", fault + advice)
    return read_crew(crew_file)


def sheets_of(adventure: Adventure, kept: KeptCrew) -> dict[str, Any]:
    """Raises `RefusedError` if the adventure cannot take this crew."""
    if not adventure.open_crew:
        raise RefusedError("closed-crew", f"{adventure.title} is written for its own characters only.")
    if kept.rules != adventure.rules.name:
        raise RefusedError("other-rules", f"That crew plays by {kept.rules}, and {adventure.title} does not.")
    try:
        sheets = dict.fromkeys(kept.order) | kept.sheets
        return {who: msgspec.convert(sheet, adventure.rules.sheet_type) for who, sheet in sheets.items()}
    except msgspec.ValidationError as error:
        raise RefusedError("damaged-save", f"That crew's sheets cannot be read ({error}).") from None


def recruits_for(adventure: Adventure, kept: KeptCrew) -> dict[str, Any]:
    """The adventure's own characters, but for those who are in that crew or died in it."""
    return {who: sheet for who, sheet in adventure.rules.roster.items() if who not in kept.sheets | kept.dead}


def party_from(adventure: Adventure, kept: KeptCrew, ids: Iterable[str] | None = None) -> Party:
    """Those who go on take the whole purse. The adventure's own characters, and new ones, may join them."""
    veterans = sheets_of(adventure, kept)
    offered = veterans | recruits_for(adventure, kept)
    wanted = list(veterans if ids is None else ids)
    for who in wanted:
        if who in kept.dead:
            raise RefusedError("unknown-character", f"{kept.dead[who]} did not survive.")
        if who not in offered and not (who == NEW_CHARACTER and adventure.welcomes_newcomers):
            raise RefusedError("unknown-character", f'There is no character "{who}". Choose from {listed([*offered])}.')
    if not veterans.keys() & wanted:
        fault = f"Take at least one of {listed([*veterans])}." if veterans else "Nobody in that crew survived."
        raise RefusedError("unknown-character", fault)
    return Party(
        sheets={who: sheet for who, sheet in offered.items() if who in wanted},
        newcomers=sum(who not in offered for who in wanted),
        credits=kept.credits,
        vars=kept.vars,
        absentees=absentees_of(kept, wanted),
    )


def absentees_of(kept: KeptCrew, coming: Container[str] | None) -> tuple[Absentee, ...]:
    """`coming` is None when all of the living do."""
    behind = {who: name for who, name in kept.names.items() if coming is not None and who not in coming}
    return tuple(Absentee(who, name, who in kept.dead) for who, name in (behind | kept.dead).items())
