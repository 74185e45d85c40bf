"""The notices of all that is embedded in a page. The licences' own words come with the downloads."""

import json
import re
from collections.abc import Iterable, Mapping

from lantern.export.downloads import PYODIDE

_EMBEDDED = (
    ("Lantern", "The Lantern authors", "MIT"),
    (f"Pyodide {PYODIDE.version}", "Pyodide contributors and Mozilla", "MPL-2.0"),
    ("Python 3.14", "Python Software Foundation, BeOpen.com, CNRI and Stichting Mathematisch Centrum", "Python-2.0.1"),
    ("webencodings", "Simon Sapin and contributors", "BSD-3-Clause"),
    ("Emscripten", "Emscripten authors", "MIT"),
    ("musl", "Rich Felker and others", "MIT"),
    ("LLVM's libc++, libc++abi and compiler-rt", "LLVM Project contributors", "Apache-2.0"),
    ("hiwire", "Hood Chatham", "MPL-2.0"),
    ("libffi", "Anthony Green, Red Hat, Inc. and others", "MIT"),
    ("Expat", "Thai Open Source Software Center Ltd, Clark Cooper and Expat maintainers", "MIT"),
    ("HACL*", "INRIA, CMU, Microsoft Corporation and HACL* contributors", "MIT"),
    ("mpdecimal", "Stefan Krah", "BSD-2-Clause"),
    ("zlib", "Jean-loup Gailly and Mark Adler", "Zlib"),
    ("bzip2", "Julian Seward", "bzip2-1.0.6"),
    ("Zstandard", "Meta Platforms, Inc. and affiliates", "BSD-3-Clause"),
    ("XZ Utils", "the XZ Utils authors", "0BSD"),
    ("SQLite", "nobody: it is in the public domain", "blessing"),
)
_BABEL = (
    ("Babel", "the Babel Team", "BSD-3-Clause"),
    ("The Unicode Common Locale Data Repository", "Unicode, Inc", "Unicode-3.0"),
)
_OPENING = f"""This page holds the software below. A story and its pictures belong to its author.

Pyodide is unchanged, and its source is at https://github.com/pyodide/pyodide/tree/{PYODIDE.version}
Its Python modules and Python's own are compiled to bytecode, without those that play does not need."""
_EXAMPLE_HOLDER = re.compile(r"^Copyright \([cC]\) (?:<|YEAR).*\n+", re.MULTILINE)


def text(licences: Mapping[str, bytes], msgspec_wheel: Mapping[str, bytes]) -> str:
    """Both are archives' files, by path."""
    sections = {"msgspec": next(it for path, it in msgspec_wheel.items() if path.endswith("/LICENSE")).decode()}
    for _name, _holder, licence in _EMBEDDED:
        sections[licence] = _words_of(licence, licences)
    return _joined(_OPENING, _EMBEDDED, sections)


def of_babel(licences: Mapping[str, bytes]) -> str:
    """What follows the `text` on a page that has any language but English."""
    sections = {licence: _words_of(licence, licences) for _name, _holder, licence in _BABEL}
    return _joined("\n\nFor its languages, this page also holds part of each of these.", _BABEL, sections)


def _words_of(licence: str, licences: Mapping[str, bytes]) -> str:
    return _EXAMPLE_HOLDER.sub("", json.loads(licences[f"licenses/{licence}.json"])["licenseText"])


def _joined(opening: str, embedded: Iterable[tuple[str, str, str]], sections: Mapping[str, str]) -> str:
    holders = "\n".join(f"{name}. Copyright {holder}. Licence: {licence}" for name, holder, licence in embedded)
    return "\n\n".join([opening, holders, *(f"==== {name} ====\n\n{it.strip()}" for name, it in sections.items())])
