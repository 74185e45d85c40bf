"""Takes down the words under a key, whichever rule system's it is, by following the YAML."""

from collections.abc import Iterable

from lantern.analysis.manuscript import cues
from lantern.analysis.manuscript.collecting import Collected
from lantern.analysis.manuscript.cues import Keys
from lantern.analysis.manuscript.model import Entry
from lantern.analysis.manuscript.pages import Pages, Work
from lantern.loader.assembly.declarations import RULE_KINDS
from lantern.loader.index import SECTIONS
from lantern.loader.loading import Loaded
from lantern.story.source import Node
from lantern.story.text import Layout

_LAYOUTS: dict[str, Layout] = {"verse": "verse", "verbatim": "verbatim"}
_NAMES = ("title", "name")


class Values:
    def __init__(self, loaded: Loaded, collected: Collected, pages: Pages) -> None:
        assert loaded.adventure and loaded.checked and loaded.index
        self._collected, self._pages, self._sections = collected, pages, loaded.checked.sections
        self._blocks = {block.written for block in loaded.adventure.blocks.values()}
        self._met = {
            use.at: (SECTIONS[symbol.kind], symbol.name)
            for symbol, uses in loaded.index.occurrences.items()
            for use in uses
            if symbol.kind in RULE_KINDS and use.role == "rules" and loaded.index.definition(symbol)
        }
        """Where one of the author's foes or vehicles is brought in."""
        self._described: set[tuple[str, str]] = set()

    def opening(self, entry: Entry, node: Node, key: str) -> Entry:
        """With the words under that key. Any more that a translation has made of them are left to `further`."""
        found = self._collected.get(node[key], ())
        return self._pages.worded(entry, found[0]) if found else entry

    def further(self, node: Node, key: str) -> None:
        for typed in self._collected.get(node[key], ())[1:]:
            self._pages.add(self._pages.worded(Entry(), typed))

    def has_words(self, node: Node) -> bool:
        return bool(self._collected.get(node))

    def keyed(self, node: Node, keys: Iterable[str], shows_emphasis: bool = True) -> Work:
        """Blocks that are written there are passed over."""
        for key in keys:
            yield self._value(node[key], (key,), shows_emphasis and key in ("text", "says"))

    def described_once(self, section: str, name: str, cue: str = "") -> Work:
        """An entry of a section such as `items`, under its name."""
        if (section, name) not in self._described:
            self._described.add((section, name))
            node = self._sections[section][name]
            key = next((key for key in _NAMES if self.has_words(node[key])), "")
            after = ", ".join(filter(None, (cues.condition(node), "hidden" * node["hidden"].flag())))
            opening = Entry("name", before=cue, after=after) if key else Entry(before=_nameless(cue, name, after))
            yield self._pages.under(self.opening(opening, node, key), self._rest(node, key, section != "journal"))

    def loose(self, node: Node, cue: str = "") -> None:
        """Words that are a key, or are held by the value itself."""
        for typed in self._collected.get(node, ()):
            self._pages.add(self._pages.worded(Entry(before=cue), typed))

    def _rest(self, node: Node, name_key: str, shows_emphasis: bool) -> Work:
        self.loose(node)
        yield self.keyed(node, (key for key in node.entries() if key != name_key), shows_emphasis)
        if not node.is_mapping:
            yield from (self._value(it, (), False) for it in node.each() if it is not node)

    def _value(self, node: Node, keys: Keys, shows_emphasis: bool) -> Work:
        if node in self._blocks:
            return
        last = keys[-1] if keys else ""
        for typed in self._collected.get(node, ()):
            cue = cues.role(keys[:-1] if typed.value.at == node.key_at else keys)
            layout = _LAYOUTS.get(last, "prose") if keys[:1] in (("text",), ("says",), ()) else "prose"
            self._pages.add(self._pages.worded(Entry(before=cue), typed, layout, shows_emphasis and last != "alt"))
        if isinstance(node.value, str):
            if met := self._met.get(node.at):
                yield self.described_once(*met, cues.sentence(met[0].removesuffix("s")))
        elif node.is_mapping:
            yield self._mapping(node, keys, shows_emphasis)
        else:
            yield from (self._value(inner, keys, shows_emphasis) for inner in node.each())

    def _mapping(self, node: Node, keys: Keys, shows_emphasis: bool) -> Work:
        if cue := cues.condition(node):
            yield self._pages.under(Entry(before=cues.sentence(cue)), self._parts(node, keys, shows_emphasis))
        else:
            yield self._parts(node, keys, shows_emphasis)

    def _parts(self, node: Node, keys: Keys, shows_emphasis: bool) -> Work:
        for key, inner in node.entries().items():
            if key in cues.VARIANTS and isinstance(inner.value, list):
                for number, variant in enumerate(inner.value, 1):
                    cue = cues.sentence(cues.role(keys), f"{cues.VARIANTS[key]} {number}/{len(inner.value)}")
                    yield self._pages.under(Entry(before=cue), self._value(variant, (), shows_emphasis))
            else:
                yield self._value(inner, (*keys, key), shows_emphasis)


def _nameless(cue: str, name: str, terms: str) -> str:
    return ", ".join(filter(None, (f"{cue} {name}".strip(), terms)))
