"""What an author calls the things that the machine knows by other names."""

import re

from lantern.story import expressions as tree
from lantern.story.text import Span, Template


def place_name(place: str) -> str:
    """A place as an author would say it: `door.force > success`, `routine search`."""
    section, _, path = place.partition(".")
    lead = {"routines": "routine ", "clocks": "clock ", "shared_choices": "shared "}.get(section, "")
    if section == "shared_choices":
        path = re.sub(r"^([^:]+):\1(?=/|$)", r"\1", path)
    path = re.sub(r"/(branch|step)s?\.(\d+)", lambda found: f"/{found[1]} {int(found[2]) + 1}", path)
    return lead + path.replace(":", ".").replace("/", " > ")


def as_written(template: Template) -> str:
    """With `{name}` where a value goes."""
    return "".join(
        piece.text if isinstance(piece, Span) else f"{{{expression_name(piece.expression) or '...'}}}"
        for piece in template.pieces
    )


def expression_name(part: tree.Expression) -> str | None:
    """The name that was written for it. None for a constant or an operator."""
    match part:
        case tree.Stored():
            return part.name
        case tree.Has():
            return f"has.{part.item}"
        case tree.Visited():
            return f"visited.{part.scene}"
        case tree.CrewFact():
            return part.fact.name
        case tree.AnyMember() | tree.EveryMember():
            return f"{'anyone' if isinstance(part, tree.AnyMember) else 'everyone'}.{part.fact.name}"
        case tree.AboutSomeone():
            who = str(part.who.value) if isinstance(part.who, tree.Constant) else expression_name(part.who)
            return f"{who}.{_about(part)}".removesuffix(".name")
    names = {tree.Credits: "credits", tree.Actor: "actor", tree.CrewSize: "crew.size", tree.CrewNames: "crew.names"}
    return names.get(type(part))


def _about(part: tree.AboutSomeone) -> str:
    if isinstance(part, tree.MemberFact):
        return part.fact.name
    if isinstance(part, tree.PersonWord):
        return part.word
    return "here" if isinstance(part, tree.Here) else "lost"
