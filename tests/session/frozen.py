"""What the release stored, as `scripts/freeze_saves.py` froze it."""

import json
import tarfile
from functools import cache

from tests.kit import DATA

RELEASE = DATA / "releases/1.0.0"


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
