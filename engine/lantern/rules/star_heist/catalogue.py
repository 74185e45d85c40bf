"""What comes with the rules: gear to choose from, four ready-made bandits and the standard Boon. All of it is ours."""

from lantern.i18n import N_
from lantern.rules.star_heist.sheets import Gear, Modifier, Sheet, Weapon

GEAR = {
    "lockpicks": Gear(N_("Lockpicks"), ("locks",)),
    "cutting_torch": Gear(N_("Cutting torch"), ("breaching",)),
    "wire_tapper": Gear(N_("Wire tapper"), ("machines",)),
    "mag_boots": Gear(N_("Mag boots"), ("hull",)),
    "lasso": Gear(N_("Lasso"), ("hauling",)),
    "smoke_pellets": Gear(N_("Smoke pellets"), ("sneaking",)),
    "fancy_duds": Gear(N_("Fancy duds"), ("society",)),
    "tin_star": Gear(N_("Tin star"), ("officials",)),
    "marked_deck": Gear(N_("Marked deck"), ("cards",)),
    "harmonica": Gear(N_("Harmonica"), ("crowds",)),
    "sighting_monocle": Gear(N_("Sighting monocle"), ("shootin",)),
    "iron_spurs": Gear(N_("Iron spurs"), ("bootin",)),
}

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
        name="Odile Varga",
        call_sign="Magpie",
        pronouns="she/her",
        history=N_("Fitted safes for twelve years and kept a list of the customers who didn't offer her coffee."),
        look=N_("Grey duster, reading glasses on a chain, very clean hands."),
        skills=("rootin", "rootin"),
        gear=(GEAR["lockpicks"], GEAR["smoke_pellets"]),
        weapon=Weapon(N_("sleeve derringer")),
    ),
    "deacon": Sheet(
        name="Amos Okonkwo-Bell",
        call_sign="Deacon",
        pronouns="he/him",
        history=N_("Sold burial plots on Jupiter until somebody's family went to visit."),
        look=N_("Plum velvet, a silver tooth, the expression of a man about to forgive you."),
        skills=("tootin", "tootin"),
        gear=(GEAR["fancy_duds"], GEAR["marked_deck"]),
        weapon=Weapon(N_("pistol in a hymn book")),
    ),
    "tuesday": Sheet(
        name="Ren Castellanos",
        call_sign="Tuesday",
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
        name="Philomena Tark",
        call_sign="Biscuit",
        pronouns="she/her",
        history=N_("Laid nine thousand miles of the line and is still owed for the last four."),
        look=N_("Six foot five in a welder's apron. Somebody has embroidered a duck on it."),
        skills=("bootin", "bootin"),
        gear=(GEAR["cutting_torch"], GEAR["lasso"]),
        weapon=Weapon(N_("spike maul")),
    ),
}
