"""What an author calls the things that the machine knows by other names."""

import re
from collections.abc import Sequence
from typing import assert_never

from lantern.story import expressions as tree
from lantern.story.text import Interpolation, Piece, Span, Template
from lantern.story.values import as_typed


def place_name(place: str) -> str:
    """A place as an author would say it: `door.force > success`, `routine search`."""
    section, _, path = place.partition(".")
    lead = {"routines": "routine ", "clocks": "clock ", "shared_choices": "shared ", "decks": "deck ", "foes": "foe "}
    if section in ("shared_choices", "decks"):
        path = re.sub(r"^((?:[^:.]+\.)?([^:.]+)):\2(?=/|$)", r"\1", path)
    path = re.sub(r"/(branch|step)s?\.(\d+)", lambda found: f"/{found[1]} {int(found[2]) + 1}", path)
    return lead.get(section, "") + path.replace(":", ".").replace("/", " > ")


def as_written(template: Template) -> str:
    """With `{name}` where a value goes."""
    return _pieces(template.pieces)


def _pieces(pieces: Sequence[Piece]) -> str:
    return "".join(map(_piece, pieces))


def _piece(piece: Piece) -> str:
    if isinstance(piece, Span):
        return piece.text
    if isinstance(piece, Interpolation):
        return f"{{{formula(piece.expression)}}}"
    return f"{{{formula(piece.expression)}: {'|'.join(map(_pieces, piece.forms)).removesuffix('|')}}}"


def formula(part: tree.Expression, binding: int = 0) -> str:
    """An expression in the format's words. It gets brackets if it binds less tightly than `binding`."""
    match part:
        case tree.Or():
            own, text = 1, f"{formula(part.left, 1)} or {formula(part.right, 1)}"
        case tree.And():
            own, text = 2, f"{formula(part.left, 2)} and {formula(part.right, 2)}"
        case tree.Not():
            own, text = 3, f"not {formula(part.operand, 4)}"
        case tree.Compare():
            own, text = 4, f"{formula(part.left, 5)} {part.operator} {formula(part.right, 5)}"
        case tree.Sum():
            terms = " ".join(f"{'+' if sign > 0 else '-'} {formula(term, 6)}" for sign, term in part.terms)
            own, text = 5, terms[2:] if part.terms[0][0] > 0 else f"-{terms[2:]}"
        case tree.Arithmetic(operator="min" | "max"):
            return f"{part.operator}({formula(part.left)}, {formula(part.right)})"
        case tree.Arithmetic():
            own, text = 6, f"{formula(part.left, 6)} {part.operator} {formula(part.right, 7)}"
        case tree.Conditional():
            return f"if({', '.join(map(formula, part.parts()))})"
        case tree.InCurrency():
            return f"money({formula(part.operand)})"
        case tree.Constant():
            return f"'{part.value}'" if isinstance(part.value, str) else as_typed(part.value)
        case _:
            return expression_name(part) or "..."
    return f"({text})" if own < binding else text


def expression_name(part: tree.Expression) -> str | None:
    """The name that was written for it. None for a constant or an operator."""
    match part:
        case tree.VariableRef():
            return part.name
        case tree.Has():
            return f"has.{part.item}"
        case tree.Visited():
            return f"visited.{part.scene}"
        case tree.CanDraw():
            return f"can_draw.{part.deck}"
        case tree.DeckLabels():
            return f"labels.{part.deck}"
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
        case tree.PronounWord():
            return f"{expression_name(part.operand)}.{part.word}"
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
        case tree.Arithmetic() | tree.Conditional() | tree.InCurrency():
            return None
        case _:
            assert_never(part)


def _about(who: tree.Expression, word: str) -> str:
    subject = str(who.value) if isinstance(who, tree.Constant) else expression_name(who)
    return f"{subject}.{word}".removesuffix(".name")
