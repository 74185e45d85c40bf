"""The checks that are too slow for every key. They run in a process of their own, which a later save can stop."""

import asyncio
import os
import pickle
import subprocess
import sys
from pathlib import Path

from msgspec.structs import replace

from lantern.analysis.reports import verdict_line
from lantern.analysis.validation import quick_diagnostics, validate
from lantern.editor.findings import Findings, findings_of
from lantern.loader.recursion import deep_stack

_NICENESS = 10


async def prove(main: Path) -> tuple[str, list[Findings]]:
    """The verdict on the adventure as it is saved, and what the proof and the translations add to the quick checks."""
    # Without -P, a file in a stranger's folder could be imported in place of a library.
    command = sys.executable, "-P", "-m", __name__, main
    # asyncio's own subprocesses hang the server if it ends while one is starting.
    process = subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
    try:
        output, _ = await asyncio.to_thread(process.communicate)
    finally:
        process.kill()
    if process.returncode:
        raise ChildProcessError(f"the proof of {main} stopped with status {process.returncode}")
    result: tuple[str, list[Findings]] = pickle.loads(output)
    return result


@deep_stack()
def _main(main: Path) -> None:
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    validation = validate(main)
    quick = set(quick_diagnostics(validation.loaded))
    plain = (replace(it, witness=None, kept_crew=None) for it in validation.diagnostics)
    found = findings_of((it for it in plain if it not in quick), validation.loaded.sources)
    pickle.dump((verdict_line(str(main), validation), found), sys.stdout.buffer)


if __name__ == "__main__":
    _main(Path(sys.argv[1]))
