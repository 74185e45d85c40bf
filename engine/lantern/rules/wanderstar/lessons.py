"""Each rule in a line or two, for a player who has not read the book."""

from lantern.machine.views import Lesson

_LESSONS = {
    "test": ("Tests", "Roll two dice and add the skill. 8 or more succeeds. The percentages are exact."),
    "untrained": ("Skills", "Untrained is −3, Trained +0, Experienced +1, Professional +2 and Expert +3."),
    "advantage": (
        "Advantage",
        "Roll three dice and keep the best two. It costs Momentum: 1 from a Boon or an edge, 2 from a characteristic.",
    ),
    "disadvantage": (
        "Disadvantage",
        "Roll three dice and keep the worst two, then gain 1 Momentum. Paying for Advantage cancels it.",
    ),
    "momentum": (
        "Momentum",
        "Everyone starts with 3 and can hold 6. Disadvantage and trauma earn it; Advantage spends it.",
    ),
    "boons": (
        "Boons and Banes",
        "Where a Boon applies, Advantage costs only 1 Momentum. A Bane gives Disadvantage, and 1 XP at the end.",
    ),
    "naturals": (
        "Boxcars and snake eyes",
        "A double six is the best result and a double one the worst, whatever the skill.",
    ),
    "opposed": ("Opposed tests", "Both sides roll, and the higher total wins. A tie goes against you."),
    "crew_test": ("Tests for everyone", "Each of you rolls in turn, and enough of you have to pass."),
    "marks": (
        "Marks",
        "Failing with a trained skill marks it. At the end each mark is worth XP or, with luck, a rank.",
    ),
    "xp": (
        "Experience",
        "The adventure, each mark and each Bane that came up earn 1 XP. A Boon costs 5; a rank or losing a Bane, 10.",
    ),
    "damage": ("Damage", "Damage that reaches your armour is 1 trauma. Twice your armour is 2."),
    "trauma": (
        "Trauma",
        "Each point marks Wounded then Maimed, or Shaken then Broken. Maimed and Broken last, and give Disadvantage. "
        "A fifth point kills.",
    ),
    "radiation": (
        "Radiation",
        "It is rolled against Rad, not armour, and marks Maimed and Broken first. First aid is no help.",
    ),
    "first_aid": (
        "First aid",
        "With a kit, a Survival test clears someone else's Wounded or Shaken. Outside a fight you get one try for each "
        "fresh harm.",
    ),
    "recovery": ("Recovery", "Rest or first aid clears Wounded and Shaken. Maimed and Broken need a full recovery."),
    "initiative": ("Initiative", "It is rolled once. The highest goes first in every round, and you win ties."),
    "turn": (
        "Fights",
        "On your turn you may move one band, and then take one action, such as an attack. A success is one hit; "
        "boxcars is two.",
    ),
    "range": (
        "Range",
        "The bands are Engaged, Close, Short, Medium and Extreme. A shot beyond the weapon's own band has Disadvantage.",
    ),
    "avoid": ("Avoiding", "Foes never roll to hit. You roll to avoid them, and only a failure brings damage."),
    "reactions": (
        "Reactions",
        "One a round is free; more cost 1 Momentum each. Diving puts you in cover. A Dodge or Parry that works gives "
        "Advantage against that foe's next attack.",
    ),
    "cover": (
        "Cover",
        "Light cover adds 2 to your armour and Solid 4, until you move. Shots at a foe in cover have Disadvantage.",
    ),
    "flanking": ("Flanking", "The flanked have no cover. Hit the flanker, or spend a turn finding new cover."),
    "morale": (
        "Morale",
        "Not every foe fights to the end. One that you finish unarmed or with a stunner is taken alive.",
    ),
    "aim": ("Aiming", "Until you move, your next shot at that target can have Advantage for 1 Momentum."),
    "blast": ("Blast", "It strikes everyone in a band, friends too. Foes in cover are safe; Wanderers can only dive."),
    "stun": ("Stun", "It does no trauma, but costs turns. If all of you are stunned, the fight is lost."),
    "spread": ("Spread", "Within Close range it offers Advantage for 1 Momentum. Beyond Short it has Disadvantage."),
    "auto": ("Auto", "Automatic fire offers Advantage for 1 Momentum."),
    "zero_g": ("Zero gravity", "Recoil gives Disadvantage to any gun that is not built for it."),
    "targets": ("Big and small targets", "A large or halted one offers Advantage; a nimble one gives Disadvantage."),
    "slow": ("Slow", "A Slow weapon fires only every other round."),
    "dangerous": ("Dangerous", "On a total of 3 or less the weapon blows up in your hands, and is gone."),
    "scale": (
        "Scale",
        "The bands are Personal, Vehicle, Heavy and Colossal. A weapon cannot hurt anything in a band above its own. "
        "One band below, a hit that reaches armour does 2; further below, any hit destroys.",
    ),
    "destructive": ("Destructive", "A carried weapon with this trait can hurt vehicles, and overwhelms people."),
    "wrecker": ("Wrecker", "It tears through anything that is not fighting back, such as a door or a stalled machine."),
    "ap": ("Armour piercing", "AP takes its number off the target's armour, unless the target outscales the weapon."),
    "corrosive": (
        "Corrosive",
        "Each hit wears armour down by 1, whatever its scale. Self-mending armour recovers afterwards.",
    ),
    "disruptive": ("Disruptive", "It stalls a machine of any size for its next turn, and does nothing to flesh."),
    "entangle": ("Entangle", "Whoever it hits cannot move on their next turn."),
    "contamination": (
        "Contamination",
        "Anyone on foot in a contaminated band takes 2D of radiation each round. Move out.",
    ),
    "called_shots": (
        "Called shots",
        "A weak point can be hit whatever the scale, at Disadvantage: the crew, the sensors, the treads, or an open "
        "hatch with a grenade.",
    ),
    "vehicles": (
        "Vehicles",
        "The best driver moves it and makes its avoid rolls; anyone aboard can fire its gun, once a round. Fire too "
        "light for the hull cannot reach you inside.",
    ),
    "vehicle_damage": (
        "Damage to vehicles",
        "Each point marks Dented then Crippled, or Faulty then Failing. A fifth wrecks it, with you inside.",
    ),
}

LESSONS = {key: Lesson(title, text) for key, (title, text) in _LESSONS.items()}
