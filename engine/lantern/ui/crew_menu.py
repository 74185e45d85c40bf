"""Choosing a crew in the terminal and in plain."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from lantern.i18n import _, pgettext
from lantern.loader.suggestions import nearest
from lantern.machine.adventure import Adventure
from lantern.machine.prompts import RefusedError
from lantern.session.saves.root import Saves
from lantern.session.setup import Setup
from lantern.story.spelling import normal
from lantern.story.wording import alternatives
from lantern.ui.crew_choice import GO, KEPT, MAKE, MOST_NEWCOMERS, CrewChoice, has_a_choice_of_crew, kept_crew_entry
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
from lantern.ui.words.prompts import Entry


def choose_crew(front: FrontEnd, adventure: Adventure, saves: Saves, setup: Setup) -> Setup | None:
    """None if the player backs out. Where there is only one crew to take, it asks nothing."""
    if not adventure.rules.has_characters:
        return _choose_earlier_game(front, adventure, saves, setup)
    return CrewMenu(front, adventure, saves, setup).run() if has_a_choice_of_crew(adventure) else setup


def _choose_earlier_game(front: FrontEnd, adventure: Adventure, saves: Saves, setup: Setup) -> Setup | None:
    """A story with no rules has no crew to pick, but may follow from a finished game."""
    choice = CrewChoice(adventure, saves.crews() if adventure.open_crew and not setup.carried else [], setup)
    if not choice.kept:
        return setup
    entries = (*(kept_crew_entry(name, kept) for name, kept in choice.kept.items()), Entry(GO, _("Start afresh")))
    name = pick(front, Menu(choice.title, entries))
    return None if name is None else replace(setup, carried=choice.kept.get(name))


class CrewMenu:
    def __init__(self, front: FrontEnd, adventure: Adventure, saves: Saves, setup: Setup) -> None:
        self._front = front
        self._choice = CrewChoice(adventure, saves.crews() if adventure.open_crew else [], setup)

    def run(self) -> Setup | None:
        choice, highlighted = self._choice, GO
        while True:
            menu = Menu(choice.title, tuple(choice.entries()), GO, highlighted)
            reply = self._front.choose(menu, Controls(tuple(_commands())))
            try:
                if isinstance(reply, str):
                    if reply == GO:
                        return choice.chosen()
                    self._change(reply)
                    highlighted = reply
                elif reply.command == Action.ONLY:
                    self._take_only(reply)
                    highlighted = GO
                elif reply.command == Action.CREW:
                    self._front.page(_("Crew"), [para for who in choice.sheets for para in choice.sheet(who)])
                elif reply.command == Action.QUIT:
                    raise QuitError
                else:
                    return None
            except RefusedError as refusal:
                self._front.flash(refusal.message)

    def _change(self, entry: str) -> None:
        choice = self._choice
        if entry != KEPT:
            choice.toggle(entry)
            return
        crews = (kept_crew_entry(name, kept) for name, kept in choice.kept.items())
        if name := pick(self._front, Menu(_("Which crew?"), (*crews, Entry(GO, _("A fresh crew"))))):
            choice.carry(choice.kept.get(name))

    def _take_only(self, given: Invocation) -> None:
        choice = self._choice
        known = {choice.name(who).lower(): who for who in choice.sheets} | {who.lower(): who for who in choice.sheets}
        if choice.adventure.welcomes_newcomers:
            known.setdefault(pgettext("typed", "new"), MAKE)
        typed = normal(given.argument).lower()
        conjunction = pgettext("typed", "and")
        words = [typed] if typed in known else [word for word in typed.replace(",", " ").split() if word != conjunction]
        for word in words:
            if word not in known:
                raise RefusedError("unknown-character", _unknown_name(word, known))
        wanted = [known[word] for word in words] or [who for who in [given.highlighted] if who in known.values()]
        if not wanted:
            raise RefusedError("unknown-character", _("Only whom? Pick out a character first."))
        choice.coming, choice.newcomers = set(wanted), min(wanted.count(MAKE), MOST_NEWCOMERS)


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
