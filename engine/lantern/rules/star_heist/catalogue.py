"""What comes with the rules (gear, four bandits and the standard Boon, all ours), and how the player reads it."""

from msgspec import Struct

from lantern.i18n import N_, _, current, named, ngettext, translated
from lantern.rules.kit.wording import Stock, chained
from lantern.rules.star_heist.sheets import SKILLS, Gear, Modifier, Sheet, Weapon
from lantern.story.wording import capitalised, clauses, spoken, unstopped

_GEAR = {
    "lockpicks": (N_("Lockpicks"), N_("lockpicks"), "locks"),
    "cutting_torch": (N_("Cutting torch"), N_("cutting torch"), "breaching"),
    "wire_tapper": (N_("Wire tapper"), N_("wire tapper"), "machines"),
    "mag_boots": (N_("Mag boots"), N_("mag boots"), "hull"),
    "lasso": (N_("Lasso"), N_("lasso"), "hauling"),
    "smoke_pellets": (N_("Smoke pellets"), N_("smoke pellets"), "sneaking"),
    "fancy_duds": (N_("Fancy duds"), N_("fancy duds"), "society"),
    "tin_star": (N_("Tin star"), N_("tin star"), "officials"),
    "marked_deck": (N_("Marked deck"), N_("marked deck"), "cards"),
    "harmonica": (N_("Harmonica"), N_("harmonica"), "crowds"),
    "sighting_monocle": (N_("Sighting monocle"), N_("sighting monocle"), "shootin"),
    "iron_spurs": (N_("Iron spurs"), N_("iron spurs"), "bootin"),
}
"""By id: its name, its name in a sentence, and its use."""
GEAR = {id_: Gear(name, (use,)) for id_, (name, words, use) in _GEAR.items()}
KEEPSAKE = N_("Lucky horseshoe")
"""Offered as the name of a player's own gear."""
in_sentence = Stock([N_("lucky horseshoe"), *(words for name, words, use in _GEAR.values())])
_SPARE = "Spare "

SITUATIONS = {
    N_("locks"): (N_("Locks"), N_("doors and safes that have a keyhole or a dial")),
    N_("breaching"): (N_("Breaching"), N_("going through a wall instead")),
    N_("machines"): (N_("Machines"), N_("wiring, controls and robots")),
    N_("hull"): (N_("Hull"), N_("getting about on the outside of things")),
    N_("hauling"): (N_("Hauling"), N_("shifting or catching something heavy")),
    N_("sneaking"): (N_("Sneaking"), N_("not being seen")),
    N_("society"): (N_("Society"), N_("passing among the rich")),
    N_("officials"): (N_("Officials"), N_("guards, clerks and anyone else with a rule book")),
    N_("cards"): (N_("Cards"), N_("gambling, honest or not")),
    N_("crowds"): (N_("Crowds"), N_("winning over a room")),
}
"""By id, which is also its name in a sentence: the label of its option, and what it covers."""

ON_A_ROLL = Modifier(id="on_a_roll", name=N_("On a Roll"), lasts="scene", dice=1)

PREGENS = {
    "magpie": Sheet(
        name=N_("Odile Varga"),
        call_sign=N_("Magpie"),
        pronouns="she/her",
        history=N_("Fitted safes for twelve years and kept a list of the customers who didn't offer her coffee."),
        look=N_("Grey duster, reading glasses on a chain, very clean hands."),
        skills=("rootin", "rootin"),
        gear=(GEAR["lockpicks"], GEAR["smoke_pellets"]),
        weapon=Weapon(N_("sleeve derringer")),
    ),
    "deacon": Sheet(
        name=N_("Amos Okonkwo-Bell"),
        call_sign=N_("Deacon"),
        pronouns="he/him",
        history=N_("Sold burial plots on Jupiter until somebody's family went to visit."),
        look=N_("Plum velvet, a silver tooth, the expression of a man about to forgive you."),
        skills=("tootin", "tootin"),
        gear=(GEAR["fancy_duds"], GEAR["marked_deck"]),
        weapon=Weapon(N_("pistol in a hymn book")),
    ),
    "tuesday": Sheet(
        name=N_("Ren Castellanos"),
        call_sign=N_("Tuesday"),
        pronouns="they/them",
        history=N_(
            "Worked the signals at Lagrange Junction, and was let go by a form letter with the wrong name on it."
        ),
        look=N_("Company cap with the badge picked off, poncho cut from a solar sail."),
        skills=("rootin", "shootin"),
        gear=(GEAR["wire_tapper"], GEAR["sighting_monocle"]),
        weapon=Weapon(N_("lever-action coilgun")),
    ),
    "biscuit": Sheet(
        name=N_("Philomena Tark"),
        call_sign=N_("Biscuit"),
        pronouns="she/her",
        history=N_("Laid nine thousand miles of the line and is still owed for the last four."),
        look=N_("Six foot five in a welder's apron. Somebody has embroidered a duck on it."),
        skills=("bootin", "bootin"),
        gear=(GEAR["cutting_torch"], GEAR["lasso"]),
        weapon=Weapon(N_("spike maul")),
    ),
}


