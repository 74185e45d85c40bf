"""The stock: pregens, and house peoples, Boons, Banes and outfits for new Wanderers and for spending XP.

The Boons and Banes answer to the same situations as the pregens', so adventures already have openings for them.
"""

from collections.abc import Iterable

from msgspec import Struct

from lantern.i18n import N_
from lantern.rules.kit.reading import fact_word
from lantern.rules.wanderstar.sheets import Sheet, Tag
from lantern.rules.wanderstar.skills import EXPERIENCED, PROFESSIONAL, TRAINED
from lantern.rules.wanderstar.weapons import CLOSE, ENGAGED, MEDIUM, SHORT, Weapon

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

SKILLS_USED = {
    "dark": ("sneaking", "recon"),
    "improvised": ("mechanical", "engineering", "electronics", "explosives"),
    "manipulation": ("psychology", "bureaucracy", "research"),
    "sedation": ("survival", "chemistry"),
    "medicine": ("biology", "survival"),
    "rally": ("command", "charm"),
    "hold": ("athletics", "close_quarters"),
    "read_people": ("psychology", "deceive", "charm"),
    "leverage": ("negotiate", "network", "bureaucracy"),
    "ambush": ("recon", "tactics", "ranged_weapons"),
    "hazardous_route": ("piloting", "driving"),
}
"""By the first situation of each Boon: the skills that are most often rolled in it, and so whom the Boon suits."""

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

GEAR = {
    "med_scanner": Tag(N_("Med-scanner"), ("diagnosis",)),
    "field_stims": Tag(N_("Field stims"), ("exertion", "sedation")),
    "thermal_cloak": Tag(N_("Thermal cloak"), ("cold",)),
    "power_cell": Tag(N_("Power cell"), ("power",)),
    "echolocation_rig": Tag(N_("Echolocation rig"), ("dark",)),
    "hand_lamp": Tag(N_("Hand lamp"), ("dark",)),
    "mechanical_toolkit": Tag(N_("Mechanical toolkit"), ("repair",)),
    "toolkit": Tag(N_("Toolkit"), ("repair",)),
}
"""The gear that is an edge, by its word in a condition. The Quickplay only names it, so the situations are ours."""


def edges_among(gear: Iterable[str]) -> tuple[Tag, ...]:
    return tuple([GEAR[word] for word in map(fact_word, gear) if word in GEAR])


class Outfit(Struct, frozen=True):
    armor_name: str
    armor: int
    rad: int
    weapons: tuple[Weapon, ...]
    gear: tuple[str, ...]


_AUTOPISTOL = Weapon("autopistol", N_("Autopistol"), 3, SHORT)
_GRENADES = Weapon("grenade", N_("Grenade"), 4, CLOSE, ("blast", "thrown"), uses=2)
_CARBINE = Weapon("carbine", N_("Carbine"), 3, MEDIUM)
_NEEDLER = Weapon("needler", N_("Needler"), 3, SHORT, ("silent", "zero_g"))
_KNIFE = Weapon("knife", N_("Knife"), 2, ENGAGED)
_STUNNER = Weapon("stunner", N_("Stunner"), 3, SHORT, ("stun",))

OUTFITS = {
    N_("trooper"): Outfit(N_("Patched plate"), 10, 3, (_CARBINE, _GRENADES), ()),
    N_("scout"): Outfit(N_("Mesh coat"), 8, 1, (_NEEDLER, _KNIFE), (N_("Hand lamp"),)),
    N_("mechanic"): Outfit(N_("Shielded overalls"), 6, 5, (_AUTOPISTOL,), (N_("Mechanical toolkit"), N_("Hand lamp"))),
    N_("medic"): Outfit(N_("Flak vest"), 6, 1, (_STUNNER,), (N_("First-aid kit"), N_("Med-scanner"))),
}
"""By calling."""
CALLINGS = {"trooper": N_("Trooper"), "scout": N_("Scout"), "mechanic": N_("Mechanic"), "medic": N_("Medic")}


def _skills(professional: str, experienced: str, trained: str) -> tuple[tuple[str, int], ...]:
    ranked = ((professional, PROFESSIONAL), (experienced, EXPERIENCED), (trained, TRAINED))
    return tuple((skill, rank) for skills, rank in ranked for skill in skills.split())


