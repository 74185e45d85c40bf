"""Times the language server from the far end of its pipe, as an editor would see it.

Run it with `.venv/bin/python benchmarks/editor.py`. It fails if a figure is past its limit.
"""

import json
import re
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import make_story
from processes import LANTERN

EDITS = 40
FILES = 40
COMPLETION_MS = 50
MOST_GROWTH = 12


class Editor:
    def __init__(self, file: Path) -> None:
        self.server = subprocess.Popen([*LANTERN, "lsp"], stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.uri, self.version = file.as_uri(), 0
        self.heard: list[tuple[float, Any]] = []
        self.send("initialize", {"capabilities": {}}, id=0)
        item = {"uri": self.uri, "languageId": "yaml", "version": 0, "text": file.read_text()}
        self.send("textDocument/didOpen", {"textDocument": item})
        self.when(lambda it: it.get("method") == "window/logMessage")  # The first proof is over.

    def send(self, method: str, params: Any, **more: int) -> None:
        assert self.server.stdin
        body = json.dumps({"jsonrpc": "2.0", "method": method, "params": params, **more}).encode()
        self.server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.server.stdin.flush()

    def when(self, wanted: Callable[[Any], bool]) -> tuple[float, Any]:
        """The first such message since the last edit, and when it came."""
        assert self.server.stdout
        while not (found := next((it for it in self.heard if wanted(it[1])), None)):
            header = b"".join(iter(self.server.stdout.readline, b"\r\n"))
            message = json.loads(self.server.stdout.read(int(re.findall(rb"Length: (\d+)", header)[0])))
            self.heard.append((time.perf_counter(), message))
        return found

    def edit(self, text: str, cursor: int, delay: float) -> tuple[float, float]:
        """Milliseconds to the diagnostics, and to a completion that is asked for while they are worked out."""
        self.heard.clear()
        self.version = version = self.version + 1
        began = time.perf_counter()
        change = {"textDocument": {"uri": self.uri, "version": version}, "contentChanges": [{"text": text}]}
        self.send("textDocument/didChange", change)
        time.sleep(delay)
        above = text[:cursor].split("\n")
        place = {"textDocument": {"uri": self.uri}, "position": {"line": len(above) - 1, "character": len(above[-1])}}
        asked = time.perf_counter()
        self.send("textDocument/completion", place, id=version)
        completed, completion = self.when(lambda it: it.get("id") == version)
        checked, diagnostics = self.when(lambda it: it.get("params", {}).get("version") == version)
        assert completion["result"]["items"] and diagnostics["params"]["diagnostics"]
        return 1000 * (checked - began), 1000 * (completed - asked)


def measure(file: Path, edits: int = EDITS) -> list[tuple[float, ...]]:
    """Each edit misspells another `goto`. Every fourth also leaves a line that is not YAML."""
    editor, text = Editor(file), file.read_text()
    jumps = list(re.finditer(r"goto: (\w+)", text))
    times = []
    for number in range(edits):
        jump = jumps[number * 7 % len(jumps)]
        typed = text[: jump.end()] + "x" + text[jump.end() :] + "    got\n" * (number % 4 == 3)
        times.append(editor.edit(typed, jump.start(1) + 1, delay=number % 8 / 100))
    editor.server.communicate()
    return list(zip(*times, strict=True))


def generated(scenes: int, folder: Path) -> Path:
    """One of its files."""
    make_story.main(scenes, folder)
    head, _, body = (folder / "story.yaml").read_text().partition("scenes:\n")
    (folder / "story.yaml").unlink()
    (folder / "adventure.yaml").write_text(head + "include: [part*.yaml]\n")
    written, each = re.findall(r"(?m)^  s\d+:\n(?:    .*\n)+", body), scenes // FILES
    for part in range(FILES):
        (folder / f"part{part}.yaml").write_text("scenes:\n" + "".join(written[part * each : (part + 1) * each]))
    return folder / "part20.yaml"


def main(scratch: Path) -> bool:
    shutil.copytree(Path(__file__).resolve().parents[1] / "adventures/cold_lantern", scratch / "cold_lantern")
    largest = max((scratch / "cold_lantern").glob("*.yaml"), key=lambda path: path.stat().st_size)
    stories = [("The Cold Lantern", largest, 150), ("2,000 scenes in 40 files", generated(2_000, scratch / "a"), 500)]
    print("| | Median | 95th percentile | Limit |\n|---|--:|--:|--:|")
    is_within = True
    for name, file, limit in stories:
        checks, completions = measure(file)
        for what, times, most in (("Diagnostics", checks, limit), ("Completion", completions, COMPLETION_MS)):
            slow = quantiles(times, n=20)[-1]
            print(f"| {what}, {name} | {median(times):.0f} ms | {slow:.0f} ms | {most} ms |", flush=True)
            is_within &= slow <= most
    larger = measure(generated(20_000, scratch / "b"), edits=12)
    growth = [median(after) / median(before) for before, after in zip((checks, completions), larger, strict=True)]
    print("\nAt 20,000 scenes, diagnostics take {:.1f} times as long, and completion {:.1f} times.".format(*growth))
    return is_within and max(growth) <= MOST_GROWTH


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(0 if main(Path(temporary)) else "A figure is past its limit.")
