"""The parts of a manuscript, from its title to what nothing leads to."""

from lantern.analysis.manuscript.blocks import Blocks
from lantern.analysis.manuscript.collecting import collect
from lantern.analysis.manuscript.lines import Lines
from lantern.analysis.manuscript.model import Entry, Kind
from lantern.analysis.manuscript.pages import Pages, Work, finish
from lantern.analysis.manuscript.scenes import met_and_unmet
from lantern.analysis.manuscript.values import Values
from lantern.loader.loading import Loaded
from lantern.loader.recursion import retried_if_deep
from lantern.loader.translations.model import Translation
from lantern.story.model import CREW_LOST
from lantern.story.wording import default_name

_TITLE_PAGE = ("author", "summary", "cover")
_TOLD = ("scenes", "routines", "shared_choices", "decks", "endings")
_MET_IN_FIGHTS = "foes"
_FIRST = ("crew", "items", "journal", "achievements", "clocks", "vars")
_HEADINGS = {"vars": "Variables"}


def entries_of(loaded: Loaded, translation: Translation | None = None) -> list[Entry]:
    """The adventure has no errors."""
    return retried_if_deep(lambda: _Contents(loaded, translation).entries())


class _Contents:
    def __init__(self, loaded: Loaded, translation: Translation | None) -> None:
        assert loaded.adventure and loaded.checked
        self._story, self._checked = loaded.adventure.untranslated, loaded.checked
        self._pages = Pages(Lines(loaded))
        self._values = Values(loaded, collect(loaded, translation), self._pages)
        self._blocks = Blocks(self._story, self._checked.keywords, self._values, self._pages)

    def entries(self) -> list[Entry]:
        finish(self._whole())
        return self._pages.entries

    def _whole(self) -> Work:
        header, pages = self._checked.header, self._pages
        met, unmet = met_and_unmet(self._story)
        if (lost := f"endings.{CREW_LOST}") in unmet:  # The rules lead to it.
            unmet.remove(lost)
            met.append(lost)
        pages.add(self._values.opening(Entry("title"), header, "title"))
        self._values.loose(header)
        yield self._values.keyed(header, _TITLE_PAGE)
        yield pages.headed(Entry("part", before="The story"), self._owners(met, "scenes."))
        yield pages.headed(Entry("part", before="Endings"), self._owners(met, "endings."))
        yield pages.headed(Entry("part", before="The rest"), self._rest())
        yield pages.headed(Entry("part", before="What nothing leads to"), self._strays(unmet))

    def _owners(self, owners: list[str], prefix: str = "") -> Work:
        for section, _, name in (it.partition(".") for it in owners if it.startswith(prefix)):
            if section not in ("scenes", "endings"):
                heading = Entry("section", after=name)
                yield self._pages.headed(heading, self._blocks.first_meeting(section, name))
            elif node := self._checked.sections.get(section, {}).get(name):
                kind: Kind = "scene" if section == "endings" or self._story.scenes[name].title else "section"
                shown_id = "" if node["title"].text() == name else name  # A gamebook's sections are their numbers.
                self._pages.add(self._values.opening(Entry(kind, after=shown_id), node, "title"))
                self._values.loose(node, "Title")
                if section == "scenes":
                    yield self._blocks.body(self._story.scenes[name].block)
                else:
                    yield self._values.keyed(node, ["text"])

    def _rest(self) -> Work:
        header = self._checked.header
        for section in dict.fromkeys((*_FIRST, *self._checked.sections)):
            if section not in (*_TOLD, _MET_IN_FIGHTS):
                heading = Entry("scene", before=_HEADINGS.get(section, default_name(section)))
                yield self._pages.headed(heading, self._section(section))
        others = (key for key in header.entries() if key not in ("title", *_TITLE_PAGE))
        yield self._pages.headed(Entry("scene", before="Other words"), self._values.keyed(header, others))

    def _section(self, section: str) -> Work:
        for name in self._checked.sections.get(section, ()):
            yield self._values.described_once(section, name)

    def _strays(self, unmet: list[str]) -> Work:
        yield self._owners(unmet)
        yield self._pages.headed(Entry("scene", before="Foes"), self._section(_MET_IN_FIGHTS))
