"""A character between games."""

from collections.abc import Mapping
from typing import Annotated, Self

from msgspec import Meta, Struct
from msgspec.structs import replace

from lantern.i18n import N_, current, named, translated
from lantern.machine import crew
from lantern.rules.kit.wording import agreeing
from lantern.story.people import Person

CHARACTERISTICS = ("strength", "dexterity", "endurance", "intelligence", "education", "social_standing")
PHYSICAL = CHARACTERISTICS[:3]
LOWEST, ORDINARY, HIGHEST = 1, 7, 15
TOP_LEVEL = 5
MAGIC = "magic"

CAREERS = ("soldier", "sailor", "scholar", "trader", "rogue", "barbarian")
"""In the order of their draft numbers."""
TOP_RANK = 6
TERM_YEARS, SHORT_TERM_YEARS = 4, 2
USUAL_START, EARLY_START_AGE = 18, 14

MAGICAL_APTITUDE, EARLY_START, TITLE = "magical_aptitude", "early_start", "title"
OFFICER, SECOND_CAREER = "officer", "second_career"
OFFICER_RANK = 4
TITLES = {11: N_("Knight"), 12: N_("Baron")}
NONE = "none"
NAMELESS = N_("Stranger")

Scores = tuple[tuple[str, int], ...]


def scores(values: Mapping[str, int]) -> Scores:
    """In one order, so that equal sheets compare equal however they came about."""
    return tuple(sorted(values.items()))


class Service(Struct, frozen=True, gc=False):
    """One career. `terms` counts full terms; a `calamity` ended it half way through one more."""

    # `career` and `rank` index the tables, so a file edited by hand is held to these limits as it is read.
    career: Annotated[str, Meta(pattern=rf"\A({'|'.join(CAREERS)})\Z")]
    terms: int = 0
    rank: Annotated[int, Meta(ge=1, le=TOP_RANK)] = 1
    drafted: bool = False
    calamity: str | None = None


class Sheet(crew.Sheet, frozen=True, kw_only=True):
    """Whatever is missing from the sheet of someone with no career is settled when they live their life."""

    name: str = ""
    pronouns: str = ""
    characteristics: Scores = ()
    birth_standing: int | None = None
    """Social Standing when the boon was chosen, if it has changed since."""
    boon: str | None = None
    careers: tuple[Service, ...] = ()
    skills: Scores = ()
    gear: tuple[str, ...] = ()

    def score(self, characteristic: str) -> int:
        return dict(self.characteristics).get(characteristic, ORDINARY)

    def level(self, skill: str) -> int | None:
        """None for someone unskilled, who is worse off than at level 0."""
        return dict(self.skills).get(skill)

    def with_score(self, characteristic: str, score: int) -> Self:
        return replace(self, characteristics=scores(dict(self.characteristics) | {characteristic: score}))

    def with_level(self, skill: str, level: int) -> Self:
        return replace(self, skills=scores(dict(self.skills) | {skill: level}))

    @property
    def latent(self) -> bool:
        return self.boon == MAGICAL_APTITUDE and self.level(MAGIC) is None

    def awakened(self) -> Self:
        """Aptitude that has gone unnoticed becomes Magic 0."""
        return self.with_level(MAGIC, 0) if self.latent else self

    @property
    def known_as(self) -> str:
        return current().character(self.short_name or self.name or NAMELESS, self.pronouns)

    @property
    def person(self) -> Person:
        return Person(self.known_as, named(self.name or NAMELESS), self.pronouns or "they/them")

    @property
    def standing_at_birth(self) -> int:
        return self.birth_standing or self.score("social_standing")

    @property
    def title(self) -> str:
        title = TITLES.get(self.standing_at_birth) if self.boon == TITLE else None
        return agreeing(translated, title, self.pronouns) if title else ""

    @property
    def terms(self) -> int:
        return sum(service.terms for service in self.careers)

    @property
    def age(self) -> int:
        short_terms = sum(service.calamity is not None for service in self.careers)
        start = EARLY_START_AGE if self.boon == EARLY_START else USUAL_START
        return start + self.terms * TERM_YEARS + short_terms * SHORT_TERM_YEARS

    def starting_rank(self, career: str) -> int:
        if self.boon == OFFICER:
            return OFFICER_RANK
        return max([1, *(service.rank - 1 for service in self.careers if service.career == career)])


def extreme_sheets(name: str, all_skills: tuple[str, ...]) -> tuple[Sheet, ...]:
    """A wreck and a master of everything, from each career."""
    return tuple(
        Sheet(
            name=name,
            characteristics=scores(dict.fromkeys(CHARACTERISTICS, score)),
            careers=(Service(career, terms, rank, drafted=True),),
            skills=scores(dict.fromkeys(skills, TOP_LEVEL)),
        )
        for career in CAREERS
        for score, terms, rank, skills in ((LOWEST, 1, 1, ()), (HIGHEST, TOP_RANK, TOP_RANK, all_skills))
    )
