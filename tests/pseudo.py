"""Games played in English and in a pseudo-language, which changes every letter of the engine's and of the author's.

Its letters have no case and are as wide as English ones. So what a game shows in it, with the letters changed back,
is what the game shows in English, unless some code has read or compared what it shows.
"""

import io
import re
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from random import Random
from string import ascii_lowercase, ascii_uppercase

import polib
from babel.messages.extract import extract
from msgspec.structs import replace

import lantern
from lantern.analysis.translations.writing import po_text
from lantern.i18n import language, pgettext
from lantern.i18n.english import ENGLISH
from lantern.i18n.localised import Localised
from lantern.i18n.messages import Catalogue, key_of
from lantern.loader.assembly.braces import braces_in
from lantern.loader.excerpts import render
from lantern.loader.filesystem import Memory
from lantern.loader.loading import load
from lantern.loader.locating import bundled_adventures
from lantern.loader.translations.loading import read_language
from lantern.loader.translations.reading import engine_context
from lantern.rules import SYSTEMS
from lantern.session.codec import encode_state
from lantern.session.crews import leaves_a_crew, survivors
from lantern.session.session import Session
from lantern.session.setup import Setup
from lantern.story.people import Person
from lantern.story.verbs import third_person
from lantern.ui.front_end import QuitError
from lantern.ui.game_loop import play
from lantern.ui.plain import Plain
from lantern.ui.protocol import ProtocolGame
from lantern.ui.terminal.front_end import Terminal
from tests.kit import DATA

RELEASED = {path.stem: path for rules in SYSTEMS for path in DATA.glob(f"releases/1.0.0/stories/{rules}.yaml")}
STORIES = bundled_adventures() | RELEASED | {name: DATA / f"{name}.yaml" for name in ("camp", "envoy", "salt_stair")}
WORDY = {path.stem: path for path in sorted(DATA.glob("wordy/*.yaml"))}
"""For each rule system, a story that uses every key that holds an author's words."""
TYPED_NAME = "Pat"
CODE = "qaa"
"""One of those that are kept for private use."""

_ENGINE = Path(lantern.__file__).parent
_LETTERS = ascii_uppercase + ascii_lowercase
_BOLD = "".join(chr(ord("𝐀") + index) for index in range(len(_LETTERS)))
_TO_PSEUDO, TO_ENGLISH = str.maketrans(_LETTERS, _BOLD), str.maketrans(_BOLD, _LETTERS)
_PLACEHOLDER = re.compile(r"(\{[^{}]*\})")
# One letter is a key or a symbol, as in 2D.
_WORD = re.compile(r"[A-Za-z]{2,}")


@cache
def sources():
    """The engine's files that could mark a message, with their text."""
    texts = {path: path.read_text(encoding="utf-8") for path in sorted(_ENGINE.rglob("*.py"))}
    return {path: text for path, text in texts.items() if "i18n" in text}


@cache
def extracted():
    """What a translator would be given, as (context, message). A message with a plural is a pair."""
    files = (io.BytesIO(text.encode()) for text in sources().values())
    return {(context, message) for file in files for _, message, _, context in extract("python", file)}


def Pseudo():
    """The engine's lines alone. Like a real catalogue, it has only the messages that were extracted."""
    forms = {}
    for context, message in extracted():
        texts = (message,) if isinstance(message, str) else message
        forms[key_of(context, texts[0])] = tuple(map(_pseudo, texts))
    pseudo = Localised(CODE, lambda: [Catalogue("n != 1", forms)])
    pseudo.original = ENGLISH
    return pseudo


def _pseudo(message):
    parts = _PLACEHOLDER.split(message)
    return "".join(part if index % 2 else part.translate(_TO_PSEUDO) for index, part in enumerate(parts))


def _agreeing(found):
    """A translator has no use for English verb endings."""
    verb, who, word = found.groups()
    singular, plural = (third_person(verb), verb) if word == "s" else (verb + word, verb + Person("", "").word(word))
    return f"{{{who}.gender: {singular}|{singular}|{plural}}}"


def _pseudo_prose(text):
    text = re.sub(r"([A-Za-z]*)\{(\w+)\.(s|is|was|has|does)\}", _agreeing, text)
    letters = list(text.translate(_TO_PSEUDO))
    for braces in braces_in(text, 0, len(text)).values():
        letters[braces.opening : braces.head_end] = text[braces.opening : braces.head_end]
    return "".join(letters)


def pseudo_po(loaded):
    """What `lantern translate` writes, filled in."""
    file = polib.pofile(po_text(loaded, CODE, None), wrapwidth=0)
    for entry in file:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: _pseudo(entry.msgid), 1: _pseudo(entry.msgid_plural)}
        else:
            entry.msgstr = (_pseudo_prose if engine_context(entry.msgctxt) is None else _pseudo)(entry.msgid)
    return str(file)


@cache
def in_pseudo(path):
    loaded, file = load(path), Path("pseudo.po")
    offered = replace(loaded, translations={CODE: file})
    found = read_language(offered, CODE, Memory({str(file): pseudo_po(loaded)}))
    assert found.adventure, render(found.diagnostics, loaded.sources)
    return found.adventure


