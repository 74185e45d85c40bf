"""What comes with the rules: subjects to specialize in, quirks, and a character for each stat."""

from lantern.i18n import N_, named, translated
from lantern.machine.prompts import Option
from lantern.rules.kit.wording import Stock
from lantern.rules.space.sheets import Quirk, Sheet, spread
from lantern.story.wording import capitalised, spoken

MEDICINE = N_("medicine")
SUBJECTS = {
    N_("biology"): (N_("Biology"), N_("living things, however arranged")),
    N_("computers"): (N_("Computers"), N_("consoles, records and sensors")),
    N_("cookery"): (N_("Cookery"), N_("what is in it, and what it does")),
    N_("duelling"): (N_("Duelling"), N_("single combat, with rules")),
    N_("engines"): (N_("Engines"), N_("drives, pumps and plumbing")),
    N_("etiquette"): (N_("Etiquette"), N_("who bows, and how far")),
    N_("gambling"): (N_("Gambling"), N_("cards, odds and nerve")),
    N_("languages"): (N_("Languages"), N_("what they really said")),
    N_("law"): (N_("Law"), N_("the small print")),
    MEDICINE: (N_("Medicine"), N_("healing wounds")),
    N_("spacewalking"): (N_("Spacewalking"), N_("work on the outside of the ship")),
    N_("trade"): (N_("Trade"), N_("prices, and getting them down")),
}
"""By id, which is also its name in a sentence: the label of its option, and what it covers."""

PRETTY_SWORD = Quirk(
    N_("Pretty Sword Technique"),
    N_("May impress people with Athletics, given a blade"),
    "athletics",
    (N_("bladework"),),
)
PRECOGNITION = Quirk(N_("Precognition"), N_("One yes-or-no look ahead in each scene"), "extra", (N_("foresight"),))
EMPATHY_READ = Quirk(N_("Empathy Read"), N_("Always knows a lie"))
_WORKING = Quirk(N_("Shows the Working"), N_("May win an argument with STEM"), "stem", (N_("argument"),))
_SCHOOL_TIE = Quirk(N_("Old School Tie"), N_("May get round officials with Culture"), "culture", (N_("officials"),))
QUIRKS = {quirk.id: quirk for quirk in (PRETTY_SWORD, PRECOGNITION, EMPATHY_READ, _WORKING, _SCHOOL_TIE)}

PREGENS = {
    "tam": Sheet(
        name=N_("Tam Oyelaran"),
        short_name=N_("Tam"),
        description=N_("Has been right about a number of things, at dinner."),
        stats=spread("stem", "presence"),
        specializations=("computers", "engines"),
        quirks=(_WORKING,),
    ),
    "bunty": Sheet(
        name=N_("Bunty Achterberg"),
        short_name=N_("Bunty"),
        pronouns="she/her",
        description=N_("Nineteen years a ship's nurse. People tell her things, and then ask why they did."),
        stats=spread("presence", "athletics"),
        specializations=("medicine", "trade"),
        quirks=(EMPATHY_READ,),
    ),
    "rafe": Sheet(
        name=N_("Rafe Quintero"),
        short_name=N_("Rafe"),
        pronouns="he/him",
        description=N_("Owns a sword and half a pair of boots, having lost the rest defending the sword."),
        stats=spread("athletics", "stem"),
        specializations=("duelling", "spacewalking"),
        quirks=(PRETTY_SWORD,),
    ),
    "ilse": Sheet(
        name=N_("Dr Ilse Nakagawa"),
        short_name=N_("Ilse"),
        pronouns="she/her",
        description=N_("Can apologise in thirty languages, and has never had to."),
        stats=spread("culture", "extra"),
        specializations=("etiquette", "languages"),
        quirks=(_SCHOOL_TIE,),
    ),
    "ozzie": Sheet(
        name=N_("Ozzie Kerr"),
        short_name=N_("Ozzie"),
        pronouns="he/him",
        description=N_("Has missed three ships by oversleeping. All three are famous now."),
        stats=spread("extra", "culture"),
        specializations=("cookery", "gambling"),
        quirks=(PRECOGNITION,),
    ),
}

NAMES = (N_("Lark"), N_("Dunstan"), N_("Perrin"), N_("Mabel"), N_("Iggy"))
"""Offered to a player who makes a character."""

SITUATIONS = {*SUBJECTS, *(situation for quirk in QUIRKS.values() for situation in quirk.situations)}

shown = Stock(
    [
        *(text for it in QUIRKS.values() for text in (it.name, it.description)),
        *(it.description for it in PREGENS.values()),
    ]
)


def subject_name(subject: str) -> str:
    return translated(subject) if subject in SITUATIONS else named(spoken(subject))


def subject_option(subject: str) -> Option:
    if subject in SUBJECTS:
        label, covers = SUBJECTS[subject]
        return Option(subject, translated(label), translated(covers))
    return Option(subject, capitalised(subject_name(subject)))
