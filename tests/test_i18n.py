"""What a player reads can be translated, and nothing depends on its English."""

import ast
import re
from functools import cache
from string import Formatter

import pytest
from msgspec.structs import replace

from lantern.analysis.translations.engine_lines import AGREEING
from lantern.analysis.translations.progress import progress_of
from lantern.i18n import language, pgettext
from lantern.i18n.localised import language_label
from lantern.i18n.messages import arguments_in
from lantern.loader.diagnostics import Reporter
from lantern.loader.loading import load
from lantern.loader.translations.reading import fits, shipped_file, shipped_languages
from lantern.session.saves.root import Saves
from lantern.story.spelling import folded
from lantern.ui.front_end import Action, QuitError
from lantern.ui.title_menu import TitleMenu
from tests.kit import adventure, whole
from tests.pseudo import (
    CODE,
    RELEASED,
    STORIES,
    TO_ENGLISH,
    TYPED_NAME,
    WORDY,
    Player,
    Playthrough,
    Pseudo,
    extracted,
    in_english,
    in_pseudo,
    pseudo_po,
    sources,
    unmarked,
)

# How many literals each function starts with.
LITERALS = {"_": 1, "N_": 1, "ngettext": 2, "pgettext": 2}

DOOMED = """
crew: {kit: {name: Kit}, bo: {name: Bo}}
open_crew: true
scenes:
  dock:
    choices:
      stay: {label: Linger, text: Gulls.}
      sail: {label: Sail, end: away}
      sink: {label: Sink, end: crew_lost}
endings: {away: {title: Away}}
"""


@cache
def calls():
    """Each call that marks a message: where it is, the function's name, the literals, and the call itself."""
    return [
        (f"{path}:{node.lineno}", node.func.id, node.args[: LITERALS[node.func.id]], node)
        for path, text in sources().items()
        for node in ast.walk(ast.parse(text))
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in LITERALS
    ]


def placeholders(literal):
    return {name for _, name, _, _ in Formatter().parse(literal.value) if name is not None}


def test_every_message_is_a_literal():
    assert [at for at, _, literals, _ in calls() if not all(isinstance(it, ast.Constant) for it in literals)] == []


def test_ordinary_extraction_finds_every_message():
    marked = set()
    for _, function, literals, _ in calls():
        texts = tuple(literal.value for literal in literals)
        marked.add(texts if function == "pgettext" else (None, texts if function == "ngettext" else texts[0]))
    assert (None, "Undo, and try another way") in marked
    assert extracted() == marked


def test_each_form_of_a_message_names_the_arguments_of_its_call():
    for at, function, literals, call in calls():
        given = {keyword.arg for keyword in call.keywords}
        for form in literals[1:] if function == "pgettext" else literals:
            wanted = placeholders(form)
            assert all(name.isidentifier() for name in wanted), at
            # A form may leave the number unsaid, and the arguments of a constant are given where it is shown.
            assert function == "N_" or wanted - ({"n"} if function == "ngettext" else set()) == given, at


def played_alike(path, *game):
    # With no translations on offer, both have the same commands.
    english, pseudo = (Playthrough(replace(it, languages=()), *game) for it in (adventure(path), in_pseudo(path)))
    assert (pseudo.facts, pseudo.kept) == (english.facts, english.kept)
    assert in_english(pseudo.text + pseudo.rows) == in_english(english.text + english.rows)
    assert unmarked(pseudo.text + pseudo.rows, [TYPED_NAME, TYPED_NAME.lower(), adventure(path).rules.title]) == {}
    return pseudo


@pytest.mark.parametrize("name", STORIES)
@pytest.mark.slow
def test_a_game_is_the_same_in_another_language_and_has_no_english(name):
    path, fought = STORIES[name], False
    # A character is made in each rule system's own story. Seed 3 has the player roll the dice.
    games = [(0, 70, True), (3, 30, False)] if name in RELEASED else [(1, 50, False)]
    # The campaign's fights are far from its start.
    games += {"camp": [(3, 30, False)], "the_shore": [(1, 12, False, "scrivener_hails")]}.get(name, [])
    for game in games:
        pseudo = played_alike(path, *game)
        fought |= pseudo.fought
    assert fought or adventure(path).rules.name in ("wanderer", "none"), "The other rules have fights."


@pytest.mark.parametrize("rules", WORDY)
def test_every_key_with_words_in_it_is_translated(rules):
    played_alike(WORDY[rules], 3, 60)
    story = in_pseudo(WORDY[rules])
    with language(story.language):
        for sheet in story.rules.roster.values():
            view = story.rules.view(sheet)
            assert unmarked([sheet.known_as, sheet.person.full_name, view.tagline, *dict(view.sections).values()]) == {}


