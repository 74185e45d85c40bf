"""Lays a manuscript out. All that is not the story's own words is set as code, which spelling checkers pass over."""

from collections.abc import Iterator, Mapping, Sequence

from msgspec.structs import replace

from lantern.analysis.manuscript.counting import words_by_file
from lantern.analysis.manuscript.escaping import code, inline, starting_a_row, ticks_round
from lantern.analysis.manuscript.model import Entry, Kind, Line, Run

_HEADINGS: dict[Kind, str] = {"title": "#", "part": "##", "scene": "###", "section": "####"}
_DEEPEST = 8
"""Viewers give up on quotations that are nested much deeper."""
_KEY = (
    "No player reads what is in this type, between backticks. It says when a line is read, where a choice leads, and"
    " the file and line to mend. The game fills in braces: {a: x|y} is x or y."
)


def markdown(entries: Sequence[Entry]) -> str:
    rows: list[str] = []
    depth, first_part = 0, next(entry for entry in entries if entry.kind == "part")
    for entry in entries:
        if entry is first_part:
            rows += ["", code(_KEY)]
        depth_before, depth = depth, min(entry.depth, _DEEPEST)
        rows.append(("> " * min(depth_before, depth)).rstrip())
        rows += (("> " * depth + row) if row else ("> " * depth).rstrip() for row in _rows(entry))
    return "\n".join([*rows[1:], "", *_table(words_by_file(entries)), ""])


def _rows(entry: Entry) -> Iterator[str]:
    line = entry.line
    notes = (entry.after, "not translated" * line.is_untranslated, line.place) if line else (entry.after,)
    before, after = _cue(entry.before), _cue(" · ".join(filter(None, notes)))
    if heading := _HEADINGS.get(entry.kind):
        yield _spaced(heading, inline(line.runs) if line else entry.before, after)
    elif line is None:
        joint = " " if entry.after.startswith("→") else ", "
        yield _spaced("›" * (entry.kind == "choice"), _cue(joint.join(filter(None, (entry.before, entry.after)))))
    elif entry.kind != "paragraph":
        runs = [Run("› " * (entry.kind == "choice")), *line.runs]
        yield _spaced(before, inline(replace(run, strong=True) for run in runs), after)
    elif line.layout == "verbatim":
        text = "".join(run.text for run in line.runs)
        yield from (_spaced(before, after), "", ticks_round(text, 3), *text.split("\n"), ticks_round(text, 3))
    elif line.layout == "verse":
        *rows, last = [row for row in (before, *_verse(line)) if row] or [""]
        yield from (f"{row}  " for row in rows)
        yield _spaced(last, after)
    else:
        yield starting_a_row(_spaced(before, inline(line.runs), after))


def _verse(line: Line) -> Iterator[str]:
    rows: list[list[Run]] = [[]]
    for run in line.runs:
        first, *rest = (replace(run, text=text) for text in run.text.split("\n"))
        rows[-1].append(first)
        rows += ([part] for part in rest)
    for number, row in enumerate(rows):
        text = "".join(run.text for run in row)
        space = "\N{NO-BREAK SPACE}" if number else "&nbsp;"  # Some viewers trim even the first from a paragraph.
        yield space * (len(text) - len(text.lstrip(" "))) + starting_a_row(inline(run for run in row if run.text))


def _table(counts: Mapping[str, int]) -> Iterator[str]:
    rows = [(code(file).replace("|", r"\|"), f"{count:,}") for file, count in counts.items()]
    rows = [("File", "Words"), *rows, ("Total", f"{sum(counts.values()):,}")]
    left, right = (max(map(len, column)) for column in zip(*rows, strict=True))
    rows.insert(1, ("-" * left, "-" * (right - 1) + ":"))
    yield from ("## Words", "")
    yield from (f"| {file:<{left}} | {count:>{right}} |" for file, count in rows)


def _cue(text: str) -> str:
    return code(text) if text else ""


def _spaced(*parts: str) -> str:
    return " ".join(filter(None, parts))
