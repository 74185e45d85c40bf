"""`lantern` with no command."""

import argparse

from lantern.cli.failure import CommandError
from lantern.i18n.codes import closest, language_code
from lantern.loader.locating import bundled_adventures
from lantern.session.saves.root import Saves
from lantern.story.quoting import quoted
from lantern.story.wording import alternatives
from lantern.ui.languages import Shelf
from lantern.ui.startup import open_front_end
from lantern.ui.title_menu import TitleMenu


def run(arguments: argparse.Namespace) -> int:
    code = arguments.language and language_code(arguments.language)
    if arguments.language is not None and not closest(code or "", offered := Shelf(bundled_adventures()).languages):
        fault = f"no bundled adventure is in {quoted(arguments.language)}. Choose {alternatives(offered)}."
        raise CommandError(fault)
    with open_front_end(plain=arguments.plain) as front:
        TitleMenu(front, Saves.at(), code).run()
    return 0
