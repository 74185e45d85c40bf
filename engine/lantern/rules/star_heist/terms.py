"""The parts of a sheet as the player reads them."""

from lantern.i18n import N_, _, ngettext, translated
from lantern.rules.kit.wording import chained, term, translator
from lantern.rules.star_heist.catalogue import GEAR, ON_A_ROLL, PREGENS, SITUATIONS
from lantern.rules.star_heist.sheets import SKILLS, Modifier, Weapon
from lantern.story.wording import spoken

EXPOSED = N_("Exposed")

shown = translator(
    [
        EXPOSED,
        ON_A_ROLL.name,
        *SKILLS.values(),
        *(gear.name for gear in GEAR.values()),
        *(text for sheet in PREGENS.values() for text in (sheet.history, sheet.look, sheet.weapon.name)),
    ]
)
_IN_A_SENTENCE = {
    "Lockpicks": N_("lockpicks"),
    "Cutting torch": N_("cutting torch"),
    "Wire tapper": N_("wire tapper"),
    "Mag boots": N_("mag boots"),
    "Lasso": N_("lasso"),
    "Smoke pellets": N_("smoke pellets"),
    "Fancy duds": N_("fancy duds"),
    "Tin star": N_("tin star"),
    "Marked deck": N_("marked deck"),
    "Harmonica": N_("harmonica"),
    "Sighting monocle": N_("sighting monocle"),
    "Iron spurs": N_("iron spurs"),
}


def gear_in_sentence(name: str) -> str:
    return term(_IN_A_SENTENCE, name, str.lower)


def use_name(use: str) -> str:
    """A skill or a situation."""
    if use in SKILLS:
        return translated(SKILLS[use])
    return translated(use) if use in SITUATIONS else spoken(use)


def weapon_terms(weapon: Weapon) -> str:
    return _("{damage} Damage, or {minor} on 6–8", damage=weapon.damage, minor=weapon.minor_damage)


def modifier_terms(modifier: Modifier) -> str:
    changes = [
        *([ngettext("+{n} die", "+{n} dice", modifier.dice)] if modifier.dice else []),
        *([_("+{damage} Damage", damage=modifier.damage)] if modifier.damage else []),
        *([_("−{penalty} to the total", penalty=modifier.penalty)] if modifier.penalty else []),
    ]
    source = N_("{changes} for {uses}") if modifier.uses else N_("{changes} on every roll")
    uses = ", ".join(map(use_name, modifier.uses))
    rule = translated(source, changes=chained(changes), uses=uses) if changes else ""
    return "; ".join(filter(None, (rule, modifier.description.rstrip("."))))
