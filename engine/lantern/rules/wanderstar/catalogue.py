"""House peoples, Boons, Banes and outfits, for new Wanderers and for spending XP.

The Boons and Banes answer to the same situations as the pregens', so adventures already have openings for them.
"""

from msgspec import Struct

from lantern.i18n import N_
from lantern.rules.wanderstar.pregens import AUTOPISTOL, GRENADES
from lantern.rules.wanderstar.sheets import Tag
from lantern.rules.wanderstar.weapons import ENGAGED, MEDIUM, SHORT, Weapon

PEOPLES = {
    N_("Sleeper"): N_("Woken long after the world they knew"),
    N_("Wanderborn"): N_("Born to the tunnels of the rogue planet"),
    N_("Seeder"): N_("From the settled worlds of the Shore"),
    N_("Companion"): N_("Of a people that some still take for property"),
}

BOONS = (
    Tag(N_("At Home in the Dark"), ("dark", "tunnels")),
    Tag(N_("Makes Do"), ("improvised",)),
    Tag(N_("Hard to Fool"), ("manipulation",)),
    Tag(N_("Quick to Come Round"), ("sedation",)),
    Tag(N_("Ward-Trained"), ("medicine", "first_aid")),
    Tag(N_("A Voice People Follow"), ("rally",)),
    Tag(N_("Immovable"), ("hold",)),
    Tag(N_("Watches Faces"), ("read_people",)),
    Tag(N_("Knows Where It Hurts"), ("leverage",)),
    Tag(N_("Sleeps Lightly"), ("ambush",)),
    Tag(N_("Born Navigator"), ("hazardous_route",)),
)

BANES = (
    Tag(N_("Behind the Times"), ("current_affairs",)),
    Tag(N_("Homesick"), ("old_world",)),
    Tag(N_("A Bad Name"), ("reputation",)),
    Tag(N_("Weak Eyes"), ("glare",)),
    Tag(N_("Short of Breath"), ("exertion",)),
    Tag(N_("Adrift"), ("purpose",)),
    Tag(N_("An Honest Face"), ("deceive",)),
    Tag(N_("Goes Back for People"), ("leaving_someone",)),
    Tag(N_("No Papers"), ("officialdom",)),
    Tag(N_("Restless"), ("patience",)),
)


class Outfit(Struct, frozen=True):
    armor_name: str
    armor: int
    rad: int
    weapons: tuple[Weapon, ...]
    gear: tuple[str, ...]


_CARBINE = Weapon("carbine", N_("Carbine"), 3, MEDIUM)
_NEEDLER = Weapon("needler", N_("Needler"), 3, SHORT, ("silent", "zero_g"))
_KNIFE = Weapon("knife", N_("Knife"), 2, ENGAGED)
_STUNNER = Weapon("stunner", N_("Stunner"), 3, SHORT, ("stun",))

OUTFITS = {
    N_("trooper"): Outfit(N_("Patched plate"), 10, 3, (_CARBINE, GRENADES), ()),
    N_("scout"): Outfit(N_("Mesh coat"), 8, 1, (_NEEDLER, _KNIFE), (N_("Hand lamp"),)),
    N_("mechanic"): Outfit(N_("Shielded overalls"), 6, 5, (AUTOPISTOL,), (N_("Mechanical toolkit"), N_("Hand lamp"))),
    N_("medic"): Outfit(N_("Flak vest"), 6, 1, (_STUNNER,), (N_("First-aid kit"), N_("Med-scanner"))),
}
"""By calling."""
