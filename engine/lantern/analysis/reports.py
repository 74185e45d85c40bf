"""A validation as JSON data, as GitHub annotations, and as a closing line for people."""

from collections import Counter
from typing import Any

from msgspec.structs import asdict

from lantern.analysis.validation import Validation
from lantern.loader.diagnostics import Diagnostic
from lantern.story.text import printable
from lantern.story.wording import counted

_VERDICTS = {
    "proved": "proved: no player can get stuck",
    "refuted": "refuted: a player can get stuck",
    "unknown": "proof unknown",
    "skipped": "proof skipped",
}
_MESSAGE_ESCAPES = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_PROPERTY_ESCAPES = _MESSAGE_ESCAPES | str.maketrans({":": "%3A", ",": "%2C"})


def as_data(path: str, validation: Validation) -> dict[str, Any]:
    diagnostics = [_diagnostic_data(diagnostic) for diagnostic in validation.diagnostics]
    partial = {"unsettled": validation.unsettled} if validation.unsettled else {}
    translations = {"translations": [*map(asdict, validation.translations)]} if validation.translations else {}
    return {"path": path, "proof": validation.proof, **partial, **translations, "diagnostics": diagnostics}


def _diagnostic_data(diagnostic: Diagnostic) -> dict[str, Any]:
    at = diagnostic.at
    data = {
        "code": diagnostic.code,
        "severity": diagnostic.severity,
        "file": at.file,
        "line": at.line,
        "column": at.column,
        "message": diagnostic.message,
        "help": diagnostic.help,
    }
    evidence = {"crew": diagnostic.crew, "witness": diagnostic.witness, "kept_crew": diagnostic.kept_crew}
    return data | {key: value for key, value in evidence.items() if value is not None}


def annotation(diagnostic: Diagnostic) -> str:
    at = diagnostic.at
    file = printable(at.file).translate(_PROPERTY_ESCAPES)
    # GitHub annotates ten of each severity, and its log shows only the message of the rest.
    words = f"{at.file}:{at.line}:{at.column}: {diagnostic.message}\n{diagnostic.help}"
    message = printable(words.strip()).translate(_MESSAGE_ESCAPES)
    return f"::{diagnostic.severity} file={file},line={at.line},col={at.column},title={diagnostic.code}::{message}"


def verdict_line(path: str, validation: Validation) -> str:
    counts = Counter(diagnostic.severity for diagnostic in validation.diagnostics)
    found = ", ".join(counted(count, severity) for severity, count in sorted(counts.items()))
    name = " ".join(printable(path).split("\n"))
    line = f"{name}: {found or 'no problems'}; {_VERDICTS[validation.proof]}"
    if validation.unsettled:
        parts = counted(validation.unsettled, "part")
        line += f"\nThe search for what can never be reached was partial: it neither reached nor ruled out {parts}."
    return "\n".join([line, *(f"  {progress.summary}" for progress in validation.translations)])
