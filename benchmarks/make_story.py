#!/usr/bin/env python3
"""make_story.py SCENES DIR: write the same generated story as DIR/story.yaml and DIR/story.ink.

Each scene has 60 words and three choices: a plain one, a conditional one and a 2D6 test.
"""

import random
import sys
from pathlib import Path

WORDS = ["cold", "deck", "core", "frost", "guard", "lift", "heat", "ring", "dark", "steel", "hatch", "crew", "moon", "dock", "the", "a", "of", "and", "under", "slowly"]

YAML_HEAD = """format: 1
id: generated
title: Generated
start: s0
crew:
  kit: {name: Kit, skills: {recon: experienced}}
vars:
  coins: {start: 0, max: 9}
endings:
  done: {title: Done, text: Done.}
scenes:
"""
YAML_SCENE = """  s{i}:
    text: {text}
    choices:
      press:
        label: Press on
        add: {{coins: 1}}
        goto: s{next}
      pay:
        label: Pay your way
        if: coins >= {price}
        goto: s{paid}
      scout:
        label: Scout ahead
        test:
          skill: recon
          success: {{goto: s{scouted}}}
          failure: {{goto: s{next}}}
"""
INK_HEAD = "VAR coins = 0\nVAR recon = 1\n-> s0\n"
INK_SCENE = """=== s{i}
{text}
+ [Press on]
  ~ coins = MIN(coins + 1, 9)
  -> s{next}
+ {{coins >= {price}}} [Pay your way] -> s{paid}
+ [Scout ahead]
  {{RANDOM(1, 6) + RANDOM(1, 6) + recon >= 8: -> s{scouted} | -> s{next}}}
"""


def main(scenes: int, folder: Path) -> None:
    rng, last = random.Random(1), scenes - 1
    rows = [
        {
            "i": i,
            "text": " ".join(rng.choices(WORDS, k=60)).capitalize() + ".",
            "next": i + 1,
            "price": rng.randint(1, 3) if i >= 3 else 0,
            "paid": min(last, i + rng.randint(2, 5)),
            "scouted": min(last, i + rng.randint(2, 5)),
        }
        for i in range(last)
    ]
    folder.mkdir(parents=True, exist_ok=True)
    yaml = YAML_HEAD + "".join(YAML_SCENE.format(**row) for row in rows) + f"  s{last}:\n    end: done\n"
    ink = INK_HEAD + "".join(INK_SCENE.format(**row) for row in rows) + f"=== s{last}\nDone.\n-> END\n"
    (folder / "story.yaml").write_text(yaml)
    (folder / "story.ink").write_text(ink)


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]))
