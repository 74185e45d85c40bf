"""`lantern translate`."""

import argparse
import os
import sys
from pathlib import Path

from msgspec.structs import replace

from lantern.analysis.translations.engine_lines import is_lacking
from lantern.analysis.translations.progress import progress_of
from lantern.analysis.translations.writing import po_text
from lantern.cli.failure import FAILURE, CommandError, warn, writing
from lantern.cli.loading import playable
from lantern.cli.locating import locate
from lantern.cli.this_folder import add_adventure, named_or_here
from lantern.i18n.codes import language_code
from lantern.i18n.localised import code_named, language_name, locale_of
from lantern.loader.diagnostics import Reporter
from lantern.loader.excerpts import render
from lantern.loader.filesystem import DISK, file_named
from lantern.loader.loading import load
from lantern.loader.locating import TRANSLATIONS, main_file, shown_path
from lantern.loader.translations.finding import owner_of
from lantern.loader.translations.po import PoFile, read_po
from lantern.session.storage.files import write_over
from lantern.story.quoting import quoted, shell_word
from lantern.story.text import printable


def configure(parser: argparse.ArgumentParser) -> None:
    add_adventure(parser)
    parser.add_argument("language", metavar="LANG", help="a code such as fr, de or pt-BR")


def run(arguments: argparse.Namespace) -> int:
    code, name = _code(arguments.language), named_or_here(arguments.adventure)
    path = locate(name)
    loaded = load(path)
    adventure = playable(loaded)
    if code == adventure.edition.language and not is_lacking(code) and code not in loaded.translations:
        advice = "If it is not, say what it is written in with `language:` in its main file."
        raise CommandError(f"{adventure.title} is written in {language_name(code, 'en')} already. {advice}")
    target = loaded.translations.get(code) or _new_file(main_file(path), code, arguments.language)
    old = _read(target) if code in loaded.translations else None
    with writing("translation", target):
        target.parent.mkdir(exist_ok=True)
        write_over(target, po_text(loaded, code, old).encode())
    print(printable(f"{'Updated' if old else 'Wrote'} {shown_path(target)}."))
    print(progress_of(replace(loaded, translations={**loaded.translations, code: target}), code).summary)
    if not old:
        flag = "" if code == adventure.edition.language else f" --language {code}"
        print(printable(f"Fill it in with Poedit or any text editor. To try it: lantern play {shell_word(name)}{flag}"))
    if not locale_of(code):
        warn(f"no language is known by the code {quoted(code)}, so its plurals and numbers follow English.")
    return 0


def _code(typed: str) -> str:
    if code := language_code(typed):
        return code
    meant = code_named(typed)
    advice = f'Did you mean "{meant}"?' if meant else "Give one such as fr, de or pt-BR, after the adventure."
    raise CommandError(f"{quoted(typed)} is not the code of a language. {advice}")


def _new_file(main: Path, code: str, typed: str) -> Path:
    name = f"{TRANSLATIONS}/{code.replace('-', '_') if '_' in typed else code}.po"
    target = main.parent / name
    if (found := file_named(DISK, main.parent, name)) and not found.target:
        raise CommandError(f"{target} leads outside the adventure's folder.", FAILURE)
    if os.path.lexists(target):
        owner = owner_of(DISK, main, target)
        advice = "Give each adventure a folder of its own."
        fault = f"is a translation of {quoted(owner)}. {advice}" if owner else "is not a file."
        raise CommandError(f"{target} {fault}", FAILURE)
    return target


def _read(path: Path) -> PoFile:
    reporter = Reporter()
    if (file := read_po(DISK, path, reporter)) is None:
        print(render(reporter.diagnostics, reporter.sources), end="\n\n", file=sys.stderr)
        raise CommandError(f"{path} has faults to mend, and is left as it was.", FAILURE)
    return file