@pytest.mark.slow
@pytest.mark.parametrize("rules", WORDY)
def test_long_games_with_made_characters_and_kept_crews_have_no_english(rules):
    path, kept, carried = WORDY[rules], None, 0
    for seed in range(12):
        made = seed % 3 == 0 and adventure(path).welcomes_newcomers
        crew = kept if seed % 3 == 1 else None
        carried += crew is not None
        kept = played_alike(path, seed, 150, made, None, crew).kept or kept
    assert carried or rules == "none"


def test_the_menus_and_commands_work_in_another_language(tmp_path, monkeypatch):
    path = tmp_path / "story.yaml"
    path.write_text(whole(DOOMED), encoding="utf-8")
    (tmp_path / "translations").mkdir()
    (tmp_path / "translations" / f"{CODE}.po").write_text(pseudo_po(load(path)), encoding="utf-8")
    monkeypatch.setattr("lantern.loader.translations.reading.shipped", lambda code: Pseudo().catalogues)
    monkeypatch.setattr("lantern.ui.title_menu.bundled_adventures", lambda: {"sample": path})

    def script():
        """An entry's id, a command with what follows its word, or else a line to type."""
        yield from ("sample", "0", "make one", Action.CREW, (Action.ONLY, "Ki"), (Action.ONLY, "7"), Action.ONLY)
        yield from ((Action.ONLY, f"Kit {pgettext('typed', 'and')} Bo"), f"{pgettext('typed', 'about')} 2", "set out")
        yield from (Action.LOAD, Action.SAVE, TYPED_NAME, "stay", (Action.SAVE, TYPED_NAME), "yes", Action.LOAD, "0")
        yield from (Action.AUTO, Action.DICE, Action.DICE, Action.MENU, Action.TRANSCRIPT, Action.WALKTHROUGH)
        yield from ("sink", Action.RETRY, "sail", Action.FINISH, "load game", Action.BACK)
        yield from ("kept crew", "sample/crew-1", "sample", "set out", Action.QUIT)

    def decide(asked, controls):
        step = next(steps)
        command, argument = step if isinstance(step, tuple) else (step, "")
        numbers = {entry.id: number for number, entry in enumerate(getattr(asked, "entries", ()), 1)}
        words = {it.id: f"{it.word} {argument}" for it in controls.commands}
        return (words | numbers).get(command, command)

    steps, player = script(), Player(decide, hesitant=True)
    with pytest.raises(QuitError):
        TitleMenu(player, Saves.at(), CODE).run()
    assert list(steps) == []
    said = "\n".join(player.printed).translate(TO_ENGLISH)
    for words in ("Set out with Kit and Bo", "The Crew Is Lost", "Finished: Away", "Saved in slot"):
        assert words in said
    paths = "".join(line for line in player.printed if str(tmp_path) in line)
    text = [re.sub(rf"{re.escape(str(tmp_path))}\S*", "", line) for line in player.printed]
    rows = [row for row in player.screen.painted if row.strip() not in paths]
    assert unmarked(text + rows, [TYPED_NAME, "Lantern auto sample/crew ki kit bo", f"en {CODE}"]) == {}


@pytest.mark.parametrize("code", shipped_languages())
def test_a_shipped_catalogue_has_every_line_with_the_same_arguments(code):
    file, reporter = shipped_file(code), Reporter()
    plural_or_not = {
        (it.context or None, (it.source, many) if (many := it.parsed.msgid_plural) else it.source)
        for it in file.entries
    }
    assert plural_or_not == extracted()
    assert [entry.source for entry in file.entries if not (entry.is_usable and fits(entry, file, reporter))] == []
    for entry in file.entries:
        optional = {"n"} if entry.parsed.msgid_plural else set()
        for text in entry.texts:
            assert arguments_in(text) - optional == arguments_in(entry.source) - optional, text
            # The page finds the dice in a line by these.
            assert (text.count("  "), text.count(":  ")) == (entry.source.count("  "), entry.source.count(":  ")), text
    typed = [folded(entry.texts[0]) for entry in file.entries if entry.context == "typed"]
    assert len(set(typed)) == len(typed) > 20


@pytest.mark.parametrize("code", shipped_languages())
def test_a_shipped_line_has_several_forms_only_where_one_is_picked(code):
    for entry in shipped_file(code).entries:
        if "|" in re.sub(r"\{[^{}]*\}", "", entry.texts[0]) and not (entry.context or "|" in entry.source):
            assert entry.source in AGREEING


def test_french_and_spanish_are_shipped():
    assert shipped_languages() == ["es", "fr"]


def test_after_you_is_wholly_translated_into_french():
    progress = progress_of(load(STORIES["after_you"]), "fr")
    assert progress.translated == progress.lines > 600


@pytest.mark.parametrize(("code", "label"), [("fr", "Français"), ("ka", "ქართული"), ("tlh", "tlh")])
def test_a_menu_calls_a_language_by_its_own_name(code, label):
    assert language_label(code) == label
