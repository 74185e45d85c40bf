"""What a player can do during a game besides answering it."""

from collections.abc import Iterator

from lantern.i18n import _, pgettext, translated
from lantern.machine.game import Game
from lantern.machine.prompts import Decision, Ended, Prompt, TextPrompt
from lantern.rules.kit.fight_story import GO_BACK
from lantern.session.session import Session
from lantern.ui.auto_fight import can_auto_fight
from lantern.ui.features import features
from lantern.ui.front_end import ESCAPE, Action, Command, back_command, quit_command


def commands(session: Session, has_open_rolls: bool = False) -> Iterator[Command]:
    """One that cannot be used just now is still there, to say why. Only its hint and its place in the menu go.

    One that the adventure has no use for is not there at all.
    """
    used, has_rules = features(session.adventure), session.adventure.rules.has_characters
    if has_rules:
        yield Command(Action.CREW, "c", pgettext("typed", "crew"), _("The crew's sheets"), _("Crew"), pinned=True)
    elif used.sheet:
        yield Command(Action.CREW, "c", pgettext("typed", "sheet"), _("Where things stand"), _("Sheet"), pinned=True)
    if used.journal or session.setup.notes:
        purpose = _("Promises, people, clocks, items and notes") if has_rules else _("What you have found so far")
        yield Command(Action.JOURNAL, "j", pgettext("typed", "journal"), purpose, _("Journal"), pinned=True)
    purpose = _("Take back your last choice. The dice stay the same") if used.dice else _("Take back your last choice")
    yield Command(Action.UNDO, "u", pgettext("typed", "undo"), purpose, _("Undo"), pinned=not session.setup.iron)
    purpose = _("What you can do, and the rules") if has_rules else _("What you can do")
    yield Command(Action.HELP, "?", pgettext("typed", "help"), purpose, _("Help"), pinned=True)
    if has_rules:
        purpose = _("Fight on until something needs a real decision")
        label, hint = (_("Auto"), pgettext("hint", "fight on")) if can_auto_fight(session.game) else ("", "")
        yield Command(Action.AUTO, "a", pgettext("typed", "auto"), purpose, label, hint)
        purpose = _("Take a choice, and say who rolls and whether they spend anything")
        hint = pgettext("hint", "who rolls, and how") if has_open_rolls and not session.asks_all else ""
        yield Command(Action.WHO, "r", pgettext("typed", "who"), purpose, hint=hint, argument=_("NUMBER"))
        purpose = _("Switch between being asked everything and only what is worth weighing")
        yield Command(Action.ASK, "e", pgettext("typed", "ask"), purpose)
    yield from _asides(session.game)
    yield note_command()
    purpose = _("Keep this moment under a name")
    yield Command(Action.SAVE, "s", pgettext("typed", "save"), purpose, _("Save"), argument=_("NAME"))
    purpose = _("Go back to a saved moment")
    yield Command(Action.LOAD, "l", pgettext("typed", "load"), purpose, _("Load"), argument=_("NAME"))
    if used.dice and not isinstance(session.prompt, Ended):
        purpose = _("Switch between dice rolled for you and your own")
        yield Command(Action.DICE, "d", pgettext("typed", "dice"), purpose, _("Dice"))
    if len(session.adventure.languages) > 1:
        purpose, word = _("Play on in another language"), pgettext("typed", "language")
        yield Command(Action.LANGUAGE, "i", word, purpose, _("Language"), argument=pgettext("of a language", "CODE"))
    purpose = _("Write the story so far to a Markdown file")
    yield Command(Action.TRANSCRIPT, "t", pgettext("typed", "transcript"), purpose, _("Transcript"))
    purpose, label = _("Write this game out for lantern test"), _("Walkthrough") if session.authoring else ""
    yield Command(Action.WALKTHROUGH, "w", pgettext("typed", "walkthrough"), purpose, label)
    if session.authoring:
        purpose = _("Variables, hidden choices, and where you are in the files")
        yield Command(Action.DEBUG, "v", pgettext("typed", "debug"), purpose, _("Debug"), pgettext("hint", "debug"))
    yield _escape(session.prompt)
    yield quit_command()


def note_command() -> Command:
    return Command(Action.NOTE, "n", pgettext("typed", "note"), _("Write a note of your own"), argument=_("TEXT"))


def who_rolls(session: Session) -> str:
    return _("You roll the dice from now on.") if session.setup.physical else _("Lantern rolls the dice.")


def what_is_asked(session: Session) -> str:
    if session.asks_all:
        return _("You will be asked everything: who rolls, how to avoid a blow, where to mark harm.")
    return _("A choice comes with its best free roll, and you are asked only what is worth weighing.")


def _escape(prompt: Prompt) -> Command:
    if isinstance(prompt, Decision) and any(option.id == GO_BACK for option in prompt.options):
        return back_command()
    hint = pgettext("hint", "undo, save, help or quit") if isinstance(prompt, TextPrompt) else ""
    return Command(Action.MENU, ESCAPE, pgettext("typed", "menu"), _("These as a menu"), hint=hint)


def _asides(game: Game) -> Iterator[Command]:
    for aside_id, aside in game.rules.asides.items():
        word, label = aside.word, translated(aside.label)
        purpose = _("{aside}, at any story choice", aside=label)
        if game.at_story_menu and aside.why_not(game) is None:
            yield Command(aside_id, aside.key, word, purpose, label, hint=word)
        else:
            yield Command(aside_id, aside.key, word, purpose)
