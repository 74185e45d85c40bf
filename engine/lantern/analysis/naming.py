"""What an author calls the things that the machine knows by other names."""

import re
from typing import assert_never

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
        case tree.VariableRef():
            return part.name
        case tree.Has():
            return f"has.{part.item}"
        case tree.Visited():
            return f"visited.{part.scene}"
        case tree.CrewFact():
            return part.fact.name
        case tree.AnyMember() | tree.EveryMember():
            return f"{'anyone' if isinstance(part, tree.AnyMember) else 'everyone'}.{part.fact.name}"
        case tree.Here():
            return _about(part.who, "here")
        case tree.Lost():
            return _about(part.who, "lost")
        case tree.MemberFact():
            return _about(part.who, part.fact.name)
        case tree.PersonWord():
            return _about(part.who, part.word)
        case tree.Credits():
            return "credits"
        case tree.Actor():
            return "actor"
        case tree.CrewSize():
            return "crew.size"
        case tree.CrewNames():
            return "crew.names"
        case tree.Constant() | tree.Not() | tree.And() | tree.Or() | tree.Compare() | tree.Sum():
            return None
        case _:
            assert_never(part)


def _about(who: tree.Expression, word: str) -> str:
    subject = str(who.value) if isinstance(who, tree.Constant) else expression_name(who)
    return f"{subject}.{word}".removesuffix(".name")
