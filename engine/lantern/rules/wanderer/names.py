"""What the player reads for the rules' ids, and for the words of the house's tables."""

from lantern.i18n import N_
from lantern.machine.reader import Reader
from lantern.rules.kit.wording import Stock, term
from lantern.story.source import Node
from lantern.story.wording import titled

_NAMES = {
    "strength": N_("Strength"),
    "dexterity": N_("Dexterity"),
    "endurance": N_("Endurance"),
    "intelligence": N_("Intelligence"),
    "education": N_("Education"),
    "social_standing": N_("Social Standing"),
    "athletics": N_("Athletics"),
    "blade": N_("Blade"),
    "bow": N_("Bow"),
    "brawling": N_("Brawling"),
    "command": N_("Command"),
    "deceit": N_("Deceit"),
    "haggling": N_("Haggling"),
    "law": N_("Law"),
    "locks": N_("Locks"),
    "lore": N_("Lore"),
    "magic": N_("Magic"),
    "physic": N_("Physic"),
    "seamanship": N_("Seamanship"),
    "stealth": N_("Stealth"),
    "survival": N_("Survival"),
    "sword": N_("Sword"),
    "horn_bow": N_("Horn Bow"),
    "lodestone": N_("Lodestone"),
    "herbal": N_("Herbal"),
    "scales": N_("Scales"),
    "picks": N_("Picks"),
    "credits": N_("Credits"),
    "enlistment": N_("Enlistment"),
    "achievement": N_("Achievement"),
    "promotion": N_("Promotion"),
    "reenlistment": N_("Reenlistment"),
}

CAREERS_AND_RANKS = (
    N_("Soldier"),
    N_("Pikeman"), N_("Corporal"), N_("Sergeant"), N_("Captain"), N_("Colonel"), N_("Marshal"),
    N_("Sailor"),
    N_("Deckhand"), N_("Steersman"), N_("Boatswain"), N_("Mate"), N_("Shipmaster"), N_("Admiral"),
    N_("Scholar"),
    N_("Copyist"), N_("Reader"), N_("Lecturer"), N_("Doctor"), N_("Dean"), N_("Provost"),
    N_("Trader"),
    N_("Pedlar"), N_("Carrier"), N_("Factor"), N_("Merchant"), N_("Guildmaster"), N_("Magnate"),
    N_("Rogue"),
    N_("Lookout"), N_("Cutpurse"), N_("Burglar"), N_("Fence"), N_("Ringleader"), N_("Kingpin"),
    N_("Barbarian"),
    N_("Herder"), N_("Hunter"), N_("Raider"), N_("Champion"), N_("Warleader"), N_("Chieftain"),
)  # fmt: skip
HOUSE_WORDS = (
    N_("A good sword"), N_("A horn bow"), N_("A lodestone"),
    N_("A herbal"), N_("A pair of true scales"), N_("A roll of picks"),
    N_("Maimed"), N_("Fevered"), N_("Imprisoned"), N_("Disgraced"), N_("Betrayed"), N_("Cast adrift"),
    N_("Fight for pay"), N_("Go to sea"), N_("Read books"), N_("Buy and sell"),
    N_("Live by your wits"), N_("Live wild"),
    *CAREERS_AND_RANKS,
)  # fmt: skip
"""All that a player can read in `house_tables.yaml`, where gettext's tools would not find it."""

CALAMITIES = {
    "maimed": N_("maimed"),
    "fevered": N_("fevered"),
    "imprisoned": N_("imprisoned"),
    "disgraced": N_("disgraced"),
    "betrayed": N_("betrayed"),
    "cast_adrift": N_("cast adrift"),
}
"""The house's, as they stand in a list."""

shown = Stock(HOUSE_WORDS)


def name_of(word: str) -> str:
    """A characteristic, a skill, a throw, or anything else that a row of a table can give."""
    return term(_NAMES, word, titled)


def keep_name_of(reader: Reader, word: str, owner: Node) -> None:
    if word not in _NAMES:
        reader.keep(titled(word), owner)
