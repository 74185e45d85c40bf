"""Prints whole games of The Cold Lantern with every input numbered, for a reader to judge which were decisions.

Run it with `.venv/bin/python benchmarks/inputs.py --prefer IDS SEED...`. The full crew is played as in a terminal,
one key a choice. The player takes the first preferred choice that is offered, or else the suggestion, or else any.
"""

import argparse
from random import Random

import lantern


def play(seed: int, preferred: list[str], key: str) -> None:
    game, chance, inputs = lantern.play(lantern.load("cold_lantern"), seed=seed, screen=True), Random(seed), 0
    while (prompt := game.reply["prompt"])["kind"] == "choice":
        inputs += 1
        offered = [option["id"] for option in prompt["options"] if option["enabled"]]
        # Enter passes over a stunt that is once only, even when it is the best move. The rules' own moves have a colon.
        stunt = offered[0] if prompt["about"] == "turn" and ":" not in offered[0] else None
        option = next((it for it in preferred if it in offered), stunt)
        option = option or game.reply["screen"]["question"].get("advice") or chance.choice(offered)
        print(f"{game.reply['text']}\n[input {inputs}: {option}]\n")
        game.send({key: option})
    print(f"{game.reply['text']}\n[seed {seed}: {inputs} inputs]\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seeds", type=int, nargs="+")
    parser.add_argument("--prefer", default="", help="ids of choices, with commas between them")
    parser.add_argument("--ask-all", action="store_true", help="make every question of the rules an input")
    given = parser.parse_args()
    for each in given.seeds:
        play(each, given.prefer.split(","), "choose" if given.ask_all else "take")
