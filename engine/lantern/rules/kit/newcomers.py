"""The characters that players have made. They are known by their ids, which go with them into a sequel."""

from collections.abc import Container, Iterator
from functools import partial
from itertools import count, islice, product
from typing import Any, TypeVar

from msgspec.structs import replace

from lantern.machine.crew import Crew
from lantern.rules.kit.motives import GOALS, ROLES, Sheet, usual_contact
from lantern.story.expressions import Fact
from lantern.story.values import CHARACTER

_NAMES = ("newcomer", "newcomer_2", "newcomer_3", "newcomer_4")

SheetT = TypeVar("SheetT", bound=Sheet)


def free_ids(stem: str, taken: Container[str]) -> Iterator[str]:
    return (who for number in count(1) if (who := f"{stem}_{number}") not in taken)


def _newcomer(stem: str, roster: Container[str], place: int, crew: Crew[Any]) -> str | None:
    made = (who for who in crew.living if who not in roster and who.removeprefix(f"{stem}_").isdigit())
    return next(islice(made, place, None), None)


def newcomer_facts(stem: str, roster: Container[str]) -> dict[str, Fact]:
    return {
        name: Fact(name, CHARACTER, partial(_newcomer, stem, roster, place), None, unlisted=True)
        for place, name in enumerate(_NAMES)
    }


def groups_of_ids(stem: str, roster: Container[str]) -> Iterator[list[str]]:
    """One of each size that the facts can tell apart."""
    return (list(islice(free_ids(stem, roster), size + 1)) for size in range(len(_NAMES)))


def sample_newcomers(stem: str, roster: Container[str], sheet: SheetT) -> Iterator[dict[str, SheetT]]:
    """Groups of every size, with every goal and contact, and with neither."""
    for ids in groups_of_ids(stem, roster):
        for goal, role in product((*GOALS, ""), (*ROLES, "")):
            yield dict.fromkeys(ids, replace(sheet, goal=goal, contact=usual_contact(role) if role else None))
