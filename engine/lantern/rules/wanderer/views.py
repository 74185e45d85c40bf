"""A character as the player sees them."""

from lantern.machine.views import SheetView, Status
from lantern.rules.wanderer.crew import Member
from lantern.rules.wanderer.gains import is_latent
from lantern.rules.wanderer.sheets import CHARACTERISTICS, Service, Sheet
from lantern.rules.wanderer.tables import Tables
from lantern.story.wording import counted, spoken, titled


def status(tables: Tables, member: Member) -> Status:
    sheet = member.sheet
    if member.lost:
        return Status(conditions=("Dead",))
    return Status(conditions=(tables.rank_name(sheet.careers[-1]), f"aged {sheet.age}") if sheet.careers else ())


def tagline(tables: Tables, sheet: Sheet) -> str:
    if not sheet.careers:
        return "A life not yet lived"
    return ", ".join(filter(None, (sheet.title, tables.rank_name(sheet.careers[-1]), f"aged {sheet.age}")))


def _skill_list(sheet: Sheet) -> str:
    best_first = sorted(sheet.skills, key=lambda skill: -skill[1])
    return ", ".join(f"{titled(skill)} {level}" for skill, level in best_first) or "No skills"


def view(tables: Tables, sheet: Sheet) -> SheetView:
    known = dict(sheet.characteristics)
    sections = {
        "Characteristics": ", ".join(f"{titled(name)} {known[name]}" for name in CHARACTERISTICS if name in known),
        "Boon": _boon(tables, sheet),
        "Careers": "; ".join(_service(tables, service) for service in sheet.careers),
        "Skills": _skill_list(sheet),
        "Gear": ", ".join(map(tables.gear_name, sheet.gear)),
    }
    return SheetView(tagline(tables, sheet), tuple((heading, text) for heading, text in sections.items() if text))


def _boon(tables: Tables, sheet: Sheet) -> str:
    if sheet.boon is None:
        return ""
    name = tables.boons[sheet.boon].name if sheet.boon in tables.boons else titled(sheet.boon)
    return f"{name}, undiscovered" if is_latent(sheet) else name


def _service(tables: Tables, service: Service) -> str:
    parts = (
        tables.careers[service.career].name + (" (drafted)" if service.drafted else ""),
        counted(service.terms, "full term"),
        f"{tables.rank_name(service)} (rank {service.rank})",
        *([spoken(service.calamity)] if service.calamity else []),
    )
    return ", ".join(parts)
