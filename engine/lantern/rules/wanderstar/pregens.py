"""The four Wanderers of the Quickplay."""

from lantern.rules.wanderstar.sheets import Sheet, Tag
from lantern.rules.wanderstar.skills import EXPERIENCED, PROFESSIONAL, TRAINED
from lantern.rules.wanderstar.weapons import CLOSE, MEDIUM, SHORT, Weapon

AUTOPISTOL = Weapon("autopistol", "Autopistol", 3, SHORT)
GRENADES = Weapon("grenade", "Grenade", 4, CLOSE, ("blast", "thrown"), uses=2)


def _skills(professional: str, experienced: str, trained: str) -> tuple[tuple[str, int], ...]:
    ranked = ((professional, PROFESSIONAL), (experienced, EXPERIENCED), (trained, TRAINED))
    return tuple((skill, rank) for skills, rank in ranked for skill in skills.split())


PREGENS = {
    "edda": Sheet(
        name="Edda Halvorsen",
        short_name="Edda",
        pronouns="she/her",
        people="Sleeper",
        calling="medic",
        description="A doctor who woke a galaxy away from everyone she knew. She mends the crew, and carries no gun.",
        advantages=("education",),
        disadvantages=("social_standing",),
        skills=_skills("biology psychology", "chemistry survival", "research"),
        boons=(
            Tag("Thinks for Myself", ("manipulation",)),
            Tag("Wakes Clear-Headed", ("sedation",)),
            Tag("Lost-Age Physician", ("medicine",)),
            Tag("Steady Hands", ("first_aid",)),
        ),
        banes=(Tag("A Century Out of Step", ("current_affairs",)), Tag("Old Grief", ("old_world",))),
        gear=("First-aid kit", "Med-scanner", "Field stims", "Thermal cloak", "Power cell"),
        contacts=(("Sennar Brightwell", "Ally: once her patient, now a person of influence"),),
        credits=1700,
    ),
    "echo": Sheet(
        name="Stills-the-Echo",
        short_name="Echo",
        pronouns="she/her",
        people="Wanderborn",
        calling="engineer",
        description="Warren-raised. She can fix anything but her reputation, and works best with the lights off.",
        advantages=("education",),
        disadvantages=("social_standing",),
        skills=_skills(
            "engineering",
            "mechanical electronics",
            "physics survival sneaking driving network command recon ranged_weapons athletics system_ops",
        ),
        boons=(Tag("Reads the Tunnels", ("dark", "tunnels")), Tag("Field-Rigged Fix", ("improvised",))),
        banes=(
            Tag("Tarnished Reputation", ("reputation",)),
            Tag("Light-Blind", ("glare",)),
            Tag("Low-Gravity Frame", ("exertion",)),
        ),
        armor=6,
        armor_name="Concealable flak vest",
        rad=1,
        weapons=(Weapon("scattergun", "Bulwark scattergun", 4, SHORT, ("spread", "zero_g", "slow")),),
        gear=("Echolocation rig", "Mechanical toolkit"),
        contacts=(("Tends-the-Kiln", "Ally: her partner"), ("Moose Trueyoke-Ember", "Contact: a works foreman")),
        credits=3000,
    ),
    "bram": Sheet(
        name="Bram Hullward",
        short_name="Bram",
        pronouns="he/him",
        people="Seeder",
        calling="soldier",
        description="An old infantryman in heavy plate. He still brings everybody home, and has forgotten why.",
        advantages=("strength", "endurance"),
        disadvantages=("intellect", "education"),
        skills=_skills("close_quarters", "tactics ranged_weapons command survival network", "explosives bureaucracy"),
        boons=(Tag("Lead From the Front", ("rally",)), Tag("Hold the Line", ("hold",))),
        banes=(
            Tag("Lost My North Star", ("purpose",)),
            Tag("Blunt Instrument", ("deceive", "charm")),
            Tag("Won't Leave Anyone Behind", ("leaving_someone",)),
        ),
        armor=13,
        armor_name="Surplus carapace plate",
        rad=5,
        weapons=(
            Weapon("carbine", "Long Quiet carbine", 3, MEDIUM, ("scope", "silent")),
            AUTOPISTOL,
            GRENADES,
            Weapon("breaching_charge", "Breaching charge", 5, CLOSE, ("blast", "wrecker", "thrown"), uses=1),
        ),
        gear=("Toolkit",),
        contacts=(
            ("The Eighth Ridge", "Allies: the section he served with"),
            ("Warden-Captain Iyo Steelshield", "Ally: a chief of security"),
        ),
        credits=4500,
    ),
    "ace": Sheet(
        name="Ace Trueflight-Ember",
        short_name="Ace",
        pronouns="he/him",
        people="Hound (Companion)",
        calling="pilot",
        description="No flight school would have a Hound, so he taught himself. He flies far better than he shoots.",
        advantages=("dexterity", "endurance"),
        disadvantages=("education", "social_standing"),
        skills=_skills(
            "piloting", "network survival", "sneaking driving deceive close_quarters psychology recon communications"
        ),
        boons=(
            Tag("Reads a Room", ("read_people",)),
            Tag("Holds a Dangerous Secret", ("leverage",)),
            Tag("Nose for Trouble", ("ambush",)),
            Tag("Always Finds a Way Through", ("hazardous_route",)),
        ),
        banes=(Tag("Mistaken for Property", ("officialdom",)), Tag("Can't Sit Still", ("patience",))),
        armor=10,
        armor_name="Smartweave flight vest",
        self_mending=True,
        rad=2,
        weapons=(Weapon("snub_scattergun", "Snub scattergun", 4, SHORT, ("spread", "dangerous")),),
        gear=("Med-scanner", "Hand lamp"),
        contacts=(("Old Marrow", "Ally: the kid he adopted"), ("Tace Driftwell", "Contact: a salvage broker")),
        credits=2000,
        xp=5,
    ),
}
