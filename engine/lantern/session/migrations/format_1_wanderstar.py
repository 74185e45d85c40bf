"""Format 1 saved Wanderstar's English: a roll's reasons, what XP was for, and the numbered names of foes."""

import re
from typing import Any

from msgspec.structs import replace

from lantern.session.records import Snapshot

Json = dict[str, Any]

_FACTORS = re.compile(
    "Strength|Dexterity|Endurance|Intellect|Education|Social Standing|Maimed|Broken|Crippled|Aim|Auto|Auto fire|"
    "Blind sensors|Called shot|Cover|Crowd|Easy target|Evasive action|Failing systems|Footwork|Hard going|"
    "Nimble target|Preparation|Range|Recoil|Spread|Stalled"
)
_MARK = re.compile(r"(.+) mark \[(\d)\] \[(\d)\]")
_RENAMED = {"grudge": "last_attacker", "cooling": "cooldowns", "name": "kind_name"}


def migrate_words(snapshot: Snapshot) -> Snapshot:
    if snapshot.rules != "wanderstar":
        return snapshot
    crew = snapshot.state["crew"]
    sheets = {member["id"]: member["sheet"] for member in crew["members"]}
    stack = [
        frame | {"progress": _progress(frame["progress"], sheets)} if "progress" in frame else frame
        for frame in snapshot.state["stack"]
    ]
    crew = crew | {
        "battles": [_battle(battle) for battle in crew.get("battles", ())],
        "last_battle": _battle(crew.get("last_battle", {})),
        "met": _foes(crew.get("met", [])),
    }
    return replace(snapshot, state=snapshot.state | {"stack": stack, "crew": crew})


def _progress(saved: Json, sheets: Json) -> Json:
    """A procedure's progress, or one of its tasks."""
    if "tasks" in saved:
        return saved | {"tasks": [_progress(task, sheets) for task in saved["tasks"]]}
    if saved.get("task") == "Award":
        return {"task": "Award", "who": saved["who"], **_cause(saved["cause"], sheets[saved["who"]])}
    if attempt := saved.get("attempt"):
        sheet = sheets[attempt["who"]]
        hindrances = [_factor(name, sheet.get("banes", ())) for name in attempt.get("hindrances", ())]
        edge = _factor(attempt["edge"], sheet.get("boons", ())) if "edge" in attempt else ""
        return saved | {"attempt": attempt | {"hindrances": hindrances, "edge": edge}}
    return saved


def _id(name: str) -> str:
    return name.lower().replace(" ", "_")


def _factor(name: str, tags: list[Json]) -> str | Json:
    otherwise: str | Json = _id(name) if _FACTORS.fullmatch(name) else {"name": name, "applies": []}
    return next((tag for tag in tags if tag["name"] == name), otherwise)


def _cause(cause: str, sheet: Json) -> Json:
    if mark := _MARK.fullmatch(cause):
        return {"skill": _id(mark[1]), "faces": [int(mark[2]), int(mark[3])]}
    return next(({"bane": bane} for bane in sheet.get("banes", ()) if cause == f"Bane {bane['name']}"), {})


def _renamed(saved: Json) -> Json:
    return {_RENAMED.get(key, key): value for key, value in saved.items()}


def _battle(battle: Json) -> Json:
    return _renamed(battle) | {"foes": _foes(battle.get("foes", []))}


def _foes(foes: list[Json]) -> list[Json]:
    """An author's own name may end in a number, so one is taken off only where several of a kind were met."""
    several = {foe["kind"] for foe in foes if foe["id"] != foe["kind"]}
    return [_renamed(_numbered(foe) if foe["kind"] in several else foe) for foe in foes]


def _numbered(foe: Json) -> Json:
    number = int(foe["id"].partition(".")[2] or 1)
    name = foe["name"].removesuffix(f" {number}")
    return foe if name == foe["name"] else foe | {"name": name, "number": number}
