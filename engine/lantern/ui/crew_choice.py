"""Before a new game: who comes along, and how it is played."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from lantern.i18n import _, named, ngettext
from lantern.machine.adventure import NEW_CHARACTER, Adventure
from lantern.machine.crew import Sheet
from lantern.session.crews import KeptCrew, recruits_for, sheets_of
from lantern.session.setup import Setup, first_state
from lantern.story.wording import clauses, labelled, listed
from lantern.ui.pages import sheet_paragraphs
from lantern.ui.words.dates import format_date
from lantern.ui.words.paragraphs import Paragraph, paragraph
from lantern.ui.words.prompts import Entry

MOST_NEWCOMERS = 4
# No character's id has a space in it.
GO, MAKE, KEPT, DICE, IRON = "set out", "make one", "kept crew", "own dice", "iron mode"


def can_go_on(kept: KeptCrew, adventure: Adventure) -> bool:
    if not adventure.open_crew or kept.rules != adventure.rules.name:
        return False
    if adventure.rules.has_characters:
        return bool(kept.names)
    # Stories that have nothing to do with each other all have `rules: none`.
    return bool(adventure.inherited(kept.vars) or kept.sheets.keys() & adventure.rules.roster.keys())


def has_a_choice_of_crew(adventure: Adventure) -> bool:
    return adventure.rules.has_characters and (len(adventure.starters) != 1 or adventure.open_crew)


def kept_crew_entry(name: str, kept: KeptCrew) -> Entry:
    game, date = labelled(named(kept.title), named(kept.ending)), format_date(kept.saved_at)
    return (
        Entry(name, listed([*map(named, kept.names.values())]), clauses((game, date)))
        if kept.names
        else Entry(name, game, date)
    )


class CrewChoice:
    """`crews` are all that are kept, by name."""

    def __init__(self, adventure: Adventure, crews: Iterable[tuple[str, KeptCrew]], setup: Setup) -> None:
        self.adventure, self.setup = adventure, setup
        self.kept = {name: kept for name, kept in crews if can_go_on(kept, adventure)}
        self.carry(setup.carried)

    @property
    def title(self) -> str:
        if self.adventure.rules.has_characters:
            return _("Who sets out on {adventure}?", adventure=self.adventure.title)
        return _("Does {adventure} follow from a game that you finished?", adventure=self.adventure.title)

    def carry(self, kept: KeptCrew | None) -> None:
        """Everyone comes at first: the survivors of a kept crew, or else the adventure's own characters."""
        self.sheets: dict[str, Sheet] = {}
        self.coming: set[str] = set()
        self.newcomers = 0
        if self.adventure.rules.has_characters:
            veterans = sheets_of(self.adventure, kept) if kept else {}
            self.sheets = veterans | (recruits_for(self.adventure, kept) if kept else self.adventure.starters)
            self.coming = set(veterans or self.sheets)
            self.newcomers = 0 if self.sheets else 1
        self.setup = replace(self.setup, carried=kept)

    def toggle(self, entry: str) -> None:
        if entry == MAKE:
            self.newcomers = (self.newcomers + 1) % (MOST_NEWCOMERS + 1)
        elif entry == DICE:
            self.setup = replace(self.setup, physical=not self.setup.physical)
        elif entry == IRON:
            self.setup = replace(self.setup, iron=not self.setup.iron)
        else:
            self.coming ^= {entry}

    def chosen(self) -> Setup:
        """Raises `RefusedError` if they cannot set out."""
        crew = [who for who in self.sheets if who in self.coming] + [NEW_CHARACTER] * self.newcomers
        setup = replace(self.setup, crew=tuple(crew)) if self.adventure.rules.has_characters else self.setup
        first_state(self.adventure, setup)
        return setup

    def name(self, who: str) -> str:
        return self.sheets[who].person.name

    def sheet(self, who: str) -> tuple[Paragraph, ...]:
        return tuple(sheet_paragraphs(self.adventure.rules, self.sheets[who]))

    def entries(self) -> Iterator[Entry]:
        names = [self.name(who) for who in self.sheets if who in self.coming]
        names += [ngettext("someone of your own", "{n} of your own", self.newcomers)] if self.newcomers else []
        summary = _about(self.adventure.summary)
        yield Entry(
            GO,
            _("Set out with {names}", names=listed(names)) if names else _("Set out with nobody"),
            why=None if names else _("Someone has to come."),
            about=summary,
        )
        for who, sheet in self.sheets.items():
            tagline = self.adventure.rules.view(sheet).tagline
            yield Entry(who, self.name(who), tagline, about=self.sheet(who), checked=who in self.coming)
        if self.adventure.welcomes_newcomers:
            about = _about(
                _(
                    "Make a character before the first scene. Pick this again for more, up to {most}.",
                    most=MOST_NEWCOMERS,
                )
            )
            count = ngettext("{n} to make", "{n} to make", self.newcomers) if self.newcomers else ""
            yield Entry(MAKE, _("Make your own"), count, about=about, checked=bool(self.newcomers))
        if self.kept:
            carried = self.setup.carried
            about = _about(_("The survivors of a game that you finished, with all that they earned and suffered."))
            yield Entry(
                KEPT, _("A kept crew"), named(carried.title) if carried else "", about=about, checked=bool(carried)
            )
        about = _about(_("You roll real dice, and type in what they show. You can change your mind during the game."))
        yield Entry(DICE, _("Your own dice"), about=about, checked=self.setup.physical)
        yield Entry(IRON, _("Iron mode"), about=_about(_("No undo: every choice stands.")), checked=self.setup.iron)


def _about(text: str) -> tuple[Paragraph, ...]:
    return (paragraph("story", text),) if text else ()
