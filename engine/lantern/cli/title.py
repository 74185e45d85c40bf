"""`lantern` with no command."""

import argparse

from lantern.session.saves.root import Saves
from lantern.ui.startup import open_front_end
from lantern.ui.title_menu import TitleMenu


def run(arguments: argparse.Namespace) -> int:
    with open_front_end(plain=arguments.plain) as front:
        TitleMenu(front, Saves.at()).run()
    return 0
