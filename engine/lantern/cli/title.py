"""`lantern` with no command."""

import argparse

from lantern.session.saves import Saves
from lantern.ui.opening import front_end
from lantern.ui.title import Title


def run(arguments: argparse.Namespace) -> int:
    with front_end(plain=arguments.plain) as front:
        Title(front, Saves.at()).run()
    return 0
