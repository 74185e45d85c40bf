"""`lantern export`, to a web page."""

import sys
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from lantern.analysis.validation import validate
from lantern.cli.extras import needs_extra
from lantern.cli.failure import FAILURE, CommandError, warn, writing
from lantern.cli.loading import refuse_errors
from lantern.cli.status_line import status_line
from lantern.export.document import document
from lantern.export.downloads import ExportError, NoPipError
from lantern.export.runtime import runtime
from lantern.export.works import Work
from lantern.loader.assets import AssetError
from lantern.loader.locating import main_file, shown_path
from lantern.session.storage.files import writing_over
from lantern.story.text import printable


def write_page(paths: list[Path], output: Path | None, prove: bool) -> None:
    works = [_checked(path, prove) for path in paths]
    _check_distinct("id", [work.adventure.id for work in works])
    _check_distinct("ifid", [work.ifid for work in works])
    output = output or Path(f"{works[0].adventure.id}.html")
    try:
        parts = runtime(_tell)
        with status_line("Writing the page"), writing("page", output):
            output.parent.mkdir(parents=True, exist_ok=True)
            with writing_over(output) as file:
                _write(file, document(works, parts), zipped=output.suffix.lower() == ".zip")
    except NoPipError:
        raise CommandError(needs_extra("the first export", "pip")) from None
    except ExportError as error:
        raise CommandError(str(error)) from None
    except AssetError as error:
        raise CommandError(f"{error.message}.", FAILURE) from None
    for work in works:
        if not work.adventure.edition.ifid:
            advice = f"To keep it when the title changes, add this line to the main file:\n  ifid: {work.ifid}"
            warn(f"{work.adventure.title} has no `ifid`, so one was made from its title. {advice}")
    next_step = (
        "Upload it to itch.io" if output.suffix.lower() == ".zip" else "Open it in a browser, or send it to anyone"
    )
    print(printable(f"Wrote {output} ({output.stat().st_size / 10**6:.1f} MB). {next_step}."))


def _check_distinct(key: str, values: list[str]) -> None:
    for value, count in Counter(values).items():
        if count > 1:
            raise CommandError(f"two of these have `{key}: {value}`, and saves go by that. Give each story its own.")


def _checked(path: Path, prove: bool) -> Work:
    with status_line(f"Checking {shown_path(path)}") as progress:
        validation = validate(path, prove=prove, progress=progress)
    loaded = validation.loaded
    refuse_errors(validation.diagnostics, loaded.sources)
    for done in validation.translations:
        if done.translated < done.lines or done.engine_translated < done.engine_lines:
            warn(f"part of {shown_path(main_file(path))} will not be translated. {done.summary}")
    return Work.of(loaded, main_file(path).parent)


def _tell(stage: str) -> None:
    print(f"{stage[0].upper()}{stage[1:]}…", file=sys.stderr, flush=True)


def _write(file: BinaryIO, pieces: Iterable[str], zipped: bool) -> None:
    content = (piece.encode() for piece in pieces)
    if not zipped:
        file.writelines(content)
        return
    entry = ZipInfo("index.html")
    entry.compress_type, entry.external_attr = ZIP_DEFLATED, 0o644 << 16
    with ZipFile(file, "w") as archive, archive.open(entry, "w") as page:
        page.writelines(content)
