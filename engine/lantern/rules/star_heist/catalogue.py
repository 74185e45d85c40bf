"""What comes with the rules: gear to choose from, four ready-made bandits and the standard Boon. All of it is ours."""

from lantern.rules.star_heist.sheets import Gear, Sheet, Twist, Weapon

GEAR = {
    "lockpicks": Gear("Lockpicks", ("locks",)),
    "cutting_torch": Gear("Cutting torch", ("breaching",)),
    "wire_tapper": Gear("Wire tapper", ("machines",)),
    "mag_boots": Gear("Mag boots", ("hull",)),
    "lasso": Gear("Lasso", ("hauling",)),
    "smoke_pellets": Gear("Smoke pellets", ("sneaking",)),
    "fancy_duds": Gear("Fancy duds", ("society",)),
    "tin_star": Gear("Tin star", ("officials",)),
    "marked_deck": Gear("Marked deck", ("cards",)),
    "harmonica": Gear("Harmonica", ("crowds",)),
    "sighting_monocle": Gear("Sighting monocle", ("shootin",)),
    "iron_spurs": Gear("Iron spurs", ("bootin",)),
}

SITUATIONS = {
    "locks": "doors and safes that have a keyhole or a dial",
    "breaching": "going through a wall instead",
    "machines": "wiring, controls and robots",
    "hull": "getting about on the outside of things",
    "hauling": "shifting or catching something heavy",
    "sneaking": "not being seen",
    "society": "passing among the rich",
    "officials": "guards, clerks and anyone else with a rule book",
    "cards": "gambling, honest or not",
    "crowds": "winning over a room",
}

ON_A_ROLL = Twist(id="on_a_roll", name="On a Roll", lasts="scene", dice=1)

PREGENS = {
    "magpie": Sheet(
        name="Odile Varga",
        call_sign="Magpie",
        pronouns="she/her",
        history="Fitted safes for twelve years and kept a list of the customers who didn't offer her coffee.",
        look="Grey duster, reading glasses on a chain, very clean hands.",
        skills=("rootin", "rootin"),
        gear=(GEAR["lockpicks"], GEAR["smoke_pellets"]),
        weapon=Weapon("sleeve derringer"),
    ),
    "deacon": Sheet(
        name="Amos Okonkwo-Bell",
        call_sign="Deacon",
        pronouns="he/him",
        history="Sold burial plots on Jupiter until somebody's family went to visit.",
        look="Plum velvet, a silver tooth, the expression of a man about to forgive you.",
        skills=("tootin", "tootin"),
        gear=(GEAR["fancy_duds"], GEAR["marked_deck"]),
        weapon=Weapon("pistol in a hymn book"),
    ),
    "tuesday": Sheet(
        name="Ren Castellanos",
        call_sign="Tuesday",
        pronouns="they/them",
        history="Worked the signals at Lagrange Junction, and was let go by a form letter with the wrong name on it.",
        look="Company cap with the badge picked off, poncho cut from a solar sail.",
        skills=("rootin", "shootin"),
        gear=(GEAR["wire_tapper"], GEAR["sighting_monocle"]),
        weapon=Weapon("lever-action coilgun"),
    ),
    "biscuit": Sheet(
        name="Philomena Tark",
        call_sign="Biscuit",
        pronouns="she/her",
        history="Laid nine thousand miles of the line and is still owed for the last four.",
        look="Six foot five in a welder's apron. Somebody has embroidered a duck on it.",
        skills=("bootin", "bootin"),
        gear=(GEAR["cutting_torch"], GEAR["lasso"]),
        weapon=Weapon("spike maul"),
    ),
}