# The four Wanderers of the Quickplay.
PREGENS = {
    "edda": Sheet(
        name=N_("Edda Halvorsen"),
        short_name=N_("Edda"),
        pronouns="she/her",
        people=N_("Sleeper"),
        calling=N_("medic"),
        description=N_(
            "A doctor who woke a galaxy away from everyone she knew. She mends the crew, and carries no gun."
        ),
        advantages=("education",),
        disadvantages=("social_standing",),
        skills=_skills("biology psychology", "chemistry survival", "research"),
        boons=(
            Tag(N_("Thinks for Myself"), ("manipulation",)),
            Tag(N_("Wakes Clear-Headed"), ("sedation",)),
            Tag(N_("Lost-Age Physician"), ("medicine",)),
            Tag(N_("Steady Hands"), ("first_aid",)),
        ),
        banes=(Tag(N_("A Century Out of Step"), ("current_affairs",)), Tag(N_("Old Grief"), ("old_world",))),
        gear=(N_("First-aid kit"), N_("Med-scanner"), N_("Field stims"), N_("Thermal cloak"), N_("Power cell")),
        contacts=((N_("Sennar Brightwell"), N_("Ally: once her patient, now a person of influence")),),
        credits=1700,
    ),
    "echo": Sheet(
        name=N_("Stills-the-Echo"),
        short_name=N_("Echo"),
        pronouns="she/her",
        people=N_("Wanderborn"),
        calling=N_("engineer"),
        description=N_("Warren-raised. She can fix anything but her reputation, and works best with the lights off."),
        advantages=("education",),
        disadvantages=("social_standing",),
        skills=_skills(
            "engineering",
            "mechanical electronics",
            "physics survival sneaking driving network command recon ranged_weapons athletics system_ops",
        ),
        boons=(Tag(N_("Reads the Tunnels"), ("dark", "tunnels")), Tag(N_("Field-Rigged Fix"), ("improvised",))),
        banes=(
            Tag(N_("Tarnished Reputation"), ("reputation",)),
            Tag(N_("Light-Blind"), ("glare",)),
            Tag(N_("Low-Gravity Frame"), ("exertion",)),
        ),
        armor=6,
        armor_name=N_("Concealable flak vest"),
        rad=1,
        weapons=(Weapon("scattergun", N_("Bulwark scattergun"), 4, SHORT, ("spread", "zero_g", "slow")),),
        gear=(N_("Echolocation rig"), N_("Mechanical toolkit")),
        contacts=(
            (N_("Tends-the-Kiln"), N_("Ally: her partner")),
            (N_("Moose Trueyoke-Ember"), N_("Contact: a works foreman")),
        ),
        credits=3000,
    ),
    "bram": Sheet(
        name=N_("Bram Hullward"),
        short_name=N_("Bram"),
        pronouns="he/him",
        people=N_("Seeder"),
        calling=N_("soldier"),
        description=N_("An old infantryman in heavy plate. He still brings everybody home, and has forgotten why."),
        advantages=("strength", "endurance"),
        disadvantages=("intellect", "education"),
        skills=_skills("close_quarters", "tactics ranged_weapons command survival network", "explosives bureaucracy"),
        boons=(Tag(N_("Lead From the Front"), ("rally",)), Tag(N_("Hold the Line"), ("hold",))),
        banes=(
            Tag(N_("Lost My North Star"), ("purpose",)),
            Tag(N_("Blunt Instrument"), ("deceive", "charm")),
            Tag(N_("Won't Leave Anyone Behind"), ("leaving_someone",)),
        ),
        armor=13,
        armor_name=N_("Surplus carapace plate"),
        rad=5,
        weapons=(
            Weapon("carbine", N_("Long Quiet carbine"), 3, MEDIUM, ("scope", "silent")),
            _AUTOPISTOL,
            _GRENADES,
            Weapon("breaching_charge", N_("Breaching charge"), 5, CLOSE, ("blast", "wrecker", "thrown"), uses=1),
        ),
        gear=(N_("Toolkit"),),
        contacts=(
            (N_("The Eighth Ridge"), N_("Allies: the section he served with")),
            (N_("Warden-Captain Iyo Steelshield"), N_("Ally: a chief of security")),
        ),
        credits=4500,
    ),
    "ace": Sheet(
        name=N_("Ace Trueflight-Ember"),
        short_name=N_("Ace"),
        pronouns="he/him",
        people=N_("Hound (Companion)"),
        calling=N_("pilot"),
        description=N_(
            "No flight school would have a Hound, so he taught himself. He flies far better than he shoots."
        ),
        advantages=("dexterity", "endurance"),
        disadvantages=("education", "social_standing"),
        skills=_skills(
            "piloting", "network survival", "sneaking driving deceive close_quarters psychology recon communications"
        ),
        boons=(
            Tag(N_("Reads a Room"), ("read_people",)),
            Tag(N_("Holds a Dangerous Secret"), ("leverage",)),
            Tag(N_("Nose for Trouble"), ("ambush",)),
            Tag(N_("Always Finds a Way Through"), ("hazardous_route",)),
        ),
        banes=(Tag(N_("Mistaken for Property"), ("officialdom",)), Tag(N_("Can't Sit Still"), ("patience",))),
        armor=10,
        armor_name=N_("Smartweave flight vest"),
        self_mending=True,
        rad=2,
        weapons=(Weapon("snub_scattergun", N_("Snub scattergun"), 4, SHORT, ("spread", "dangerous")),),
        gear=(N_("Med-scanner"), N_("Hand lamp")),
        contacts=(
            (N_("Old Marrow"), N_("Ally: the kid he adopted")),
            (N_("Tace Driftwell"), N_("Contact: a salvage broker")),
        ),
        credits=2000,
        xp=5,
    ),
}
