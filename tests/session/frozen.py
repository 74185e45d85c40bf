"""What the release stored, as `scripts/freeze_saves.py` froze it."""

import json
import re
import tarfile
from functools import cache
from pathlib import PurePath

from lantern.session.saves.folders import SaveFolder
from lantern.session.storage.memory import MemoryStorage
from tests.kit import DATA

RELEASE = DATA / "releases/1.0.0"
FAIRS = ("wanderstar", "space", "star_heist", "wanderer")
STORIES = ("arcade", *FAIRS, *(f"{rules}_market" for rules in FAIRS))


@cache
def frozen():
    with tarfile.open(RELEASE / "frozen.tar.gz") as archive:
        return {file.name.removeprefix("./"): archive.extractfile(file).read() for file in archive if file.isfile()}


def thaw(source, folder):
    for name, content in frozen().items():
        if name.startswith(f"{source}/"):
            (path := folder / name.removeprefix(f"{source}/")).parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)


def games_of(story):
    return json.loads(frozen()[f"games/{story}.json"])


def frozen_saves(folder=""):
    found = {name: content for name, content in frozen().items() if name.startswith(f"saves/{folder}")}
    return [json.loads(content) for name, content in found.items() if name.endswith(".json") and name.count("/") == 2]


def story_text(story, edited=False):
    text = (RELEASE / f"stories/{story}.yaml").read_text("utf-8")
    if edited:
        text = text.replace("label: Go home", "label: Head home").replace("A hand comes", "An arm comes")
        text = text.replace("vars:\n", "vars:\n  added: false\n")
        text = re.sub(r"( *)steps:\n", r"\g<0>\1  - text: So.\n", text)
    return text


def slotted(turns, edited=False):
    """The turns that have a save. One in a loop has no place to go on from after an edit."""
    return [turn for turn in turns if "slot" in turn and not (edited and turn["shown"]["scene"] == "carousel")]


def told_up_to(turns, turn):
    earlier = [] if turn["previous"] is None else told_up_to(turns, turns[turn["previous"]])
    return earlier + turn["text"]


@cache
def _in_memory():
    storage = MemoryStorage()
    for name, content in frozen().items():
        storage.write(PurePath(name), content)
    return storage


def frozen_slot(adventure, name):
    """To be read, and not played in."""
    return SaveFolder(_in_memory(), PurePath("saves", adventure.id)).slot(name)


def shown(reply, like):
    """The part of a reply that the release's was frozen with."""
    prompt = reply["prompt"] | {"options": [option["id"] for option in reply["prompt"].get("options", ())]}
    crew = {who: {key: member.get(key) for key in like["crew"].get(who, ())} for who, member in reply["crew"].items()}
    return {key: reply[key] for key in like} | {
        "crew": crew,
        "prompt": {key: prompt.get(key) for key in like["prompt"]},
    }


def choices_before(turns, turn):
    while turn["previous"] is not None:
        turn = turns[turn["previous"]]
        if turn["shown"]["prompt"]["kind"] == "choice":
            yield turn["shown"]
