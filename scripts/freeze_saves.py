"""Freezes what a release saves, at every kind of prompt: `freeze_saves.py PATH/TO/lantern tests/data/releases/VERSION`.

It drives that release as a program would, on the adventures in the folder's `stories/` and on the bundled ones, and
writes `frozen.tar.gz`. In that, `saves/` has the release's own files, `games/` what it showed at each turn, `late/`
a long game of each bundled adventure, and `sittings/` a whole folder of saves after each of `SITTINGS`. What
is frozen already stays as it is, so to cover more, add a story and run it again.
"""

import json
import random
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

Json = dict[str, Any]
Feature = tuple[Any, ...]
GAMES_TRIED, LONGEST_GAME, TURNS_INTO_A_BUNDLED_GAME, LONG_GAMES_TRIED = 60, 130, 24, 6
WORDS = ("stage", "fate", "lasts", "stuck", "type")
"""The fields of which every value is wanted. Of any other, one that is not empty will do."""
SITTINGS = {
    "checkpoint": ([], "1, save before, 1"),
    "checkpoint_at_once": (["--slot", "main"], "save before"),
    "checkpoint_saved_twice": (["--slot", "main"], "save before, 1, save before, 2, 1"),
    "iron": (["--iron", "--slot", "hard"], "1, 1"),
    "two_endings": ([], "1, save before, 2, load before, 1, 2"),
}
"""The options given and the lines typed in plain mode, on `counter.yaml`."""


def summary(reply: Json) -> Json:
    """All that must be the same when the moment is opened again. The rules' own wording and options may change."""
    prompt = reply["prompt"]
    asked = {key: prompt[key] for key in ("kind", "about", "count", "ending") if key in prompt}
    if prompt.get("about") in ("story", "pick"):
        asked["options"] = [option["id"] for option in prompt["options"]]
    return {key: reply[key] for key in ("scene", "vars", "clocks", "items", "credits", "crew", "journal")} | {
        "prompt": asked
    }


def features(reply: Json, save: Json) -> Iterator[Feature]:
    prompt, state = reply["prompt"], save["snapshot"]["state"]
    asked = prompt["kind"], prompt.get("about"), prompt.get("ending")
    yield "asked", asked, [frame["kind"] for frame in state["stack"]], save["setup"]["carried"] is None
    yield "at", [frame["place"] for frame in state["stack"]]
    yield "dead", prompt["kind"] == "end", any(not member["alive"] for member in reply["crew"].values())
    for frame in state["stack"]:
        progress = frame.get("progress") or {}
        yield from (
            ("task", task["task"], asked if task is progress["tasks"][0] else None)
            for task in progress.get("tasks", ())
        )
        if frame["place"].startswith("rules.") or "stage" in progress:
            yield "stage", asked, progress.get("stage"), len(progress.get("answers", ()))
    yield from fields_in_use({key: state[key] for key in ("crew", "stack", "stuck")})


def fields_in_use(data: Any, within: str = "") -> Iterator[Feature]:
    if isinstance(data, list):
        for part in data:
            yield from fields_in_use(part, within)
    elif isinstance(data, dict):
        for key, value in data.items():
            if value:
                yield "field", data.get("task", within), key, value if key in WORDS else None
                yield from fields_in_use(value, key)


def any_answer(reply: Json, chance: random.Random) -> Json:
    prompt = reply["prompt"]
    if prompt["kind"] == "dice":
        return {"dice": [chance.randint(1, 6) for _ in range(prompt["count"])]}
    if prompt["kind"] == "text":
        return {"text": "Zoë"}
    if chance.random() < 0.04:
        return {"undo": True}
    if asides := [aside["id"] for aside in reply["asides"] if aside["enabled"] and chance.random() < 0.3]:
        return {"aside": asides[0]}
    options = [option["id"] for option in prompt["options"] if option["enabled"]]
    staying = [option for option in options if option not in ("back", "cellar", "leave") and "fight:" not in option]
    return {"choose": chance.choice(staying if staying and chance.random() < 0.7 else options)}


def play(lantern: str, story: str, saves: Path, seed: int, options: list[str]) -> Iterator[tuple[Json, Path, set[str]]]:
    """Each turn, with the slot as it then is. A turn's `previous` is an index, and undone turns keep theirs."""
    chance, slot = random.Random(seed), f"game{seed}"
    command = [lantern, "play", story, "--json", "--saves", str(saves), "--slot", slot, "--seed", str(seed), *options]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1) as game:
        assert game.stdin and game.stdout
        turns: list[Json] = []
        here, answer = None, {}
        for _ in range(LONGEST_GAME):
            reply = json.loads(game.stdout.readline())
            (file,) = saves.glob(f"*/{slot}.json")
            if "undo" not in answer:
                text = [event["text"] for event in reply["events"] if event["type"] == "narration"]
                turns.append({"previous": here, "shown": summary(reply), "text": text})
                here = len(turns) - 1
                yield turns[-1], file, set(map(repr, features(reply, json.loads(file.read_bytes()))))
            elif "error" not in reply:
                while turns[here := turns[here]["previous"]]["shown"]["prompt"]["kind"] != "choice":
                    pass
            if reply["prompt"]["kind"] in ("end", "stuck"):
                break
            print(json.dumps(answer := any_answer(reply, chance)), file=game.stdin)
        game.stdin.close()
        game.stdout.read()


