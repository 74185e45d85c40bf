"""A kept crew's two files: the JSON that Lantern reads, and the same sheets in YAML for an author."""

from pathlib import PurePath

import msgspec

from lantern.i18n import N_, _
from lantern.loader.sources import decoded
from lantern.machine.game import Game
from lantern.machine.prompts import RefusedError
from lantern.session import envelope
from lantern.session.crews import KeptCrew
from lantern.session.envelope import EnvelopeError, Fault
from lantern.session.storage.interface import Storage, reason
from lantern.story.spelling import normal

_FAULTS: dict[Fault, str] = {
    "foreign": N_("The crew file {path} is not one of Lantern's."),
    "edited": N_("The crew file {path} has been changed since Lantern wrote it."),
    "misshapen": N_("The crew file {path} is not the right kind of file ({detail})."),
    "torn": N_("The crew file {path} is cut short or is not JSON."),
    "newer": N_("The crew file {path} is in format {detail}, which needs a newer Lantern."),
}


def crew_name(path: PurePath) -> str:
    """What `--from` calls the crew that has this file."""
    return normal(f"{path.parent.parent.name}/{path.stem}")


def read_crew(storage: Storage, path: PurePath) -> KeptCrew:
    try:
        return envelope.from_bytes(storage.read(path), KeptCrew)
    except EnvelopeError as error:
        raise error.refusal(_FAULTS, path=path) from None
    except OSError as error:
        fault = _("The crew file {path} cannot be read: {reason}.", path=path, reason=reason(error))
        raise RefusedError("damaged-save", fault) from None


def crew_beside_sheets(storage: Storage, path: PurePath) -> KeptCrew:
    """A file of sheets stands for the crew file beside it, unless that would pass over someone's edits."""
    try:
        text = read_sheets(storage, path)
    except OSError as error:
        fault = _("The sheets in {path} cannot be read: {reason}.", path=path, reason=reason(error))
        raise RefusedError("damaged-save", fault) from None
    crew_file = path.with_suffix(".json")
    if is_unedited(text):
        return read_crew(storage, crew_file)
    fault = _(
        "The sheets in {path} are not as a game left them. To play with those, `include` them in an adventure.",
        path=path,
    )
    if storage.exists(crew_file):
        fault += " " + _("The crew as it was kept is in {path}.", path=crew_file)
    raise RefusedError("damaged-save", fault)


def sheets_text(game: Game) -> str:
    """The living as YAML that an adventure can include."""
    import yaml  # Only a game that is saved on a disk needs it.

    sheets = {who: game.rules.export(game.crew.kept_sheet(who)) for who in game.living}
    plain_data = msgspec.json.decode(msgspec.json.encode({"crew": sheets}))
    text = yaml.safe_dump(plain_data, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)
    return f"{_heading_of(text)}\n{text}"


def is_unedited(text: str) -> bool:
    """Whether a file of sheets is as a game left it."""
    heading, _, sheets = "\n".join(text.splitlines()).partition("\n")
    return heading.rstrip() == _heading_of(sheets)


def read_sheets(storage: Storage, path: PurePath) -> str:
    return decoded(storage.read(path))


def _heading_of(sheets: str) -> str:
    # Editors tidy the ends of lines and of files unasked, and that is no edit.
    tidy = "".join(f"{line.rstrip()}\n" for line in sheets.splitlines() if line.strip())
    return f"# A kept crew, for `lantern play --from` or an adventure's `include`. {envelope.checksum(tidy.encode())}"
