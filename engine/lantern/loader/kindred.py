"""What writers who come from other games call things. These are only ever suggested, never accepted."""

from collections.abc import Collection

from lantern.story.source import rule_word

_GUESSES = {
    "vars": "variables flags",
    "crew": "characters party heroes players",
    "foes": "monsters enemies opponents",
    "scenes": "rooms passages locations",
    "choices": "options",
    "currency": "money",
    "credits": "gold money coins silver cash cost price",
    "text": "description prose",
    "title": "name",
    "label": "name title",
    "goto": "next go to target scene",
    "end": "ending finish",
    "if": "when condition",
    "needs": "requires",
    "give": "gain get item items",
    "take": "remove lose",
    "test": "check roll",
    "fight": "combat battle",
    "hazard": "damage harm trap",
    "rest": "heal",
    "size": "segments max",
    "hits": "hp health hit_points",
    "gear": "inventory equipment items",
    "weapon": "damage",
    "calling": "class job profession",
    "people": "race species",
    "characteristics": "stats attributes abilities",
    "success": "pass",
    "won": "victory success",
    "lost": "defeat failure",
    "engaged": "melee touch",
    "medium": "long far",
    "endurance": "constitution stamina",
    "intellect": "intelligence wisdom",
    "social_standing": "charisma",
    "athletics": "acrobatics climbing swimming jumping",
    "close_quarters": "melee fighting brawling sword swords swordsmanship swordplay",
    "ranged_weapons": "archery bow shooting",
    "sneaking": "stealth hide hiding",
    "recon": "perception investigation search notice spot",
    "survival": "tracking medicine first_aid healing",
    "psychology": "insight",
    "research": "lore history",
    "mechanical": "lockpicking",
    "charm": "persuasion",
    "command": "intimidation leadership",
    "deceive": "bluff lying",
    "negotiate": "diplomacy haggling",
}


def kindred(word: str, known: Collection[str]) -> str | None:
    """Our own word for it, if that is among those that would do here."""
    guess = rule_word(word)
    return next((ours for ours, guesses in _GUESSES.items() if guess in guesses.split() and ours in known), None)