def options_for(seed: int, crew_file: Path | None, open_crew: bool) -> list[str]:
    crew = ["--from", str(crew_file)] if crew_file and seed % 5 == 4 else ["--crew", "new"] * (seed % 5 == 3)
    return [*crew * open_crew, *["--dice", "physical"] * (seed % 2)]


def freeze_story(lantern: str, story: Path, scratch: Path, saves: Path, frozen: Path) -> list[Json]:
    """Tries many games, and keeps the few that between them meet all that any met and no frozen save has."""
    met: dict[int, set[str]] = {}
    options: dict[int, list[str]] = {}
    for seed in range(GAMES_TRIED):
        crews = sorted(scratch.glob("*/crews/*.json"))
        most_bereaved = max(crews, key=lambda crew: len(json.loads(crew.read_bytes())["dead"]), default=None)
        options[seed] = options_for(seed, most_bereaved, "open_crew: true" in story.read_text("utf-8"))
        met[seed] = set().union(*(found for _, _, found in play(lantern, str(story), scratch, seed, options[seed])))
    rules = json.loads(next(scratch.glob("*/*.json")).read_bytes())["snapshot"]["rules"]
    games, seen = [], set(map(repr, frozen_features(frozen, rules)))
    while met[seed := max(met, key=lambda seed: len(met[seed] - seen))] - seen:
        turns = []
        for turn, file, found in play(lantern, str(story), saves, seed, options[seed]):
            if found - seen:
                turn["slot"] = f"game{seed}_turn{len(turns)}"
                shutil.copy(file, file.with_stem(turn["slot"]))
            seen |= found
            turns.append(turn)
        games.append(turns)
    return games


def frozen_features(frozen: Path, rules: str) -> Iterator[Feature]:
    for file in frozen.glob(f"games/{rules}*.json"):
        folder = min(frozen.glob(f"saves/{file.stem}*"))
        for turn in (turn for turns in json.loads(file.read_bytes()) for turn in turns if "slot" in turn):
            save = json.loads((folder / f"{turn['slot']}.json").read_bytes())
            yield from (feature for feature in features(turn["shown"], save) if feature[0] != "at")


def freeze_bundled(lantern: str, adventure: str, saves: Path) -> list[Json]:
    turns = []
    for turn, file, _ in play(lantern, adventure, saves, 1000, []):
        turns.append(turn)
        if len(turns) == TURNS_INTO_A_BUNDLED_GAME:
            turn["slot"] = "auto"
            shutil.copy(file, file.with_stem("auto"))
            break
    return turns


def freeze_late(lantern: str, adventure: str, scratch: Path, frozen: Path) -> None:
    """The game that sees the most scenes, saved at its last story menu that offers a choice."""
    games = []
    for seed in range(LONG_GAMES_TRIED):
        saves, turns, kept = scratch / f"{adventure}{seed}", [], 0
        for turn, file, _ in play(lantern, adventure, saves, seed, []):
            turns.append(turn)
            if len(turn["shown"]["prompt"].get("options", ())) > 1:
                shutil.copy(file, file.with_stem("auto"))
                kept = len(turns)
        games.append((len({turn["shown"]["scene"] for turn in turns[:kept]}), saves, turns[:kept]))
    _, saves, turns = max(games, key=lambda game: game[0])
    unwanted = shutil.ignore_patterns(".lock", "*.bak", "game*.json", "crews", "endings.txt")
    shutil.copytree(saves / adventure, frozen / "late" / adventure, ignore=unwanted)
    (frozen / "games" / f"{adventure}_late.json").write_text(json.dumps([turns]), encoding="utf-8")


def main(lantern: str, folder: Path) -> None:
    listing = subprocess.run([lantern, "list", "--format", "json"], capture_output=True, check=True).stdout
    with tempfile.TemporaryDirectory() as name:
        scratch, frozen = Path(name), Path(name, "frozen")
        (frozen / "games").mkdir(parents=True)
        if (folder / "frozen.tar.gz").exists():
            shutil.unpack_archive(folder / "frozen.tar.gz", frozen)
        stories = shutil.copytree(folder / "stories", scratch / "stories")
        own = {story.stem: story for story in sorted(stories.glob("*.yaml")) if story.stem != "counter"}
        for story in [*own, *(adventure["id"] for adventure in json.loads(listing)["adventures"])]:
            if (record := frozen / "games" / f"{story}.json").exists():
                continue
            saves = scratch / "saves" / story
            if story in own:
                games = freeze_story(lantern, own[story], scratch / "trials" / story, saves, frozen)
            else:
                games = [freeze_bundled(lantern, story, saves)]
            unwanted = shutil.ignore_patterns(".lock", "*.bak", "game1000.json")
            shutil.copytree(saves, frozen / "saves", ignore=unwanted, dirs_exist_ok=True)
            record.write_text(json.dumps(games), encoding="utf-8")
        for adventure in json.loads(listing)["adventures"]:
            if not (frozen / "late" / adventure["id"]).exists():
                freeze_late(lantern, adventure["id"], scratch / "late", frozen)
        for sitting, (options, typed) in SITTINGS.items():
            if not (saves := frozen / "sittings" / sitting).exists():
                command = [lantern, "play", stories / "counter.yaml", "--saves", saves, *options]
                lines = typed.replace(", ", "\n") + "\n"
                subprocess.run(command, input=lines, capture_output=True, text=True, check=True)
        shutil.make_archive(str(folder / "frozen"), "gztar", frozen)


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]))
