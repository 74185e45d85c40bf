"""Gives assembly the author's words in the language that is being read, and notes each for a translator."""

from collections.abc import Iterator, Sequence

from msgspec import Struct

from lantern.i18n.english import ENGLISH, Language
from lantern.loader.assembly.original import Original
from lantern.loader.checked import Checked
from lantern.story.source import NOWHERE, Node, Position, single_spaced
from lantern.story.wording import FORMS_APART


class TranslatedLine(Struct, frozen=True, array_like=True, omit_defaults=True):
    context: str
    source: str
    text: str
    """Empty if it is not translated yet."""
    at: Position = NOWHERE


class Segment(Struct, frozen=True):
    """One paragraph, label or name of the author's. `context` is the keys that it is under."""

    context: str
    source: str
    at: Position
    hint: str = ""
    """For a translator."""
    is_translated: bool = False


class Translator(Original):
    is_translation = True

    def __init__(self, checked: Checked, lines: Sequence[TranslatedLine], language: Language = ENGLISH) -> None:
        super().__init__(language)
        self._lines = {(line.context, line.source): line for line in lines}
        self._anywhere = {line.source: line for line in reversed(lines) if line.text}
        self._contexts = dict(_contexts(checked))
        self._kept: set[str] = set()
        self.segments: dict[tuple[str, str], Segment] = {}
        self.plain: list[tuple[str, Node]] = []
        """Translations in which nothing is inserted, each with its original."""

    def translation(self, source: str, owner: Node, key: str = "", hint: str = "") -> Node | None:
        """A line that the file has nothing for at this place may have moved here from another."""
        if not source.strip() or id(owner) not in self._contexts:
            return None
        context = ".".join(filter(None, (self._contexts[id(owner)], key)))
        line = self._lines.get((context, source)) or self._anywhere.get(source)
        at = owner[key].at if key in owner else owner.heading if key or owner.is_mapping else owner.at
        self.segments.setdefault((context, source), Segment(context, source, at, hint, bool(line and line.text)))
        return Node(line.text, line.at) if line and line.text else None

    def words(self, text: str, owner: Node, key: str = "", hint: str = "") -> str:
        if found := self.translation(text, owner, key, hint):
            self.plain.append((text, found))
        return single_spaced(found.text()) if found else text

    def keep(self, text: str, owner: Node, key: str = "", hint: str = "") -> str:
        """They are looked up by their words alone, so a translator is asked for them once."""
        if text not in self._kept and id(owner) in self._contexts:
            self._kept.add(text)
            self.language.names[text] = self.words(text, owner, key, hint)
        return text

    def forms(self, owner: Node, key: str, hint: str) -> list[Node]:
        written = owner[key].each()
        found = self.translation(FORMS_APART.join(each.text() for each in written), owner, key, hint)
        if not found:
            return written
        return [Node(single_spaced(form), found.at) for form in found.text().split(FORMS_APART)]


def _contexts(checked: Checked) -> Iterator[tuple[int, str]]:
    """For each node, the keys that lead to it. Positions in lists are left out, since an edit would move them."""
    sections = (
        (f"{key}.{name}", node)
        for key, section in checked.sections.items()
        for name, node in section.items()
        if key != "house"  # The rules' own tables are in the engine's catalogue.
    )
    waiting, seen = [("", checked.header), *sections][::-1], set[int]()
    while waiting:
        context, node = waiting.pop()
        if id(node) not in seen:
            seen.add(id(node))
            yield id(node), context
            if isinstance(node.value, list):
                waiting += ((context, inner) for inner in reversed(node.value))
            waiting += ((f"{context}.{key}".lstrip("."), inner) for key, inner in reversed(node.entries().items()))
