"""The rulebook's five boons, and the careers and ranks that they allow. Menus and sheets share the rules."""

from typing import NamedTuple

from lantern.i18n import N_, _
from lantern.rules.kit.wording import Stock
from lantern.rules.wanderer.names import name_of
from lantern.rules.wanderer.sheets import (
    CAREERS,
    EARLY_START,
    MAGICAL_APTITUDE,
    OFFICER,
    SECOND_CAREER,
    TITLE,
    TITLES,
    TOP_RANK,
    Service,
    Sheet,
)
from lantern.rules.wanderer.tables import Boon
from lantern.story.wording import titled

OFFICERS_CAREERS = CAREERS[:4]

RULEBOOK_BOONS = {
    MAGICAL_APTITUDE: Boon(N_("Magical aptitude"), N_("It will show itself, sooner or later")),
    EARLY_START: Boon(N_("Early start"), N_("Begin at 14, and you may choose Barbarian")),
    TITLE: Boon(N_("Title"), N_("A knight at Social Standing 11, a baron at 12")),
    OFFICER: Boon(N_("Officer"), N_("Be bought a place at rank 4"), minimums=(("social_standing", 9),)),
    SECOND_CAREER: Boon(N_("Second career"), N_("When one career ends, you may try another")),
}
boon_text = Stock(text for boon in RULEBOOK_BOONS.values() for text in (boon.name, boon.description))


class Bar(NamedTuple):
    """A rule that is not met, as a menu gives it to a player and as a diagnostic gives it to an author."""

    why: str
    diagnostic: str


def bar_to_boon(sheet: Sheet, boon_id: str, boon: Boon) -> Bar | None:
    if boon_id == TITLE and sheet.standing_at_birth not in TITLES:
        return Bar(_("A title needs Social Standing 11 or 12."), "a title needs Social Standing 11 or 12")
    for characteristic, least in boon.minimums:
        by_birth = characteristic == "social_standing"
        score = sheet.standing_at_birth if by_birth else sheet.score(characteristic)
        # After a career, no sheet says what the other characteristics once were.
        if score < least and (by_birth or not sheet.careers):
            name, needed = boon_text(boon.name), name_of(characteristic)
            return Bar(
                _(
                    "The {boon} boon needs {characteristic} {least} or more.",
                    boon=name,
                    characteristic=needed,
                    least=least,
                ),
                f"the {boon.name} boon needs {titled(characteristic)} {least} or more",
            )
    return None


def bar_to_career(sheet: Sheet, career: str) -> Bar | None:
    """The draft heeds none of these."""
    if sheet.boon == OFFICER and career not in OFFICERS_CAREERS:
        return Bar(
            _("An officer's place can be bought only in the first four careers."),
            "an officer's place can be bought only in the first four careers",
        )
    if career == "barbarian" and not sheet.careers and sheet.boon != EARLY_START:
        return Bar(
            _("To start as a barbarian you need the Early start boon."),
            "to start as a barbarian you need the Early start boon",
        )
    if any(service.career == career for service in sheet.careers):
        return Bar(
            _("Only the draft can send you back to your old career."),
            "only the draft can send you back to your old career",
        )
    return None


def bar_to_entry(sheet: Sheet, service: Service) -> str | None:
    if sheet.careers and sheet.boon != SECOND_CAREER:
        return "another career needs the Second career boon"
    if len(sheet.careers) > 1:
        return "even the Second career boon gives no third career"
    if service.drafted:
        return "an officer always enlists, and so is never drafted" if sheet.boon == OFFICER else None
    bar = bar_to_career(sheet, service.career)
    return bar.diagnostic if bar else None


def bar_to_rank(sheet: Sheet, service: Service, start: int) -> str | None:
    promotions = max(0, service.terms - service.drafted)
    highest = max(start, promotions + (1 if sheet.boon == OFFICER else start))
    if service.rank > TOP_RANK:
        return f"a player's character stops at rank {TOP_RANK}"
    if service.rank < start:
        return f"this career starts at rank {start}"
    if service.rank > highest:
        return f"promotion comes at most once a full term, and not in a draftee's first: rank {highest} is the limit"
    return None
