"""Games played in English and in a pseudo-language, which changes every letter of every marked message.

Its letters have no case and are as wide as English ones. So what a game shows in it, with the letters changed back,
is what the game shows in English, unless some code has read, compared or recapitalised a message.
"""

import io
import re
from collections import defaultdict
from functools import cache
from gettext import NullTranslations
from pathlib import Path
from random import Random
from string import ascii_lowercase, ascii_uppercase

import yaml
from babel.messages.extract import extract
from msgspec.structs import replace

import lantern
from lantern.bundled import bundled
from lantern.i18n import pgettext
from lantern.loader.locating import bundled_adventures
from lantern.rules import SYSTEMS
from lantern.session.codec import encode_state
from lantern.session.session import Session
from lantern.session.setup import Setup
from lantern.story.people import PERSON_WORDS, Person
from lantern.story.values import PRONOUNS
from lantern.story.wording import default_name
from lantern.ui.front_end import QuitError
from lantern.ui.game_loop import play
from lantern.ui.plain import Plain
from lantern.ui.protocol import ProtocolGame
from lantern.ui.terminal.front_end import Terminal
from tests.kit import DATA, adventure

RELEASED = {path.stem: path for rules in SYSTEMS for path in DATA.glob(f"releases/1.0.0/stories/{rules}.yaml")}
STORIES = bundled_adventures() | RELEASED | {name: DATA / f"{name}.yaml" for name in ("camp", "envoy", "salt_stair")}
TYPED_NAME = "Pat"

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


class Pseudo(NullTranslations):
    """Like a real catalogue, it has only the messages that were extracted."""

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, one, many, n):
        message = one if n == 1 else many
        return _pseudo(message) if (None, (one, many)) in extracted() else message

    def pgettext(self, context, message):
        return _pseudo(message) if (context, message) in extracted() else message


@cache
def _pseudo(message):
    parts = _PLACEHOLDER.split(message)
    return "".join(part if index % 2 else part.translate(_TO_PSEUDO) for index, part in enumerate(parts))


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

    def __init__(self, path, seed, turns, made=False, at=None):
        self._chance, self._turns = Random(seed), turns
        setup = Setup(crew=("new",) if made else None, seed=seed, physical=seed % 4 == 3, at=at)
        self._session = Session.new(adventure(path), setup)
        self._pages = ["c", "j", "?", "status"]
        self.facts, self.text, self.people, self.fought = [], [], set(), False
        player = Player(self._decide)
        play(player, self._session, None, path)
        self.text += player.printed
        self.rows = list(player.screen.painted)

    def _decide(self, asked, controls):
        session, chance = self._session, self._chance
        reply = ProtocolGame(session).reply
        prompt = reply["prompt"]
        options = [(it["id"], it["enabled"], it.get("odds")) for it in prompt.get("options", ())]
        self.facts.append((prompt["kind"], prompt.get("about"), options, reply["crew"], encode_state(session.state)))
        self.text += reply["text"].splitlines()
        self.people |= {session.game.person(who) for who in session.game.members}
        self.fought |= controls.board is not None
        words = {command.key: command.word for command in controls.commands}
        if prompt["kind"] in ("end", "stuck") or len(self.facts) > self._turns:
            if not self._pages:
                raise QuitError
            page = self._pages.pop()
            return "/" + words.get(page, pgettext("typed", "status"))
        if prompt["kind"] == "text":
            return TYPED_NAME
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


def _words(text):
    """`{actor.s}` may have put an s on the end of one."""
    return tuple(word.rstrip("s") for word in _WORD.findall(text))


def _scalars(text):
    return {event.value for event in yaml.parse(text, yaml.CBaseLoader) if isinstance(event, yaml.ScalarEvent)}


@cache
def authors_phrases(path):
    """Each stretch of an adventure's text that is shown whole, and the names that its own ids give by default."""
    story = adventure(path)
    files = [*(path.rglob("*.yaml") if path.is_dir() else [path])]
    # A rule system's tables are written as an author's are.
    files += _ENGINE.glob(f"rules/{story.rules.name}/*tables.yaml")
    schema = (bundled("schemas") / "parts" / f"{story.rules.name}.json").read_text(encoding="utf-8")
    written = {scalar for file in files if file.parent.name != "walkthroughs" for scalar in _scalars(file.read_bytes())}
    ids = {scalar for scalar in written if scalar.isidentifier() and scalar.islower()}
    own_ids = ids - set(re.findall(r'"(\w+)"', schema))
    named = {name for id_ in own_ids for name in (id_, default_name(id_), id_.title())}
    texts = [*(written - ids), *named, story.rules.title, story.money.format(1), TYPED_NAME, TYPED_NAME.lower()]
    texts += names_of(sheet.person for sheet in story.rules.roster.values())
    # An option is the author's own even if the format has the same word, such as `none`.
    texts += [default_name(option) for variable in story.variables.values() for option in variable.kind.options]
    # So is the situation of a Boon or a Bane that the author made up.
    later = (story.rules.roster[who] for who in story.joins_later)
    tags = (tag for sheet in later for kind in ("boons", "banes") for tag in getattr(sheet, kind, ()))
    texts += [word for tag in tags for word in tag.applies]
    # A pronoun variable's words, and the forms in `{n: one|many}`, are in the story's language.
    if any(variable.kind == PRONOUNS for variable in story.variables.values()):
        texts += names_of(Person("", "", pronouns) for pronouns in PRONOUNS.options)
    texts += [part for text in written if "{" in text for part in re.split(r"\{[^{}:]*[:}]|[}|]", text)]
    return {phrase for text in texts for phrase in re.split(r"\{[^{}]*\}|[*()\n]", text)}


def names_of(people):
    return {name for person in people for name in (person.pronouns, *map(person.word, PERSON_WORDS))}


def unmarked(text, rows, phrases):
    """The English that is no part of any of the phrases, each run of it with a line where it appears."""
    by_first_word = defaultdict(set)
    for words in filter(None, map(_words, phrases)):
        by_first_word[words[0]].add(words)
    found = {}
    for line in dict.fromkeys(text):
        words, covered, left = _words(line), 0, []
        for at, word in enumerate(_WORD.findall(line)):
            ends = [at + len(it) for it in by_first_word.get(words[at], ()) if words[at : at + len(it)] == it]
            covered = max([covered, *ends])
            left += [word] * (at >= covered)
        if left:
            found.setdefault(" ".join(left), line)
    # The terminal wraps phrases and cuts words short, so there each word is judged alone.
    known = {word for starting in by_first_word.values() for words in starting for word in words}
    known.update(_words(" ".join(found)))
    for row in rows:
        if left := [word for word in _WORD.findall(re.sub(r"\w+…", "", row)) if word.rstrip("s") not in known]:
            found.setdefault(" ".join(left), row)
    return found
