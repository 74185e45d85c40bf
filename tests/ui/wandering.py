"""A player who reads the screen and presses keys, as far as an ending."""

import random
import re

from tests.ui.console import ENTER, MORE

_MOST_KEYS = 2000


def keys_to_an_ending(game, seed):
    """Yields each key for the caller to press: story choices at random, and elsewhere what Enter suggests."""
    chance = random.Random(seed)
    for _ in range(_MOST_KEYS):
        text = game.text
        if "❯ 1  Finish" in text:
            return
        first = re.search(r"^(.*)\n [ ❯] 1  ", text, re.MULTILINE)
        if MORE in text:
            yield " "
        elif first and not first[1]:
            yield chance.choice(re.findall(r"^ [ ❯] (\d)  ", text, re.MULTILINE))
        else:
            yield ENTER
    raise AssertionError(f"No ending after {_MOST_KEYS} keys:\n{game.text}")