class Trade(Struct, frozen=True):
    """All that the quick way gives a new bandit."""

    name: str
    skills: tuple[str, ...]
    gear: tuple[Gear, ...]
    weapon: str
    history: str
    look: str


TRADES = {
    "burglar": Trade(
        N_("Burglar"),
        ("rootin", "rootin"),
        (GEAR["lockpicks"], GEAR["mag_boots"]),
        N_("boot pistol"),
        N_("Has been in most of the big houses on Titan, and was invited to none."),
        N_("Soft soles, and nothing that jingles."),
    ),
    "swindler": Trade(
        N_("Swindler"),
        ("tootin", "tootin"),
        (GEAR["fancy_duds"], GEAR["tin_star"]),
        N_("sword cane"),
        N_("Sold the same comet to three different governors."),
        N_("A white suit and a handshake to match."),
    ),
    "gunslinger": Trade(
        N_("Gunslinger"),
        ("rootin", "shootin"),
        (GEAR["sighting_monocle"], GEAR["smoke_pellets"]),
        N_("long-barrel revolver"),
        N_("Rode guard on the payroll wagons, and did the arithmetic."),
        N_("Hat low, holster lower."),
    ),
    "bruiser": Trade(
        N_("Bruiser"),
        ("bootin", "bootin"),
        (GEAR["cutting_torch"], GEAR["iron_spurs"]),
        N_("pick handle"),
        N_("Broke ice on Europa until the foreman got in the way."),
        N_("Goes through most doors sideways."),
    ),
}

# Defaults are taken in turn, so that two hasty bandits are not twins.
NAMES = (N_("Jo Calloway"), N_("Wick Adeyemi"), N_("Sal Prewitt"), N_("Nico Tran"), N_("Lou Baptiste"))
CALL_SIGNS = (N_("Dusty"), N_("Penny"), N_("Moth"), N_("Gravy"), N_("Sundown"))
WEAPONS = (N_("six-shooter"), N_("sawn-off raygun"), N_("fence post"))
HISTORY, LOOK = N_("Left Ceres in a hurry, in somebody else's hat."), N_("A long coat, patched with a longer one.")

EXPOSED = N_("Exposed")

shown = Stock(
    [
        *(EXPOSED, KEEPSAKE, HISTORY, LOOK, *WEAPONS),
        ON_A_ROLL.name,
        *SKILLS.values(),
        *(gear.name for gear in GEAR.values()),
        *(text for sheet in PREGENS.values() for text in (sheet.history, sheet.look, sheet.weapon.name)),
        *(text for trade in TRADES.values() for text in (trade.history, trade.look, trade.weapon)),
    ]
)


def spare(gear: Gear) -> Gear:
    return Gear(_SPARE + gear.name.lower(), gear.uses)


def _is_spare(name: str) -> bool:
    """An author's own may start with the same word."""
    return name.startswith(_SPARE) and name not in current().names


def gear_name(name: str) -> str:
    """Or that of anything else that adds a die."""
    if _is_spare(name):
        return capitalised(_("Spare {gear}", gear=in_sentence(name.removeprefix(_SPARE))))
    return shown(name)


def gear_in_sentence(name: str) -> str:
    if _is_spare(name):
        return _("spare {gear}", gear=in_sentence(name.removeprefix(_SPARE).lower()))
    return in_sentence(name.lower())


def use_name(use: str) -> str:
    """A skill or a situation."""
    if use in SKILLS:
        return translated(SKILLS[use])
    return translated(use) if use in SITUATIONS else named(spoken(use))


def weapon_terms(weapon: Weapon) -> str:
    return ngettext(
        "{n} Damage, or {minor} on 6–8", "{n} Damage, or {minor} on 6–8", weapon.damage, minor=weapon.minor_damage
    )


def modifier_terms(modifier: Modifier) -> str:
    changes = [
        *([ngettext("+{n} die", "+{n} dice", modifier.dice)] if modifier.dice else []),
        *([ngettext("+{n} Damage", "+{n} Damage", modifier.damage)] if modifier.damage else []),
        *([_("−{penalty} to the total", penalty=modifier.penalty)] if modifier.penalty else []),
    ]
    source = N_("{changes} for {uses}") if modifier.uses else N_("{changes} on every roll")
    uses = ", ".join(map(use_name, modifier.uses))
    rule = translated(source, changes=chained(changes), uses=uses) if changes else ""
    return clauses((rule, unstopped(named(modifier.description))))
