"""Feeds the loader damaged adventures or conditions: `.venv/bin/python scripts/fuzz.py loader|conditions SECONDS`.

Only diagnostics may come out, and whatever loads must play and have a span for each name.
Each input that breaks that is kept in a file.
"""

import random
import re
import sys
import tempfile
import time
import traceback
from pathlib import Path

from lantern.analysis.lint import lint
from lantern.bundled import bundled
from lantern.loader.catalogue import catalogue
from lantern.loader.excerpts import render
from lantern.loader.filesystem import Memory
from lantern.loader.loading import load_from
from lantern.machine.adventure import initial_state
from lantern.machine.game import Game
from lantern.machine.prompts import Choose, Decision, Dice, Roll, TextPrompt, Typed
from lantern.ui.words.events import event_paragraphs

HEADER = "format: 1\nid: fuzz\ntitle: Fuzz\n"
ODD_VALUES = [
    *("", "[]", "{}", "[[]]", "[{}]", "~", "0", "-1", "99999999999999999999", "1.5", "no", "all", "actor", "nobody"),
    *("&a", "*a", "<<", "!x", "|", "'", '"\\e"', "{actor}", "\t", "\u00a0", "\u202e", "99D", "0D", "? ", "---", "\n"),
]
CONDITION_HOST = (
    HEADER + "start: a\nitems: {key: }\nclocks: {alarm: {size: 4}}\nconditions: {calm: alarm < 2}\n"
    "vars: {n: {max: 3}, seen: no, mood: {options: [coy]}, who: {type: character}}\n"
    "scenes:\n  a:\n    end: crew_lost\n    text:\n      - text: x\n        if: |-\n          %s\n"
)
CONDITION_WORDS = """
    n seen mood who alarm calm actor credits has.key visited.a crew.echo crew.size anyone harmed echo nobody . .hurt
    .momentum .they .here 'coy' 'echo' ' " 0 7 99999999999999999999 ² ( ) ( ) and or not == != < >= = + - # true é
    \u202e
""".split()


def samples() -> list[str]:
    root = bundled("docs").parent
    manual = "".join(page.read_text(encoding="utf-8") for page in sorted(root.glob("docs/**/*.md")))
    texts = [*re.findall(r"```yaml\n(.*?)```", manual, re.DOTALL), *(entry.right for entry in catalogue().values())]
    texts += [path.read_text(encoding="utf-8") for path in sorted(root.glob("engine/**/starter/adventure.yaml"))]
    starts = ((text, re.search(r"^scenes:\s*\{?\s*(\w+):", text, re.MULTILINE)) for text in texts)
    return [text if "format:" in text else f"{HEADER}start: {start[1]}\n{text}" for text, start in starts if start]


def damaged(chance: random.Random, texts: list[str]) -> bytes:
    pieces = re.split(r"(\w+|\[[^][]*]|\{[^{}]*})", chance.choice(texts))
    words = re.findall(r"\w+", chance.choice([*texts[:1], "".join(pieces)]))
    for _ in range(chance.randint(1, 3)):
        pieces[chance.randrange(1, len(pieces), 2)] = chance.choice(chance.choice([ODD_VALUES, words, pieces]))
    lines = "".join(pieces).split("\n")
    if chance.random() < 0.3:
        del lines[chance.randrange(len(lines))]
    if chance.random() < 0.2:
        lines.insert(chance.randrange(len(lines) + 1), chance.choice(chance.choice(texts).split("\n")))
    data = bytearray("\n".join(lines).encode("utf-16" if chance.random() < 0.03 else "utf-8"))
    if data and chance.random() < 0.1:
        data[chance.randrange(len(data))] = chance.randrange(256)
    return bytes(data)


def condition(chance: random.Random) -> bytes:
    words = (chance.choice(CONDITION_WORDS) + chance.choice([" ", " ", ""]) for _ in range(chance.randint(1, 7)))
    return (CONDITION_HOST % "".join(words)).encode()


def try_out(data: bytes, chance: random.Random) -> None:
    loaded = load_from(Memory({"story.yaml": data}), Path("story.yaml"))
    found = [*loaded.diagnostics, *(lint(loaded.index) if loaded.index else ())]
    assert "\x1b" not in render(found, loaded.sources)
    if loaded.adventure is None:
        assert any(diagnostic.severity == "error" for diagnostic in found)
        return
    assert all(loaded.index.span(it) for each in loaded.index.occurrences.values() for it in each)
    game = Game.opening(loaded.adventure, initial_state(loaded.adventure, loaded.adventure.party()))
    for _ in range(60):
        match game.prompt:
            case Decision(options=options):
                game.answer(Choose(chance.choice([option.id for option in options if option.enabled])))
            case Roll(count=count, sides=sides):
                game.answer(Dice(tuple(chance.randint(1, sides) for _ in range(count))))
            case TextPrompt():
                game.answer(Typed("Pat"))
    event_paragraphs(loaded.adventure, game.events[:50])


def main(target: str, seconds: float) -> int:
    chance, texts, folder = random.Random(), samples(), Path(tempfile.mkdtemp(prefix="lantern-fuzz-"))
    tried, faults = 0, set()
    deadline = time.process_time() + seconds
    while time.process_time() < deadline:
        data = condition(chance) if target == "conditions" else damaged(chance, texts)
        tried += 1
        try:
            try_out(data, chance)
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            if (frame.filename, frame.lineno) not in faults:
                faults.add((frame.filename, frame.lineno))
                kept = folder / f"fault-{len(faults)}.yaml"
                kept.write_bytes(data)
                print(f"{kept}: {error!r} at {frame.filename}:{frame.lineno}", flush=True)
    print(f"{tried:,} inputs, {len(faults)} faults")
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], float(sys.argv[2])))
