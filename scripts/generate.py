"""Rewrites the files that are made from others: `.venv/bin/python scripts/generate.py`."""

import json
from pathlib import Path
from textwrap import fill

from lantern.loader.catalogue import catalogue
from lantern.loader.schema.editors import editor_schema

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


def generated() -> dict[Path, str]:
    return {
        ROOT / "docs" / "diagnostics.md": _diagnostics_page(),
        ROOT / "schemas" / "adventure.schema.json": json.dumps(editor_schema(), indent=2) + "\n",
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8")
