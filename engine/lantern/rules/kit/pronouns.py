"""Asking for a new character's pronouns, which every rule system does in the same way."""

from lantern.machine.prompts import Decision, Option, TextPrompt

USUAL = {"they": "they/them", "she": "she/her", "he": "he/him"}
OTHER = "other"
"""The option that leads to `OWN_PRONOUNS`."""

OWN_PRONOUNS = TextPrompt("Pronouns, such as xe/xem/xyr", USUAL["they"])


def which_pronouns(name: str) -> Decision:
    options = (*(Option(word, pronouns) for word, pronouns in USUAL.items()), Option(OTHER, "Type others"))
    return Decision("creation", options, f"{name}:", detail="Pronouns")
