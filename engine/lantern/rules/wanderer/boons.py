"""The rulebook's five boons, and what they allow and forbid. Menus and written sheets are held to the same rules."""

from lantern.rules.wanderer.sheets import (
    CAREERS,
    EARLY_START,
    MAGICAL_APTITUDE,
    OFFICER,
    SECOND_CAREER,
    TITLE,
    TITLES,
    Service,
    Sheet,
)
from lantern.rules.wanderer.tables import Boon
from lantern.story.wording import titled

OFFICERS_CAREERS = CAREERS[:4]

RULEBOOK_BOONS = {
    MAGICAL_APTITUDE: Boon("Magical aptitude", "It will show itself, sooner or later"),
    EARLY_START: Boon("Early start", "Begin at 14, and you may choose Barbarian"),
    TITLE: Boon("Title", "A knight at Social Standing 11, a baron at 12"),
    OFFICER: Boon("Officer", "Be bought a place at rank 4", minimums=(("social_standing", 9),)),
    SECOND_CAREER: Boon("Second career", "When one career ends, you may try another"),
}


def bar_to_boon(sheet: Sheet, boon_id: str, boon: Boon) -> str | None:
    """The rule that keeps this character from the boon, if one does."""
    if boon_id == TITLE and sheet.standing_at_birth not in TITLES:
        return "A title needs Social Standing 11 or 12."
    for characteristic, least in boon.minimums:
        by_birth = characteristic == "social_standing"
        score = sheet.standing_at_birth if by_birth else sheet.score(characteristic)
        # After a career, no sheet says what the other characteristics once were.
        if score < least and (by_birth or not sheet.careers):
            return f"The {boon.name} boon needs {titled(characteristic)} {least} or more."
    return None


def bar_to_career(sheet: Sheet, career: str, earlier: tuple[Service, ...]) -> str | None:
    """The rule that keeps this character from choosing the career, if one does. The draft heeds none of them."""
    if sheet.boon == OFFICER and career not in OFFICERS_CAREERS:
        return "An officer's place can be bought only in the first four careers."
    if career == "barbarian" and not earlier and sheet.boon != EARLY_START:
        return "To start as a barbarian you need the Early start boon."
    if any(service.career == career for service in earlier):
        return "Only the draft can send you back to your old career."
    return None
