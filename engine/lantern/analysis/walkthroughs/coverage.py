"""What a set of walkthroughs leaves untried."""

from collections.abc import Container, Iterator

from lantern.analysis.parts import Part, parts
from lantern.loader.locating import shown_path
from lantern.machine.adventure import Adventure
from lantern.story.text import printable


def coverage_lines(adventure: Adventure, met: Container[str]) -> Iterator[str]:
    by_kind: dict[str, list[Part]] = {}
    for part in parts(adventure):
        by_kind.setdefault(part.kind, []).append(part)
    missed = {kind: [part for part in found if part.key not in met] for kind, found in by_kind.items()}
    counts = (f"{len(found) - len(missed[kind])} of {len(found)} {kind}s" for kind, found in by_kind.items())
    yield f"Covered: {', '.join(counts)}."
    if any(missed.values()):
        yield "Not covered:"
    width = max([8, *(len(kind) for kind, found in missed.items() if found)])
    for found in missed.values():
        for part in sorted(found, key=lambda part: part.at.in_reading_order()):
            yield printable(f"  {part.kind:<{width}} {part.name:<40}  {shown_path(part.at.file)}:{part.at.line}")
