"""Runs Graphviz in a process of its own, because a call into C heeds neither Ctrl-C nor a deadline."""

import subprocess
import sys

# It ends itself, so it cannot run on after a parent that is killed. faulthandler's timer needs no turn from Python.
_DRAW = """
import faulthandler, sys
from pygraphviz import AGraph
faulthandler.dump_traceback_later(float(sys.argv[2]), exit=True)
sys.stdout.buffer.write(AGraph(string=sys.stdin.buffer.read().decode()).draw(format="svg", prog=sys.argv[1]))
"""


def svg(source: str, layout: str, seconds: float) -> str | None:
    """None if it fails or takes longer. Its font library grumbles about newer systems, and that is not shown."""
    command = [sys.executable, "-P", "-c", _DRAW, layout, str(seconds)]
    done = subprocess.run(command, input=source.encode(), capture_output=True, check=False)
    return None if done.returncode else done.stdout.decode().replace("\r\n", "\n")
