"""Before a new game: who comes along, and how it is played."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from lantern.i18n import _, ngettext, pgettext
from lantern.loader.suggestions import nearest
from lantern.machine.adventure import NEW_CHARACTER, Adventure
from lantern.machine.crew import Sheet
from lantern.machine.prompts import RefusedError
from lantern.session.crews import KeptCrew, recruits_for, sheets_of
from lantern.session.saves.root import Saves
from lantern.session.setup import Setup, first_state
from lantern.story.spelling import normal
from lantern.story.wording import alternatives, labelled, listed
from lantern.ui.dialogs import pick
from lantern.ui.front_end import (
    Action,
    Command,
    Controls,
    FrontEnd,
    Invocation,
    Menu,
    QuitError,
    back_command,
    quit_command,
)
from lantern.ui.pages import sheet_paragraphs
from lantern.ui.words.dates import format_date
from lantern.ui.words.paragraphs import Paragraph, paragraph
from lantern.ui.words.prompts import Entry

_MOST_NEWCOMERS = 4
# No character's id has a space in it.
_GO, _MAKE, _KEPT, _DICE, _IRON = "set out", "make one", "kept crew", "own dice", "iron mode"


def choose_crew(front: FrontEnd, adventure: Adventure, saves: Saves, setup: Setup) -> Setup | None:
    """None if the player backs out. Where there is only one crew to take, it asks nothing."""
    if not adventure.rules.has_characters:
        return _choose_earlier_game(front, adventure, saves, setup)
    if len(adventure.starters) == 1 and not adventure.open_crew:
        return setup
    return CrewMenu(front, adventure, saves, setup).run()


def _choose_earlier_game(front: FrontEnd, adventure: Adventure, saves: Saves, setup: Setup) -> Setup | None:
    """A story with no rules has no crew to pick, but may follow from a finished game."""
    crews = saves.crews() if adventure.open_crew and not setup.carried else []
    earlier = {name: kept for name, kept in crews if _leads_to(kept, adventure)}
    if not earlier:
        return setup
    entries = (*(kept_crew_entry(name, kept) for name, kept in earlier.items()), Entry(_GO, _("Start afresh")))
    title = _("Does {adventure} follow from a game that you finished?", adventure=adventure.title)
    name = pick(front, Menu(title, entries))
    return None if name is None else replace(setup, carried=earlier.get(name))


def _leads_to(kept: KeptCrew, adventure: Adventure) -> bool:
    """Stories that have nothing to do with each other all have `rules: none`."""
    shared = kept.vars.keys() & adventure.inherits or kept.sheets.keys() & adventure.rules.roster.keys()
    return kept.rules == adventure.rules.name and bool(shared)


def kept_crew_entry(name: str, kept: KeptCrew) -> Entry:
    game, date = labelled(kept.title, kept.ending), format_date(kept.saved_at)
    return Entry(name, listed([*kept.names.values()]), f"{game}; {date}") if kept.names else Entry(name, game, date)


class CrewMenu:
    def __init__(self, front: FrontEnd, adventure: Adventure, saves: Saves, setup: Setup) -> None:
        self._front, self._adventure, self._rules, self._setup = front, adventure, adventure.rules, setup
        crews = saves.crews() if adventure.open_crew else []
        self._kept = {name: kept for name, kept in crews if kept.rules == self._rules.name and kept.names}
        self._carry(setup.carried)

    def _carry(self, kept: KeptCrew | None) -> None:
        """Everyone comes at first: the survivors of a kept crew, or else the adventure's own characters."""
        veterans = sheets_of(self._adventure, kept) if kept else {}
        recruits = recruits_for(self._adventure, kept) if kept else self._adventure.starters
        self._sheets: dict[str, Sheet] = veterans | recruits
        self._coming = set(veterans or self._sheets)
        self._newcomers = 0 if self._sheets else 1
        self._setup = replace(self._setup, carried=kept)

    def run(self) -> Setup | None:
        title, highlighted = _("Who sets out on {adventure}?", adventure=self._adventure.title), _GO
        while True:
            menu = Menu(title, tuple(self._entries()), _GO, highlighted)
            reply = self._front.choose(menu, Controls(tuple(_commands())))
            try:
                if isinstance(reply, str):
                    if reply == _GO:
                        first_state(self._adventure, self._chosen())
                        return self._chosen()
                    self._change(reply)
                    highlighted = reply
                elif reply.command == Action.ONLY:
                    self._take_only(reply)
                    highlighted = _GO
                elif reply.command == Action.CREW:
                    self._front.page(_("Crew"), [para for who in self._sheets for para in self._sheet(who)])
                elif reply.command == Action.QUIT:
                    raise QuitError
                else:
                    return None
            except RefusedError as refusal:
                self._front.flash(refusal.message)

    def _chosen(self) -> Setup:
        crew = [who for who in self._sheets if who in self._coming] + [NEW_CHARACTER] * self._newcomers
        return replace(self._setup, crew=tuple(crew))

    def _change(self, entry: str) -> None:
        if entry == _MAKE:
            self._newcomers = (self._newcomers + 1) % (_MOST_NEWCOMERS + 1)
        elif entry == _DICE:
            self._setup = replace(self._setup, physical=not self._setup.physical)
        elif entry == _IRON:
            self._setup = replace(self._setup, iron=not self._setup.iron)
        elif entry == _KEPT:
            crews = (kept_crew_entry(name, kept) for name, kept in self._kept.items())
            if name := pick(self._front, Menu(_("Which crew?"), (*crews, Entry(_GO, _("A fresh crew"))))):
                self._carry(self._kept.get(name))
        else:
            self._coming ^= {entry}

    def _take_only(self, given: Invocation) -> None:
        known = {self._name(who).lower(): who for who in self._sheets} | {who.lower(): who for who in self._sheets}
        if self._adventure.welcomes_newcomers:
            known.setdefault(pgettext("typed", "new"), _MAKE)
        typed = normal(given.argument).lower()
        conjunction = pgettext("typed", "and")
        words = [typed] if typed in known else [word for word in typed.replace(",", " ").split() if word != conjunction]
        for word in words:
            if word not in known:
                raise RefusedError("unknown-character", _unknown_name(word, known))
        wanted = [known[word] for word in words] or [who for who in [given.highlighted] if who in known.values()]
        if not wanted:
            raise RefusedError("unknown-character", _("Only whom? Pick out a character first."))
        self._coming, self._newcomers = set(wanted), min(wanted.count(_MAKE), _MOST_NEWCOMERS)

    def _name(self, who: str) -> str:
        return self._sheets[who].person.name

    def _sheet(self, who: str) -> tuple[Paragraph, ...]:
        return tuple(sheet_paragraphs(self._rules, self._sheets[who]))

    def _entries(self) -> Iterator[Entry]:
        names = [self._name(who) for who in self._sheets if who in self._coming]
        names += [ngettext("someone of your own", "{n} of your own", self._newcomers)] if self._newcomers else []
        summary = _about(self._adventure.summary)
        yield Entry(
            _GO,
            _("Set out with {names}", names=listed(names)) if names else _("Set out with nobody"),
            why=None if names else _("Someone has to come."),
            about=summary,
        )
        for who, sheet in self._sheets.items():
            tagline = self._rules.view(sheet).tagline
            yield Entry(who, self._name(who), tagline, about=self._sheet(who), checked=who in self._coming)
        if self._adventure.welcomes_newcomers:
            about = _about(
                _(
                    "Make a character before the first scene. Pick this again for more, up to {most}.",
                    most=_MOST_NEWCOMERS,
                )
            )
            count = ngettext("{n} to make", "{n} to make", self._newcomers) if self._newcomers else ""
            yield Entry(_MAKE, _("Make your own"), count, about=about, checked=bool(self._newcomers))
        if self._kept:
            carried = self._setup.carried
            about = _about(_("The survivors of a game that you finished, with all that they earned and suffered."))
            yield Entry(_KEPT, _("A kept crew"), carried.title if carried else "", about=about, checked=bool(carried))
        about = _about(_("You roll real dice, and type in what they show. You can change your mind during the game."))
        yield Entry(_DICE, _("Your own dice"), about=about, checked=self._setup.physical)
        yield Entry(_IRON, _("Iron mode"), about=_about(_("No undo: every choice stands.")), checked=self._setup.iron)


def _commands() -> Iterator[Command]:
    purpose, hint = _("Take just these characters"), pgettext("hint", "only this one")
    yield Command(Action.ONLY, "o", pgettext("typed", "only"), purpose, hint=hint, argument=_("NAMES"))
    purpose, hint = _("Read everyone's sheet"), pgettext("hint", "all sheets")
    yield Command(Action.CREW, "c", pgettext("typed", "crew"), purpose, hint=hint)
    yield back_command()
    yield quit_command()


def _unknown_name(word: str, known: Collection[str]) -> str:
    if meant := nearest(word, known):
        return _('There is no "{typed}": did you mean "{name}"?', typed=word[:40], name=meant)
    return _('There is no "{typed}": choose from {names}', typed=word[:40], names=alternatives([*known]))


def _about(text: str) -> tuple[Paragraph, ...]:
    return (paragraph("story", text),) if text else ()
