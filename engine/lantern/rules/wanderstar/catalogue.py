"""House Boons, Banes and outfits, for new Wanderers and for spending XP.

The Boons and Banes answer to the same situations as the pregens', so adventures already have openings for them.
"""

from msgspec import Struct

from lantern.rules.wanderstar.pregens import AUTOPISTOL, GRENADES
from lantern.rules.wanderstar.sheets import Tag
from lantern.rules.wanderstar.weapons import ENGAGED, MEDIUM, SHORT, Weapon

BOONS = (
    Tag("At Home in the Dark", ("dark", "tunnels")),
    Tag("Makes Do", ("improvised",)),
    Tag("Hard to Fool", ("manipulation",)),
    Tag("Quick to Come Round", ("sedation",)),
    Tag("Ward-Trained", ("medicine", "first_aid")),
    Tag("A Voice People Follow", ("rally",)),
    Tag("Immovable", ("hold",)),
    Tag("Watches Faces", ("read_people",)),
    Tag("Knows Where It Hurts", ("leverage",)),
    Tag("Sleeps Lightly", ("ambush",)),
    Tag("Born Navigator", ("hazardous_route",)),
)

BANES = (
    Tag("Behind the Times", ("current_affairs",)),
    Tag("Homesick", ("old_world",)),
    Tag("A Bad Name", ("reputation",)),
    Tag("Weak Eyes", ("glare",)),
    Tag("Short of Breath", ("exertion",)),
    Tag("Adrift", ("purpose",)),
    Tag("An Honest Face", ("deceive",)),
    Tag("Goes Back for People", ("leaving_someone",)),
    Tag("No Papers", ("officialdom",)),
    Tag("Restless", ("patience",)),
)


class Outfit(Struct, frozen=True):
    armor_name: str
    armor: int
    rad: int
    weapons: tuple[Weapon, ...]
    gear: tuple[str, ...]


OUTFITS = {
    "trooper": Outfit("Patched plate", 10, 3, (Weapon("carbine", "Carbine", 3, MEDIUM), GRENADES), ()),
    "scout": Outfit(
        "Mesh coat",
        8,
        1,
        (Weapon("needler", "Needler", 3, SHORT, ("silent", "zero_g")), Weapon("knife", "Knife", 2, ENGAGED)),
        ("Hand lamp",),
    ),
    "mechanic": Outfit("Shielded overalls", 6, 5, (AUTOPISTOL,), ("Mechanical toolkit", "Hand lamp")),
    "medic": Outfit(
        "Flak vest", 6, 1, (Weapon("stunner", "Stunner", 3, SHORT, ("stun",)),), ("First-aid kit", "Med-scanner")
    ),
}
