"""`lantern list`: the bundled adventures, the player's saves and the crews of finished games."""

import argparse
import json
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any

from msgspec.structs import asdict
from wcwidth import wcswidth

from lantern.cli.failure import warn
from lantern.cli.setup_options import add_saves_option
from lantern.i18n import _
from lantern.loader.locating import bundled_adventures, heading
from lantern.session.saves.folders import SlotSummary
from lantern.session.saves.root import Saves
from lantern.ui.progress import Found, found_in
from lantern.ui.words.paragraphs import one_line

Rows = list[dict[str, Any]]


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--format", choices=("text", "json"), default="text", help="text unless given")
    add_saves_option(parser)


def run(arguments: argparse.Namespace) -> int:
    saves = Saves.at(arguments.saves)
    slots = saves.listing()
    listing = {
        "adventures": _adventures(found_in(saves, slots, bundled_adventures())),
        "saves": _saves(slots),
        "crews": _crews(saves),
    }
    if arguments.format == "json":
        print(json.dumps(listing, indent=2, default=lambda moment: moment.isoformat(timespec="seconds")))
    else:
        print("\n".join(map(one_line, _text(saves, listing))))
    for fault in saves.faults_of_crews():
        warn(one_line(fault))
    return 0


def _adventures(found: Mapping[str, Found]) -> Rows:
    headings = {name: heading(path) for name, path in bundled_adventures().items()}
    return [
        {"id": it.id, "title": it.title, "rules": it.rules, "summary": it.summary, **asdict(found[name])}
        for name, it in headings.items()
    ]


def _saves(slots: Sequence[SlotSummary]) -> Rows:
    return [
        {
            "slot": save.slot,
            "adventure": save.adventure,
            "title": save.title,
            "path": save.path,
            "names": save.crew,
            "scene_title": save.scene,
            "ending_title": save.ending,
            "saved_at": save.saved_at,
            "fault": save.fault,
        }
        for save in slots
    ]


def _crews(saves: Saves) -> Rows:
    return [
        {
            "crew_name": name,
            "adventure": kept.adventure,
            "title": kept.title,
            "rules": kept.rules,
            "crew": [*kept.names],
            "names": [*kept.names.values()],
            "ending_title": kept.ending,
            "saved_at": kept.saved_at,
        }
        for name, kept in saves.crews()
    ]


def _text(saves: Saves, listing: dict[str, Rows]) -> Iterator[str]:
    yield _("Adventures (lantern play ID)")
    yield from _columns(
        [
            (row["id"], row["title"], row["rules"], Found(row["endings"], row["achievements"]).words)
            for row in listing["adventures"]
        ]
    )
    yield ""
    yield (
        _("Saves in {folder} (lantern play ID_OR_PATH --slot NAME)", folder=saves.folder)
        if listing["saves"]
        else _("No saves in {folder}", folder=saves.folder)
    )
    # Only its path opens an adventure that does not come with Lantern.
    yield from _columns(
        [(row["adventure"], row["slot"], _date(row["saved_at"]), _at(row), row["path"]) for row in listing["saves"]]
    )
    if crews := listing["crews"]:
        yield ""
        yield _("Crews of finished games (lantern play ID --from NAME)")
        yield from _columns(
            [(row["crew_name"], _date(row["saved_at"]), row["ending_title"], ", ".join(row["names"])) for row in crews]
        )


def _at(save: dict[str, Any]) -> str:
    place: str = save["fault"] or (
        save["scene_title"] if save["ending_title"] is None else _("Finished: {ending}", ending=save["ending_title"])
    )
    return place


def _date(moment: datetime) -> str:
    return moment.astimezone().strftime("%Y-%m-%d %H:%M")


def _columns(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    rows = [[one_line(cell) for cell in row] for row in rows]
    widths = [max(map(wcswidth, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (cell + " " * (width - wcswidth(cell)) for cell, width in zip(row, widths, strict=True))
        yield ("  " + "  ".join(cells)).rstrip()
