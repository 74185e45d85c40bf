"""Rewrites the files that are made from others: `.venv/bin/python scripts/generate.py`."""

import json
from collections.abc import Iterator
from copy import deepcopy
from io import BytesIO
from pathlib import Path
from textwrap import fill

import polib
from babel.messages.extract import extract

from lantern.analysis.translations.merging import merged
from lantern.loader.catalogue import catalogue
from lantern.loader.schema.editors import editor_schema
from lantern.loader.translations.reading import CATALOGUES, shipped_file, shipped_languages

ROOT = Path(__file__).resolve().parent.parent

_OPENING = """# Diagnostics

<!-- Made from engine/lantern/loader/catalogue.yaml by scripts/generate.py. -->

`lantern explain CODE` prints the same entries. An error stops play, unless it comes from the
[prover](validation.md), which `play` never runs. A warning fails `validate` only under `--strict`. The examples
leave out `format`, `id`, `title` and `start`.
"""


def _diagnostics_page() -> str:
    entries = (
        f"## {code}\n\n{fill(f'{entry.severity.capitalize()}. {entry.meaning}', 116)}\n\n"
        f"Wrong:\n\n```yaml\n{entry.wrong}```\n\nRight:\n\n```yaml\n{entry.right}```\n"
        for code, entry in catalogue().items()
    )
    return "\n".join([_OPENING, *entries])


def _messages() -> list[polib.POEntry]:
    """Each that is marked in the engine, with the files that it is in."""
    found: dict[tuple[str | None, str], polib.POEntry] = {}
    for path in sorted((engine := ROOT / "engine" / "lantern").rglob("*.py")):
        source = path.read_bytes()
        for _line, message, _comments, context in extract("python", BytesIO(source)) if b"i18n" in source else ():
            one, many = (message, "") if isinstance(message, str) else message
            entry = found.setdefault((context, one), polib.POEntry(msgctxt=context, msgid=one, msgid_plural=many))
            entry.occurrences = [*dict.fromkeys([*entry.occurrences, (path.relative_to(engine).as_posix(), "")])]
    return [*found.values()]


def _catalogues() -> Iterator[tuple[Path, str]]:
    """A new line is left blank and a changed one fuzzy, and a test fails until they are translated."""
    messages = _messages()
    for code in shipped_languages():
        file = shipped_file(code)
        entries = merged(deepcopy(messages), [*file.parsed], file.plural_forms)
        file.parsed[:] = [entry for entry in entries if not entry.obsolete]
        yield CATALOGUES / f"{code}.po", str(file.parsed)


def generated() -> dict[Path, str]:
    return {
        ROOT / "docs" / "diagnostics.md": _diagnostics_page(),
        ROOT / "schemas" / "adventure.schema.json": json.dumps(editor_schema(), indent=2) + "\n",
        **dict(_catalogues()),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8")
