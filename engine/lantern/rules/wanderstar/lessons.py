"""Each rule in a line or so, for a player who has not read the book."""

from lantern.i18n import N_
from lantern.machine.views import Lesson

_LESSONS = {
    "test": (N_("Tests"), N_("Two dice plus the skill; 8 or more succeeds.")),
    "ranks": (N_("Skills"), N_("Untrained is −3, Trained +0, and each rank above that +1.")),
    "advantage": (N_("Advantage"), N_("Spend Momentum to roll three dice and keep the best two.")),
    "disadvantage": (N_("Disadvantage"), N_("Keep the worst two of three dice, and gain 1 Momentum.")),
    "momentum": (N_("Momentum"), N_("Each of you holds up to 6. Disadvantage and trauma earn it.")),
    "boons": (N_("Boons"), N_("A Boon or an edge buys Advantage for 1 Momentum; a characteristic, for 2.")),
    "banes": (N_("Banes"), N_("A Bane gives Disadvantage where it applies, and later earns 1 XP.")),
    "naturals": (N_("Naturals"), N_("A double six is the best result and a double one the worst.")),
    "opposed": (N_("Opposed tests"), N_("The higher total wins, and a tie goes to the defender.")),
    "crew_test": (N_("Crew tests"), N_("Each of you rolls, and enough of you have to pass.")),
    "marks": (N_("Marks"), N_("Failing a trained skill later earns XP or, with luck, a rank.")),
    "xp": (N_("Experience"), N_("A new Boon costs 5 XP. A skill rank, or losing a Bane, costs 10.")),
    "damage": (N_("Damage"), N_("Reaching your armour is 1 trauma; twice your armour is 2.")),
    "trauma": (N_("Trauma"), N_("Two tracks hold two points each. A second point lasts; a fifth kills.")),
    "radiation": (N_("Radiation"), N_("It ignores armour and marks lasting trauma first. Only proper care clears it.")),
    "first_aid": (N_("First aid"), N_("It clears another's Wounded or Shaken, once for each fresh harm.")),
    "recovery": (N_("Recovery"), N_("Rest clears Wounded and Shaken. Maimed and Broken need proper care.")),
    "items": (N_("Items"), N_("One of you holds each weapon or armour found. Hand it over at any story choice.")),
    "initiative": (N_("Initiative"), N_("The highest goes first in every round, and you win ties.")),
    "turn": (N_("Your turn"), N_("Move a band if you like, then act. Without armour, a foe that you hit is hurt.")),
    "armor": (N_("Armoured foes"), N_("Damage that reaches their armour is one hit; twice their armour is two.")),
    "range": (N_("Range"), N_("Engaged, Close, Short, Medium, Extreme. Past a weapon's own is Disadvantage.")),
    "avoid": (N_("Avoiding"), N_("When a foe attacks, the dice are yours. Fail, and its damage follows.")),
    "reactions": (N_("Reactions"), N_("One dive, Dodge or Parry a round is free; more cost 1 Momentum.")),
    "cover": (N_("Cover"), N_("Light adds 2 to armour and Solid 4. Shots at a foe in it have Disadvantage.")),
    "flanking": (N_("Flanking"), N_("It cancels cover, until you hit the flanker or find new cover.")),
    "morale": (N_("Morale"), N_("Outmatched foes may break. Bare hands or a stunner take one alive.")),
    "aim": (N_("Aiming"), N_("Until you move, the next shot can have Advantage for 1 Momentum.")),
    "blast": (N_("Blast"), N_("It strikes a whole band, friends too, who must dive. Total cover is safe.")),
    "stun": (N_("Stun"), N_("It costs turns, not trauma. If all of you are stunned, the fight is lost.")),
    "silent": (N_("Silent"), N_("Fired from cover, it is hard to trace, and so gives the edge against fire.")),
    "fumble": (N_("Fumbles"), N_("On a double one a gun jams, a grenade drops, and a blow leaves you open.")),
    "prone": (N_("Prone"), N_("+2 armour against fire if you lack cover; Disadvantage in melee or to Dodge.")),
    "orders": (N_("Orders"), N_("Once a fight, Command gives another's next attack free Advantage.")),
    "spread": (N_("Spread"), N_("It offers Advantage within Close, and has Disadvantage beyond Short.")),
    "auto": (N_("Auto"), N_("Automatic fire offers Advantage for 1 Momentum.")),
    "zero_g": (N_("Zero gravity"), N_("Recoil gives Disadvantage to guns that are not built for it.")),
    "targets": (N_("Targets"), N_("A large or halted one offers Advantage; a nimble one, Disadvantage.")),
    "slow": (N_("Slow"), N_("The weapon fires only every other round.")),
    "dangerous": (N_("Dangerous"), N_("On a total of 3 or less the weapon blows up in your hands.")),
    "scale": (
        N_("Scale"),
        N_(
            "Personal, Vehicle, Heavy, Colossal. A weapon cannot hurt a band above its own. One band below, it does 2 "
            "trauma; further below, it destroys."
        ),
    ),
    "destructive": (N_("Destructive"), N_("The weapon counts as one band of Scale larger.")),
    "wrecker": (N_("Wrecker"), N_("It tears through whatever is not fighting back, at any scale.")),
    "ap": (N_("Armour piercing"), N_("AP takes its number off the target's armour.")),
    "corrosive": (N_("Corrosive"), N_("Each hit wears armour down by 1, at any scale.")),
    "disruptive": (N_("Disruptive"), N_("It stalls a machine of any size for a turn, and spares flesh.")),
    "entangle": (N_("Entangle"), N_("Whoever it hits cannot move on their next turn.")),
    "contamination": (N_("Contamination"), N_("On foot in that band, you take radiation every round. Move.")),
    "called_shots": (N_("Called shots"), N_("A weak point can be hit at any scale, with Disadvantage.")),
    "vehicles": (
        N_("Vehicles"),
        N_(
            "The best driver moves it and makes its avoid rolls. Anyone can fire its gun, once a round. Fire too light "
            "for the hull cannot reach you."
        ),
    ),
    "ships": (
        N_("Ships"),
        N_(
            "The best pilot flies it and makes its avoid rolls. Its gun fires once a round. Whoever has nothing to do "
            "is passed over. If it is wrecked, the fight is lost."
        ),
    ),
    "vehicle_damage": (
        N_("Vehicle damage"),
        N_("Two tracks hold two points each. A fifth wrecks it, with you inside."),
    ),
}

LESSONS = {key: Lesson(title, text) for key, (title, text) in _LESSONS.items()}
