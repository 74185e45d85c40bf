"""A character as the player sees them."""

from lantern.i18n import _, named, ngettext
from lantern.machine.views import SheetView
from lantern.rules.kit.wording import agreeing, term
from lantern.rules.wanderer.boons import boon_text
from lantern.rules.wanderer.names import CALAMITIES, name_of, shown
from lantern.rules.wanderer.sheets import CHARACTERISTICS, Service, Sheet
from lantern.rules.wanderer.tables import Tables
from lantern.story.wording import clauses, titled


def standing(tables: Tables, sheet: Sheet) -> tuple[str, ...]:
    """Rank and age, for someone who has had a career."""
    return (
        (tables.rank_name(sheet.careers[-1], sheet.pronouns), _("aged {age}", age=sheet.age)) if sheet.careers else ()
    )


def _skill_list(sheet: Sheet) -> str:
    best_first = sorted(sheet.skills, key=lambda skill: -skill[1])
    return ", ".join(f"{name_of(skill)} {level}" for skill, level in best_first) or _("No skills")


def view(tables: Tables, sheet: Sheet) -> SheetView:
    known = dict(sheet.characteristics)
    sections = {
        _("Characteristics"): ", ".join(f"{name_of(name)} {known[name]}" for name in CHARACTERISTICS if name in known),
        _("Boon"): _boon(tables, sheet),
        _("Careers"): clauses(_service(tables, service, sheet.pronouns) for service in sheet.careers),
        _("Skills"): _skill_list(sheet),
        _("Gear"): ", ".join(map(tables.gear_name, sheet.gear)),
    }
    lived = ", ".join(filter(None, (sheet.title, *standing(tables, sheet))))
    tagline = lived if sheet.careers else _("A life not yet lived")
    return SheetView(tagline, tuple((heading, text) for heading, text in sections.items() if text))


def _boon(tables: Tables, sheet: Sheet) -> str:
    if sheet.boon is None:
        return ""
    name = boon_text(tables.boons[sheet.boon].name) if sheet.boon in tables.boons else named(titled(sheet.boon))
    return _("{boon}, undiscovered", boon=name) if sheet.latent else name


def _service(tables: Tables, service: Service, pronouns: str) -> str:
    career = agreeing(shown, tables.careers[service.career].name, pronouns)
    parts = (
        _("{career} (drafted)", career=career) if service.drafted else career,
        ngettext("{n} full term", "{n} full terms", service.terms),
        _("{title} (rank {rank})", title=tables.rank_name(service, pronouns), rank=service.rank),
        *([term(CALAMITIES, service.calamity)] if service.calamity else []),
    )
    return ", ".join(parts)
