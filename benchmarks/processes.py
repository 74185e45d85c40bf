"""Times commands as whole processes, on a POSIX system."""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from typing import NamedTuple

LANTERN = [sys.executable, "-m", "lantern"]
ROUNDS = 7

# As an install would have. With PYTHONDONTWRITEBYTECODE set, every run would compile what has been edited.
compileall.compile_dir(Path(__file__).resolve().parents[1] / "engine", quiet=1)


class Job(NamedTuple):
    command: list[str]
    folder: Path
    status: int = 0
    typed: str = ""


class Run(NamedTuple):
    seconds: float
    megabytes: float
    output: str
    saved_bytes: int


def run(job: Job) -> Run:
    """Each run has saves of its own. `play` stops when it has read all that is typed."""
    with (
        tempfile.TemporaryDirectory() as saves,
        tempfile.TemporaryFile("w+") as output,
        tempfile.TemporaryFile("w+") as typed,
    ):
        typed.write(job.typed)
        typed.seek(0)
        environment = os.environ | {"NODE_PATH": str(job.folder.parent / "node_modules"), "LANTERN_SAVES": saves}
        began = time.perf_counter()
        process = subprocess.Popen(
            job.command, cwd=job.folder, env=environment, stdin=typed, stdout=output, stderr=output
        )
        _, status, usage = os.wait4(process.pid, 0)
        seconds = time.perf_counter() - began
        output.seek(0)
        if os.waitstatus_to_exitcode(status) != job.status:
            sys.exit(f"{' '.join(job.command)} failed:\n{output.read()}")
        megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        saved_bytes = sum(path.stat().st_size for path in Path(saves).rglob("*") if path.is_file())
        return Run(seconds, megabytes, output.read(), saved_bytes)


def side_by_side(*jobs: Job, rounds: int = ROUNDS) -> list[Run]:
    """The median run of each. They take turns, so a busy moment slows them alike."""
    runs = zip(*([run(job) for job in jobs] for _ in range(rounds)), strict=True)
    return [same[0]._replace(seconds=median(one.seconds for one in same)) for same in runs]