class _Screen:
    """Stands in for the terminal's device, at 80 by 24."""

    size = (24, 80)

    def __init__(self):
        self.painted, self.keys = {}, []

    def key(self):
        return self.keys.pop(0) if self.keys else None

    def paint(self, rows, caret=None):
        self.painted |= dict.fromkeys("".join([text for _, text in row]) for row in rows)


class Player:
    """A front end that shows everything in the terminal and in plain, and answers in plain.

    `decide` is given the menu or the field, and the controls. It returns the line to type.
    A `hesitant` player also reads the terminal a screen at a time, and presses keys there that choose nothing.
    """

    def __init__(self, decide, hesitant=False):
        self._decide, self._printed, self.screen = decide, io.StringIO(), _Screen()
        self._plain, self._terminal = Plain(self, self._printed), Terminal(self.screen)
        self._idle_keys = "  0~" if hesitant else ""
        self.screen.typed_ahead = None if hesitant else "1"

    def isatty(self):
        return False

    def readline(self):
        return f"{self._decide(*self._asked)}\n"

    def show(self, lines):
        lines = list(lines)
        self._plain.show(lines)
        self._terminal.show(lines)

    def page(self, title, lines):
        self._plain.page(title, lines)
        self.screen.keys = [" "] * 100
        self._terminal.page(title, lines)
        self.screen.keys = []

    def flash(self, text):
        self._plain.flash(text)

    def keys(self, commands):
        return self._plain.keys(commands) + self._terminal.keys(commands)

    def choose(self, menu, controls):
        self._asked = menu, controls
        self.screen.keys = list(self._idle_keys)
        self._terminal.choose(menu, replace(controls, interrupt=lambda: True))
        return self._plain.choose(menu, controls)

    def ask(self, field, controls):
        self._asked = field, controls
        self._terminal.ask(field, replace(controls, interrupt=lambda: True))
        return self._plain.ask(field, controls)

    @property
    def printed(self):
        return self._printed.getvalue().splitlines()


class Playthrough:
    """One seeded game. `facts` must not depend on the language. `text` is unwrapped, and `rows` are the terminal's."""

    def __init__(self, story, seed, turns, made=False, at=None, carried=None):
        with language(story.language):
            self._play(story, seed, turns, made, at, carried)

    def _play(self, story, seed, turns, made, at, carried):
        self._chance, self._turns = Random(seed), turns
        setup = Setup(crew=("new",) if made else None, seed=seed, physical=seed % 4 == 3, at=at, carried=carried)
        self._session = Session.new(story, setup)
        self._pages = ["c", "j", "?", "status"]
        self.facts, self.text, self.fought = [], [], False
        player = Player(self._decide)
        play(player, self._session, None, None)
        self.text += player.printed
        self.rows = list(player.screen.painted)
        self.kept = None
        if leaves_a_crew(self._session.game, carried):
            self.kept = replace(
                survivors(self._session.game, "game", carried), saved_at=datetime(2020, 1, 1, tzinfo=UTC)
            )

    def _decide(self, asked, controls):
        session, chance = self._session, self._chance
        reply = ProtocolGame(session).reply
        prompt = reply["prompt"]
        options = [(it["id"], it["enabled"], it.get("odds")) for it in prompt.get("options", ())]
        self.facts.append((prompt["kind"], prompt.get("about"), options, reply["crew"], encode_state(session.state)))
        self.text += reply["text"].splitlines()
        self.fought |= controls.board is not None
        words = {command.key: command.word for command in controls.commands}
        if prompt["kind"] in ("end", "stuck") or len(self.facts) > self._turns:
            if not self._pages:
                raise QuitError
            page = self._pages.pop()
            return "/" + words.get(page, pgettext("typed", "status"))
        if prompt["kind"] == "text":
            return "" if "default" in prompt and chance.random() < 0.7 else TYPED_NAME
        if prompt["kind"] == "dice":
            return " ".join(map(str, chance.choices(range(1, prompt["sides"] + 1), k=prompt["count"])))
        asides = [session.game.rules.asides[it["id"]].key for it in reply["asides"] if it["enabled"]]
        if chance.random() < (0.3 if asides else 0.04):
            return words[chance.choice(asides or ["u", "u", "c"])]
        enabled = [number for number, entry in enumerate(asked.entries, 1) if entry.why is None]
        # A choice that leads somewhere without odds starts a fight, which a short game might otherwise miss.
        fights = [number for number, entry in enumerate(asked.entries, 1) if entry.leads_to and entry.odds is None]
        if fights and not self.fought and session.game.rules.has_characters:
            return fights[0]
        return "" if asked.default and chance.random() < 0.4 else chance.choice(enabled)


def unmarked(lines, allowed=()):
    """The English in those lines, each run of it with a line where it appears."""
    known = {word for phrase in allowed for word in _WORD.findall(phrase)}
    # The terminal cuts words short.
    runs = ((line, _WORD.findall(re.sub(r"\w+…", "", line))) for line in dict.fromkeys(lines))
    return {" ".join(left): line for line, words in runs if (left := [word for word in words if word not in known])}


def in_english(lines):
    return [line.translate(TO_ENGLISH).lower() for line in lines]
