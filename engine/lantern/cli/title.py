"""`lantern` with no command."""

import argparse

from lantern.session.saves import Saves
from lantern.ui.opening import front_end
from lantern.ui.title import Title


def run(_: argparse.Namespace) -> int:
    with front_end() as front:
        Title(front, Saves.at()).run()
    return 0
