"""`lantern` with no command."""

import argparse

from lantern.session.saves import Saves
from lantern.ui.choosing_front_end import front_end
from lantern.ui.title_menu import TitleMenu


def run(arguments: argparse.Namespace) -> int:
    with front_end(plain=arguments.plain) as front:
        TitleMenu(front, Saves.at()).run()
    return 0
