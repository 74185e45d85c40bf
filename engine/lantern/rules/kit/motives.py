"""A character's goal and contact. No rule reads them: they are there for a story to take up."""

from collections.abc import Iterable, Iterator
from typing import Any

from msgspec import Struct

from lantern.i18n import N_, _
from lantern.machine import crew
from lantern.machine.reader import Reader
from lantern.rules.kit.reading import without_blanks
from lantern.rules.kit.wording import Stock, term
from lantern.story.source import Node

# Each can follow "wants".
GOALS = {
    "wealth": N_("a fortune"),
    "home": N_("a place to call home"),
    "redemption": N_("a chance to make amends"),
    "answers": N_("answers"),
    "renown": N_("a name that people know"),
}
ROLES = {
    "broker": N_("a broker"),
    "doctor": N_("a doctor"),
    "officer": N_("an officer"),
    "smuggler": N_("a smuggler"),
}
USUAL_NAMES = {
    "broker": N_("Marlo Vantongeren"),
    "doctor": N_("Ren Abara"),
    "officer": N_("Sasha Dravec"),
    "smuggler": N_("Jory Tamsin"),
}

contact_name = Stock(USUAL_NAMES.values())


class Contact(Struct, frozen=True):
    name: str
    role: str


class Sheet(crew.Sheet, frozen=True, kw_only=True):
    goal: str = ""
    contact: Contact | None = None

    @property
    def contact_names(self) -> tuple[str, ...]:
        """Everyone whom they can call on, foremost first."""
        return (self.contact.name,) if self.contact else ()


def usual_contact(role: str) -> Contact:
    return Contact(USUAL_NAMES[role], role)


def read_motives(node: Node, reader: Reader) -> dict[str, Any]:
    """As fields of a sheet."""
    role = reader.word(node["contact"]["role"], ROLES, "kind of contact")
    name = contact_name.keep(reader, node["contact"]["name"].text(), node["contact"], "name")
    contact = Contact(name, role) if role else None
    return {"goal": reader.word(node["goal"], GOALS, "goal") or "", "contact": contact}


def write_motives(sheet: Sheet) -> dict[str, Any]:
    contact = sheet.contact and {"name": sheet.contact.name, "role": sheet.contact.role}
    return without_blanks({"goal": sheet.goal, "contact": contact})


def motive_sections(sheet: Sheet, others: Iterable[str] = ()) -> Iterator[tuple[str, str]]:
    """For a sheet's view. `others` are any more contacts, as they are shown."""
    if sheet.goal:
        yield _("Wants"), term(GOALS, sheet.goal)
    foremost = [f"{contact_name(sheet.contact.name)} ({term(ROLES, sheet.contact.role)})"] if sheet.contact else []
    if contacts := [*foremost, *others]:
        yield _("Contacts"), ", ".join(contacts)
