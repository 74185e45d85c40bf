"""Each rule in a line or so, for a player who has not read the book."""

from lantern.machine.views import Lesson

_LESSONS = {
    "test": ("Tests", "Two dice plus the skill; 8 or more succeeds."),
    "ranks": ("Skills", "Untrained is −3, Trained +0, and each rank above that +1."),
    "advantage": ("Advantage", "Spend Momentum to roll three dice and keep the best two."),
    "disadvantage": ("Disadvantage", "Keep the worst two of three dice, and gain 1 Momentum."),
    "momentum": ("Momentum", "Each of you holds up to 6. Disadvantage and trauma earn it."),
    "boons": ("Boons", "A Boon or an edge buys Advantage for 1 Momentum; a characteristic, for 2."),
    "banes": ("Banes", "A Bane gives Disadvantage where it applies, and 1 XP at the end."),
    "naturals": ("Naturals", "A double six is the best result and a double one the worst."),
    "opposed": ("Opposed tests", "The higher total wins, and a tie goes against you."),
    "crew_test": ("Crew tests", "Each of you rolls, and enough of you have to pass."),
    "marks": ("Marks", "Failing a trained skill earns XP at the end or, with luck, a rank."),
    "xp": ("Experience", "A new Boon costs 5 XP. A skill rank, or losing a Bane, costs 10."),
    "damage": ("Damage", "Reaching your armour is 1 trauma; twice your armour is 2."),
    "trauma": ("Trauma", "Two tracks hold two points each. A second point lasts; a fifth kills."),
    "radiation": ("Radiation", "It ignores armour and marks lasting trauma first. First aid is no help."),
    "first_aid": ("First aid", "It clears another's Wounded or Shaken, once for each fresh harm."),
    "recovery": ("Recovery", "Rest clears Wounded and Shaken. Maimed and Broken need proper care."),
    "initiative": ("Initiative", "The highest goes first in every round, and you win ties."),
    "turn": ("Your turn", "Move a band if you like, then act. A success is one hit, a double six two."),
    "range": ("Range", "Engaged, Close, Short, Medium, Extreme. Past a weapon's own is Disadvantage."),
    "avoid": ("Avoiding", "When a foe attacks, the dice are yours. Fail, and its damage follows."),
    "reactions": ("Reactions", "One dive, Dodge or Parry a round is free; more cost 1 Momentum."),
    "cover": ("Cover", "Light adds 2 to armour and Solid 4. Shots at a foe in it have Disadvantage."),
    "flanking": ("Flanking", "It cancels cover, until you hit the flanker or find new cover."),
    "morale": ("Morale", "Outmatched foes may break. Bare hands or a stunner take one alive."),
    "aim": ("Aiming", "Until you move, the next shot can have Advantage for 1 Momentum."),
    "blast": ("Blast", "It strikes a whole band, friends too. Foes in cover are safe; you must dive."),
    "stun": ("Stun", "It costs turns, not trauma. If all of you are stunned, the fight is lost."),
    "spread": ("Spread", "It offers Advantage within Close, and has Disadvantage beyond Short."),
    "auto": ("Auto", "Automatic fire offers Advantage for 1 Momentum."),
    "zero_g": ("Zero gravity", "Recoil gives Disadvantage to guns that are not built for it."),
    "targets": ("Targets", "A large or halted one offers Advantage; a nimble one, Disadvantage."),
    "slow": ("Slow", "The weapon fires only every other round."),
    "dangerous": ("Dangerous", "On a total of 3 or less the weapon blows up in your hands."),
    "scale": (
        "Scale",
        "Personal, Vehicle, Heavy, Colossal. A weapon cannot hurt a band above its own. One band below, it does 2 "
        "trauma; further below, it destroys.",
    ),
    "destructive": ("Destructive", "A carried weapon with this trait can hurt vehicles."),
    "wrecker": ("Wrecker", "It tears through whatever is not fighting back, at any scale."),
    "ap": ("Armour piercing", "AP takes its number off the target's armour."),
    "corrosive": ("Corrosive", "Each hit wears armour down by 1, at any scale."),
    "disruptive": ("Disruptive", "It stalls a machine of any size for a turn, and spares flesh."),
    "entangle": ("Entangle", "Whoever it hits cannot move on their next turn."),
    "contamination": ("Contamination", "On foot in that band, you take radiation every round. Move."),
    "called_shots": ("Called shots", "A weak point can be hit at any scale, with Disadvantage."),
    "vehicles": (
        "Vehicles",
        "The best driver moves it and makes its avoid rolls. Anyone can fire its gun, once a round. Fire too light "
        "for the hull cannot reach you.",
    ),
    "vehicle_damage": ("Vehicle damage", "Two tracks hold two points each. A fifth wrecks it, with you inside."),
}

LESSONS = {key: Lesson(title, text) for key, (title, text) in _LESSONS.items()}
