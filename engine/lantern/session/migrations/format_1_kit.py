"""What changed after format 1 in the battles, dice pools and half-made characters that the rules' kit handles."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from lantern.rules.kit.reading import fact_word
from lantern.session.records import Snapshot

Json = dict[str, Any]
Answers = Iterator[tuple[str, str]]

_MAKEUP = re.compile(r"\D*(?P<rating>\d+)(?: die| dice)?(?: by (?P<quirk>.*?))?(?P<changes>(?:, .* [+−]\d+)?)")
_CHANGE = re.compile(r", (.*?) ([+−]\d+)(?=, |$)")


def migrate_kit(snapshot: Snapshot) -> Snapshot:
    crew = dict(snapshot.state["crew"])
    if "fray" in crew:
        crew["battle"] = _battle(crew.pop("fray"))
    stack = [
        frame | {"progress": _progress(snapshot.rules, frame, crew)} if "progress" in frame else frame
        for frame in snapshot.state["stack"]
    ]
    return replace(snapshot, state=snapshot.state | {"crew": crew, "stack": stack})


def _progress(rules: str, frame: Json, crew: Json) -> Any:
    drafts = {"space": _spacer, "star_heist": _bandit, "wanderstar": _wanderer}
    if frame["place"] == "rules.creation" and rules in drafts:
        return {"answers": list(drafts[rules](frame["progress"]))}
    return _with_pools(frame["progress"], crew) if rules == "space" else frame["progress"]


def _battle(fray: Json) -> Json:
    enemies = [
        {
            "id": enemy["id"],
            "foe": enemy["foe"],
            "number": int(enemy["id"].removeprefix(enemy["foe"]["id"])[1:] or 1),
            "health": enemy["health"],
            "fate": enemy["gone"],
            "last_attacker": enemy["grudge"],
        }
        for enemy in fray["enemies"]
    ]
    return fray | {"enemies": enemies, "active": fray["raging"], "outer": fray["outer"] and _battle(fray["outer"])}


def _with_pools(part: Any, crew: Json, enemy: Json | None = None) -> Any:
    if not isinstance(part, dict):
        return part
    if "makeup" in part:
        return _pool(part, enemy)
    if "enemy" in part:
        enemy = next(it for it in crew["battle"]["enemies"] if it["id"] == part["enemy"])
    return {key: _with_pools(inner, crew, enemy) for key, inner in part.items()}


def _pool(old: Json, enemy: Json | None) -> Json:
    """A S.P.A.C.E. pool held its makeup only in English, as `Culture 3 by Old School Tie, law +1, wounds −1`."""
    makeup = _MAKEUP.fullmatch(old["makeup"])
    if makeup is None:
        raise KeyError("makeup")
    changes = [(why, int(dice.replace("−", "-"))) for why, dice in _CHANGE.findall(makeup["changes"])]
    pool = old | {"rating": int(makeup["rating"]), "quirk": makeup["quirk"] or ""}
    if not (old["who"] or enemy):
        circumstances = [("" if why == "circumstances" else why, dice) for why, dice in changes]
        return pool | {"name": None if old["name"] == "The opposition" else old["name"], "circumstances": circumstances}
    pool["wounds"] = -sum(dice for why, dice in changes if dice < 0)
    pool["specializations"] = [why.replace(" ", "_") for why, dice in changes if dice > 0 and why != "Study Up"]
    return pool | {"name": enemy["foe"]["name"], "number": enemy["number"]} if enemy and not old["who"] else pool


def _pronouns(typed: str) -> Answers:
    """Typing the usual ones comes to the same as picking them. With none, they are about to be typed."""
    yield "pronouns", "other"
    if typed:
        yield "own_pronouns", typed


def _spacer(draft: Json) -> Answers:
    keys = ("name", "pronouns", "strong", "weak", "specialization", "quirk")
    for key, given in zip(keys, draft["answers"], strict=False):
        yield from _pronouns(given[0]) if key == "pronouns" else ((key, answer) for answer in given)
        if key == "specialization":
            yield key, "done"
    yield from ((keys[len(draft["answers"])], answer) for answer in draft["picked"])


def _bandit(draft: Json) -> Answers:
    keys = ("name", "call_sign", "pronouns", "history", "look", "weapon")
    for key, answer in zip(keys, draft["answers"], strict=False):
        yield from _pronouns(answer) if key == "pronouns" else [(key, answer)]
    yield from (("skill", skill) for skill in draft["skills"])
    for gear in draft["gear"]:
        yield from (("gear", "something_else"), ("gear_name", gear["name"]), ("gear_use", gear["uses"][0]))
    if draft["inventing"] is not None:
        yield ("gear", "something_else") if draft["skills"] else ("pronouns", "other")
    if draft["inventing"]:
        yield "gear_name", draft["inventing"]


def _wanderer(draft: Json) -> Answers:
    """It was the sheet so far, and the number of a stage: pronouns were 0, and the second Advantage was 4."""
    sheet, stage = draft["sheet"], draft["stage"]
    if sheet is None:
        return
    yield "name", sheet["name"]
    pronouns = sheet.get("pronouns", "they/them")
    if stage or not pronouns:
        yield from _pronouns(pronouns)
    if "people" in sheet:
        yield "people", sheet["people"].lower()
    for key in ("advantage", "disadvantage"):
        yield from ((key, characteristic) for characteristic in sheet.get(f"{key}s", ()))
    if stage > 4 and len(sheet["advantages"]) == 1:
        yield "advantage", "none"
    yield from (("skill", skill) for skill, rank in sheet.get("skills", ()))
    for key in ("boon", "bane"):
        yield from ((key, fact_word(tag["name"])) for tag in sheet.get(f"{key}s", ()))
