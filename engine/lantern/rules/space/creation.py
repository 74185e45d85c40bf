"""Making a character."""

from collections.abc import Collection, Mapping, Sequence

from lantern.i18n import N_, _, current, named, translated
from lantern.machine.prompts import Decision, Option
from lantern.machine.world import World
from lantern.rules.kit.forms import CREATION, Draft, Field, Fields, Form, Joined, pronoun_fields, several, text_field
from lantern.rules.kit.motives import usual_contact
from lantern.rules.kit.ways import opening
from lantern.rules.space.catalogue import NAMES, shown, subject_option
from lantern.rules.space.crew import Crew, Member
from lantern.rules.space.sheets import MOST_QUIRKS, MOST_SPECIALIZATIONS, STAT_WORDS, Quirk, Sheet, spread
from lantern.rules.space.views import quirk_terms, sheet_view

ENOUGH = "done"

# The goal and the contact of someone whose player does not say, by their best stat.
_SUITING = {
    "stem": ("answers", usual_contact("doctor")),
    "presence": ("renown", usual_contact("broker")),
    "athletics": ("redemption", usual_contact("officer")),
    "culture": ("home", usual_contact("broker")),
    "extra": ("wealth", usual_contact("smuggler")),
}


class Creation(Form[Sheet], frozen=True, eq=False):
    """It offers what comes with the rules, and whatever else the adventure's own characters have."""

    subjects: Collection[str]
    quirks: Mapping[str, Quirk]

    member_type = Member
    id_stem = "spacer"

    def fields(self, world: World[Crew]) -> Fields[Sheet]:
        usual = NAMES[len(world.members) % len(NAMES)]
        name = yield text_field("name", N_("Your character's name, as the story will say it"), usual)
        pronouns = yield from pronoun_fields(named(name))
        way = yield from opening(
            current().character(name, pronouns), Field("strong", lambda: _which_stat(_("Their best stat, at 3")))
        )
        strong = way.answer
        weak = yield Field("weak", lambda: _which_stat(_("Their worst, at 1 (the other three are 2)"), strong))
        subjects = yield from several("specialization", MOST_SPECIALIZATIONS, self._which_subject, ENOUGH)
        picked = yield from several("quirk", MOST_QUIRKS, self._which_quirk, ENOUGH)
        quirks = tuple(self.quirks[quirk] for quirk in picked)
        goal, contact = way.motives or _SUITING[strong]
        return Sheet(
            name=name,
            pronouns=pronouns,
            stats=spread(strong, weak),
            specializations=subjects,
            quirks=quirks,
            goal=goal,
            contact=contact,
        )

    def _which_subject(self, picked: Sequence[str]) -> Decision:
        title = _("Specialization {number} of up to {most}", number=len(picked) + 1, most=MOST_SPECIALIZATIONS)
        offered = [subject_option(subject) for subject in sorted(self.subjects)]
        return _one_more(title, offered, picked, _("A character has at least one specialization."))

    def _which_quirk(self, picked: Sequence[str]) -> Decision:
        title = _("Quirk {number} of up to {most}", number=len(picked) + 1, most=MOST_QUIRKS)
        offered = [Option(quirk.id, shown(quirk.name), quirk_terms(quirk)) for quirk in self.quirks.values()]
        return _one_more(title, offered, picked, _("A character has at least one quirk."), "quirks")

    def joined(self, sheet: Sheet) -> Joined:
        return Joined(sheet.known_as, sheet_view(sheet))

    def fits(self, world: World[Crew], progress: Draft) -> bool:
        return all(quirk in self.quirks for quirk in progress.answers_to("quirk"))


def _which_stat(title: str, taken: str = "") -> Decision:
    why = {taken: _("One stat is 3, and a different one is 1.")}
    options = (
        Option(id_, translated(name), translated(use), why=why.get(id_)) for id_, (name, use) in STAT_WORDS.items()
    )
    return Decision(CREATION, tuple(options), title, ("making",))


def _one_more(title: str, offered: list[Option], picked: Sequence[str], at_least_one: str, *lessons: str) -> Decision:
    enough = Option(ENOUGH, _("No more"), why=None if picked else at_least_one)
    if so_far := ", ".join(it.label for it in offered if it.id in picked):
        title += " " + _("(so far: {picked})", picked=so_far)
    return Decision(CREATION, (*(it for it in offered if it.id not in picked), enough), title, lessons)
