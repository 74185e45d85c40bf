"""Clicks through an exported page to an ending: `python -m tests.export.play_page PAGE`."""

import random
import sys
from pathlib import Path

from tests.export.browsers import chromium
from tests.export.playing import MOST_INPUTS

with chromium() as page:
    state, chance = page.open(Path(sys.argv[1]).resolve(), "#seed=1"), random.Random(1)
    for _ in range(MOST_INPUTS):
        if state in ("choice", "text"):
            state = page.choose(chance.choice(page.options)) if state == "choice" else page.type("Pat")
    assert state == "end", state
    print("The page played to the ending", *page.attributes("main", "data-ending"))
