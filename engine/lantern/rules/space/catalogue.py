"""What comes with the rules: subjects to specialize in, quirks, and a character for each stat."""

from lantern.rules.space.sheets import Quirk, Sheet, spread

MEDICINE = "medicine"
SUBJECTS = {
    "biology": "living things, however arranged",
    "computers": "consoles, records and sensors",
    "cookery": "what is in it, and what it does",
    "duelling": "single combat, with rules",
    "engines": "drives, pumps and plumbing",
    "etiquette": "who bows, and how far",
    "gambling": "cards, odds and nerve",
    "languages": "what they really said",
    "law": "the small print",
    MEDICINE: "healing wounds",
    "spacewalking": "work on the outside of the ship",
    "trade": "prices, and getting them down",
}

PRETTY_SWORD = Quirk(
    "Pretty Sword Technique", "May impress people with Athletics, given a blade", "athletics", ("bladework",)
)
PRECOGNITION = Quirk("Precognition", "One yes-or-no look ahead in each scene", "extra", ("foresight",))
EMPATHY_READ = Quirk("Empathy Read", "Always knows a lie")
_WORKING = Quirk("Shows the Working", "May win an argument with STEM", "stem", ("argument",))
_SCHOOL_TIE = Quirk("Old School Tie", "May get round officials with Culture", "culture", ("officials",))
QUIRKS = {quirk.id: quirk for quirk in (PRETTY_SWORD, PRECOGNITION, EMPATHY_READ, _WORKING, _SCHOOL_TIE)}

PREGENS = {
    "tam": Sheet(
        name="Tam Oyelaran",
        short_name="Tam",
        description="Has been right about a number of things, at dinner.",
        stats=spread("stem", "presence"),
        specializations=("computers", "engines"),
        quirks=(_WORKING,),
    ),
    "bunty": Sheet(
        name="Bunty Achterberg",
        short_name="Bunty",
        pronouns="she/her",
        description="Nineteen years a ship's nurse. People tell her things, and then ask why they did.",
        stats=spread("presence", "athletics"),
        specializations=("medicine", "trade"),
        quirks=(EMPATHY_READ,),
    ),
    "rafe": Sheet(
        name="Rafe Quintero",
        short_name="Rafe",
        pronouns="he/him",
        description="Owns a sword and half a pair of boots, having lost the rest defending the sword.",
        stats=spread("athletics", "stem"),
        specializations=("duelling", "spacewalking"),
        quirks=(PRETTY_SWORD,),
    ),
    "ilse": Sheet(
        name="Dr Ilse Nakagawa",
        short_name="Ilse",
        pronouns="she/her",
        description="Can apologise in thirty languages, and has never had to.",
        stats=spread("culture", "extra"),
        specializations=("etiquette", "languages"),
        quirks=(_SCHOOL_TIE,),
    ),
    "ozzie": Sheet(
        name="Ozzie Kerr",
        short_name="Ozzie",
        pronouns="he/him",
        description="Has missed three ships by oversleeping. All three are famous now.",
        stats=spread("extra", "culture"),
        specializations=("cookery", "gambling"),
        quirks=(PRECOGNITION,),
    ),
}
